"""One hand of Scat from the lobby to the showdown, frame by frame, for the README's animation."""

import thirtyone_protocol as wire
from tests.frontends.terminal import scenery
from tests.frontends.terminal.play.sofa import Stacked
from tests.frontends.terminal.shell.stage import Parlour, hosting, new_table

SIZE = (120, 40)
FRAME_SECONDS = 0.06
DEAL = "Kh 9h 4c  2s 7d Jc  Ad Td 8d  5s 6c Qs   Js Ah 9s 3c 8c"
SCRIPT = (
    # Who; a move, or Anna's keys, or something said; seconds to read the result.
    ("Anna", "enter", 1.6),
    ("Anna", "5", 1.2),
    ("Anna", "3", 1.6),
    ("Anna", "enter", 0.7),
    ("Mia", wire.Move("take"), 0.3),
    ("Mia", wire.Move("discard", ("2s",)), 0.7),
    ("Dad", wire.Move("draw"), 0.3),
    ("Dad", wire.Move("discard", ("9s",)), 0.7),
    ("Nonna", wire.Move("take"), 0.3),
    ("Nonna", wire.Move("discard", ("6c",)), 1.2),
    ("Anna", "k", 1.8),
    ("Anna", "enter", 0.6),
    ("Dad", wire.Chat("Already?!"), 0.8),
    ("Mia", wire.Move("take"), 0.3),
    ("Mia", wire.Move("discard", ("7d",)), 0.6),
    ("Dad", wire.Move("pass"), 0.6),
    ("Nonna", wire.Move("pass"), 4.0),
)


async def frames():
    """Each picture with the seconds that it stays."""
    table = new_table()
    table.rng, table.journal = Stacked(1, table.setup.rules.cards, -1, [DEAL]), []
    table.restart()
    async with hosting(
        "Mia", "Dad", "Nonna", services=Parlour(table), size=SIZE, settings={"animation": True}
    ) as stage:
        guests = {guest.me.name: guest for guest in stage.guests}
        yield scenery.strips(stage.app), 2.0
        for who, deed, seconds in SCRIPT:
            if isinstance(deed, str):
                await stage.press(deed)
            else:
                request = wire.Play(guests[who].number, deed) if isinstance(deed, wire.Move) else deed
                assert guests[who].send(request) is None
            await stage.settle()
            while stage.app.screen.progress < 1:
                yield scenery.strips(stage.app), FRAME_SECONDS
                stage.clock.advance(FRAME_SECONDS)
                await stage.settle()
            yield scenery.strips(stage.app), seconds
