"""Every hand laid down: what scored, who was lowest, what it cost, and which turning points get a highlight."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_protocol import Seat, Shown, View, card_order
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.scene import Count, Highlight, ShowdownBody, ShowdownRow, Who
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.wording import showdowns
from thirtyone_tui.presenter.wording.lives import counters, is_last_life, lives_heading
from thirtyone_tui.presenter.wording.payments import has_fallen, has_paid, shown_by
from thirtyone_tui.presenter.wording.voice import Voice

_REASONS = {
    "lowest": N_("lowest"),
    "failed_knock": N_("failed knock"),
    "not_best": N_("not best"),
    "thirty_one": N_("pays for 31"),
    "knocked_into_31": N_("knocked into 31"),
    "three_aces": N_("burnt"),
    "attack": N_("bitten"),
}
_FALLS = {"zombie": N_("now a zombie"), "in": N_("back in")}
_MOST_NAMED = 3


def showdown(voice: Voice, view: View, who_sits: Callable[[Seat], Who] | None = None) -> ShowdownBody:
    """The body of the scene for a view that has a showdown. A replay has no room, and so no `who_sits`."""
    shown = view.showdown
    assert shown is not None
    count = None
    if shown.attack:
        sentences = showdowns.counting(voice, shown, shown.attack)
        count = Count(len(shown.attack.counted), sentences[0], " ".join(sentences))
    return ShowdownBody(
        number=view.hand,
        headline=showdowns.headline(voice, shown),
        hands=tuple(
            _row(voice, view, shown, hand, who_sits(hand.seat) if who_sits else Who(hand.seat, voice.name(hand.seat)))
            for hand in _in_reading_order(shown)
        ),
        count=count,
        explanation=tuple(showdowns.explanation(voice, view, shown)),
        lives_heading=lives_heading(voice.rulebook),
        ranking=voice.rulebook.ranking,
        highlights=tuple(showdown_highlights(voice, view, shown)),
    )


def _in_reading_order(shown: wire.Showdown) -> list[Shown]:
    """The hands, best first; or, so that a count reads downwards, from the zombie's neighbour round to the zombie."""
    hands = list(shown.hands)
    if shown.attack is None:
        return sorted(hands, key=lambda hand: (hand.seat != shown.best, -hand.value.strength))
    after = next((index + 1 for index, hand in enumerate(hands) if hand.seat == shown.attack.zombie), 0)
    return hands[after:] + hands[:after]


def _row(voice: Voice, view: View, shown: wire.Showdown, hand: Shown, who: Who) -> ShowdownRow:
    book, seat, player, scoring = voice.rulebook, hand.seat, view.players[hand.seat], hand.value.scoring
    others = sorted((card for card in hand.cards if card not in scoring), key=card_order, reverse=True)
    verdict, *further = list(_verdicts(view, shown, seat)) or [""]
    return ShowdownRow(
        seat=seat,
        who=who,
        cards=(*scoring, *others)[:3],
        scoring=len(scoring),
        deciding=tuple(card for split in shown.splits for card in (split.card, split.beaten) if card in hand.cards),
        worth=voice.worth(hand.value),
        score=voice.score(hand.value),
        ranked=hand.value.ranked,
        outcome=outcome(shown, seat),
        verdict=verdict,
        fates=(*further, *_fates(view, shown, seat)),
        was_zombie=not hand.lives,
        before=counters(book, hand) + hand.loot,
        after=counters(book, player) + player.loot,
        lives=lives(book, player),
        counts=tuple(n for n, reached in enumerate(shown.attack.counted if shown.attack else (), 1) if reached == seat),
    )


def outcome(shown: wire.Showdown, seat: Seat) -> Literal["won", "tied", "lost", "safe"]:
    winners = showdowns.winners(shown)
    if has_paid(shown, seat):
        return "lost"
    if seat in winners:
        return "won" if len(winners) == 1 else "tied"
    return "safe"


def _verdicts(view: View, shown: wire.Showdown, seat: Seat) -> Iterator[str]:
    match outcome(shown, seat):
        case "lost":
            for reason in dict.fromkeys(payment.reason for payment in shown.payments if payment.payer == seat):
                yield _(_REASONS.get(reason, N_("pays")))
        case "won":
            yield _("wins")
        case "tied":
            yield _("tied best")
        case "safe" if seat in shown.lowest:
            yield _("tied") if shown.best is None else _("lowest, safe")
        case "safe" if seat == view.knocker:
            yield _("knocked")


def _fates(view: View, shown: wire.Showdown, seat: Seat) -> Iterator[str]:
    player = view.players[seat]
    for payment in shown.payments:
        if payment.payer is None and payment.payee == seat:
            yield _("free life") if payment.free_life else _("gains one")
    if has_fallen(shown, seat) or player.status == "out":  # one who is behind after the last hand is out too
        yield _(_FALLS.get(player.status, N_("out")))
    elif is_last_life(player) and any(payment.payer == seat and payment.lost for payment in shown.payments):
        yield _("last life")


def showdown_highlights(voice: Voice, view: View, shown: wire.Showdown) -> Iterator[Highlight]:
    """Yields a showdown's highlights in the order in which they happened."""
    if shown.best is not None:
        best = shown_by(shown, shown.best)
        title = showdowns.headline(voice, replace(shown, attack=None))
        if shown.ending == "three_aces":
            yield Highlight("three_aces", title, best.cards)
        elif shown.ending == "thirty_one" and best.value.kind == "points":
            yield Highlight("thirty_one", title, best.cards)
    if shown.attack:
        yield Highlight("attack", voice.about(shown.attack.zombie, _("You attack!"), _("Zombie {name} attacks!")))
    fallen = [hand.seat for hand in shown.hands if has_fallen(shown, hand.seat)]
    fates = {
        "out": (_("You are out."), _("{name} is out."), _("{names} are out.")),
        "zombie": (_("You are undead now."), _("{name} is undead now."), _("{names} are undead now.")),
    }
    for status, titles in fates.items():
        if seats := [seat for seat in fallen if view.players[seat].status == status]:
            yield Highlight("out", voice.about_all(seats, *titles, _MOST_NAMED))
