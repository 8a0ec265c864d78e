"""The Esc menu, people who are away, trouble, and leaving."""

from contextlib import asynccontextmanager

import thirtyone_protocol as wire
from tests.frontends.terminal.shell.stage import Parlour, hosting, new_table, staged, visiting
from tests.host.party import on_turn


@asynccontextmanager
async def playing(**options):
    """Anna hosts Mia and Dad, and Mia is to move."""
    async with hosting("Mia", "Dad", **options) as stage:
        await stage.press("enter")
        stage.mia, stage.dad = stage.guests
        stage.players = [stage.services.seats[0].guest, *stage.guests]
        stage.table.play_until_turn_of(stage.mia, stage.players)
        await stage.settle()
        yield stage


async def from_the_menu(stage, *labels):
    await stage.press("escape")
    await stage.choose(*labels)


async def test_the_host_can_pause_and_go_on():
    async with playing() as stage:
        await from_the_menu(stage, "Pause the game")
        assert stage.mia.room.settings.paused
        await from_the_menu(stage, "Go on with the game")
        assert not stage.mia.room.settings.paused


async def test_the_host_can_lock_the_table_allow_the_coach_and_set_a_clock():
    async with playing() as stage:
        await from_the_menu(stage, "Table settings", "Turn clock", "Coach", "Locked")
        assert stage.mia.room.settings == wire.TableSettings(turn_clock=15, coach=True, locked=True)


async def test_the_last_hand_is_called_only_after_a_second_question():
    async with playing() as stage:
        await from_the_menu(stage, "Call the last hand", "No, go back")
        assert not stage.mia.view.last_hand
        await stage.choose("Call the last hand", "Call the last hand")
        assert stage.mia.view.last_hand


async def test_a_latecomer_is_dealt_in_and_the_host_need_not_wait_for_the_others():
    async with playing() as stage:
        joe = stage.table.join("Joe")
        await from_the_menu(stage, "People", "Joe", "Deal into the next hand")
        assert stage.says("Joe in the next hand")
        await stage.press("escape", "escape")
        stage.table.play_hand(stage.players)
        await stage.settle()
        await from_the_menu(stage, "Deal without waiting")
        assert (joe.view.hand, len(joe.view.cards)) == (2, 3)


async def test_the_host_decides_who_watches_and_who_is_removed():
    async with hosting("Mia") as stage:
        mia = stage.guests[0]
        await from_the_menu(stage, "People", "Mia", "Make a watcher")
        assert mia.me.role == "watcher"
        await stage.choose("Mia", "Make a player")
        assert mia.me.role == "player"
        await stage.choose("Mia", "Remove from the table", "Remove from the table")
        assert mia.goodbye == "removed"


async def test_a_guests_menu_has_none_of_the_hosts_controls():
    async with visiting() as stage:
        stage.host.send(wire.Deal(0))
        await stage.press("escape")
        assert stage.says("Back to the table People Table settings Add a player")
        await stage.choose("Table settings", "Locked")
        await stage.press("escape")
        await stage.choose("People", "Anna")
        assert stage.services.seats[0].sent == []


async def test_somebody_away_on_their_turn_is_asked_about_once_and_the_question_goes_when_they_return():
    async with playing() as stage:
        stage.mia.drop()
        await stage.settle()
        assert stage.says("► Wait for Mia")
        await stage.press("enter")
        stage.dad.send(wire.Chat("Where is she?"))
        await stage.settle()
        assert stage.says("YOUR HAND")
        stage.mia.connect()
        await stage.settle()
        stage.mia.drop()
        await stage.settle()
        assert stage.says("► Wait for Mia")
        stage.mia.connect()
        await stage.settle()
        assert stage.says("YOUR HAND")


async def test_the_computer_can_play_for_somebody_who_is_away():
    async with playing() as stage:
        stage.mia.drop()
        await stage.settle()
        await stage.choose("Let the computer play")
        assert stage.dad.view.offers


async def test_somebody_who_is_away_can_be_removed():
    async with playing() as stage:
        stage.mia.drop()
        await stage.settle()
        await stage.choose("Remove from the table", "Remove from the table")
        assert stage.dad.room.person(stage.mia.you).presence == "left"
        assert stage.says("YOUR HAND")


async def test_an_away_seat_can_be_handed_to_another_laptop():
    async with playing() as stage:
        spare = stage.table.join("Spare")
        stage.mia.drop()
        await stage.settle()
        await stage.choose("Hand the seat to another laptop", "Spare's laptop")
        assert spare.room.person(stage.mia.you).replacement == spare.you


async def test_the_question_about_an_absence_waits_until_the_host_has_stopped_typing():
    async with playing() as stage:
        await stage.press("c")
        stage.mia.drop()
        await stage.type("hm")
        assert stage.says("Table talk")
        await stage.press("escape")
        assert stage.says("► Wait for Mia")


async def test_sitting_out_of_a_game_is_asked_twice_and_can_be_undone():
    async with playing() as stage:
        await from_the_menu(stage, "Sit out", "Sit out")
        assert stage.state.me.sitting_out
        await from_the_menu(stage, "Play again")
        assert not stage.state.me.sitting_out


async def test_a_guest_may_step_away_or_leave_for_good():
    for how, people in (("Step away", ["here", "away"]), ("Leave for good", ["here"])):
        async with visiting() as stage:
            await from_the_menu(stage, "Leave the table", how)
            assert [person.presence for person in stage.host.room.people] == people
            assert stage.says("► Host a table")


