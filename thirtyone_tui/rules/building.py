"""A preset and some changes make a set of rules, and back."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from thirtyone_protocol import MAX_SEATS, clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules.options import OPTIONS, Option, contradiction
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import PLAIN, Setting, known, listed, read_setting, spelt

PRESETS = ("scat", "house", "zombies", "petrangola", "schwimmen")


class IdleOptionError(BadInputError):
    """An option was set where it means nothing."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(f"{key} means nothing here, because {reason}.")
        self.key = key


def preset(name: str) -> Rules:
    return build(name, {})


def build(preset: str, changes: Mapping[str, object], title: str = "") -> Rules:
    """The preset with these changes, whose values are as `--set` takes them."""
    return changed(as_written(preset), read_settings(changes), title)


def changes(rules: Rules) -> dict[str, str]:
    """What `build` needs to make these rules from their preset."""
    base = as_written(rules.preset)
    keys = (option.key for option in in_force(rules))
    return {key: spelt(rules, key) for key in keys if getattr(rules, key) != getattr(base, key)}


def revise(preset: str, so_far: Mapping[str, str], key: str, value: str) -> dict[str, str]:
    """The changes after one more. Earlier ones that stop meaning anything are dropped."""
    return changes(amended(build(preset, so_far), read_setting(key, value)))


def amended(rules: Rules, settings: Mapping[str, Setting]) -> Rules:
    """Rules changed further. An option that wakes up has its preset's value."""
    base = replace(as_written(rules.preset), **read_settings(changes(rules)))
    return changed(base, settings, rules.title)


def changed(base: Rules, settings: Mapping[str, Setting], title: str) -> Rules:
    """An idle option that is only inherited takes its default. One that was asked for is refused."""
    rules = replace(base, title=clean_text(title, MAX_TITLE) or base.title, **settings)
    idle = {key: reason for key, option in OPTIONS.items() if (reason := option.why_idle(rules))}
    for key, value in settings.items():
        if key in idle and value is not False:  # Switching off what is not there asks for nothing.
            raise IdleOptionError(key, idle[key])
    rules = replace(rules, **{key: getattr(PLAIN, key) for key in idle})
    if reason := contradiction(rules):
        raise BadInputError(reason)
    return rules


def in_force(rules: Rules) -> list[Option]:
    return [option for option in OPTIONS.values() if not option.why_idle(rules)]


def check_players(rules: Rules, players: int) -> None:
    """Raises `BadInputError` unless so many can start a game."""
    if players < rules.fewest_players:
        raise BadInputError(f"{rules.title} needs at least {rules.fewest_players} players, not {players}.")
    if players > rules.most_players == MAX_SEATS:
        raise BadInputError(f"A table has at most {MAX_SEATS} seats, not {players}.")
    if players > rules.most_players:
        raise BadInputError(
            f"A deck of {rules.deck} cards serves at most {rules.most_players} players, not {players}. "
            "Play with a bigger deck or fewer players."
        )


def read_settings(texts: Mapping[str, object]) -> dict[str, Setting]:
    return {field: value for key, text in texts.items() for field, value in read_setting(key, text).items()}


def as_written(name: str) -> Rules:
    """A preset as its file has it, with values for options that are idle until a change wakes them."""
    return _preset_file(known(name, PRESETS, "a game", f"Choose {listed(PRESETS)}."))


@cache
def _preset_file(name: str) -> Rules:
    text = (Path(__file__).parent / "presets" / f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text) | {"preset": name}, Rules)
