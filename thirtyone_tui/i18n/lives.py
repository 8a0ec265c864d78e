"""A number of lives, under whatever name a game gives them."""

from thirtyone_tui.i18n.language import ngettext


def lives_in_words(count: int, name: str, own_name: tuple[str, str] | None) -> str:
    """As in "1 corner" and "3 tokens". A family's own name is its singular and its plural."""
    if own_name:
        return f"{count} {own_name[0] if count == 1 else own_name[1]}"
    match name:
        case "corners":
            return ngettext("{count} corner", "{count} corners", count)
        case "counters":
            return ngettext("{count} counter", "{count} counters", count)
        case "tokens":
            return ngettext("{count} token", "{count} tokens", count)
    return ngettext("{count} life", "{count} lives", count)
