"""Reads the pages of a guest's copy back as the lines of a journal."""

from collections.abc import Mapping

from thirtyone_tui.ledger.entries import CopyPage, Item, decode_entry, unpacked


def chain_to(tip: str, pages: Mapping[str, Item]) -> list[tuple[CopyPage, bytes]] | None:
    """Each page with its line, from the first to `tip`. None if one of them is missing or damaged."""
    chain: list[tuple[CopyPage, bytes]] = []
    wanted: str | None = tip
    while wanted:
        if (item := pages.get(wanted)) is None or not isinstance(page := decode_entry(item.body), CopyPage):
            return None
        if (line := unpacked(item, page)) is None:
            return None
        chain.append((page, line))
        wanted = page.previous
    return chain[::-1]
