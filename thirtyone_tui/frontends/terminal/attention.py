"""The ways of telling somebody who is not looking at the table: the banner, the bell and the window's title."""

from thirtyone_protocol import Line
from thirtyone_tui.client.session import Session
from thirtyone_tui.frontends.terminal.seating import Seating
from thirtyone_tui.frontends.terminal.shell import Shell


class Attention:
    def __init__(self, app: Shell, seating: Seating) -> None:
        self._app, self._seating = app, seating
        self._mover: Session | None = None

    def follow(self) -> None:
        app, room = self._app, self._seating.shown.state.room
        assert room is not None
        before, self._mover = self._mover, self._seating.to_move
        if self._mover and self._mover is not before:
            self._ring()
        title = self._whose_turn() if self._mover else room.title
        app.entitle(f"{title} - thirtyone" if app.settings.window_title else "")
        app.banner = self._lost_contact() or room.trouble
        if self._mover and app.overlays and not (room.settings.paused or self._lost_contact()):
            app.banner = f"{title.upper()}. Press {app.keymap.label('menu')} to go back to the table."

    def hear(self, line: Line) -> None:
        if line.kind in ("nudge", "clock") and self._seating.seat_of(line.to):
            self._ring()

    def rest(self) -> None:
        self._app.banner = ""
        self._app.entitle("")

    def _lost_contact(self) -> str:
        lost = next((seat for seat in self._seating.seats if seat.status == "reconnecting"), None)
        if lost and lost.goodbye and lost.goodbye.code == "suspended":
            return "The host has left. The game goes on when they open it again. Waiting…"
        return "No contact with the table. Your seat is kept. Check the Wi-Fi. Trying again…" if lost else ""

    def _whose_turn(self) -> str:
        person = self._mover.state.me if self._mover and self._seating.shared else None
        return f"{person.name}'s turn" if person else "Your turn"

    def _ring(self) -> None:
        if self._app.settings.bell:
            self._app.bell()
