"""Writing can be read, and the felt told from what lies on it, with any number of colours."""

from unittest.mock import PropertyMock, patch

import pytest
from rich.color import Color, ColorSystem
from rich.console import Console

from tests.frontends.terminal import cells
from tests.frontends.terminal.laptop import seated
from tests.presenter.players import Evening
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.frontends.terminal.appearance import Appearance

# What these two terminals show for the sixteen colours: xterm's resources, and the VGA palette of the Linux console.
XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
           7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"""
VGA = """000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa
         555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""


def shown(colour, system):
    """Each colour that a terminal with this many may show in its place."""
    if system == "standard":
        number = colour.downgrade(ColorSystem.STANDARD).number
        return [Color.parse(f"#{palette.split()[number]}").triplet for palette in (XTERM, VGA)]
    return [(colour.downgrade(ColorSystem.EIGHT_BIT) if system == "256" else colour).get_truecolor()]


def luminance(triplet):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in triplet.normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(style, system):
    pairs = zip(shown(style.color, system), shown(style.bgcolor, system), strict=True)
    return min((max(pair) + 0.05) / (min(pair) + 0.05) for pair in ([*map(luminance, pair)] for pair in pairs))


@pytest.mark.parametrize(
    ("theme", "system", "least"),
    [
        ("dark", "truecolor", 4.5),
        ("dark", "256", 4.5),
        ("dark", "standard", 4.5),
        pytest.param("light", "truecolor", 4.5, marks=pytest.mark.slow),
        pytest.param("light", "256", 4.5, marks=pytest.mark.slow),
        pytest.param("contrast", "truecolor", 7, marks=pytest.mark.slow),
        pytest.param("contrast", "256", 7, marks=pytest.mark.slow),
    ],
)
async def test_all_writing_has_the_contrast_that_wcag_asks_for(theme, system, least):
    faint = set()

    def look():
        written = (each for strip in cells.strips(laptop.app) for each in strip if any(map(str.isalnum, each.text)))
        faint.update(f"{each.style}: {each.text.strip()}" for each in written if contrast(each.style, system) < least)

    evening = Evening("zombies lives=1 free_life=no stake=1", 4, seed=2)
    with patch.object(Console, "color_system", PropertyMock(return_value=system)):
        async with seated(evening.players[0], settings={"theme": theme, "four_colours": True}) as laptop:
            for key in ("r", "escape", "c", "escape"):
                await laptop.press(key)
                look()
            for step in (evening.deal, evening.play_the_hand, evening.next_hand, evening.play_the_game):
                step()
                await laptop.settle()
                look()
            await laptop.press("enter")
            look()
    assert sorted(faint) == []


@pytest.mark.parametrize("system", ["truecolor", "256", "standard"])
@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_lost_lives_suits_bills_and_highlights_can_be_read(theme, system):
    appearance = Appearance.of(Settings(theme=theme), "utf-8", system)
    pairs = [(ink, paper) for ink in ("black", "red", "blue", "green", "amber") for paper in ("card", "dull_card")]
    pairs += [("alarm", "shade"), ("on_bill", "bill"), ("undead", "grave"), ("gold", "felt"), ("alarm", "bar")]
    assert [pair for pair in pairs if contrast(appearance.style(*pair), system) < 4.5] == []


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_in_256_colours_the_felt_differs_from_whatever_lies_on_it_or_under_it(theme):
    appearance = Appearance.of(Settings(theme=theme), "utf-8", "256")
    colour = {name: shown(Color.parse(appearance.hex(name)), "256") for name in ("felt", "sheet", "shade", "page")}
    assert [name for name in colour if colour[name] == colour["felt"]] == ["felt"]
    assert colour["sheet"] != colour["page"]


def test_with_sixteen_colours_each_suit_has_an_ink_of_its_own_and_is_never_bold():
    appearance = Appearance.of(Settings(), "utf-8", "standard")
    for inks in (("black", "red", "green", "blue"), ("amber", "red", "green", "blue")):
        styles = [appearance.style(ink, "card", bold=True) for ink in inks]
        assert [style.color.downgrade(ColorSystem.STANDARD).number for style in styles] == [0, 1, 5, 4]
        assert not any(style.bold for style in styles)
