"""All that a phone shows, as plain data with the sentences already written. The page only lays it out."""

from msgspec import to_builtins

from thirtyone_protocol import Advice
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.web.scene import choices, hand, results, room
from thirtyone_tui.frontends.web.scene.parts import Json, Moment, PhoneVoice
from thirtyone_tui.presenter import narration as say

__all__ = ["Json", "coaching", "scene"]


def scene(state: SessionState) -> Json:
    """In parts, so that only those that changed need be sent. Empty until the table has been heard from."""
    if state.room is None or state.rulebook is None or state.me is None:
        return {}
    now = Moment(state, state.room, state.me, PhoneVoice.of(state))
    view = state.view
    return {
        "title": room.title(now),
        "rules": room.rules(state.rulebook),
        "talk": room.talk(now),
        "reactions": [{"name": name, "picture": picture} for name, (picture, _) in say.REACTIONS.items()],
        "lobby": None if view else room.lobby(now),
        "hand": hand.hand(now, view) if view and not view.showdown and view.stage != "over" else None,
        "showdown": results.showdown(now, view) if view and view.showdown else None,
        "ending": results.ending(now, view) if view and view.stage == "over" else None,
        "log": hand.log(now, view) if view else [],
        "dock": choices.dock(now),
        "menu": choices.menu(now),
    }


def coaching(state: SessionState, advice: Advice) -> Json:
    return {"number": advice.number, "move": to_builtins(advice.move), "why": PhoneVoice.of(state).advice(advice.why)}
