"""Goodbyes that a client makes itself, in the same form as the table's, and a goodbye as an error."""

from thirtyone_protocol import Goodbye, Phrase
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n.received import received
from thirtyone_tui.i18n.template import in_english


def goodbye(code: str, phrase: Phrase) -> Goodbye:
    return Goodbye(code, in_english(phrase), phrase)


class TurnedAwayError(PlainError):
    """The table said no. After "password" or "wrong_password", ask for one and try again."""

    def __init__(self, goodbye: Goodbye) -> None:
        super().__init__(received(goodbye.phrase, goodbye.reason))
        self.code = goodbye.code
