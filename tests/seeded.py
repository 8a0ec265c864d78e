"""thirtyone, with the same shuffles on every run. A real table's cannot be seeded, or its host could know the cards.

python -m tests.seeded ARGUMENTS
"""

import sys
from random import Random

from thirtyone_tui.cli import main
from thirtyone_tui.host.options import HostOptions

THIRTYONE = (sys.executable, "-m", "tests.seeded")


def seeded_rng(options):
    """In place of `HostOptions.rng`."""
    return Random(1 if options.seed is None else options.seed)


if __name__ == "__main__":
    HostOptions.rng = seeded_rng
    sys.exit(main())
