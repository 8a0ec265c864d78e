"""`settings.toml`, which people may edit. A file that cannot be understood is reported and never overwritten."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.app.typed_settings import FORMAT, setting_word, typed_settings
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage
from thirtyone_tui.files.toml import Document, parse_toml, read_toml
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause

MAX_BYTES = 64 * 1024

_NEW_FILE = f"""\
# This laptop's settings for thirtyone. You may edit them, and add remarks like this one.
format = {FORMAT}
name = ""
theme = "dark"  # dark, light or contrast
colour = true
four_colours = false  # a colour for each suit
suits = "game"  # game (each game's own), french or italian
ascii_only = false
animation = true
hide_cards = false  # between my turns
bell = false  # when it is my turn
window_title = true  # say there when it is my turn

[keys]  # Other keys for an action, as in: knock = ["z"]. The help screen lists the actions.

[last_table]  # How the last table that this laptop hosted was set up.
preset = "scat"
title = ""
show_moves = false
turn_clock = 0
coach = false

[last_table.changes]
"""
_FIRST_RELEASE = parse_toml(_NEW_FILE).table.keys()
"""That release refuses a file with any other key. So a later setting is written only while it is not at its default."""


class SettingsFile:
    def __init__(self) -> None:
        self.path = storage.home() / "settings.toml"
        self.settings = Settings()
        self.damage = ""
        """Why the defaults are in use."""
        self.warnings: list[str] = []
        """About keys that were ignored. They stay in the file."""
        try:
            settings, self.warnings = typed_settings(_document(self.path).table)
            self.settings = replace(settings, name=clean_text(settings.name, MAX_NAME))
        except BadInputError as error:
            self.damage = str(error)

    def change(self, **changes: object) -> None:
        """The change holds for this evening even when a `PlainError` says that it could not be saved."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == before:
            return
        try:
            # Read again: since we started, another window or an editor may have changed other settings.
            storage.write_whole(self.path, _edited(_document(self.path), changes).encode())
        except BadInputError:
            raise PlainError(_("Changed for tonight only, because the settings file is damaged.")) from None
        except OSError as error:
            raise PlainError(
                _("Changed for tonight only. Cannot save the settings: {reason}.", reason=cause(error))
            ) from None


def _document(path: Path) -> Document:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return parse_toml(_NEW_FILE)
    except OSError:
        pass  # Reading it will say why.
    return read_toml(path, MAX_BYTES)


def _edited(document: Document, changes: dict[str, object]) -> str:
    import tomlkit

    saved = typed_settings(document.table)[0]
    before, after, defaults = map(msgspec.to_builtins, (saved, replace(saved, **changes), Settings()))
    try:
        edited = tomlkit.parse(document.text)
    except tomlkit.exceptions.ParseError as error:
        raise BadInputError(str(error)) from None
    for key in changes.keys() - _FIRST_RELEASE:
        if after[key] == defaults[key]:
            del after[key]
    _update(edited, before, after)
    return edited.as_string()


def _update(table: MutableMapping[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    """Touches only what differs, under the key as the file spells it."""
    spellings = {setting_word(key): key for key in table}
    for key in (before.keys() - after.keys()) & spellings.keys():
        del table[spellings[key]]
    for key, value in after.items():
        if value == before.get(key):
            continue
        if isinstance(value, dict) and key in spellings:
            _update(table[spellings[key]], before[key], value)
        else:
            table[spellings.get(key, key)] = value
