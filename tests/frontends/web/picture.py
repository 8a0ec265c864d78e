"""The moment that screenshots/phone.png shows, in the default language."""

from random import Random

from msgspec.structs import replace

from tests.frontends.terminal import cells
from tests.frontends.terminal.laptop import seated
from tests.frontends.web.browser import phone
from tests.frontends.web.showing import showing
from tests.presenter.players import Evening
from thirtyone_tui import bots
from thirtyone_tui.frontends.web.phone import DEVICE
from thirtyone_tui.i18n import current_language
from thirtyone_tui.rules import preset

NAMES = "Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo"
HAND = 4


def _is_the_moment(view):
    return (
        view.hand >= HAND
        and view.stage == "discard"
        and view.offers
        and view.value.points >= 27
        and view.knocker is None
    )


async def mid_turn(scale):
    """The terminal's rows and the phone's screen as a PNG, as Mia is about to throw a card."""
    evening = Evening("scat", len(NAMES), names=NAMES).deal()
    anna, mia = evening.players[:2]
    while not _is_the_moment(mia.state.view):
        evening.play_a_move() if evening.on_turn else evening.next_hand()
    mia.controller.device = replace(DEVICE, language=current_language())
    (thrown,) = bots.choose("baseline", mia.state.view, preset("scat"), Random(0)).give
    mia.choose(f"pick_{mia.state.view.cards.index(thrown) + 1}")
    settings = {"language": current_language().code}
    async with seated(anna, size=(100, 32), settings=settings) as laptop:
        await laptop.wait(60)
        strips = cells.strips(laptop.app)
    async with phone(scale=scale, locale=current_language().code) as handset, showing(handset) as show:
        await show(mia)
        return strips, await handset.page.screenshot()
