"""Any name, any look and any size leave the picture whole."""

import pytest
from rich.cells import cell_len
from rich.color import Color

from tests.frontends.terminal.play import scenes
from tests.frontends.terminal.play.sofa import NAMES, STILL, Evening, sofa
from thirtyone_protocol import Standing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.lives import draw_lives, lives_line
from thirtyone_tui.frontends.terminal.drawing.text import plain, width
from thirtyone_tui.frontends.terminal.look import Look
from thirtyone_tui.rules import build, rulebook

HOSTILE = (
    "[/x]",
    "[@click=app.quit]x",
    "Zoë",
    "李" * 24,
    "👩‍👩‍👧🇮🇹",
    "W" * 99,
    "\x1b[31mRed",
    "{Kh}",
    "\0Kh",
    "a李",
    "Zoë",
    "$x",
)


async def screens_of_a_game(names, size, look=STILL):
    """The table, the last showdown and the results, with twelve seats."""
    evening = Evening("petrangola", 12, names=names, hands="1", buy_backs="none", lives="1", seed=2)
    async with sofa(evening.anna, size, look) as anna:
        evening.play_until_turn_of(evening.anna, evening.players)
        await anna.settle()
        await anna.press("1", "4")
        yield anna
        evening.play_hand(evening.players)
        await anna.settle()
        yield anna
        evening.play_game(evening.players)
        await anna.settle()
        await anna.press("enter")
        yield anna


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (133, 41)])
async def test_twelve_seats_fit_on_every_screen(size):
    async for screen in screens_of_a_game(NAMES, size):
        assert [name for name in NAMES if name not in screen.text] == []
        assert "…" not in screen.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_any_name_stays_text_and_breaks_no_layout(size):
    async for screen in screens_of_a_game(HOSTILE, size):
        assert {cell_len(line) for line in screen.text.splitlines()} == {size[0]}
        assert [name for name in ("[/x]", "[@click", "Zoë", "李李", "👩👩👧", "{Kh}") if name not in screen.text] == []
        assert "\x1b" not in screen.text
        assert "\0" not in screen.text


async def test_ascii_only_means_nothing_else_not_even_in_names():
    async for screen in screens_of_a_game(HOSTILE, (80, 24), Look(ascii_only=True, animation=False)):
        assert screen.text.isascii()
        assert {len(line) for line in screen.text.splitlines()} == {80}
        assert "Zoe" in screen.text


async def test_without_colour_no_colour_is_sent_and_picks_still_show():
    guest, keys = scenes.scat_table()
    async with sofa(guest, look=Look(colour=False, animation=False)) as anna:
        await anna.press(*keys)
        assert not any(each.style.color or each.style.bgcolor for strip in anna.strips for each in strip)
        assert "┌───────┐  ┌───────┐  ╔═══════╗  ┌───────┐" in anna.text


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
async def test_each_suit_can_have_its_own_colour(four_colours, inks):
    evening = Evening("scat", 2, "Kh Ks Kd  2c 3c 4d  Kc")
    async with sofa(evening.anna, look=Look(four_colours=four_colours, animation=False)) as anna:
        assert len({each.style.color for strip in anna.strips for each in strip if each.text == "King"}) == inks


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.get_truecolor(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 4.5), ("contrast", 7)])
async def test_all_writing_has_the_contrast_that_wcag_asks_for(theme, least):
    for scene in (
        scenes.scat_table,
        scenes.zombies_table,
        scenes.petrangola_showdown,
        scenes.house_showdown,
        scenes.house_game_over,
    ):
        guest, keys = scene()
        async with sofa(guest, look=Look(theme, four_colours=True, animation=False)) as anna:
            await anna.press(*keys)
            for each in (each for strip in anna.strips for each in strip if any(map(str.isalnum, each.text))):
                darker, lighter = sorted(map(luminance, (each.style.color, each.style.bgcolor)))
                assert (lighter + 0.05) / (darker + 0.05) >= least, each.text


@pytest.mark.parametrize("size", [(1, 1), (30, 8), (79, 23), (400, 120)])
async def test_a_terminal_of_any_size_draws_without_fault(size):
    async for screen in screens_of_a_game(NAMES, size):
        assert len(screen.strips) == size[1]


def drawn_lives(preset, player, **changes):
    book, canvas = rulebook(build(preset, changes), 4), Canvas(12, 3, Look())
    draw_lives(canvas, canvas.region, book, player)
    assert width(lives_line(book, player)) <= 12
    return ["".join(row[0]).strip() for row in canvas.rows], plain(lives_line(book, player))


@pytest.mark.parametrize(
    ("lives", "bill", "line"),
    [
        (6, ["┌─── $ ───┐", "│4 corners│", "└─────────┘"], "4 corners"),
        (3, ["╱─── $ ───╲", "│1 corner │", "└─────────╱"], "1 corner"),
        (2, ["╱─── $ ───╲", "│0 corners│", "╲─────────╱"], "0 corners"),
        (1, ["╱─── $ ───╲", "│ WELFARE │", "╲LAST LIFE╱"], "WELFARE LAST"),
    ],
)
def test_a_bill_folds_its_corners_and_then_goes_on_welfare(lives, bill, line):
    assert drawn_lives("scat", Standing(lives), welfare="yes") == (bill, line)


@pytest.mark.parametrize("preset", ["scat", "house", "zombies", "petrangola", "schwimmen"])
def test_the_last_life_and_only_that_is_marked_as_the_last(preset):
    for lives in (1, 2, 3, 9, 40):
        rows, line = drawn_lives(preset, Standing(lives))
        assert ("LAST" in "".join(rows), "LAST" in line) == (lives == 1, lives == 1)


def test_a_zombie_shows_its_loot():
    assert drawn_lives("zombies", Standing(0, "zombie", loot=2)) == (["(x_x)", "ZOMBIE", "loot ●●"], "ZOMBIE ●●")
