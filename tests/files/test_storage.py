"""The data folder on each system, and when its owner has linked, synced or moved it."""

import errno
import json
import os
import shutil
import stat
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from thirtyone_tui.cli import main
from thirtyone_tui.files import storage
from thirtyone_tui.files.storage import write_whole
from thirtyone_tui.files.windows_folder import data_folder

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and permission bits")
STORE = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/thirtyone"


def pretend(monkeypatch, platform):
    monkeypatch.setattr(storage, "sys", SimpleNamespace(platform=platform))


def fill(folder, files, changed=0):
    for name, text in files.items():
        write_whole(folder / name, text.encode())
        os.utime(folder / name, (1e9 + changed, 1e9 + changed))
    os.utime(folder, (1e9 + changed, 1e9 + changed))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


@posix
def test_a_linked_file_stays_a_link_and_keeps_its_permissions(home, tmp_path):
    real = tmp_path / "dotfiles" / "thirtyone.toml"
    write_whole(real, b"old")
    real.chmod(0o640)
    home.mkdir()
    (home / "settings.toml").symlink_to("../dotfiles/thirtyone.toml")
    write_whole(home / "settings.toml", b"new")
    assert (home / "settings.toml").is_symlink()
    assert (contents(real.parent), stat.S_IMODE(real.stat().st_mode)) == ({"thirtyone.toml": "new"}, 0o640)


@posix
def test_a_private_file_that_a_copy_has_opened_to_everyone_becomes_private_again(home):
    write_whole(home / "seat.json", b"old")
    (home / "seat.json").chmod(0o666)
    write_whole(home / "seat.json", b"new", private=True)
    assert stat.S_IMODE((home / "seat.json").stat().st_mode) == 0o600


@posix
@pytest.mark.parametrize("linked", ["data", "data/thirtyone", "data/thirtyone/games"])
@pytest.mark.parametrize("command", ["stats", "play"])
def test_a_link_to_an_unplugged_drive_is_named_and_not_taken_for_an_empty_league(
    tmp_path, monkeypatch, capsys, linked, command
):
    monkeypatch.setenv("THIRTYONE_HOME", str(tmp_path / "data/thirtyone"))
    link, drive = tmp_path / linked, tmp_path / "stick"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(drive)
    assert main([command]) == 1
    assert f"{link} is a link to {drive}, which is missing." in capsys.readouterr().err
    assert not drive.exists()
    drive.mkdir()
    assert main(["stats"]) == 0


def test_a_folder_that_was_moved_and_synced_holds_the_same_league(home, tmp_path, monkeypatch, capsys):
    def league():
        assert main(["stats", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    record = (Path(__file__).parents[1] / "samples" / "record-3.toml").read_bytes()
    write_whole(home / "games" / "game.toml", record)
    before = league()
    moved = home.rename(tmp_path / "Spiele #1, 100% Zoë")
    monkeypatch.setenv("THIRTYONE_HOME", str(moved))
    write_whole(moved / "games" / "game (conflicted copy).toml", record)
    write_whole(moved / "games" / "._game.toml", b"\0\5\x16\7")  # what a Mac leaves on a shared drive
    assert (league(), before["games"], home.exists()) == (before, 1, False)


def test_the_folder_may_be_named_with_the_quotes_that_cmd_keeps(tmp_path, monkeypatch):
    monkeypatch.setenv("THIRTYONE_HOME", f'"{tmp_path / "My Games"}" ')
    assert storage.home() == tmp_path / "My Games"


@pytest.mark.parametrize(("offered", "flushes"), [(True, ["full"]), (False, ["usual"])])
def test_a_mac_flushes_past_the_drives_cache_where_the_drive_allows_it(home, monkeypatch, offered, flushes):
    def fcntl(_descriptor, command):
        if not (offered and command == 51):
            raise OSError(errno.ENOTSUP, "")
        done.append("full")

    done = []
    pretend(monkeypatch, "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr(os, "fsync", lambda _: done.append("usual"))
    write_whole(home / "file", b"")
    assert done == flushes


def test_on_windows_a_file_that_a_sync_program_holds_for_a_moment_is_still_replaced(home, monkeypatch):
    def replace(draft, path):
        if refusals:
            raise refusals.pop()
        os.replace(draft, path)  # noqa: PTH105

    pretend(monkeypatch, "win32")
    monkeypatch.setattr(storage, "time", Mock())
    monkeypatch.setattr(Path, "replace", replace)
    refusals = [PermissionError()] * 3
    write_whole(home / "file", b"first")
    refusals = [PermissionError()] * 99
    with pytest.raises(PermissionError):
        write_whole(home / "file", b"second")
    assert contents(home) == {"file": "first"}


def test_on_windows_data_is_kept_outside_the_folder_that_the_stores_python_redirects(tmp_path, monkeypatch):
    monkeypatch.delenv("THIRTYONE_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "AppData/Local" / name)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    pretend(monkeypatch, "win32")
    assert storage.home() == tmp_path / "Saved Games" / "thirtyone"


def test_on_windows_the_games_of_every_earlier_python_come_together_and_nothing_is_deleted(tmp_path):
    local = tmp_path / "AppData/Local"
    fill(local / "thirtyone", {"games/a.toml": "a", "settings.toml": "older"}, changed=1)
    fill(local / STORE.format("3.11"), {"games/b.toml": "b", "settings.toml": "latest", "names.lock": ""}, changed=2)
    fill(local / STORE.format("3.12"), {"games/c.toml": "c", "settings.toml": "oldest"}, changed=0)
    before = sorted(contents(local).values())
    folder = data_folder(tmp_path, local)
    assert contents(folder) == {
        "games/a.toml": "a",
        "games/b.toml": "b",
        "games/c.toml": "c",
        "settings.toml": "latest",
    }
    assert (folder / "games/a.toml").stat().st_mtime == 1e9 + 1  # it dates a record that has no date
    assert (sorted(contents(local).values()), list(local.rglob("thirtyone"))) == (before, [])


def test_on_windows_a_migration_that_fails_leaves_the_data_in_use_where_it_was(tmp_path, monkeypatch):
    def full(_source, draft, **_):
        fill(draft, {"games/a.toml": "half"})
        raise OSError(errno.ENOSPC, "")

    fill(tmp_path / "Local/thirtyone", {"games/a.toml": "a"})
    monkeypatch.setattr(shutil, "copytree", full)
    assert data_folder(tmp_path, tmp_path / "Local") == tmp_path / "Local/thirtyone"
    assert contents(tmp_path) == {"Local/thirtyone/games/a.toml": "a"}


@posix
def test_on_windows_a_folder_that_its_owner_has_linked_elsewhere_stays_there(tmp_path):
    fill(tmp_path / "Dropbox", {"games/a.toml": "a"})
    (tmp_path / "Local").mkdir()
    (tmp_path / "Local/thirtyone").symlink_to(tmp_path / "Dropbox")
    assert data_folder(tmp_path, tmp_path / "Local").resolve() == (tmp_path / "Dropbox").resolve()
