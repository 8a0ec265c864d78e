"""Taps in the lobby, counted on the page itself."""

import pytest
from msgspec.structs import replace

from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.showing import showing
from tests.presenter.players import Evening
from thirtyone_tui.frontends.web.phone import DEVICE

pytestmark = [pytest.mark.slow, needs_chromium]


async def test_eleven_robots_take_two_taps_and_so_does_a_lesson():
    (ann,) = Evening("scat", 1, device=DEVICE, headless=True)
    _, ben = Evening("scat", 2, device=replace(DEVICE, commands=DEVICE.commands | {"learn"}))
    async with phone() as handset, showing(handset) as show:
        await show(ann)
        await handset.press(handset.control("robots"))
        await handset.press(handset.button("11"))
        await handset.shows("At the table: 12")

        await show(ben)
        await handset.press(handset.button("Learn to play"))
        await handset.press(handset.button("Start the lesson"))
        await handset.until(lambda: ben.state.me.learning)
