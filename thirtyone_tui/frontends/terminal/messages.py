"""What a screen can ask of the app. No screen opens another itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from textual.message import Message

from thirtyone_tui.frontends.terminal.questions import ChoiceQuestion, TextQuestion


@dataclass
class Ask(Message):
    question: ChoiceQuestion[Any] | TextQuestion
    then: Callable[[Any], object] | None = None
    """Gets the answer, unless the player goes back."""


class OpenHelp(Message):
    pass


class OpenSettings(Message):
    pass


@dataclass
class ChangeSetting(Message):
    name: str
    value: object


@dataclass
class Choose(Message):
    """One of the scene's actions."""

    action_id: str
    value: str | None = None
    """Left out for an action with a field, the app asks for it."""


@dataclass
class Step(Message):
    """One of the scene's settings, to its next choice or the one before."""

    action_id: str
    by: int


class LiftCurtain(Message):
    pass
