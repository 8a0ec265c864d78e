"""The menu, the name, resuming, and playing the computer."""

from dataclasses import replace

from tests.frontends.terminal.shell.scenes import INTERRUPTED
from tests.frontends.terminal.shell.stage import Parlour, staged
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.errors import PlainError


async def test_the_name_is_asked_once_and_remembered():
    async with staged("host", name=None) as stage:
        await stage.press("enter")
        assert stage.says("A name needs at least one letter.")
        await stage.type("  Chloë H ")
        await stage.press("enter")
        assert stage.says("Chloë H (you)")
    async with staged("host", name=None) as stage:
        assert stage.says("Chloë H (you)")


async def test_a_name_on_the_command_line_is_for_that_evening_only():
    async with staged("host", name="Guest star", settings={"name": "Anna"}) as stage:
        assert stage.says("Guest star (you)")
    assert SettingsFile().settings.name == "Anna"


async def test_no_single_key_quits_the_menu():
    async with staged() as stage:
        await stage.press("q", "x", "escape", "escape")
        assert not stage.app._exit
        assert stage.says("► Quit")
        await stage.press("enter")
        assert stage.app._exit


async def test_the_menu_opens_replays_and_the_league_and_gets_the_keys_back():
    async with staged() as stage:
        for place in ("Replays", "League"):
            await stage.choose(place)
            assert place in stage.text.splitlines()[0]
            await stage.press("escape")
            assert stage.says(f"► {place}")


async def test_the_game_the_opponents_and_their_level_can_be_chosen():
    async with staged() as stage:
        await stage.choose("Play the computer")
        await stage.press("down", "left", "left", "up", "right", "right")
        assert stage.says("Zombies ► Opponents 2")  # one was chosen, but Zombies needs three players
        await stage.press("up", "left", "enter")
        assert stage.services.calls == [("solo", "Anna", False, ("easy", "easy"))]
        assert stage.state.rulebook.preset == "zombies"
        assert stage.says("YOUR HAND")


async def test_an_interrupted_evening_is_offered_and_may_be_declined():
    for keys, resumed in ((["enter"], True), (["down", "enter"], False)):
        async with staged("host", Parlour(unfinished=INTERRUPTED)) as stage:
            assert stage.says("stopped in hand 7 of Scat, after 2 finished games")
            await stage.press(*keys)
            assert stage.services.calls == [("host", "Anna", resumed)]


async def test_resuming_asks_for_no_name():
    async with staged("host", Parlour(unfinished=INTERRUPTED), name=None) as stage:
        await stage.press("enter")
        assert stage.says("Waiting to start")


async def test_backing_out_of_the_offer_neither_resumes_nor_gives_the_game_up():
    async with staged("host", Parlour(unfinished=INTERRUPTED)) as stage:
        await stage.press("escape")
        assert stage.says("► Host a table")
        assert stage.services.calls == []


async def test_the_resume_flag_does_not_ask():
    async with staged("host", Parlour(unfinished=INTERRUPTED), resume=True) as stage:
        assert stage.services.calls == [("host", "Anna", True)]


async def test_an_empty_lobby_is_not_offered():
    async with staged("host", Parlour(unfinished=replace(INTERRUPTED, names=("Anna",), hand=0, games=0))) as stage:
        assert stage.says("Waiting to start")


async def test_a_damaged_journal_is_reported_before_a_new_evening_begins():
    async with staged("host", Parlour(unfinished=PlainError("The journal is damaged."))) as stage:
        assert stage.says("The journal is damaged.")
        await stage.press("enter")
        assert stage.says("Waiting to start")


class TakenPort(Parlour):
    async def host(self, name, **options):
        raise PlainError("Port 3131 is taken.")


async def test_what_the_command_line_asked_for_fails_with_one_line():
    async with staged("host", TakenPort()) as stage:
        assert (stage.app._exit, str(stage.app.failure)) == (True, "Port 3131 is taken.")


async def test_what_the_menu_asked_for_fails_in_the_menu():
    async with staged("menu", TakenPort()) as stage:
        await stage.press("enter")
        assert stage.says("Port 3131 is taken.")
        assert not stage.app._exit


async def test_an_evening_cut_short_between_games_is_not_called_a_game():
    async with staged("host", Parlour(unfinished=replace(INTERRUPTED, hand=0))) as stage:
        assert stage.says("The evening was interrupted")
        assert stage.says("stopped between games")
