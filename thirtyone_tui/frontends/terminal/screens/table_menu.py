"""The Esc menu at a table."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import Deal, LastHand, Request, SetTable, ToLobby
from thirtyone_tui.frontends.terminal import options
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens import leaving
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen, confirm
from thirtyone_tui.frontends.terminal.screens.people import PeopleScreen, add_seat, sit_out_row
from thirtyone_tui.frontends.terminal.screens.phones import open_phones
from thirtyone_tui.frontends.terminal.screens.seat_order import SeatOrderScreen
from thirtyone_tui.frontends.terminal.screens.settings import SettingsScreen
from thirtyone_tui.frontends.terminal.widgets.rows import Row


class TableMenu(RowsScreen[None]):
    OVERLAY = "menu"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__("Menu")
        self._navigator = navigator

    def rows(self) -> Sequence[Row]:
        navigator, ask = self._navigator, self.shell.ask
        address = f"To join: thirtyone join {navigator.room.addresses[0]}" if navigator.room.addresses else ""
        rows = [Row("Back to the table", navigator.room.trouble or address, partial(self.answer, None))]
        if navigator.in_charge:
            rows += self._hosts_rows()
        about = "Deal a latecomer in, let the computer play for somebody, hand over a seat, remove."
        rows.append(
            Row("People", about if navigator.in_charge else "Who is here.", lambda: ask(PeopleScreen(navigator)))
        )
        rows.append(
            Row("Table settings", "Turn clock, moves in view, coach, lock.", lambda: ask(TableSettings(navigator)))
        )
        if self.shell.services.hosting:
            rows.append(Row("Phones", "The address and QR code for phones.", partial(open_phones, navigator)))
        rows.append(Row("Add a player on this laptop", "You pass the laptop between turns.", self._add_seat))
        if (me := navigator.session.state.me) and me.role == "player":
            rows.append(sit_out_row(navigator, navigator.session, me))
        return [
            *rows,
            Row("My settings", "Colours, suits, the bell, hiding my cards.", lambda: ask(SettingsScreen())),
            Row("Leave the table", "Go to the main menu.", partial(leaving.ask_about_leaving, navigator)),
            Row("Quit", "Back to the terminal. An unfinished game is kept.", partial(leaving.quit_politely, navigator)),
        ]

    def _hosts_rows(self) -> Iterator[Row]:
        navigator = self._navigator
        room, view = navigator.room, navigator.session.state.view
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
            yield Row("Move seats", "To match the room.", lambda: self.shell.ask(SeatOrderScreen(navigator)))

    def _order(self, label: str, about: str, order: Request) -> Row:
        return Row(label, about, partial(self._give, order))

    def _give(self, order: Request) -> None:
        self._navigator.order(order)
        self.answer(None)

    def _add_seat(self) -> None:
        self.answer(None)
        add_seat(self._navigator)


class TableSettings(RowsScreen[None]):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("Table settings", "" if navigator.in_charge else "Only the host can change these.")
        self._navigator = navigator

    def rows(self) -> Sequence[Row]:
        return options.table_rows(self._navigator)
