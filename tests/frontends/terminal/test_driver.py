"""What the drivers write to a terminal. Textual's Windows driver runs here without the console that it reads."""

import io
import re
import sys
from importlib import import_module
from unittest.mock import Mock

import pytest
from textual import drivers
from textual._xterm_parser import XTermParser
from textual.app import App

from thirtyone_tui.frontends.terminal.driver import extended

KITTY_KEYS = re.compile(r"\x1b\[[<>=][\d;]*u")
RESIZE = re.compile(r"\x1b\[8;(\d+);(\d+)t")


@pytest.fixture
def windows_driver(monkeypatch):
    monkeypatch.setattr(drivers, "win32", Mock(), raising=False)
    module = import_module("textual.drivers.windows_driver")
    monkeypatch.setattr(module, "win32", Mock())
    monkeypatch.setattr("signal.signal", Mock())
    return module.WindowsDriver


@pytest.fixture
def written(monkeypatch):
    def written(driver_class, columns=80, rows=24):
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setenv("LINES", str(rows))
        app = App()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "__stdout__", screen := io.StringIO())
            driver = driver_class(app, mouse=False)
        driver.start_application_mode()
        driver.stop_application_mode()
        driver.close()
        return screen.getvalue()

    return written


async def test_on_windows_the_kitty_keyboard_protocol_is_left_out_and_nothing_else_is(windows_driver, written):
    theirs, ours = written(windows_driver), written(extended(windows_driver, Mock()))
    assert KITTY_KEYS.findall(theirs) == ["\x1b[>1u", "\x1b[<u"]
    assert ours == KITTY_KEYS.sub("", theirs)


def test_escape_and_ctrl_c_are_understood_in_a_terminal_that_has_that_protocol_on_anyway():
    assert [event.key for event in XTermParser().feed("\x1b[27u\x1b[99;5u")] == ["escape", "ctrl+c"]


@pytest.mark.parametrize(
    ("size", "asked"),
    [((71, 20), [("24", "80")]), ((120, 20), [("24", "120")]), ((60, 50), [("50", "80")]), ((80, 24), [])],
)
async def test_a_small_window_is_asked_to_grow_and_never_to_shrink(windows_driver, written, size, asked):
    assert RESIZE.findall(written(extended(windows_driver, Mock()), *size)) == asked
