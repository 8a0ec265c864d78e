"""The saved games on this laptop, with a cache of their summaries that can be thrown away at any time."""

import logging
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage
from thirtyone_tui.i18n import _
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.summary import Summary, summarise

log = logging.getLogger(__name__)

_CACHE_FORMAT = 1
"""Raise it when a summary changes in shape or meaning. A cache in any other format is made afresh."""
_SAVE_EVERY = 250


class SavedGame(NamedTuple):
    path: Path
    started: float
    """The record's date, or else the file's."""
    summary: Summary


class SavedGames(NamedTuple):
    games: list[SavedGame]
    """Oldest first."""
    damaged: list[tuple[Path, str]]
    """Files that were passed over, and why."""


class Progress(NamedTuple):
    done: int
    total: int


class _Cached(Struct, frozen=True, array_like=True, gc=False):
    size: int
    changed_ns: int
    summary: Summary


class _Cache(Struct, frozen=True):
    format: int
    files: dict[str, _Cached]


def games_folder() -> Path:
    return storage.home() / "games"


def remember(path: Path) -> None:
    """Summarises a game that has just been saved, so that years of them never have to be read at once."""
    try:
        _write_cache(_read_cache() | {path.name: _summarised(path, path.stat())})
    except (OSError, BadInputError):
        log.info("A saved game could not be summarised.")


def read_saved_games(report: Callable[[Progress], None] = lambda _progress: None) -> SavedGames:
    reading = reading_saved_games()
    while isinstance(latest := next(reading), Progress):
        report(latest)
    return latest


def reading_saved_games() -> Iterator[Progress | SavedGames]:
    """Progress before each file that has to be replayed, then the games. Stopping early loses little."""
    folder, files, cached = games_folder(), _files(), _read_cache()
    fresh = {
        name: entry
        for name, stat in files.items()
        if (entry := cached.get(name)) and (entry.size, entry.changed_ns) == (stat.st_size, stat.st_mtime_ns)
    }
    unread = sorted(files.keys() - fresh.keys())
    damaged = []
    for done, name in enumerate(unread):
        yield Progress(done, len(unread))
        try:
            fresh[name] = _summarised(folder / name, files[name])
        except BadInputError as error:
            damaged.append((folder / name, str(error)))
        if (done + 1) % _SAVE_EVERY == 0:
            _write_cache(fresh)
    if fresh != cached:
        _write_cache(fresh)
    # A game that was copied in from another laptop under another file name is still one game.
    games = {
        entry.summary.id or name: SavedGame(
            folder / name, entry.summary.started or entry.changed_ns / 1e9, entry.summary
        )
        for name, entry in sorted(fresh.items(), key=lambda item: (item[1].summary.hands, item[0]))
    }
    yield SavedGames(sorted(games.values(), key=lambda game: (game.started, game.summary.id)), damaged)


def _summarised(path: Path, stat: os.stat_result) -> _Cached:
    return _Cached(stat.st_size, stat.st_mtime_ns, summarise(read_record(path)))


def _files() -> dict[str, os.stat_result]:
    files = {}
    try:
        with os.scandir(games_folder()) as entries:
            for entry in entries:
                # macOS leaves a hidden companion of each file on a shared drive.
                if entry.name.lower().endswith(".toml") and not entry.name.startswith(".") and entry.is_file():
                    files[entry.name] = entry.stat()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise PlainError(
            _("Cannot read the saved games in {folder}: {reason}.", folder=games_folder(), reason=error.strerror)
        ) from None
    return files


def _cache_path() -> Path:
    return storage.home() / "summaries.cache"


def _read_cache() -> dict[str, _Cached]:
    try:
        cache = msgspec.msgpack.decode(_cache_path().read_bytes(), type=_Cache)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return {}
    return cache.files if cache.format == _CACHE_FORMAT else {}


def _write_cache(files: dict[str, _Cached]) -> None:
    try:
        storage.write_whole(_cache_path(), msgspec.msgpack.encode(_Cache(_CACHE_FORMAT, files)))
    except (OSError, UnicodeError) as error:
        log.info("The summaries are not cached: %s", error)
