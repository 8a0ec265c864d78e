"""Which turning points of a game get a brief moment of their own on a screen, and what it says."""

from collections.abc import Iterator

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_protocol import View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Highlight
from thirtyone_tui.presenter.wording.payments import has_fallen, shown_by
from thirtyone_tui.presenter.wording.showdowns import headline
from thirtyone_tui.presenter.wording.voice import Voice

_MOST_NAMED = 3


def showdown_highlights(voice: Voice, view: View, shown: wire.Showdown) -> Iterator[Highlight]:
    """Yields a showdown's highlights in the order in which they happened."""
    if shown.best is not None:
        best = shown_by(shown, shown.best)
        title = headline(voice, replace(shown, attack=None))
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
