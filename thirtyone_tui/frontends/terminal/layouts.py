"""What the keys of an English keyboard type on other layouts, so that nobody has to switch layout to play."""

import unicodedata

_LETTERS = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = (
    # What each key types, with a space where that is ASCII or more than one character; and the English keys.
    ("йцукенгшщзфывапролдячсмить", _LETTERS),  # Russian
    ("іў", "so"),  # Ukrainian and Belarusian, where they differ
    (" ςερτυθιοπασδφγηξκλζχψωβνμ", _LETTERS),  # Greek
    ("  קראטוןםפשדגכעיחלךזסבהנמצ", _LETTERS),  # Hebrew
    ("ضصثقفغعهخحشسيبلاتنمئءؤر ىة", _LETTERS),  # Arabic
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", _LETTERS),  # Thai
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", _LETTERS),  # Korean
    ("ı", "i"),  # Turkish
    ("+ěščřž", "123456"),  # Czech
    ("ľť", "25"),  # Slovak, where it differs
    ("§", "6"),  # Belgian, and French on a Mac
)
_ENGLISH = {typed: key for row, keys in _LAYOUTS for typed, key in zip(row, keys, strict=True) if typed != " "}


def english_key(character: str) -> str:
    """The English key in the same place. Any script's digits and an input method's full-width letters are read too."""
    if character.isdecimal():
        return str(int(character))
    return _ENGLISH.get(character) or unicodedata.normalize("NFKC", character)
