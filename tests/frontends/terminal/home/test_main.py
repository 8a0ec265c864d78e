"""The main menu, the settings, and the ways out."""

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal import cells
from tests.frontends.terminal.laptop import at_a_table, seated, started
from tests.frontends.terminal.services import FakeServices
from tests.presenter.players import Evening
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.errors import PlainError


def colours(laptop):
    return {each.style.bgcolor for strip in cells.strips(laptop.app) for each in strip if each.style} - {None}


async def test_no_single_key_quits_the_menu():
    async with started() as laptop:
        await laptop.press("q", "x", "escape", "escape")
        assert (laptop.has_quit, laptop.says("► Quit")) == (False, True)
        await laptop.press("enter")
        assert laptop.has_quit


async def test_the_menu_opens_replays_and_the_league_and_gets_the_keys_back():
    async with started() as laptop:
        for place in ("Replays", "League"):
            await laptop.choose(place)
            await laptop.until(lambda: place in laptop.text.splitlines()[0])  # noqa: B023
            await laptop.press("escape")
            assert laptop.says(f"► {place}")


class TakenPort(FakeServices):
    async def host(self, name, **options):
        raise PlainError("Port 3131 is taken.")


async def test_what_the_command_line_asked_for_fails_with_one_line():
    async with started("host", TakenPort()) as laptop:
        assert (laptop.has_quit, str(laptop.app.failure)) == (True, "Port 3131 is taken.")


async def test_what_the_menu_asked_for_fails_in_the_menu():
    async with started("menu", TakenPort()) as laptop:
        await laptop.press("enter")
        assert (laptop.has_quit, laptop.says("Port 3131 is taken.")) == (False, True)


async def test_every_setting_is_applied_at_once_and_remembered(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    switches = dict.fromkeys(("four_colours", "ascii_only", "hide_cards", "bell", "plain"), True)
    async with started() as laptop:
        await laptop.choose("settings")
        dark = colours(laptop)
        await laptop.choose("theme")
        assert colours(laptop) != dark
        await laptop.press("down", "left")
        assert laptop.says("swords")
        await laptop.choose("colour", "animation", "window_title", *switches)
        await laptop.choose("name")
        await laptop.type("ie")
        await laptop.press("enter", "escape")
        assert (laptop.text.isascii(), colours(laptop)) == (True, set())
    wanted = Settings(name="Annie", theme="light", suits="italian", colour=False, window_title=False, **switches)
    assert SettingsFile().settings == wanted


async def test_no_color_in_the_environment_takes_all_colour_away(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with started("host") as laptop:
        assert (colours(laptop), laptop.says("► Game")) == (set(), True)


@pytest.mark.parametrize(
    ("text", "fault"),
    [('[keys]\nknock = ["c"]', "it is already for chat."), ("bel = true", "Did you mean 'bell'?")],
)
async def test_a_fault_in_the_settings_is_reported(home, text, fault):
    home.mkdir()
    (home / "settings.toml").write_text(text, encoding="utf-8")
    async with started(settings=False) as laptop:
        assert laptop.says(fault)


async def test_a_damaged_settings_file_is_reported_and_kept(home):
    home.mkdir()
    (home / "settings.toml").write_text("theme = ligth", encoding="utf-8")
    async with started(settings=False) as laptop:
        assert laptop.says("Did you mean 'light'?")
        await laptop.press("enter")
        await laptop.choose("settings", "theme")
        assert (laptop.says("Changed for tonight only"), laptop.app.appearance.theme) == (True, "light")
    assert (home / "settings.toml").read_text(encoding="utf-8") == "theme = ligth"


async def test_quitting_as_the_host_warns_first_even_from_a_dialog_of_this_laptops_own():
    async with at_a_table() as ann:
        await ann.press("escape")
        await ann.choose("table_settings", "settings")
        await ann.press("ctrl+c")
        assert (ann.has_quit, ann.says("This laptop runs the table.")) == (False, True)
        await ann.press("ctrl+c")
        assert ann.has_quit


async def test_with_nobody_to_let_down_ctrl_c_quits_at_once():
    async with at_a_table(place=1) as ben:
        await ben.press("ctrl+c")
        assert ben.has_quit


@pytest.mark.parametrize(("way", "for_good"), [("step_away", False), ("leave_for_good", True)])
async def test_whoever_leaves_is_shown_who_pays_whom(way, for_good):
    evening = Evening("scat lives=1 free_life=no").deal().play_the_game()
    payments = [payment.text for payment in evening.players[1].scene.totals.payments]
    async with seated(evening.players[1]) as ben:
        await ben.press("escape")
        await ben.choose("leave", way)
        assert ben.services.calls[-1] == ("leave", for_good)
        own, others = payments
        assert (ben.says(own), ben.says(others)) == (True, not for_good)  # the others' lines are not final


async def test_the_end_of_the_evening_is_shown_over_whatever_was_open_with_all_eleven_payments():
    evening = Evening("scat lives=1 free_life=no", 12).deal().play_the_game()
    payments = [payment.text for payment in evening.players[1].scene.totals.payments]
    async with seated(evening.players[1]) as ben:
        await ben.press("c")
        evening.carry_out(evening.table.close(evening.now))
        await ben.until("The evening is over")
        assert (len(payments), all(map(ben.says, payments))) == (11, True)
        assert ben.says("Main menu Tick as paid Find a table Quit"), ben.text


async def test_when_the_host_opens_another_table_the_guest_looks_for_it():
    async with at_a_table(place=1) as ben:
        ben.evening.players[1].hear(wire.Goodbye("new_table", "Another evening."))
        await ben.until("Find a table")


async def test_the_winner_of_twelve_sees_every_payment_and_every_answer_before_leaving():
    evening = Evening("scat lives=1 free_life=no", 12, seed=2).deal().play_the_game()
    async with seated(max(evening.players[1:], key=lambda player: sum(player.state.me.balance.values()))) as winner:
        await winner.press("escape")
        await winner.choose("leave")
        assert (winner.text.count("pays you"), winner.says("Stay Step away Leave for good")) == (11, True)


async def test_the_settings_say_where_keys_are_remapped():
    async with started() as laptop:
        await laptop.choose("settings")
        await laptop.press("end", "enter")
        assert laptop.says('Under [keys], add a line such as: knock = ["z"]')
