"""A tablet with a keyboard has the terminal's keys."""

import re
from importlib.resources import files

from thirtyone_tui.frontends.terminal.keys import ARROWS, DEFAULT_KEYS, EVERYWHERE, PICKS

NAMES_IN_A_BROWSER = {"space": " "}


def test_the_page_gives_each_action_at_a_table_the_terminals_key():
    script = (files("thirtyone_tui.frontends.web") / "page" / "keys.js").read_text(encoding="utf-8")
    rows = re.findall(r'(\w+|"[^"]"): \[([^]]*)]', script)
    on_the_page = {(key.strip('"'), action) for key, actions in rows for action in re.findall(r"\w+", actions)}
    in_the_terminal = {
        (NAMES_IN_A_BROWSER.get(keys[0], keys[0]), action)
        for scope in (EVERYWHERE, "table", "showdown", "game_over")
        for action, keys in DEFAULT_KEYS[scope].items()
        if action not in (*ARROWS, *PICKS)
    }
    assert in_the_terminal - on_the_page == set()
