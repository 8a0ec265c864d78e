"""Who is at the table, and what whoever is in charge can do about each of them."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import (
    Choice,
    DealIn,
    HandOver,
    MoveSeat,
    PassCharge,
    Person,
    PersonId,
    Remove,
    Request,
    Restore,
    SetRole,
    StandIn,
)
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import (
    Action,
    Confirmation,
    Menu,
    Outcome,
    does_nothing,
    goes_back,
    one_of,
    opens,
    sends,
)
from thirtyone_tui.presenter.table.own_seat import own_choices
from thirtyone_tui.presenter.table.robots import robot_label
from thirtyone_tui.presenter.table.situation import Situation, players, present_people


def people_rows(situation: Situation) -> Iterator[Action]:
    """A row for each person at the table, and one for each removal that can be undone."""
    yield from (_person_item(situation, person) for person in present_people(situation.room))
    yield from map(_undo_removal, situation.room.removed if situation.in_charge else ())


def person_menu(person_id: PersonId, situation: Situation) -> Menu | None:
    person = _present(situation, person_id)
    if person is None:
        return None
    items = (*own_choices(situation, person), *_orders(situation, person))
    if situation.device.input != "touch" or not items:  # so that a stray Enter changes nothing
        items = (Action("no_change", _("Back"), goes_back), *items)
    return Menu(id=f"person:{person.id}", title=person.name, items=items)


def absence(person_id: PersonId, situation: Situation) -> Menu | None:
    """The question for whoever is in charge when the table is waiting for somebody who is away."""
    person = _present(situation, person_id)
    if person is None or person.presence == "here" or person.stand_in or not situation.in_charge:
        return None
    about = _("Their seat and cards are kept. These choices stay in the menu, under People.")
    wait, items = (
        Action("wait", _("Wait for {name}", name=person.name), goes_back, about),
        [*_orders(situation, person)],
    )
    items.insert(1 if situation.device.input == "lines" and person.seat is not None else 0, wait)  # answer 1 plays on
    return Menu(
        id=f"absence:{person.id}",
        title=_("{name} is away", name=person.name),
        text=(_("It is {name}'s turn, but their device does not answer.", name=person.name),),
        items=tuple(items),
        is_question=True,
    )


def seats_menu(situation: Situation) -> Menu | None:
    seated = players(situation.room)
    if situation.room.phase == "playing" or not situation.in_charge or not seated:
        return None
    places = tuple(Choice(str(place), str(place + 1)) for place in range(len(seated)))

    def move(person: PersonId, place: str) -> Outcome:
        return Outcome(requests=(MoveSeat(person, int(one_of(places, place))),))

    items = tuple(
        Action(
            f"seat:{person.id}",
            person.name,
            partial(move, person.id),
            _("Move {name} up or down the list.", name=person.name),
            value=place.label,
            choices=places,
            chosen=place.value,
        )
        for person, place in zip(seated, places, strict=True)
    )
    return Menu(
        id="seats", title=_("Move seats"), text=(_("List everyone clockwise, as they sit in the room."),), items=items
    )


def _undo_removal(person: Person) -> Action:
    about = _("Before the next deal nothing is lost. After it, the stake is returned, and the next game is theirs.")
    label = _("Let {name} back in", name=person.name)
    return Action(f"restore:{person.id}", label, sends(Restore(person.id), closes="all"), about, value=_("removed"))


def _stand_in(person: Person) -> Action:
    return _order(
        "stand_in", _("Let the computer play"), _("Until {name} is back.", name=person.name), StandIn(person.id)
    )


def _present(situation: Situation, person_id: PersonId) -> Person | None:
    person = situation.room.person(person_id)
    return person if person and person.presence != "left" else None


def _is_late(person: Person) -> bool:
    return person.seat is None and not (person.joining or person.sitting_out)


def _person_item(situation: Situation, person: Person) -> Action:
    room = situation.room
    words = [
        (_("in charge"), person.id == room.in_charge),
        (_("you"), person.id in situation.ours),
        (robot_label(person.robot or ""), bool(person.robot)),
        (_("away"), person.presence == "away"),
        (_("computer plays"), person.stand_in),
        (_("watching"), person.role == "watcher"),
        (_("sitting out"), person.sitting_out),
        (_("in the next hand"), person.joining),
        (_("in the next game"), room.phase == "playing" and _is_late(person) and person.role == "player"),
    ]
    barred = (
        ""
        if person.id in situation.ours
        else situation.unless_in_charge(_("Only the host can change other people's places."))
    )
    choices = (*own_choices(situation, person), *_orders(situation, person))
    return Action(
        f"person:{person.id}",
        person.name,
        opens(partial(person_menu, person.id)),
        (barred or ", ".join(action.label for action in choices)) if situation.device.input == "keys" else "",
        barred=barred,
        value=", ".join(word for word, holds in words if holds) or _("playing"),
    )


def _orders(situation: Situation, person: Person) -> Iterator[Action]:
    if not situation.in_charge:
        return
    name, playing = person.name, situation.room.phase == "playing"
    away = person.presence == "away" and person.role == "player"
    if away and playing and person.seat is not None and not person.stand_in:
        yield _stand_in(person)
    if away:
        yield from _ways_to_give_seat(situation, person)
    if playing and _is_late(person) and not away:
        about = _("On the fewest lives that anyone has.")
        yield _order("deal_in", _("Deal into the next hand"), about, DealIn(person.id, ask=True))
    if person.presence == "here" and not person.robot and person.id not in situation.ours:
        about = _("{name} deals, sets the rules and is asked about the others, instead of you.", name=name)
        yield _order("pass_charge", _("Put in charge"), about, PassCharge(person.id), _("Pass the charge on?"))
    if person.role == "watcher":
        about = _("{name} is dealt into the next game.", name=name)
        yield _order("make_player", _("Make a player"), about, SetRole(person.id, "player"))
    elif not person.robot and person.id != situation.room.in_charge:
        about = _("{name} is dealt no more cards, and sees only the public ones.", name=name)
        question = _("Make a watcher?") if playing else ""
        yield _order("make_watcher", _("Make a watcher"), about, SetRole(person.id, "watcher"), question)
    if person.id not in situation.ours:
        about = _("{name} leaves for tonight. What they have won or lost stays in the totals.", name=name)
        if not person.robot:
            about = f"{about} {_('You can undo it under People.')}"
        question = _("Remove from the table?") if playing or not person.robot else ""
        yield _order("remove", _("Remove from the table"), about, Remove(person.id), question)


def _order(action_id: str, label: str, about: str, order: Request, question: str = "") -> Action:
    confirm = Confirmation(question, about, label) if question else None
    return Action(action_id, label, sends(order, closes="dialog"), about, confirm=confirm)


def _spare_devices(situation: Situation) -> list[Person]:
    """The devices that could take a seat: the latest first, and last a watcher, which may be the television."""
    people = sorted(situation.room.people, key=lambda each: (each.role == "watcher", -each.id))
    fresh = (each for each in people if each.seat is None and not (each.games or each.robot))
    return [each for each in fresh if each.presence == "here" and each.id != situation.room.in_charge]


def _ways_to_give_seat(situation: Situation, person: Person) -> Iterator[Action]:
    """An action for each device that could take the seat of somebody who is away."""
    spare = _spare_devices(situation)
    if not spare:
        how = _("First join this table from the other device, under any name. Then choose this again.")
        yield Action("hand_over", _("Hand the seat to another device"), does_nothing, how, barred=how)
    about = _(
        "It plays as {name} from now, or from the showdown if {name} has seen this hand. Everyone is told.",
        name=person.name,
    )
    for each in spare:
        yield Action(
            f"hand_over:{each.id}",
            _("Hand the seat to {name}'s device", name=each.name),
            sends(HandOver(person.id, each.id), closes="all"),
            about,
            confirm=Confirmation(_("Hand the seat over?"), about, _("Hand it to {name}", name=each.name)),
        )
