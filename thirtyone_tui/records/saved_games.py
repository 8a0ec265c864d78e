"""The saved games on this laptop, with a cache of their summaries that can be thrown away at any time."""

import hashlib
import logging
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage
from thirtyone_tui.files.text import read_bytes
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.records.reading import MAX_BYTES, parse_record
from thirtyone_tui.records.replaying import summarise
from thirtyone_tui.records.summary import Summary

log = logging.getLogger(__name__)

_CACHE_FORMAT = 2
"""Raise it when a summary changes in shape or meaning. A cache in any other format is made afresh."""
_SAVE_EVERY = 250


class SavedGame(NamedTuple):
    path: Path
    started: float
    """The record's date, or else the file's."""
    summary: Summary
    key: str
    """16 hex digits that are the same on every laptop: the id, or else made from what the record holds."""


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
    key: str


class _Cache(Struct, frozen=True):
    format: int
    files: dict[str, _Cached]


def games_folder() -> Path:
    return storage.home() / "games"


def game_key(game_id: str, record: bytes) -> str:
    return game_id if re.fullmatch(r"[0-9a-f]{16}", game_id) else _digest(game_id.encode() or record)


def keep(key: str, record: bytes) -> Path | None:
    """Saves a game, unless one is held under that key or this record was set aside. Raises `OSError`."""
    path = games_folder() / f"{key}.toml"
    if path.exists() or _set_aside_path(key, record).exists():
        return None
    storage.write_whole(path, record)
    return path


def set_aside(game_id: str, record: bytes | None = None) -> list[Path]:
    """Takes a game out of the league, and keeps the held copy and `record` as files. Raises `OSError`."""
    held = games_folder() / f"{game_id}.toml"
    records = [*([held.read_bytes()] if held.exists() else []), *([record] if record else [])]
    for each in records:
        storage.write_whole(_set_aside_path(game_id, each), each)
    held.unlink(missing_ok=True)
    return sorted({_set_aside_path(game_id, each) for each in records})


def remember(path: Path, summary: Summary | None = None) -> None:
    """Summarises a game that has just been saved, so that years of them never have to be read at once."""
    try:
        _write_cache(_read_cache() | {path.name: _summarised(path, path.stat(), summary)})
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
            folder / name, entry.summary.started or entry.changed_ns / 1e9, entry.summary, entry.key
        )
        for name, entry in sorted(fresh.items(), key=_fullness)
    }
    yield SavedGames(sorted(games.values(), key=lambda game: (game.started, game.summary.id)), damaged)


def _summarised(path: Path, stat: os.stat_result, summary: Summary | None = None) -> _Cached:
    source = read_bytes(path, MAX_BYTES)
    summary = summary or summarise(parse_record(source))
    return _Cached(stat.st_size, stat.st_mtime_ns, summary, game_key(summary.id, source))


def _fullness(file: tuple[str, _Cached]) -> tuple[int, bool, str]:
    name, entry = file
    return entry.summary.hands, entry.summary.names_robots, name


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _set_aside_path(game_id: str, record: bytes) -> Path:
    """Both sides of a split network may have played on under one id."""
    return games_folder() / "set-aside" / f"{game_id}-{_digest(record)}.toml"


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
            _("Cannot read the saved games in {folder}: {reason}.", folder=games_folder(), reason=cause(error))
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
