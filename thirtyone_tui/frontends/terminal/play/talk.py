"""The chat, reactions and notices that are recent enough to keep in view."""

from math import inf
from weakref import WeakKeyDictionary

from textual.geometry import Region

from thirtyone_protocol import Line
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined, width
from thirtyone_tui.frontends.terminal.play.sight import Sight
from thirtyone_tui.presenter import narration as say

SECONDS_IN_VIEW = 30
_SOON_UNTRUE = {"nudge": 5, "clock": 5}
"""These are about one turn, and get only a few seconds."""
_MOST = 3

# Lines carry no time, and outlive the screen that first showed them.
_first_seen: WeakKeyDictionary[SessionState, dict[Line, float]] = WeakKeyDictionary()


def recent(state: SessionState, now: float) -> dict[Line, float]:
    """Oldest first, each with the seconds that it has left. Of the table's own notices, only the latest."""
    latest = list(state.lines)[-_MOST:]
    # Notices from before the first sight of the table are old news.
    known = _first_seen.get(state, {line: -inf for line in latest if line.kind == "notice"})
    seen = {line: known.get(line, now) for line in latest}
    _first_seen[state] = seen or known  # on reconnecting, the lines are gone for a moment
    notices = [line for line in seen if line.kind == "notice"]
    return {
        line: left
        for line, since in seen.items()
        if line not in notices[:-1] and (left := since + _SOON_UNTRUE.get(line.kind, SECONDS_IN_VIEW) - now) > 0
    }


def draw_talk(canvas: Canvas, area: Region, lines: list[Line], sight: Sight) -> None:
    """A row each; on a single row, as many of the latest as fit."""
    said = [
        [Span(say.line(line, sight.room, sight.me.id, sight.voice.style), "dim" if line.kind == "notice" else "text")]
        for line in lines
    ]
    if area.height == 1:
        while len(said) > 1 and width(joined(said, "  ·  ")) > area.width:
            said.pop(0)
        said = [joined(said, "  ·  ")]
    for row, text in enumerate(said[-area.height :]):
        canvas.line(area, row, text)
