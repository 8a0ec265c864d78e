"""How quickly the app paints and answers, and what it costs to keep open, beside the yardstick."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from tests.processes.launching import THIRTYONE, cpu_seconds, environment, free_port, resident_mib
from tests.processes.terminal import GUARD_SECONDS, Terminal
from thirtyone_tui.i18n import ENGLISH, _
from thirtyone_tui.i18n.catalogues import language_codes, load_language

YARDSTICK = (sys.executable, "-m", "benchmarks.yardstick")
_LAUNCHES, _PRESSES, _MOVES = 21, 30, 24
_IDLE_SECONDS = 10

_FIRST_PAINTS = {
    "host": ("--port", "0", "--bots", "11"),
    "join": (),
    "play": ("--bots", "11", "--seed", "1", "--set", "lives=1"),  # no 31 in the deal, and no offer of a short form
}


def measure(folder: Path) -> Iterator[Figure]:
    yield from _launches(folder)
    yield from _at_the_table(folder)


def first_paint(terminal: Terminal, text: str) -> float:
    """Milliseconds from the launch."""
    with terminal:
        return (terminal.until(lambda screen: text in screen) - terminal.launched) * 1000


def _launches(folder: Path) -> Iterator[Figure]:
    """The programs take turns, so that a busy spell on the machine slows them all alike."""
    homes = (environment(folder / f"launch-{number}") for number in count())
    for code in language_codes():
        with load_language(code).active():
            bottom_rows = {"host": _("Help"), "join": _("Help"), "play": _("Hide cards")}
        times = defaultdict(list)
        for _launch in range(_LAUNCHES):
            times["yardstick"].append(first_paint(Terminal(YARDSTICK, next(homes)), "move 0"))
            for name, flags in _FIRST_PAINTS.items():
                command = [*THIRTYONE, name, *flags, "--name", "Ann", "--language", code]
                times[name].append(first_paint(Terminal(command, next(homes)), bottom_rows[name]))
        for name in _FIRST_PAINTS:
            what, target = f"first paint of `{name}`, in {code}", 1.25 if code == ENGLISH.code else 1.35
            yield Figure(what, median(times[name]), median(times["yardstick"]), "ms", target)


def _at_the_table(folder: Path) -> Iterator[Figure]:
    """Twelve seats of Scat: the host's app, two guests' apps over TLS, and nine computer players."""
    port = free_port()
    hosting = ["host", "--port", str(port), "--bots", "9", "--start-at", "12", "--pace", "0.05", "--set", "lives=20"]
    joining = ["join", f"127.0.0.1:{port}"]
    with ExitStack() as stack:
        yardstick = stack.enter_context(Terminal(YARDSTICK, environment(folder)))
        yardstick.until(lambda screen: "move 0" in screen)
        apps = []
        for name, arguments in (("Ann", hosting), ("Ben", joining), ("Cy", joining)):
            apps.append(
                stack.enter_context(Terminal([*THIRTYONE, *arguments, "--name", name], environment(folder / name)))
            )
            apps[-1].until(lambda screen: "THIRTY-ONE" in screen)
        times = _play(apps, yardstick)
        key = median(times["yardstick"])
        yield Figure("a key that picks a card", median(times["pick"]), key, "ms", 0.5)
        yield Figure("the key that hides cards", median(times["hide"]), key, "ms", 0.5)
        yield Figure("a guest's Enter to the move on another guest's screen", median(times["move"]), key, "ms", 1.5)

        next_turn(apps)
        host, guest = (_idle_percent(apps, app) for app in apps[:2])
        memory = resident_mib(yardstick.pid)
        yield Figure("memory of a guest", resident_mib(apps[1].pid), memory, "MiB", 1.6)
        yield Figure("memory of a host", resident_mib(apps[0].pid), memory, "MiB", 2)
        yield Figure("idle CPU of a guest, beside the limit", guest, 1, "%", 1)
        yield Figure("idle CPU of a host, beside the limit", host, 1, "%", 1)


def _play(apps: list[Terminal], yardstick: Terminal) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    while len(times["move"]) < _MOVES:
        mover = next_turn(apps)
        mover.press("5")
        _watch(apps, GUARD_SECONDS)
        if len(times["hide"]) < 2 * _PRESSES:
            times["hide"] += [_key(mover, " "), _key(mover, " ")]
        times["pick"] += [_key(mover, "1"), _key(mover, "4")]
        times["yardstick"] += [_key(yardstick, "d"), _key(yardstick, "d")]
        if mover is apps[0]:
            mover.press("\r")
        else:
            other = apps[2] if mover is apps[1] else apps[1]
            times["move"].append(_key(mover, "\r", seen_on=other))
        _watch(apps, 0.1)
    return times


def _key(terminal: Terminal, key: str, seen_on: Terminal | None = None) -> float:
    """Milliseconds until the text on the screen changes."""
    screen = seen_on or terminal
    screen.watch(0.1)
    before, pressed = screen.text, terminal.press(key)
    return (screen.until(lambda text: text != before) - pressed) * 1000


def next_turn(apps: list[Terminal]) -> Terminal:
    """Steps through showdowns until one of the apps may draw."""
    for _try in range(60):
        _watch(apps, GUARD_SECONDS)  # a quicker Enter would count as held down
        for app in apps:
            if "[5] Draw" in app.text:
                _watch(apps, GUARD_SECONDS)
                return app
            if "[Enter]" in app.text:
                app.press("\r")
    raise TimeoutError(f"Nobody's turn came. The host's screen shows:\n{apps[0].text}")


def _watch(apps: list[Terminal], seconds: float) -> None:
    """A terminal that nobody reads would hold its app up."""
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        for app in apps:
            app.watch(0.01)


def _idle_percent(apps: list[Terminal], app: Terminal) -> float:
    before = cpu_seconds(app.pid)
    _watch(apps, _IDLE_SECONDS)
    return (cpu_seconds(app.pid) - before) / _IDLE_SECONDS * 100
