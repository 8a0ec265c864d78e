"""Chat, reactions, nudges and the table's own announcements."""

from collections import deque
from typing import Literal

from thirtyone_protocol import Line, PersonId
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Member

LINES_REPEATED = 30
"""To whoever connects."""
MOST_REMARKS, REMARK_SECONDS = 6, 10
NUDGE_SECONDS = 15


class Talk:
    def __init__(self) -> None:
        self.recent: deque[Line] = deque(maxlen=LINES_REPEATED)
        self._untold: list[Line] = []
        self._remarks: deque[tuple[float, PersonId]] = deque()
        self._nudged = float("-inf")

    def announce(self, text: str) -> None:
        self._add("notice", text)

    def warn(self, slow: Member, seconds: int) -> None:
        self._add("clock", f"{slow.name} has {seconds} seconds before the computer moves.", to=slow.id)

    def remark(self, kind: Literal["chat", "reaction"], text: str, speaker: Member, now: float) -> None:
        while self._remarks and self._remarks[0][0] <= now - REMARK_SECONDS:
            self._remarks.popleft()
        if sum(person == speaker.id for _, person in self._remarks) >= MOST_REMARKS:
            raise BadInputError("That is a lot at once. Give the others a moment to read.")
        self._remarks.append((now, speaker.id))
        self._add(kind, text, by=speaker.name)

    def nudge(self, slow: Member, speaker: Member, now: float) -> None:
        if now < self._nudged + NUDGE_SECONDS:
            raise BadInputError("There was a nudge just now. Give them a moment.")
        self._nudged = now
        self._add("nudge", f"{speaker.name} nudges {slow.name}.", by=speaker.name, to=slow.id)

    def take_untold(self) -> tuple[Line, ...]:
        untold, self._untold = tuple(self._untold), []
        return untold

    def _add(
        self,
        kind: Literal["chat", "reaction", "nudge", "notice", "clock"],
        text: str,
        by: str = "",
        to: PersonId | None = None,
    ) -> None:
        line = Line(self.recent[-1].number + 1 if self.recent else 1, kind, text, by, to)
        self.recent.append(line)
        self._untold.append(line)
