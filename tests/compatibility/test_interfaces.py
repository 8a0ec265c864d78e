"""What a program written against the last release relies on: names, flags and JSON."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.net.loopback import unique
from tests.processes.launching import free_port

pytestmark = pytest.mark.slow


def restricted(now, was):
    """`now` without the fields that `was` lacks, at any depth."""
    if isinstance(was, dict) and isinstance(now, dict):
        return {key: restricted(now[key], was[key]) for key in was if key in now}
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return [restricted(*pair) for pair in zip(now, was, strict=True)]
    return now


def shape(value):
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    return [shape(each) for each in value] if isinstance(value, list) else type(value)


def test_every_name_of_the_protocol_keeps_its_fields_and_their_values_and_new_fields_are_optional(old, new, home):
    script = Path(__file__).with_name("describe_protocol.py")
    released, current = (json.loads(version.run_python(script, home=home)) for version in (old, new))
    assert released.keys() - current.keys() == set()
    released["Chat"]["fields"][0]["type"][1]["max_length"] = None  # a host now cuts long chat, where it used to hang up
    for name, was in released.items():
        now = current[name]
        assert (now.get("tag"), now.get("value")) == (was.get("tag"), was.get("value")), name
        assert set(was.get("members", [])) <= set(now.get("members", [])), name
        for part in {"fields", "parameters"} & was.keys():
            assert now[part][: len(was[part])] == was[part], name
        added = now.get("fields", [])[len(was.get("fields", [])) :]
        assert [field["name"] for field in added if field["required"]] == [], name


@pytest.mark.parametrize("name", ["requests.json", "replies.json", "invalid.json"])
def test_no_released_vector_has_changed_or_gone(name, old, new):
    was, now = (json.loads((version.source / "protocol/vectors" / name).read_bytes()) for version in (old, new))
    assert was
    assert [vector for vector in was if vector not in now] == []


def test_every_command_flag_and_choice_is_still_offered(old, new, home):
    def offered(version, *command):
        text = version.run(*command, "--help", home=home)
        choices = [choice for group in re.findall(r"\{(.*?)\}", text) for choice in group.split(",")]
        return {*re.findall(r"--[a-z-]*[a-z]", text), *choices}

    commands = re.findall(r"^    (\w+) ", old.run("--help", home=home), re.MULTILINE)
    assert len(commands) == 10
    for command in [(), *zip(commands)]:
        assert offered(old, *command) - offered(new, *command) == set(), command


@pytest.mark.parametrize("language", ["en", "de"])
def test_scores_records_and_the_league_give_the_released_json(language, old, new, home, monkeypatch):
    shutil.copytree(old.source / "tests/records/cases", home / "games")
    record = shutil.copy(old.source / "tests/samples/record-1.toml", home / "games")
    monkeypatch.setenv("LANGUAGE", language)
    for command in (
        ["score", "As", "Ks", "3d"],
        ["score", "6s", "7s", "Js", "--rules", "petrangola"],
        ["score", "7s", "7h", "7d", "--rules", "schwimmen"],
        ["replay", record],
        ["replay"],
        ["stats"],
    ):
        was, now = (json.loads(version.run(*command, "--json", home=home)) for version in (old, new))
        assert was
        assert restricted(now, was) == was, command


def test_a_simulation_gives_the_released_fields(old, new, home):
    command = "simulate", "--seats", "baseline,easy,baseline21", "--games", 6, "--seed", 1, "--json"
    was, now = (json.loads(version.run(*command, home=home)) for version in (old, new))
    assert shape(restricted(now, was)) == shape(was)


def test_a_table_is_listed_with_the_released_json(old, new, start, home):
    title = unique()
    flags = "--headless", "--port", 0, "--table", title, "--rules", "house", "--bots", 2, "--password", "pear"
    start(new, "host", "host", *flags).says("thirtyone join")

    def listed(version):
        for _ in range(5):  # announcing takes a moment
            for table in json.loads(version.run("tables", "--json", home=home)):
                if table["name"] == title:
                    return table
        pytest.fail("The table is not listed.")

    was, now = listed(old), listed(new)
    assert (was["rules"], was["players"], was["password"], was["address"]) == ("House", 2, True, "127.0.0.1")
    assert restricted(now, was) == was


@pytest.mark.parametrize("library", ["old", "new"])
def test_the_released_example_player_finishes_a_game(library, old, new, start, request):
    port = free_port()
    one_short_game = "--headless", "--start-at", 2, "--games", 1, "--pace", 0, "--set", "lives=1"
    table = start(new, "host", "host", *one_short_game, "--bots", 1, "--port", port)
    table.says("thirtyone join")
    # -P, or the script would import the released package that lies beside it.
    python = *request.getfixturevalue(library).python, "-P"
    subprocess.run([*python, old.source / "protocol/example_player.py", "127.0.0.1", str(port)], check=True)
    assert table.exit_code() == 0
    assert " wins." in table.output


def test_a_guest_at_an_older_host_is_told_that_the_host_must_update(old, new, start):
    port = free_port()
    start(old, "host", "host", "--headless", "--port", port).says("thirtyone join")
    start(new, "mia", "join", f"127.0.0.1:{port}", "--bot", "easy").says("The host needs to update thirtyone")


def test_the_release_is_installed_apart_from_the_working_tree(old, new, home, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(new.source))
    where = "import thirtyone_tui as a, thirtyone_protocol as b; print(a.__file__, b.__file__, sep='\\n')"
    assert ["site-packages" in path for path in old.run_python("-c", where, home=home).splitlines()] == [True, True]
