"""The one controller: it holds a player's open dialogs and turns their choices into outcomes, at a table or at home.

It does no I/O. What needs some comes back to the caller as a command.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from thirtyone_protocol import Reply
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.presenter.core.actions import Action, AppCall, Dialog, Notice, Outcome
from thirtyone_tui.presenter.core.device import Command, Device
from thirtyone_tui.presenter.core.dialogs import Confirming, Entering, Opened
from thirtyone_tui.presenter.core.scene import DialogScene, Scene

AnyScene = TypeVar("AnyScene", bound=Scene | DialogScene, covariant=True)
_Dialog = TypeVar("_Dialog", bound=Dialog | None)


class ChoiceResult(NamedTuple):
    done: bool
    """False if the action did nothing. The scene's `problem` then says why, and whatever was typed should be kept."""
    command: Command | AppCall | None = None
    """What the caller must now carry out."""


class SceneSource(Generic[AnyScene]):
    """What a controller makes its scenes from: one player at a table, or this laptop at home."""

    def __init__(self, device: Device, opened: tuple[Opened, ...] = ()) -> None:
        self.device, self.opened = device, opened
        self.problem = ""
        """Why the latest action did nothing."""

    def situation(self) -> object:
        """What a `DialogBuilder` is given."""
        raise NotImplementedError

    def scene(self) -> AnyScene:
        raise NotImplementedError

    def accept(self, outcome: Outcome) -> None:
        """Takes the outcome's picks, and passes on its requests. Raises `BadInputError` if it cannot."""
        raise NotImplementedError

    def hear(self, reply: Reply | None) -> None:
        """Takes note of a change in the state that the scenes are made from."""

    def open_questions(self) -> None:
        """Adds to `opened` any dialog that opens by itself. It is called after every change."""

    def quit(self, dialog: Dialog | None) -> Outcome:
        """What Ctrl+C does while this dialog is on top."""
        return Outcome(command=Command("quit"))


class Controller(Generic[AnyScene]):
    def __init__(self, source: SceneSource[AnyScene]) -> None:
        self._source = source
        self._scene: AnyScene | None = None
        self.hear(None)

    @property
    def scene(self) -> AnyScene:
        if self._scene is None:
            with self.device.language.active():
                self._scene = self._source.scene()
            self._source.opened = self._source.opened[: len(self._scene.dialogs)]
        return self._scene

    @property
    def device(self) -> Device:
        return self._source.device

    @device.setter
    def device(self, device: Device) -> None:
        if device != self._source.device:
            self._source.device = device
            self.hear(None)

    def hear(self, reply: Reply | None) -> None:
        """Updates the scene. Call it with each reply once the state has it, and with None after any other change."""
        with self.device.language.active():
            self._source.hear(reply)
        self._changed()

    def action(self, action_id: str) -> Action | None:
        return next((action for action in self.scene.actions() if action.id == action_id), None)

    def choose(self, action_id: str, value: str = "") -> ChoiceResult:
        """Chooses an action by its id. One that is no longer offered does nothing; "back" closes the dialog on top."""
        if action_id == "back" and isinstance(notice := self.scene.dialog, Notice):
            return self.perform(notice.items[0])
        if action_id == "back" and self.scene.dialog:
            return self.apply(Outcome(closes="dialog"))
        action = self.action(action_id)
        return self._try(action, [value]) if action else ChoiceResult(done=False)

    def choose_or_ask(self, action_id: str) -> ChoiceResult:
        """Chooses an action, or opens an `Entry` for one that needs typing, for a front end with no inline fields."""
        action = self.action(action_id)
        if action and action.field and not action.barred:
            self._source.opened += (Entering(action_id),)
            return self.apply(Outcome())
        return self.choose(action_id)

    def step(self, action_id: str, by: int) -> ChoiceResult:
        """Moves a setting on to its next choice, or with -1 the one before, passing over any that cannot be."""
        action = self.action(action_id)
        if action is None or not (action.choices or action.barred):
            return ChoiceResult(done=False)
        values = [choice.value for choice in action.choices]
        at = values.index(action.chosen) if action.chosen in values else 0
        onward = range(at + by, at + by * len(values), by)
        # A scale stops at its ends: one press too many must not turn one life into ten.
        places = [place for place in onward if 0 <= place < len(values) or not action.field]
        return self._try(action, [values[place % len(values)] for place in places])

    def peek(self, dialog: Callable[[Any], _Dialog]) -> _Dialog:
        """A dialog as it would be now, without opening it, for typed commands that work whatever is open."""
        with self.device.language.active():
            return dialog(self._source.situation())

    def perform(self, action: Action, value: str = "") -> ChoiceResult:
        """Chooses an action of a dialog from `peek`."""
        return self._try(action, [value])

    def quit(self) -> ChoiceResult:
        """Asks to quit, as Ctrl+C does. A warning may open instead."""
        return self.apply(self._source.quit(self.scene.dialog))

    def finish(self, call: AppCall, error: PlainError | None = None) -> ChoiceResult:
        """Goes on once the application has carried out a call, or has failed to."""
        with self.device.language.active():
            outcome = call.otherwise(error) if error else call.then()
        return self.apply(outcome)

    def report(self, problem: str) -> None:
        """Shows why a command failed, or why a key did nothing. With "", clears the problem."""
        if problem != self._source.problem:
            self._source.problem = problem
            self._changed()

    def apply(self, outcome: Outcome) -> ChoiceResult:
        source = self._source
        try:
            with self.device.language.active():
                source.accept(outcome)
        except BadInputError as error:
            return self._fail(str(error))
        if outcome.confirmed:
            source.opened = source.opened[:-1]
        if outcome.closes != "nothing":
            source.opened = source.opened[:-1] if outcome.closes == "dialog" else ()
        if outcome.opens:
            source.opened += (outcome.opens,)
        source.problem = outcome.problem
        self._changed()
        return ChoiceResult(True, outcome.command)

    def _try(self, action: Action, values: list[str]) -> ChoiceResult:
        """Takes the first of the values that the action accepts, and says why if one was passed over."""
        if action.barred:
            return self._fail(action.barred)
        if action.confirm:
            self._source.opened += (Confirming(action.id),)
            return self.apply(Outcome())
        problem = ""
        for value in values:
            try:
                with self.device.language.active():
                    outcome = action.effect(value)
            except BadInputError as error:
                problem = problem or str(error)
            else:
                result = self.apply(outcome)
                if result.done and problem:
                    self.report(problem)
                return result
        return self._fail(problem)

    def _fail(self, problem: str) -> ChoiceResult:
        self.report(problem)
        return ChoiceResult(done=False)

    def _changed(self) -> None:
        self._scene = None
        with self.device.language.active():
            self._source.open_questions()
