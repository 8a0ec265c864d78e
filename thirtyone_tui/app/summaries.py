"""What is said about an evening outside it: its totals, whether it is saved, and how to get back to it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from thirtyone_protocol import Room
from thirtyone_tui.app.unfinished import Unfinished
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.i18n.phrases.server import host_cannot_save
from thirtyone_tui.i18n.received import table_title

if TYPE_CHECKING:
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.saved_evenings import SavedEvening


def totals(rooms: Iterable[Room]) -> list[str]:
    """Who pays whom, to be left in the terminal when the app has gone."""
    lines = []
    for room in rooms:
        if room.games:
            lines.append(
                ngettext(
                    "{table}, after {count} game:", "{table}, after {count} games:", room.games, table=table_title(room)
                )
            )
        elif room.debts:
            lines.append(_("{table}, so far:", table=table_title(room)))
        else:
            continue
        lines += [f"  {line}" for line in payments(room) or [_("Nobody owes anything")]]
    return lines


def payments(room: Room) -> tuple[str, ...]:
    names = {person.id: person.name for person in room.people}
    return tuple(
        _(
            "{payer} pays {payee} {amount}",
            payer=names.get(debt.payer, "?"),
            payee=names.get(debt.payee, "?"),
            amount=amount(debt.amount, debt.unit),
        )
        for debt in room.debts
    )


def unfinished(evening: "SavedEvening") -> Unfinished:
    room = evening.room
    names = tuple(person.name for person in room.people if person.role == "player" and person.presence != "left")
    return Unfinished(
        table_title(room),
        evening.rulebook.title,
        names,
        evening.hand,
        room.games,
        evening.stopped,
        evening.id,
        payments(room),
    )


def how_to_resume(hosted: "HostedTable", command: str) -> str:
    """The sentence that says how to resume a table that has closed. It is empty if the evening is over."""
    match hosted.saved if hosted.table.suspended else None:
        case "all":
            return _("The game is saved. To go on with it, type: {command}", command=command)
        case "part":
            return _(
                "The latest play could not be saved. To go on from an earlier point, type: {command}", command=command
            )
        case "nothing" if not hosted.is_on_network:
            return _("The game could not be saved, so it cannot be resumed.")
        case "nothing":
            return _("The game could not be saved here. A guest's laptop can still go on with it.")
        case None:
            return ""


def unsaved_games() -> str:
    """A sentence on games that are not saved. It is empty unless the ledger's disk has refused something."""
    from thirtyone_tui.ledger.store import open_ledger

    open_ledger().retry()
    if open_ledger().is_saved:
        return ""
    return _("This laptop's league could not be written. Another laptop that was here brings the games back.")


def how_to_rejoin(room: Room, command: str, *, is_saved: bool) -> str:
    if not is_saved:
        return _("This laptop could not save your seat. To get it back, join again under the same name.")
    if host_cannot_save(room):
        return _("The host cannot save the game, so your seat lasts only while their table stays open.")
    return _("Your seat is kept. To take it up again, type: {command}", command=command)


def afresh_note(*, solo: bool) -> str:
    from thirtyone_tui.host.saved_evenings import SOLO_GAMES_KEPT

    if solo:
        return _(
            "The latest {number} unfinished games stay saved, and older ones are deleted. "
            "To go on with one later, type: thirtyone play --resume ID",
            number=SOLO_GAMES_KEPT,
        )
    return _(
        "Unfinished games stay saved, and their debts are in the league, under Still to pay. "
        "To go on with one later, type: thirtyone host --resume ID"
    )
