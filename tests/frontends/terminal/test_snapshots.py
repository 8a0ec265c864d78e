"""After a change of looks that is meant, run this with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest

from tests.frontends.terminal.cells import snapshot
from tests.frontends.terminal.moments import MOMENTS

FOLDER = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
async def test_the_moment_looks_as_it_did(path, monkeypatch):
    """To add one, make an empty file with the moment's name."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with MOMENTS[path.stem].open() as laptop:
        seen = snapshot(laptop.app)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(seen, encoding="utf-8", newline="\n")
    assert seen == path.read_text(encoding="utf-8")
