"""The lobby's three panels."""

from collections.abc import Sequence

from textual.geometry import Region

from thirtyone_protocol import Person, PersonId, Room, Rulebook
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, below, panel, paper, paragraph, row_of_cards
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span, clip, shorten, width, wrap
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.presenter import narration as say

_WIDEST_PANEL = 55
_PLAN_ROWS = (9, 7)
_READING = "reading the rules"


def draw_people(canvas: Canvas, room: Room, book: Rulebook, ours: Sequence[PersonId | None]) -> None:
    present = [person for person in room.people if person.presence != "left"]
    players = [person for person in present if person.role == "player"]
    inside = _panel(canvas, f"At the table: {len(players)}", on_the_left=True)
    notes: list[tuple[str, Colour]] = [(f"Play goes {'down' if book.direction == 'left' else 'up'} this list.", "dim")]
    if watchers := [person.name for person in present if person.role == "watcher" and person.presence == "here"]:
        notes.append((f"Watching: {', '.join(watchers)}", "dim"))
    if room.nearby:
        notes.append((f"Looking for a table: {', '.join(room.nearby)}", "gold"))
    space = inside.height - len(notes) - 1
    columns = 1 if len(players) <= space else 2
    tall = -(-len(players) // columns)
    for place, person in enumerate(players):
        column, row = divmod(place, tall)
        wide = inside.width // columns
        line = Region(inside.x + column * wide, inside.y + (tall < space) + row, wide - 2 * (column < columns - 1), 1)
        _draw_person(canvas, line, person, room, ours, brief=columns > 1)
    if high := next((rows for rows in _PLAN_ROWS if rows < space - tall - 1), 0):
        top = inside.y + (space + tall - high) // 2 + 1
        _draw_plan(canvas, Region(inside.x, top, inside.width, high), players, ours, book.direction)
    for row, (note, ink) in enumerate(notes, start=inside.height - len(notes)):
        canvas.line(inside, row, note, ink, align="left")


def _draw_plan(
    canvas: Canvas, area: Region, players: Sequence[Person], ours: Sequence[PersonId | None], direction: str
) -> None:
    """The seats from above, clockwise from the top left, to hold against the room."""
    table = area.shrink((1, 2, 1, 2))
    canvas.slab(table, "rail")
    canvas.fill(table.shrink((1, 1, 1, 1)), "felt")
    canvas.line(table, 1, "──►" if direction == "left" else "◄──", "dim")
    canvas.line(table, table.height // 2, "3 1", "gold", bold=True)
    canvas.line(table, table.height - 2, "◄──" if direction == "left" else "──►", "dim")
    half = -(-len(players) // 2)
    for y, side in ((area.y, players[:half]), (area.bottom - 1, players[half:][::-1])):
        for place, person in enumerate(side):
            wide = area.width // len(side)
            seat = Region(area.x + place * wide, y, wide - 1, 1)
            canvas.line(seat, 0, person.name, "gold" if person.id in ours else "text", bold=True)


def _draw_person(
    canvas: Canvas, line: Region, person: Person, room: Room, ours: Sequence[PersonId | None], *, brief: bool
) -> None:
    doing, ink = _doing(person, room, ours)
    ready = ink == "good"
    if brief:
        doing = "robot" if person.robot else {"sitting out": "out", "host": "host", "away": "away"}.get(doing, "")
    you = " (you)" if person.id == ours[0] else ""
    doing = "" if brief and you else doing
    canvas.write(line.x, line.y, "●" if ready else "○", ink)
    name = clip(person.name, line.width - 2 - len(you) - width(doing) - bool(doing))
    end = canvas.write(line.x + 2, line.y, [*name, Span(you, "gold")], bold=True)
    column = line.right - (width(doing) if brief else len(_READING))
    canvas.write(max(column, end + 1), line.y, doing, "dim" if ready else ink)


def _doing(person: Person, room: Room, ours: Sequence[PersonId | None]) -> tuple[str, Colour]:
    if person.presence == "away":
        return "away", "alarm"
    if person.sitting_out:
        return "sitting out", "dim"
    if person.id == room.in_charge:
        return "host", "good"
    if person.robot:
        return f"robot, {shorten(person.robot, 10)}", "good"
    if person.id in ours[1:]:
        return "on this laptop", "good"
    return ("ready", "good") if person.ready else (_READING, "gold")


def draw_game(canvas: Canvas, book: Rulebook, rows: int, length: str) -> Region:
    """Returns the room that is left for the rows of options."""
    inside = _panel(canvas, "Tonight's game", on_the_left=False)
    summary = min(len(wrap(book.summary, inside.width)), 5)
    roomy = inside.height > rows + summary + 2
    shown = min(rows, inside.height - summary - 2)
    rest = paragraph(canvas, below(inside, roomy + shown + 1).shrink((0, 0, 1, 0)), book.summary, "dim")
    row_of_cards(canvas, rest, SAMPLE, Pack.of(canvas.look, book), on=paper(canvas))
    canvas.line(inside, inside.height - 1, length, align="left")
    if book.changes:
        note = f" * {say.plural(len(book.changes), 'house rule')} "
        canvas.write(inside.right - len(note) + 1, inside.bottom, note, "gold", paper(canvas))
    return Region(inside.x, inside.y + roomy, inside.width, shown)


def draw_door(canvas: Canvas, room: Room, phones: str, talk: Sequence[str], add_seat: str, *, networked: bool) -> None:
    canvas.fill(canvas.region, "felt")
    wide = min(canvas.width - 2, 2 * _WIDEST_PANEL)
    area = Region((canvas.width - wide) // 2, 0, wide, 4)
    heading = "To join from a laptop" if phones else "To join, on any laptop on this Wi-Fi"
    inside = panel(canvas, area, heading if networked else "On this laptop")
    for row, said in enumerate(talk[area.height - canvas.height :], start=area.height):
        canvas.line(area, row, said)
    canvas.line(inside, 0, [Span(f"[{add_seat}]", bold=True), Span(" Add a player here", "dim")], align="right")
    if not networked:
        canvas.line(inside, 0, "Everyone plays here, and passes the laptop on.", align="left")
        canvas.line(inside, 1, "A curtain hides the cards between turns.", "dim", align="left")
        return
    steps = [("Type", "thirtyone join")]
    if room.addresses:
        steps.append(("No table listed? Type", f"thirtyone join {room.addresses[0]}"))
    for row, (label, command) in enumerate(steps):
        canvas.line(inside, row, [Span(f"{label:<24}"), Span(command, "gold", bold=True)], align="left")
    if phones:
        canvas.line(
            inside,
            -1,
            [Span(" Phones, in plain HTTP: "), Span(f"{phones} ", "gold")],
            paper=paper(canvas),
            align="right",
        )


def _panel(canvas: Canvas, title: str, *, on_the_left: bool) -> Region:
    """The two panels keep together in the middle of a wide terminal."""
    canvas.fill(canvas.region, "felt")
    wide, top = min(canvas.width - 1, _WIDEST_PANEL) - 1, int(canvas.height > 16)
    return panel(canvas, Region(canvas.width - wide - 1 if on_the_left else 1, top, wide, canvas.height - top), title)
