import asyncio
import errno
import itertools
import random

import pytest

from tests.net.loopback import eventually, hosted, laptop, unique
from thirtyone_protocol import Deal, Leave
from thirtyone_tui.app.robot import play
from thirtyone_tui.app.summaries import totals
from thirtyone_tui.cli import main
from thirtyone_tui.client import finding
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net import sockets
from thirtyone_tui.net.addresses import LOOPBACK
from thirtyone_tui.net.sockets import listen

HOST = ("host", "--port", "0", "--pace", "0")
SHORT_GAME = ("--bots", "1", "--level", "easy", "--set", "lives=1")


async def dealt(session):
    await session.until(lambda: session.state.view)
    return session.state.view


async def test_a_host_who_quits_mid_hand_resumes_with_every_seat_of_the_laptop():
    async with laptop(*HOST) as app:
        anna = await app.host("Anna")
        await app.add_seat("Mia")
        gone = await app.add_seat("Bob")
        gone.send(Leave())
        await gone.until(lambda: False)
        anna.send(Deal(0))
        views = [await dealt(seat) for seat in (anna, app.seats[1])]
        assert app.hosting
    async with laptop(*HOST) as app:
        [offer] = app.saved_evenings().evenings
        assert (offer.title, offer.rules, offer.names, offer.hand) == ("Anna's table", "Scat", ("Anna", "Mia"), 1)
        assert app.saved_evenings(solo=True).evenings == ()
        await app.host("Anna", resume=True)
        assert [seat.state.view for seat in app.seats] == views


async def play_games(session, games):
    playing = asyncio.create_task(play(session, "baseline", random.Random(1)))
    await session.until(lambda: session.state.room.games >= games)
    playing.cancel()


async def test_an_evening_cut_short_between_games_resumes_with_its_totals():
    async with laptop(*HOST, "--set", "lives=1", "--start-at", "2") as app:
        anna = await app.host("Anna")
        await asyncio.gather(play_games(anna, 1), play_games(await app.add_seat("Mia"), 1))
        await app.leave(cut_short=True)
    async with laptop(*HOST) as app:
        [offer] = app.saved_evenings().evenings
        assert (offer.hand, offer.games) == (0, 1)
        assert (await app.host("Anna", resume=True)).state.room.debts == anna.state.room.debts != ()


async def test_an_evening_that_ends_between_games_leaves_totals_and_no_journal(home):
    async with laptop(*HOST, "--set", "lives=1", "--start-at", "2") as app:
        anna = await app.host("Anna")
        await asyncio.gather(play_games(anna, 1), play_games(await app.add_seat("Mia"), 1))
        loser, winner = sorted(anna.state.room.people, key=lambda person: person.wins)
    assert app.parting_lines() == ["Anna's table, after 1 game:", f"  {loser.name} pays {winner.name} $1"]
    assert list((home / "evenings").iterdir()) == []


async def test_a_guest_who_steps_away_for_many_games_is_given_only_the_latest_totals():
    async with hosted(*SHORT_GAME, "--bots", "2", "--start-at", "2", "--games", "999") as host, laptop() as app:
        for games in (1, 4):
            games += host.table.room.games
            await eventually(lambda: host.table.room.games >= games)  # noqa: B023
            latest = await app.join("Mia", str(host.endpoint), watch=True)
            await app.leave()
        assert app.parting_lines() == totals([latest.state.room])


async def test_people_who_leave_one_laptop_for_good_are_left_all_their_own_lines_and_no_others():
    async with laptop(*HOST, "--set", "lives=1", "--start-at", "5") as host, laptop() as guest:
        anna = await host.host("Anna")
        staying = [anna, await host.add_seat("Ben"), await host.add_seat("Cy")]
        leaving = [await guest.join("Mia", anna.state.room.addresses[0]), await guest.add_seat("Zoe")]
        await asyncio.gather(*(play_games(seat, 1) for seat in staying + leaving))
        winner = max(anna.state.room.people, key=lambda person: person.wins).name
        assert winner in ("Anna", "Ben", "Cy")
        await guest.leave(for_good=True)
        assert sorted(guest.parting_lines()[1:]) == [f"  Mia pays {winner} $1", f"  Zoe pays {winner} $1"]
        gone = {person.name for person in leaving[0].state.room.people if person.presence == "left"}
        assert gone == {"Mia", "Zoe"}


async def test_a_name_that_is_not_unicode_still_gets_a_seat_that_is_saved(home):
    async with hosted() as host, laptop() as app:
        assert (await app.join("Zo\udceb", str(host.endpoint))).state.me.name == "Zo"
        assert len(list(home.glob("seats/*.json"))) == 1


async def test_a_seed_deals_the_same_cards_and_a_lesson_leaves_the_solo_game_to_be_resumed():
    hands = []
    for _ in range(2):
        async with laptop("play", "--seed", "7", "--pace", "60") as app:
            hands.append((await dealt(await app.solo("Anna"))).cards)
            assert not app.hosting
    async with laptop("play", "--resume", "--pace", "60") as app:
        await dealt(await app.lesson("Anna", "house"))
        hands.append((await dealt(await app.solo("Anna", resume=True))).cards)
    assert hands[0] == hands[1] == hands[2]


