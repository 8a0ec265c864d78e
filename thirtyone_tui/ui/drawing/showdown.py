"""Every hand laid down: what scored, who was lowest, and what it cost."""

from typing import NamedTuple

from textual.geometry import Region, Size

from thirtyone_protocol import Attack, Card, Seat, Showdown, Shown, View, card_points
from thirtyone_tui.client import narration as say
from thirtyone_tui.ui.drawing.canvas import Canvas
from thirtyone_tui.ui.drawing.cards import SMALL, TINY, draw_card
from thirtyone_tui.ui.drawing.felt import draw_felt
from thirtyone_tui.ui.drawing.seats import named
from thirtyone_tui.ui.drawing.text import Span, joined, width
from thirtyone_tui.ui.drawing.voice import CardVoice
from thirtyone_tui.ui.look import Colour

_CHIP = Size(4, 1)
_WIDEST = 124
_ROWS_ROUND_HANDS = 4  # the headline, the column heads and the cloth's two edges


class Reveal(NamedTuple):
    """How far the telling has got."""

    hands: int
    """Turned face up."""
    counted: int
    """Of a zombie's attack."""
    finished: bool


class _Columns(NamedTuple):
    name: Region
    cards: Region
    value: Region
    numbers: Region
    lives: Region
    verdict: Region


