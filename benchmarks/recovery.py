"""How soon a cut is noticed and a guest is back, also at a new host: `python -m benchmarks.recovery`, as root."""

import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from tests.processes.lan import Lan, can_make_namespaces
from tests.processes.screenless import Screenless
from tests.takeover.person_process import wait_until
from thirtyone_tui.client.copy.table_copy import TableCopy

_ROUNDS = 5
_HOST, _GUEST, _SUCCESSOR = 1, 2, 3
_AWAY = "A silent cut, until the guest is shown as away"


def measure(folder: Path) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = defaultdict(list)
    with Lan(2) as lan, ExitStack() as running:

        def start(laptop: int, *arguments: str) -> Screenless:
            return running.enter_context(Screenless(arguments, folder / str(laptop), lan.on(laptop)))

        def back(what: str, since: float, line: str = "Back at the table") -> None:
            seconds[f"{what}, until the guest is seated"].append(guest.says(line) - since)

        host, guest = start(_HOST, "host", "--headless"), start(_GUEST, "join", "--bot", "easy")
        guest.says("sat down")
        for turn in range(_ROUNDS):
            time.sleep(1 + turn / _ROUNDS)  # so that the cuts fall all over the heartbeat's second
            lan.cut(_GUEST)
            cut = time.monotonic()
            seconds[_AWAY].append(host.says("is away") - cut)
            time.sleep(turn * 3.3)
            lan.heal(_GUEST)
            back("The network returning", time.monotonic())
            for laptop, who in ((_GUEST, "guest"), (_HOST, "host")):
                lan.cut(laptop)
                guest.says("gone quiet")
                time.sleep(1.5 + turn / _ROUNDS)
                lan.move(laptop, f"10.31.0.{laptop}{turn}")
                lan.heal(laptop)
                back(f"The network returning with the {who} at a new address", time.monotonic())
            guest.kill()
            started, guest = time.monotonic(), start(_GUEST, "join", "--bot", "easy")
            back("Starting a killed guest again", started, "sat down")
            host.kill()
            started, host = time.monotonic(), start(_HOST, "host", "--headless", "--resume", "--port", "0")
            back("Resuming a killed host on a new port", started)
    return seconds


def measure_takeover(folder: Path, seconds: dict[str, list[float]]) -> None:
    """The host is cut off, and comes back after a guest's laptop has taken over. Then that one is lost too."""
    with Lan(3) as lan, ExitStack() as running:

        def start(laptop: int, *arguments: str) -> Screenless:
            return running.enter_context(Screenless(arguments, folder / str(laptop), lan.on(laptop)))

        def note(what: str, since: float, until: float) -> None:
            seconds[what].append(until - since)

        host = start(_HOST, "host", "--headless", "--start-at", "3", "--pace", "60", "--bots", "1")
        guest, other = (start(laptop, "join", "--bot", "easy") for laptop in (_GUEST, _SUCCESSOR))
        host.says("The cards are dealt")
        wait_until(lambda: sum(TableCopy(path).can_take_over for path in folder.glob("*/seats/*.sqlite3")) == 2)
        lan.cut(_HOST)
        guest.says("gone quiet")
        started, successor = time.monotonic(), start(_SUCCESSOR, "host", "--headless", "--resume")
        opened = successor.says("thirtyone join")
        note("Starting `host --resume` on a guest's laptop, until its table is open", started, opened)
        note("The new table opening, until another guest is seated", opened, guest.says("Back at the table"))
        other.says("Back at the table")
        lan.heal(_HOST)
        note("The network returning, until the smaller table has given way", time.monotonic(), host.says("has moved"))
        other.kill()
        successor.kill()
        start(_GUEST, "host", "--headless", "--resume")
        guest.says("Back at the table")
        started, successor = time.monotonic(), start(_SUCCESSOR, "host", "--headless", "--resume")
        note("Resuming the old host, until it has learnt that the table moved", started, successor.says("has moved"))


def main() -> int:
    if not can_make_namespaces():
        sys.exit("This needs Linux, iproute2 and the right to make network namespaces.")
    with tempfile.TemporaryDirectory() as folder:
        seconds, takeovers = measure(Path(folder)), defaultdict[str, list[float]](list)
        for turn in range(_ROUNDS):
            measure_takeover(Path(folder, f"takeover-{turn}"), takeovers)
    print(f"| from | median | worst of {_ROUNDS} | target |\n|---|---|---|---|")
    targets = {what: 6 if what == _AWAY else 3 for what in seconds} | dict.fromkeys(takeovers, 5)
    seconds |= takeovers
    for what, times in seconds.items():
        print(f"| {what} | {sorted(times)[_ROUNDS // 2]:.1f} s | {max(times):.1f} s | {targets[what]} s |")
    return int(any(max(times) > targets[what] for what, times in seconds.items()))


if __name__ == "__main__":
    sys.exit(main())
