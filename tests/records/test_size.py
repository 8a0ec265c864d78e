"""The longest real record opens, and no file within the limit costs much more."""

import subprocess
import sys

import pytest

from tests.records.games import played
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.summary import MAX_BYTES

NINE = ["Grandma", "Grandpa", "Margaret", "Jonathan", "Francesca", "Sebastian", "Charlotte", "Maximilian", "Alexandra"]
CAPPED = """
import resource, sys
from thirtyone_tui.cli import main
resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))
sys.exit(main(["replay", sys.argv[1], "--json"]))
"""
DEEP = ".a" * 30


@pytest.mark.slow
def test_house_for_nine_fits_up_to_the_most_hands_that_rules_can_ask_for():
    heading, *hands = played("house", NINE, seed=0).split("[[hands]]")
    longest = "[[hands]]".join([heading, *(hands[number % len(hands)] for number in range(9999))]).encode()
    assert len(longest) < MAX_BYTES
    assert len(parse_record(longest).hands) == 9999


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("[a]\n" * 100_001, "too many lines, lists or tables"), ("a" + ' . "b".c' * 16 + " = 1", "too deeply nested")],
    ids=["tables", "dotted key"],
)
def test_a_file_of_countless_tables_is_refused_before_it_is_parsed(text, complaint):
    with pytest.raises(BadInputError, match=complaint):
        parse_record(text)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("[t{}]\n", 400_000),
        ("[t{}]\n", 99_000),
        (f"[t{{}}{DEEP}]\n", 6_200),
        (f"t{{}}{DEEP} = 1\n", 6_400),
        ("t {}: untidy\n", 199_000),
        ("é{}", 500_000),
    ],
)
def test_any_file_within_the_limit_is_refused_in_one_line_under_a_cap_of_300_mib(tmp_path, line, count):
    (path := tmp_path / "game.toml").write_text("".join(map(line.format, range(count))), encoding="utf-8")
    assert path.stat().st_size <= MAX_BYTES
    done = subprocess.run([sys.executable, "-c", CAPPED, path], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr[-500:]
