"""`settings.toml`, which people may edit. A file that cannot be understood is reported and never overwritten."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.app.settings import Settings, setting_rows
from thirtyone_tui.app.typed_settings import FORMAT, setting_word, typed_settings
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage
from thirtyone_tui.files.toml import Document, parse_toml, read_toml
from thirtyone_tui.i18n import ENGLISH, _
from thirtyone_tui.i18n.causes import cause

MAX_BYTES = 64 * 1024


class SettingsFile:
    def __init__(self) -> None:
        self.path = storage.home() / "settings.toml"
        self.settings = Settings()
        self.damage = ""
        """Why the file cannot be used, if the defaults are in use instead."""
        self.warnings: list[str] = []
        """A sentence for each key that was ignored. The keys stay in the file."""
        try:
            document = _document(self.path)
            settings, self.warnings = typed_settings(document.table) if document else (self.settings, [])
            self.settings = replace(settings, name=clean_text(settings.name, MAX_NAME))
        except BadInputError as error:
            self.damage = str(error)

    def change(self, **changes: object) -> None:
        """Changes settings.

        The change holds for this evening even when a `PlainError` says that it could not be saved.
        """
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == before:
            return
        try:
            # Read again: since we started, another window or an editor may have changed other settings.
            storage.write_whole(self.path, _edited(_document(self.path) or _new_document(), changes).encode())
        except BadInputError:
            raise PlainError(_("Changed for tonight only, because the settings file is damaged.")) from None
        except OSError as error:
            raise PlainError(
                _("Changed for tonight only. Cannot save the settings: {reason}.", reason=cause(error))
            ) from None


def _document(path: Path) -> Document | None:
    """The file's content, or None if there is no file."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        pass  # Reading it will say why.
    return read_toml(path, MAX_BYTES)


def _new_document() -> Document:
    """Every setting of a laptop at its default, with a remark that says what it is for."""
    import tomlkit

    defaults, new = msgspec.to_builtins(Settings()), tomlkit.document()
    new.add(tomlkit.comment("This laptop's settings for thirtyone. You may edit them, and add remarks like this one."))
    with ENGLISH.active():
        remarks = {
            "name": "",
            "language": "A code such as de. Empty for the system's language.",
            **{row.key: ", ".join(row.choices) or row.about for row in setting_rows("keys", "lines")},
            "keys": 'Other keys for an action, as in: knock = ["z"]. The help screen lists the actions.',
            "last_table": "How the last table that this laptop hosted was set up.",
        }
    new["format"] = FORMAT
    for key, remark in remarks.items():
        item = tomlkit.item(defaults[key])
        new[key] = item.comment(remark) if remark else item
    return parse_toml(new.as_string())


def _edited(document: Document, changes: dict[str, object]) -> str:
    import tomlkit

    saved = typed_settings(document.table)[0]
    before, after = map(msgspec.to_builtins, (saved, replace(saved, **changes)))
    try:
        edited = tomlkit.parse(document.text)
    except tomlkit.exceptions.ParseError as error:
        raise BadInputError(str(error)) from None
    _update(edited, before, after)
    return edited.as_string()


def _update(table: MutableMapping[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    """Writes the values that differ into the table, each under its key as the file spells it."""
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
