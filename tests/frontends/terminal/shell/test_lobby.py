import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.shell.stage import ADDRESS, Parlour, hosting, new_table, visiting
from thirtyone_tui import rules


def names(stage):
    return [person.name for person in stage.state.room.people]


async def test_the_lobby_shows_the_address_who_is_here_and_who_is_looking():
    async with hosting("Mia") as stage:
        stage.services.describe(nearby=("Grandpa",))
        await stage.settle()
        assert stage.says(f"thirtyone join {ADDRESS}")
        assert stage.says("● Mia ready")
        assert stage.says("Looking for a table: Grandpa")


async def test_one_player_cannot_deal_until_a_robot_joins():
    async with hosting() as stage:
        await stage.press("enter")
        assert stage.says("Scat needs 1 more player before the cards can be dealt.")
        await stage.press("b", "up", "enter")
        assert stage.says("Leo robot, easy")
        await stage.press("b", "enter", "b", "down", "down", "enter")
        assert names(stage) == ["Anna", "Leo"]
        await stage.press("enter")
        assert stage.says("YOUR HAND")


async def test_a_complaint_about_too_few_players_goes_when_somebody_sits_down():
    async with hosting() as stage:
        await stage.press("enter")
        stage.table.join("Mia")
        await stage.settle()
        assert stage.says("Mia is still reading.")


async def test_the_host_is_told_that_somebody_who_is_away_would_miss_the_game():
    async with hosting("Mia", "Dad") as stage:
        stage.guests[0].drop()
        await stage.settle()
        await stage.press("enter")
        assert stage.says("Mia is away, and would not be dealt in. ► Deal the cards")


async def test_enter_with_somebody_not_ready_asks_once():
    async with hosting("Grandpa", ready=False) as stage:
        await stage.press("enter")
        assert stage.state.room.phase == "lobby"
        assert stage.says("Grandpa is still reading.")
        await stage.press("enter")
        assert stage.state.room.phase == "playing"


async def test_a_guest_says_ready_and_can_take_it_back_but_changes_nothing():
    async with visiting() as stage:
        await stage.press("enter")
        assert stage.host.room.people[1].ready
        await stage.press("enter", "right")
        assert stage.says("Only the host can change the game.")
        await stage.press("b", "m", "p", "r", "right", "enter")
        assert stage.services.seats[0].sent == [wire.Ready(0), wire.Ready(0, ready=False)]


async def test_a_guest_sees_the_differences_from_the_preset_and_the_length():
    async with visiting() as stage:
        stage.host.send(wire.SetRules("house", {"pay": "pot"}))
        await stage.settle()
        assert stage.says("Lost lives go out of play *")
        assert stage.says("* 1 house rule")
        assert stage.says(f"About {stage.host.rulebook.expected_hands} hands")
        await stage.press("h")
        assert stage.says("* Lost lives go: out of play (usually to the best hand)")


async def test_every_games_summary_is_shown_to_its_end():
    async with hosting() as stage:
        for _ in rules.PRESETS:
            assert stage.says(stage.state.rulebook.summary.split()[-1])
            await stage.press("right")


async def test_stepping_through_the_games_loses_no_house_rule():
    async with hosting("Mia") as stage:
        await stage.press("down", "left", "up", "right")
        assert stage.guests[0].rulebook.title == "House"
        await stage.press("left")
        assert (stage.guests[0].rulebook.title, stage.guests[0].rulebook.changes) == ("Scat", {"lives": "3"})


async def test_a_game_with_too_few_cards_for_the_table_is_passed_over():
    async with hosting(*(f"Guest {number}" for number in range(11))) as stage:
        assert all(stage.says(name) for name in names(stage))
        await stage.press("right")
        assert stage.state.rulebook.title == "Petrangola"


@pytest.mark.parametrize("game", ["scat", *(pytest.param(game, marks=pytest.mark.slow) for game in rules.PRESETS[1:])])
async def test_every_option_can_be_changed_by_keyboard_or_says_why_not(game):
    async with hosting(services=Parlour(new_table(game))) as stage:
        await stage.press("r")
        for option in stage.state.rulebook.options:
            await stage.go_to(option.label)
            await stage.press("right")
            assert option.key in stage.state.rulebook.changes or stage.app.screen.problem, option.key
            await stage.press("u")
            assert stage.state.rulebook.changes == {}


async def test_an_impossible_value_is_passed_over_with_the_reason():
    async with hosting(services=Parlour(new_table("house"))) as stage:
        await stage.press("r")
        await stage.choose("Three of a kind")
        assert stage.says("Three aces cannot be worth 31 while")
        assert stage.state.rulebook.changes == {"three_of_a_kind": "nothing"}


