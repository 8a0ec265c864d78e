"""Which of the moves on offer some words mean: "knock", "throw 3d", "swap seven of hearts for ks"."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import TypeAlias

from thirtyone_protocol import Card, Move, MoveKind
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.commands import words
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, only_one
from thirtyone_tui.i18n import ENGLISH, _, pgettext
from thirtyone_tui.presenter.wording.cards import CardNames

Mention: TypeAlias = frozenset[Card]
"""The cards that some words could mean: "7" is any of four."""

_RANKS, _SUITS = "23456789TJQKA", "cdhs"
_SIGNS = dict(zip(_SUITS, "♣♦♥♠", strict=True))
_DECK = frozenset(rank + suit for rank in _RANKS for suit in _SUITS)


def by_move(
    typed: str,
    answers: Sequence[NumberedAnswer],
    names: CardNames,
    pile: Card | None,
    in_sight: Sequence[Card],
    why_not: str,
) -> NumberedAnswer | None:
    """The answer whose move the words mean, or None if they are about no move.

    Raises `BadInputError` for a move that is not on offer, or for several.
    """
    kinds, rest = _take_verbs(words(typed))
    mentions = _mentions(rest, names)
    if mentions is None or not (kinds or mentions):
        return None
    knocks = "knock" in kinds and bool(mentions or kinds - {"knock"})
    kinds = kinds - {"knock"} if knocks else kinds
    if "swap" in kinds and len(mentions) == 6:
        kinds, mentions = {"swap_all"}, []
    moves = [(answer, answer.move) for answer in answers if answer.move and _is_of(answer.move, kinds, mentions)]
    fitting = [(answer, move) for answer, move in moves if _names(mentions, _cards(move, pile))]
    fitting = [(answer, move) for answer, move in fitting if len(_cards(move, pile)) == len(mentions)] or fitting
    if found := [answer for answer, move in fitting if move.knock == knocks]:
        return only_one(typed, found)
    for mention in mentions:
        if len(mention) == 1 and not mention.intersection(in_sight):
            raise BadInputError(_("The {card} is not in your hand or on the table.", card=names.full(min(mention))))
    if fitting:
        raise BadInputError(_("You cannot knock with that move."))
    raise BadInputError(why_not or _("That move is not on offer."))


def _is_of(move: Move, kinds: set[MoveKind], mentions: list[Mention]) -> bool:
    """Whether a move is of a typed kind. With cards named, other verbs mean a swap too: "throw 7h, take ks"."""
    means_swap = bool(mentions) and kinds <= {"take", "discard", "switch", "replace"}
    return not kinds or move.kind in kinds or (move.kind == "swap" and means_swap)


def _cards(move: Move, pile: Card | None) -> tuple[Card, ...]:
    return (pile,) if move.kind == "take" and pile else move.give + move.take


def _names(mentions: list[Mention], cards: tuple[Card, ...]) -> bool:
    return any(all(map(frozenset.__contains__, mentions, some)) for some in permutations(cards, len(mentions)))


def _take_verbs(typed: list[str]) -> tuple[set[MoveKind], list[str]]:
    """Takes the verbs out of the words, the longest first, wherever they stand: some languages put the verb last."""
    with ENGLISH.active():
        english = spellings_of_moves()
    verbs = [
        (words(verb), kind)
        for kind, some in (*spellings_of_moves().items(), *english.items())
        for verb in some.split(",")
    ]
    kinds: set[MoveKind] = set()
    for verb, kind in sorted(verbs, key=lambda each: -len(each[0])):
        if verb and set(verb) <= set(typed):
            kinds.add(kind)
            typed = [word for word in typed if word not in verb]
    return kinds, typed


def _mentions(typed: list[str], names: CardNames) -> list[Mention] | None:
    """The cards that the words name.

    None if a word is neither part of a card nor one of the small words between them.
    """
    with ENGLISH.active():
        english = _small_words()
    small, spellings = words(f"{_small_words()} {english}"), _card_words(names)
    mentions: list[Mention] = []
    for word in typed:
        if word in small:
            continue
        if word not in spellings:
            return None
        if mentions and _are_rank_and_suit(mentions[-1], spellings[word]):
            mentions[-1] &= spellings[word]
        else:
            mentions.append(spellings[word])
    return mentions


def _are_rank_and_suit(one: Mention, other: Mention) -> bool:
    return len(one) >= len(_SUITS) <= len(other) and (len(one) >= len(_RANKS)) != (len(other) >= len(_RANKS))


def _card_words(names: CardNames) -> dict[str, Mention]:
    """A rank, a suit, or both as one word. A suit's name may be cut short after a rank, as in "7h" and "7kr"."""
    found: dict[str, set[Card]] = {}
    ranks = {rank: set(_rank_words(rank, names)) for rank in _RANKS}
    suits = {suit: set(_suit_words(suit, names)) for suit in _SUITS}
    for card in _DECK:
        rank_words, suit_words = ranks[card[0]], suits[card[1]]
        starts = {card[1], *(word[:end] for word in suit_words for end in range(1, len(word) + 1))}
        together = map("".join, (*product(rank_words, starts), *product(suit_words, rank_words)))
        for word in (*rank_words, *suit_words, *together):
            found.setdefault(word, set()).add(card)
    return {word: frozenset(cards) for word, cards in found.items()}


def _rank_words(rank: str, names: CardNames) -> Iterator[str]:
    numbers = pgettext("nine words: the numbers 2 to 10", "two three four five six seven eight nine ten").split()
    number = numbers[_RANKS.index(rank)] if rank in _RANKS[: len(numbers)] else ""
    yield from words(f"{rank} {names.rank(rank + 'c')} {names.rank_name(rank + 'c')} {number}")


def _suit_words(suit: str, names: CardNames) -> Iterator[str]:
    for word in words(f"{names.suit_name('2' + suit)} {_SIGNS[suit]}"):
        yield from {word, word.removesuffix("s")}


def _small_words() -> str:
    return pgettext("small words that may stand between typed cards", "the of for with and my card then from pile deck")


def spellings_of_moves() -> dict[MoveKind, str]:
    return {
        "keep": pgettext("typed moves that mean the same, with commas", "keep"),
        "switch": pgettext("typed moves that mean the same, with commas", "switch"),
        "draw": pgettext("typed moves that mean the same, with commas", "draw, draw a card"),
        "take": pgettext("typed moves that mean the same, with commas", "take, take the discard"),
        "discard": pgettext("typed moves that mean the same, with commas", "throw, discard, give"),
        "swap": pgettext("typed moves that mean the same, with commas", "swap"),
        "swap_all": pgettext("typed moves that mean the same, with commas", "swap all three, swap all, take all, all"),
        "replace": pgettext("typed moves that mean the same, with commas", "replace"),
        "pass": pgettext("typed moves that mean the same, with commas", "pass, stand"),
        "knock": pgettext("typed moves that mean the same, with commas", "knock"),
        "buy_back": pgettext("typed moves that mean the same, with commas", "buy back in, buy back, buy"),
        "stay_out": pgettext("typed moves that mean the same, with commas", "stay out"),
    }
