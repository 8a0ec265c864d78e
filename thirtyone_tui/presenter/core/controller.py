"""Holds one player's picks and open dialogs, and carries out their actions. Each front end drives one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec.structs import replace

from thirtyone_protocol import PersonId, Play, Reply, Request
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Dialog, Outcome
from thirtyone_tui.presenter.core.device import Command, Device
from thirtyone_tui.presenter.core.dialogs import Confirming, Opened
from thirtyone_tui.presenter.core.scene import Scene
from thirtyone_tui.presenter.table.hearing import after_hearing
from thirtyone_tui.presenter.table.leaving import host_warning, needs_a_warning
from thirtyone_tui.presenter.table.picks import Picks
from thirtyone_tui.presenter.table.present import present
from thirtyone_tui.presenter.table.questions import pending_questions
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.talk import chat, last_line

Send: TypeAlias = Callable[[Request, PersonId], bool]
"""Sends a request from one of the people at this device, and says whether there was a connection."""

_Dialog = TypeVar("_Dialog", bound=Dialog)


class Result(NamedTuple):
    done: bool
    """If not, the scene's `problem` says why, and whatever was typed should be kept."""
    command: Command | None = None
    """For the front end to carry out."""


class Progress(NamedTuple):
    """Where a player was, for a controller that goes on from there with another session."""

    picks: Picks
    opened: tuple[Opened, ...]
    now: Situation


class Controller:
    def __init__(self, state: SessionState, send: Send, device: Device, progress: Progress | None = None) -> None:
        """The state has had its first update."""
        self._state, self._send, self._device = state, send, device
        self._picks, self._opened, self._now = progress or Progress(Picks(), (), Situation.of(state, Picks(), device))
        self._scene: Scene | None = None
        self._has_ended = False
        self.hear(None)

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = present(self._state, self._picks, self._device, self._opened)
            self._opened = self._opened[: len(self._scene.dialogs)]
        return self._scene

    @property
    def progress(self) -> Progress:
        return Progress(self._picks, self._opened, self._now)

    @property
    def device(self) -> Device:
        return self._device

    @device.setter
    def device(self, device: Device) -> None:
        if device != self._device:
            self._device = device
            self.hear(None)

    def show(self, state: SessionState) -> None:
        """Turns to another of the people at a shared device. Open dialogs stay open."""
        if state is not self._state:
            self._state = state
            self.hear(None)

    def hear(self, reply: Reply | None) -> None:
        """Call it with each reply once the state has it, and with None when the connection's status changes."""
        before, self._now = self._now, Situation.of(self._state, self._picks, self._device)
        if reply is None and self._state.status == "ended" and not self._has_ended:
            self._opened, self._has_ended = (), True  # they would offer what cannot work any more
        with self._device.language.active():
            self._change(after_hearing(before, self._now, reply))

    def choose(self, action_id: str, value: str = "") -> Result:
        """An action that the scene no longer offers does nothing. "back" closes the dialog on top."""
        if action_id == "back" and self.scene.dialog:
            return self._carry_out(Outcome(closes="dialog"))
        action = self._find(action_id)
        return self._try(action, [value]) if action else Result(done=False)

    def step(self, action_id: str, by: int) -> Result:
        """Moves a setting on to its next choice, or with -1 the one before, passing over any that cannot be."""
        action = self._find(action_id)
        if action is None or not (action.choices or action.barred):
            return Result(done=False)
        values = [choice.value for choice in action.choices]
        at = values.index(action.chosen) if action.chosen in values else 0
        onward = range(at + by, at + by * len(values), by)
        # A scale stops at its ends: one press too many must not turn one life into ten.
        places = [place for place in onward if 0 <= place < len(values) or not action.field]
        return self._try(action, [values[place % len(values)] for place in places])

    def peek(self, dialog: Callable[[Situation], _Dialog]) -> _Dialog:
        """A dialog as it would be now, without opening it, for commands that work whatever is open."""
        with self._device.language.active():
            return dialog(Situation.of(self._state, self._picks, self._device))

    def perform(self, action: Action, value: str = "") -> Result:
        """An action of a dialog from `peek`."""
        return self._try(action, [value])

    def quit(self) -> Result:
        """As by Ctrl+C. A host that others depend on is warned first; one who asks again means it."""
        dialog = self.scene.dialog
        if needs_a_warning(self._now) and not (dialog and dialog.id == "host_warning"):
            return self._carry_out(Outcome(opens=partial(host_warning, "quit")))
        return Result(True, Command("quit"))

    def report(self, problem: str) -> None:
        """For a command that failed, or a key that is for no action. With "", clears the problem."""
        if problem != self._picks.problem:
            self._change(replace(self._picks, problem=problem))

    def _find(self, action_id: str) -> Action | None:
        return next((action for action in self.scene.actions() if action.id == action_id), None)

    def _try(self, action: Action, values: list[str]) -> Result:
        """Takes the first of the values that the action accepts, and says why if one was passed over."""
        if action.barred:
            return self._fail(action.barred)
        if action.confirm:
            self._opened = (*self._opened, Confirming(action.id))
            return self._carry_out(Outcome())
        problem = ""
        for value in values:
            try:
                with self._device.language.active():
                    outcome = action.effect(value)
            except BadInputError as error:
                problem = problem or str(error)
            else:
                result = self._carry_out(outcome)
                if result.done:
                    self.report(problem)
                return result
        return self._fail(problem)

    def _carry_out(self, outcome: Outcome) -> Result:
        picks = replace(outcome.picks or self._picks, problem="")
        for request in outcome.requests:
            if not self._send(request, self._now.sender_of(request) if outcome.sender is None else outcome.sender):
                with self._device.language.active():
                    return self._fail(_("There is no connection to the table just now. Try again when it is back."))
            picks = replace(picks, sent=True) if isinstance(request, Play) else picks
        if outcome.confirmed:
            self._opened = self._opened[:-1]
        if outcome.closes != "nothing":
            self._opened = self._opened[:-1] if outcome.closes == "dialog" else ()
        if outcome.opens:
            self._opened = (*self._opened, outcome.opens)
        self._change(picks)
        return Result(True, outcome.command)

    def _fail(self, problem: str) -> Result:
        self.report(problem)
        return Result(done=False)

    def _change(self, picks: Picks) -> None:
        """Opens any new question too, though never over somebody's typing."""
        if self._opened[-1:] == (chat,):
            picks = replace(picks, lines_read=last_line(self._now))
        else:
            pending = dict(pending_questions(self._now))
            new = tuple(each for name, each in pending.items() if name not in picks.questions_asked)
            if new and self._opened:  # one that has just become moot would take the new ones with it
                self._opened = self._opened[: len(present(self._state, picks, self._device, self._opened).dialogs)]
            self._opened += new
            picks = replace(picks, questions_asked=frozenset(pending))
        self._picks, self._scene = picks, None
