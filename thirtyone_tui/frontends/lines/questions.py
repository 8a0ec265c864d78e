"""A question with numbered answers, and which of them a typed line names."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct

from thirtyone_protocol import Move, clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.commands import word_for, words
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import or_list

_MOST_QUOTED = 40
_MOST_SUGGESTED = 4


class NumberedAnswer(Struct, frozen=True):
    id: str
    label: str
    about: str = ""
    move: Move | None = None
    result: str = ""
    """What a move makes of the hand. It is said in place of `about`, unless the question is asked for in full."""

    def said(self, *, in_full: bool) -> str:
        if self.move is None or in_full:
            return sentences(self.label, self.about)
        return ", ".join(filter(None, (self.label, self.result)))


class NumberedQuestion(Struct, frozen=True):
    text: tuple[str, ...]
    answers: tuple[NumberedAnswer, ...] = ()
    """The answers, of which the first moves the game on."""
    identity: Hashable = None
    """What tells this question from others, even while its words change."""
    listed: int | None = None
    """How many answers are said unless more are asked for. None for all."""
    takes_text: bool = False
    """Any words may be meant as the answer, so few count as commands."""
    is_secret: bool = False
    is_pressing: bool = False
    """The table waits for the answer, so it is asked again when news has buried it."""
    full_text: tuple[str, ...] = ()
    """What is said in place of `text` when the question is asked for in full, if there is more to say."""

    def lines(self, *, in_full: bool = False) -> Iterator[str]:
        yield from filter(None, (in_full and self.full_text) or self.text)
        yield from self._numbered(in_full=in_full)[: self.listed]
        if self.rest():
            yield _("Or '{word}'.", word=word_for("more"))

    def lines_since(self, before: "NumberedQuestion") -> Iterator[str]:
        """The text and the answers that this question has gained."""
        yield from (line for line in self.text if line not in before.text)
        yield from self._numbered(in_full=False)[len(before.answers) : self.listed]

    def rest(self) -> list[str]:
        return [] if self.listed is None else self._numbered(in_full=False)[self.listed :]

    def _numbered(self, *, in_full: bool) -> list[str]:
        return [f"{number}. {each.said(in_full=in_full)}" for number, each in enumerate(self.answers, 1)]


def sentences(*parts: str) -> str:
    """The parts on one line, with a full stop after each but the last, so that a voice pauses there."""
    *first, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!:…" else f"{part}." for part in first), last])


def by_number(typed: str, answers: Sequence[NumberedAnswer]) -> NumberedAnswer | None:
    """The answer with the typed number, or None if no number was typed.

    Raises `BadInputError` for one that none has.
    """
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


def by_label(typed: str, answers: Sequence[NumberedAnswer]) -> NumberedAnswer | None:
    """The answer named by its whole label, or its first words, or any of its words.

    Raises `BadInputError` for several.
    """
    wanted = words(typed)
    labels = [(words(answer.label), answer) for answer in answers] if wanted else []
    found = (
        [answer for label, answer in labels if label == wanted]
        or [answer for label, answer in labels if label[: len(wanted)] == wanted]
        or [answer for label, answer in labels if set(wanted) <= set(label)]
    )
    return only_one(typed, found) if found else None


def only_one(typed: str, found: Sequence[NumberedAnswer]) -> NumberedAnswer:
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
