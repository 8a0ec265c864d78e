"""A preset and some changes make a set of rules, and back."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
import tomli
from msgspec.structs import replace

from thirtyone_protocol import MAX_SEATS, clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import folded, known
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.rules.options import OPTIONS, contradiction
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import DEFAULT_RULES, Setting, read_setting, spelt

PRESETS = ("scat", "house", "zombies", "petrangola", "schwimmen")
OTHER_NAMES = {
    "scat": ("Blitz", "Ride the Bus", "Cadillac", "Trentuno", "31"),
    "schwimmen": ("Schnauz", "Knack", "Hosn obe", "Hosen runter", "Wutz", "Einunddreißig"),
}
PRESET_BY_OTHER_NAME = {folded(name): game for game, names in OTHER_NAMES.items() for name in names}

_WHEN_IDLE = replace(DEFAULT_RULES, passing=True)
"""The value that each option takes when it is idle, which is when the other rules leave it no meaning."""


class IdleOptionError(BadInputError):
    """An option was set where it means nothing."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(reason)
        self.key = key


def preset(name: str) -> Rules:
    return build(name, {})


def build(preset: str, changes: Mapping[str, object], title: str = "") -> Rules:
    """The preset with these changes, whose values are as `--set` takes them."""
    return changed(preset_file(preset), read_settings(changes), title)


def changes(rules: Rules) -> dict[str, str]:
    """The options in which these rules differ from their preset, as `build` takes them."""
    base = preset_file(rules.preset)
    return {key: spelt(rules, key) for key in in_force(rules) if getattr(rules, key) != getattr(base, key)}


def revise(preset: str, so_far: Mapping[str, str], key: str, value: str) -> dict[str, str]:
    """The changes from the preset after setting one more option. Any that this makes idle are dropped."""
    return changes(amended(build(preset, so_far), read_setting(key, value)))


def amended(rules: Rules, settings: Mapping[str, Setting]) -> Rules:
    """The rules with more options set. An option that stops being idle takes its preset's value."""
    base = replace(preset_file(rules.preset), **read_settings(changes(rules)))
    return changed(base, settings, rules.title)


def changed(base: Rules, settings: Mapping[str, Setting], title: str) -> Rules:
    """`base` with these options set. Setting an idle option is refused, and an inherited one is reset."""
    rules = replace(base, title=clean_text(title, MAX_TITLE) or base.title, **settings)
    idle = {key: reason for key, option in OPTIONS.items() if (reason := option.why_idle(rules))}
    for key, value in settings.items():
        # A switch that is set as it would be anyway asks for nothing.
        if key in idle and not (isinstance(value, bool) and value == getattr(_WHEN_IDLE, key)):
            raise IdleOptionError(key, idle[key])
    rules = replace(rules, **{key: getattr(_WHEN_IDLE, key) for key in idle})
    if reason := contradiction(rules):
        raise BadInputError(reason)
    return rules


def in_force(rules: Rules) -> list[str]:
    """The keys of the options that are not idle under these rules."""
    return [key for key, option in OPTIONS.items() if not option.why_idle(rules)]


def check_players(rules: Rules, players: int) -> None:
    """Raises `BadInputError` unless so many can start a game."""
    if players < rules.fewest_players:
        raise BadInputError(
            _(
                "{game} needs at least {fewest} players, not {players}.",
                game=rules.title,
                fewest=rules.fewest_players,
                players=players,
            )
        )
    if players > rules.most_players == MAX_SEATS:
        raise BadInputError(_("A table has at most {most} seats, not {players}.", most=MAX_SEATS, players=players))
    if players > rules.most_players:
        raise BadInputError(
            _(
                "A deck of {deck} cards serves at most {most} players, not {players}. "
                "Play with a bigger deck or fewer players.",
                deck=rules.deck,
                most=rules.most_players,
                players=players,
            )
        )


def read_settings(texts: Mapping[str, object]) -> dict[str, Setting]:
    return {field: value for key, text in texts.items() for field, value in read_setting(key, text).items()}


def preset_file(name: str) -> Rules:
    """A preset exactly as in its file, including values for options that it leaves idle."""
    return _read_preset(PRESET_BY_OTHER_NAME.get(folded(name)) or known(name, PRESETS, N_("'{word}' is not a game.")))


@cache
def _read_preset(name: str) -> Rules:
    text = (Path(__file__).parent / "presets" / f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text) | {"preset": name}, Rules)
