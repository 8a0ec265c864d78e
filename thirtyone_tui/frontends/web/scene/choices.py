"""What a phone can do just now. The table has the last word on all of it."""

from msgspec import to_builtins
from msgspec.structs import replace

from thirtyone_protocol import (
    AddRobot,
    AskCoach,
    Deal,
    DealIn,
    LastHand,
    Leave,
    Nudge,
    Offer,
    Person,
    Play,
    Ready,
    Remove,
    SetRules,
    SetTable,
    SitOut,
    StandIn,
    ToLobby,
    View,
)
from thirtyone_tui.frontends.web.scene.parts import Json, Moment, button
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.rules import PRESETS

_LABELS = {
    "keep": "Keep",
    "switch": "Switch",
    "draw": "Draw",
    "take": "Take",
    "swap_all": "All three",
    "replace": "Replace",
    "pass": "Pass",
    "knock": "Knock",
    "buy_back": "Buy back in",
    "stay_out": "Stay out",
}
_DEAL_ME_IN = button("Deal me in", SitOut(out=False), primary=True)


def dock(now: Moment) -> Json:
    """The box that says what to do now."""
    view = now.state.view
    if view is None:
        part = _before_the_deal(now)
    elif view.turn is None:
        part = _between_hands(now, view)
    else:
        part = _my_turn(now, view) if view.offers else _waiting(now, view)
    return {"number": now.state.number, "offers": [], "barred": [], **part}


def _my_turn(now: Moment, view: View) -> Json:
    heading = "Your turn"
    if view.stage == "showdown":
        heading = "You are out"
    elif view.knocker is not None:
        heading = "Your last chance" if view.knocker == view.seat else "Your last turn"
    text = say.prompt(now.voice, view)
    if view.middle and view.stage == "turn":
        text = f"To swap, tap a card of yours and one in the {now.voice.rulebook.middle_name}."
    coach = button("Hint", AskCoach(view.number))
    return {
        **_box(heading, text, [coach] if now.room.settings.coach else []),
        "lit": True,
        "offers": [_offer(now, view, offer) for offer in view.offers],
        "barred": [
            {"kind": kind, "label": _LABELS[kind], "reason": reason}
            for kind, reason in view.barred.items()
            if kind != "pass" and view.knocker is None
        ],
    }


def _offer(now: Moment, view: View, offer: Offer) -> Json:
    move = offer.move
    return {
        "request": to_builtins(Play(view.number, move)),
        "kind": move.kind,
        "cards": move.give + move.take,
        "andKnock": move.knock,
        "knocks": offer.knocks,
        "label": "Stand" if move.kind == "pass" and view.knocker is not None else _LABELS.get(move.kind, ""),
        **say.question(now.voice, view, offer)._asdict(),
    }


def _waiting(now: Moment, view: View) -> Json:
    slow = now.room.seated(view.turn)
    text, buttons = say.prompt(now.voice, view), []
    if slow is not None and slow.robot is None and not slow.stand_in:
        if slow.presence == "here":
            buttons = [button("Nudge", Nudge())]
        else:
            text = f"{slow.name} is away. The table is waiting."
            if now.state.in_charge:
                buttons = [button("Let the computer play", StandIn(slow.id))]
    return _box(_why_not_playing(now.me, view), text, buttons)


def _why_not_playing(me: Person, view: View) -> str:
    if view.seat in view.order:
        return ""
    if me.joining:
        return "You play from the next hand"
    if me.role == "watcher" or me.sitting_out:
        return "You are watching"
    return "You play in the next game" if view.seat is None else "You are out, and watching"


