"""This laptop's side of sharing: what it may send, and what it keeps of what it is sent."""

import hashlib
import logging
import zlib
from collections.abc import Collection

import msgspec

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.text import read_bytes
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.names import MOST_MARKS, NAMES_FILE, Names
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import summarise
from thirtyone_tui.records.saved_games import game_key, keep, remember
from thirtyone_tui.records.sharing.consents import CONSENTS_FILE, Consents
from thirtyone_tui.records.sharing.messages import INDEX, MOST_ITEM_BYTES, MOST_LISTED, Index

_log = logging.getLogger(__name__)


class Holdings:
    """Whatever is sent may be anything: it is dropped unless it is right. A fault of our own disk raises."""

    def __init__(self, library: Library, consents: Consents, tonight: Collection[str] = ()) -> None:
        """`tonight` has the ids of the table's latest games."""
        self.consents = consents
        self.held = {game.key for game in library.saved.games}
        self._paths = {game.saved.key: game.saved.path for game in reversed(library.games) if consents.may_send(game)}
        evenings = {game.summary.evening for game in library.saved.games if game.key in tonight} - {""}
        self.has_games = any(
            not (game.solo or game.saved.key in tonight or game.saved.summary.evening in evenings)
            for game in library.games
        )
        names = library.names
        index = Index(tuple(self._paths)[:MOST_LISTED], names.same[:MOST_MARKS], names.robots[:MOST_MARKS])
        self._index = msgspec.msgpack.encode(index)
        self.revision = hashlib.sha256(self._index).digest()[:16]

    def has_outdated_answers(self) -> bool:
        """A yes can be taken back from another seat or another app on this laptop."""
        return CONSENTS_FILE.read().laptops != self.consents.laptops

    def may_send(self, item: str) -> bool:
        return item == INDEX or item in self._paths

    def packed(self, item: str) -> bytes:
        """For one that may be sent. Empty if it has gone or is too long."""
        try:
            packed = zlib.compress(self._index if item == INDEX else read_bytes(self._paths[item], MOST_ITEM_BYTES))
        except BadInputError:
            return b""
        return packed if len(packed) <= MOST_ITEM_BYTES else b""

    def take_index(self, packed: bytes) -> list[str]:
        """Merges its marks with ours, and returns the games that it lists."""
        try:
            index = msgspec.msgpack.decode(_unpacked(packed), type=Index)
        except (ValueError, RecursionError, msgspec.DecodeError):
            return []
        NAMES_FILE.change(lambda ours: ours.merged(Names(index.same, index.robots)))
        return list(index.games)

    def take_game(self, key: str, packed: bytes) -> int:
        """How many bytes were saved."""
        record = _unpacked(packed)
        try:
            summary = summarise(parse_record(record))
        except BadInputError:
            _log.info("A shared record is damaged.")
            return 0
        is_solo = sum(not result.robot for result in summary.results) < 2
        if is_solo or key in self.held or game_key(summary.id, record) != key or not (path := keep(key, record)):
            return 0
        self.held.add(key)
        remember(path, summary)
        if not summary.names_robots:  # its owner has seen it in a list, and sent it
            CONSENTS_FILE.change(lambda consents: consents.with_old_games({key: True}))
        return len(record)


def _unpacked(packed: bytes) -> bytes:
    """Empty unless it is whole and within the limit."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, MOST_ITEM_BYTES)
    except zlib.error:
        return b""
    return data if unpacker.eof else b""
