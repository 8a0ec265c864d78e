"""The line that is being typed, and the backspaces and letters that keep a terminal's copy of it true.

Line editors such as readline and prompt_toolkit's redraw with escape sequences, which a screen reader speaks again.
"""

from itertools import takewhile
from operator import eq
from typing import NamedTuple

from wcwidth import iter_graphemes, width

LONGEST_LINE = 1000


class Typing(NamedTuple):
    """A line, split at the cursor."""

    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after


class LineEditor:
    def __init__(self) -> None:
        self.typing = Typing()
        self._earlier: list[str] = []
        self._steps_back = 0

    def press(self, key: str) -> None:
        """Edits the line by a key: a character, or prompt_toolkit's name for one.

        A key that edits nothing is ignored.
        """
        before, after = self.typing
        last_letter, next_letter = ["", *iter_graphemes(before)][-1], next(iter_graphemes(after), "")
        match key:
            case "left" | "c-b":
                self.typing = Typing(before.removesuffix(last_letter), last_letter + after)
            case "right" | "c-f":
                self.typing = Typing(before + next_letter, after.removeprefix(next_letter))
            case "c-left":
                self.typing = Typing(start := _without_last_word(before), before.removeprefix(start) + after)
            case "c-right":
                rest = after.lstrip().partition(" ")
                self.typing = Typing(self.typing.text.removesuffix(rest[1] + rest[2]), rest[1] + rest[2])
            case "home" | "c-a":
                self.typing = Typing("", before + after)
            case "end" | "c-e":
                self.typing = Typing(before + after)
            case "c-h":
                self.typing = Typing(before.removesuffix(last_letter), after)
            case "delete" | "c-d":
                self.typing = Typing(before, after.removeprefix(next_letter))
            case "c-w":
                self.typing = Typing(_without_last_word(before), after)
            case "c-u":
                self.typing = Typing()
            case "up" | "down" if self._earlier:
                self._steps_back = min(max(self._steps_back + (1 if key == "up" else -1), 0), len(self._earlier))
                self.typing = Typing(self._earlier[-self._steps_back] if self._steps_back else "")
            case _ if len(key) == 1 and key >= " " and len(before + after) < LONGEST_LINE:
                self.typing = Typing(before + key, after)

    def take(self, *, is_secret: bool) -> str:
        """Returns the line and starts a new one. The up arrow brings back any line but a secret."""
        text, self.typing, self._steps_back = self.typing.text, Typing(), 0
        if text.strip() and not is_secret and self._earlier[-1:] != [text]:
            self._earlier.append(text)
        return text


def row_at_cursor(typing: Typing, columns: int) -> tuple[int, Typing]:
    """The number and the text of the cursor's row, in a line that is wrapped. A backspace cannot go up a row."""
    number, start, end = 0, 0, 0
    for letter in iter_graphemes(typing.text):
        if width(typing.text[start:end] + letter) >= columns:
            if end >= len(typing.before):
                break
            number, start = number + 1, end
        end += len(letter)
    return number, Typing(typing.before[start:], typing.text[len(typing.before) : end])


def redrawn(old: Typing, new: Typing) -> str:
    """What to write to a terminal that shows `old`. Whatever has not changed is left alone."""
    if old.text == new.text:
        return _moved(old, len(new.before))
    same = sum(takewhile(bool, map(eq, old.text, new.text)))
    blanks = " " * (width(old.text) - width(new.text))
    return _moved(old, same) + new.text[same:] + blanks + "\b" * width(new.after + blanks)


def _moved(typing: Typing, to: int) -> str:
    """What to write to move the cursor: a backspace moves it left, and writing a letter again moves it right."""
    cursor = len(typing.before)
    return "\b" * width(typing.text[to:cursor]) + typing.text[cursor:to]


def _without_last_word(text: str) -> str:
    return text[: text.rstrip().rfind(" ") + 1]
