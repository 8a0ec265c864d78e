"""One hand of Scat from the lobby to the showdown, frame by frame, for the README's animation."""

import thirtyone_protocol as wire
from tests.frontends.terminal import cells
from tests.frontends.terminal.laptop import seated
from tests.frontends.terminal.moments import LARGE, family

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
    ("Grandpa", wire.Move("take"), 0.3),
    ("Grandpa", wire.Move("discard", ("6c",)), 1.2),
    ("Anna", "k", 1.8),
    ("Anna", "enter", 0.6),
    ("Dad", wire.Chat("Already?!"), 0.8),
    ("Mia", wire.Move("take"), 0.3),
    ("Mia", wire.Move("discard", ("7d",)), 0.6),
    ("Dad", wire.Move("pass"), 0.6),
    ("Grandpa", wire.Move("pass"), 4.0),
)


async def frames():
    """Each picture with the seconds that it stays."""
    anna, *others = family("scat", 4, DEAL)
    guests = {guest.state.me.name: guest for guest in others}
    for guest in others:
        guest.request(wire.Ready(0))
    async with seated(anna, size=LARGE, settings={"animation": True}) as laptop:
        yield cells.strips(laptop.app), 2.0
        for who, deed, seconds in SCRIPT:
            if isinstance(deed, str):
                await laptop.press(deed)
            else:
                guests[who].request(wire.Play(anna.state.number, deed) if isinstance(deed, wire.Move) else deed)
            await laptop.settle()
            while laptop.app.screen.progress < 1:
                yield cells.strips(laptop.app), FRAME_SECONDS
                await laptop.wait(FRAME_SECONDS)
            yield cells.strips(laptop.app), seconds
