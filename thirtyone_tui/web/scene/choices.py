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
from thirtyone_tui.client import narration as say
from thirtyone_tui.rules import PRESETS
from thirtyone_tui.web.scene.parts import Json, Moment, button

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


def dock(now: Moment) -> Json:
    """The box that says what to do now."""
    view = now.state.view
    if view is None or view.turn is None:
        part = _between_hands(now, view)
    else:
        part = _my_turn(now, view) if view.offers else _waiting(now, view)
    return {"number": now.state.number, "lit": False, "buttons": [], "offers": [], "barred": [], **part}


def _my_turn(now: Moment, view: View) -> Json:
    heading = "Your turn"
    if view.stage == "showdown":
        heading = "You are out"
    elif view.knocker is not None:
        heading = "Your last chance" if view.knocker == view.seat else "Your last turn"
    coach = button("Hint", AskCoach(view.number))
    return {
        "lit": True,
        "heading": heading,
        "text": say.prompt(now.voice, view),
        "offers": [_offer(now, view, offer) for offer in view.offers],
        "barred": [
            {"kind": kind, "label": _LABELS[kind], "reason": reason}
            for kind, reason in view.barred.items()
            if kind != "pass" and view.knocker is None
        ],
        "coach": coach if now.room.settings.coach else None,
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
    return {"heading": _why_not_playing(now.me, view), "text": text, "buttons": buttons}


def _why_not_playing(me: Person, view: View) -> str:
    if view.seat in view.order:
        return ""
    if me.joining:
        return "You play from the next hand"
    if me.role == "watcher" or me.sitting_out:
        return "You are watching"
    return "You play in the next game" if view.seat is None else "You are out, and watching"


def _between_hands(now: Moment, view: View | None) -> Json:
    me, number = now.me, now.state.number
    mid_game = view is not None and view.stage != "over"
    players = [person for person in now.room.people if _is_awaited(person, view if mid_game else None)]
    late = ["you" if person == me else person.name for person in players if not person.ready]
    text = f"Waiting for {say.listed(late) if len(late) <= 3 else f'{len(late)} players'}." if late else ""
    heading = "Next hand" if mid_game else "One more?" if view else "Before the deal"
    buttons = []
    if view is None and now.state.in_charge:
        late = [person.name for person in players if not person.ready and person != me]
        text = f"Not ready yet: {say.listed(late)}." if late else "Deal when everyone has a seat."
        sure = f"{text} Deal anyway?" if late else ""
        buttons = [button("Add a robot", AddRobot("normal")), button("Deal", Deal(0), primary=True, confirm=sure)]
        return {"lit": True, "heading": "You are the host", "text": text, "buttons": buttons}
    if me.sitting_out and not mid_game:
        buttons.append(button("Deal me in", SitOut(out=False), primary=True))
    elif me in players and not me.ready:
        if view is not None and not mid_game:
            buttons.append(button("Sit this one out", SitOut()))
        buttons.append(button("I'm in" if view and not mid_game else "Ready", Ready(number), primary=True))
    elif mid_game and not players and not me.ready:
        buttons.append(button("Next hand", Ready(number)))
    elif me in players and view is None:
        buttons.append(button("Not ready", Ready(number, ready=False)))
    if now.state.in_charge and (me.ready or me not in players) and (late or not mid_game):
        buttons.append(button("Deal now", Deal(number)))
    if view is None and not late:
        text = "Everyone is ready. The host will deal."
    lit = any(each["primary"] for each in buttons)
    return {"lit": lit, "heading": heading, "text": text or "Dealing soon.", "buttons": buttons}


def _is_awaited(person: Person, game: View | None) -> bool:
    """Whose being ready is worth showing."""
    if person.role != "player" or person.presence != "here" or person.robot is not None or person.sitting_out:
        return False
    if game is None or person.joining:
        return True
    return any(seat == person.seat and each.status in ("in", "zombie") for seat, each in enumerate(game.players))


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
