"""The Esc menu at a table."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import Deal, LastHand, Request, SetTable, ToLobby
from thirtyone_tui.ui import options
from thirtyone_tui.ui.screens import leaving
from thirtyone_tui.ui.screens.choices import RowsScreen, confirm
from thirtyone_tui.ui.screens.people import PeopleScreen, add_seat, sit_out_row
from thirtyone_tui.ui.screens.phones import open_phones
from thirtyone_tui.ui.screens.seat_order import SeatOrderScreen
from thirtyone_tui.ui.screens.settings import SettingsScreen
from thirtyone_tui.ui.usher import Usher
from thirtyone_tui.ui.widgets.rows import Row


class TableMenu(RowsScreen[None]):
    OVERLAY = "menu"

    def __init__(self, usher: Usher) -> None:
        super().__init__("Menu")
        self._usher = usher

    def rows(self) -> Sequence[Row]:
        usher, ask = self._usher, self.shell.ask
        address = f"To join: thirtyone join {usher.room.addresses[0]}" if usher.room.addresses else ""
        rows = [Row("Back to the table", usher.room.trouble or address, partial(self.answer, None))]
        if usher.in_charge:
            rows += self._hosts_rows()
        about = "Deal a latecomer in, let the computer play for somebody, hand over a seat, remove."
        rows.append(Row("People", about if usher.in_charge else "Who is here.", lambda: ask(PeopleScreen(usher))))
        rows.append(Row("Table settings", "Turn clock, moves in view, coach, lock.", lambda: ask(TableSettings(usher))))
        if self.shell.venue.hosting:
            rows.append(Row("Phones", "The address and QR code for phones.", partial(open_phones, usher)))
        rows.append(Row("Add a player on this laptop", "You pass the laptop between turns.", self._add_seat))
        if (me := usher.session.state.me) and me.role == "player":
            rows.append(sit_out_row(usher, usher.session, me))
        return [
            *rows,
            Row("My settings", "Colours, suits, the bell, hiding my cards.", lambda: ask(SettingsScreen())),
            Row("Leave the table", "Go to the main menu.", partial(leaving.ask_about_leaving, usher)),
            Row("Quit", "Back to the terminal. An unfinished game is kept.", partial(leaving.quit_politely, usher)),
        ]

    def _hosts_rows(self) -> Iterator[Row]:
        usher = self._usher
        room, view = usher.room, usher.session.state.view
        if room.settings.paused:
            yield self._order("Go on with the game", "End the pause.", SetTable(replace(room.settings, paused=False)))
        elif room.phase == "playing":
            about = "Nobody can move, and the turn clock stops."
            yield self._order("Pause the game", about, SetTable(replace(room.settings, paused=True)))
        if view and view.stage in ("showdown", "over") and view.turn is None:
            yield self._order("Deal without waiting", "Even if somebody is not ready.", Deal(view.number))
        if view and room.phase == "playing" and not view.last_hand:
            about = "It is getting late: the game ends after one more showdown, and the most lives wins."
            question = confirm("Last hand?", about, "Call the last hand")
            yield Row("Call the last hand", about, partial(self.shell.ask, question, lambda _: self._give(LastHand())))
        if room.phase == "over":
            yield self._order("Choose a different game", "Everyone goes back to the lobby.", ToLobby())
            yield Row("Move seats", "To match the room.", lambda: self.shell.ask(SeatOrderScreen(usher)))

    def _order(self, label: str, about: str, order: Request) -> Row:
        return Row(label, about, partial(self._give, order))

    def _give(self, order: Request) -> None:
        self._usher.order(order)
        self.answer(None)

    def _add_seat(self) -> None:
        self.answer(None)
        add_seat(self._usher)


class TableSettings(RowsScreen[None]):
    def __init__(self, usher: Usher) -> None:
        super().__init__("Table settings", "" if usher.in_charge else "Only the host can change these.")
        self._usher = usher

    def rows(self) -> Sequence[Row]:
        return options.table_rows(self._usher)
