"""Draws a phone beside the terminal that hosts it, at one real table. Needs Chromium on the PATH."""

from importlib import import_module
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from scripts.pictures import window

_SCALE = 1.5
_BEZEL, _CORNERS, _GAP = 16, 44, 40


async def draw(folder: Path) -> Path:
    strips, screen = await import_module("tests.frontends.web.picture").mid_turn(_SCALE)
    terminal, phone = window(strips, "thirtyone host --web"), _handset(Image.open(BytesIO(screen)))
    picture = Image.new("RGBA", (terminal.width + _GAP + phone.width, max(terminal.height, phone.height)))
    picture.paste(terminal, (0, (picture.height - terminal.height) // 2))
    picture.paste(phone, (terminal.width + _GAP, (picture.height - phone.height) // 2))
    path = folder / "phone.png"
    picture.save(path, optimize=True)
    return path


def _handset(screen: Image.Image) -> Image.Image:
    size = (screen.width + 2 * _BEZEL, screen.height + 2 * _BEZEL)
    handset = Image.new("RGBA", size)
    handset.paste("#1b1c20", mask=_rounded(size, _CORNERS + _BEZEL))
    handset.paste(screen, (_BEZEL, _BEZEL), _rounded(screen.size, _CORNERS))
    return handset


def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """A mask with rounded corners. It is drawn large and shrunk, because Pillow does not smooth a curve."""
    large = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(large).rounded_rectangle((0, 0, large.width - 1, large.height - 1), 4 * radius, fill=255)
    return large.reduce(4)
