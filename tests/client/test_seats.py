import os
import shutil
import stat
import sys
from pathlib import Path

import pytest

from tests.net.loopback import hosted, laptop
from thirtyone_tui.client.seats import claim_seats, ended_seats, holds_seat, last_table, new_seats, remember_table
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.net.addresses import Endpoint

KEY = bytes(32)
SAMPLES = Path(__file__).parents[1] / "samples"


def saved(name, **fields):
    held = claim_seats(KEY, Ticket(name, welcomed=True, **fields), any_name=False)
    held.save()
    held.release()
    return held.tickets[0].token


def token(name, key=KEY, *, any_name=False, **fields):
    held = claim_seats(key, Ticket(name, **fields), any_name=any_name)
    held.release()
    return held.tickets[0].token


def test_a_saved_seat_is_for_one_certificate_one_name_and_one_role():
    mia = saved("Mia")
    assert mia == token("mia") == token("Renamed", any_name=True)
    assert mia not in (token("Mia", b"\1" * 32), token("Bob"), token("Mia", watch=True), token("Mia", robot="easy"))


def test_a_seat_that_an_app_has_open_is_not_on_offer():
    mia = saved("Mia")
    assert holds_seat(KEY)
    held = claim_seats(KEY, Ticket("Mia"), any_name=True)
    assert not holds_seat(KEY)
    assert token("Mia", any_name=True) != mia == held.tickets[0].token


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_a_token_is_readable_by_its_owner_alone(home):
    saved("Mia")
    assert [stat.S_IMODE(path.stat().st_mode) for path in home.glob("seats/*.json")] == [0o600]


def test_the_first_versions_files_are_still_read(home):
    (home / "seats").mkdir(parents=True)
    shutil.copy(SAMPLES / "seats-1.json", home / "seats" / f"{KEY.hex()}-0.json")
    shutil.copy(SAMPLES / "last-table-1.json", home / "last-table.json")
    assert token("Mia") == b"0123456789abcdef"
    assert (last_table().title, last_table().endpoints) == ("Anna's table", [("192.168.1.23", 3131)])


@pytest.mark.parametrize("content", [b"", b"\xff", b"[" * 9999, b'{"version": 2}', b'{"version": 1, "tickets": []}'])
def test_a_damaged_or_newer_file_is_left_alone_and_done_without(home, content):
    mia = saved("Mia")
    for path in (*home.glob("seats/*.json"), home / "last-table.json"):
        path.write_bytes(content)
    assert (token("Mia") != mia, last_table()) == (True, None)
    assert [path.read_bytes() for path in home.glob("seats/*.json")] == [content]


@pytest.mark.parametrize(("content", "kept"), [(b'{"version": 2, "tables": []}', True), (b'{"version": 1', False)])
def test_a_newer_last_table_is_never_overwritten_but_a_damaged_one_is(home, content, kept):
    home.mkdir()
    (home / "last-table.json").write_bytes(content)
    remember_table("Anna's table", Endpoint("192.168.1.23", 3131))
    assert ((home / "last-table.json").read_bytes() == content, last_table() is None) == (kept, kept)


def test_no_seat_is_cleared_out_for_its_date(home):
    saved("Mia")
    before = list(home.glob("seats/*.json"))
    for path in home.glob("seats/*.json"):
        os.utime(path, (0, 0))
    token("Bob", b"\1" * 32)
    assert list(home.glob("seats/*.json")) == before != []


async def test_two_apps_on_one_laptop_hold_two_seats_and_get_their_own_back():
    async with hosted() as host:
        for order in (("Mia", "Bob"), ("Bob", "Mia")):
            async with laptop() as one, laptop() as other:
                seats = [
                    await app.join(name, str(host.endpoint)) for app, name in zip((one, other), order, strict=True)
                ]
                assert tuple(seat.state.me.name for seat in seats) == order
        assert len(host.table.room.people) == 2


async def test_a_restarted_app_brings_back_everyone_who_shared_it():
    async with hosted() as host:
        async with laptop() as app:
            await app.join("Mia", str(host.endpoint))
            await app.add_seat("Nonna")
        async with laptop() as app:
            await app.join("Mia", str(host.endpoint))
            assert [seat.state.me.name for seat in app.seats] == ["Mia", "Nonna"]
            await app.leave(for_good=True)
        assert host.table.room.people == ()
        assert not holds_seat(host.key)


async def test_a_guest_whose_disk_cannot_be_written_still_plays(home, monkeypatch):
    async with hosted() as host, laptop() as app:
        (home / "file").touch()
        monkeypatch.setenv("THIRTYONE_HOME", str(home / "file"))
        assert (await app.join("Mia", str(host.endpoint))).status == "seated"


def test_a_saved_seat_is_found_under_a_name_that_looks_alike():
    assert saved("O'Neil") == token("O\u2019neil")


async def played_a_game(table, app):
    mia = await app.join("Mia", str(table.endpoint))
    await mia.until(lambda: mia.state.view)
    return mia.state.you


async def test_a_laptop_that_left_for_good_comes_back_as_the_same_person_in_the_role_that_it_now_asks_for():
    async with hosted("--start-at", "3", "--bots", "2") as table, laptop() as app:
        person = await played_a_game(table, app)
        for watch, role in ((True, "watcher"), (False, "player")):
            await app.leave(for_good=True)
            me = (await app.join("Mia", str(table.endpoint), watch=watch)).state.me
            assert (me.id, me.name, me.role) == (person, "Mia", role)


async def test_a_laptop_that_left_for_good_is_asked_about_a_new_name():
    async with hosted("--start-at", "3", "--bots", "2") as table, laptop("join", "--name", "Mia") as app:
        await played_a_game(table, app)
        await app.leave(for_good=True)
        room = (await app.join("Maria", str(table.endpoint))).state.room
        assert [question.phrase.code for question in room.questions] == ["ask_same_device"]


async def test_a_watcher_who_quit_and_joins_to_play_is_not_a_second_person():
    async with hosted() as table, laptop() as app:
        await app.join("Mia", str(table.endpoint), watch=True)
        await app.leave()
        mia = await app.join("Mia", str(table.endpoint))
        await mia.until(lambda: mia.state.me.role == "player")
        assert [person.name for person in mia.state.room.people] == ["Mia"]


def test_only_the_seats_of_the_latest_ended_evenings_are_kept_and_none_is_waiting_to_be_taken_up():
    for number in range(25):
        new_seats(KEY, [Ticket("Mia", welcomed=True)]).retire(bytes([number]) * 32)
    assert (len(ended_seats()), bytes([24]) * 32 in ended_seats().values(), holds_seat(KEY)) == (20, True, False)
