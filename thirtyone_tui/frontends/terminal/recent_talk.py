"""The chat, reactions and notices that are recent enough to keep in view."""

from collections.abc import Sequence
from math import inf

from thirtyone_tui.presenter.core.scene import Remark

_SECONDS_IN_VIEW = 30
_SOON_UNTRUE = {"nudge": 5, "clock": 5}
"""The kinds of remark that are about one turn, and so get only a few seconds."""
_MOST = 3


class RecentTalk:
    """The recent remarks, with when each was first seen, since a remark carries no time."""

    def __init__(self, earlier: Sequence[Remark]) -> None:
        self._seen = {remark.number: (remark, -inf) for remark in earlier if remark.kind == "notice"}

    def hear(self, talk: Sequence[Remark], now: float) -> list[Remark]:
        """Takes note of the talk, and returns the remarks that are new."""
        latest, known = talk[-_MOST:], self._seen
        if latest:  # on reconnecting, the talk is gone for a moment
            self._seen = {remark.number: (remark, known.get(remark.number, (remark, now))[1]) for remark in latest}
        return [remark for remark in latest if remark.number not in known]

    def hide_notices(self) -> None:
        """Hides the table's notices that have been heard so far."""
        self._seen |= {number: (each, -inf) for number, (each, _since) in self._seen.items() if each.kind == "notice"}

    def in_view(self, now: float) -> dict[Remark, float]:
        """The remarks in view, oldest first, each with its seconds left.

        Of the table's own notices, only the latest.
        """
        notices = [remark for remark, _since in self._seen.values() if remark.kind == "notice"]
        return {
            remark: left
            for remark, since in self._seen.values()
            if remark not in notices[:-1]
            and (left := since + _SOON_UNTRUE.get(remark.kind, _SECONDS_IN_VIEW) - now) > 0
        }
