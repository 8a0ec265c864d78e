import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import started
from tests.frontends.terminal.moments import TABLES
from tests.frontends.terminal.services import ADDRESS, FakeServices, listing
from tests.presenter.players import Evening


def joins(laptop):
    return [call[2:] for call in laptop.services.calls if call[0] == "join"]


def looking(evening=None, password=None, **options):
    return started("join", FakeServices(evening or Evening(players=1), password=password), name="Mia", **options)


def full():
    return Evening("house", 1, robots=("easy",) * 8)


async def test_a_joiner_that_starts_first_sits_down_when_the_table_appears():
    async with looking() as laptop:
        assert laptop.says("No table yet.")
        assert not laptop.says("Not listed?")
        await laptop.wait(3)
        assert laptop.says("Not listed?")
        await laptop.finds(listing())
        assert laptop.says("Mia (you)")


async def test_one_table_is_not_the_only_one_while_another_is_being_probed():
    async with looking() as laptop:
        await laptop.finds(TABLES[0], unsettled=True)
        await laptop.finds(*TABLES[:2])
        assert joins(laptop) == []
        await laptop.press("2")
        assert joins(laptop) == [("Marco's table", False)]


async def test_the_cursor_stays_on_its_table_when_another_goes():
    async with looking() as laptop:
        await laptop.finds(*TABLES)
        await laptop.press("down")
        await laptop.finds(*TABLES[1:])
        await laptop.press("enter")
        assert joins(laptop) == [("Marco's table", False)]


async def test_a_seat_that_is_held_skips_the_list():
    async with looking() as laptop:
        await laptop.finds(*TABLES, listing("Ours", seat_held=True, locked=True), unsettled=True)
        assert joins(laptop) == [("Ours", False)]


async def test_a_long_list_scrolls_to_its_last_table():
    async with looking() as laptop:
        await laptop.finds(*(listing(f"Table {number}") for number in range(1, 10)))
        await laptop.press("up")
        assert laptop.says("► Table 9")


async def test_another_version_says_who_must_update_and_is_not_joined():
    async with looking() as laptop:
        for step, who in ((1, "You need to update"), (-1, "The host needs to update")):
            await laptop.finds(listing(protocol=wire.PROTOCOL_VERSION + step))
            await laptop.press("1")
            assert laptop.says(who)
        assert joins(laptop) == []


async def test_a_full_table_offers_watching():
    async with looking(full()) as laptop:
        await laptop.finds(listing(full=True))
        assert laptop.says("is full, but you can watch")
        await laptop.press("enter")
        assert laptop.says("YOU ARE WATCHING")


async def test_a_table_that_turns_out_to_be_full_offers_watching_too():
    async with looking(full()) as laptop:
        await laptop.finds(listing())
        assert laptop.says("This table is full: House seats 9.")
        await laptop.press("enter")
        assert laptop.says("YOU ARE WATCHING")


async def test_a_refusal_is_shown_and_the_table_is_not_tried_again_unasked():
    table = Evening(players=1)
    table.players[0].request(wire.SetTable(wire.TableSettings(locked=True)))
    async with looking(table) as laptop:
        await laptop.finds(listing())
        await laptop.finds(listing())
        assert laptop.says("This table is locked.")
        assert len(joins(laptop)) == 1


async def test_an_address_can_be_typed_with_or_without_the_command_before_it():
    async with looking() as laptop:
        await laptop.press("i")
        await laptop.type(f"thirtyone join {ADDRESS}")
        await laptop.finds(listing())
        assert joins(laptop) == []  # not while somebody is typing
        await laptop.press("enter")
        assert joins(laptop) == [(ADDRESS, False)]


async def test_the_name_can_be_changed_and_hosts_then_see_the_new_one():
    async with looking() as laptop:
        await laptop.press("n", "ctrl+u")
        await laptop.type("Maria")
        await laptop.press("enter")
        assert laptop.says("You are Maria")
        assert laptop.services.calls[-1] == ("find", "Maria")


async def test_a_password_is_asked_for_hidden_and_asked_again_when_wrong():
    async with looking(password="figs") as laptop:
        await laptop.finds(listing(password=True))
        await laptop.type("pears")
        assert laptop.says("•••••")
        assert not laptop.says("pears")
        await laptop.press("enter")
        assert laptop.says("Wrong password.")
        await laptop.type("figs")
        await laptop.press("enter")
        assert laptop.says("Mia (you)")


async def test_a_wrong_password_on_the_command_line_fails_with_one_line():
    services = FakeServices(Evening(players=1), password="figs")
    async with started("join", services, table=ADDRESS, password="pears") as laptop:
        assert str(laptop.app.failure) == "Wrong password."


async def test_a_table_that_does_not_answer_can_be_given_up():
    services = FakeServices(Evening(players=1))
    services.answering.clear()
    async with started("join", services, table=ADDRESS) as laptop:
        assert laptop.says(f"Calling {ADDRESS}")
        await laptop.press("escape")
        assert laptop.says("► Host a table")


async def test_trouble_with_the_network_is_said():
    async with looking() as laptop:
        await laptop.finds(trouble="This laptop is on no network.")
        assert laptop.says("This laptop is on no network.")
