"""The name, resuming, playing the computer, and letting phones join."""

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import seated, started
from tests.frontends.terminal.moments import INTERRUPTED, offered
from tests.frontends.terminal.services import FakeServices
from tests.presenter.players import Evening
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.app.unfinished import SavedList


async def test_the_name_is_asked_once_and_remembered():
    async with started("host", name=None) as laptop:
        await laptop.press("enter")
        assert laptop.says("A name needs at least one letter.")
        await laptop.type("  Chloë H ")
        await laptop.press("enter")
        assert laptop.says("Chloë H (you)")
    async with started("host", name=None) as laptop:
        assert laptop.says("Chloë H (you)")


async def test_a_name_on_the_command_line_is_for_that_evening_only():
    async with started("host", name="Guest star", settings={"name": "Ann"}) as laptop:
        assert laptop.says("Guest star (you)")
    assert SettingsFile().settings.name == "Ann"


async def test_the_game_the_opponents_and_a_mix_of_levels_can_be_chosen():
    async with started() as laptop:
        await laptop.choose("play")
        await laptop.press("down", "left", "left", "up", "right", "right")
        assert laptop.says("Zombies ► Opponents 2")  # one was chosen, but Zombies needs three players
        await laptop.press("up", "right", "right", "enter")
        assert laptop.services.calls == [("solo", "Ann", False, ("normal", "easy"))]
        assert laptop.state.rulebook.preset == "zombies"


async def test_a_long_game_against_the_computer_offers_its_short_form():
    async with started() as laptop:
        await laptop.choose("play")
        await laptop.press("right", "enter")
        assert laptop.says("House may take more than an hour.")
        await laptop.press("down", "enter")
        assert laptop.state.rulebook.changes == {"pay": "pot"}


@pytest.mark.parametrize(
    ("keys", "calls"),
    [("enter", [("host", "Anna", "a1")]), ("down enter", [("host", "Anna", False)]), ("escape", [])],
)
async def test_an_interrupted_evening_may_be_resumed_declined_or_left_as_it_is(keys, calls):
    async with offered(INTERRUPTED) as laptop:
        assert (laptop.says("A game was interrupted"), laptop.says("Scat, hand 7.")) == (True, True)
        await laptop.press(*keys.split())
        assert laptop.services.calls == calls


async def test_several_evenings_are_listed_with_date_players_and_totals():
    earlier = replace(INTERRUPTED, id="b2", names=("Anna", "Cy"), totals=("Cy pays Anna $3",))
    async with offered(INTERRUPTED, earlier) as laptop:
        await laptop.press("down")
        assert all(map(laptop.says, ("Fri 6 Mar 2026, 21:40", "Anna and Cy", "Cy pays Anna $3")))
        await laptop.press("enter")
        assert laptop.services.calls == [("host", "Anna", "b2")]


async def test_the_resume_flag_asks_nothing_not_even_a_name():
    async with started("host", FakeServices(saved=SavedList((INTERRUPTED,))), name=None, resume=True) as laptop:
        assert laptop.services.calls == [("host", "Host", True)]


async def test_a_damaged_journal_is_reported_before_a_new_evening_begins():
    async with started("host", FakeServices(saved=SavedList(damaged=("The journal is damaged.",)))) as laptop:
        assert laptop.says("The journal is damaged.")
        await laptop.press("enter")
        assert laptop.says("Waiting to start")


async def test_last_weeks_game_and_table_settings_come_back_but_not_the_lock():
    async with started("host") as laptop:
        await laptop.press("right")
        laptop.evening.players[0].request(wire.SetTable(wire.TableSettings(coach=True, locked=True)))
    async with started("host") as laptop:
        assert laptop.state.rulebook.preset == "house"
        assert laptop.state.room.settings == wire.TableSettings(coach=True)


async def test_phones_stay_off_until_the_host_has_read_what_plain_http_means():
    async with seated(Evening().players[0], password="figs", settings={"colour": False}) as ann:
        await ann.press("p")
        assert (ann.says("not encrypted"), ann.services.phones) == (True, None)
        await ann.press("enter")
        assert ann.says("K7MX2PDA")
        await ann.press("n")
        assert ann.says("W9HQ4NTC")
        assert all(row in ann.text for row in ann.services.phones.qr)
        await ann.press("o", "down", "enter")
        assert (ann.says("Waiting to start"), ann.services.phones) == (True, None)


async def test_with_phones_on_the_lobby_opens_on_the_qr_code_which_the_deal_puts_away():
    services = FakeServices(Evening(players=0, start_at=2))
    await services.invite_phones()
    async with started("host", services) as ann:
        await ann.until("Play on a phone")
        services.evening.join("Ben")
        await ann.settle()
        assert ann.says("YOUR HAND")


async def test_a_list_that_is_too_long_for_the_window_scrolls_to_its_last_row():
    async with offered(*(replace(INTERRUPTED, id=str(number)) for number in range(25))) as laptop:
        await laptop.press("end")
        await laptop.until("► Delete a saved game")
        assert laptop.says("Go on with one of them?")


async def test_an_evening_cut_short_between_games_is_not_called_a_game_and_resuming_it_asks_for_no_name():
    saved = SavedList((replace(INTERRUPTED, hand=0),))
    async with started("host", FakeServices(saved=saved), name=None) as laptop:
        assert (laptop.says("The evening was interrupted"), laptop.says("Our table, Scat.")) == (True, True)
        await laptop.press("enter")
        assert laptop.services.calls == [("host", "Host", "a1")]
