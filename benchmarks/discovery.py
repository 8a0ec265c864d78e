"""From typing `thirtyone join` to a seat in the lobby, by mDNS alone, between two network namespaces."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from benchmarks.screens import YARDSTICK, first_paint
from tests.processes.lan import Lan, can_make_namespaces
from tests.processes.launching import THIRTYONE, environment
from tests.processes.screenless import Screenless
from tests.processes.terminal import Terminal

_JOINS = 9


def measure(folder: Path) -> Iterator[Figure]:
    if not can_make_namespaces():
        raise SystemExit("The discovery benchmark needs root and iproute2, for its network namespaces.")
    ours, yardstick = [], []
    with Lan(2) as lan, Screenless(["host", "--headless"], folder / "host", lan.on(1)) as host:
        host.says("thirtyone join")
        for number in range(_JOINS):
            yardstick.append(first_paint(Terminal(YARDSTICK, environment(folder)), "move 0"))
            # A new home each time, so that no remembered seat or host takes the place of mDNS.
            settings = environment(folder / f"guest-{number}", interface="")
            joining = [*lan.on(2), *THIRTYONE, "join", "--name", f"Guest {number}"]
            ours.append(first_paint(Terminal(joining, settings), "(you)"))
    yield Figure("`join` to seated in the lobby, by mDNS", median(ours), median(yardstick), "ms", 2.5)
