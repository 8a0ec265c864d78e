"""One player's screens on a real table, with no thread, no socket and no waiting."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from textual import events

import thirtyone_protocol as wire
from tests.frontends.terminal import scenery
from tests.frontends.terminal.clock import HandClock
from tests.host.party import Party, on_turn
from thirtyone_tui.frontends.terminal.dressed import DressedApp
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.look import Look
from thirtyone_tui.frontends.terminal.screens.live import screen_class

NAMES = ("Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo", "Giulia", "Paolo", "Sofia", "Luca", "Rosa", "Marco")
STILL = Look(animation=False)


class Stacked(Random):
    """Chooses the first dealer and the top of each deck. A shuffle sorts the deck by one `random` a card."""

    def __init__(self, seed, deck, dealer, deals):
        super().__init__(seed)
        self.dealer = dealer
        self.keys = [top.index(card) - 99 if card in top else None for top in map(str.split, deals) for card in deck]

    def choice(self, seats):
        return self.dealer % len(seats)

    def random(self):
        key = self.keys.pop(0) if self.keys else None
        return super().random() if key is None else key


class Evening(Party):
    """Anna is in charge. The last seat deals, so she plays first. A deal lists cards in the order dealt."""

    def __init__(
        self, preset="scat", players=3, *deals, names=NAMES, first_dealer=-1, seed=1, settings=None, **changes
    ):
        super().__init__(preset, changes)
        self.rng = Stacked(seed, self.setup.rules.cards, first_dealer, deals)
        self.restart()
        self.players = self.seat(*names[:players])
        self.anna = self.players[0]
        if settings:
            self.set(**settings)
        assert self.anna.send(wire.Deal(0)) is None

    def set(self, **settings):
        assert self.anna.send(wire.SetTable(wire.TableSettings(**settings))) is None

    def play(self, *moves):
        """Whoever is on turn makes each: "draw", "discard 4c", "swap Ks 2c for 6d 7d"."""
        for move in moves:
            kind, _, cards = move.partition(" ")
            give, _, take = cards.partition("for")
            player = on_turn(self.players)
            assert player.send(wire.Play(player.number, wire.Move(kind, (*give.split(),), (*take.split(),)))) is None
        return self


class Line:
    """What the screens ask of a session. Requests wait here until the sofa passes them on."""

    def __init__(self, guest):
        self.state, self.sent, self.unsent, self.status = guest, [], [], "seated"

    def send(self, request):
        if self.status == "seated":
            self.sent.append(request)
            self.unsent.append(request)
        return self.status == "seated"


class SofaApp(DressedApp):
    def __init__(self, line, look, keymap):
        super().__init__(look, keymap, HandClock())
        self.line, self.opened = line, []

    def on_mount(self):
        self.push_screen(screen_class(self.line.state)(self.line))

    def open(self, overlay):
        self.opened.append(overlay)


class Sofa:
    def __init__(self, pilot, guest):
        self.pilot, self.app, self.guest = pilot, pilot.app, guest
        self.line, self.clock = self.app.line, self.app.clock
        self.told = len(guest.heard)

    @property
    def moves(self):
        return [request.move for request in self.line.sent if isinstance(request, wire.Play)]

    @property
    def strips(self):
        return scenery.strips(self.app)

    @property
    def text(self):
        return scenery.text(self.app)

    async def press(self, *keys, gap=1.0, deliver=True):
        """Each key comes `gap` seconds after whatever came before it."""
        for key in keys:
            self.clock.advance(gap)
            self.app.post_message(events.Key(key, " " if key == "space" else None))
            await self.settle(deliver)

    async def settle(self, deliver=True):
        """Passes requests to the table and its replies to the screen, and lets the screen draw."""
        await self._handled()
        while deliver and self.line.unsent:
            self.guest.send(self.line.unsent.pop(0))
        replies, self.told = self.guest.heard[self.told :], len(self.guest.heard)
        if self.guest.view and type(self.app.screen) is not screen_class(self.guest):
            with self.app._context():
                await self.app.switch_screen(screen_class(self.guest)(self.line))
        else:
            for reply in replies:
                self.app.screen.hear(reply)
        drawn = asyncio.Event()
        self.app.screen.call_after_refresh(drawn.set)
        await drawn.wait()

    async def _handled(self):
        for pump in (self.app, self.app.screen):
            done = asyncio.Event()
            pump.call_later(done.set)
            await done.wait()


@asynccontextmanager
async def sofa(guest, size=(80, 24), look=STILL, keys=None):
    app = SofaApp(Line(guest), look, Keymap(keys))
    async with app.run_test(size=size) as pilot:
        seat = Sofa(pilot, guest)
        await seat.settle()
        yield seat
