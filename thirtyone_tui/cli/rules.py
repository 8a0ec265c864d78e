"""`thirtyone rules`: lists the games, explains one, or prints it as a file to edit."""

import io
import shutil
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

from thirtyone_protocol import OptionRow
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.rules import PRESETS, Rules, load, preset, rulebook, saved_rules
from thirtyone_tui.rules.files import rules_file

_WIDEST = 88
_TABLE_SIZES = (2, 4, 6)


def run(arguments: Namespace) -> int:
    if arguments.output:
        _write(arguments.output, rules_file(load(arguments.rules, arguments.set)))
    elif arguments.toml:
        text = rules_file(load(arguments.rules, arguments.set))
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # TOML is UTF-8, whatever the console's code page.
        print(text, end="")
    elif arguments.rules is None and not arguments.set:
        print(_listing())
    else:
        print(_explanation(load(arguments.rules, arguments.set)))
    return 0


def _write(path: Path, text: str) -> None:
    """Writes the file itself, since some shells change the encoding of what is redirected to one."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInputError(_("{path} exists already. Choose another name, or delete it first.", path=path)) from None
    except OSError as error:
        raise BadInputError(_("Cannot write {path}: {cause}.", path=path, cause=cause(error))) from None
    print(_("Edit {path}, and then play it with: thirtyone host --rules {path}", path=path))


def _listing() -> str:
    lines = [_entry(name, preset(name)) for name in PRESETS]
    if saved := saved_rules():
        lines += ["", _("Saved on this laptop:"), *(_entry(rules.title, rules) for rules in saved)]
    return "\n".join([*lines, "", _("To read one, type: thirtyone rules NAME")])


def _entry(name: str, rules: Rules) -> str:
    facts = _(
        "{fewest} to {most} players, {cards} cards.",
        fewest=rules.fewest_players,
        most=rules.most_players,
        cards=rules.deck,
    )
    return _wrapped(f"{facts} {rulebook(rules, rules.fewest_players).summary}", f"{name:<11} ", " " * 12)


def _explanation(rules: Rules) -> str:
    book = rulebook(rules, rules.fewest_players)
    parts = [f"{book.title}\n{_wrapped(book.summary)}"]
    if differences := [_difference(row) for row in book.options if row.key in book.changes]:
        parts.append("\n".join([_("Changed from {game}", game=preset(rules.preset).title), *differences]))
    for section in book.sections:
        parts.append("\n".join([section.heading, "\n\n".join(map(_wrapped, section.paragraphs))]))
    lengths = []
    for players in sorted({max(players, rules.fewest_players) for players in _TABLE_SIZES}):
        sized = rulebook(rules, players)
        length = ngettext(
            "{players} players: about {count} hand, {minutes} min",
            "{players} players: about {count} hands, {minutes} min",
            sized.expected_hands,
            players=players,
            minutes=sized.expected_minutes,
        )
        lengths.append(f"  {length}")
    return "\n\n".join([*parts, "\n".join([_("How long it takes"), *lengths])])


def _difference(row: OptionRow) -> str:
    labels = {choice.value: choice.label for choice in row.choices}
    return "  " + _(
        "{option}: {value} (usually {usual})", option=row.label, value=labels[row.value], usual=labels[row.preset_value]
    )


def _wrapped(text: str, first: str = "  ", rest: str = "  ") -> str:
    width = max(40, min(shutil.get_terminal_size().columns - 1, _WIDEST))
    return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest)
