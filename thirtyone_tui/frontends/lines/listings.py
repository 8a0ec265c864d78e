"""A table that was found nearby, as one line."""

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.i18n import _, ngettext, pgettext
from thirtyone_tui.net.discovery.listing import Listing


def describe_listing(table: Listing) -> str:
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
