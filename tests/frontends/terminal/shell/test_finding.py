import thirtyone_protocol as wire
from tests.frontends.terminal.shell.scenes import TABLES
from tests.frontends.terminal.shell.stage import ADDRESS, Parlour, listing, new_table, staged


def joins(stage):
    return [call[2:] for call in stage.services.calls if call[0] == "join"]


def looking(table=None, password=None, **options):
    table = table or new_table()
    if not table.guests:
        table.join("Anna", owner=True)
    return staged("join", Parlour(table, password=password), name="Mia", **options)


async def test_a_joiner_that_starts_first_sits_down_when_the_table_appears():
    async with looking() as stage:
        assert stage.says("No table yet.")
        assert not stage.says("Not listed?")
        stage.clock.advance(3)
        await stage.settle()
        assert stage.says("Not listed?")
        await stage.finds(listing())
        assert stage.says("Mia (you)")


async def test_one_table_is_not_the_only_one_while_another_is_being_probed():
    async with looking() as stage:
        await stage.finds(TABLES[0], unsettled=True)
        await stage.finds(*TABLES[:2])
        assert joins(stage) == []
        await stage.press("2")
        assert joins(stage) == [("Marco's table", False)]


async def test_the_cursor_stays_on_its_table_when_another_goes():
    async with looking() as stage:
        await stage.finds(*TABLES)
        await stage.press("down")
        await stage.finds(*TABLES[1:])
        await stage.press("enter")
        assert joins(stage) == [("Marco's table", False)]


async def test_a_seat_that_is_held_skips_the_list():
    async with looking() as stage:
        await stage.finds(*TABLES, listing("Ours", seat_held=True, locked=True), unsettled=True)
        assert joins(stage) == [("Ours", False)]


async def test_a_long_list_scrolls_to_its_last_table():
    async with looking() as stage:
        await stage.finds(*(listing(f"Table {number}") for number in range(1, 10)))
        await stage.press("up")
        assert stage.says("► Table 9")


async def test_another_version_says_who_must_update_and_is_not_joined():
    async with looking() as stage:
        for step, who in ((1, "You need to update"), (-1, "The host needs to update")):
            await stage.finds(listing(protocol=wire.PROTOCOL_VERSION + step))
            await stage.press("1")
            assert stage.says(who)
        assert joins(stage) == []


async def test_a_full_table_offers_watching():
    table = new_table("house", robots=("easy",) * 8)
    async with looking(table) as stage:
        await stage.finds(listing(full=True))
        assert stage.says("is full, but you can watch")
        await stage.press("enter")
        assert stage.says("YOU ARE WATCHING")


async def test_a_table_that_turns_out_to_be_full_offers_watching_too():
    async with looking(new_table("house", robots=("easy",) * 8)) as stage:
        await stage.finds(listing())
        assert stage.says("This table is full: House seats 9.")
        await stage.press("enter")
        assert stage.says("YOU ARE WATCHING")


async def test_a_refusal_is_shown_and_the_table_is_not_tried_again_unasked():
    table = new_table()
    table.join("Anna", owner=True).send(wire.SetTable(wire.TableSettings(locked=True)))
    async with looking(table) as stage:
        await stage.finds(listing())
        await stage.finds(listing())
        assert stage.says("This table is locked.")
        assert len(joins(stage)) == 1


async def test_an_address_can_be_typed_with_or_without_the_command_before_it():
    async with looking() as stage:
        await stage.press("i")
        await stage.type(f"thirtyone join {ADDRESS}")
        await stage.finds(listing())
        assert joins(stage) == []  # not while somebody is typing
        await stage.press("enter")
        assert joins(stage) == [(ADDRESS, False)]


async def test_the_name_can_be_changed_and_hosts_then_see_the_new_one():
    async with looking() as stage:
        await stage.press("n", "ctrl+u")
        await stage.type("Maria")
        await stage.press("enter")
        assert stage.says("You are Maria")
        assert stage.services.calls[-1] == ("find", "Maria")


async def test_a_password_is_asked_for_hidden_and_asked_again_when_wrong():
    async with looking(password="figs") as stage:
        await stage.finds(listing(password=True))
        await stage.type("pears")
        assert stage.says("•••••")
        assert not stage.says("pears")
        await stage.press("enter")
        assert stage.says("Wrong password.")
        await stage.type("figs")
        await stage.press("enter")
        assert stage.says("Mia (you)")


async def test_a_wrong_password_on_the_command_line_fails_with_one_line():
    services = Parlour(new_table(), password="figs")
    async with staged("join", services, table=ADDRESS, password="pears") as stage:
        assert str(stage.app.failure) == "Wrong password."


async def test_a_table_that_does_not_answer_can_be_given_up():
    services = Parlour(new_table())
    services.answering.clear()
    async with staged("join", services, table=ADDRESS) as stage:
        assert stage.says(f"Calling {ADDRESS}")
        await stage.press("escape")
        assert stage.says("► Host a table")


async def test_trouble_with_the_network_is_said():
    async with looking() as stage:
        await stage.finds(trouble="This laptop is on no network.")
        assert stage.says("This laptop is on no network.")
