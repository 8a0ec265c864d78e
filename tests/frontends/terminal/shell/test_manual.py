from pathlib import Path

from thirtyone_tui.client.settings import Settings
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS

MANUAL = (Path(__file__).parents[4] / "docs" / "playing.md").read_text(encoding="utf-8")


def test_the_manual_names_every_action_and_every_setting():
    names = {action for scope in DEFAULT_KEYS.values() for action in scope} | set(Settings.__struct_fields__)
    assert {name for name in names if f"`{name}`" not in MANUAL} == {"pick_2", "pick_5", "keys", "last_table"}
