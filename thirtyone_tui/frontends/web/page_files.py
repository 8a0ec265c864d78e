"""The files of the page. All are served as they are, but for the words that are filled into index.html."""

import html
import json
from importlib.resources import files
from pathlib import PurePath
from string import Template
from typing import NamedTuple

from thirtyone_tui.frontends.web.words import page_words
from thirtyone_tui.i18n import current_language
from thirtyone_tui.i18n.catalogues import available_languages, load_language

# Named here because Windows' registry is known to call a script text/plain, which a browser will not run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PAGE_PATHS = ("/", "/index.html", "/tv")


class PageFile(NamedTuple):
    text: str
    media_type: str


class PageFiles:
    def __init__(self) -> None:
        self._files = {
            f"/{file.name}": PageFile(file.read_text(encoding="utf-8"), media_type)
            for file in files("thirtyone_tui.frontends.web").joinpath("page").iterdir()
            if (media_type := _MEDIA_TYPES.get(PurePath(file.name).suffix))
        }

    def get(self, path: str) -> PageFile | None:
        """In the current language."""
        if path not in _PAGE_PATHS:
            return self._files.get(path)
        index, words = self._files["/index.html"], page_words()
        text = Template(index.text).substitute(
            language=_tag(current_language().code),
            title=html.escape(words["game"]),
            needs_script=html.escape(words["needsScript"]),
            languages=_words_in_every_language(),
        )
        return index._replace(text=text)


def _tag(code: str) -> str:
    """A browser writes pt_BR as pt-BR."""
    return code.replace("_", "-")


def _words_in_every_language() -> str:
    """So that the page can change its language without a table."""
    languages = {}
    for code, name in available_languages():
        with load_language(code).active():
            languages[_tag(code)] = {"name": name, "words": page_words()}
    return json.dumps(languages).replace("<", "\\u003c")  # no "</script>" can end the element early
