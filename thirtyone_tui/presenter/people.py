"""Who is at the table, and what can be done about each of them."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import (
    AddRobot,
    Choice,
    ChooseRole,
    DealIn,
    HandOver,
    Leave,
    MoveSeat,
    PassCharge,
    Person,
    PersonId,
    Remove,
    Request,
    Restore,
    SetRole,
    SitOut,
    StandIn,
)
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.actions import (
    Action,
    Confirm,
    Field,
    Menu,
    Outcome,
    commands,
    goes_back,
    one_of,
    opens,
    sends,
)
from thirtyone_tui.presenter.situation import Situation, players, present_people

LEVELS = {
    "easy": (N_("easy"), N_("Plays gently. A child can beat it.")),
    "normal": (N_("normal"), N_("Plays like a sensible person.")),
    "hard": (N_("hard"), N_("Plays to win, and remembers what everyone took. It sees no hidden card.")),
}
"""The name of each level of robot, and what it is like."""


def robot_label(level: str) -> str:
    return _("robot, {level}", level=_(LEVELS[level][0]) if level in LEVELS else level)


def people_menu(now: Situation) -> Menu | None:
    removed = now.room.removed if now.in_charge else ()
    items = (*(_person_item(now, person) for person in present_people(now.room)), *map(_undo_removal, removed))
    return Menu(id="people", title=_("People"), items=items) if items else None


def person_menu(person_id: PersonId, now: Situation) -> Menu | None:
    person = _present(now, person_id)
    if person is None:
        return None
    items = (Action("no_change", _("Back"), goes_back, _("Change nothing.")), *_own(now, person), *_orders(now, person))
    return Menu(id=f"person:{person.id}", title=person.name, items=items)


def absence(person_id: PersonId, now: Situation) -> Menu | None:
    """Asked of whoever is in charge when the table is waiting for somebody who is away."""
    person = _present(now, person_id)
    if person is None or person.presence == "here" or person.stand_in or not now.in_charge:
        return None
    about = _("Their seat and cards are kept. These choices stay in the menu, under People.")
    wait, items = Action("wait", _("Wait for {name}", name=person.name), goes_back, about), [*_orders(now, person)]
    items.insert(1 if now.device.input == "lines" and person.seat is not None else 0, wait)  # answer 1 plays on
    return Menu(
        id=f"absence:{person.id}",
        title=_("{name} is away", name=person.name),
        text=(_("It is {name}'s turn, but their device does not answer.", name=person.name),),
        items=tuple(items),
        is_question=True,
    )


def robots_menu(now: Situation) -> Menu | None:
    if not now.in_charge:
        return None
    items = [
        Action(f"add_robot:{level}", _(name).capitalize(), sends(AddRobot(level), closes="dialog"), _(about))
        for level, (name, about) in LEVELS.items()
    ]
    for robot in [person for person in players(now.room) if person.robot][-1:]:
        label = _("One fewer: {name} leaves", name=robot.name)
        items.append(Action(f"remove:{robot.id}", label, sends(Remove(robot.id), closes="dialog"), _("Frees a seat.")))
    return Menu(id="robots", title=_("Add a robot"), text=(_("How well should it play?"),), items=tuple(items), first=1)


def seats_menu(now: Situation) -> Menu | None:
    seated = players(now.room)
    if now.room.phase == "playing" or not now.in_charge or not seated:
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


def add_seat(now: Situation, label: str) -> Iterator[Action]:
    if "add_seat" in now.device.commands:
        about = _("Who else plays on this laptop? Between turns a curtain hides the cards while you pass it on.")
        yield Action("add_seat", label, commands("add_seat", "all"), about, "add_seat", field=Field(MAX_NAME))


def sit_out(now: Situation, person: Person) -> Action:
    """For one of the players at this device."""
    effect = sends(SitOut(out=not person.sitting_out), closes="all", sender=person.id)
    name = person.name if len(now.ours) > 1 else ""
    if person.sitting_out:
        return Action("play_again", _("Play again"), effect, _("Be dealt into the next game."), value=name)
    if now.room.phase != "playing" or person.seat is None:
        about = _("From the next game you watch, until you choose Play again.")
        return Action("sit_out", _("Sit out"), effect, about, value=name)
    about = _("The computer plays the rest of this hand. Then you are out of the game, until you choose Play again.")
    text = f"{about} {cost_of_stopping(now, person)}".strip()
    return Action(
        "sit_out", _("Sit out"), effect, about, value=name, confirm=Confirm(_("Sit out?"), text, _("Sit out"))
    )


def ask_for_a_seat(now: Situation, person: Person) -> Iterator[Action]:
    """For one of the people at this device."""
    if now.host_asks and person.role == "watcher" and not now.device.television:
        effect = sends(ChooseRole("player"), closes="all", sender=person.id)
        yield Action("ask_for_seat", _("Ask for a seat"), effect, _("Play instead of watching."))


def cost_of_stopping(now: Situation, person: Person) -> str:
    """For one of the people at this device. A host of the first release does not say what they have at stake."""
    if now.room.pot and person.at_stake:
        amount = now.voice.money(person.at_stake, now.room.pot.unit)
        return _("You give up the {amount} that you have at stake in this game.", amount=amount)
    is_staked = now.book.stake and now.room.phase == "playing" and person.seat is not None
    return _("You give up your stake.") if is_staked and not now.host_asks else ""


def _undo_removal(person: Person) -> Action:
    about = _("Before the next deal nothing is lost. After it, the stake is returned, and the next game is theirs.")
    label = _("Let {name} back in", name=person.name)
    return Action(f"restore:{person.id}", label, sends(Restore(person.id), closes="all"), about, value=_("removed"))


def _stand_in(person: Person) -> Action:
    return _order(
        "stand_in", _("Let the computer play"), _("Until {name} is back.", name=person.name), StandIn(person.id)
    )


def _present(now: Situation, person_id: PersonId) -> Person | None:
    person = now.room.person(person_id)
    return person if person and person.presence != "left" else None


def _is_late(person: Person) -> bool:
    return person.seat is None and not (person.joining or person.sitting_out)


def _person_item(now: Situation, person: Person) -> Action:
    room = now.room
    words = [
        (_("in charge"), person.id == room.in_charge),
        (_("you"), person.id in now.ours),
        (robot_label(person.robot or ""), bool(person.robot)),
        (_("away"), person.presence == "away"),
        (_("computer plays"), person.stand_in),
        (_("watching"), person.role == "watcher"),
        (_("sitting out"), person.sitting_out),
        (_("in the next hand"), person.joining),
        (_("in the next game"), room.phase == "playing" and _is_late(person) and person.role == "player"),
    ]
    barred = "" if now.in_charge or person.id in now.ours else _("Only the host can change other people's places.")
    return Action(
        f"person:{person.id}",
        person.name,
        opens(partial(person_menu, person.id)),
        barred or _("What can be done for {name}.", name=person.name),
        barred=barred,
        value=", ".join(word for word, holds in words if holds) or _("playing"),
    )


def _own(now: Situation, person: Person) -> Iterator[Action]:
    if person.id in now.ours and person.role == "player":
        yield sit_out(now, person)
        yield from _go_and_watch(now, person)
    if person.id in now.ours:
        yield from ask_for_a_seat(now, person)
    if person.id in now.ours[1:]:
        about = _("{name} gives up the seat. Tonight's totals still count.", name=person.name)
        confirm = Confirm(_("Leave the table?"), about, _("{name} leaves", name=person.name))
        effect = sends(Leave(), closes="dialog", sender=person.id)
        yield Action("leave", _("Leave the table"), effect, about, confirm=confirm)


def _go_and_watch(now: Situation, person: Person) -> Iterator[Action]:
    if now.host_asks:
        label, about = _("Go and watch"), _("You give up your seat, and see only the public cards.")
        is_playing = now.room.phase == "playing" and person.seat is not None
        text = f"{about} {cost_of_stopping(now, person)}".strip()
        confirm = Confirm(_("Go and watch?"), text, label) if is_playing else None
        effect = sends(ChooseRole("watcher"), closes="all", sender=person.id)
        yield Action("go_and_watch", label, effect, about, confirm=confirm)


def _orders(now: Situation, person: Person) -> Iterator[Action]:
    if not now.in_charge:
        return
    name, playing = person.name, now.room.phase == "playing"
    away = person.presence == "away" and person.role == "player"
    if away and playing and person.seat is not None and not person.stand_in:
        yield _stand_in(person)
    if away:
        about = _("For a flat battery: join from another device, which takes the seat over at the next deal.")
        barred = (
            ""
            if _spare_devices(now)
            else _("First join this table from the other device, under any name. Then choose this again.")
        )
        yield Action(
            "hand_over",
            _("Hand the seat to another device"),
            opens(partial(_hand_over, person.id)),
            about,
            barred=barred,
        )
    if playing and _is_late(person) and not away:
        about = _("On the fewest lives that anyone has.")
        yield _order("deal_in", _("Deal into the next hand"), about, DealIn(person.id, ask=now.host_asks))
    if now.host_asks and person.presence == "here" and not person.robot and person.id not in now.ours:
        about = _("{name} deals, sets the rules and is asked about the others, instead of you.", name=name)
        yield _order("pass_charge", _("Put in charge"), about, PassCharge(person.id), _("Pass the charge on?"))
    if person.role == "watcher":
        about = _("{name} is dealt into the next game.", name=name)
        yield _order("make_player", _("Make a player"), about, SetRole(person.id, "player"))
    elif not person.robot and person.id != now.room.in_charge:
        about = _("{name} is dealt no more cards, and sees only the public ones.", name=name)
        question = _("Make a watcher?") if playing else ""
        yield _order("make_watcher", _("Make a watcher"), about, SetRole(person.id, "watcher"), question)
    if person.id not in now.ours:
        about = _("{name} leaves for tonight. What they have won or lost stays in the totals.", name=name)
        if now.host_asks and not person.robot:
            about = f"{about} {_('You can undo it under People.')}"
        question = _("Remove from the table?") if playing or not person.robot else ""
        yield _order("remove", _("Remove from the table"), about, Remove(person.id), question)


def _order(action_id: str, label: str, about: str, order: Request, question: str = "") -> Action:
    confirm = Confirm(question, about, label) if question else None
    return Action(action_id, label, sends(order, closes="dialog"), about, confirm=confirm)


def _spare_devices(now: Situation) -> list[Person]:
    """The likeliest first: the latest to arrive, and a watcher, which may be the television, last."""
    people = sorted(now.room.people, key=lambda each: (each.role == "watcher", -each.id))
    fresh = (each for each in people if each.seat is None and not (each.games or each.robot))
    return [each for each in fresh if each.presence == "here" and each.id != now.room.in_charge]


def _hand_over(person_id: PersonId, now: Situation) -> Menu | None:
    person, spare = _present(now, person_id), _spare_devices(now)
    if person is None or person.presence == "here" or not spare:
        return None
    about = _("From the next deal it plays as {name}. Everyone is told.", name=person.name)
    items = tuple(
        Action(
            f"hand_over:{each.id}",
            _("{name}'s device", name=each.name),
            sends(HandOver(person.id, each.id), closes="all"),
            about,
            confirm=Confirm(_("Hand the seat over?"), about, _("Hand it to {name}", name=each.name)),
        )
        for each in spare
    )
    return Menu(
        id="hand_over",
        title=_("Which device?"),
        text=(_("Who takes over {name}'s seat?", name=person.name),),
        items=items,
    )
