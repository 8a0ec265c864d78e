"""Letters that a terminal cannot show, or on whose width terminals disagree."""

import re
import unicodedata

from rich.cells import cell_len

_FILLER = "\N{BRAILLE PATTERN BLANK}"
_SOUTH_ASIAN = "[\u0900-\u0dff\u1000-\u109f\u1780-\u17ff]"  # Devanagari to Sinhala, Myanmar, Khmer
_WORD = re.compile(f"({_SOUTH_ASIAN}+){_FILLER}*")
_FILLED_WORD = re.compile(f"({_SOUTH_ASIAN}+){_FILLER}+")


def in_ascii_letters(text: str) -> str:
    """Spells "Straße" as "Strasse", and "Иван" as "Ivan". Signs are left to the filter, which keeps their width."""
    from anyascii import anyascii

    letters = (anyascii(each) if unicodedata.category(each)[0] in "LM" else each for each in text)
    return "".join(letters).replace("½", ".5")


def with_room_for_vowel_signs(text: str) -> str:
    """The text with a blank after each word for each of its spacing vowel signs, as in Hindi and Tamil.

    Some terminals give such a sign a cell, and Textual and others give it none. `with_exact_columns` then makes each
    word fill its room.
    """
    return _WORD.sub(lambda word: word[1] + _FILLER * sum(unicodedata.category(each) == "Mc" for each in word[1]), text)


def with_exact_columns(output: str) -> str:
    """Terminal output that clears each such word's room, writes the word, and moves to the end of the room."""

    def placed(word: re.Match[str]) -> str:
        room = cell_len(word[0])
        return f"\x1b7{' ' * room}\x1b8{word[1]}\x1b8\x1b[{room}C"

    return _FILLED_WORD.sub(placed, output) if _FILLER in output else output
