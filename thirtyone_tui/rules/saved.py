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
from thirtyone_tui.rules.building import PRESETS, amended, preset
from thirtyone_tui.rules.files import read_rules, short_rules_file
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import Setting, folded, known, listed, read_setting

log = logging.getLogger(__name__)


def load(source: str | None, settings: Sequence[str] = ()) -> Rules:
    """What `--rules SOURCE --set KEY=VALUE ...` asks for."""
    rules = _find(PRESETS[0] if source is None else source)
    asked: dict[str, Setting] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise BadInputError(f"--set takes KEY=VALUE, such as lives=3, not '{clean_text(setting, 40)}'.")
        asked |= read_setting(key, value)
    return amended(rules, asked)


def save_rules(name: str, rules: Rules) -> None:
    """Replaces any rules saved under this name."""
    title = clean_text(name, MAX_TITLE)
    if not title:
        raise BadInputError("Give these rules a name.")
    if folded(title) in PRESETS:
        raise BadInputError(f"{title} is one of the standard games. Choose another name.")
    path = _saved_path(title)
    try:
        storage.write_whole(path, short_rules_file(replace(rules, title=title)).encode())
    except OSError as error:
        raise PlainError(f"Cannot save the rules in {path.parent}: {error.strerror}.") from None


def saved_rules() -> list[Rules]:
    """By title. A damaged file is passed over here, and explained when it is asked for by name."""
    found = []
    for path in (storage.home() / "rules").glob("*.toml"):
        try:
            found.append(read_rules(path))
        except BadInputError as error:
            log.info("Passed over saved rules: %s", error)
    return sorted(found, key=lambda rules: rules.title.casefold())


def _find(source: str) -> Rules:
    if folded(source) in PRESETS:
        return preset(source)
    for path in (Path(source), _saved_path(source)):
        if _is_readable_kind(path):
            return read_rules(path)
    saved = {folded(rules.title): rules for rules in saved_rules()}
    advice = f"Choose {listed((*PRESETS, *(rules.title for rules in saved.values())))}, or name a rules file."
    return saved[known(source, (*PRESETS, *saved), "a game or a file", advice)]


def _is_readable_kind(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except OSError:  # Too long, or in a folder that is not ours.
        return False


def _saved_path(title: str) -> Path:
    """A name that any file system takes. The checksum keeps apart titles that differ only in signs."""
    name = folded(clean_text(title, MAX_TITLE))
    stem = re.sub(r"[\W_]+", "-", name).strip("-") or "rules"
    return storage.home() / "rules" / f"{stem}-{zlib.crc32(name.encode()):08x}.toml"
