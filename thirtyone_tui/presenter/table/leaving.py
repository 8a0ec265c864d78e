"""Leaving a table, and quitting."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from thirtyone_protocol import Leave
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.i18n.phrases.server import host_cannot_save
from thirtyone_tui.presenter.core.actions import Action, Menu, commands, goes_back, opens, sends
from thirtyone_tui.presenter.table import takeover
from thirtyone_tui.presenter.table.own_seat import cost_of_stopping
from thirtyone_tui.presenter.table.situation import Situation, present_people
from thirtyone_tui.presenter.table.totals import totals


def others_depend_on_us(situation: Situation) -> bool:
    guests = (
        person for person in present_people(situation.room) if person.id not in situation.ours and not person.robot
    )
    return situation.device.table == "hosted" and any(guests)


def needs_a_warning(situation: Situation) -> bool:
    """Whether the player must be warned before this device leaves or quits."""
    return others_depend_on_us(situation) or (situation.device.table != "remote" and host_cannot_save(situation.room))


def way_to_leave(situation: Situation) -> Iterator[Action]:
    if situation.device.table == "remote":
        yield Action("leave", _("Leave the table"), opens(_leaving), _("For a while, or for good."))
    elif "leave" in situation.device.commands:
        effect = opens(partial(host_warning, "leave")) if needs_a_warning(situation) else commands("leave", "all")
        yield Action("leave", _("Leave the table"), effect, _("Go to the main menu."))


def way_to_quit(situation: Situation) -> Iterator[Action]:
    if "quit" in situation.device.commands:
        effect = opens(partial(host_warning, "quit")) if needs_a_warning(situation) else commands("quit", "all")
        yield Action("quit", _("Quit"), effect, _("Back to the terminal."))


def host_warning(command: Literal["leave", "quit"], situation: Situation) -> Menu:
    if host_cannot_save(situation.room):
        what = _("Its disk has not taken everything. The rest is lost, unless a guest's laptop has it.")
    elif situation.room.phase == "playing":
        what = _("The game stops for everyone. It is saved: 'thirtyone host' goes on with it, and guests come back.")
    else:
        what = _("The table closes for everyone, and the evening is over.")
    label = _("Quit anyway") if command == "quit" else _("Leave anyway")
    return Menu(
        id="host_warning",
        title=_("You are the host"),
        text=(_("This laptop runs the table."), what),
        items=(
            Action("stay", _("Stay"), goes_back, _("The table stays open.")),
            *(action for action in takeover.offer_hosting(situation) if not action.barred),
            Action(command, label, commands(command, "all"), what),
        ),
        is_question=True,
    )


def _leaving(situation: Situation) -> Menu:
    offered = situation.device.commands
    items = [Action("stay", _("Stay"), goes_back, _("Back to the table."))]
    if "leave" in offered:
        about = _("Your seat is kept. Join again to get it back.")
        if not situation.seat_is_kept:
            about = _("A disk has failed, so your seat may not be kept.")
        items.append(Action("step_away", _("Step away"), commands("leave", "all"), about))
    effect = commands("leave_for_good", "all") if "leave_for_good" in offered else sends(Leave(), closes="all")
    items.append(Action("leave_for_good", _("Leave for good"), effect, _cost_of_leaving(situation)))
    text = tuple(each.text for each in totals(situation).payments if {each.payer.id, each.payee.id} & {*situation.ours})
    return Menu(id="leaving", title=_("Leave the table?"), text=text, items=tuple(items), is_question=True)


def _cost_of_leaving(situation: Situation) -> str:
    """What leaving for good gives up. Everyone who plays at this device leaves."""
    people, pot = [person for person in situation.room.people if person.id in situation.ours], situation.room.pot
    if len(people) < 2:
        return f"{_('The others play on without you.')} {cost_of_stopping(situation, situation.me)}".strip()
    names, at_stake = and_list([person.name for person in people]), sum(person.at_stake for person in people)
    if not (pot and at_stake):
        return _("{names} leave together.", names=names)
    amount = situation.voice.money(at_stake, pot.unit)
    return _("{names} leave together, and give up the {amount} that they have at stake.", names=names, amount=amount)
