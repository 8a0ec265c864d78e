"""Entries on a disk that fills up or is damaged."""

import errno
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.ledger.league.entries import by_id, ending, hosted
from thirtyone_tui.ledger import store_file
from thirtyone_tui.ledger.entries import Ending, Item
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.store_file import NewerStoreError

ITEMS = [
    *hosted("e1", {"Ann": "a" * 64}, ending(1, "Ann Ben"), ending(2, "Ben Ann")),
    ending(3, "Cy Ann", evening="e2"),
]
IDS = [item.id for item in ITEMS]


@pytest.fixture
def store(tmp_path):
    return EntryStore(tmp_path / "ledger.sqlite3", durable=False)


def test_entries_come_back_once_each_in_their_order_by_evening_or_by_kind(store):
    store.add(ITEMS)
    store.add(ITEMS[:2], notes={"note": b"value"})
    store = EntryStore(store.path)
    assert (store.entries(), list(store.items(IDS).values()), store.note("note")) == (by_id(*ITEMS), ITEMS, b"value")
    assert (list(store.entries("e2")), list(store.entries("e1", kind=Ending))) == (IDS[4:], IDS[2:4])
    assert sys.platform == "win32" or stat.S_IMODE(store.path.stat().st_mode) == 0o600


def test_a_record_that_comes_later_completes_its_entry_and_no_signature_is_replaced(store):
    item = ITEMS[2]
    store.add([replace(item, attachment=b"")])
    assert store.lacking([item.id]) == [item.id]
    store.add([replace(item, signature=b"another"), Item(item.body)])
    assert (store.lacking([item.id]), store.items([item.id])) == ([], {item.id: item})


def test_what_a_full_disk_refuses_is_still_read_and_is_saved_once_there_is_room(store, monkeypatch):
    store.add(ITEMS[:1])
    connect, many = store_file._connect, [ending(number, "Ann Ben") for number in range(20)]

    def connect_to_a_full_disk(path):
        database = connect(path)
        database.execute("PRAGMA max_page_count = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(store_file, "_connect", connect_to_a_full_disk)
        store.add(many)
        assert (len(store.entries()), store.is_saved, store.fault.errno) == (21, False, errno.ENOSPC)
        assert (len(EntryStore(store.path).entries()), store.attached(many[0].id)[:10]) == (1, b"format = 3")
    store.retry()
    assert (len(EntryStore(store.path).entries()), store.is_saved, store.fault) == (21, True, None)


def test_a_newer_file_is_left_alone(store):
    store.add(ITEMS[:1])
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    store.add(ITEMS)
    assert (type(store.fault), store.path.read_bytes(), store.file.damaged_files) == (NewerStoreError, before, [])


@pytest.mark.parametrize("kept", [0.1, 0.3, 0.6])
def test_a_file_that_is_cut_short_is_named_and_kept_and_the_store_goes_on(store, kept):
    store.add(ITEMS)
    store.path.write_bytes(cut := store.path.read_bytes()[: int(store.path.stat().st_size * kept)])
    store.check()
    store.add(ITEMS)
    assert ([path.read_bytes() for path in store.file.damaged_files], list(store.items(IDS).values())) == ([cut], ITEMS)


@pytest.mark.parametrize("step", [97, pytest.param(1, marks=pytest.mark.slow)])
def test_a_changed_byte_anywhere_is_harmless_or_named_and_is_mended_from_another_laptop(store, step):
    store.add(ITEMS)
    whole, entries = store.path.read_bytes(), by_id(*ITEMS)
    for at in [at for at in range(len(whole)) if any(whole[max(at - 4, 0) : at + 5])][::step]:
        for path in store.file.damaged_files:
            path.unlink()
        store.path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        store = EntryStore(store.path, durable=False)
        store.check()
        found = store.entries()
        by_evening = store.entries("e1") | store.entries("e2")
        assert found.items() <= entries.items(), at
        assert found == by_evening == entries or store.damaged or store.file.damaged_files or store.fault, at
        assert all(item in (ITEMS[IDS.index(each)], Item(item.body)) for each, item in store.items(IDS).items()), at
        store.add(ITEMS[IDS.index(each)] for each in store.lacking(IDS))
        assert store.entries() == store.entries("e1") | store.entries("e2") == entries, at
        assert (len(store.entries("e1", kind=Ending)), store.lacking(IDS), store.damaged) == (2, [], {}), at
