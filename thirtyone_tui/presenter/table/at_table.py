"""One player at a table, as the source of a controller's scenes."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from thirtyone_protocol import PersonId, Play, Reply, Request
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Dialog, Outcome
from thirtyone_tui.presenter.core.controller import SceneSource
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.dialogs import Entering
from thirtyone_tui.presenter.core.scene import Scene
from thirtyone_tui.presenter.table.hearing import after_hearing
from thirtyone_tui.presenter.table.leaving import host_warning, needs_a_warning
from thirtyone_tui.presenter.table.present import present
from thirtyone_tui.presenter.table.questions import pending_questions
from thirtyone_tui.presenter.table.situation import Picks, Situation
from thirtyone_tui.presenter.table.talk import chat, last_line

Send: TypeAlias = Callable[[Request, PersonId], bool]
"""Sends a request from one of the people at this device, and says whether there was a connection."""


class AtTable(SceneSource[Scene]):
    def __init__(self, state: SessionState, send: Send, device: Device, earlier: "AtTable | None" = None) -> None:
        """The `state` must have had its first update. The picks and dialogs go on from an `earlier` session's."""
        super().__init__(device, earlier.opened if earlier else ())
        self.state, self._send = state, send
        self._picks: Picks = earlier._picks if earlier else Picks()
        self._heard: Situation = earlier._heard if earlier else self.situation()
        self._has_ended = False

    def situation(self) -> Situation:
        return Situation.of(self.state, replace(self._picks, problem=self.problem), self.device)

    def scene(self) -> Scene:
        return present(self.state, replace(self._picks, problem=self.problem), self.device, self.opened)

    def hear(self, reply: Reply | None) -> None:
        before, self._heard = self._heard, self.situation()
        if reply is None and self.state.status == "ended" and not self._has_ended:
            self.opened, self._has_ended = (), True  # they would offer what cannot work any more
        self._picks = after_hearing(before, self._heard, reply)
        self.problem = self._picks.problem

    def accept(self, outcome: Outcome) -> None:
        picks = outcome.picks if isinstance(outcome.picks, Picks) else self._picks
        for request in outcome.requests:
            if not self._send(request, self._heard.sender_of(request) if outcome.sender is None else outcome.sender):
                raise BadInputError(_("There is no connection to the table just now. Try again when it is back."))
            picks = replace(picks, sent=True) if isinstance(request, Play) else picks
        self._picks = picks

    def open_questions(self) -> None:
        """Opens each new question, over any dialog but one in which somebody is typing."""
        top = self.opened[-1] if self.opened else None
        if top is chat:
            self._picks = replace(self._picks, lines_read=last_line(self._heard))
        elif not isinstance(top, Entering):
            picks = replace(self._heard.picks, questions_asked=self._picks.questions_asked)
            pending = dict(pending_questions(replace(self._heard, picks=picks)))
            new = tuple(each for name, each in pending.items() if name not in self._picks.questions_asked)
            if new and self.opened:  # a dialog that has just become moot would take the new ones with it
                self.opened = self.opened[: len(self.scene().dialogs)]
            self.opened += new
            self._picks = replace(self._picks, questions_asked=frozenset(pending))

    def quit(self, dialog: Dialog | None) -> Outcome:
        """Quits, but first warns a host that others depend on. One who asks again means it."""
        if needs_a_warning(self._heard) and not (dialog and dialog.id == "host_warning"):
            return Outcome(opens=partial(host_warning, "quit"))
        return super().quit(dialog)
