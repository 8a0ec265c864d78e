"""Every hand laid down: what scored, who was lowest, and what it cost."""

from typing import NamedTuple

from textual.geometry import Region, Size

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MINI, SMALL, SQUAT, TINY, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.seats import named
from thirtyone_tui.frontends.terminal.drawing.text import Span, first_fitting, joined, width
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.presenter.core.scene import ShowdownBody, ShowdownRow

_CHIP = Size(4, 1)
_WIDEST = 116
_ROWS_ROUND_HANDS = 4  # the headline, the column heads and the cloth's two edges


class Reveal(NamedTuple):
    """How far the animation has got."""

    hands: int
    """How many hands have been turned face up."""
    counted: int
    """How far a zombie's attack has been counted."""
    finished: bool


class _Columns(NamedTuple):
    name: Region
    cards: Region
    value: Region
    numbers: Region
    lives: Region
    verdict: Region


def draw_showdown(
    canvas: Canvas, area: Region, showdown: ShowdownBody, faces: CardFaces, reveal: Reveal | None = None
) -> None:
    """Draws a showdown as far as `reveal` has got, or without one all of it."""
    hands, count = showdown.hands, showdown.count
    reveal = reveal or Reveal(len(hands), count.total if count else 0, True)
    free = area.height - _ROWS_ROUND_HANDS - bool(count)
    card, pitch = _card_size(free, len(hands), area.width)
    used = pitch * (len(hands) - 1) + card.height
    air = 1 if free - used >= 2 else 0
    high, wide = min(area.height - free + used + 2 * air, area.height), min(area.width, _WIDEST)
    cloth = Region(area.x + (area.width - wide) // 2, area.y + (area.height - high) // 2, wide, high)
    is_feat = any(highlight.kind in ("thirty_one", "three_aces") for highlight in showdown.highlights)
    draw_felt(canvas, cloth, "lit" if is_feat else "rail")
    inside = cloth.shrink((1, 2, 1, 2) if wide < 100 else (1, 4, 1, 4))
    if used > free:  # the headline moves up on to the rail
        inside = inside.grow((1, 0, 0, 0))

    turned = reveal.hands >= len(hands)
    headline = showdown.headline if turned else _("Cards on the table!")
    pen: tuple[Colour, Colour | None] = ("on_lit", "lit") if is_feat and turned else ("gold", None)
    canvas.line(inside, 0, faces.sentence(f" {headline} "), *pen, bold=True)
    if count and turned:
        line, words = inside.grow((0, 1, 0, 1)), faces.sentence(count.counted)
        if reveal.counted < count.total or width(words) > line.width:  # the column shows where it lands, too
            words = faces.sentence(count.counting)
        canvas.line(line, 1, words, "undead", bold=True)
    if used <= free + 1:
        legend = showdown.ranking or _legend(hands)
        canvas.line(inside, inside.height, first_fitting(inside.width, f" {legend} ", ""), "dim")
    top = inside.y + 1 + bool(count) + air
    columns = _columns(Region(inside.x, top, inside.width, 1), card, showdown)
    _draw_heads(canvas, columns, showdown)
    for index, hand in enumerate(hands):
        row = Region(inside.x - 1, top + 1 + index * pitch, inside.width + 2, card.height)
        cells = _Columns(*(Region(column.x, row.y + (card.height - 1) // 2, column.width, 1) for column in columns))
        paper: Colour = "shade" if reveal.finished and hand.outcome == "lost" else "felt"
        canvas.fill(row, paper)
        name = named(hand.who, cells.name.width)
        canvas.line(cells.name, 0, name, "undead" if hand.was_zombie else "text", bold=True, align="left")
        _draw_cards(canvas, cells.cards.x, row.y, card, hand if index < reveal.hands else None, faces, paper)
        if index < reveal.hands:
            canvas.line(cells.value, 0, _value(hand, cells.value.width), bold=True, align="left")
        _draw_count(canvas, cells.numbers, hand, reveal.counted)
        _draw_outcome(canvas, cells, hand, reveal.finished)


def _legend(hands: tuple[ShowdownRow, ...]) -> str:
    if any(hand.deciding for hand in hands):
        return _("[ ] marks what scored,  * what split a tie")
    return _("[ ] marks what scored")


def _card_size(rows: int, hands: int, columns: int) -> tuple[Size, int]:
    """The largest cards that fit, and how many rows each player gets."""
    for card, needs in ((SMALL, 100), (MINI, 76), (SQUAT, 76), (TINY, 0)):
        if hands * card.height <= rows and columns >= needs:
            return card, card.height
    return _CHIP, 2 if 2 * hands - 1 <= rows else 1


def _columns(row: Region, card: Size, showdown: ShowdownBody) -> _Columns:
    """The columns, each as wide as its longest entry, with the whole in the middle of the row."""
    roomy, hands = row.width >= 96, showdown.hands
    counts = max((4 * len(hand.counts) for hand in hands), default=0)
    widths = [
        min(max((6, *(width(named(hand.who, 20)) for hand in hands))), 20 if roomy else 11),
        3 * (card.width + 1) + 1,
        max((6, *(width(_value(hand, 23 if roomy else 0)) for hand in hands))),
        max(counts, 5) if counts else 0,
        8,
    ]
    spare = row.width - sum(widths) - max((width(_verdict(hand, 30)) for hand in hands), default=0)
    gap = min(max(spare // 5, 1), 4)
    x, columns = row.x + max(spare - gap * sum(map(bool, widths)), 0) // 2, []
    for wide in widths:
        columns.append(Region(x, row.y, wide, 1))
        x += wide + gap * bool(wide)
    return _Columns._make([*columns, Region(x, row.y, max(row.right + 1 - x, 0), 1)])


def _draw_heads(canvas: Canvas, columns: _Columns, showdown: ShowdownBody) -> None:
    """Draws the column heads. One that is wider than its column pushes the next along."""
    heads = (
        pgettext("column head", "PLAYER"),
        " " + pgettext("column head", "CARDS"),
        pgettext("column head", "POINTS"),
        pgettext("column head: a zombie's count", "COUNT"),
        showdown.lives_heading.upper(),
    )
    x = 0
    for column, head in zip(columns, heads, strict=False):
        if column.width:
            x = canvas.write(max(x, column.x), column.y, head, "dim") + 1


def _value(hand: ShowdownRow, room: int) -> str:
    return first_fitting(room, hand.worth, hand.score) if room > 12 else hand.score


def _draw_cards(
    canvas: Canvas, x: int, y: int, size: Size, hand: ShowdownRow | None, faces: CardFaces, on: Colour
) -> None:
    """Draws a hand with the cards that score in brackets, or without a hand three backs."""
    scoring, middle = hand.scoring if hand else 0, y + (size.height - 1) // 2
    for index, card in enumerate(hand.cards[:3] if hand else [None] * 3):
        left = x + 1 + index * (size.width + 1)
        if size != _CHIP:
            draw_card(canvas, left, y, card, faces, size, "plain" if index < scoring else "dull", on)
        elif card is None:
            canvas.write(left, y, "░" * size.width, "weave", "back")
        else:
            text = f"{faces.names.short(card):>3} "[: size.width]
            canvas.write(left, y, text, faces.ink(card), "card" if index < scoring else "dull_card", bold=True)
        if hand and card in hand.deciding:
            below_suit = size in (SQUAT, MINI)
            canvas.write(left + size.width - 1, middle + below_suit, "*", "on_lit", "lit", bold=True)
    if scoring:
        canvas.write(x, middle, "[", "gold", bold=True)
        canvas.write(x + scoring * (size.width + 1), middle, "]", "gold", bold=True)


def _draw_count(canvas: Canvas, cell: Region, hand: ShowdownRow, counted: int) -> None:
    numbers = [
        Span(f"({number:>2})", "on_lit", "lit", bold=True) if number == counted else Span(f" {number:>2} ")
        for number in hand.counts
        if number <= counted
    ]
    canvas.line(cell, 0, numbers, "undead", align="left")


def _draw_outcome(canvas: Canvas, cells: _Columns, hand: ShowdownRow, finished: bool) -> None:
    before, after = hand.before, hand.after
    ink: Colour = "text" if before == after or not finished else "good" if after > before else "alarm"
    canvas.line(cells.lives, 0, f"{before} → {after}" if ink != "text" else str(before), ink, bold=True, align="left")
    canvas.line(cells.verdict, 0, _verdict(hand, cells.verdict.width) if finished else _zombie(hand), align="left")


def _verdict(hand: ShowdownRow, room: int) -> list[Span]:
    """As much of a hand's verdict and fates as fits. The gravest fate is the last to be left out."""
    if hand.outcome == "lost":
        badge = Span(f" {hand.verdict.upper()} ", "on_siren", "siren", bold=True)
    elif hand.outcome == "won":
        badge = Span(f" {hand.verdict.upper()} ", "on_lit", "lit", bold=True)
    else:
        badge = Span(hand.verdict, "dim")
    wide, tight = ([badge], [badge._replace(text=badge.text.strip())]) if hand.verdict else ([], [])
    gravest = "".join(hand.fates[-1:])
    forms = [joined([wide, ", ".join(hand.fates)]) or _zombie(hand), joined([tight, gravest]), tight or [Span(gravest)]]
    return next((form for form in forms if width(form) <= room), forms[-1])


def _zombie(hand: ShowdownRow) -> list[Span]:
    return [Span(_("a zombie"), "undead")] if hand.was_zombie else []