async def test_quitting_as_the_host_warns_first_by_menu_and_by_ctrl_c():
    async with playing() as stage:
        await from_the_menu(stage, "Quit")
        assert stage.says("The game stops for everyone.")
        await stage.press("enter", "escape", "ctrl+c")
        assert stage.says("The game stops for everyone.")
        assert not stage.app._exit
        await stage.press("ctrl+c")
        assert stage.app._exit


async def test_a_host_who_leaves_is_warned_too_and_a_solo_player_is_not():
    async with hosting("Mia") as stage:
        await from_the_menu(stage, "Leave the table")
        assert stage.says("The table closes for everyone")
        await stage.choose("Leave anyway")
        assert stage.says("► Host a table")
    async with staged("play") as stage:
        await from_the_menu(stage, "Leave the table")
        assert stage.says("► Host a table")


async def test_what_the_table_refuses_is_explained_on_the_screen_that_asked():
    async with hosting(services=Parlour(new_table("house", robots=("easy",) * 8))) as stage:
        stage.table.join("Joe", watch=True)
        await from_the_menu(stage, "People", "Joe", "Make a player")
        assert stage.says("The table is full: House seats 9.")


async def test_a_nudge_rings_the_bell():
    async with playing(settings={"bell": True}) as stage:
        stage.table.play_until_turn_of(stage.players[0], stage.players)
        await stage.settle()
        rung = []
        stage.app.bell = lambda: rung.append(True)
        stage.dad.send(wire.Nudge())
        await stage.settle()
        assert rung == [True]


async def test_a_long_list_of_debts_starts_with_my_own_and_says_where_the_rest_is():
    async with visiting(new_table("scat", {"lives": "1"}, seed=2, robots=("easy",) * 10)) as stage:
        stage.host.send(wire.Deal(0))
        stage.table.play_game([stage.host, stage.services.seats[0].guest])
        stage.table.carry_out(stage.table.table.close(stage.table.now))
        await stage.settle()
        assert stage.says("Thanks for playing! You pay")
        assert stage.says("The whole list is printed when you quit. ► Main menu")


async def test_with_nobody_to_let_down_ctrl_c_quits_at_once():
    for place in (visiting(), staged("play"), hosting()):
        async with place as stage:
            await stage.press("ctrl+c")
            assert stage.app._exit


async def test_a_banner_says_what_is_wrong_until_it_is_right_again():
    async with visiting() as stage:

        async def banner():
            await stage.settle()
            return stage.text.splitlines()[0]

        seat = stage.services.seats[0]
        seat.become("reconnecting")
        assert "No contact with the table. Your seat is kept." in await banner()
        seat.become("reconnecting", wire.Goodbye("suspended", "Gone."))
        assert "The host has left." in await banner()
        seat.become("seated")
        assert "Anna's table" in await banner()
        stage.services.describe(trouble="The host's disk is full.")
        assert "The host's disk is full." in await banner()


async def test_a_host_that_claims_a_game_and_shows_none_crashes_nothing():
    async with visiting() as stage:
        stage.services.seats[0].guest.heard.append(wire.Update(wire.Room("Odd", "playing", ())))
        await stage.press("x", "c", "escape", "escape")
        await stage.choose("People")
        assert stage.says("Nobody")


async def test_a_goodbye_is_shown_over_whatever_was_open():
    async with visiting() as stage:
        await stage.press("c")
        stage.host.send(wire.Remove(stage.state.you))
        await stage.settle()
        assert stage.says("The host has removed you from the table.")
        await stage.choose("Find a table")
        assert stage.says("LOOKING FOR A TABLE")


async def test_when_the_host_opens_another_table_the_guest_looks_for_it():
    async with visiting() as stage:
        stage.services.seats[0].become("ended", wire.Goodbye("new_table", "Another table."))
        await stage.settle()
        assert stage.says("LOOKING FOR A TABLE")


async def test_after_a_game_the_host_can_go_back_to_the_lobby():
    async with playing(services=Parlour(new_table("scat", {"lives": "1"}))) as stage:
        stage.table.play_game(stage.players)
        await stage.settle()
        await from_the_menu(stage, "Choose a different game")
        assert stage.says("Waiting to start")


async def test_the_bell_and_the_title_say_when_it_is_my_turn_if_they_are_wanted():
    for wanted in (True, False):
        async with playing(settings={"bell": wanted, "window_title": wanted}) as stage:
            written = []
            stage.app._driver.write, stage.app.bell = written.append, lambda: written.append("ring")  # noqa: B023
            while not stage.state.view.offers:
                on_turn(stage.guests).move()
                await stage.settle()
            await stage.press("5", "4", "enter")
        titles = ["\x1b]2;Your turn - thirtyone\a", "\x1b]2;Anna's table - thirtyone\a", "\x1b]2;\a\x1b[23;0t"]
        assert [text for text in written if text.startswith(("ring", "\x1b]2;"))] == ["ring", *titles] * wanted


async def test_a_host_who_chose_to_wait_is_told_how_to_go_on():
    async with playing() as stage:
        stage.mia.drop()
        await stage.settle()
        await stage.choose("Wait for Mia")
        assert stage.says("[Esc] then People, to go on without them")


async def test_handing_a_seat_over_says_what_to_do_first_and_offers_the_television_last():
    async with playing() as stage:
        stage.mia.drop()
        await stage.settle()
        await stage.choose("Hand the seat to another laptop")
        assert stage.says("First join this table from the other laptop")
        for name in ("Joe", "Mia", "TV"):
            stage.table.join(name, watch=name == "TV")
        await stage.settle()
        await stage.press("enter")
        assert stage.says("► Mia 2's laptop Joe's laptop TV's laptop")
