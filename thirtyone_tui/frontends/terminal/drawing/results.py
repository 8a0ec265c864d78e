"""The end of a game: the winner, everyone's place, tonight's totals and who pays whom."""

from random import Random

from textual.geometry import Region

from thirtyone_protocol import Person, PersonId, Room, View
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.lives import draw_bill
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.pixels import TROPHY, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.seats import named
from thirtyone_tui.frontends.terminal.drawing.text import Span, shorten, width, wrap
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.presenter import narration as say

_WIDEST = 100
_PRIZE_ROWS, _PRIZE_WIDTH = 5, 23
_CONFETTI: tuple[Colour, ...] = ("gold", "good", "alarm", "text", "weave")


def draw_results(
    canvas: Canvas, area: Region, view: View, room: Room, you: PersonId | None, voice: CardVoice, fallen: float = 1
) -> None:
    """`fallen` is how far the confetti has come down, from 0 to 1."""
    rows = _rows(view, room)
    wide, lines = min(area.width, _WIDEST), max(len(rows), len(room.debts) + 1)
    pitch = 2 if area.height >= 2 * lines + _PRIZE_ROWS + 8 else 1
    lists = min(pitch * lines + 2 + pitch, area.height - 2)
    spare = area.height - lists
    banner = min(spare, _PRIZE_ROWS + 4) if spare >= _PRIZE_ROWS + 2 else min(spare, 4)
    x, y = area.x + (area.width - wide) // 2, area.y + (spare - banner) // 2
    _draw_winner(canvas, Region(x, y, wide, banner), view, voice, fallen)
    for_money = bool(room.debts) or any(person.balance for person in room.people)
    guessers = [person for person in room.people if person.guesses]
    left = wide * 7 // 12 if for_money or guessers else wide
    _draw_places(canvas, Region(x, y + banner, left, lists), rows, pitch, room, you, voice)
    beside = Region(x + left + 1, y + banner, wide - left - 1, lists)
    if for_money:
        _draw_debts(canvas, beside, pitch, room, you, voice)
    elif guessers:
        inside = panel(canvas, beside, "Who guessed the loser")
        for row, person in enumerate(sorted(guessers, key=lambda each: -each.guesses_right)[: inside.height]):
            canvas.line(inside, row, named(person.name, person.id == you, inside.width - 10), align="left")
            canvas.line(inside, row, f"{person.guesses_right} of {person.guesses}", align="right")


def _rows(view: View, room: Room) -> list[tuple[Person, str]]:
    """This game's players by place, then those who played only earlier."""
    placed = [(person, each.label) for each in say.placings(view) if (person := room.seated(each.seat))]
    return placed + [(person, "") for person in room.people if person.seat is None and person.games]


