"""Rules files: a preset and the options that differ from it."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.toml import Document, as_text, check_format, on_line, parse_toml, quoted, read_toml, set_twice
from thirtyone_tui.files.typed_words import folded
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import or_list
from thirtyone_tui.rules.building import PRESETS, IdleOptionError, changed, changes, preset_file
from thirtyone_tui.rules.options import RuleOption, worded_options
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import Setting, option_key, read_setting, spelt

NEWEST_FORMAT = 2
MAX_BYTES = 64 * 1024

_HEADINGS = ("format", "preset", "title")
# A record names its preset `rules` and keeps its options under `set`, and people copy from one to the other.
_ALIASES = {"rules": "preset", "game": "preset", "base": "preset", "name": "title"}
_SECTIONS = ("set", "options", "rules")


def read_rules(path: Path) -> Rules:
    try:
        return _rules(read_toml(path, MAX_BYTES))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def parse_rules(source: str | bytes) -> Rules:
    return _rules(parse_toml(source))


def rules_file(rules: Rules) -> str:
    """A rules file to edit, with every option, its meaning and its values. Only its comments are translated."""
    titled = rules.title != preset_file(rules.preset).title
    lines = [
        *_comment(_("House rules for thirtyone. Edit the values, then play with: thirtyone host --rules FILE")),
        f"format = {NEWEST_FORMAT}",
        "",
        *_comment(_("The game to start from: {games}. It supplies any line that you delete.", games=or_list(PRESETS))),
        f"preset = {quoted(rules.preset)}",
        f"title = {quoted(rules.title)}" if titled else f"# title = {quoted(_('Our rules'))}",
    ]
    for option in worded_options().values():
        unused = option.why_idle(rules)
        lines += ["", *_comment(" ".join(filter(None, [option.help, _values(option), unused])))]
        lines.append(f"{'# ' if unused else ''}{option.key} = {toml_value(spelt(rules, option.key))}")
    return "\n".join(lines) + "\n"


def short_rules_file(rules: Rules) -> str:
    """A rules file with only the options that differ from the preset."""
    import tomlkit

    heading = {"format": NEWEST_FORMAT, "preset": rules.preset, "title": rules.title}
    return tomlkit.dumps(heading | {key: tomlkit.value(toml_value(value)) for key, value in changes(rules).items()})


def retitled_rules_file(path: Path, title: str) -> str:
    """The file's text, comments and all, under another title."""
    import tomlkit

    document = read_toml(path, MAX_BYTES)
    *section, key = next((keys for name, keys, _value in _entries(document) if name == "title"), ("title",))
    edited = tomlkit.parse(document.text)
    (edited[section[0]] if section else edited)[key] = title
    return edited.as_string()


def toml_value(text: str) -> str:
    """Writes an option's value, given as `--set` takes it, as TOML."""
    if text in ("yes", "no"):
        return "true" if text == "yes" else "false"
    return text if text.replace(".", "", 1).isdecimal() else quoted(text)


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)


def _values(option: RuleOption) -> str:
    if isinstance(option.free, range):
        sentence = _("From {least} to {most}; 0 for none.") if 0 in option.free else _("From {least} to {most}.")
        return sentence.format(least=option.free[0], most=option.free[-1])
    if option.free in ("amount", "unit"):
        return ""
    return _("Values: {values}.", values=", ".join(map(toml_value, option.choices)))


def _rules(document: Document) -> Rules:
    base, title = preset_file(PRESETS[0]), ""
    settings: dict[str, Setting] = {}
    places: dict[str, tuple[str, ...]] = {}
    # The format first: a newer file may hold any other key.
    for name, place, value in sorted(_entries(document), key=lambda entry: entry[0] != "format"):
        try:
            key = option_key(name, *_HEADINGS)
            if key in places:
                raise BadInputError(set_twice(key, document.line_of(*places[key])))
            if isinstance(value, dict | list):
                raise BadInputError(_("{key} takes one value.", key=clean_text(key, 40)))
            places[key] = place
            if key == "format":
                check_format(value, NEWEST_FORMAT)
            elif key == "preset":
                base = preset_file(as_text(value))
            elif key == "title":
                title = as_text(value)
            else:
                found = read_setting(key, as_text(value))
                # The unit in `stake = "2 sweets"` overrides the `stake_unit` line of a printed file.
                settings = found | settings if key == "stake_unit" else settings | found
        except BadInputError as error:
            raise BadInputError(on_line(document.line_of(*place), error)) from None
    if not places:
        raise BadInputError(_("It holds no rules. Start from what 'thirtyone rules scat --toml' prints."))
    # A printed file lists the preset's own values too. Those are inherited, not asked for.
    asked = {key: value for key, value in settings.items() if value != getattr(base, key)}
    try:
        return changed(base, asked, title)
    except IdleOptionError as error:
        line = document.line_of(*places[error.key])
        raise BadInputError(on_line(line, f"{error} {_('Remove the line.')}")) from None


def _entries(document: Document) -> Iterator[tuple[str, tuple[str, ...], object]]:
    """Each name, the keys under which the file has it, and its value."""
    for key, value in document.table.items():
        if isinstance(value, dict) and folded(key) in _SECTIONS:
            yield from ((_name(inner), (key, inner), each) for inner, each in value.items())
        else:
            yield _name(key), (key,), value


def _name(key: str) -> str:
    return _ALIASES.get(folded(key), folded(key))
