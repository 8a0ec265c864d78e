"""The whole app, at a real table, with no thread, no socket and a clock that the test turns."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

import thirtyone_protocol as wire
from tests.frontends.terminal import scenery
from tests.frontends.terminal.clock import HandClock
from tests.host.party import Party
from thirtyone_tui import rules as rulebooks
from thirtyone_tui.client.services import Search, Start, TurnedAwayError
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.app import ThirtyOne
from thirtyone_tui.frontends.terminal.screens.framed import FramedScreen
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.invitation import Invitation

ADDRESS = "192.168.1.23"
KEYS = {"space": " ", "enter": "\r", "escape": "\x1b", "tab": "\t"}


def listing(title="Anna's table", **fields):
    return Listing(title.encode(), title, (ADDRESS,), 3131, **{"rules": "Scat", "players": 1} | fields)


def new_table(preset="scat", changes=None, title="Anna's table", **setup):
    table = Party(preset, changes, **setup)
    object.__setattr__(table.setup, "title", title)
    table.journal = []
    table.restart()
    return table


class Seat:
    """What the screens use of a session. Replies wait until the stage passes them on."""

    def __init__(self, guest):
        self.guest, self.state, self.status, self.goodbye = guest, SessionState(), "seated", None
        self.sent, self._listeners, self._told = [], [], 0
        self.catch_up()

    def subscribe(self, listener):
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, request):
        if self.status == "seated":
            self.sent.append(request)
            self.guest.send(request)
        return self.status == "seated"

    def become(self, status, goodbye=None):
        self.status, self.goodbye = status, goodbye
        self._tell(None)

    def catch_up(self):
        """Says whether there was any news."""
        news, self._told = self.guest.heard[self._told :], len(self.guest.heard)
        for reply in news:
            if isinstance(reply, wire.Goodbye):
                self.become("reconnecting" if reply.code == "suspended" else "ended", reply)
            else:
                self.state.hear(reply)
                self._tell(reply)
        return bool(news)

    def _tell(self, reply):
        for listener in tuple(self._listeners):
            listener(reply)


class Parlour:
    """A services whose network is whatever the test says it is."""

    def __init__(self, table=None, *, password=None, unfinished=None, seed=1):
        self.table, self.password, self._unfinished, self._seed = table, password, unfinished, seed
        self.seats, self.hosting, self.phones = [], False, None
        self.calls, self.show, self.answering = [], None, asyncio.Event()
        self.answering.set()

    def unfinished(self, *, solo=False):
        if isinstance(self._unfinished, Exception):
            raise self._unfinished
        return self._unfinished

    async def host(self, name, *, rules=None, resume=False):
        self.calls.append(("host", name, resume))
        self._open(rules, title=f"{name}'s table")
        self.hosting = True
        self.describe(addresses=(ADDRESS,))
        return self._sit(name, owner=True)

    async def solo(self, name, *, rules=None, robots=None, resume=False, lobby=False):
        robots = ("easy",) * 3 if robots is None else tuple(robots)
        self.calls.append(("solo", name, resume, robots))
        self._open(rules, robots=robots, start_at=None if lobby else len(robots) + 1, coach=True)
        return self._sit(name, owner=True)

    async def lesson(self, name, rules, robots, rng):
        self._open(rules, robots=robots, start_at=len(robots) + 1, coach=True)
        self.table.rng, self.table.journal = rng, []
        self.table.restart()
        return self._sit(name, owner=True)

    async def find(self, name, show):
        self.calls.append(("find", name))
        self.show = show
        await asyncio.Event().wait()

    async def join(self, name, table, *, password=None, watch=False):
        self.calls.append(("join", name, table if isinstance(table, str) else table.title, watch))
        await self.answering.wait()
        if password != self.password:
            raise TurnedAwayError(wire.Goodbye("wrong_password" if password else "password", "Wrong password."))
        self.describe(addresses=(ADDRESS,))
        return self._sit(name, watch=watch)

    async def add_seat(self, name):
        return self._sit(name)

    async def invite_phones(self, *, new_code=False):
        self.phones = Invitation(f"{ADDRESS}:3180", self.password and ("W9HQ4NTC" if new_code else "K7MX2PDA"))
        return self.phones

    async def dismiss_phones(self):
        self.phones = None

    async def leave(self, *, for_good=False):
        self.calls.append(("leave", for_good))
        for seat in self.seats:
            seat.send(wire.Leave()) if for_good else seat.guest.drop()
        self.seats, self.hosting = [], False

    async def supervise(self):
        await asyncio.Event().wait()

    def describe(self, **news):
        self.table.carry_out(self.table.table.describe(self.table.now, **news))

    def _open(self, rules, **setup):
        rules = rules or rulebooks.preset("scat")
        self.table = self.table or new_table(rules.preset, rulebooks.changes(rules), seed=self._seed, **setup)

    def _sit(self, name, **how):
        seat = Seat(self.table.join(name, **how))
        if seat.status == "ended":
            raise TurnedAwayError(seat.goodbye)
        self.seats.append(seat)
        return seat


class Stage:
    def __init__(self, pilot):
        self.pilot, self.app, self.services, self.clock = pilot, pilot.app, pilot.app.services, pilot.app.clock

    @property
    def table(self):
        return self.services.table

    @property
    def state(self):
        return self.app.navigator.session.state

    @property
    def text(self):
        return scenery.text(self.app)

    def says(self, words):
        """Whether the words are on the screen, perhaps wrapped inside one box."""
        return words in " ".join(self.text.translate(dict.fromkeys(map(ord, "│║"), " ")).split())

    async def press(self, *keys, gap=1.0):
        """Each key comes `gap` seconds after whatever came before it."""
        for key in keys:
            self.clock.advance(gap)
            self.app.post_message(events.Key(key, KEYS.get(key)))
            await self.settle()

    async def type(self, text):
        for character in text:
            self.app.post_message(events.Key("space" if character == " " else character, character))
        await self.settle()

    async def go_to(self, label):
        """Presses Down until the cursor is on this row."""
        for _ in range(50):
            if f"► {label}" in self.text:
                return
            await self.press("down")
        raise AssertionError(f"no row is called {label}:\n{self.text}")

    async def choose(self, *labels):
        for label in labels:
            await self.go_to(label)
            await self.press("enter")

    async def finds(self, *tables, **search):
        with self.app._context():
            self.services.show(Search(tables, **search))
        await self.settle()

    async def settle(self):
        """Until the app has handled every key and reply, and has drawn the result."""
        while not self.app._exit:
            await _idle(self.app, self.app, self.app.call_later)
            screen = self.app.screen
            await _idle(self.app, screen, screen.call_later)
            if not self._deliver() and screen is self.app.screen:
                await _idle(self.app, screen, screen.call_after_refresh)
                if screen is self.app.screen and not self._deliver():
                    return

    async def until(self, condition):
        """For a services with threads or sockets of its own. Text stands for its being on the screen."""
        holds = (lambda: self.says(condition)) if isinstance(condition, str) else condition
        try:
            async with asyncio.timeout(60):
                while not holds():
                    await asyncio.sleep(0.01)
                    await self.settle()
        except TimeoutError:
            raise AssertionError(f"still waiting for {condition}:\n{self.text}") from None

    def _deliver(self):
        with self.app._context():
            return any([seat.catch_up() for seat in self.services.seats if isinstance(seat, Seat)])  # noqa: C419


async def _idle(app, pump, call):
    """A screen that closes in the meantime never makes the call, and nor does an app that quits."""
    done = asyncio.get_running_loop().create_future()
    asked = call(done.set_result, None)
    while asked and not (done.done() or pump._closing or app._exit):
        await asyncio.wait([done], timeout=0.02)
    for _ in range(8):  # lets the journey take its next step
        await asyncio.sleep(0)


@asynccontextmanager
async def staged(kind="menu", services=None, *, name="Anna", size=(80, 24), settings=None, **start):
    if settings is not False:
        SettingsFile().change(**{"animation": False} | (settings or {}))
    app = ThirtyOne(services or Parlour(), Start(kind, name, **start), HandClock())
    try:
        async with app.run_test(size=size) as pilot:
            stage = Stage(pilot)
            await stage.until(lambda: app._exit or isinstance(app.screen, FramedScreen) or len(app.screen_stack) > 2)
            await stage.settle()
            yield stage
    finally:
        await app.services.leave()


@asynccontextmanager
async def hosting(*guests, ready=True, services=None, **options):
    """Anna's lobby, with these guests in it as `stage.guests`."""
    async with staged("host", services, **options) as stage:
        stage.guests = [stage.table.join(name) for name in guests]
        for guest in stage.guests * ready:
            guest.send(wire.Ready(0))
        await stage.settle()
        yield stage


@asynccontextmanager
async def visiting(table=None, name="Mia", **options):
    """Mia in the lobby of `stage.host`."""
    table = table or new_table()
    host = table.join("Anna", owner=True)
    async with staged("join", Parlour(table), name=name, **{"table": ADDRESS} | options) as stage:
        stage.host = host
        yield stage
