"""The manual's tables and examples are true."""

import json
import re
from pathlib import Path

from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import outcome
from thirtyone_tui.rules import PRESETS, changes, preset
from thirtyone_tui.rules.files import parse_rules
from thirtyone_tui.rules.options import OPTIONS
from thirtyone_tui.rules.spelling import spelt

DOCS = Path(__file__).parents[2] / "docs"
HOUSE_RULES = (DOCS / "house-rules.md").read_text(encoding="utf-8")
RECORDS = (DOCS / "records.md").read_text(encoding="utf-8")


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_each_option_is_listed_with_its_values_and_what_each_preset_makes_of_it():
    for key, option in OPTIONS.items():
        values = ["–" if option.why_idle(rules) else spelt(rules, key) for rules in map(preset, PRESETS)]
        assert f"| `{key}` | {' | '.join(values)} |" in HOUSE_RULES
        assert option.free or f"| `{key}` | `{'`, `'.join(option.choices)}` |" in HOUSE_RULES


def test_the_example_rules_file_reads():
    expected = {"welfare": "yes", "stake": "2", "stake_unit": "sweets", "pay": "pot"}
    assert changes(parse_rules(example(HOUSE_RULES, "toml"))) == expected


def test_the_example_record_replays_to_the_example_json():
    assert outcome(parse_record(example(RECORDS, "toml"))) == json.loads(example(RECORDS, "json"))
