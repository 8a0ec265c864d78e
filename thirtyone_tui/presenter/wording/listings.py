"""What is said about a table that was found nearby."""

from typing import Literal, TypeAlias

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.i18n import N_, _, ngettext, pgettext
from thirtyone_tui.i18n.formats import amount, and_list
from thirtyone_tui.net.discovery.listing import Listing

Obstacle: TypeAlias = Literal["newer", "older", "locked", "full"]

_OBSTACLES: dict[Obstacle, tuple[str, str]] = {
    "newer": (N_("Newer version"), N_("This table needs a newer thirtyone than yours.")),
    "older": (N_("Older version"), N_("This table's host has an older thirtyone than yours.")),
    "locked": (N_("Locked"), N_("{table} is locked. Ask the host to unlock it.")),
    "full": (N_("Full"), N_("{table} is full, but you can watch.")),
}


def obstacle(table: Listing, *, watching: bool) -> Obstacle | None:
    """What keeps this laptop from the table, if anything."""
    if table.protocol != PROTOCOL_VERSION:
        return "newer" if table.protocol > PROTOCOL_VERSION else "older"
    if table.seat_held:
        return None
    return "locked" if table.locked else "full" if table.full and not watching else None


def state(table: Listing, *, watching: bool) -> tuple[str, str]:
    """The table's state in a word or two, and a sentence about joining it."""
    if found := obstacle(table, watching=watching):
        words, about = map(_, _OBSTACLES[found])
    else:
        words, about = _phase(table), _("{table} can be watched.") if watching else _("{table} has a seat for you.")
    return words, about.format(table=table.title)


def verb(table: Listing, *, watching: bool) -> str:
    """What choosing the table does."""
    found = obstacle(table, watching=watching)
    return (
        _("What to do") if found in ("newer", "older") else _("Watch") if watching or found == "full" else _("Sit down")
    )


def who_must_update(table: Listing) -> str:
    who = _("You need to update.") if table.protocol > PROTOCOL_VERSION else _("The host needs to update.")
    how = _("Quit, and type '{one}' or '{other}'.", one="pipx upgrade thirtyone", other="uv tool upgrade thirtyone")
    return f"{who} {how}"


def game_and_players(table: Listing) -> str:
    if table.protocol != PROTOCOL_VERSION:
        return ""
    parts = [_("Needs a password.")] if table.password and not table.seat_held else []
    if table.rules and table.stake:
        parts.insert(0, _("{game}, {amount} each.", game=table.rules, amount=amount(table.stake, table.unit)))
    elif table.rules:
        parts.insert(0, _("{game}, for fun.", game=table.rules))
    return " ".join([*parts, _players(table)])


def in_one_line(table: Listing) -> str:
    notes = {
        table.rules: bool(table.rules),
        ngettext("{count} player", "{count} players", table.players): True,
        _("playing hand {number}", number=table.hand): table.phase == "playing",
        pgettext("a table", "full"): table.full,
        pgettext("a table", "locked"): table.locked,
        _("has a password"): table.password,
        _("you need to update thirtyone"): table.protocol > PROTOCOL_VERSION,
        _("its host needs to update thirtyone"): table.protocol < PROTOCOL_VERSION,
    }
    facts = ", ".join(note for note, applies in notes.items() if applies)
    return _("{table} at {address}: {facts}", table=table.title, address=table.endpoints[0], facts=facts)


def _phase(table: Listing) -> str:
    if table.phase == "playing":
        return _("Playing hand {number}", number=table.hand)
    return _("Starting soon") if table.phase == "lobby" else _("Between games")


def _players(table: Listing) -> str:
    if table.seat_held:
        return _("Your seat is waiting.")
    if table.phase == "playing":
        return _("Watch now, play in the next game.")
    people = list(table.names)
    if (others := table.players - table.robots - len(people)) > 0:
        people.append(ngettext("{count} player", "{count} players", others))
    if table.robots:
        people.append(ngettext("{count} robot", "{count} robots", table.robots))
    return and_list(people) or _("Nobody is seated yet.")
