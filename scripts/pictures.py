"""Paints terminal lines as a picture, cell by cell, so that borders join and wide characters take two cells."""

import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import cast

from PIL import Image, ImageDraw, ImageFont
from rich.cells import split_graphemes
from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style

Lines = Sequence[Iterable[Segment]]

CELL_WIDTH, CELL_HEIGHT = 16, 32
_TEXT_SIZE, _BASELINE = 26, 25
_MARGIN, _TITLE_BAR = 16, 48
_INK, _PAPER, _WINDOW = ColorTriplet(222, 222, 222), ColorTriplet(18, 18, 18), ColorTriplet(43, 45, 49)

_MONO = "DejaVu Sans Mono"
_FALLBACKS = ("DejaVu Sans", "Noto Sans CJK SC")
_EMOJI, _EMOJI_SIZE = "Noto Color Emoji", 109  # the only size that its bitmaps come in

_SHADES = {"░": 64, "▒": 128, "▓": 192}
_QUADRANTS = dict(zip("▖▗▘▙▚▛▜▝▞▟", ("2", "3", "0", "023", "03", "012", "013", "1", "12", "123"), strict=True))
# Each block as rectangles in eighths of a cell: left, top, right, bottom.
_BLOCKS = {
    "▀": [(0, 0, 8, 4)],
    "▐": [(4, 0, 8, 8)],
    "▔": [(0, 0, 8, 1)],
    "▕": [(7, 0, 8, 8)],
    **{block: [(0, 7 - n, 8, 8)] for n, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: [(0, 0, 1 + n, 8)] for n, block in enumerate("▏▎▍▌▋▊▉")},
    **{
        block: [(q % 2 * 4, q // 2 * 4, q % 2 * 4 + 4, q // 2 * 4 + 4) for q in map(int, quadrants)]
        for block, quadrants in _QUADRANTS.items()
    },
}


def window(lines: Lines, title: str, corners: int = 18) -> Image.Image:
    """The lines in a terminal window."""
    screen = paint(lines)
    width, height = screen.width + 2 * _MARGIN, screen.height + _TITLE_BAR + _MARGIN
    picture = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), corners, fill=_WINDOW)
    for place, colour in enumerate(("#ff5f57", "#febc2e", "#28c840")):
        draw.circle((32 + 30 * place, _TITLE_BAR / 2), 9, fill=colour)
    draw.text((width / 2, _TITLE_BAR / 2), title, fill="#b4b7bd", font=_font(_FALLBACKS[0], 20), anchor="mm")
    picture.paste(screen, (_MARGIN, _TITLE_BAR))
    return picture


def paint(lines: Lines) -> Image.Image:
    columns = max(sum(segment.cell_length for segment in line) for line in lines)
    picture = Image.new("RGB", (columns * CELL_WIDTH, len(lines) * CELL_HEIGHT))
    for row, line in enumerate(lines):
        left = 0
        for text, style, _ in line:
            for start, end, cells in split_graphemes(text)[0]:
                picture.paste(_cell(text[start:end], max(cells, 1), style or Style()), (left, row * CELL_HEIGHT))
                left += cells * CELL_WIDTH
    return picture


def in_one_palette(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """The frames in one palette of their commonest colours, so that the felt does not flicker between them."""
    counts: Counter[object] = Counter()
    for frame in frames:
        counts.update({colour: count for count, colour in frame.getcolors(frame.width * frame.height) or ()})
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour, _ in counts.most_common(255) for level in cast(tuple[int, ...], colour)])
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


@cache
def _cell(character: str, cells: int, style: Style) -> Image.Image:
    ink, paper = _rgb(style.color, _INK), _rgb(style.bgcolor, _PAPER)
    if style.reverse:
        ink, paper = paper, ink
    if style.dim:
        ink = blend_rgb(ink, paper, 0.4)
    cell = Image.new("RGB", (cells * CELL_WIDTH, CELL_HEIGHT), paper)
    if cells == 2 and _has(_font(_EMOJI, _EMOJI_SIZE), character[0]):
        emoji = _emoji(character)
        cell.paste(emoji, mask=emoji)
    else:
        cell.paste(ink, mask=_shape(character, cells, bool(style.bold), bool(style.italic)))
    for wanted, height in ((style.underline, _BASELINE + 3), (style.strike, CELL_HEIGHT // 2)):
        if wanted:
            ImageDraw.Draw(cell).line((0, height, cell.width, height), ink, 2)
    return cell


def _rgb(colour: Color | None, default: ColorTriplet) -> ColorTriplet:
    return default if colour is None or colour.is_default else colour.get_truecolor()


@cache
def _shape(character: str, cells: int, bold: bool, italic: bool) -> Image.Image:
    mask = Image.new("L", (cells * CELL_WIDTH, CELL_HEIGHT), _SHADES.get(character, 0))
    if character in _BLOCKS:
        across, down = CELL_WIDTH // 8, CELL_HEIGHT // 8
        for left, top, right, bottom in _BLOCKS[character]:
            mask.paste(255, (left * across, top * down, right * across, bottom * down))
    elif "─" <= character <= "╿":
        return _border(character)
    elif character not in _SHADES:
        cut = ":bold" * bold + ":oblique" * italic
        fonts = (_font(family + cut, _TEXT_SIZE) for family in (_MONO, *_FALLBACKS))
        font = next((font for font in fonts if _has(font, character[0])), _font(_MONO, _TEXT_SIZE))
        ImageDraw.Draw(mask).text((mask.width / 2, _BASELINE), character, 255, font, anchor="ms")
    return mask


def _border(character: str) -> Image.Image:
    """A box-drawing character, stretched so that its strokes reach every edge of the cell."""
    font = _font(_MONO, 256)
    ascent, descent = font.getmetrics()
    large = Image.new("L", (int(font.getlength("M")), ascent + descent - 4))
    ImageDraw.Draw(large).text((0, ascent - 2), character, 255, font, anchor="ls")
    return large.resize((CELL_WIDTH, CELL_HEIGHT), Image.Resampling.BOX)


def _emoji(character: str) -> Image.Image:
    large = Image.new("RGBA", (144, 144))
    ImageDraw.Draw(large).text((72, 72), character, font=_font(_EMOJI, _EMOJI_SIZE), anchor="mm", embedded_color=True)
    return large.resize((2 * CELL_WIDTH, CELL_HEIGHT), Image.Resampling.LANCZOS)


def _has(font: ImageFont.FreeTypeFont, character: str) -> bool:
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010fffd"))


@cache
def _font(pattern: str, size: int) -> ImageFont.FreeTypeFont:
    found = subprocess.run(["fc-match", "-f", "%{file}", pattern], capture_output=True, encoding="utf-8", check=True)
    return ImageFont.truetype(found.stdout, size)
