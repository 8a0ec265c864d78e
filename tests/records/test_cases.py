"""Each record in `cases/` replays to the standing that its `expect` table gives."""

import tomllib
from pathlib import Path

import pytest

from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome

TESTS = Path(__file__).parents[1]
CASES = [*sorted((TESTS / "records" / "cases").glob("*.toml")), *sorted((TESTS / "samples").glob("record-*.toml"))]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_ends_as_expected(path):
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    result = outcome(read_record(path))
    found = result["hands"][-1] | {"winner": result["winner"], "stakes": result["stakes"]}
    assert found == {"winner": None, "stakes": len(written["players"])} | written["expect"]
    assert len(result["hands"]) == len(written["hands"])
