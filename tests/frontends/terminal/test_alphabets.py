import re
import unicodedata

import pytest
from rich.cells import cell_len

from thirtyone_tui.frontends.terminal.alphabets import with_exact_columns
from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas


def columns(output, vowel_sign):
    """Where a terminal puts each character, if it gives a spacing vowel sign this many cells."""
    found, x, saved = {}, 0, 0
    for escape, by, character in re.findall(r"\x1b([78])|\x1b\[(\d+)C|(.)", output):
        if character:
            found[character] = x
            x += vowel_sign if unicodedata.category(character) == "Mc" else cell_len(character)
        elif by:
            x += int(by)
        else:
            x, saved = (x, x) if escape == "7" else (saved, saved)
    return found


@pytest.mark.parametrize("vowel_sign", [0, 1])
@pytest.mark.parametrize("name", ["प्रिया", "கார்த்திக்", "अनिल कुमार", "বাংলা"])
def test_a_hindi_or_tamil_name_moves_no_column_however_the_terminal_measures_it(name, vowel_sign):
    canvas = Canvas(20, 1, Appearance())
    end = canvas.write(0, 0, name)
    canvas.write(end, 0, "|")
    canvas.write(19, 0, "!")
    placed = columns(with_exact_columns("".join(segment.text for segment in canvas.segments(0))), vowel_sign)
    assert (placed["|"], placed["!"]) == (end, 19)
    assert max(placed[character] for character in name.replace(" ", "")) <= end