async def test_a_value_can_be_typed_and_a_bad_one_is_explained():
    async with hosting() as stage:
        await stage.press("r")
        await stage.choose("Stake")
        await stage.type("-3")
        await stage.press("enter")
        assert stage.app.screen.problem
        await stage.press("ctrl+u")
        await stage.type("2 sweets")
        await stage.press("enter")
        assert (stage.state.rulebook.stake, stage.state.rulebook.stake_unit) == (200, "sweets")


async def test_rules_saved_under_a_name_are_among_the_games_next_time():
    async with hosting() as stage:
        await stage.press("down", "right", "r", "s")
        await stage.type("Nonna's way")
        await stage.press("enter")
        assert stage.says("Nonna's way")
    async with hosting(rules_given=True) as stage:
        await stage.press("left")
        assert (stage.state.rulebook.title, stage.state.rulebook.changes) == ("Nonna's way", {"lives": "5"})


async def test_last_weeks_game_and_table_settings_come_back_but_not_the_lock():
    async with hosting() as stage:
        await stage.press("right", "down", "left", "r", "up", "right", "up", "right", "up", "right", "up", "right")
        assert stage.state.room.settings == wire.TableSettings(show_moves=True, turn_clock=15, coach=True, locked=True)
    async with hosting() as stage:
        assert (stage.state.rulebook.title, stage.state.rulebook.changes) == ("House", {"lives": "2"})
        assert stage.state.room.settings == wire.TableSettings(show_moves=True, turn_clock=15, coach=True)


async def test_seats_can_be_moved_to_match_the_room():
    async with hosting("Mia", "Dad") as stage:
        await stage.press("m", "enter", "down", "down", "enter", "down", "enter", "down", "escape")
        assert names(stage) == ["Dad", "Mia", "Anna"]


async def test_the_deal_closes_the_house_rules_that_a_guest_was_reading():
    async with visiting() as stage:
        await stage.press("r")
        stage.host.send(wire.Deal(0))
        await stage.settle()
        assert stage.says("YOUR HAND")


async def test_phones_stay_off_until_the_host_has_read_what_plain_http_means():
    async with hosting() as stage:
        await stage.press("p")
        assert stage.says("plain HTTP")
        assert stage.services.phones is None
        await stage.press("enter")
        assert all(row in stage.text for row in stage.services.phones.qr)
        await stage.press("escape")
        assert stage.says(f"Phones, in plain HTTP: {ADDRESS}:3180")
        await stage.press("p", "o", "down", "enter")
        assert stage.services.phones is None
        assert stage.says("Waiting to start")


async def test_the_web_flag_opens_on_the_qr_code_which_the_deal_puts_away():
    services = Parlour()
    await services.invite_phones()
    async with hosting("Mia", services=services) as stage:
        assert services.phones.qr[3] in stage.text
        services.seats[0].send(wire.Deal(0))
        await stage.settle()
        assert stage.says("YOUR HAND")


async def test_the_phones_code_can_be_revoked():
    async with hosting(services=Parlour(password="figs")) as stage:
        await stage.press("p", "enter")
        assert stage.says("K7MX2PDA")
        await stage.press("n")
        assert stage.says("W9HQ4NTC")
        assert all(row in stage.text for row in stage.services.phones.qr)


async def test_nobody_else_is_called_ready_when_there_is_nobody_else():
    async with hosting("Mia", "Dad", ready=False) as stage:
        assert not stage.says("Everyone else")
        stage.guests[0].send(wire.Ready(0))
        await stage.settle()
        assert stage.says("Dad is still reading. Everyone else is ready.")


async def test_the_lives_stop_at_one():
    async with hosting() as stage:
        await stage.press("down", *["left"] * 5)
        assert stage.says("Lives ◄ 1 corner * ►")


async def test_the_phones_address_covers_no_heading():
    async with hosting() as stage:
        await stage.press("p", "enter", "enter")
        assert stage.says("To join from a laptop")
        assert stage.says(f"Phones, in plain HTTP: {ADDRESS}:3180")


async def test_a_guest_who_sat_out_can_come_back_with_enter():
    async with visiting() as stage:
        stage.services.seats[0].send(wire.SitOut())
        await stage.settle()
        await stage.press("enter")
        assert (stage.state.me.sitting_out, stage.state.me.ready) == (False, True)


async def test_the_last_games_announcements_stay_out_of_the_lobby():
    async with hosting("Mia") as stage:
        await stage.press("enter")
        anna = stage.services.seats[0].guest
        anna.send(wire.LastHand())
        stage.table.play_game([anna, *stage.guests])
        await stage.settle()
        await stage.press("enter", "g", "enter")
        assert stage.says("Waiting to start")
        assert not stage.says("is the last")
