"""Chooses this laptop's language, before anything is worded."""

import argparse
import sys

from thirtyone_tui.cli.preferences import saved_settings
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, Language, _, set_default_language
from thirtyone_tui.i18n.catalogues import available_languages, find_language, load_language, system_language

# What argparse itself can say to a user of our commands.
ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
)


def choose_language(flag: str | None) -> None:
    """Sets the language: the flag's, or else the setting's, or else the system's."""
    # argparse calls gettext's global functions, which cannot be given a catalogue.
    argparse._ = _  # type: ignore[attr-defined]
    set_default_language(system_language())
    if (settings := saved_settings()) and settings.language:
        try:
            set_default_language(_named(settings.language))
        except BadInputError as error:
            print(f"thirtyone: settings.toml: {error}", file=sys.stderr)
    if flag is not None:
        set_default_language(_named(flag))


def _named(wanted: str) -> Language:
    """The language with this code, or with this as its own name."""
    if language := find_language(wanted):
        return language
    languages = available_languages()
    for code, name in languages:
        if name.casefold() == wanted.strip().casefold():
            return load_language(code)
    known = ", ".join(f"{code} ({name})" for code, name in languages)
    raise BadInputError(_("There is no language '{name}'. Choose from: {known}.", name=wanted[:40], known=known))
