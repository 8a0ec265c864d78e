"""After a change of looks that is meant, run this with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest

from tests.frontends.terminal.scenery import scenes, snapshot

FOLDER = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize("name", scenes())
async def test_the_scene_looks_as_it_did(name, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with scenes()[name].open() as app:
        seen = snapshot(app)
    path = FOLDER / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(seen, encoding="utf-8", newline="\n")
    assert seen == path.read_text(encoding="utf-8")


def test_no_snapshot_outlives_its_scene():
    assert {path.stem for path in FOLDER.glob("*.txt")} <= set(scenes())
