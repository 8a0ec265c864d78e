"""A typed line as words to compare."""

import re
import unicodedata


def words(text: str) -> list[str]:
    """A line's words, without the differences of case, accents and punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return re.findall(r"[^\W_]+|[$€£¥♣♦♥♠]", bare)