def _before_the_deal(now: Moment) -> Json:
    me = now.me
    unready = [person for person in _players(now) if not person.ready and person.id != now.room.in_charge]
    text = _waiting_for(now, unready)
    if now.state.in_charge:
        deal = button("Deal", Deal(0), primary=True, confirm=f"{text} Deal anyway?" if unready else "")
        buttons = [button("Add a robot", AddRobot("normal")), deal]
        return _box("You are the host", text or "Deal when everyone has a seat.", buttons)
    if me.sitting_out:
        buttons = [_DEAL_ME_IN]
    elif me.role == "player":
        buttons = [button("Not ready" if me.ready else "Ready", Ready(0, not me.ready), primary=not me.ready)]
    else:
        buttons = []
    return _box("Before the deal", text or "Everyone is ready. The host will deal.", buttons)


def _between_hands(now: Moment, view: View) -> Json:
    me, is_over = now.me, view.stage == "over"
    still_in = [seat for seat, player in enumerate(view.players) if player.status in ("in", "zombie")]
    players = [person for person in _players(now) if is_over or person.joining or person.seat in still_in]
    unready = [person for person in players if not person.ready]
    buttons = []
    if is_over and me.sitting_out:
        buttons = [_DEAL_ME_IN]
    elif is_over and me in unready:
        buttons = [button("Sit this one out", SitOut()), button("I'm in", Ready(view.number), primary=True)]
    elif me in unready:
        buttons = [button("Ready", Ready(view.number), primary=True)]
    elif not (players or is_over or me.ready):
        buttons = [button("Next hand", Ready(view.number))]
    if now.state.in_charge and unready and me not in unready:
        buttons.append(button("Deal now", Deal(view.number)))
    otherwise = "Waiting for more players." if is_over else "Dealing soon."
    return _box("One more?" if is_over else "Next hand", _waiting_for(now, unready) or otherwise, buttons)


def _box(heading: str, text: str, buttons: list[Json]) -> Json:
    return {"lit": any(each["primary"] for each in buttons), "heading": heading, "text": text, "buttons": buttons}


def _players(now: Moment) -> list[Person]:
    """Those whose being ready is worth showing."""
    present = (person for person in now.room.people if person.presence == "here" and person.robot is None)
    return [person for person in present if person.role == "player" and not person.sitting_out]


def _waiting_for(now: Moment, people: list[Person]) -> str:
    names = ["you"] * (now.me in people) + [person.name for person in people if person != now.me]
    return f"Waiting for {say.listed(names) if len(names) <= 3 else f'{len(names)} players'}." if names else ""


def menu(now: Moment) -> Json:
    me, playing = now.me, now.room.phase == "playing"
    own = []
    if me.sitting_out:
        own.append(button("Come back in", SitOut(out=False)))
    elif me.role == "player":
        sure = "Leave this game after this hand? Your stake stays in." if playing and me.seat is not None else ""
        own.append(button("Sit out", SitOut(), confirm=sure))
    own.append(button("Leave the table", Leave(), confirm="Give up your seat and leave the table?"))
    return {"own": own, "host": _orders(now) if now.state.in_charge else []}


def _orders(now: Moment) -> list[Json]:
    """For a phone that is in charge of a headless table."""
    room, settings = now.room, now.room.settings
    others = [person for person in room.people if person.presence != "left" and person != now.me]
    if room.phase == "lobby":
        presets = [name for name in PRESETS if name != now.voice.rulebook.preset]
        orders = [button(f"Play {say.sentence(name)}", SetRules(name)) for name in presets]
    elif room.phase == "over":
        orders = [button("Choose a different game", ToLobby())]
    else:
        late = [p for p in others if p.role == "player" and p.seat is None and not (p.joining or p.sitting_out)]
        orders = [
            button("Play on" if settings.paused else "Pause", SetTable(replace(settings, paused=not settings.paused))),
            button("Call the last hand", LastHand(), confirm="End the game early? Most lives wins."),
            *(button(f"Deal {person.name} in", DealIn(person.id)) for person in late),
        ]
    lock = "Unlock the table" if settings.locked else "Lock the table"
    orders.append(button(lock, SetTable(replace(settings, locked=not settings.locked))))
    return orders + [
        button(f"Remove {person.name}", Remove(person.id), confirm=f"Remove {person.name} from the table?")
        for person in others
    ]
