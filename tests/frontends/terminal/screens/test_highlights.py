"""A highlight is brief, any key ends it, and a laptop without animation shows none."""

import pytest

from tests.frontends.terminal.laptop import at_a_table
from tests.presenter.test_highlights import THIRTY_ONE
from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.highlight import draw_highlight
from thirtyone_tui.frontends.terminal.drawing.pixels import HIGHLIGHTS
from thirtyone_tui.presenter.core.scene import Highlight

MOVING = {"animation": True}
LAST_HAND = "scat lives=1 free_life=no stake=1"


async def test_a_31_then_the_cards_then_going_out_each_have_their_moment():
    async with at_a_table(LAST_HAND, 3, THIRTY_ONE, place=1, settings=MOVING) as ben:
        ben.evening.play("draw", "discard 4c")
        seen = []
        for seconds in (0.1, 2.4, 1, 1):
            await ben.wait(seconds)
            seen.append([words for words in ("Ann has it.", "POINTS", "are out.") if words in ben.text.split("╔")[0]])
        assert seen == [["Ann has it."], ["Ann has it.", "POINTS"], ["are out."], ["Ann has it.", "POINTS"]]


async def test_any_key_skips_a_31_or_a_win_and_does_nothing_else_and_a_win_is_shown_once():
    async with at_a_table(LAST_HAND, 3, THIRTY_ONE, settings=MOVING) as ann:
        ann.evening.play("draw", "discard 4c")
        await ann.settle()
        assert not ann.says("POINTS")
        await ann.press("enter", gap=0.7)
        assert ann.says("POINTS")
        await ann.press("enter")
        assert (ann.says("You win $3"), ann.says("Wins")) == (True, False)
        await ann.press("c", gap=0.3)
        assert (ann.says("Wins"), ann.scene.dialog) == (True, None)
        await ann.press("v", gap=2)
        await ann.wait(10)
        await ann.press("enter")
        assert ann.says("Wins")


async def test_a_knock_covers_only_the_seats_and_the_key_that_ends_it_still_plays():
    async with at_a_table("scat knock_at_once=yes", place=1, settings=MOVING) as ben:
        ben.evening.play("knock")
        await ben.settle()
        assert (ben.says("YOUR HAND"), ben.says("corners"), ben.text.upper().count("KNOCKED")) == (True, False, 1)
        await ben.press("5", gap=0.3)
        assert (ben.says("corners"), [move.kind for move in ben.moves]) == (True, ["draw"])


async def test_without_animation_the_table_shows_at_once():
    async with at_a_table(LAST_HAND, 3, THIRTY_ONE) as ann:
        ann.evening.play("draw", "discard 4c")
        await ann.settle()
        assert ann.says("POINTS")
        await ann.press("enter")
        assert ann.says("Wins")


@pytest.mark.parametrize("appearance", [Appearance(), Appearance(colour=False, ascii_only=True)], ids=["rich", "ascii"])
@pytest.mark.parametrize("kind", HIGHLIGHTS)
def test_a_highlight_with_long_names_keeps_every_word(kind, appearance):
    title = "Urgroßtante Wilhelmina, Maximiliane von Berg und Giovanni Battista Rossi sind jetzt untot."
    canvas = Canvas(80, 17, appearance)
    draw_highlight(canvas, Highlight(kind, title, ("Ah", "Kh", "Th")), CardFaces.for_game(appearance), 0.5)
    text = "\n".join("".join(row[0]) for row in canvas.rows)
    assert [word for word in title.split() if word not in text] == []
