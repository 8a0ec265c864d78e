"""Finds rules by name: a preset, a file, or those that were saved from the lobby."""

import logging
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage
from thirtyone_tui.files.typed_words import LONGEST_WORD, did_you_mean, folded
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.i18n.formats import or_list
from thirtyone_tui.rules.building import PRESET_BY_OTHER_NAME, PRESETS, amended, preset
from thirtyone_tui.rules.files import read_rules, retitled_rules_file, short_rules_file
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import Setting, read_setting

log = logging.getLogger(__name__)


def load(source: str | None, settings: Sequence[str] = ()) -> Rules:
    """The rules that `--rules SOURCE --set KEY=VALUE ...` asks for."""
    rules = _find(PRESETS[0] if source is None else source)
    asked: dict[str, Setting] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(
                _("--set takes KEY=VALUE, such as lives=3, not '{text}'.", text=clean_text(setting, 40))
            )
        asked |= read_setting(key, value)
    return amended(rules, asked)


def saved_rules() -> list[Rules]:
    """All saved rules, by title. A damaged file is passed over here, and explained when it is asked for by name."""
    return sorted(_saved_files().values(), key=lambda rules: rules.title.casefold())


def saved_under(name: str) -> Rules | None:
    """The saved rules with this name, if there are any."""
    return next(iter(_saved_files(name).values()), None)


def save_rules(name: str, rules: Rules) -> None:
    """Saves the rules, replacing any that have this name."""
    title = new_title(name)
    _write(title, short_rules_file(replace(rules, title=title)), replacing=list(_saved_files(title)))


def rename_rules(name: str, new_name: str) -> None:
    """Renames saved rules. A name that other saved rules have is refused."""
    paths, title = _paths_of(name), new_title(new_name)
    if any(path.exists() and path not in paths for path in (_saved_path(title), *_saved_files(title))):
        raise BadInputError(_("There are saved rules called {name} already. Choose another name.", name=title))
    _write(title, retitled_rules_file(paths[0], title), replacing=paths)


def delete_rules(name: str) -> None:
    for path in _paths_of(name):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise PlainError(_("Cannot delete {path}: {reason}.", path=path, reason=cause(error))) from None


def new_title(name: str) -> str:
    title = clean_text(name, MAX_TITLE)
    if not title:
        raise BadInputError(_("Give these rules a name."))
    if folded(title) in PRESETS:
        raise BadInputError(_("{name} is one of the standard games. Choose another name.", name=title))
    return title


def _write(title: str, text: str, replacing: list[Path]) -> None:
    path = _saved_path(title)
    try:
        storage.write_whole(path, text.encode())
        for old in replacing:
            if not old.samefile(path):
                old.unlink()
    except OSError as error:
        raise PlainError(
            _("Cannot save the rules in {folder}: {reason}.", folder=path.parent, reason=cause(error))
        ) from None


def _saved_files(name: str | None = None) -> dict[Path, Rules]:
    """The saved rules by file: all, or those with this title. A file that was copied in may have any name."""
    found = {}
    for path in sorted((storage.home() / "rules").glob("*.toml")):
        try:
            found[path] = read_rules(path)
        except BadInputError as error:
            log.info("Passed over saved rules: %s", error)
    return {path: rules for path, rules in found.items() if name is None or _key(rules.title) == _key(name)}


def _paths_of(name: str) -> list[Path]:
    if paths := list(_saved_files(name)):
        return paths
    raise BadInputError(_("There are no saved rules called {name}.", name=clean_text(name, MAX_TITLE)))


def _find(source: str) -> Rules:
    if folded(source) in PRESETS:
        return preset(source)
    for path in (Path(source), _saved_path(source)):
        if _is_readable_kind(path):
            return read_rules(path)
    if saved := saved_under(source):
        return saved
    if folded(source) in PRESET_BY_OTHER_NAME:
        return preset(source)
    names = [*PRESETS, *(rules.title for rules in saved_rules())]
    complaint = _("'{word}' is not a game or a file.", word=clean_text(source, LONGEST_WORD))
    guess = did_you_mean(source, [*map(folded, names), *PRESET_BY_OTHER_NAME])
    raise BadInputError(f"{complaint} {guess or _('Choose {games}, or name a rules file.', games=or_list(names))}")


def _is_readable_kind(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except OSError:  # Too long, or in a folder that is not ours.
        return False


def _key(title: str) -> str:
    return folded(clean_text(title, MAX_TITLE))


def _saved_path(title: str) -> Path:
    """The file for a title, named so that any file system takes it. A checksum keeps similar titles apart."""
    name = _key(title)
    stem = re.sub(r"[\W_]+", "-", name).strip("-") or "rules"
    return storage.home() / "rules" / f"{stem}-{zlib.crc32(name.encode()):08x}.toml"
