"""The lobby's pictures: who is here, tonight's game in brief, and how to join."""

from collections.abc import Sequence

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, below, panel, paragraph, row_of_cards
from thirtyone_tui.frontends.terminal.drawing.text import Span, clip, first_fitting, width, wrap
from thirtyone_tui.i18n import pgettext
from thirtyone_tui.presenter.core.scene import Attendee, Lobby
from thirtyone_tui.presenter.wording import joining

_PLAN_ROWS = (9, 7)
_INKS: dict[str, Colour] = {"away": "alarm", "sitting_out": "dim", "not_ready": "gold"}
"""The ink for each of a person's states. Any other state is drawn as ready."""


def draw_people(canvas: Canvas, area: Region, lobby: Lobby) -> None:
    inside, players = panel(canvas, area, lobby.heading), lobby.players
    watchers = [each.who.name.replace(" ", "\N{NO-BREAK SPACE}") for each in lobby.watchers]
    way, watching, nearby = joining.about_the_people(lobby.direction, watchers, lobby.nearby)
    notes = [note for note in (Span(way, "dim"), Span(watching, "dim"), Span(nearby, "gold")) if note.text]
    lines = [line for note in notes for line in wrap([note], inside.width, 2)]
    lines = lines[max(len(lines) + -(-len(players) // 2) - inside.height, 0) :]
    space = inside.height - len(lines) - 1
    columns = 1 if len(players) <= space else 2
    tall, wide = -(-len(players) // columns), inside.width // columns
    longest = max((width(player.note) for player in players), default=0)
    for place, player in enumerate(players):
        column, row = divmod(place, tall)
        line = Region(inside.x + column * wide, inside.y + (tall < space) + row, wide - (column < columns - 1), 1)
        _draw_person(canvas, line, player, max(longest, wide // 2) if columns == 1 else 0)
    if high := next((rows for rows in _PLAN_ROWS if rows < space - tall - 1), 0):
        top = inside.y + (space + tall - high) // 2 + 1
        _draw_plan(canvas, Region(inside.x, top, inside.width, high), players, lobby.direction == "left")
    for row, note in enumerate(lines, start=inside.height - len(lines)):
        canvas.line(inside, row, note, align="left")


def _draw_plan(canvas: Canvas, area: Region, players: Sequence[Attendee], clockwise: bool) -> None:
    """Draws the seats from above, clockwise from the top left, to compare with how people sit in the room."""
    table = area.shrink((1, 2, 1, 2))
    canvas.slab(table, "rail")
    canvas.fill(table.shrink((1, 1, 1, 1)), "felt")
    canvas.line(table, 1, "──►" if clockwise else "◄──", "dim")
    canvas.line(table, table.height // 2, "3 1", "gold", bold=True)
    canvas.line(table, table.height - 2, "◄──" if clockwise else "──►", "dim")
    half = -(-len(players) // 2)
    for y, side in ((area.y, players[:half]), (area.bottom - 1, players[half:][::-1])):
        for place, player in enumerate(side):
            wide = area.width // len(side)
            ink: Colour = "gold" if player.who.you or player.state == "here" else "text"
            canvas.line(Region(area.x + place * wide, y, wide - 1, 1), 0, player.who.name, ink, bold=True)


def _draw_person(canvas: Canvas, line: Region, player: Attendee, note_column: int) -> None:
    """Draws one person's row. Without a column for notes, a note shows only if it fits beside the name."""
    ink = _INKS.get(player.state, "good")
    you = f" ({pgettext('beside a name', 'you')})" if player.who.you else ""
    room = line.width - 2 - width(you)
    fits = width(player.note) + 1 + min(width(player.who.name), 8 if note_column else room) <= room
    note = player.note if fits and (note_column or player.state not in ("ready", "not_ready")) else ""
    canvas.write(line.x, line.y, "●" if ink == "good" else "○", ink)
    name = clip(player.who.name, room - width(note) - bool(note))
    end = canvas.write(line.x + 2, line.y, [*name, Span(you, "gold")], bold=True)
    canvas.write(
        max(line.right - max(note_column, width(note)), end + 1), line.y, note, "dim" if ink == "good" else ink
    )


def draw_summary(canvas: Canvas, lobby: Lobby, faces: CardFaces) -> None:
    """Draws the game's summary if it fits. The help has it too, so it is left out here rather than cut short."""
    length = wrap(lobby.length, canvas.width, canvas.height)
    area, lines = canvas.region.shrink((0, 0, len(length), 0)), len(wrap(lobby.summary, canvas.width))
    if lines <= area.height:
        rest = paragraph(canvas, below(area, lines < area.height), lobby.summary, "dim")
        row_of_cards(canvas, rest, SAMPLE, faces, on="sheet")
    for row, line in enumerate(length, area.height):
        canvas.line(canvas.region, row, line, align="left")


def draw_joining(canvas: Canvas, area: Region, address: str, phones: str, add_seat: str, *, networked: bool) -> None:
    """Draws how to join. `add_seat` is the hint for another player on this laptop."""
    heading, steps = joining.from_a_laptop(address, phones_are_on=bool(phones))
    offline_heading, everyone, curtain = joining.on_one_laptop()
    inside = panel(canvas, area, heading if networked else offline_heading)
    if networked:
        column = max(width(label) for label, _command in steps) + 3
        lines = [
            [Span(label + " " * (column - width(label))), Span(command, "gold", bold=True)] for label, command in steps
        ]
        lines = [line if width(line) <= inside.width else line[1:] for line in lines]
    else:
        lines = [[Span(everyone)], [Span(curtain, "dim")]]
    for row, line in enumerate(lines):
        canvas.line(inside, row, line, align="left")
    if add_seat:
        row = 0 if width(lines[0]) + width(add_seat) + 3 <= inside.width else 2
        canvas.line(inside, row, f" {add_seat}", "dim", "sheet", align="right")
    if phones:
        words = first_fitting(inside.width - width(heading) - 4, joining.phones_address(phones), phones)
        canvas.line(inside, -1, f" {words} ", "gold", "sheet", align="right")
