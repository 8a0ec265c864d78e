"""Goodbyes that a client makes itself, in the same form as the table's."""

from thirtyone_protocol import Goodbye, Phrase
from thirtyone_tui.i18n.template import in_english


def goodbye(code: str, phrase: Phrase) -> Goodbye:
    return Goodbye(code, in_english(phrase), phrase)
