"""How soon a silent cut is noticed, and how soon a guest is back: `python -m benchmarks.recovery`, as root."""

import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from benchmarks.lan import Lan, can_make_namespaces
from benchmarks.screenless import Screenless

_ROUNDS = 5
_HOST, _GUEST = 1, 2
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


def main() -> int:
    if not can_make_namespaces():
        sys.exit("This needs Linux, iproute2 and the right to make network namespaces.")
    with tempfile.TemporaryDirectory() as folder:
        seconds = measure(Path(folder))
    print(f"| from | median | worst of {_ROUNDS} | target |\n|---|---|---|---|")
    targets = {what: 6 if what == _AWAY else 3 for what in seconds}
    for what, times in seconds.items():
        print(f"| {what} | {sorted(times)[_ROUNDS // 2]:.1f} s | {max(times):.1f} s | {targets[what]} s |")
    return int(any(max(times) > targets[what] for what, times in seconds.items()))


if __name__ == "__main__":
    sys.exit(main())
