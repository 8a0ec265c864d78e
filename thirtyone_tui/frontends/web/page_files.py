"""Joins the files in `page/` into one compressed document, so that a first visit takes one request."""

import gzip
import hashlib
import html
import json
import re
from base64 import b64encode
from collections.abc import Callable
from graphlib import TopologicalSorter
from pathlib import Path
from string import Template

from thirtyone_tui.i18n import _, current_language
from thirtyone_tui.i18n.catalogues import available_languages, load_language
from thirtyone_tui.presenter.wording.phone_page import page_settings, page_words

_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([\w.]+)">\n')
_IMPORT = re.compile(r'^import (\{[\w,\s]+\}) from "\./(\w+)\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)


class PageFiles:
    def __init__(self) -> None:
        index = _read("index.html")
        styles = "".join(map(_read, _STYLESHEET.findall(index)))
        script, too_old = join_modules("main", lambda name: _read(f"{name}.js")), _read("too_old.js")
        self.icon = _read("icon.svg")
        self.policy = (
            f"default-src 'none'; script-src {_hash(script)} {_hash(too_old)}; style-src {_hash(styles)}; "
            "img-src 'self'; connect-src http:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        """The content security policy, which lets nothing run but the page's own scripts. They may ask other hosts."""
        self._index = Template(_STYLESHEET.sub("", index))
        self._parts = {"styles": styles, "script": script, "too_old": too_old, "languages": _words_in_every_language()}
        self._compressed: dict[str, bytes] = {}

    def compressed(self) -> bytes:
        """The document in the current language, in gzip."""
        code = current_language().code
        if code not in self._compressed:
            words = page_words()
            document = self._index.substitute(
                self._parts,
                language=_tag(code),
                title=html.escape(words["game"]),
                needs_script=html.escape(words["needsScript"]),
                needs_newer=html.escape(
                    _("This browser is too old to show the table. Update it, or use another device.")
                ),
            )
            self._compressed[code] = gzip.compress(document.encode(), 6)
        return self._compressed[code]


def join_modules(first: str, read: Callable[[str], str]) -> str:
    """One script that runs the ES module `first` after all that it imports. Each one's exports become `modules.NAME`.

    It knows `import { a, b } from "./name.js";`, `export const` and `export function`, and raises for any other form.
    """
    sources: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    wanted = [first]
    while wanted:
        if (name := wanted.pop()) not in sources:
            sources[name] = read(name)
            imports[name] = [module for _names, module in _IMPORT.findall(sources[name])]
            wanted += imports[name]
    script = '"use strict";\nconst modules = {};\n'
    for name in TopologicalSorter(imports).static_order():
        exports = ", ".join(exported for _declaration, exported in _EXPORT.findall(sources[name]))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = modules.\2;\n", sources[name]))
        if unknown := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
            raise ValueError(f"{name}.js: this form cannot be joined: {unknown[0]}")
        script += f"modules.{name} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"
    return script


def _read(name: str) -> str:
    return (Path(__file__).with_name("page") / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _tag(code: str) -> str:
    """A language's code as a browser writes it: pt_BR is pt-BR."""
    return code.replace("_", "-")


def _words_in_every_language() -> str:
    """The page's words in every language, so that it can change its language without a table."""
    languages = {}
    for code, name in available_languages():
        with load_language(code).active():
            languages[_tag(code)] = {"name": name, "words": page_words(), "settings": page_settings()}
    return json.dumps(languages, ensure_ascii=False).replace("<", "\\u003c")  # no "</script>" can end the element early
