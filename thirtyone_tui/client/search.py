"""What a search for tables has found so far. It is apart from `finding`, which is slow to import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.listing import Listing


class Search(Struct, frozen=True):
    tables: tuple[Listing, ...] = ()
    """The tables that answer, in the order in which they were first found."""
    trouble: str = ""
    """Why no table may be found, such as no network. The search goes on regardless."""
    unsettled: bool = False
    """Another table has been heard and may be listed in a moment, so one alone is not yet the only one."""
