"""Finds and loads languages. Each is one file in `locales/`, named by its code, such as `de.po` or `pt_BR.po`."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from gettext import GNUTranslations
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from thirtyone_tui.i18n.language import ENGLISH, Language, pgettext

LOCALES = Path(__file__).with_name("locales")

_in_use: WeakValueDictionary[Path, GNUTranslations] = WeakValueDictionary()
"""A catalogue takes half a megabyte, so it is shared, and kept only while somebody speaks its language."""


class LanguageName(NamedTuple):
    code: str
    name: str
    """The language's name for itself, as in "Deutsch"."""


def language_codes() -> list[str]:
    """The code of every language, English first. This loads no catalogue."""
    return [ENGLISH.code, *sorted({path.stem for path in LOCALES.glob("*.[mp]o")})]


def available_languages() -> list[LanguageName]:
    """The code and name of every language, English first."""
    return [LanguageName(code, _own_name(load_language(code))) for code in language_codes()]


def load_language(code: str) -> Language:
    """The language with this code. Raises `LookupError` if it is not one of `language_codes`."""
    if code == ENGLISH.code:
        return ENGLISH
    if code not in language_codes():
        raise LookupError(code)
    source = LOCALES / f"{code}.po"
    return Language(code, _in_use.get(source) or _in_use.setdefault(source, _load(source)))


def find_language(wanted: str) -> Language | None:
    """The language for a tag such as "de", "de-AT" or "de_CH.UTF-8", if there is one."""
    tag = wanted.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0]
    base = tag.partition("_")[0]
    if base == ENGLISH.code:
        return ENGLISH
    codes = language_codes()
    exact = [code for code in codes if code.lower() == tag]
    similar = [code for code in codes if code.partition("_")[0] == base]
    return next(map(load_language, exact + similar), None)


def best_language(preferences: Iterable[str]) -> Language:
    """The first of these languages that has a catalogue, or else English."""
    return next(filter(None, map(find_language, preferences)), ENGLISH)


def system_language() -> Language:
    """The language in gettext's usual variables or, without them, that of Windows' or the Mac's menus."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    if sys.platform == "win32":
        import ctypes
        import locale

        return best_language([locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")])
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            return best_language(preferences.get("AppleLanguages", ()))
    return ENGLISH


def _own_name(language: Language) -> str:
    with language.active():
        return pgettext("the name of this catalogue's language, in that language", "English")


def _load(source: Path) -> GNUTranslations:
    """Loads a catalogue. A wheel holds them compiled, and a checkout compiles each when it has changed."""
    compiled = source.with_suffix(".mo")
    if compiled.exists() and not (source.exists() and source.stat().st_mtime >= compiled.stat().st_mtime):
        return GNUTranslations(io.BytesIO(compiled.read_bytes()))
    import polib

    data = polib.pofile(str(source)).to_binary()
    with suppress(OSError):
        draft = compiled.with_suffix(f".{os.getpid()}.draft")
        draft.write_bytes(data)
        draft.replace(compiled)  # another process may be reading it
    return GNUTranslations(io.BytesIO(data))
