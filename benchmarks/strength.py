"""How strong the robots are, against their targets. Exits 1 if one is missed.

python -m benchmarks.strength                  # every match
python -m benchmarks.strength house 'normal$'  # those whose names match one of these patterns
"""

import argparse
import re
import sys
import time
from typing import Literal, NamedTuple

from thirtyone_tui.bots.tournament import interval, play
from thirtyone_tui.rules import preset


class Match(NamedTuple):
    """One `level` among `opponent`s, seats rotated."""

    rules: str
    level: str
    opponent: str
    players: int
    target: float | None = None
    """Without one, the whole interval of games won must lie above chance."""
    measure: Literal["won", "lowest"] = "won"
    games: int = 10_000

    @property
    def name(self) -> str:
        return f"{self.rules}-{self.players}-{self.level}-v-{self.opponent}"


MATCHES = (
    Match("scat", "normal", "baseline", 2, 0.57),
    Match("scat", "normal", "baseline", 4, 0.32),
    Match("scat", "normal", "baseline", 6, 0.22),
    Match("scat", "hard", "baseline", 2, 0.86),
    Match("scat", "hard", "baseline", 4, 0.53),
    Match("scat", "hard", "baseline", 6, 0.35),
    Match("scat", "hard", "normal", 2, 0.70),
    Match("scat", "hard", "baseline21", 2, 0.70),
    Match("scat", "hard", "baseline24", 2, 0.70),
    Match("scat", "hard", "baseline29", 2, 0.70),
    Match("scat", "hard", "baseline-never", 2, 0.70),
    Match("petrangola", "hard", "normal", 4, 0.30, games=6000),
    Match("schwimmen", "hard", "normal", 4, games=1000),
    Match("petrangola", "normal", "baseline", 4),
    Match("schwimmen", "normal", "baseline", 4, games=1000),
    # Counters circulate in these two, so a game has many times as many hands.
    Match("house", "hard", "normal", 4, games=300),
    Match("zombies", "hard", "normal", 4, games=150),
    Match("house", "normal", "baseline", 4, games=1500),
    Match("zombies", "normal", "baseline", 4, games=600),
    Match("house", "hard", "baseline", 4, 0.242, "lowest", games=300),
    Match("zombies", "hard", "baseline", 4, games=150),
    Match("petrangola", "hard", "baseline", 4, games=1000),
    Match("schwimmen", "hard", "baseline", 4, games=500),
)


def holds(match: Match, seed: int, cores: int | None) -> bool:
    seats = [match.level, *[match.opponent] * (match.players - 1)]
    started = time.monotonic()
    *_, tally = play(preset(match.rules), seats, match.games, seed, cores)
    if match.measure == "won":
        count, trials, unit = tally.wins[match.level], tally.games, "games"
    else:
        count, trials, unit = tally.full_lowest[match.level], tally.full_hands, "hands"
    share, (low, high) = count / trials, interval(count, trials)
    if match.target is None:
        met, wanted = low > 1 / match.players, f"clearly above {1 / match.players:.1%}"
    elif match.measure == "won":
        met, wanted = share >= match.target, f"at least {match.target:.1%}"
    else:
        met, wanted = share <= match.target, f"at most {match.target:.1%}"
    found = f"{match.measure} {share:.1%} ({low:.1%} to {high:.1%}) of {trials:,} {unit}"
    verdict = "met" if met else "MISSED"
    print(f"{match.name:32} {found:48} {wanted:20} {verdict:6} {time.monotonic() - started:4.0f} s", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the robots against their targets.")
    parser.add_argument("patterns", nargs="*", default=[""], help="regular expressions that pick matches by name")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int, help="default: all")
    arguments = parser.parse_args()
    matches = [match for match in MATCHES if any(re.search(pattern, match.name) for pattern in arguments.patterns)]
    if not matches:
        parser.error(f"the matches are {', '.join(match.name for match in MATCHES)}")
    missed = [match for match in matches if not holds(match, arguments.seed, arguments.cores)]
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
