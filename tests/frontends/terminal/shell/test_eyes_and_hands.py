"""Settings, window sizes, and names that try to be more than names."""

import pytest
from rich.cells import cell_len
from textual.pilot import Pilot

import thirtyone_protocol as wire
from tests.frontends.terminal import scenery
from tests.frontends.terminal.shell import scenes
from tests.frontends.terminal.shell.scenes import AWKWARD
from tests.frontends.terminal.shell.stage import Parlour, Stage, hosting, listing, new_table, staged, visiting
from thirtyone_tui.client.settings import Settings
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.frontends.terminal.look import Look


def colours(stage):
    return {segment.style.bgcolor for strip in scenery.strips(stage.app) for segment in strip if segment.style} - {None}


async def resize(stage, width, height):
    await stage.pilot.resize_terminal(width, height)
    await stage.until(lambda: stage.app.screen.size == (width, height))
    await stage.settle()


async def test_every_setting_is_applied_at_once_and_remembered(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with staged() as stage:
        await stage.choose("Settings")
        dark = colours(stage)
        await stage.press("down", "right")
        assert colours(stage) != dark
        await stage.press("right", "down", "left")
        assert stage.says("swords")
        await stage.press(*["down", "enter"] * 7, "escape")
        assert stage.text.isascii()
        assert colours(stage) == set()
        assert stage.app.look == Look("contrast", False, True, True, True, "italian")
    switches = {"colour": False, "four_colours": True, "ascii_only": True, "hide_cards": True, "bell": True}
    assert SettingsFile().settings == Settings(theme="contrast", suits="italian", window_title=False, **switches)


async def test_hiding_my_cards_can_be_turned_on_in_the_middle_of_a_hand():
    async with hosting("Mia") as stage:
        await stage.press("enter")
        stage.table.play_until_turn_of(stage.guests[0], [stage.services.seats[0].guest])
        await stage.press("escape")
        await stage.choose("My settings", "Hide my cards")
        await stage.press("escape", "escape")
        assert stage.says("Show cards")


async def test_no_color_in_the_environment_takes_all_colour_away(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with hosting("Mia") as stage:
        assert colours(stage) == set()
        assert stage.says("► Game")


async def test_a_remapped_key_works_and_is_the_one_shown():
    async with hosting(settings={"keys": {"chat": ("tab",)}}) as stage:
        assert stage.says("[Tab] Chat")
        await stage.press("c")
        assert not stage.says("Table talk")
        await stage.press("tab")
        assert stage.says("Table talk")


async def test_the_settings_screen_renames_me_and_says_where_keys_are_remapped():
    async with staged(size=(80, 30)) as stage:
        await stage.choose("Settings", "My name")
        await stage.type("belle")
        await stage.press("enter")
        assert SettingsFile().settings.name == "Annabelle"
        await stage.choose("Keys")
        assert stage.says('Under [keys], add a line such as: knock = ["z"]')


async def test_a_key_that_cannot_be_remapped_is_reported():
    async with staged(settings={"keys": {"knock": ("c",)}}) as stage:
        assert stage.says("The key 'c' cannot be for knock: it is already for chat.")


async def test_a_damaged_settings_file_is_reported_and_kept(home):
    home.mkdir()
    (home / "settings.toml").write_text("theme = ligth", encoding="utf-8")
    async with staged(settings=False) as stage:
        assert stage.says("Did you mean 'light'?")
        await stage.press("enter")
        await stage.choose("Settings", "Theme")
        assert stage.says("Changed for tonight only")
        assert stage.app.look.theme == "light"
    assert (home / "settings.toml").read_text(encoding="utf-8") == "theme = ligth"


async def test_a_small_window_gets_a_polite_message_takes_no_keys_and_loses_nothing():
    async with visiting() as stage:
        await stage.press("c", "h", "i")
        await resize(stage, 79, 24)
        stage.host.send(wire.Deal(0))
        await stage.press("x", "enter", "escape")
        assert stage.says("Please make this window a little bigger. It is 79 by 24")
        await resize(stage, 100, 30)
        await stage.press("enter", "escape")
        assert stage.services.seats[0].sent == [wire.Chat("hi")]
        assert stage.says("YOUR HAND")


async def test_a_window_that_starts_too_small_shows_the_game_once_it_has_grown():
    async with staged("play", size=(20, 5)) as stage:
        assert stage.says("Please make this")
        await resize(stage, 80, 24)
        assert stage.says("YOUR HAND")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name for name, scene in scenery.scenes().items() if scene.open.__module__ == scenes.__name__]
)
async def test_every_screen_survives_any_window_size(name):
    async with scenery.scenes()[name].open() as app:
        stage = Stage(Pilot(app))
        before, (width, height) = stage.text, app.size
        for size in ((30, 9), (1, 1), (250, 70), (width, height)):
            await resize(stage, *size)
        assert stage.text == before


def assert_tidy(stage):
    for row in stage.text.splitlines():
        assert cell_len(row) == 80, row
        assert not {"\x1b", "\u202e"} & set(row)


@pytest.mark.parametrize("host", ["[/x]", "李" * 24])
async def test_any_name_is_only_text_and_breaks_no_layout(host):
    async with hosting(*AWKWARD, name=host) as stage:
        stage.services.describe(nearby=("[/x]", "李" * 24))
        for guest in stage.guests:
            guest.send(wire.Chat(guest.hello.name))
        for key in ("m", "c", "r"):
            await stage.press(key)
            assert_tidy(stage)
            await stage.press("escape")
            assert_tidy(stage)
        assert stage.says("[@click=")
        await stage.press("enter", "l")
        assert_tidy(stage)
        await stage.press("escape", "escape")
        await stage.choose("People", "[@click=app.quit]x")
        assert_tidy(stage)
        assert not stage.app._exit


async def test_a_listed_tables_words_are_only_text():
    async with staged("join", Parlour(new_table())) as stage:
        await stage.finds(*(listing(name, rules=name, names=AWKWARD, unit=name, stake=1) for name in AWKWARD))
        for _ in AWKWARD:
            await stage.press("down")
            assert_tidy(stage)


async def test_a_tables_title_cannot_give_orders_through_the_window_title():
    async with staged() as stage:
        written = []
        stage.app._driver.write = written.append
        stage.app.entitle("Anna\a\x1b]52;c;AAAA\a's")
        assert written == ["\x1b[22;0t\x1b]2;Anna's\a"]
