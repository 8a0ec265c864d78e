"""All that the commands print passes through the catalogue, and what programs read does not."""

import re
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.i18n.pseudo import PSEUDO, english_words
from tests.processes.launching import THIRTYONE
from tests.records.games import ANN_WINS, save
from thirtyone_tui.bots.levels import LEVELS
from thirtyone_tui.cli import doctor, language, main, tables
from thirtyone_tui.i18n.catalogues import available_languages
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.probe import Survey
from thirtyone_tui.rules import PRESETS
from thirtyone_tui.rules.options import OPTIONS

COMMANDS = ["host", "join", "play", "tables", "rules", "score", "replay", "simulate", "stats", "doctor"]
NEVER_TRANSLATED = [*COMMANDS, *PRESETS, *LEVELS, "thirtyone Ann Ben Cy As Ks Qs solo loopback"]
FLAGS_AND_PATHS = re.compile(r"(?<![\w])--?[a-z][\w-]*|\b[A-Z]{2,}\b|\S*[/\\]\S*|(?m:^  thirtyone .*$)")


async def finds_one_table(_interface):
    return Survey([Listing(bytes(32), "Ann", ("127.0.0.1",), 3131, rules="Scat", players=1, names=("Ann",))], [], "")


@pytest.fixture
def printed(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(language, "system_language", lambda: PSEUDO)
    for command in (doctor, tables):  # a real search would list the tables of tests that run beside this one
        monkeypatch.setattr(command, "survey", finds_one_table)
    monkeypatch.chdir(tmp_path)
    save("game", ANN_WINS)
    Path("bad.toml").write_text("lives = [")
    Path("game.toml").write_text(ANN_WINS)
    Path("folder").mkdir()

    def run(command):
        try:
            code = main(command.split())
        except SystemExit as stop:
            code = stop.code
        return code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("command", "code"),
    [
        *((f"{command} --help", 0) for command in ("", *COMMANDS)),
        *((f"rules {game}", 0) for game in ("", *PRESETS, "house --set pay=pot")),
        ("rules scat --output ours.toml", 0),
        ("score As Ks Qs", 0),
        ("score 5d 6d 7d --rules petrangola", 0),
        ("simulate --seats baseline,baseline --games 2", 0),
        ("replay", 0),
        ("replay game.toml", 0),
        ("stats", 0),
        ("stats --plain", 0),
        ("dance", 2),
        ("score", 2),
        ("score As", 2),
        ("score As As Ks", 2),
        ("score As Ks xx", 2),
        ("play --bots", 2),
        ("play --bots many", 2),
        ("play --bots 12 --rules house", 2),
        ("play --pace soon", 2),
        ("play --level clever", 2),
        ("play --dance", 2),
        ("play --r x", 2),
        ("play --plain=yes", 2),
        ("play --record folder", 2),
        ("play --record missing/game.toml", 2),
        ("play --set lifes=3", 2),
        ("play --set lives=none", 2),
        ("join --watch --bot easy", 2),
        ("join 1.2.3.4:99999", 2),
        ("host --interface nowhere", 2),
        ("host --headless --resume", 1),
        ("host --password=", 2),
        ("rules bad.toml", 2),
        ("rules missing.toml", 2),
        ("rules folder", 2),
        ("rules scat --output bad.toml", 2),
        ("replay bad.toml", 2),
        ("replay missing.toml", 2),
        ("simulate --seats clever,easy", 2),
        ("rules --debug-log folder", 2),
        ("rules --language xx", 2),
        pytest.param("tables", 0, marks=pytest.mark.slow),
        pytest.param("doctor", 0, marks=pytest.mark.slow),
    ],
)
def test_no_english_word_is_printed_in_another_language(printed, command, code):
    got, text = printed(command)
    assert got == code
    allowed = [command, *NEVER_TRANSLATED, *OPTIONS, *map(" ".join, available_languages())]
    assert english_words(FLAGS_AND_PATHS.sub(" ", text), allowed) == []


def test_only_the_comments_of_a_rules_file_follow_the_language(printed):
    (_, text), (_, english) = printed("rules house --toml"), printed("rules house --toml --language en")
    assert tomllib.loads(text) == tomllib.loads(english)
    without_values = re.sub(r'"[\w$]*"|\b(true|false)\b|(?m:^[\w# ]+ = )', " ", FLAGS_AND_PATHS.sub(" ", text))
    assert english_words(without_values, [*NEVER_TRANSLATED, *OPTIONS]) == []


@pytest.mark.parametrize("command", ["score As Ks Qs --json", "replay game.toml --json", "stats --json"])
def test_what_programs_read_is_the_same_in_any_language(printed, command):
    assert printed(command) == printed(f"{command} --language en")


@pytest.mark.slow
def test_what_a_stream_cannot_encode_is_spelt_in_ascii(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (tmp_path / "ours.toml").write_text('preset = "schwimmen"\ntitle = "Straße"', encoding="utf-8")
    text = subprocess.run([*THIRTYONE, "rules", tmp_path / "ours.toml"], capture_output=True, check=True).stdout
    assert (text.split()[0], b"30.5" in text, b"?" in text) == (b"Strasse", True, False)
