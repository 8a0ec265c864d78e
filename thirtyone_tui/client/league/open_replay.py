"""A game that somebody is stepping through, and the slips that the coach has found in it so far."""

import weakref
from collections.abc import Callable
from typing import TypeAlias

from thirtyone_protocol import Advice
from thirtyone_tui.client.league.background import Background, Work
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.records.moments import Replay, replay_of
from thirtyone_tui.records.reading import parse_record

ReplaySource: TypeAlias = Replay | Callable[[], bytes]
"""A replay, or what reads its record. That raises `BadInputError` if the record is damaged."""


class OpenReplay:
    """A replay that is on a screen. The work on it stops once nothing refers to it."""

    def __init__(self, source: ReplaySource, *, counts: bool = True) -> None:
        self._source, self.counts = source, counts
        self.replay = source if isinstance(source, Replay) else None
        """The replay, which has at least one hand. None until it has been read."""
        self.trouble = ""
        self.slips: dict[int, dict[int, Advice]] = {}
        """The coach's advice at each slip, by hand and moment. A hand is here once the coach has been through it."""
        self.hand_in_sight = 0

    def start(self, background: Background) -> None:
        background.start("replay", _reviewing(weakref.proxy(self), self._source))

    @property
    def is_reviewed(self) -> bool:
        return self.replay is not None and len(self.slips) == len(self.replay.hands)


def _reviewing(opened: OpenReplay, source: ReplaySource) -> Work:
    try:
        try:
            replay = source if isinstance(source, Replay) else replay_of(parse_record(source()))
        except BadInputError as error:
            opened.trouble = str(error)
        else:
            if replay.hands:
                opened.replay = replay
                yield True
                yield from _finding_slips(opened, replay)
            else:
                opened.trouble = _("That game ended before a hand was played.")
        yield True
    except ReferenceError:
        return


def _finding_slips(opened: OpenReplay, replay: Replay) -> Work:
    """Has the coach review the game a move at a time, from the hand in sight onward."""
    from thirtyone_tui.bots import review

    while waiting := [hand for hand in range(len(replay.hands)) if hand not in opened.slips]:
        hand = next((hand for hand in waiting if hand >= opened.hand_in_sight), waiting[-1])
        found = {}
        for at, moment in enumerate(replay.hands[hand].moments):
            if (choice := moment.choice()) and (advice := review(choice[0], replay.rules, choice[1])):
                found[at] = advice
            yield False
        opened.slips = opened.slips | {hand: found}
        yield hand == opened.hand_in_sight
