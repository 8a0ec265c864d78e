"""Lists the tables nearby, and sits down by itself when there is only one to sit at."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.client.services import Search
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.base_screens.dialog import ListDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, Text, width, wrap
from thirtyone_tui.frontends.terminal.keys import PICKS, bind
from thirtyone_tui.frontends.terminal.messages import Ask, ChangeSetting
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, RowList
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.i18n.formats import amount, and_list
from thirtyone_tui.net.discovery.listing import Listing

ADVICE_SECONDS = 3

_Obstacle: TypeAlias = Literal["newer", "older", "locked", "full"]
_OBSTACLES: dict[_Obstacle, tuple[str, str]] = {
    "newer": (N_("Newer version"), N_("This table needs a newer thirtyone than yours.")),
    "older": (N_("Older version"), N_("This table's host has an older thirtyone than yours.")),
    "locked": (N_("Locked"), N_("{table} is locked. Ask the host to unlock it.")),
    "full": (N_("Full"), N_("{table} is full, but you can watch.")),
}
_ROW_WIDTH = 72


class _TableList(RowList):
    """Each table has a line for its name and state, and one for its game and players."""

    def prompts(self, rows: Sequence[Row], at: int) -> list[Content]:
        return [self._prompt(row, place, chosen=place == at) for place, row in enumerate(rows)]

    def _prompt(self, row: Row, place: int, *, chosen: bool) -> Content:
        head = f" {'►' if chosen else ' '} {self.key_label(PICKS[place]) if place < len(PICKS) else '   '} {row.label}"
        state = Span(" " * max(_ROW_WIDTH - width(head) - width(row.value), 2) + row.value, bold=True)
        state = state._replace(ink=None if chosen else "alarm" if row.marked else "good")
        return content([Span(head, bold=True), state, BREAK, Span(f"       {row.detail}")])


class FindScreen(ListDialog[Listing | str]):
    """Answers with a table that was found, or a typed address."""

    DEFAULT_CSS = """
    FindScreen Panel { width: 78; height: 1fr; }
    FindScreen RowList, FindScreen RowList:focus { margin: 0; }
    FindScreen #advice { width: 78; height: auto; }
    """
    BINDINGS = [bind("rename"), bind("type_address"), *(bind(key, f"pick({place})") for place, key in enumerate(PICKS))]

    def __init__(
        self, find: Callable[[str, Callable[[Search], None]], Awaitable[None]], *, watching: bool, problem: str | None
    ) -> None:
        """After a `problem` with one table, even an empty one, it waits to be told which."""
        super().__init__(row_list=_TableList())
        self._find, self._watching, self._eager = find, watching, problem is None
        self.problem = problem or ""
        self._search = Search()
        self._advising = False

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                yield self.intro_text
                yield self.row_list
            yield Picture(self._draw_advice, id="advice", paper="felt", rows=lambda wide: len(self._advice(wide)) + 1)

    def on_mount(self) -> None:
        # The search imports zeroconf, which the first paint must not wait for.
        self.call_after_refresh(self._look, self.context.player_name)
        self.context.clock.after(ADVICE_SECONDS, self, self._advise)

    def on_screen_resume(self) -> None:
        self._sit_if_obvious()

    def heading(self) -> str:
        return _("Tables on this Wi-Fi")

    def intro(self) -> Sequence[Text]:
        if self._search.tables:
            return ()
        how = [Span(_("One of you types:") + "  ", "dim"), Span("thirtyone host", "gold", bold=True)]
        return [_("Nobody has opened a table yet."), how]

    def rows(self) -> Sequence[Row]:
        return [self._row(table) for table in self._search.tables]

    def frame(self) -> Frame:
        keys = [Hint("rename", _("Change my name")), Hint("type_address", _("Type an address"))]
        keys += [Hint("help", _("Help")), Hint("menu", _("Menu"))]
        waiting = _("No table yet. You will be seated as soon as one opens.") if self._eager else _("No table yet.")
        box = Box(_("LOOKING FOR A TABLE"), self._search.trouble or waiting)
        if self._search.tables:
            box = super().frame().box._replace(heading=_("CHOOSE A TABLE"))
        return Frame(_("Find a table"), [_("You are {name}", name=self.context.player_name)], box, keys)

    def action_pick(self, place: int) -> None:
        if place < len(self._search.tables):
            self.row_list.highlighted = place
            self.action_confirm()

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self.post_message(ChangeSetting("name", name))
            self._look(name)

        self.post_message(Ask(questions.own_name(self.context.player_name), rename))

    def action_type_address(self) -> None:
        def answer(address: str) -> None:
            self.dismiss(address)

        self._eager = False
        self.post_message(Ask(questions.address(), answer))

    def _look(self, name: str) -> None:
        self.run_worker(self._find(name, self._found), exclusive=True)

    def _advise(self) -> None:
        self._advising = True
        self.redraw()

    def _found(self, search: Search) -> None:
        self._search = search
        self._sit_if_obvious()
        self.redraw()

    def _sit_if_obvious(self) -> None:
        tables = [table for table in self._search.tables if table.seat_held] or self._search.tables
        is_only = len(tables) == 1 and (tables[0].seat_held or not self._search.unsettled)
        if self._eager and self.is_active and is_only and not self._obstacle(tables[0]):
            self.dismiss(tables[0])

    def _obstacle(self, table: Listing) -> _Obstacle | None:
        if table.protocol != PROTOCOL_VERSION:
            return "newer" if table.protocol > PROTOCOL_VERSION else "older"
        if table.seat_held:
            return None
        return "locked" if table.locked else "full" if table.full and not self._watching else None

    def _row(self, table: Listing) -> Row:
        obstacle = self._obstacle(table)
        watching = self._watching or obstacle == "full"
        if obstacle:
            state, about = map(_, _OBSTACLES[obstacle])
        else:
            state, about = _phase(table), _("{table} can be watched.") if watching else _("{table} has a seat for you.")
        verb = _("What to do") if obstacle in ("newer", "older") else _("Watch") if watching else _("Sit down")
        pick = partial(self._pick, table)
        about = about.format(table=table.title)
        return Row(
            table.key.hex(), table.title, about, pick, state, marked=bool(obstacle), verb=verb, detail=_detail(table)
        )

    def _pick(self, table: Listing) -> None:
        if table.protocol == PROTOCOL_VERSION:
            self.dismiss(table)
            return
        who = _("You need to update.") if table.protocol > PROTOCOL_VERSION else _("The host needs to update.")
        how = _("Quit, and type '{one}' or '{other}'.", one="pipx upgrade thirtyone", other="uv tool upgrade thirtyone")
        raise PlainError(f"{who} {how}")

    def _advice(self, columns: int) -> list[list[Span]]:
        key = self.context.keymap.label("type_address")
        wifi = _("Not listed? Check you are on the host's Wi-Fi, not the guest one.")
        address = _("Or press [{key}] and type the address shown on the host's screen.", key=key)
        return wrap([Span(wifi), BREAK, Span(address)], columns - 4)

    def _draw_advice(self, canvas: Canvas) -> None:
        for row, line in enumerate(self._advice(canvas.width) if self._advising else ()):
            canvas.write(2, row, line)


def _phase(table: Listing) -> str:
    if table.phase == "playing":
        return _("Playing hand {number}", number=table.hand)
    return _("Starting soon") if table.phase == "lobby" else _("Between games")


def _detail(table: Listing) -> str:
    if table.protocol != PROTOCOL_VERSION:
        return ""
    parts = [_("Needs a password.")] if table.password and not table.seat_held else []
    if table.rules and table.stake:
        parts.insert(0, _("{game}, {amount} each.", game=table.rules, amount=amount(table.stake, table.unit)))
    elif table.rules:
        parts.insert(0, _("{game}, for fun.", game=table.rules))
    return " ".join([*parts, _players(table)])


def _players(table: Listing) -> str:
    if table.seat_held:
        return _("Your seat is waiting.")
    if table.phase == "playing":
        return _("Watch now, play in the next game.")
    people = list(table.names)
    if (others := table.players - table.robots - len(people)) > 0:
        people.append(ngettext("{count} player", "{count} players", others))
    if table.robots:
        people.append(ngettext("{count} robot", "{count} robots", table.robots))
    return and_list(people) or _("Nobody is seated yet.")
