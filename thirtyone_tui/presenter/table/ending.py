"""Stopping a game early, and ending the evening. For whoever is in charge."""

from collections.abc import Iterator

from thirtyone_protocol import CallOff, EndEvening, LastHand, Request
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.presenter.core.actions import Action, Confirmation, Menu, goes_back, opens, sends
from thirtyone_tui.presenter.table.situation import Situation


def ways_to_end(situation: Situation) -> Iterator[Action]:
    playing = situation.room.phase == "playing"
    if playing and situation.view and not situation.view.last_hand:
        about = _("It is getting late: the game ends after one more showdown, and the most lives wins.")
        yield _asking_first("last_hand", _("Call the last hand"), about, LastHand(), _("Last hand?"))
    if playing:
        about = _("Nobody wins it, any stakes are returned, and everyone goes back to the lobby.")
        yield _asking_first("call_off", _("Call this game off"), about, CallOff(), _("Call the game off?"))
    if situation.device.table == "solo":
        return
    label, about = _("End the evening"), _("Everyone is shown who pays whom, and the table closes.")
    if playing:
        yield Action("end_evening", label, opens(_during_a_game), about)
    else:
        confirm = Confirmation(_("End the evening?"), " ".join([about, *_who_would_miss_the_bill(situation)]), label)
        yield Action("end_evening", label, sends(EndEvening(), closes="all"), about, confirm=confirm)


def _who_would_miss_the_bill(situation: Situation) -> list[str]:
    away = [person.name for person in situation.room.people if person.presence == "away" and not person.robot]
    return [ngettext("{names} is away.", "{names} are away.", len(away), names=and_list(away))] if away else []


def _asking_first(action_id: str, label: str, about: str, order: Request, question: str) -> Action:
    return Action(action_id, label, sends(order, closes="all"), about, confirm=Confirmation(question, about, label))


def _during_a_game(situation: Situation) -> Menu | None:
    if situation.room.phase != "playing" or not situation.in_charge:
        return None
    items = [Action("no", _("No, go back"), goes_back, _("Nothing changes."))]
    if not situation.room.ending:
        about = _("The most lives wins this game. Then the table closes.")
        items.append(Action("end_evening:last_hand", _("After a last hand"), sends(EndEvening(), closes="all"), about))
    about = _("This game is called off, and any stakes in it are returned.")
    items.append(Action("end_evening:now", _("Now"), sends(EndEvening(call_off=True), closes="all"), about))
    text = _("A game is being played. When should the table close?"), *_who_would_miss_the_bill(situation)
    return Menu(id="end_evening", title=_("End the evening?"), text=text, items=tuple(items), is_question=True)
