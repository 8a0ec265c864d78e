import pytest

from thirtyone_protocol import Standing
from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.lives import draw_lives, lives_line
from thirtyone_tui.frontends.terminal.drawing.text import plain, width
from thirtyone_tui.presenter.game.lives import lives as lives_of
from thirtyone_tui.rules import build, rulebook


def drawn_lives(preset, player, **changes):
    lives, canvas = lives_of(rulebook(build(preset, changes), 4), player), Canvas(12, 3, Appearance())
    draw_lives(canvas, canvas.region, lives, "$")
    assert width(lives_line(lives)) <= 12
    return ["".join(row[0]).strip() for row in canvas.rows], plain(lives_line(lives))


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
