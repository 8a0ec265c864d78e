"""The evenings that this laptop could go on with as their next host, because it was a guest at them.

A date only orders them. It never hides one or deletes one, since a clock may be wrong.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from thirtyone_tui.app.takeover.moves import damaged_copy, open_from_copy
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.seats import saved_copies, seats_beside
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.host.saved_evenings import SavedEvening, SavedEvenings, book_finished, catch_up, open_elsewhere
from thirtyone_tui.host.table.state.guest_log import REPLAY_ERRORS, read_log
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.net.lineage.proofs import evening_id
from thirtyone_tui.rules import preset

_ID_LENGTH = 6


def read_copies(journals: SavedEvenings) -> tuple[list[SavedEvening], list[str]]:
    """The copies, the latest first, and a sentence on each that is damaged. That of an ended evening is given up."""
    evenings, damage = [], []
    for path, copy in _resumable(journals):
        if (table := _replayed(copy)) is None:
            damage += [] if path.with_suffix(".declined").exists() else [str(damaged_copy())]
            _decline(path)
        elif not catch_up(table):
            evening = SavedEvening.of(_id_of(path), path, table)
            evenings.append(replace(evening, hand=max(evening.hand, 1)) if table.room.phase == "playing" else evening)
        else:
            _give_up(path)
    return [each for each in evenings if each.has_game], damage


def delete_copy(wanted: str) -> bool:
    """Deletes the copy with this id, and returns whether there was one. Its finished games stay in the ledger."""
    path = next((path for path in saved_copies() if _id_of(path) == wanted), None)
    if path and not _give_up(path):
        raise PlainError(_("The saved game {path} cannot be deleted.", path=path))
    return path is not None


def resume(opener: TableOpener, setup: Setup, wanted: str | None, *, delay: float = 0.0) -> HostedTable:
    """Resumes the evening with the wanted id or else the latest, whether this laptop was its host or a guest."""
    copies = dict(_resumable(opener.saved))
    if wanted:
        path = next((path for path in copies if _id_of(path) == wanted.strip().lower()), None)
    else:
        path = _latest_copy(copies, opener.saved)
    if path is None or (held := seats_beside(path)) is None:
        return opener.open(setup, resume=wanted or True, delay=delay)
    # With a screen a person sits down at once. Otherwise the seats stay saved for `join`.
    sits_down = not (setup.headless or held.tickets[0].robot)
    try:
        if sits_down and not held.is_locked:
            raise open_elsewhere()
        hosted = open_from_copy(opener, setup, held, copies[path])
    except PlainError:
        held.release()
        raise
    if hosted.saved == "all" and held.is_locked and not sits_down:
        copies[path].keep_only_head()
    held.release(forget=hosted.saved == "all" and sits_down)
    return hosted


def _resumable(journals: SavedEvenings) -> Iterator[tuple[Path, TableCopy]]:
    """The copies, the latest first, without those superseded by a journal here: their host's, or a successor's."""
    paths = saved_copies()
    lineages = journals.lineages().values() if paths else ()
    for path in paths:
        copy = TableCopy(path)
        if copy.whole and copy.can_take_over and not any(copy.whole.head.lineage[-1] in each for each in lineages):
            yield path, copy


def _latest_copy(copies: dict[Path, TableCopy], journals: SavedEvenings) -> Path | None:
    """The newest copy that can be resumed, or None if a journal here is newer.

    A copy that goes on from that journal is the newer, whatever the files' dates say.
    """
    changed = journals.changed()
    latest_journal = max(changed, key=changed.__getitem__, default=None)
    own_term = journals.lineages().get(latest_journal, ())[-1:] if latest_journal and copies else ()
    for path, copy in copies.items():
        goes_on_from_it = copy.whole and any(term in copy.whole.head.lineage for term in own_term)
        if latest_journal is None or goes_on_from_it or path.stat().st_mtime >= changed[latest_journal]:
            return path
    return None


def _replayed(copy: TableCopy) -> Table | None:
    with suppress(*REPLAY_ERRORS):
        if (lines := copy.lines()) is not None:
            table = Table(Setup("", preset("scat"), headless=True), Random(), read_log(lines).entries)
            book_finished(table)
            return table
    return None


def _give_up(path: Path) -> bool:
    held, head = seats_beside(path), TableCopy(path).head
    if held and head and open_ledger().is_saved:
        held.retire(evening_id(head.lineage))
    elif held:
        held.release(forget=open_ledger().is_saved)
    return not path.exists()


def _decline(path: Path) -> None:
    with suppress(OSError):
        path.with_suffix(".declined").touch(0o600)


def _id_of(path: Path) -> str:
    return path.stem[-_ID_LENGTH:]
