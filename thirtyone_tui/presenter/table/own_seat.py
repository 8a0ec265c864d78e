"""What the people at this device can do about their own places."""

from collections.abc import Iterator

from thirtyone_protocol import ChooseRole, Leave, Person, SitOut
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Confirmation, Field, commands, sends
from thirtyone_tui.presenter.table.situation import Situation


def add_seat(situation: Situation, label: str) -> Iterator[Action]:
    if "add_seat" in situation.device.commands:
        about = _("Who else plays on this laptop? Between turns a curtain hides the cards while you pass it on.")
        yield Action("add_seat", label, commands("add_seat", "all"), about, "add_seat", field=Field(MAX_NAME))


def sit_out(situation: Situation, person: Person) -> Action:
    """The action by which one of the players at this device sits out."""
    effect = sends(SitOut(out=not person.sitting_out), closes="all", sender=person.id)
    name = person.name if len(situation.ours) > 1 else ""
    if person.sitting_out:
        return Action("play_again", _("Play again"), effect, _("Be dealt into the next game."), value=name)
    if situation.room.phase != "playing" or person.seat is None:
        about = _("From the next game you watch, until you choose Play again.")
        return Action("sit_out", _("Sit out"), effect, about, value=name)
    about = _("The computer plays the rest of this hand. Then you are out of the game, until you choose Play again.")
    text = f"{about} {cost_of_stopping(situation, person)}".strip()
    return Action(
        "sit_out", _("Sit out"), effect, about, value=name, confirm=Confirmation(_("Sit out?"), text, _("Sit out"))
    )


def ask_for_a_seat(situation: Situation, person: Person) -> Iterator[Action]:
    """The action by which one of the people at this device asks for a seat."""
    has_asked = any(person.id in question.about for question in situation.room.questions)
    if person.role == "watcher" and not (situation.device.television or has_asked):
        effect = sends(ChooseRole("player"), closes="all", sender=person.id)
        yield Action("ask_for_seat", _("Ask for a seat"), effect, _("Play instead of watching."))


def cost_of_stopping(situation: Situation, person: Person) -> str:
    """A sentence on what one of the people at this device would give up, if anything."""
    if situation.room.pot and person.at_stake:
        amount = situation.voice.money(person.at_stake, situation.room.pot.unit)
        return _("You give up the {amount} that you have at stake in this game.", amount=amount)
    return ""


def own_choices(situation: Situation, person: Person) -> Iterator[Action]:
    if person.id in situation.ours and person.role == "player":
        yield sit_out(situation, person)
        yield _go_and_watch(situation, person)
    if person.id in situation.ours:
        yield from ask_for_a_seat(situation, person)
    if person.id in situation.ours[1:]:
        about = _("{name} gives up the seat. Tonight's totals still count.", name=person.name)
        confirm = Confirmation(_("Leave the table?"), about, _("{name} leaves", name=person.name))
        effect = sends(Leave(), closes="dialog", sender=person.id)
        yield Action("leave", _("Leave the table"), effect, about, confirm=confirm)


def _go_and_watch(situation: Situation, person: Person) -> Action:
    label, about = _("Go and watch"), _("You give up your seat, and see only the public cards.")
    is_playing = situation.room.phase == "playing" and person.seat is not None
    text = f"{about} {cost_of_stopping(situation, person)}".strip()
    confirm = Confirmation(_("Go and watch?"), text, label) if is_playing else None
    effect = sends(ChooseRole("watcher"), closes="all", sender=person.id)
    return Action("go_and_watch", label, effect, about, confirm=confirm)
