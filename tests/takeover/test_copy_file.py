import stat
import sys

import pytest

from tests.takeover.lineages import Host
from thirtyone_protocol import ProtocolError
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.takeover import Progress
from thirtyone_tui.client.takeover import copy_file
from thirtyone_tui.client.takeover.copy_file import SavedCopy, TableCopy, read_copy, remove_copy

ANN = Host("Ann")
HEAD = ANN.head(voucher=bytes(64))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "seats.copy"


def with_two_hands(path):
    copy = TableCopy(path)
    copy.receive(Copy(0, 3, b"one", Progress(1), HEAD))
    copy.receive(Copy(3, 6, b"two", Progress(2)))
    return copy


def test_a_copy_outlasts_its_app_and_only_its_owner_can_read_it(path):
    with_two_hands(path)
    assert read_copy(path) == SavedCopy(HEAD, b"onetwo", Progress(2))
    assert TableCopy(path).can_take_over
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_torn_end_loses_only_the_last_part(path):
    with_two_hands(path)
    path.write_bytes(path.read_bytes()[:-9])
    assert read_copy(path) == SavedCopy(HEAD, b"one", Progress(1))


def test_the_old_copy_stays_until_a_new_one_is_whole(path):
    copy = with_two_hands(path)
    assert copy.receive(Copy(0, 9, b"ONETWO", Progress(3), HEAD))
    assert (read_copy(path).log, copy.can_take_over, copy.is_current) == (b"onetwo", True, False)
    assert not copy.receive(Copy(6, 9, b"SIX", Progress(3)))
    assert (read_copy(path).log, copy.is_current) == (b"ONETWOSIX", True)


@pytest.mark.parametrize("part", [Copy(7, 8, b"x", Progress()), Copy(6, 6, b"x", Progress())])
def test_a_part_out_of_place_is_nonsense(path, part):
    with pytest.raises(ProtocolError):
        with_two_hands(path).receive(part)


def test_a_watcher_can_follow_but_not_take_over(path):
    copy = TableCopy(path)
    copy.receive(Copy(0, 3, b"one", Progress(1), ANN.head()))
    assert (copy.head, copy.can_take_over, read_copy(path).can_take_over) == (ANN.head(), False, False)


def test_a_laptop_whose_disk_fails_can_follow_but_not_take_over(tmp_path):
    copy = with_two_hands(tmp_path / "missing" / "seats.copy")
    assert (copy.head, copy.progress, copy.can_take_over) == (HEAD, Progress(2), False)


def test_a_host_cannot_fill_a_guests_disk(path, monkeypatch):
    monkeypatch.setattr(copy_file, "_MOST_FILE_BYTES", 2000)
    copy = with_two_hands(path)
    for _ in range(100):
        copy.receive(Copy(6, 6, b"", Progress(2), HEAD))
    assert path.stat().st_size <= 2000


def test_a_copy_from_a_newer_release_is_neither_used_nor_changed(path):
    path.write_bytes(newer := b"thirtyone copy 2\nwhatever\n")
    assert not with_two_hands(path).can_take_over
    remove_copy(path)
    assert path.read_bytes() == newer


def test_play_beyond_the_next_hosts_is_set_aside_once(path):
    copy, calls = with_two_hands(path), []
    ben = Host("Ben", ANN, start=Progress(1))
    lost = [copy.set_aside(ben.lineage, lambda *call: calls.append(call)) for _ in range(2)]
    assert (lost, calls) == ([Progress(1), None], [(b"onetwo", Progress(1))])
    assert not read_copy(path).can_take_over
