"""The page of the help that lists the keys."""

from collections.abc import Iterator

from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, width
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.i18n import N_, _

_KEYS = {
    N_("AT THE TABLE"): {
        "pick_1 pick_2 pick_3": N_("Pick your cards"),
        "pick_4 pick_5 pick_6": N_("Pick in the middle; or new card, deck, pile"),
        "confirm": N_("Do what the box says"),
        "knock": N_("Knock; for the dealer, keep these cards"),
        "swap_all": N_("Swap all three; for the dealer, switch"),
        "pass": N_("Pass, or stand on a last turn"),
        "left right": N_("Reach any of these with the arrows"),
        "hide": N_("Hide or show my cards"),
        "coach": N_("Let the coach pick a move"),
        "nudge": N_("Nudge a slow player"),
    },
    N_("AT ANY TIME"): {
        "menu": N_("Clear the picks, go back, or open the menu"),
        "help": N_("This help"),
        "log": N_("What happened"),
        "totals": N_("Tonight's totals"),
        "chat": N_("Chat and quick reactions"),
    },
    N_("IN THE LOBBY"): {
        "add_seat": N_("Add a player on this laptop"),
        "house_rules": N_("Every house rule"),
        "add_robot": N_("Add a robot"),
        "move_seats": N_("Move the seats"),
        "phones": N_("Let phones join"),
    },
}


def key_help(keymap: Keymap) -> Iterator[Text]:
    for place, meanings in _KEYS.items():
        yield [Span(_(place), "gold", bold=True)]
        for ids, meaning in meanings.items():
            labels, words = "".join(f"[{keymap.label(key)}]" for key in ids.split()), _(meaning)
            yield [
                Span(labels + " " * max(11 - width(labels), 1), bold=True),
                Span(words + " " * max(47 - width(words), 1)),
                Span(ids.split()[0], "dim"),
            ]
        yield ""
    yield [Span(_("On the right is each action's name in the settings file. Ctrl+C quits."), "dim")]
