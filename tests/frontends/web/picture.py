"""The moment that screenshots/phone.png shows."""

from random import Random

import thirtyone_protocol as wire
from tests.client.tables import OpenTable
from tests.frontends.terminal import cells
from tests.frontends.web.browser import phone
from tests.frontends.web.terminal import hosted, true_games
from thirtyone_tui import bots, engine
from thirtyone_tui.presenter.narration import CardNames
from thirtyone_tui.rules import preset

SEED, HAND, MIA = 1, 4, 1
RULES = preset("scat")


async def mid_turn(scale):
    """The terminal's rows and the phone's screen as a PNG, as Mia is about to throw a card."""
    async with hosted(seed=SEED, size=(100, 32)) as anna, phone(scale) as mia:
        family = OpenTable(anna.services._hosted.server)
        await mia.sit(anna.url)
        await mia.shows("At the table: 2")
        guests = [await family.sit(name) for name in ("Dad", "Grandpa", "Nonna", "Leo")]
        host = anna.services.seats[0]
        while True:
            number = anna.state.number
            view = engine.view_for(true_games(anna, RULES, 6)[number], MIA) if number else None
            if view is None or view.turn is None:
                host.send(wire.Deal(number))
            elif view.turn == MIA:
                await mia.holds([CardNames().full(card) for card in view.cards])
                move = bots.choose("baseline", view, RULES, Random(0))
                if view.hand >= HAND and view.stage == "discard" and view.value.points >= 27 and view.knocker is None:
                    break
                await mia.play(move, CardNames())
            else:
                session = (host, None, *guests)[view.turn]
                await session.until(lambda session=session, number=number: session.state.number == number)
                session.send(wire.Play(number, bots.choose("baseline", session.state.view, RULES, Random(0))))
            await host.until(lambda number=number: host.state.number > number)
        await mia.choose(move, CardNames())
        await mia.page.locator("#toasts p").last.wait_for(state="detached")
        anna.clock.advance(60)
        await anna.settle()
        return cells.strips(anna.app), await mia.page.screenshot()
