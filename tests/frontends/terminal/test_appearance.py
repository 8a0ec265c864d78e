"""Any name, any look and any size leave the picture whole."""

import re

import pytest
from rich.cells import cell_len

import thirtyone_protocol as wire
from tests.frontends.terminal import cells
from tests.frontends.terminal.laptop import at_a_table, seated, started
from tests.frontends.terminal.moments import FAMILY, MOMENTS, until_turn_of
from tests.frontends.terminal.services import listing
from tests.presenter.players import Evening
from thirtyone_tui.presenter.core.scene import Results

AWKWARD = (
    "[/x]",
    "[@click=app.quit]x",
    "Zoë",
    "李" * 24,
    "👩‍👩‍👧🇮🇹",
    "W" * 99,
    "\x1b[31mRed\u202e",
    "{Kh}",
    "\0Kh",
    "a李",
    "प्रिया",
    "$x",
)


async def screens_of_a_game(names, size=(80, 24), **settings):
    """The table, the last showdown and the results, with twelve seats."""
    evening = Evening("petrangola hands=1 buy_backs=none lives=1", 12, names=names, seed=2).deal()
    async with seated(until_turn_of(evening.players[0]), size=size, settings=settings) as laptop:
        await laptop.press("1", "4")
        yield laptop
        evening.play_the_hand()
        await laptop.settle()
        yield laptop
        evening.play_the_game()
        await laptop.settle()
        while not isinstance(laptop.scene.body, Results):
            await laptop.press("enter")
        yield laptop


def assert_tidy(laptop):
    assert {cell_len(line) for line in laptop.text.splitlines()} == {laptop.app.size.width}
    assert not {"\x1b", "\u202e", "\0"} & set(laptop.text)
    assert not laptop.has_quit


@pytest.mark.parametrize("size", [(80, 24), pytest.param((100, 30), marks=pytest.mark.slow)])
async def test_twelve_seats_fit_on_every_screen(size):
    async for laptop in screens_of_a_game(FAMILY, size):
        assert [name for name in FAMILY if name not in laptop.text] == []
        assert "…" not in laptop.text


async def test_any_name_stays_text_on_the_felt():
    async for laptop in screens_of_a_game(AWKWARD):
        assert_tidy(laptop)
        assert [name for name in ("[/x]", "[@click", "Zoë", "李李", "👩👩👧", "{Kh}") if name not in laptop.text] == []


async def test_any_name_stays_text_in_lists_titles_and_pages():
    evening = Evening("scat", 12, names=AWKWARD)
    for player in evening:
        player.request(wire.Chat(AWKWARD[1]))
    async with seated(evening.players[0]) as laptop:
        laptop.services.describe(nearby=("[/x]", "李" * 24))
        await laptop.until("Looking for a table: [/x]")
        assert_tidy(laptop)
        for key in "mc":
            await laptop.press(key)
            assert_tidy(laptop)
            await laptop.until("[@click=app.quit]x")
            await laptop.press("escape")
        await laptop.press("escape")
        await laptop.choose("people", "[@click=app.quit]x")
        assert_tidy(laptop)
        assert "[@click=app.quit]x" in "".join(laptop.text.splitlines()[2:18])


async def test_a_listed_tables_words_are_only_text():
    async with started("join") as laptop:
        await laptop.finds(*(listing(name, rules=name, names=AWKWARD[:3], unit=name, stake=1) for name in AWKWARD))
        for key in ("down", "end"):
            await laptop.press(key)
            assert_tidy(laptop)
        assert laptop.says("$x has a seat for you.")


async def test_ascii_only_means_nothing_else_and_still_spells_every_name():
    async for laptop in screens_of_a_game(("Иван", "Straße", *AWKWARD[:10]), ascii_only=True):
        assert_tidy(laptop)
        assert laptop.text.isascii()
        assert all(map(laptop.says, ("Strasse", "Ivan", "Zoe"))), laptop.text


async def test_in_ascii_a_half_is_written_as_a_decimal():
    async with at_a_table(settings={"ascii_only": True}) as ann:
        await ann.press("h")
        assert ann.says("Three of a kind is worth 30.5.")


async def test_without_colour_no_colour_is_sent_and_picks_still_show():
    async with at_a_table(settings={"colour": False}) as ann:
        await ann.press("5", "3")
        assert not any(each.style.color or each.style.bgcolor for strip in cells.strips(ann.app) for each in strip)
        assert "┌────────┐ ┌────────┐ ╔════════╗ ┌────────┐" in ann.text


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
async def test_each_suit_can_have_its_own_colour(four_colours, inks):
    async with at_a_table("scat", 2, "Kh Ks Kd  2c 3c 4d  Kc", settings={"four_colours": four_colours}) as ann:
        indexes = [each for strip in cells.strips(ann.app) for each in strip if re.search("K[♣♦♥♠]", each.text)]
        assert len({each.style.color for each in indexes}) == inks


async def test_a_small_window_gets_a_polite_message_takes_no_keys_and_loses_nothing():
    async with seated(Evening().players[1]) as ben:
        await ben.press("c", "h", "i")
        await ben.resize(79, 24)
        ben.evening.deal()
        await ben.press("x", "enter", "escape")
        assert ben.says("Please make this window a little bigger. It is 79 by 24")
        await ben.resize(100, 30)
        await ben.press("enter", "escape")
        assert (ben.state.lines[-1].text, ben.says("YOUR HAND")) == ("hi", True)


async def test_a_window_that_starts_too_small_shows_the_game_once_it_has_grown():
    async with started("play", size=(20, 5)) as laptop:
        assert laptop.says("Please make this")
        await laptop.resize(80, 24)
        assert laptop.says("YOUR HAND")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "menu",
        "settings",
        "find",
        "lobby",
        "phones",
        "chat",
        "help",
        "curtain",
        "house-table",
        "house-showdown",
        "scat-game-over",
        "television-lobby",
    ],
)
async def test_every_screen_survives_any_window_size(name):
    async with MOMENTS[name].open() as laptop:
        before, size = laptop.text, laptop.app.size
        for other in ((30, 9), (1, 1), (250, 70), size):
            await laptop.resize(*other)
        await laptop.until(lambda: laptop.text == before)


async def test_at_80_by_24_a_rank_is_the_same_picture_as_on_the_largest_cards():
    five, four = ("██▀▀▀▀", "▀▀▀▀█▄", "▄▄  ██", " ▀▀▀▀ "), ("██ ██ ", "██ ██ ", "▀▀▀██▀", "   ▀▀ ")
    for size in ((80, 24), (170, 50)):
        async with at_a_table("scat", 2, "5d 4d Kc", size=size) as ann:
            assert re.search(r".*\n.*".join(map(".*".join, zip(five, four, strict=True))), ann.text), ann.text
