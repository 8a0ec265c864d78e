"""The journal as guests may hold it, with no hidden card and no token's hash. No I/O.

Each line is one JSON value, and is attached to one page. Each page names the one before, so the last stands for all.
Between `hand_begins` and `hand_ends` come the entries of that hand which hold no cards. `hand_ends` then replaces those
with all of the hand's entries, in their true order.
"""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Cards, Seat
from thirtyone_protocol.takeover import Progress
from thirtyone_tui.engine import Dealt, Game, Moved, Restocked
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.journal.entries import Entry, Finished, Rewound, Stepped
from thirtyone_tui.ledger.entries import HAND_ID_LENGTH, CopyPage, Item, digest, item_of

REPLAY_ERRORS = PlainError, LookupError, ValueError, TypeError, ArithmeticError, AssertionError, RecursionError, OSError
"""What replaying a log can raise, given that another laptop wrote it."""


class _HandBegins(Struct, frozen=True, tag="hand_begins"):
    dealer: Seat


class _HandEnds(Struct, frozen=True, tag="hand_ends"):
    entries: list[Entry]


_Line: TypeAlias = Entry | _HandBegins | _HandEnds


class LoggedEvening(NamedTuple):
    entries: list[Entry]
    dealer: Seat | None
    """The dealer of the hand that was in play, if one was."""


class GuestLog:
    """The guests' form of the journal.

    It only grows, and is made from the entries alone, so a resume makes it the same.
    """

    def __init__(self) -> None:
        self.pages: dict[str, Item] = {}
        """The log's pages by id, in order."""
        self.tip: str | None = None
        self.size = 0
        """The size of all the lines, in bytes."""
        self.hand_ids = bytearray()
        """The ids of the finished hands, joined."""
        self._new: list[Item] = []
        self.progress = Progress()
        self._hand: list[Entry] | None = None
        """The entries since the deal, while a hand is in play."""

    @property
    def is_hand_in_play(self) -> bool:
        return self._hand is not None

    @property
    def last_hand(self) -> str:
        """The id of the latest finished hand, which is the same at every table that has it. Empty before the first."""
        return self.hand_ids[-HAND_ID_LENGTH:].decode()

    def take_new(self) -> list[Item]:
        """The pages that have been written since the last call."""
        new, self._new = self._new, []
        return new

    def note(self, entry: Entry, game: Game | None) -> None:
        """Adds an entry. `game` is the one being played, or just finished, once the entry has been applied."""
        if isinstance(entry, Rewound) and self._hand is not None:
            self._end_hand([each for each in self._hand if not _holds_cards(each)])
        if isinstance(entry, Stepped) and isinstance(entry.input, Dealt):
            self._hand = []
            self._write(_HandBegins(entry.input.dealer))
        if self._hand is None or not _holds_cards(entry):
            entry = _without_secrets(entry)
            self._write(entry)
        if isinstance(entry, Finished):
            self.progress = replace(self.progress, games=self.progress.games + 1)
        if self._hand is None:
            return
        self._hand.append(entry)
        if game is None or game.hand is None or (game.winner is not None and game.showdown is None):
            self._end_hand([each for each in self._hand if not _holds_cards(each)])  # it was called off
        elif game.showdown is not None:
            hand = _with_stock_sorted(self._hand, game.hand.stock, game.rules.cards)
            cards = msgspec.json.encode([each for each in hand if _holds_cards(each)])
            self.hand_ids += digest(cards)[:HAND_ID_LENGTH].encode()
            self.progress = replace(self.progress, hands=self.progress.hands + 1)
            self._end_hand(hand)

    def _end_hand(self, entries: list[Entry]) -> None:
        self._hand = None
        self._write(_HandEnds(entries))

    def _write(self, line: _Line) -> None:
        text = msgspec.json.encode(line)
        page = item_of(CopyPage("", self.tip, digest(text), self.progress.hands, self.last_hand), text)
        self.tip, self.size = page.id, self.size + len(text)
        self.pages[self.tip] = page
        self._new.append(page)


def read_log(lines: Iterable[bytes]) -> LoggedEvening:
    """Reads a log's lines back as journal entries. Raises `ValueError`."""
    decoder: msgspec.json.Decoder[_Line] = msgspec.json.Decoder(_Line)
    entries: list[Entry] = []
    dealer, hand_starts = None, 0
    for line in map(decoder.decode, lines):
        if isinstance(line, _HandBegins):
            dealer, hand_starts = line.dealer, len(entries)
        elif isinstance(line, _HandEnds):
            dealer, entries[hand_starts:] = None, line.entries
        else:
            entries.append(line)
    return LoggedEvening(entries, dealer)


def _holds_cards(entry: Entry) -> bool:
    return isinstance(entry, Stepped) and isinstance(entry.input, Dealt | Restocked | Moved)


def _without_secrets(entry: Entry) -> Entry:
    """The entry with every field of bytes hashed.

    Equal values stay equal, and kinds that are added later are covered.
    """
    fields = msgspec.structs.asdict(entry).items()
    hashed = {name: _hashed(value) for name, value in fields if isinstance(value, bytes) and value}
    return replace(entry, **hashed) if hashed else entry


def _hashed(value: bytes) -> bytes:
    """A hash that is shorter than a token's, or whoever knew the value could show it to the next host as a token."""
    return hashlib.sha256(value).digest()[:16]


def _with_stock_sorted(hand: list[Entry], unused: Cards, deck: Cards) -> list[Entry]:
    """A hand's entries with the cards that never came up sorted, to hide their order. Only the last shuffle has any."""
    for index, entry in reversed(list(enumerate(hand))):
        if isinstance(entry, Stepped) and isinstance(shuffle := entry.input, Dealt | Restocked):
            stock = (*shuffle.stock[: len(shuffle.stock) - len(unused)], *sorted(unused, key=deck.index))
            return [*hand[:index], replace(entry, input=replace(shuffle, stock=stock)), *hand[index + 1 :]]
    return hand
