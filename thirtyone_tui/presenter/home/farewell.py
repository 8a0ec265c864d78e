"""What follows a table: whoever leaves, or is at a table that closes, is shown who pays whom."""

from functools import partial

from msgspec.structs import replace

from thirtyone_tui.app.commands import HostTable
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases.ledger import HAD_ENDED
from thirtyone_tui.presenter.core.actions import Action, Menu, Outcome, goes_back
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.core.scene import Scene
from thirtyone_tui.presenter.home.find import find
from thirtyone_tui.presenter.home.situation import Home, quit_action, tell, with_name


class Farewell(Menu, frozen=True, kw_only=True, tag="menu"):
    payments: tuple[str, ...]
    """The lines of the text that are payments, for a screen that sets many of them in columns."""
    on_television: bool = False


def farewell(home: Home, last: Scene, state: SessionState, *, left: bool, was_guest: bool) -> Outcome:
    """The farewell after a table. `last` is its last scene, and `left` says that this laptop chose to go."""
    totals, prompt, goodbye = last.totals, last.prompt, state.goodbye
    if goodbye and goodbye.code == "new_table":
        return replace(find(home), closes="all")
    if left and not totals.for_money:
        return Outcome(closes="all")
    had_ended = not was_guest and goodbye is not None and goodbye.phrase == HAD_ENDED()
    if home.is_spoken and home.start.kind != "menu" and not (left or had_ended) and not home.app.laptop.bill_notice:
        # A script ends with its table. The command line prints the totals.
        return replace(tell(prompt.heading, prompt.text, lambda: Outcome(command=Command("quit"))), closes="all")
    payments = tuple(payment.text for payment in totals.payments)
    text = () if left else prompt.text
    if totals.rows or payments:
        text += (*([""] if text else []), *payments, totals.note)
    look_again = replace(find(home), closes="all")
    other = Action("join", _("Find a table"), lambda _value: look_again, _("Look for a table on this Wi-Fi."))
    again = with_name(home, lambda: home.call(HostTable()))
    new_evening = Action("new_evening", _("A new evening"), lambda _value: again, _("With the same rules."))
    tick = Action("still_to_pay", _("Tick as paid"), partial(_still_to_pay, home), _("It is in the league too."))
    items = (
        *([new_evening] if had_ended else []),
        Action("main_menu", _("Main menu"), goes_back, _("Host, join or play the computer.")),
        *([tick] if payments else []),
        *([other] if was_guest else []),
        quit_action(),
    )
    ended_it = not was_guest and state.room is not None and state.room.phase != "playing"
    own_doing = _("The evening is over") if ended_it else _("You have left the table")
    dialog = Farewell(
        id="farewell",
        title=own_doing if left else prompt.heading,
        text=text,
        items=items,
        is_question=True,
        payments=payments,
        on_television=home.start.television and not left,
    )
    return Outcome(closes="all", opens=partial(_with_bill_notice, dialog))


def _still_to_pay(home: Home, _value: str) -> Outcome:
    from thirtyone_tui.presenter.league.past_bills import still_to_pay_menu
    from thirtyone_tui.presenter.league.reader import Reader

    return Reader(home.app.league, home.device).start(still_to_pay_menu)


def _with_bill_notice(dialog: Farewell, home: Home) -> Farewell:
    notice = home.app.laptop.bill_notice
    return replace(dialog, text=(*dialog.text, "", notice)) if notice else dialog
