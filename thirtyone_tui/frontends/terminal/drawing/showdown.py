"""Every hand laid down: what scored, who was lowest, and what it cost."""

from typing import NamedTuple

from textual.geometry import Region, Size

from thirtyone_protocol import Attack, Card, Seat, Showdown, Shown, View
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import MINI, SMALL, TINY, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.seats import named
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined, shorten, width
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.presenter import narration as say

_CHIP = Size(4, 1)
_WIDEST = 116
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
    card, pitch = _card_size(free, len(hands), area.width)
    used = pitch * (len(hands) - 1) + card.height
    air = 1 if free - used >= 2 else 0
    high, wide = min(area.height - free + used + 2 * air, area.height), min(area.width, _WIDEST)
    cloth = Region(area.x + (area.width - wide) // 2, area.y + (area.height - high) // 2, wide, high)
    draw_felt(canvas, cloth)
    inside = cloth.shrink((1, 2, 1, 2) if wide < 100 else (1, 4, 1, 4))

    if used > free:  # the headline moves up on to the rail
        inside = inside.grow((1, 0, 0, 0))

    turned = reveal.hands >= len(hands)
    headline = say.headline(voice, view) if turned else "Cards on the table!"
    canvas.line(inside, 0, voice.spans(f" {headline} "), "gold", bold=True)
    if attack and turned:
        canvas.line(inside, 1, voice.spans(_how_it_counts(showdown, attack, voice, reveal)), "undead", bold=True)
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
        _draw_outcome(canvas, cells, shown, view, voice, reveal.finished)
    legend = "[ ] marks what scored" + (",  * what split a tie" if showdown.splits else "")
    canvas.line(inside, inside.height, f" {voice.rulebook.ranking or legend} ", "dim")


def _in_reading_order(showdown: Showdown) -> list[Shown]:
    """Best first; but so that a count reads downwards, from the zombie's neighbour round to the zombie."""
    hands = list(showdown.hands)
    if showdown.attack is None:
        return sorted(hands, key=lambda shown: (shown.seat != showdown.best, -shown.value.strength))
    after = next((index + 1 for index, shown in enumerate(hands) if shown.seat == showdown.attack.zombie), 0)
    return hands[after:] + hands[:after]


def _card_size(rows: int, hands: int, columns: int) -> tuple[Size, int]:
    """The largest cards that fit, and how many rows each player gets."""
    for card, needs in ((SMALL, 100), (MINI, 90), (TINY, 0)):
        if hands * card.height <= rows and columns >= needs:
            return card, card.height
    return _CHIP, 2 if 2 * hands - 1 <= rows else 1


def _columns(row: Region, card: Size, hands: list[Shown], view: View, voice: CardVoice) -> _Columns:
    """Each as wide as its longest entry, and the whole in the middle of the row."""
    assert view.showdown is not None
    roomy, attack = row.width >= 96, view.showdown.attack
    names = max(width(named(voice.own_name(shown.seat), shown.seat == voice.you, 20)) for shown in hands)
    values = max(width(_value(shown, voice, 23 if roomy else 0)) for shown in hands)
    verdicts = max(width(_verdict(shown, view, voice, 30)) for shown in hands)
    widths = [
        min(max(names, len("PLAYER")), 20 if roomy else 11),
        3 * (card.width + 1) + 1,
        max(values, len("POINTS")),
        max(4 * -(-len(attack.counted) // len(hands)), len("COUNT")) if attack and attack.counted else 0,
        len("COUNTERS"),
    ]
    spare = row.width - sum(widths) - verdicts
    gap = min(max(spare // 5, 1), 4)
    x, columns = row.x + max(spare - gap * sum(map(bool, widths)), 0) // 2, []
    for wide in widths:
        columns.append(Region(x, row.y, wide, 1))
        x += wide + gap * bool(wide)
    return _Columns._make([*columns, Region(x, row.y, max(row.right + 1 - x, 0), 1)])


def _how_it_counts(showdown: Showdown, attack: Attack, voice: CardVoice, reveal: Reveal) -> str:
    if attack.card is None or not attack.counted:
        return "Three Aces: three bites, going round the table."
    start = f"The lowest card, {voice.card(attack.card)}, counts {len(attack.counted)}"
    if reveal.counted < len(attack.counted):
        return f"{start} seats round the table."
    landed = attack.counted[-1]
    bitten = any(payment.reason == "attack" and payment.payer == landed for payment in showdown.payments)
    return f"{start}: it lands on {shorten(voice.name(landed), 12)}{'.' if bitten else ', a zombie, and moves on.'}"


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
        Span(f"({number:>2})", "on_lit", "lit", bold=True) if number == reveal.counted else Span(f" {number:>2} ")
        for number in reached
    ]
    canvas.line(cell, 0, numbers, "undead", align="left")


def _draw_outcome(canvas: Canvas, cells: _Columns, shown: Shown, view: View, voice: CardVoice, told: bool) -> None:
    before, after = say.lives_change(voice, view, shown.seat)
    ink: Colour = "text" if before == after or not told else "good" if after > before else "alarm"
    canvas.line(cells.lives, 0, f"{before} → {after}" if ink != "text" else str(before), ink, bold=True, align="left")
    verdict = _verdict(shown, view, voice, cells.verdict.width) if told else _undead(shown)
    canvas.line(cells.verdict, 0, verdict, align="left")


def _verdict(shown: Shown, view: View, voice: CardVoice, room: int) -> list[Span]:
    assert view.showdown is not None
    first, _, rest = say.verdict(voice, view, shown.seat).partition(", ")
    if _paid(view.showdown, shown.seat):
        badge = Span(f" {first.upper()} ", "on_siren", "siren", bold=True)
    elif shown.seat == view.showdown.best:
        badge = Span(f" {first.upper()} ", "on_lit", "lit", bold=True)
    else:
        badge = Span(first, "dim")
    line = joined([[badge] if first else "", rest, _undead(shown)])
    return line if width(line) <= room else joined([[badge._replace(text=badge.text.strip())], rest.split(", ")[-1]])


def _undead(shown: Shown) -> list[Span]:
    return [] if shown.lives else [Span("a zombie", "undead")]
