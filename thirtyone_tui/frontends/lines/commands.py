"""A typed line as words, and the commands that can be typed at any time, in the player's language or in English."""

import re
import unicodedata
from typing import Literal, NamedTuple, TypeAlias

from thirtyone_tui.i18n import ENGLISH, _, pgettext

CommandName: TypeAlias = Literal[
    "hand", "table", "lives", "last", "totals", "rules", "say", "menu", "more", "help", "quit"
]


class TypedCommand(NamedTuple):
    name: CommandName
    text: str = ""
    """What follows `say`."""


def command_in(line: str) -> TypedCommand | None:
    """The command in a typed line, if any. But for `say`, it must be the whole line: "hand over" is not `hand`."""
    with ENGLISH.active():
        english = spellings_of_commands()
    first, rest = (*line.split(None, 1), "", "")[:2]
    for name, spellings in (*spellings_of_commands().items(), *english.items()):
        typed = words(first if name == "say" else line)
        if typed in map(words, spellings.split(",")):
            return TypedCommand(name, rest if name == "say" else "")
    return TypedCommand("help") if line.strip() == "?" else None


def word_for(name: CommandName) -> str:
    return spellings_of_commands()[name].partition(",")[0]


def help_lines() -> list[str]:
    return [
        _("Answer a question with its number, or with words: knock, throw 3d, swap 7 of hearts for ks."),
        _("Enter alone says the question again, in full. At a table you can type these at any time:"),
        _("{word}: your cards", word=word_for("hand")),
        _("{word}: the cards on the table, and whose turn it is", word=word_for("table")),
        _("{word}: everyone's lives", word=word_for("lives")),
        _("{word}: the last move", word=word_for("last")),
        _("{word}: who pays whom", word=word_for("totals")),
        _("{word}: how tonight's game is played", word=word_for("rules")),
        _("{word} and a message: everyone at the table gets it", word=word_for("say")),
        _("{word}: everything else that you can do", word=word_for("menu")),
        _("{word}: stop for now", word=word_for("quit")),
    ]


def spellings_of_commands() -> dict[CommandName, str]:
    return {
        "hand": pgettext("typed commands that mean the same, with commas", "hand, cards"),
        "table": pgettext("typed commands that mean the same, with commas", "table"),
        "lives": pgettext("typed commands that mean the same, with commas", "lives"),
        "last": pgettext("typed commands that mean the same, with commas", "last"),
        "totals": pgettext("typed commands that mean the same, with commas", "totals"),
        "rules": pgettext("typed commands that mean the same, with commas", "rules"),
        "say": pgettext("typed commands that mean the same, one word each, with commas", "say"),
        "menu": pgettext("typed commands that mean the same, with commas", "menu"),
        "more": pgettext("typed commands that mean the same, with commas", "more"),
        "help": pgettext("typed commands that mean the same, with commas", "help"),
        "quit": pgettext("typed commands that mean the same, with commas", "quit, exit"),
    }


def words(text: str) -> list[str]:
    """A line's words, without the differences of case, accents and punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return re.findall(r"[^\W_]+|[$€£¥♣♦♥♠]", bare)
