"""A stale environment, and Windows' console."""

import asyncio
import logging
import os
import sys
from asyncio.proactor_events import _ProactorSocketTransport
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from shellingham import ShellDetectionFailure

from thirtyone_tui.cli import console, main


def pretend(monkeypatch, platform, *, terminal=True):
    stream = Mock(**{"isatty.return_value": terminal, "fileno.return_value": 1})
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform=platform, stdin=stream, stdout=stream))
    monkeypatch.setattr(logging.getLogger("asyncio"), "filters", [])


@pytest.mark.parametrize(("said", "kept"), [("200", None), ("60", "60"), ("80", "80"), ("wide", "wide")])
def test_printed_lines_are_never_wider_than_the_window_whatever_columns_says(monkeypatch, said, kept):
    pretend(monkeypatch, "linux")
    monkeypatch.setenv("COLUMNS", said)
    with monkeypatch.context() as patch:
        patch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((80, 24)))
        console.prepare_console()
    assert os.environ.get("COLUMNS") == kept


@pytest.mark.parametrize(
    ("system", "variables", "believed"),
    [
        ("linux 6.1", {"TERM": "xterm-256color"}, True),
        ("linux 6.1", {"TERM": "linux"}, False),
        ("linux 6.1", {"TERM": "screen-256color", "STY": "31.pts-0"}, False),
        ("darwin 24.6.0", {"TERM_PROGRAM": "Apple_Terminal"}, False),
        ("darwin 25.0.0", {"TERM_PROGRAM": "Apple_Terminal"}, True),
        ("darwin 24.6.0", {"TERM_PROGRAM": "iTerm.app"}, True),
    ],
)
def test_true_colour_is_not_sent_to_a_terminal_known_to_lack_it(monkeypatch, system, variables, believed):
    platform, release = system.split()
    pretend(monkeypatch, platform)
    monkeypatch.setattr(os, "uname", lambda: SimpleNamespace(release=release), raising=False)
    monkeypatch.setattr(os, "environ", {"COLORTERM": "truecolor", **variables})
    console.prepare_console()
    assert ("COLORTERM" in os.environ) == believed


def test_the_old_console_is_asked_to_obey_escape_sequences_before_anything_is_printed(monkeypatch, capsys):
    pretend(monkeypatch, "win32")
    monkeypatch.setattr("colorama.just_fix_windows_console", lambda: print("asked"))
    assert main(["score", "As", "Ks", "Qs"]) == 0
    assert capsys.readouterr().out.startswith("asked\n")


@pytest.mark.parametrize(("error", "printed"), [(ConnectionResetError(10054, "reset"), False), (ValueError(), True)])
async def test_closing_a_reset_connection_prints_no_traceback_on_windows(monkeypatch, caplog, error, printed):
    pretend(monkeypatch, "win32")
    console.prepare_console()
    protocol, closed = Mock(spec=asyncio.Protocol), asyncio.Event()
    protocol.connection_lost.side_effect = lambda _: closed.set()
    socket = Mock(**{"shutdown.side_effect": error})
    transport = _ProactorSocketTransport(asyncio.get_running_loop(), socket, protocol)
    transport.close()
    await closed.wait()
    transport._sock = None
    assert (socket.shutdown.called, "Traceback" in caplog.text) == (True, printed)


@pytest.mark.parametrize(
    ("command", "platform", "shell", "terminal", "waits"),
    [
        ("play --set lives=0", "win32", None, True, True),
        ("play --set lives=0", "win32", "pwsh", True, False),
        ("play --set lives=0", "win32", None, False, False),
        ("play --set lives=0", "linux", None, True, False),
        ("score nothing", "win32", None, True, False),
    ],
)
def test_a_double_clicked_game_keeps_its_window_open_after_its_last_words(
    monkeypatch, capsys, command, platform, shell, terminal, waits
):
    pretend(monkeypatch, platform, terminal=terminal)
    monkeypatch.setattr("shellingham.detect_shell", Mock(side_effect=None if shell else ShellDetectionFailure))
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt, file=sys.stderr))
    assert main(command.split()) == 2
    complaint, *rest = capsys.readouterr().err.splitlines()
    assert (complaint.startswith("thirtyone: "), rest) == (True, ["Press Enter to close this window."] * waits)
