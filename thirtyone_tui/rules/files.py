"""Rules files: TOML of one `key = value` a line, read as people really type it."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules.building import PRESETS, IdleOptionError, as_written, changed, changes
from thirtyone_tui.rules.options import OPTIONS, Option
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import Setting, folded, known, listed, read_setting, spelt
from thirtyone_tui.rules.text_files import QUOTES, check_format, quoted, read_text, toml_value, typed_value

FORMAT = 1
MAX_BYTES = 64 * 1024

_LONGEST_LINE = 1000
_HEADINGS = ("format", "preset", "title")
# A record names its preset `rules` and keeps its options under `set`, and people copy from one to the other.
_ALIASES = {"rules": "preset", "game": "preset", "base": "preset", "name": "title"}
_SECTIONS = ("set", "options", "rules")


def read_rules(path: Path) -> Rules:
    try:
        return parse_rules(read_text(path, MAX_BYTES))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def parse_rules(text: str) -> Rules:
    base, title = as_written(PRESETS[0]), ""
    settings: dict[str, Setting] = {}
    lines: dict[str, int] = {}
    entries = list(_entries(text))
    # The format first: a newer file may hold any other key.
    for number, key, value in sorted(entries, key=lambda entry: entry[1] != "format"):
        with _on_line(number):
            key = known(key, (*_HEADINGS, *OPTIONS), "an option", "See them all with 'thirtyone rules --toml'.")
            found = {} if key in _HEADINGS else read_setting(key, value)
            # The unit in `stake = "2 sweets"` overrides the `stake_unit` line of a printed file.
            settings = found | settings if key == "stake_unit" else settings | found
            if key in lines:
                raise BadInputError(f"{key} is already set on line {lines[key]}. Remove one of the two.")
            lines[key] = number
            if key == "format":
                check_format(value, FORMAT)
            elif key == "preset":
                base = as_written(str(value))
            elif key == "title":
                title = str(value)
    if not entries:
        raise BadInputError("It holds no rules. Start from what 'thirtyone rules scat --toml' prints.")
    # A printed file lists the preset's own values too. Those are inherited, not asked for.
    asked = {key: value for key, value in settings.items() if value != getattr(base, key)}
    try:
        return changed(base, asked, title)
    except IdleOptionError as error:
        raise BadInputError(f"Line {lines[error.key]}: {error} Remove the line.") from None


def rules_file(rules: Rules) -> str:
    """Every option with its meaning and its values, to edit."""
    titled = rules.title != as_written(rules.preset).title
    lines = [
        "# House rules for thirtyone. Edit the values, then play with: thirtyone host --rules FILE",
        f"format = {FORMAT}",
        "",
        f"# The game to start from: {listed(PRESETS)}. It supplies any line that you delete.",
        f"preset = {quoted(rules.preset)}",
        f"title = {quoted(rules.title)}" if titled else '# title = "Our rules"',
    ]
    for option in OPTIONS.values():
        idle = option.why_idle(rules)
        about = f"{option.help} {_values(option)}" + (f" Not in use, because {idle}." if idle else "")
        lines += ["", *textwrap.wrap(about, 100, initial_indent="# ", subsequent_indent="# ")]
        lines.append(f"{'# ' if idle else ''}{option.key} = {toml_value(spelt(rules, option.key))}")
    return "\n".join(lines) + "\n"


def short_rules_file(rules: Rules) -> str:
    """Only what differs from the preset."""
    lines = [f"format = {FORMAT}", f"preset = {quoted(rules.preset)}", f"title = {quoted(rules.title)}"]
    return "\n".join(lines + [f"{key} = {toml_value(value)}" for key, value in changes(rules).items()]) + "\n"


def _values(option: Option) -> str:
    if isinstance(option.free, range):
        return f"From {option.free[0]} to {option.free[-1]}{'; 0 for none' if 0 in option.free else ''}."
    return "" if option.free else f"Values: {', '.join(map(toml_value, option.choices))}."


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"Line {number}: {error}") from None


def _entries(text: str) -> Iterator[tuple[int, str, object]]:
    """Line by line, so that an error can name its line and one untidy line does not spoil the others."""
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if not line or line.startswith("#") or folded(line.partition("#")[0].strip("[] ")) in _SECTIONS:
            continue
        with _on_line(number):
            pairs = _pairs(line)
        yield from ((number, _ALIASES.get(folded(key), folded(key)), value) for key, value in pairs.items())


def _pairs(line: str) -> dict[str, object]:
    found = re.fullmatch(r"([^=:#]+)[=:](.*)", line) if len(line) <= _LONGEST_LINE else None
    if not found:
        raise BadInputError(f"'{clean_text(line, 40)}' is not KEY = VALUE. Start a remark with #.")
    key, value = found[1].strip().strip(QUOTES), typed_value(found[2].strip())
    if isinstance(value, dict) and folded(key) in _SECTIONS:
        return value
    if isinstance(value, dict | list):
        raise BadInputError(f"{clean_text(key, 40)} takes one value.")
    return {key: value}