async def test_a_disk_that_cannot_be_written_is_announced_and_the_table_opens_anyway(home):
    home.touch()
    async with laptop(*HOST) as app:
        anna = await app.host("Anna")
        assert await anna.until(lambda: "cannot save the game" in anna.state.room.trouble)


async def test_where_tls_needs_a_file_a_full_disk_only_keeps_guests_waiting(monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    async with laptop(*HOST) as app, laptop() as guest:
        with monkeypatch.context() as disk:
            disk.setattr("thirtyone_tui.net.certificate._private_file", full)
            anna = await app.host("Anna")
            assert await anna.until(lambda: "No guest can join" in anna.state.room.trouble)
        await guest.join("Mia", anna.state.room.addresses[0])
        assert await anna.until(lambda: not anna.state.room.trouble)


async def test_phones_get_a_code_that_can_be_revoked_and_survives_a_resume():
    pytest.importorskip("aiohttp")
    async with laptop(*HOST, "--web", "0", "--password", "sesame", "--bots", "1", "--start-at", "2") as app:
        await dealt(await app.host("Anna"))
        first, second = app.phones, await app.invite_phones(new_code=True)
        assert first.code != second.code
        assert "sesame" not in second.url
    async with laptop(*HOST, "--password", "sesame") as app:
        await app.host("Anna", resume=True)
        assert app.phones == second
        await app.dismiss_phones()
        assert app.phones is None


async def test_a_table_that_stops_before_its_password_is_saved_never_resumes_without_one(monkeypatch):
    monkeypatch.setattr("thirtyone_tui.app.laptop._FIRST_PAINT_SECONDS", 600)
    async with laptop(*HOST, "--password", "sesame", "--bots", "1", "--start-at", "2") as app:
        await dealt(await app.host("Anna"))
    async with laptop(*HOST) as app:
        with pytest.raises(PlainError, match="with --password"):
            await app.host("Anna", resume=True)


async def test_a_table_is_joined_by_the_start_of_its_title_in_any_case():
    title = unique("Nonna’s")
    async with hosted("--table", f"{title} table"), laptop() as app:
        session = await app.join("Mia", title.upper().replace("’", "'"))
        assert session.state.room.title == f"{title} table"


async def test_a_full_table_says_so():
    async with hosted("--bots", "12") as host, laptop() as app:
        with pytest.raises(PlainError, match="This table is full"):
            await app.join("Mia", str(host.endpoint))


@pytest.mark.parametrize(
    ("argv", "code", "said"),
    [
        ("host --port {taken}", 1, "is taken"),
        ("host --headless --port {taken}", 1, "is taken"),
        ("host --web {taken}", 1, "--web PORT"),
        ("host --headless --resume", 1, "no interrupted game"),
        ("host --rules scatt", 2, "scat"),
        ("host --bots 12", 2, "12 players at most"),
        ("host --record {home}/missing/game.toml", 2, "Cannot write"),
        ("host --password=", 2, "password is empty"),
        ("host --interface wifi", 2, "this laptop's addresses"),
        ("play --bots 0", 2, "players"),
        ("join 192.168.1", 2, "not an address"),
        ("join Nobody's --bot easy", 1, "No table called"),
        ("join 127.0.0.1:{taken} --bot easy", 1, "No table answers at"),
    ],
)
def test_what_cannot_work_is_one_line_before_any_screen(argv, code, said, home, capsys, monkeypatch):
    monkeypatch.setattr(finding, "PATIENCE_SECONDS", 0.1)
    with listen(LOOPBACK, 0) as taken:
        assert main([word.format(taken=taken.getsockname()[1], home=home) for word in argv.split()]) == code
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert said in err


async def test_a_first_call_that_just_rings_does_not_hold_up_joining(monkeypatch):
    dial, calls = sockets.dial, itertools.count()
    monkeypatch.setattr(sockets, "dial", lambda endpoint: dial(endpoint) if next(calls) else asyncio.sleep(600))
    async with hosted() as host, laptop() as app:
        assert (await app.join("Mia", str(host.endpoint))).status == "seated"


async def test_a_table_is_joined_by_its_machines_name():
    async with hosted() as host, laptop() as app:
        assert (await app.join("Mia", f"localhost:{host.endpoint.port}")).state.room.title == host.table.room.title


async def test_whoever_leaves_something_to_go_back_to_is_told_how():
    async with laptop(*HOST, "--start-at", "2") as host, laptop() as guest:
        address = (await host.host("Anna")).state.room.addresses[0]
        for for_good, said in [(False, ["Your seat is kept. To take it up again, type: thirtyone join"]), (True, [])]:
            await dealt(await guest.join("Mia", address))
            await guest.leave(for_good=for_good)
            assert [line for line in guest.parting_lines() if "seat" in line] == said
    assert host.parting_lines()[-1] == "The game is saved. To go on with it, type: thirtyone host"
