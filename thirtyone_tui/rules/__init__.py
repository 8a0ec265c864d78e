"""The options, the presets, rules files, scoring and the rules in prose."""

import tomllib
from importlib.resources import files

import msgspec

from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.scoring import best_score, score

PRESETS = ("scat", "house", "zombies", "petrangola", "schwimmen")


def preset(name: str) -> Rules:
    text = files(__package__).joinpath("presets", f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text) | {"preset": name}, Rules)


__all__ = ["PRESETS", "Rules", "best_score", "preset", "score"]
