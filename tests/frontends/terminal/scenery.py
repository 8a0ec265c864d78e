"""A scene is a named, seeded set-up of the real screens. Each is a snapshot test, and can be drawn as a picture.

Scenes are found in every `tests/frontends/terminal/*/scenes.py`.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from textual.app import App

LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Scene(NamedTuple):
    open: Callable[[], AbstractAsyncContextManager[App]]
    picture: bool
    """Whether it belongs in screenshots/."""


_SCENES: dict[str, Scene] = {}


def scene(name, *, picture=False):
    """Decorates an async generator that sets the scene and yields the running app."""

    def register(set_up):
        assert name not in _SCENES, f"two scenes are called {name}"
        _SCENES[name] = Scene(asynccontextmanager(set_up), picture)
        return set_up

    return register


def scenes():
    for path in sorted(Path(__file__).parent.glob("*/scenes.py")):
        import_module(f"tests.frontends.terminal.{path.parent.name}.scenes")
    return _SCENES


def strips(app):
    """What is on the screen, row by row."""
    with app._context():
        return app.screen._compositor.render_strips()


def text(app):
    return "\n".join(strip.text for strip in strips(app))


def snapshot(app):
    """The text, then each row's styles as a letter and a width, then what the letters stand for."""
    letters, rows = {}, []
    for strip in strips(app):
        runs = groupby((segment for segment in strip if segment.text), key=lambda segment: str(segment.style))
        widths = [(style, sum(segment.cell_length for segment in run)) for style, run in runs]
        rows.append(" ".join(f"{letters.setdefault(style, _letter(len(letters)))}{wide}" for style, wide in widths))
    legend = [f"{letter} {style}" for style, letter in letters.items()]
    return "\n".join([*(strip.text.rstrip() for strip in strips(app)), "", *rows, "", *legend, ""])


def _letter(number):
    return LETTERS[number % len(LETTERS)] * (1 + number // len(LETTERS))
