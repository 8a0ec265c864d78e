"""Draws the moments of tests/frontends/terminal/moments.py, which run the real screens, as pictures in screenshots/.

Needs Pillow, fontconfig, and the DejaVu, Noto CJK and Noto Color Emoji fonts; for the phone, Chromium.
"""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
from fnmatch import fnmatch
from functools import partial
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from scripts import phone_screenshot  # noqa: E402
from scripts.pictures import in_one_palette, window  # noqa: E402
from thirtyone_tui.i18n import set_default_language  # noqa: E402
from thirtyone_tui.i18n.catalogues import language_codes, load_language  # noqa: E402

FILM, PHONE = "hand", "phone"
_TITLE = "thirtyone"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="moments, or patterns such as 'lobby*'")
    parser.add_argument("--into", type=Path, default=ROOT / "screenshots", metavar="FOLDER")
    parser.add_argument("--list", action="store_true", help="name every moment")
    parser.add_argument("--language", default="en", metavar="CODE", help="any but English is added to the file names")
    arguments = parser.parse_args()
    os.environ["THIRTYONE_INTERFACE"] = "127.0.0.1"
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    if arguments.language not in language_codes():
        parser.error(f"the languages are {', '.join(language_codes())}")
    set_default_language(load_language(arguments.language))

    moments = import_module("tests.frontends.terminal.moments").MOMENTS
    if arguments.list:
        print(*moments, FILM, PHONE, sep="\n")
        return
    names = [name for name in (*moments, FILM, PHONE) if any(fnmatch(name, pattern) for pattern in arguments.names)]
    if arguments.names and not names:
        parser.error("no moment has such a name; --list names them")
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name in names or [*(name for name in moments if moments[name].picture), FILM, PHONE]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["THIRTYONE_HOME"] = home
            draw = {FILM: _film, PHONE: phone_screenshot.draw}.get(name, partial(_picture, name))
            drawn = asyncio.run(draw(Path(home)))
            suffix = "" if arguments.language == "en" else f"-{arguments.language}"
            print(shutil.move(drawn, arguments.into / drawn.with_stem(drawn.stem + suffix).name))


async def _picture(name: str, folder: Path) -> Path:
    async with import_module("tests.frontends.terminal.moments").MOMENTS[name].open() as laptop:
        picture = window(import_module("tests.frontends.terminal.cells").strips(laptop.app), _TITLE)
    path = folder / f"{name}.png"
    picture.save(path, optimize=True)
    return path


async def _film(folder: Path) -> Path:
    frames, milliseconds = [], []
    async for strips, seconds in import_module("tests.frontends.terminal.film").frames():
        frames.append(window(strips, _TITLE, corners=0).convert("RGB"))
        milliseconds.append(round(seconds * 1000))
    frames = in_one_palette(frames)
    path = folder / f"{FILM}.gif"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=milliseconds, loop=0, optimize=True)
    return path


if __name__ == "__main__":
    main()
