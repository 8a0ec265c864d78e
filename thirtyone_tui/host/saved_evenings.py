"""The journals of evenings that were interrupted. Each evening has its own, so a new one destroys none."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.storage import home
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.journal.file import InUseError, Journal
from thirtyone_tui.host.journal.format import DamageError
from thirtyone_tui.host.table.setup import Setup
from thirtyone_tui.host.table.table import Table

_DECLINED_KEPT = 3


class SavedEvenings:
    """An empty file beside a journal marks it as `.declined` or `.damaged`. Neither kind is offered again."""

    def __init__(self, *, solo: bool) -> None:
        self._folder = home() / ("solo" if solo else "evenings")

    def new(self) -> Journal:
        return Journal(self._folder / f"{secrets.token_hex(8)}.journal")

    def offer(self, setup: Setup, rng: Random) -> tuple[Journal, Table] | None:
        """The latest evening that nobody has been asked about, or has open."""
        return next(self._reopened(self._unmarked(), setup, rng), None)

    def resume(self, setup: Setup, rng: Random) -> tuple[Journal, Table]:
        """What is on offer or, failing that, the latest that was declined."""
        if found := self.offer(setup, rng):
            return found
        if not self._unmarked() and (found := next(self._reopened(self._paths(), setup, rng), None)):
            for mark in _marks(found[0].path):
                _remove(mark)
            return found
        if self._paths():
            raise PlainError("The saved game is already open in another window. Two hosts cannot share it.")
        raise PlainError("There is no interrupted game to resume. Start a new one without --resume.")

    def decline(self) -> None:
        """Stops offering what is here, and clears out all but the latest few."""
        kept = 0
        for path in self._paths():
            with suppress(OSError):
                if not path.with_suffix(".damaged").exists():
                    journal, kept = Journal(path), kept + 1
                    journal.close(delete=kept > _DECLINED_KEPT)
                    mark = path.with_suffix(".declined")
                    if path.exists():
                        mark.touch(0o600)
                    else:
                        _remove(mark)

    def _paths(self) -> list[Path]:
        """The latest first."""
        try:
            return sorted(self._folder.glob("*.journal"), key=lambda path: -path.stat().st_mtime)
        except OSError:
            return []

    def _unmarked(self) -> list[Path]:
        return [path for path in self._paths() if not _marks(path)]

    def _reopened(self, paths: list[Path], setup: Setup, rng: Random) -> Iterator[tuple[Journal, Table]]:
        for path in paths:
            try:
                journal = Journal(path)
            except InUseError:
                continue
            try:
                table = replay(setup, rng, journal.past())
            except OSError as error:
                journal.close()
                raise PlainError(f"The saved game {path} cannot be read: {error.strerror}.") from None
            except DamageError as fault:
                journal.close()
                with suppress(OSError):
                    path.with_suffix(".damaged").touch(0o600)
                raise PlainError(f"The saved game {fault}. It is kept as {path}. You can start a new game.") from None
            if journal.is_empty:  # the crash came before the first step was saved
                journal.close(delete=True)
            else:
                yield journal, table


def replay(setup: Setup, rng: Random, past: Iterable[Entry]) -> Table:
    try:
        return Table(setup, rng, past)
    except (PlainError, LookupError, ValueError, AssertionError) as error:  # entries that no table would have written
        raise DamageError("does not replay") from error


def _marks(path: Path) -> list[Path]:
    return [mark for suffix in (".declined", ".damaged") if (mark := path.with_suffix(suffix)).exists()]


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
