"""The last release, with the same shuffles on every run. Its own Python runs this file."""

import sys
from random import Random

from thirtyone_tui.cli.table_flags import TableFlags

from thirtyone_tui.cli import main

TableFlags.rng = lambda _flags: Random(1)
sys.exit(main())
