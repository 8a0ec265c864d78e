"""A number of lives, under whatever name a game gives them."""

from thirtyone_tui.i18n.language import ngettext


def lives_in_words(count: int, name: str, own_name: tuple[str, str] | None) -> str:
    """Writes a number of lives, as in "1 corner" and "3 tokens". `own_name` is a family's singular and plural."""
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
