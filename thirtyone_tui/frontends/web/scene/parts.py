"""The pieces that every part of a scene is made of."""

from typing import Any, NamedTuple, TypeAlias

from msgspec import to_builtins

from thirtyone_protocol import Card, Person, Request, Room
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.presenter import narration as say

Json: TypeAlias = dict[str, Any]


class Moment(NamedTuple):
    """A table that has been heard from."""

    state: SessionState
    room: Room
    me: Person
    voice: say.Voice


class PhoneVoice(say.Voice):
    """Marks each card in a sentence for the page to draw, with control characters, which no name can hold."""

    def card(self, card: Card) -> str:
        names = self.card_names
        return f"\x1e{names.rank(card)}\x1f{names.suit_name(card)}\x1f{names.full(card)}\x1e"


def face(voice: say.Voice, card: Card) -> Json:
    names = voice.card_names
    return {"id": card, "rank": names.rank(card), "suit": names.suit_name(card), "name": names.full(card)}


def button(label: str, request: Request, *, primary: bool = False, confirm: str = "") -> Json:
    """The page sends the request back as it is, after asking `confirm` if there is one."""
    return {"label": label, "request": to_builtins(request), "primary": primary, "confirm": confirm}


def who(now: Moment, person: Person | None, name: str = "") -> Json:
    """`id` picks the person's colour."""
    if person is None:
        return {"id": 0, "name": name, "you": False, "robot": False, "away": True}
    return {
        "id": person.id,
        "name": person.name,
        "you": person.id == now.me.id,
        "robot": person.robot is not None or person.stand_in,
        "away": person.presence != "here",
    }
