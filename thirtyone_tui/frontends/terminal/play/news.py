"""What the table shows of the other players: each seat's note, and the move just made."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from thirtyone_protocol import Event, Seat, View
from thirtyone_tui.frontends.terminal.drawing.seats import Plate
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined, shorten
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.play.sight import Sight
from thirtyone_tui.presenter import narration as say

_LONGEST_NAME = 12


def last_move(history: Sequence[Event]) -> Sequence[Event]:
    """The latest turn's events. No earlier one is shown: remembering is the player's job."""
    if len(history) > 1 and history[-1].kind in ("discard", "turn_up"):
        return history[-2:]
    return history[-1:]


def news(view: View, voice: CardVoice) -> list[Span]:
    """The knock, for as long as the hand lasts, and the move just made."""
    voice = dataclasses.replace(voice, names=[shorten(name, _LONGEST_NAME) for name in voice.names])
    knock: list[Span] = []
    if view.knocker is not None:
        who = "YOU" if view.knocker == voice.you else voice.own_name(view.knocker)
        knock = [Span(f" * {who} KNOCKED * ", "on_siren", "siren", bold=True)]
    events = [replace(event, knock=False) for event in last_move(view.history) if event.kind != "knock"]
    if all(event.seat is None for event in events):
        return knock or [Span(f"{voice.subject(view.dealer)} dealt.")]
    first, last = events[0], events[-1]
    text = say.event(voice, first)
    if last.kind == "discard" and last.seat is not None:
        text = f"{text[:-1]} and{say.event(voice, last).removeprefix(voice.subject(last.seat))}"
    elif first.kind == "pass" and last.kind == "turn_up":
        text = f"Everyone passed, so there is a new {voice.rulebook.middle_name}."
    return joined([knock, voice.spans(text)], "  ")


def plates(sight: Sight, guess: Seat | None = None) -> tuple[Plate, ...]:
    view, voice = sight.view, sight.voice
    moves = view.history if sight.room.settings.show_moves else last_move(view.history)
    # Of a turn at the pile, what was taken tells more than what was thrown, which lies there for all to see.
    latest: dict[Seat | None, Event] = {}
    for event in moves:
        if event.kind != "discard" or event.seat not in latest or latest[event.seat].kind != "take":
            latest[event.seat] = event
    found = []
    for seat, standing in enumerate(view.players):
        note, alarm = _note(sight, seat, latest.get(seat))
        spans = [Span("► to lose? ◄", "on_lit", "lit", bold=True)] if seat == guess else voice.spans(note)
        you, turn = seat == view.seat, seat == view.turn
        holding = 0 if you or seat not in view.order else 3 + (turn and view.stage == "discard")
        found.append(Plate(voice.own_name(seat), standing, you, turn, holding, tuple(spans), alarm))
    return tuple(found)


def _note(sight: Sight, seat: Seat, move: Event | None) -> tuple[str, bool]:
    """At most twelve cells, and whether it is an alarm."""
    view, person = sight.view, sight.room.seated(seat)
    if seat not in view.order:
        return "", False
    if seat == view.knocker:
        return "* KNOCKED *", True
    if person and person.stand_in:
        return "robot plays", False
    if person and person.presence != "here":
        return person.presence.upper(), person.presence == "away"
    if seat == view.turn:
        return "your turn" if seat == view.seat else "choosing", False
    if move:
        return say.event_brief(sight.voice, move), False
    if seat == sight.me.guess:
        return "your guess", False
    return "dealer" if seat == view.dealer else "is next" if seat == _next(view) else "", False


def _next(view: View) -> Seat | None:
    return view.order[(view.order.index(view.turn) + 1) % len(view.order)] if view.turn in view.order else None


def status(sight: Sight) -> str:
    """For the title bar."""
    view, voice = sight.view, sight.voice
    pot = say.pot(voice, view)
    parts = [
        "Coach on" * sight.room.settings.coach,
        "LAST HAND" if view.last_hand else f"Hand {view.hand}",
        "Showdown" if view.showdown else f"{shorten(voice.subject(view.dealer), _LONGEST_NAME)} dealt",
        pot and f"Pot {pot}",
    ]
    return "  ·  ".join(filter(None, parts))
