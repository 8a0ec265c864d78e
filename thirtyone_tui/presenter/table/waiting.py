"""The prompt on somebody else's turn."""

from functools import partial

from thirtyone_protocol import View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, opens
from thirtyone_tui.presenter.core.scene import Prompt
from thirtyone_tui.presenter.table.hand import can_guess
from thirtyone_tui.presenter.table.people import absence
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.wording import offers


def waiting_prompt(situation: Situation, view: View) -> Prompt:
    slow = situation.awaited
    name = "" if view.turn is None else situation.voice.name(view.turn)
    text = ""
    if slow and slow.stand_in:
        text = _("The computer is playing for {name}.", name=name)
    elif slow and slow.unconfirmed and slow.presence == "here":
        text = _("{name} has not agreed to the stake yet.", name=name)
    elif slow and slow.presence == "away":
        text = _("{name} is away. The table is waiting for them to come back.", name=name)
        if situation.in_charge:
            choose = Action("absence", _("Go on without them"), opens(partial(absence, slow.id)), key="confirm")
            return Prompt(situation.heading(_("Somebody is away")), (text,), (choose,))
    if situation.in_hand or situation.device.television:
        otherwise = _("Not yet: it is {name}'s turn.", name=name)
        return Prompt(_whose_turn(view, name), (text,) if text else (), otherwise=otherwise)
    if situation.me.guess is not None:
        note = _("You guessed {name}.", name=situation.voice.name(situation.me.guess))
    else:
        note = _("Guess who will lose this hand.") if can_guess(situation, view) else ""
    otherwise = _("You are not in this hand.") if view.knocker is None else _("Guesses close at the knock.")
    return Prompt(standing_by(situation), (text or offers.waiting_on(view, name),), note=note, otherwise=otherwise)


def _whose_turn(view: View, name: str) -> str:
    if view.stage == "choice":
        return _("{name} is choosing a hand", name=name)
    is_last = view.knocker is not None or offers.all_others_passed(view)
    return _("{name}'s last turn", name=name) if is_last else _("{name}'s turn", name=name)


def standing_by(situation: Situation) -> str:
    """A heading for somebody who is not in the hand."""
    me = situation.me
    if me.unconfirmed:
        return situation.heading(_("Your cards are waiting"))
    if any(person.replacement == me.id for person in situation.room.people):
        return situation.heading(_("Watching: the seat is yours from the showdown"))
    if me.joining:
        return situation.heading(_("Watching: you are in the next hand"))
    if me.sitting_out:
        return situation.heading(_("Sitting out"))
    if me.role == "watcher":
        return situation.heading(_("Watching"))
    return situation.heading(_("Watching: you are in the next game") if me.seat is None else _("You are out: watching"))
