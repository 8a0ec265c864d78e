"""The lobby's three panels."""

from collections.abc import Sequence

from textual.geometry import Region

from thirtyone_protocol import Person, PersonId, Room, Rulebook
from thirtyone_tui.client import narration as say
from thirtyone_tui.ui.drawing.canvas import Canvas
from thirtyone_tui.ui.drawing.panels import below, panel, paragraph
from thirtyone_tui.ui.drawing.text import Span, clip, width, wrap
from thirtyone_tui.ui.look import Colour
from thirtyone_tui.ui.options import LEVELS

_WIDEST_PANEL = 55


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
    step = 2 if 2 * tall < space else 1
    for place, person in enumerate(players):
        column, row = divmod(place, tall)
        wide = inside.width // columns
        line = Region(inside.x + column * wide, inside.y + (tall < space) + row * step, wide - (columns - 1), 1)
        _draw_person(canvas, line, person, room, ours, brief=columns > 1)
    for row, (note, ink) in enumerate(notes, start=inside.height - len(notes)):
        canvas.line(inside, row, note, ink, align="left")


def _draw_person(
    canvas: Canvas, line: Region, person: Person, room: Room, ours: Sequence[PersonId | None], *, brief: bool
) -> None:
    doing, ink = _doing(person, room, ours)
    ready = ink == "good"
    if brief:
        doing = "robot" if person.robot else {"sitting out": "out", "host": "host", "away": "away"}.get(doing, "")
    you = " (you)" if person.id == ours[0] else ""
    doing = "" if brief and you else doing
    names = line.width - 2 - (width(doing) + bool(doing) if brief else 18)
    canvas.write(line.x, line.y, "●" if ready else "○", ink)
    canvas.write(line.x + 2, line.y, [*clip(person.name, names - len(you)), Span(you, "gold")], bold=True)
    canvas.write(line.x + 3 + names, line.y, clip(doing, line.width - names - 3), "dim" if ready else ink)


def _doing(person: Person, room: Room, ours: Sequence[PersonId | None]) -> tuple[str, Colour]:
    if person.presence == "away":
        return "away", "alarm"
    if person.sitting_out:
        return "sitting out", "dim"
    if person.id == room.in_charge:
        return "host", "good"
    if person.robot:
        return f"robot, {person.robot}" if person.robot in LEVELS else "robot", "good"
    if person.id in ours[1:]:
        return "on this laptop", "good"
    return ("ready", "good") if person.ready else ("reading the rules", "gold")


def draw_game(canvas: Canvas, book: Rulebook, rows: int, length: str) -> Region:
    """Returns the room that is left for the rows of options."""
    inside = _panel(canvas, "Tonight's game", on_the_left=False)
    text = inside.shrink((0, 0, 0, 2))
    summary = min(len(wrap(book.summary, text.width)), 4)
    roomy = inside.height > rows + summary + 2
    shown = min(rows, inside.height - summary - 2)
    paragraph(canvas, Region(text.x, text.y + roomy + shown + 1, text.width, summary), book.summary, "dim")
    canvas.line(text, text.height - 1, length, align="left")
    if book.changes:
        note = f" * {say.plural(len(book.changes), 'house rule')} "
        canvas.write(inside.right - len(note), inside.bottom, note, "gold")
    return Region(inside.x, inside.y + roomy, inside.width, shown)


def draw_door(canvas: Canvas, room: Room, phones: str, latest: str, *, networked: bool) -> None:
    canvas.fill(canvas.region, "felt")
    wide = min(canvas.width, 2 * _WIDEST_PANEL) - 2
    area = Region((canvas.width - wide) // 2, 0, wide, canvas.height - 1)
    inside = panel(canvas, area, "To join, on any laptop on this Wi-Fi" if networked else "On this laptop")
    canvas.line(below(area, area.height), 0, latest)
    if not networked:
        canvas.line(inside, 0, "Everyone plays here, and passes the laptop on after their turn.")
        canvas.line(inside, 1, "A curtain hides the cards in between.", "dim")
        return
    steps = [("Type", "thirtyone join")]
    if room.addresses:
        steps.append(("No table listed? Type", f"thirtyone join {room.addresses[0]}"))
    for row, (label, command) in enumerate(steps):
        canvas.line(inside, row, [Span(f"  {label:<24}"), Span(command, "gold", bold=True)], align="left")
    if phones:
        canvas.write(area.x + 4, area.bottom - 1, clip([Span(" Phones: "), Span(f"{phones} ", "gold")], wide - 8))


def _panel(canvas: Canvas, title: str, *, on_the_left: bool) -> Region:
    """The two panels keep together in the middle of a wide terminal."""
    canvas.fill(canvas.region, "felt")
    wide, top = min(canvas.width, _WIDEST_PANEL) - 1, int(canvas.height > 16)
    return panel(canvas, Region(canvas.width - wide if on_the_left else 0, top, wide, canvas.height - top), title)
