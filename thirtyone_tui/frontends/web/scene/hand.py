"""A hand in play."""

from msgspec import to_builtins

from thirtyone_protocol import Event, Guess, Person, Rulebook, Seat, Standing, View
from thirtyone_tui.frontends.web.scene.parts import Json, Moment, face, who
from thirtyone_tui.presenter import narration as say

_EVENTS_LOGGED = 40


def hand(now: Moment, view: View) -> Json:
    voice, book = now.voice, now.voice.rulebook
    seats = range(len(view.players))
    return {
        "seats": [_seat(now, view, seat) for seat in (seats if book.direction == "left" else reversed(seats))],
        "table": book.table,
        "ranking": book.ranking.replace(">", "›"),
        "middleName": book.middle_name,
        "stock": view.stock,
        "pile": face(voice, view.pile) if view.pile else None,
        "middle": [face(voice, card) for card in view.middle],
        "cards": [face(voice, card) for card in view.cards],
        "value": voice.value(view.value) if view.value else "",
        "news": say.turn(voice, _just_made(view)) if view.history else "",
        "knock": f"{voice.subject(view.knocker)} knocked" if view.knocker is not None else "",
        "watching": "" if view.cards else _watching(now, view),
    }


def log(now: Moment, view: View) -> list[str]:
    cards = now.room.settings.show_moves
    return [say.event(now.voice, event, cards=cards) for event in view.history[-_EVENTS_LOGGED:]]


def standing(book: Rulebook, player: Standing) -> Json:
    return {
        "words": say.standing(book, player),
        "status": player.status,
        "last": say.is_last_life(player),
        "kind": book.lives_name,
        "held": say.counters(book, player.lives),
        "start": book.lives,
    }


def _seat(now: Moment, view: View, seat: Seat) -> Json:
    person = now.room.seated(seat)
    guessing = _may_guess(view) and seat in view.order
    return {
        "who": who(now, person, now.voice.own_name(seat)),
        "standing": standing(now.voice.rulebook, view.players[seat]),
        "turn": seat == view.turn,
        "knocked": seat == view.knocker,
        "dealer": seat == view.dealer,
        "note": _note(now, view, seat, person),
        "guess": to_builtins(Guess(seat)) if guessing else None,
        "guessed": seat == now.me.guess,
    }


def _note(now: Moment, view: View, seat: Seat, person: Person | None) -> str:
    if person is not None and person.stand_in:
        return "computer plays"
    if person is not None and person.presence == "away":
        return "away"
    if not now.room.settings.show_moves:
        return ""
    last_turn = _last_turn([event for event in view.history if event.seat == seat])
    return "\n".join(say.event_brief(now.voice, event) for event in last_turn if event.kind != "knock")


def _just_made(view: View) -> list[Event]:
    """A new middle is there for all to see: the news is the move that brought it."""
    return _last_turn([event for event in view.history if event.seat is not None]) or list(view.history)


def _last_turn(events: list[Event]) -> list[Event]:
    """A discard is the second half of a turn."""
    return events[-2:] if events and events[-1].kind == "discard" else events[-1:]


def _may_guess(view: View) -> bool:
    return view.seat not in view.order and view.knocker is None


def _watching(now: Moment, view: View) -> str:
    me = now.me
    if me.guess is not None:
        text = f"You think that {now.voice.name(me.guess)} will lose this hand."
    else:
        text = "Who will lose this hand? Tap a player to guess." if _may_guess(view) else "Guessing is over."
    return f"{text} Right so far: {me.guesses_right} of {me.guesses}." if me.guesses else text
