"""Who pays what at a showdown, and what becomes of them."""

from collections.abc import Iterator

from thirtyone_protocol import MAX_SEATS, Payment, Seat, Showdown, Shown, View
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.wording.lives import counters, is_folded, is_last_life, last_life, some_lives
from thirtyone_tui.presenter.wording.voice import Voice

_REASONS = {
    "lowest": N_("Lowest with {score}: {payment}"),
    "failed_knock": N_("Knocked, but lowest with {score}: {payment}"),
    "knocked_into_31": N_("Knocked into a 31: {payment}"),
    "thirty_one": N_("For the 31: {payment}"),
    "three_aces": N_("For the three Aces: {payment}"),
    "not_best": N_("For not being best: {payment}"),
    "attack": N_("Bitten: {payment}"),
}
# Each as said to the one who pays, of one other player, and of several.
_FOLD = (N_("You fold {lives}."), N_("{name} folds {lives}."), N_("{names} each fold {lives}."))
_LOSE = (N_("You lose {lives}."), N_("{name} loses {lives}."), N_("{names} each lose {lives}."))
_PAY = (N_("You pay {payee} {lives}."), N_("{name} pays {payee} {lives}."), N_("{names} each pay {payee} {lives}."))
_PAY_YOU = (_PAY[0], N_("{name} pays you {lives}."), N_("{names} each pay you {lives}."))
_SINK = (N_("You sink."), N_("{name} sinks."), N_("{names} sink."))
_NO_LOOT = (N_("You have no loot to pay."), N_("{name} has no loot to pay."), N_("{names} have no loot to pay."))
_FATES = {
    "out": (N_("You are out."), N_("{name} is out."), N_("{names} are out.")),
    "zombie": (N_("You are undead now."), N_("{name} is undead now."), N_("{names} are undead now.")),
    "in": (N_("You are back in."), N_("{name} is back in."), N_("{names} are back in.")),
    "last": (N_("You are on the last life."), N_("{name} is on the last life."), N_("{names} are on the last life.")),
    "swimming": (N_("You are swimming."), N_("{name} is swimming."), N_("{names} are swimming.")),
    "token": (N_("You have one token left."), N_("{name} has one token left."), N_("{names} have one token left.")),
}


def shown_by(showdown: Showdown, seat: Seat) -> Shown:
    return next((shown for shown in showdown.hands if shown.seat == seat), showdown.hands[0])


def has_paid(showdown: Showdown, seat: Seat | None) -> bool:
    return seat is not None and any(payment.payer == seat for payment in showdown.payments)


def has_fallen(showdown: Showdown, seat: Seat) -> bool:
    """Whether this showdown took the seat's last life."""
    lost = sum(payment.lost for payment in showdown.payments if payment.payer == seat)
    gained = sum(payment.gained for payment in showdown.payments if payment.payee == seat)
    return any(shown.seat == seat and 0 < shown.lives <= lost - gained for shown in showdown.hands)


def losses(voice: Voice, view: View, showdown: Showdown, most_named: int = MAX_SEATS) -> list[str]:
    """Who loses what, without a zombie's bites. There is always a sentence, and those who pay alike share one."""
    if showdown.void:
        return [_("That would put everyone out, so the hand is void and nobody pays.")]
    groups: dict[object, list[Payment]] = {}
    for payment in showdown.payments:
        if payment.payer is not None and payment.reason != "attack":
            groups.setdefault((payment.reason, payment.payee, _cost(voice, showdown, payment)), []).append(payment)
    sentences = [_paying(voice, showdown, group, most_named) for group in groups.values()]
    knocker = view.knocker
    is_spared = knocker in showdown.lowest and not has_paid(showdown, knocker) and showdown.ending == "knock"
    if sentences and knocker is not None and is_spared:
        you = _("You are safe: a knocker who ties does not pay.")
        sentences.append(voice.about(knocker, you, _("{name} is safe: a knocker who ties does not pay.")))
    return sentences or [_("Nobody pays.")]


def bites(voice: Voice, showdown: Showdown) -> list[str]:
    attacks = (payment for payment in showdown.payments if payment.reason == "attack" and payment.payer is not None)
    return [_paying(voice, showdown, [payment], 1) for payment in attacks]


def bonuses(voice: Voice, showdown: Showdown) -> Iterator[str]:
    for payment in showdown.payments:
        if payment.free_life and payment.payee is not None:
            you, other = (
                _("You ran out first, and get the free life."),
                _("{name} ran out first, and gets the free life."),
            )
            yield voice.about(payment.payee, you, other)
        elif payment.reason == "bonus" and payment.payee is not None:
            you, other = _("You gain {lives} for three Aces."), _("{name} gains {lives} for three Aces.")
            yield voice.about(payment.payee, you, other, lives=some_lives(voice.rulebook, payment.gained))


def fates(voice: Voice, view: View, showdown: Showdown) -> Iterator[str]:
    if showdown.everyone_back:
        yield _("Nobody is left, so everyone is back in with one life.")
        return
    found: dict[str, list[Seat]] = {}
    for seat in dict.fromkeys(each.payer for each in showdown.payments if each.payer is not None and each.lost):
        player = view.players[seat]
        if has_fallen(showdown, seat):
            found.setdefault("out" if player.status == "left" else player.status, []).append(seat)
        elif is_last_life(player):
            found.setdefault(last_life(voice.rulebook, player), []).append(seat)
    for fate, seats in found.items():
        you, other, several = map(_, _FATES[fate])
        yield voice.about_all(seats, you, other, several)


def _cost(voice: Voice, showdown: Showdown, payment: Payment) -> tuple[tuple[str, str, str], str]:
    """The sentences to choose from, and what is paid."""
    assert payment.payer is not None
    book, before = voice.rulebook, shown_by(showdown, payment.payer)
    if payment.lost == 0:
        return _NO_LOOT, ""
    if payment.payee is not None and payment.gained:
        return _PAY_YOU if payment.payee == voice.you else _PAY, some_lives(book, payment.gained)
    if payment.payee is None and payment.lost <= counters(book, before) + before.loot:
        return _FOLD if is_folded(book) else _LOSE, some_lives(book, payment.lost)
    if payment.lost > 1:
        return _LOSE, _("two lives")
    if book.lives_name == "counters" and (book.free_life or before.free_life) and not book.welfare:
        return _LOSE, _("the donkey")
    if before.lives == 1 and last_life(book, before) == "swimming":
        return _SINK, ""
    return _LOSE, _("the last life") if before.lives == 1 else _("a life")


def _paying(voice: Voice, showdown: Showdown, group: list[Payment], most_named: int) -> str:
    first, seats = group[0], [payment.payer for payment in group if payment.payer is not None]
    sentences, lives = _cost(voice, showdown, first)
    you, other, several = map(_, sentences)
    payee = "" if first.payee is None else voice.name(first.payee)
    payment = voice.about_all(seats, you, other, several, most_named, lives=lives, payee=payee)
    if first.reason not in _REASONS:
        return payment
    return _(_REASONS[first.reason], score=voice.score(shown_by(showdown, seats[0]).value), payment=payment)