def draw_showdown(canvas: Canvas, area: Region, view: View, voice: CardVoice, reveal: Reveal | None = None) -> None:
    """Without a `reveal`, all has been told."""
    showdown = view.showdown
    assert showdown is not None
    hands, attack = _in_reading_order(showdown), showdown.attack
    reveal = reveal or Reveal(len(hands), len(attack.counted) if attack else 0, True)
    free = area.height - _ROWS_ROUND_HANDS - bool(attack)
    card, pitch = _card_size(free // len(hands), area.width, counting=bool(attack and attack.counted))
    used = pitch * (len(hands) - 1) + card.height
    air = min((free - used) // 2, 1)
    high, wide = area.height - free + used + 2 * air, min(area.width, _WIDEST)
    cloth = Region(area.x + (area.width - wide) // 2, area.y + (area.height - high) // 2, wide, high)
    draw_felt(canvas, cloth)
    inside = cloth.shrink((1, 2, 1, 2) if wide < 100 else (1, 4, 1, 4))

    turned = reveal.hands >= len(hands)
    canvas.line(
        inside, 0, voice.spans(say.headline(voice, view)) if turned else "Cards on the table!", "gold", bold=True
    )
    if attack and turned:
        canvas.line(inside, 1, voice.spans(_how_it_counts(attack, voice)), "undead", bold=True)
    top = inside.y + 1 + bool(attack) + air
    columns = _columns(Region(inside.x, top, inside.width, 1), card, hands, view, voice)
    heads = ("PLAYER", " CARDS", "POINTS", "COUNT", voice.rulebook.lives_name.upper(), "")
    for column, head in zip(columns, heads, strict=True):
        canvas.line(column, 0, head, "dim", align="left")
    for index, shown in enumerate(hands):
        row = Region(inside.x - 1, top + 1 + index * pitch, inside.width + 2, card.height)
        cells = _Columns(*(Region(column.x, row.y + card.height // 2, column.width, 1) for column in columns))
        paper: Colour = "shade" if reveal.finished and _paid(showdown, shown.seat) else "felt"
        canvas.fill(row, paper)
        _draw_name(canvas, cells.name, shown, voice)
        _draw_cards(canvas, cells.cards.x, row.y, card, shown if index < reveal.hands else None, view, voice, paper)
        if index < reveal.hands:
            canvas.line(cells.value, 0, _value(shown, voice, cells.value.width), bold=True, align="left")
        if attack:
            _draw_count(canvas, cells.numbers, attack, shown.seat, reveal)
        _draw_outcome(canvas, cells, shown.seat, view, voice, reveal.finished)
    legend = "[ ] marks what scored" + (",  * what split a tie" if showdown.splits else "")
    canvas.line(inside, inside.height, f" {voice.rulebook.ranking or legend} ", "dim")


def _in_reading_order(showdown: Showdown) -> list[Shown]:
    """Best first; but so that a count reads downwards, from the zombie's neighbour round to the zombie."""
    hands = list(showdown.hands)
    if showdown.attack is None:
        return sorted(hands, key=lambda shown: (shown.seat != showdown.best, -shown.value.strength))
    after = next((index + 1 for index, shown in enumerate(hands) if shown.seat == showdown.attack.zombie), 0)
    return hands[after:] + hands[:after]


def _card_size(rows: int, columns: int, counting: bool) -> tuple[Size, int]:
    """The largest cards that fit, and how many rows each player gets."""
    if rows >= SMALL.height and columns >= 100:
        return SMALL, SMALL.height
    if rows >= TINY.height and (columns >= 90 or not counting):
        return TINY, TINY.height
    return _CHIP, 2 if rows >= 2 else 1


def _columns(row: Region, card: Size, hands: list[Shown], view: View, voice: CardVoice) -> _Columns:
    assert view.showdown is not None
    roomy, attack = row.width >= 96, view.showdown.attack
    names = max(width(named(voice.own_name(shown.seat), shown.seat == voice.you, 24)) for shown in hands)
    values = max(width(_value(shown, voice, 24 if roomy or not attack else 0)) for shown in hands)
    widths = [
        min(max(names + 1, 7), 20 if roomy else 12),
        3 * (card.width + 1) + 1,
        min(max(values, 6), 24 if roomy else 12),
        max(3 * -(-len(attack.counted) // len(hands)), 5) if attack and attack.counted else 0,
        8,
    ]
    gap = 3 if roomy else 1
    x, columns = row.x, []
    for wide in widths:
        columns.append(Region(x, row.y, wide, 1))
        x += wide + gap * bool(wide)
    return _Columns(*columns, Region(x, row.y, max(row.right - x, 0), 1))  # type: ignore[call-arg]


def _how_it_counts(attack: Attack, voice: CardVoice) -> str:
    if attack.card is None:
        return "Three Aces: three bites, going round the table."
    count = card_points(attack.card)
    return f"The lowest card is the {voice.card(attack.card)}, so the attack counts {count} seats round."


def _paid(showdown: Showdown, seat: Seat) -> bool:
    return any(payment.payer == seat for payment in showdown.payments)


def _value(shown: Shown, voice: CardVoice, room: int) -> str:
    full = voice.value(shown.value)
    return full if width(full) <= room and room > 12 else voice.score(shown.value)


def _draw_name(canvas: Canvas, cell: Region, shown: Shown, voice: CardVoice) -> None:
    name = named(voice.own_name(shown.seat), shown.seat == voice.you, cell.width)
    canvas.line(cell, 0, name, "text" if shown.lives else "undead", bold=True, align="left")


def _draw_cards(
    canvas: Canvas, x: int, y: int, size: Size, shown: Shown | None, view: View, voice: CardVoice, on: Colour
) -> None:
    """The cards that score come first, in brackets. Without a hand, draws three backs."""
    assert view.showdown is not None
    scoring, pack, middle = shown.value.scoring if shown else (), voice.pack, y + size.height // 2
    cards: list[Card | None] = [*scoring, *(c for c in shown.cards if c not in scoring)] if shown else [None] * 3
    deciding = [card for split in view.showdown.splits for card in (split.card, split.beaten)]
    for index, card in enumerate(cards[:3]):
        left = x + 1 + index * (size.width + 1)
        if size != _CHIP:
            draw_card(canvas, left, y, card, pack, size, "plain" if card in scoring else "dull", on)
        elif card is None:
            canvas.write(left, y, "░" * size.width, "weave", "back")
        else:
            chip = pack.chip(card)
            canvas.write(
                left,
                y,
                f"{chip.text:>3} "[: size.width],
                pack.ink(card),
                "card" if card in scoring else "dull_card",
                bold=True,
            )
        if card in deciding:
            canvas.write(left + size.width - 1, middle, "*", "on_lit", "lit", bold=True)
    if scoring:
        canvas.write(x, middle, "[", "gold", bold=True)
        canvas.write(x + len(scoring) * (size.width + 1), middle, "]", "gold", bold=True)


def _draw_count(canvas: Canvas, cell: Region, attack: Attack, seat: Seat, reveal: Reveal) -> None:
    reached = [number for number, each in enumerate(attack.counted[: reveal.counted], 1) if each == seat]
    numbers = [
        Span(f"({number})", "on_lit", "lit", bold=True) if number == reveal.counted else Span(f"{number:>2} ", "undead")
        for number in reached
    ]
    canvas.line(cell.grow((0, 1, 0, 0)), 0, numbers, align="left")


def _draw_outcome(canvas: Canvas, cells: _Columns, seat: Seat, view: View, voice: CardVoice, told: bool) -> None:
    assert view.showdown is not None
    before, after = say.lives_change(voice, view, seat)
    ink: Colour = "text" if before == after or not told else "good" if after > before else "alarm"
    canvas.line(cells.lives, 0, f"{before} → {after}" if ink != "text" else str(before), ink, bold=True, align="left")
    verdict = say.verdict(voice, view, seat) if told else ""
    badge: tuple[Colour, Colour | None] = ("dim", None)
    if _paid(view.showdown, seat):
        badge = ("on_siren", "siren")
    elif seat == view.showdown.best:
        badge = ("on_lit", "lit")
    first, _, rest = verdict.partition(", ")
    words = [[Span(f" {first.upper()} " if badge[1] else first, *badge, bold=bool(badge[1]))] if first else "", rest]
    if any(shown.seat == seat and not shown.lives for shown in view.showdown.hands):
        words.append([Span("zombie", "undead")])
    line = joined(words)
    if width(line) > cells.verdict.width:
        line = [Span(verdict, *badge, bold=True)]
    canvas.line(cells.verdict.grow((0, 1, 0, 0)), 0, line, align="left")
