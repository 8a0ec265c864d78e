"""Explains a showdown. Every function takes a view that has one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from thirtyone_protocol import MAX_SEATS, Attack, Payment, Seat, Showdown, Shown, View, card_points
from thirtyone_tui.presenter.narration.fitting import fill, shortened
from thirtyone_tui.presenter.narration.standings import counters, is_last_life, lives_in_words, losing, standing
from thirtyone_tui.presenter.narration.voice import Voice

_MOST_NAMED = 3  # more losers than this are counted, in the summary


def headline(voice: Voice, view: View) -> str:
    """Who won the hand, and with what."""
    showdown = _showdown(view)
    best = showdown.best
    if best is None:
        return f"Everyone ties on {voice.score(showdown.hands[0].value)}."
    if showdown.ending == "three_aces":
        return f"Feuer! {voice.does(best, 'have')} three Aces."
    value = _shown(view, best).value
    level = [shown.seat for shown in showdown.hands if shown.value.strength == value.strength]
    zombie = "Zombie " if showdown.attack and best != voice.you else ""
    if showdown.ending == "thirty_one" and value.kind == "points":
        return f"Thirty-one! {zombie}{voice.does(best if zombie else level, 'have')} it."
    if len(level) > 1 and not any(payment.payee == best for payment in showdown.payments):
        who = voice.does(level, "share") if len(level) <= _MOST_NAMED else f"{len(level)} players share"
        return f"{who} the best hand, {voice.score(value)}."
    return f"{zombie}{voice.does(best, 'win')} with {voice.value(value)}."


def verdict(voice: Voice, view: View, seat: Seat) -> str:
    """A few words beside one hand: "wins", "lowest, out", "failed knock", "bitten"; or none."""
    showdown = _showdown(view)
    reasons = {
        "lowest": "lowest",
        "failed_knock": "failed knock",
        "not_best": "not best",
        "thirty_one": "pays for 31",
        "knocked_into_31": "knocked into 31",
        "three_aces": "burnt",
        "attack": "bitten",
    }
    paid = [payment for payment in showdown.payments if payment.payer == seat]
    words = list(dict.fromkeys(reasons.get(payment.reason, "pays") for payment in paid))
    if seat == showdown.best:
        words.insert(0, "wins")
    if not words and seat in showdown.lowest:
        words.append("tied" if showdown.best is None else "lowest, safe")
    if not words and seat == view.knocker:
        words.append("knocked")
    if any(payment.payer is None and payment.payee == seat for payment in showdown.payments):
        words.append("gains one")
    if _fell(view, seat):
        player = view.players[seat]
        words.append({"zombie": "now a zombie", "in": "back in"}.get(player.status, "out"))
    elif view.players[seat].status == "out":
        words.append("out")  # behind the leaders after the last hand
    elif any(payment.lost for payment in paid) and is_last_life(view.players[seat]):
        words.append("last life")
    return ", ".join(words)


def lives_change(voice: Voice, view: View, seat: Seat) -> tuple[int, int]:
    """The corners, counters or tokens that a seat had and now has; for a zombie, its loot."""
    before, after = _shown(view, seat), view.players[seat]
    book = voice.rulebook
    return counters(book, before.lives) + before.loot, counters(book, after.lives) + after.loot


def explanation(voice: Voice, view: View) -> list[str]:
    """All of it in order, a sentence or two each: how it ended, ties, who pays whom, the attack, who fell."""
    showdown = _showdown(view)
    return [
        *_ending(voice, view),
        *_splits(voice, view),
        *_bonuses(voice, showdown),
        *_losses(voice, view),
        *(_attack(voice, view, showdown.attack) if showdown.attack else ()),
        *_consequences(voice, view),
        *_after_the_last_hand(voice, view),
    ]


def summary(voice: Voice, view: View, width: int = 76) -> tuple[str, str]:
    """What matters most, in two lines of at most `width` columns. Nothing in it repeats the headline.

    To fit in everyone who pays, long names are cut short first, and then players are counted instead of named.
    """
    brief = replace(voice, names=[shortened(name) for name in voice.names])
    for speaker, most_named in ((voice, _MOST_NAMED), (brief, _MOST_NAMED), (brief, 1)):
        payments = [*_losses(speaker, view, most_named), *_bites(speaker, view)]
        if fill(payments, width)[2]:
            break
    rest = (_splits(speaker, view), _bonuses(speaker, _showdown(view)), _consequences(speaker, view))
    return fill([*payments, *_after_the_last_hand(speaker, view), *chain(*rest), *_ending(speaker, view)], width)[:2]


def _showdown(view: View) -> Showdown:
    assert view.showdown is not None
    return view.showdown


def _shown(view: View, seat: Seat) -> Shown:
    hands = _showdown(view).hands
    return next((shown for shown in hands if shown.seat == seat), hands[0])


def _fell(view: View, seat: Seat) -> bool:
    lost = sum(payment.lost for payment in _showdown(view).payments if payment.payer == seat)
    gained = sum(payment.gained for payment in _showdown(view).payments if payment.payee == seat)
    return 0 < _shown(view, seat).lives <= lost - gained


def _ending(voice: Voice, view: View) -> Iterator[str]:
    showdown = _showdown(view)
    if showdown.ending != "knock" or view.knocker is None:
        yield {
            "thirty_one": "Thirty-one stops the hand at once.",
            "three_aces": "Three Aces stop the hand at once.",
            "no_cards": f"Everyone passed, and too few cards were left for a new {voice.rulebook.middle_name}.",
        }.get(showdown.ending, "Nobody would knock, so the cards were shown.")
    elif not any(payment.reason == "failed_knock" for payment in showdown.payments):
        yield f"{voice.subject(view.knocker)} knocked."


def _splits(voice: Voice, view: View) -> Iterator[str]:
    for split in _showdown(view).splits:
        card, beaten = voice.card(split.card), voice.card(split.beaten)
        points = voice.score(_shown(view, split.winner).value)
        yield f"Level on {points}: {voice.whose(split.winner)} {card} beats {voice.whose(split.loser)} {beaten}."


def _bonuses(voice: Voice, showdown: Showdown) -> Iterator[str]:
    for payment in showdown.payments:
        if payment.reason == "bonus" and payment.payee is not None:
            gain = lives_in_words(voice.rulebook, payment.gained)
            yield f"{voice.does(payment.payee, 'gain')} {gain} for three Aces."


def _losses(voice: Voice, view: View, most_named: int = MAX_SEATS) -> list[str]:
    """Never empty. Those who pay alike share a sentence."""
    showdown = _showdown(view)
    if showdown.void:
        return ["That would put everyone out, so the hand is void and nobody pays."]
    groups: dict[tuple[str, str], list[Payment]] = {}
    for payment in showdown.payments:
        if payment.payer is not None and payment.reason != "attack":
            groups.setdefault((payment.reason, " ".join(_cost(voice, view, payment))), []).append(payment)
    sentences = [_loss(voice, view, group, most_named) for group in groups.values()]
    knocker = view.knocker
    paid = any(payment.payer == knocker for payment in showdown.payments)
    if sentences and knocker is not None and knocker in showdown.lowest and not paid and showdown.ending == "knock":
        sentences.append(f"{voice.does(knocker, 'are')} safe: a knocker who ties does not pay.")
    return sentences or ["Nobody pays."]


def _cost(voice: Voice, view: View, payment: Payment) -> tuple[str, str]:
    """A verb and its object: "fold", "two corners"."""
    assert payment.payer is not None
    book, before = voice.rulebook, _shown(view, payment.payer)
    if payment.lost == 0:
        return "have", "no loot to pay"
    if payment.payee is not None and payment.gained:
        return "pay", f"{voice.name(payment.payee)} {lives_in_words(book, payment.gained)}"
    if payment.payee is None and payment.lost <= counters(book, before.lives) + before.loot:
        return losing(book), lives_in_words(book, payment.lost)
    if book.lives_name == "counters" and book.free_life and not book.welfare and payment.lost == 1:
        return "lose", "the donkey"
    if payment.lost == 1:
        return "lose", "the last life" if before.lives == 1 else "a life"
    return "lose", "two lives"


def _loss(voice: Voice, view: View, group: list[Payment], most_named: int) -> str:
    seats = [payment.payer for payment in group if payment.payer is not None]
    verb, what = _cost(voice, view, group[0])
    score = voice.score(_shown(view, seats[0]).value)
    alone, reason = len(seats) == 1, group[0].reason

    def start(verb: str) -> str:
        return voice.does(seats, verb) if len(seats) <= most_named else f"{len(seats)} players {verb}"

    each = "" if alone or group[0].lost == 0 else " each"
    pays = f" {voice.verb(seats[0], verb)} {what}" if alone else f"{each} {verb} {what}"
    if reason == "lowest":
        return f"{start('are')} lowest with {score} and{pays}."
    if reason == "failed_knock":
        return f"{voice.subject(seats[0])} knocked, but {voice.verb(seats[0], 'are')} lowest with {score} and{pays}."
    if reason == "knocked_into_31":
        return f"{voice.subject(seats[0])} knocked into a 31 and{pays}."
    why = {"thirty_one": "for the 31", "three_aces": "for the three Aces"}.get(reason, "for not being best")
    return f"{start(verb)} {what}{each} {why}."


def _attack(voice: Voice, view: View, attack: Attack) -> Iterator[str]:
    start = voice.does(attack.zombie, "attack")
    if attack.card is None or not attack.counted:
        yield f"{start} with three Aces: three bites, going round the table."
    else:
        count, landed = card_points(attack.card), attack.counted[-1]
        yield f"{start}: the lowest card is the {voice.card(attack.card)}, so the count is {count}."
        bitten = [payment.payer for payment in _showdown(view).payments if payment.reason == "attack"]
        moved = "" if landed in bitten else ", a zombie, and moves on"
        yield f"It lands on {voice.name(landed)}{moved}."
    yield from _bites(voice, view)


def _bites(voice: Voice, view: View) -> Iterator[str]:
    for payment in _showdown(view).payments:
        if payment.reason == "attack" and payment.payer is not None:
            verb, what = _cost(voice, view, payment)
            yield f"{voice.does(payment.payer, 'are')} bitten and {voice.verb(payment.payer, verb)} {what}."


def _consequences(voice: Voice, view: View) -> Iterator[str]:
    fates: dict[str, list[Seat]] = {}
    for seat in dict.fromkeys(p.payer for p in _showdown(view).payments if p.payer is not None and p.lost):
        player = view.players[seat]
        if _fell(view, seat):
            fate = {"zombie": "undead now", "in": "back in, for another stake"}.get(player.status, "out")
        elif is_last_life(player):
            where = standing(voice.rulebook, player)
            fate = "on the last life" if where[0].isdigit() else f"{where}, the last life"
        else:
            continue
        fates.setdefault(fate, []).append(seat)
    for fate, seats in fates.items():
        yield f"{voice.does(seats, 'are')} {fate}."


def _after_the_last_hand(voice: Voice, view: View) -> Iterator[str]:
    living = [seat for seat, player in enumerate(view.players) if player.status == "in"]
    if not view.last_hand or len(living) < 2:
        return
    if view.winner is not None:
        yield f"That was the last hand, and {voice.name(view.winner)} {voice.verb(view.winner, 'have')} the most left."
    else:
        who = voice.does(living, "are") if len(living) <= _MOST_NAMED else f"{len(living)} players are"
        yield f"{who} level in the lead, and play on."
