"""The speed and memory targets, as ratios within one run. Linux only; exits 1 if one is missed.

python -m benchmarks                   all of them
python -m benchmarks screens scale     some
"""

import compileall
import importlib
import sys
import tempfile
from pathlib import Path

_GROUPS = ("screens", "memory", "discovery", "first_visit", "following", "engine", "scale", "league")
_ROOT = Path(__file__).parent.parent


def main(groups: list[str]) -> int:
    if set(groups) - set(_GROUPS):
        sys.exit(f"The groups are: {', '.join(_GROUPS)}.")
    for package in ("thirtyone_tui", "protocol", "benchmarks"):  # as an installer would have
        compileall.compile_dir(_ROOT / package, quiet=1)
    print("| what | ours | beside | ratio | target |\n|---|---|---|---|---|")
    missed = False
    for group in groups or _GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            for figure in importlib.import_module(f"benchmarks.{group}").measure(Path(folder)):
                print(figure, flush=True)
                missed |= not figure.holds
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
