"""The league and the replays on the screen."""

import asyncio

from rich.cells import cell_len

from tests.frontends.terminal.laptop import started
from tests.presenter.league.test_replay import A_SLIP
from tests.records.games import keep, new_game, played, saved_league
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import parse_record


def showing(start, **options):
    return started(start, **options) if isinstance(start, str) else started("replays", replay=start, **options)


def row(laptop, start):
    return " ".join(next(line for line in laptop.text.splitlines() if start in line).strip(" │█▌▐").split())


async def test_the_chart_follows_the_chosen_player_and_names_are_merged_by_key():
    keep(new_game(1, "[/x] Ann"), new_game(2, "[/x] Ann", day=2), new_game(3, "Zoë Ann", day=3))
    async with showing("league") as laptop:
        await laptop.until("[/x]: places in the latest games")
        assert row(laptop, "1 [/x]") == "1 [/x] 100% 2 2 2 2 (2) +$2"
        await laptop.press("down")
        assert laptop.says("Zoë: places in the latest games")
        await laptop.press("enter")
        await laptop.choose("same", "same:[/x]")
        await laptop.press("escape")
        await laptop.until("1 Zoë")
        assert row(laptop, "1 Zoë") == "1 Zoë 100% 3 3 3 3 (3) +$3"
        await laptop.press("enter")
        await laptop.choose("rename")
        await laptop.type("y")
        await laptop.press("enter")
        await laptop.until("y: places in the latest games")
        assert list(saved_league().names.groups()) == ["Zoëy"]
        await laptop.press("escape")
        await laptop.until(lambda: laptop.has_quit)


async def test_keys_work_while_a_change_is_being_saved_and_quitting_waits_for_it(monkeypatch):
    disk_is_ready, mark = asyncio.Event(), SavedLeague.mark

    async def mark_late(league, marks):
        await disk_is_ready.wait()
        await mark(league, marks)

    monkeypatch.setattr(SavedLeague, "mark", mark_late)
    keep(new_game(1, "Zoe Ann"), new_game(2, "Zoe Ann", day=2), new_game(3, "Zoey Ann", day=3))
    async with showing("league") as laptop:
        await laptop.until("Zoe: places in the latest games")
        await laptop.press("enter")
        await laptop.choose("same", "same:Zoey")
        await laptop.press("escape")
        assert laptop.says("Zoe: places in the latest games")
        assert laptop.scene.dialog.id == "league"
        await laptop.press("escape")
        disk_is_ready.set()
        await laptop.until(lambda: laptop.has_quit)
    assert saved_league().names.groups() == {"Zoe": ["Zoey"]}


async def test_the_menu_leads_through_the_list_to_a_replay_and_back():
    keep(new_game(1, "Ann Ben"))
    async with started() as laptop:
        await laptop.choose("replays")
        await laptop.until("Scat: won by Ann")
        await laptop.press("enter")
        await laptop.until("THE DEAL")
        await laptop.press("right")
        assert laptop.says("Ann wins $2")
        await laptop.press("escape", "escape")
        await laptop.until("Host a table")


async def test_a_slip_is_a_key_away():
    async with showing(replay_of(parse_record(A_SLIP))) as laptop:
        await laptop.until(lambda: "slip" in laptop.text.splitlines()[0])
        await laptop.press("n")
        assert (laptop.says("A SLIP"), laptop.says("The coach says")) == (True, True)
        await laptop.press("home")
        assert laptop.says("Ben dealt.")


async def test_a_full_table_is_replayed_whole_in_ascii():
    names = [f"Name{seat}" for seat in range(9)]
    replay = replay_of(parse_record(played("schwimmen", names, 1, most_hands=1)))
    async with showing(replay, settings={"ascii_only": True}) as laptop:
        await laptop.until("THE DEAL")
        assert (laptop.text.isascii(), [name for name in names if name not in laptop.text]) == (True, [])


async def test_a_long_league_scrolls_and_its_chart_needs_nothing_but_ascii():
    keep(*(new_game(day, f"Ann Guest{day:02}", day=day) for day in range(1, 13)))
    async with showing("league", settings={"ascii_only": True}) as laptop:
        await laptop.until("Ann: places in the latest games")
        assert (laptop.text.isascii(), "?" in laptop.text, laptop.says("last" + " ##" * 12)) == (True, False, True)
        assert not laptop.says("Guest12")
        await laptop.press("end")
        await laptop.until("Guest12 0%")


async def test_any_name_stays_text_in_a_replay():
    names = ["[/x]", "李小龍" * 4, "[@click=app.quit]x", "👩‍👩‍👧"]
    async with showing(replay_of(parse_record(played("house", names, 1, most_hands=1)))) as laptop:
        await laptop.until("[/x]")
        assert {cell_len(line) for line in laptop.text.splitlines()} == {80}
