"""Fetches the records of finished games and keeps them on this laptop."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path

from thirtyone_protocol import FetchRecord, RecordPart, Reply, Update, Welcome
from thirtyone_tui.files.storage import write_whole
from thirtyone_tui.net import limits

_log = logging.getLogger(__name__)


class RecordDownloader:
    """Asks for one part of one record at a time, so that the game's own messages are never kept waiting."""

    def __init__(self, folder: Path, saved: Callable[[], None] = lambda: None) -> None:
        self._folder, self._saved = folder, saved
        self._seen: set[str] = set()
        self._wanted: list[str] = []
        self._received = bytearray()
        self._asked = False
        self._games_kept = self._bytes_kept = 0

    async def hear(self, reply: Reply) -> FetchRecord | None:
        if isinstance(reply, Welcome):
            self._asked = False
        elif isinstance(reply, Update) and reply.room:
            self._want(reply.room.records)
        elif isinstance(reply, RecordPart) and self._awaits(reply):
            await self._take(reply)
        had_enough = self._games_kept >= limits.MAX_RECORDS or self._bytes_kept >= limits.MAX_LIBRARY_BYTES
        if had_enough or self._asked or not self._wanted or isinstance(reply, Welcome):
            return None
        self._asked = True
        return FetchRecord(self._wanted[0], len(self._received))

    def _awaits(self, part: RecordPart) -> bool:
        return self._asked and (part.game, part.offset) == (self._wanted[0], len(self._received))

    def _want(self, offered: tuple[str, ...]) -> None:
        if self._wanted and self._wanted[0] not in offered:
            self._next()
        new = [game for game in dict.fromkeys(offered) if game not in self._seen and not self._has(game)]
        self._wanted = [game for game in self._wanted if game in offered] + new
        self._seen = set(offered)

    async def _take(self, part: RecordPart) -> None:
        self._asked = False
        self._received += part.data
        if not part.data or not len(self._received) <= part.size <= limits.MAX_RECORD_BYTES:
            self._next()
        elif len(self._received) == part.size:
            record = bytes(self._received)
            self._games_kept += 1
            self._bytes_kept += part.size
            self._next()
            try:
                await asyncio.to_thread(_write_unless_held, self._path(part.game), record)
            except OSError as error:
                _log.info("A finished game could not be saved: %s", error.strerror)
            else:  # not awaited: replaying a long game would leave the table's pings unanswered
                added = asyncio.get_running_loop().run_in_executor(None, _add_to_league, self._path(part.game))
                added.add_done_callback(lambda _added: self._saved())

    def _next(self) -> None:
        del self._wanted[0]
        self._received.clear()
        self._asked = False

    def _has(self, game: str) -> bool:
        try:
            return self._path(game).exists()
        except OSError:
            return False

    def _path(self, game: str) -> Path:
        return self._folder / f"{game}.toml"


def _write_unless_held(path: Path, record: bytes) -> None:
    """It may have come from another laptop meanwhile."""
    if not path.exists():
        write_whole(path, record)


def _add_to_league(path: Path) -> None:
    from thirtyone_tui.records.saved_games import remember

    remember(path)