def _draw_winner(canvas: Canvas, area: Region, view: View, voice: CardVoice, fallen: float) -> None:
    title, under = say.victory(voice, view)
    if area.height < 4:
        canvas.fill(area, "felt")
        inside = area
    else:
        draw_felt(canvas, area, "lit")
        inside = area.shrink((1, 3, 1, 3))
    if fallen < 1:
        _draw_confetti(canvas, inside, fallen)
    if inside.height >= _PRIZE_ROWS:
        prize = Region(inside.x + inside.width // 20, inside.y + (inside.height - _PRIZE_ROWS) // 2, _PRIZE_WIDTH, 5)
        _draw_prize(canvas, prize, view, voice)
        inside = Region(prize.right + 2, prize.y + 1, inside.right - prize.right - 2, 4)
    spaced = " ".join(title.upper())
    canvas.line(inside, 0, spaced if title.isascii() and len(spaced) <= inside.width else title, "gold", bold=True)
    first = 2 if inside.height > 2 else 1
    for row, line in enumerate(wrap(under, inside.width, max(inside.height - first, 1)), first):
        canvas.line(inside, row, line)


def _draw_prize(canvas: Canvas, area: Region, view: View, voice: CardVoice) -> None:
    if voice.rulebook.lives_name == "corners" and view.winner is not None:
        inside = draw_bill(canvas, area, voice.rulebook, view.players[view.winner])
        canvas.line(inside, 1, f"( {shorten(voice.own_name(view.winner), inside.width - 6)} )", "black", bold=True)
    elif canvas.look.ascii_only:
        for row, line in enumerate((".-=====-.", "(|  31 |)", "\\     /", "`) (`", "_|___|_")):
            canvas.line(area, row, line, "gold", bold=True)
    else:
        draw_pixels(canvas, area.x + (area.width - len(TROPHY[0])) // 2, area.y, TROPHY, "lit")


def _draw_confetti(canvas: Canvas, area: Region, fallen: float) -> None:
    scatter = Random(31)
    for x in area.column_range:
        y = round(area.height * (3 * fallen - 2 * scatter.random()))
        piece, ink = scatter.choice("*•+"), scatter.choice(_CONFETTI)
        if 0 <= y < area.height:
            canvas.write(x, area.y + y, piece, ink)


def _draw_places(
    canvas: Canvas,
    area: Region,
    rows: list[tuple[Person, str]],
    pitch: int,
    room: Room,
    you: PersonId | None,
    voice: CardVoice,
) -> None:
    inside = panel(canvas, area, f"Tonight, after {say.plural(room.games, 'game')}")
    totals = [
        ", ".join(say.money(amount, unit, voice.style, signed=True) for unit, amount in person.balance.items())
        for person, _ in rows
    ]
    money = min(max(len("Tonight"), *map(width, totals)) + 2, inside.width // 3) if any(totals) else 0
    names = min(inside.width - money - len("This game  Wins") - 1, 26)
    x = inside.x + (inside.width - money - len("This game  Wins") - 1 - names) // 2
    place = Region(x + names + 1, inside.y, len("This game  Wins"), 1)
    total = Region(place.right, inside.y, money, 1)
    canvas.line(place, 0, "This game  Wins", "dim")
    canvas.line(total, 0, "Tonight", "dim", align="right")
    for row, ((person, label), amount) in enumerate(zip(rows[: inside.height - 1], totals, strict=False), 1):
        row *= pitch
        ink: Colour = "gold" if label == "winner" else "text"
        bold = label == "winner" or person.id == you
        canvas.write(x, inside.y + row, named(person.name, person.id == you, names), ink, bold=bold)
        canvas.line(place, row, f"{label:<11}{person.wins:>3}", ink, bold=bold, align="left")
        canvas.line(total, row, amount, "alarm" if amount.startswith("-") else "good", bold=bold, align="right")


def _draw_debts(canvas: Canvas, area: Region, pitch: int, room: Room, you: PersonId | None, voice: CardVoice) -> None:
    inside = panel(canvas, area, "If you stop now")
    debts = sorted(room.debts, key=lambda debt: you not in (debt.payer, debt.payee))[: inside.height - 1]
    amounts = [say.money(debt.amount, debt.unit, voice.style) for debt in debts]
    room_for_name = (inside.width - len(" pays ") - max(map(width, amounts), default=0) - 1) // 2

    def who(person: PersonId) -> Span:
        found = room.person(person)
        return Span("YOU", bold=True) if person == you else Span(shorten(found.name if found else "?", room_for_name))

    payers = max((width([who(debt.payer)]) for debt in debts), default=0)
    for row, (debt, amount) in enumerate(zip(debts, amounts, strict=True)):
        row = (row + 1) * pitch - 1
        canvas.line(inside, row, [who(debt.payer)], align="left")
        canvas.write(
            inside.x + payers,
            inside.y + row,
            [Span(" pay  " if debt.payer == you else " pays ", "dim"), who(debt.payee)],
        )
        canvas.line(inside, row, amount, "gold", bold=True, align="right")
    more = len(room.debts) - len(debts)
    last = f"And {more} more, printed on exit." if more else "Then everyone is even." if debts else "Everyone is even."
    canvas.line(inside, inside.height - 1 if debts else 0, last, "dim", align="left")
