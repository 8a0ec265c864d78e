"""Migrates what release 0.1 kept beside its records into entries. Its files stay as they are, but for its cache."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.storage import home
from thirtyone_tui.files.text import read_bytes
from thirtyone_tui.files.versioned_file import VersionedFile
from thirtyone_tui.ledger.entries import Item, Mark, NotCounted, RobotName, SameName, digest, entry_id, item_of
from thirtyone_tui.ledger.games_folder import games_folder
from thirtyone_tui.ledger.league.files import KnownSummaries, ending_of, list_records
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.records.summary import MAX_BYTES, Summary, Text

_SET_ASIDE_NOTE = "set-aside games are marked"
_SUMMARIES = "summaries.cache"
_SUMMARIES_FORMAT = 2
"""The format of the cache that can be used. The one before has too little in a summary to spare a replay."""


class _NameMark(Struct, frozen=True, order=True):
    changed: Annotated[int, Meta(ge=0, le=2**53)]
    name: Text
    value: Text
    """The name that it counts under, or "robot". Empty if the mark was undone."""


class _NameMarks(Struct, frozen=True):
    same: tuple[_NameMark, ...] = ()
    robots: tuple[_NameMark, ...] = ()


class _SummaryCache(Struct, frozen=True):
    format: int
    files: dict[str, tuple[int, int, Summary, str]]


def add_name_marks(ledger: EntryStore) -> None:
    """Turns `names.json` into marks, which are the same each time. Raises `PlainError` if it cannot be read."""
    old = VersionedFile("names.json", _NameMarks).read()
    same = {mark.name.casefold(): mark for mark in old.same if mark.value}
    marks: list[Mark] = [
        *(SameName("", mark.name, _followed(same, key), mark.changed) for key, mark in same.items()),
        *(RobotName("", mark.name, mark.changed) for mark in old.robots if mark.value),
    ]
    items = {item.id: item for item in map(item_of, marks)}
    ledger.add(items[each] for each in ledger.lacking(list(items)))


def add_set_aside_games(ledger: EntryStore) -> None:
    """Adds the records in `games/set-aside` as endings that do not count, once. Raises `PlainError`."""
    if (games_folder() / "set-aside").is_dir() and not ledger.note(_SET_ASIDE_NOTE):
        ledger.add(list(_set_aside_items()), notes={_SET_ASIDE_NOTE: b"yes"})


def old_summaries() -> KnownSummaries:
    try:
        cache = msgspec.msgpack.decode((home() / _SUMMARIES).read_bytes(), type=_SummaryCache)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return {}
    files = cache.files if cache.format == _SUMMARIES_FORMAT else {}
    return {(name, size, changed_ns): summary for name, (size, changed_ns, summary, _key) in files.items()}


def delete_old_summaries() -> None:
    with suppress(OSError):
        (home() / _SUMMARIES).unlink()


def _followed(marks: dict[str, _NameMark], key: str) -> str:
    """The player's name at the end of a chain of marks. In a circle, the latest mark decides."""
    path: list[_NameMark] = []
    while key in marks and marks[key] not in path:
        path.append(marks[key])
        key = marks[key].value.casefold()
    return max(path[path.index(marks[key]) :]).value if key in marks else path[-1].value


def _set_aside_items() -> Iterator[Item]:
    """The entries for the set-aside records. One that is also in the games folder counted there, and is left out."""
    folder, counted = games_folder() / "set-aside", list_records(games_folder())
    for name, (size, changed_ns, _created_ns) in list_records(folder).items():
        with suppress(BadInputError):  # it did not count, so nothing is lost
            record = read_bytes(folder / name, MAX_BYTES)
            ending = ending_of(record, name, changed_ns)
            as_long = (games_folder() / each for each, stamp in counted.items() if stamp[0] == size)
            if all(digest(read_bytes(path, MAX_BYTES)) != ending.attached for path in as_long):
                yield item_of(NotCounted(ending.evening, ending.game, 0, entry_id(ending)))
                yield item_of(ending, record)
