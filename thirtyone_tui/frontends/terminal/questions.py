"""The questions that this laptop asks of its own, as data."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _

Answer = TypeVar("Answer")


class Choice(NamedTuple, Generic[Answer]):
    label: str
    about: str
    answer: Answer | None
    """With none, choosing it is the same as going back."""


class ChoiceQuestion(Struct, Generic[Answer], frozen=True):
    heading: str
    text: str
    choices: Sequence[Choice[Answer]]
    """The harmless one first."""


class TextQuestion(Struct, frozen=True):
    heading: str
    text: str
    read: Callable[[str], str]
    """Turns what was typed into the answer, or raises `PlainError` to have it typed again."""
    limit: int
    value: str = ""
    secret: bool = False
    problem: str = ""


def notice(heading: str, text: str, then: str = "") -> ChoiceQuestion[bool]:
    return ChoiceQuestion(heading, text, [Choice(_("OK"), then, True)])


def own_name(name: str = "") -> TextQuestion:
    text = _("What do the others at the table call you? This laptop remembers it.")
    return TextQuestion(_("Your name"), text, _read_name, MAX_NAME, name)


def other_name() -> TextQuestion:
    text = _("Who else plays on this laptop? Between turns a curtain hides the cards while you pass it on.")
    return TextQuestion(_("Another player"), text, _read_name, MAX_NAME)


def password(table: str, problem: str) -> TextQuestion:
    text = _("{table} has a password. Ask the host for it.", table=table)
    return TextQuestion(_("Password"), text, _read_password, 200, secret=True, problem=problem)


def address() -> TextQuestion:
    text = _("The host's screen shows it under 'To join', such as 192.168.1.23.")
    return TextQuestion(_("The table's address"), text, _read_address, 100)


def _read_name(typed: str) -> str:
    if name := clean_text(typed, MAX_NAME):
        return name
    raise BadInputError(_("A name needs at least one letter."))


def _read_password(typed: str) -> str:
    if typed:
        return typed
    raise BadInputError(_("Type the password first."))


def _read_address(typed: str) -> str:
    """People copy the whole command from the host's screen."""
    if typed := clean_text(typed, 100).removeprefix("thirtyone join").strip():
        return typed
    raise BadInputError(_("Type the address first."))
