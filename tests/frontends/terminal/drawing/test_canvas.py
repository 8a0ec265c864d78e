import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, plain, shorten, width, wrap

AWKWARD = st.lists(st.sampled_from(["a", " ", "李", "e\u0301", "👩‍👩‍👧", "❤️", "\x1b[1m", "\n", "[/]"])).map("".join)


@given(st.lists(st.tuples(st.integers(-5, 12), AWKWARD), max_size=5))
def test_a_row_keeps_its_width_whatever_is_written_over_whatever(writings):
    canvas = Canvas(10, 1, Appearance())
    for x, text in writings:
        canvas.write(x, 0, text)
    assert cell_len("".join(segment.text for segment in canvas.segments(0))) == 10


@given(AWKWARD, st.integers(0, 12))
def test_shortened_and_wrapped_text_fits(text, room):
    assert width(shorten(text, room)) <= room
    assert all(width(line) <= room for line in wrap(text, room))


def test_a_cut_never_halves_a_wide_character():
    assert shorten("李李李", 4) == "李…"


def test_lines_break_between_words_and_the_last_one_takes_the_ellipsis():
    assert [plain(line) for line in wrap("one two three four five", 9, most_lines=2)] == ["one two", "three fo…"]
    assert [plain(line) for line in wrap([Span("one"), BREAK, Span("two")], 20)] == ["one", "two"]


@pytest.mark.parametrize("name", ["❤️", "👩‍👩‍👧", "👍🏽", "1️⃣", "🎉", "李"])
def test_an_emoji_is_as_wide_in_a_terminal_that_measures_each_character_alone(name):
    canvas, terminal = Canvas(10, 1, Appearance()), pyte.Screen(20, 1)
    canvas.write(0, 0, name)
    for character in "".join(segment.text for segment in canvas.segments(0)):
        terminal.draw(character)
    assert terminal.cursor.x == 10
