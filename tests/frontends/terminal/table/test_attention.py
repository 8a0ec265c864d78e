"""The banner, the bell and the window's title."""

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import at_a_table, started
from tests.frontends.terminal.layout import cut_off, in_every_language
from tests.presenter.players import NAMES
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.i18n.phrases import server


@pytest.mark.parametrize("wanted", [True, False])
async def test_the_bell_and_the_title_say_when_it_is_my_turn_if_they_are_wanted(wanted):
    async with at_a_table(place=1, settings={"bell": wanted, "window_title": wanted}) as ben:
        noticed = []
        ben.app.bell, ben.app.write_to_terminal = lambda: noticed.append("bell"), noticed.append
        ben.evening.play("take").play(f"discard {ben.evening.players[0].state.view.cards[0]}")
        ben.evening.wait(30)
        ben.evening.players[0].request(wire.Nudge())
        await ben.settle()
        assert noticed == (["bell", "\x1b]2;Your turn - thirtyone\a", "bell"] if wanted else [])


async def test_a_tables_title_cannot_give_orders_through_the_window_title():
    async with started() as laptop:
        written = []
        laptop.app.write_to_terminal = written.append
        laptop.app.set_window_title("Anna\a\x1b]52;c;AAAA\a's")
        assert written == ["\x1b[22;0t\x1b]2;Anna's\a"]


async def test_a_banner_says_what_is_wrong_until_it_is_right_again():
    async with at_a_table(place=1) as ben:
        await ben.press("l")
        ben.evening.players[1].drop()
        await ben.settle()
        assert ben.says("No contact with the table.")
        ben.evening.players[1].connect()
        await ben.settle()
        assert not ben.says("No contact")


@in_every_language
async def test_the_warning_about_the_disk_is_readable_whole_and_leaves_room_to_play(language):
    set_default_language(language)
    async with at_a_table("petrangola", 12, place=11) as lou:
        trouble = server.CANNOT_SAVE(cause=server._DISK_FULL())
        lou.evening.players[11].hear(wire.Update(replace(lou.state.room, trouble="x", trouble_phrase=trouble)))
        await lou.settle()
        assert len(lou.scene.banner) > 80
        assert lou.says(lou.scene.banner)
        assert cut_off(lou, NAMES) == [], lou.text
