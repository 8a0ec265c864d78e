"""A question with numbered answers, and which of them a typed line names."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct

from thirtyone_protocol import Move, clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.commands import word_for
from thirtyone_tui.frontends.lines.words import words
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import or_list

_MOST_QUOTED = 40
_MOST_SUGGESTED = 4


class Answer(Struct, frozen=True):
    id: str
    label: str
    about: str = ""
    move: Move | None = None


class Question(Struct, frozen=True):
    text: tuple[str, ...]
    answers: tuple[Answer, ...] = ()
    """The first moves the game on."""
    identity: Hashable = None
    """It is the same question for as long as this stays the same, even if its words change."""
    listed: int | None = None
    """How many answers are said unless more are asked for. None for all."""
    takes_text: bool = False
    """Any words may be meant as the answer, so few count as commands."""
    is_secret: bool = False

    def lines(self) -> Iterator[str]:
        yield from filter(None, self.text)
        yield from self.numbered()[: self.listed]
        if rest := self.rest():
            yield ngettext(
                "Type '{word}' for {count} more answer.",
                "Type '{word}' for {count} more answers.",
                len(rest),
                word=word_for("more"),
            )

    def numbered(self) -> list[str]:
        return [f"{number}. {sentences(each.label, each.about)}" for number, each in enumerate(self.answers, 1)]

    def rest(self) -> list[str]:
        return [] if self.listed is None else self.numbered()[self.listed :]


def sentences(*parts: str) -> str:
    """On one line, with a full stop after each but the last, so that a voice pauses there."""
    *first, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!:…" else f"{part}." for part in first), last])


def by_number(typed: str, answers: Sequence[Answer]) -> Answer | None:
    """None if it is not a number. Raises `BadInputError` for one that no answer has."""
    digits = typed.strip().rstrip(".)")
    if not digits.isdecimal():
        return None
    if 1 <= int(digits) <= len(answers):
        return answers[int(digits) - 1]
    if len(answers) == 1:
        raise BadInputError(_("There is no answer {number}. The only answer is 1.", number=quoted(digits)))
    raise BadInputError(
        _("There is no answer {number}. Type a number from 1 to {last}.", number=quoted(digits), last=len(answers))
    )


def by_label(typed: str, answers: Sequence[Answer]) -> Answer | None:
    """The whole label, or else its first words, or else any of its words. Raises `BadInputError` for several."""
    wanted = words(typed)
    labels = [(words(answer.label), answer) for answer in answers] if wanted else []
    found = (
        [answer for label, answer in labels if label == wanted]
        or [answer for label, answer in labels if label[: len(wanted)] == wanted]
        or [answer for label, answer in labels if set(wanted) <= set(label)]
    )
    return only_one(typed, found) if found else None


def only_one(typed: str, found: Sequence[Answer]) -> Answer:
    labels = list(dict.fromkeys(answer.label for answer in found))
    if len(labels) > _MOST_SUGGESTED:
        raise BadInputError(_("'{typed}' fits several answers. Type more of it, or its number.", typed=quoted(typed)))
    if len(labels) > 1:
        raise BadInputError(_("'{typed}' could be: {answers}.", typed=quoted(typed), answers=or_list(labels)))
    return found[0]


def not_an_answer(typed: str) -> BadInputError:
    return BadInputError(
        _(
            "'{typed}' is not one of the answers. Type a number, or '{help}'.",
            typed=quoted(typed),
            help=word_for("help"),
        )
    )


def quoted(typed: str) -> str:
    return clean_text(typed, _MOST_QUOTED)
