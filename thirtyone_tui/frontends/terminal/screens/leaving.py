"""Leaving a table, quitting, and being told that the table is no more."""

from thirtyone_protocol import Goodbye
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.choices import Question
from thirtyone_tui.presenter import narration as say

_DEBTS_SHOWN = 8
_HEADINGS = {
    "closed": "The evening is over",
    "removed": "You were removed",
    "replaced": "Your seat is played elsewhere",
}


class HostWarning(Question[bool]):
    def __init__(self, navigator: Navigator, deed: str) -> None:
        if navigator.room.phase == "playing":
            text = "The game stops for everyone. It is saved: 'thirtyone host' goes on with it, and guests come back."
        else:
            text = "The table closes for everyone, and the evening is over."
        options = [("Stay", "The table stays open.", None), (deed, text, True)]
        super().__init__("You are the host", f"This laptop runs the table. {text}", options)


def quit_politely(navigator: Navigator) -> None:
    """Whoever has been warned and asks again means it."""
    app = navigator.app
    if navigator.others_depend_on_us and not any(isinstance(each, HostWarning) for each in app.overlays):
        app.ask(HostWarning(navigator, "Quit anyway"), lambda _: app.exit())
    else:
        app.exit()


def ask_about_leaving(navigator: Navigator) -> None:
    app = navigator.app
    if navigator.others_depend_on_us:
        app.ask(HostWarning(navigator, "Leave anyway"), lambda _: navigator.leave())
    elif navigator.is_our_table:
        navigator.leave()
    else:
        options = [
            ("Stay", "Back to the table.", None),
            ("Step away", "Your seat is kept. Join again to get it back.", False),
            ("Leave for good", "The others play on without you. Your stake stays in tonight's totals.", True),
        ]
        app.ask(Question("Leave the table?", "", options), lambda for_good: navigator.leave(for_good=for_good))


def farewell(goodbye: Goodbye, navigator: Navigator) -> Question[str]:
    """Answers "join", "menu" or "quit"."""
    room, style = navigator.room, say.Style(ascii=navigator.app.look.ascii_only)
    you = None if navigator.seating.ever_shared else navigator.session.state.you
    mine_first = sorted(room.debts, key=lambda debt: you not in (debt.payer, debt.payee))
    debts = [say.debt(room, debt, you, style) for debt in mine_first]
    if len(debts) > _DEBTS_SHOWN:
        debts[_DEBTS_SHOWN - 1 :] = ["The whole list is printed when you quit."]
    text = "\n".join([goodbye.reason, *[""] * bool(debts), *debts])
    options = [("Main menu", "Host, join or play the computer.", "menu"), ("Quit", "Back to the terminal.", "quit")]
    if not navigator.is_our_table:
        options.insert(1, ("Find a table", "Look for a table on this Wi-Fi.", "join"))
    return Question(_HEADINGS.get(goodbye.code, "You have left the table"), text, options)
