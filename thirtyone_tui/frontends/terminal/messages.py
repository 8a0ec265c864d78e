"""What a screen can ask of the app. No screen opens another itself."""

from collections.abc import Callable
from typing import Any

from textual.message import Message

from thirtyone_tui.frontends.terminal.questions import ChoiceQuestion, TextQuestion


class Ask(Message):
    def __init__(
        self, question: ChoiceQuestion[Any] | TextQuestion, then: Callable[[Any], object] | None = None
    ) -> None:
        """`then` gets the answer, unless the player goes back."""
        super().__init__()
        self.question, self.then = question, then


class OpenHelp(Message):
    pass


class OpenSettings(Message):
    pass


class ChangeSetting(Message):
    def __init__(self, name: str, value: object) -> None:
        super().__init__()
        self.name, self.value = name, value


class Choose(Message):
    """One of the scene's actions."""

    def __init__(self, action_id: str, value: str | None = None) -> None:
        """With no `value` for an action that has a field, the app asks for it."""
        super().__init__()
        self.action_id, self.value = action_id, value


class Step(Message):
    """One of the scene's settings, to its next choice or the one before."""

    def __init__(self, action_id: str, by: int) -> None:
        super().__init__()
        self.action_id, self.by = action_id, by


class LiftCurtain(Message):
    pass
