"""Lists the tables nearby, and sits down by itself when there is only one to sit at."""

from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol import PROTOCOL_VERSION, clean_text
from thirtyone_tui.client.services import Search
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import below, panel, paper, row_of_cards
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.presenter import narration as say

ADVICE_SECONDS = 3

_COLUMNS, _TABLE_ROWS = 76, 4


class FindScreen(Dialog[Listing | str]):
    """Answers with a table that was found, or a typed address."""

    SCOPE = "find"

    def __init__(self, problem: str = "", *, eager: bool = True) -> None:
        super().__init__()
        self.problem, self._eager = problem, eager
        self._search = Search()
        self._chosen: Listing | None = None
        self._advising = False

    def on_mount(self) -> None:
        self.call_after_refresh(self._look)  # the search imports zeroconf, which the first paint must not wait for
        self.dressed.clock.after(ADVICE_SECONDS, self, self._advise)

    def _look(self) -> None:
        self.run_worker(self.shell.services.find(self.shell.player_name, self._found), exclusive=True)

    def _advise(self) -> None:
        self._advising = True
        self.redraw()

    def _found(self, search: Search) -> None:
        self._search = search
        same = (table for table in search.tables if self._chosen and table.key == self._chosen.key)
        self._chosen = next(same, search.tables[0] if search.tables else None)
        self._sit_if_obvious()
        self.redraw()

    def _sit_if_obvious(self) -> None:
        tables = [table for table in self._search.tables if table.seat_held] or self._search.tables
        is_only = len(tables) == 1 and (tables[0].seat_held or not self._search.unsettled)
        if self._eager and self.is_active and is_only and not self._obstacle(tables[0]):
            self.answer(tables[0])

    def _obstacle(self, table: Listing) -> str:
        if table.protocol != PROTOCOL_VERSION:
            return "Newer version" if table.protocol > PROTOCOL_VERSION else "Older version"
        if table.seat_held:
            return ""
        return "Locked" if table.locked else "Full" if table.full and not self.shell.start.watch else ""

    def usual_frame(self) -> Frame:
        keys = [Hint("rename", "Change my name"), Hint("type_address", "Type an address")]
        keys += [Hint("help", "Help"), Hint("menu", "Menu")]
        return Frame("Find a table", f"You are {self.shell.player_name}", self._prompt(), keys)

    def _prompt(self) -> Prompt:
        table = self._chosen
        if table is None:
            waiting = "No table yet. You will be seated as soon as one opens." if self._eager else "No table yet."
            return Prompt("LOOKING FOR A TABLE", self._search.trouble or waiting)
        watching = self.shell.start.watch or self._obstacle(table) == "Full"
        offer = "Watch" if watching else "Sit down"
        text = {
            "Newer version": "This table needs a newer thirtyone than yours.",
            "Older version": "This table's host has an older thirtyone than yours.",
            "Locked": f"{table.title} is locked. Ask the host to unlock it.",
            "Full": f"{table.title} is full, but you can watch.",
        }.get(self._obstacle(table), f"{table.title} {'can be watched' if watching else 'has a seat for you'}.")
        hints = [Hint("confirm", "What to do" if table.protocol != PROTOCOL_VERSION else offer)]
        hints += [Hint("up down", "Another table")] * (len(self._search.tables) > 1)
        return Prompt("CHOOSE A TABLE", text, hints, "lit")

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        area = Region((canvas.width - _COLUMNS) // 2, (canvas.height - 18) // 6, _COLUMNS, canvas.height)
        tables, room = self._search.tables, (area.height - area.y - 5) // _TABLE_ROWS
        first = max(tables.index(self._chosen) - room + 1, 0) if self._chosen else 0
        more = f"{len(tables)} found, " if len(tables) > room else ""
        canvas.line(area, 1, " Tables on this Wi-Fi", bold=True, align="left")
        canvas.line(area, 1, f"{more}still looking… ", "dim", align="right")
        area = below(area, 2)
        for number, table in list(enumerate(tables, start=1))[first : first + room]:
            self._draw_table(canvas, Region(area.x, area.y, area.width, _TABLE_ROWS), number, table)
            area = below(area, _TABLE_ROWS)
        if not tables:
            inside = panel(canvas, Region(area.x, area.y, area.width, _TABLE_ROWS))
            canvas.line(inside, 0, "Nobody has opened a table yet.")
            canvas.line(inside, 1, [Span("One of you types  ", "dim"), Span("thirtyone host", "gold", bold=True)])
            area = below(area, _TABLE_ROWS)
            row_of_cards(canvas, below(area, 4).intersection(canvas.region), [None] * 3, Pack.of(canvas.look, None))
        if self._advising:
            address = self.dressed.keymap.label("type_address")
            canvas.line(area, 1, "Not listed? Check you are on the host's Wi-Fi, not the guest one.")
            canvas.line(area, 2, f"Or press [{address}] and type the address shown on the host's screen.")

    def _draw_table(self, canvas: Canvas, area: Region, number: int, table: Listing) -> None:
        chosen = table is self._chosen
        panel(canvas, area)
        if chosen:
            canvas.fill(area, paper(canvas))
            canvas.box(area, "gold", lines=DOUBLE)
        x, y = area.x + 1, area.y + 1
        key = f"[{self.dressed.keymap.label(f'pick_{number}')}]" if number <= 6 else ""
        canvas.write(x + 1, y, f"{'►' if chosen else ' '} {key}", "gold", bold=True)
        stake = (
            say.money(table.stake, table.unit, say.Style(ascii=canvas.look.ascii_only)) + " each"
            if table.stake
            else "for fun"
        )
        state = {"lobby": "Starting soon", "playing": f"Playing hand {table.hand}", "over": "Between games"}
        obstacle = self._obstacle(table)
        canvas.line(Region(x + 8, y, 22, 1), 0, table.title, bold=True, align="left")
        canvas.line(Region(x + 31, y, 25, 1), 0, table.rules and f"{table.rules}, {stake}", align="left")
        canvas.line(
            Region(x + 57, y, 16, 1), 0, obstacle or state[table.phase], "alarm" if obstacle else "good", align="right"
        )
        canvas.line(Region(x + 8, y + 1, 65, 1), 0, _company(table), "dim", align="left")

    def act(self, action: str | None, event: Key) -> None:
        if action and action.startswith("pick_"):
            for table in self._search.tables[int(action[-1]) - 1 :][:1]:
                self._chosen = table
                self.do_confirm()
        else:
            super().act(action, event)

    def do_up(self) -> None:
        self._move(-1)

    def do_down(self) -> None:
        self._move(1)

    def _move(self, by: int) -> None:
        if self._chosen:
            tables = self._search.tables
            self._chosen = tables[(tables.index(self._chosen) + by) % len(tables)]

    def do_confirm(self) -> None:
        if self._chosen and self._chosen.protocol != PROTOCOL_VERSION:
            who = "You need" if self._chosen.protocol > PROTOCOL_VERSION else "The host needs"
            raise PlainError(f"{who} to update. Quit, type 'pipx upgrade thirtyone' or 'uv tool upgrade thirtyone'.")
        if self._chosen:
            self.answer(self._chosen)

    def do_rename(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.asking import ask_name

        def rename(name: str) -> None:
            self.shell.rename(name)
            self._look()

        self.shell.ask(ask_name(self.shell.player_name), rename)

    def do_type_address(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.asking import AskScreen
        from thirtyone_tui.frontends.terminal.widgets.field import Field

        text = "The host's screen shows it under 'To join', such as 192.168.1.23."
        self.shell.ask(AskScreen("The table's address", text, Field(100), _address), self.answer)

    def on_screen_resume(self) -> None:
        self._sit_if_obvious()


def _company(table: Listing) -> str:
    if table.protocol != PROTOCOL_VERSION:
        return "To join this one, " + (
            "update thirtyone." if table.protocol > PROTOCOL_VERSION else "they must update."
        )
    if table.seat_held:
        return "Your seat is waiting."
    others = table.players - table.robots - len(table.names)
    people = [*table.names, *[say.plural(others, "more player" if table.names else "player")] * (others > 0)]
    people += [say.plural(table.robots, "robot")] * (table.robots > 0)
    if table.phase == "playing":
        people = [f"{say.plural(table.players, 'player')}. Watch now, play in the next game."]
    return "Needs a password. " * table.password + (say.listed(people) or "Nobody is seated yet.")


def _address(typed: str) -> str:
    """People copy the whole line from the host's screen."""
    if address := clean_text(typed, 100).removeprefix("thirtyone join").strip():
        return address
    raise BadInputError("Type the address first.")
