"""A small JSON file with a version, which several apps on one laptop may change."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.storage import home, try_lock, write_whole
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause

_Content = TypeVar("_Content", bound=Struct)
_VERSION = 1
_PATIENCE_SECONDS = 2


class _Versioned(Struct):
    version: int


@dataclass(frozen=True)
class VersionedFile(Generic[_Content]):
    """A JSON file in the data folder. If it is damaged or from a newer release, using it raises `PlainError`."""

    name: str
    shape: type[_Content]
    private: bool = False

    @property
    def path(self) -> Path:
        return home() / self.name

    def read(self) -> _Content:
        try:
            data = self.path.read_bytes()
            if msgspec.json.decode(data, type=_Versioned).version <= _VERSION:
                return msgspec.json.decode(data, type=self.shape)
        except FileNotFoundError:
            return self.shape()
        except OSError as error:
            raise PlainError(_("Cannot read {path}: {cause}.", path=self.path, cause=cause(error))) from None
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise PlainError(_("{path} is damaged. Delete it to start afresh.", path=self.path)) from None
        raise PlainError(_("{path} is from a newer thirtyone. Update thirtyone to read it.", path=self.path))

    def change(self, edit: Callable[[_Content], _Content]) -> _Content:
        try:
            lock = try_lock(self.path, patience=_PATIENCE_SECONDS)
            if lock is None:
                raise PlainError(_("Another thirtyone is changing {path}. Try again.", path=self.path))
            try:
                before = self.read()
                if (after := edit(before)) != before:
                    data = msgspec.json.encode({"version": _VERSION, **msgspec.to_builtins(after)})
                    write_whole(self.path, msgspec.json.format(data) + b"\n", private=self.private)
                return after
            finally:
                lock.release()
        except OSError as error:
            raise PlainError(_("Cannot write {path}: {cause}.", path=self.path, cause=cause(error))) from None
