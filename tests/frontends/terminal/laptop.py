"""The whole app under a test's fingers, with a clock that the test turns."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from textual import events
from textual.keys import key_to_character

import thirtyone_protocol as wire
from tests.frontends.terminal import cells
from tests.frontends.terminal.clock import HandClock
from tests.frontends.terminal.services import ADDRESS, FakeServices
from tests.presenter.players import Evening
from thirtyone_tui.app.commands import Start
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.search import Search
from thirtyone_tui.frontends.terminal.app import ThirtyOneApp
from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen

_BORDERS = dict.fromkeys(map(ord, "│║"), " ")
_NAMES = {" ": "space", "!": "exclamation_mark", "?": "question_mark", "-": "minus", ".": "full_stop"}


def key_event(key):
    """By its character, or Textual's name for it."""
    return events.Key(_NAMES.get(key, key), key if len(key) == 1 else key_to_character(key))


class TerminalUser:
    def __init__(self, pilot):
        self.pilot, self.app, self.clock = pilot, pilot.app, pilot.app.clock

    @property
    def services(self):
        return self.app.runtime.app.laptop

    @property
    def evening(self):
        return self.services.evening

    @property
    def state(self):
        return self.app.runtime.stay.seating.shown.state

    @property
    def scene(self):
        return self.app.runtime.controller.scene

    @property
    def moves(self):
        """Those that were sent from this laptop."""
        return [each.move for seat in self.services.seats for each in seat.player.sent if isinstance(each, wire.Play)]

    @property
    def has_quit(self):
        return self.app.return_code is not None

    @property
    def text(self):
        return cells.text(self.app)

    def says(self, words):
        """Whether the words are on the screen, perhaps wrapped inside one box."""
        return " ".join(words.split()) in " ".join(self.text.translate(_BORDERS).split())

    async def press(self, *keys, gap=1.0, deliver=True):
        """Each key comes `gap` seconds after whatever came before it."""
        for key in keys:
            self.clock.advance(gap)
            self.app.post_message(key_event(key))
            await self.settle(deliver=deliver)

    async def type(self, text):
        """In one burst."""
        for character in text:
            self.app.post_message(key_event(character))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def wait(self, seconds):
        self.clock.advance(seconds)
        await self.settle()

    async def resize(self, columns, rows):
        await self.pilot.resize_terminal(columns, rows)
        await self.settle()

    async def go_to(self, row_id):
        """Presses Down until the cursor is on the row with this id or label."""
        for _ in self.app.screen.row_list.rows:
            if row_id in (self.app.screen.row_list.row.id, self.app.screen.row_list.row.label):
                return
            await self.press("down")
        raise AssertionError(f"no row is called {row_id}:\n{self.text}")

    async def choose(self, *row_ids):
        for row_id in row_ids:
            await self.go_to(row_id)
            await self.press("enter")

    async def finds(self, *tables, **search):
        self.services.show(Search(tables, **search))
        await self.settle()

    async def settle(self, *, deliver=True):
        """Until the app has handled every key and reply, and has drawn the result."""
        app = self.app
        while not self.has_quit:
            screen = app.screen
            await self._unless_it_quits(self._handled())
            evening = hasattr(app, "runtime") and getattr(self.services, "evening", None)
            if deliver and evening and evening.on_the_way:
                evening.deliver()
            elif self.has_quit or (screen is app.screen and await self._drawn(screen)):
                return

    async def until(self, condition):
        """For work in a thread or on a socket. Text stands for its being on the screen."""
        holds = (lambda: self.says(condition)) if isinstance(condition, str) else condition
        try:
            async with asyncio.timeout(60):
                while not holds():
                    await asyncio.sleep(0.01)
                    await self.settle()
        except TimeoutError:
            raise AssertionError(f"still waiting for {condition}:\n{self.text}") from None
        await self.settle()

    async def _handled(self):
        await self.app.settled()
        await self.app.typed.join()
        await self.app.settled()

    async def _drawn(self, screen):
        """Says whether it is still the screen on top."""
        for _ in range(2):  # a picture that changes its height is laid out and drawn again
            drawn = asyncio.get_running_loop().create_future()
            screen.call_after_refresh(drawn.set_result, None)
            while not (drawn.done() or self.has_quit or screen is not self.app.screen):
                await asyncio.wait([drawn], timeout=0.02)
        return self.has_quit or screen is self.app.screen

    async def _unless_it_quits(self, work):
        task = asyncio.ensure_future(work)
        while not (task.done() or self.has_quit):
            await asyncio.wait([task], timeout=0.02)
        task.cancel()


@asynccontextmanager
async def running(make_app, size=(80, 24), settings=None):
    if settings is not False:
        SettingsFile().change(**{"animation": False} | (settings or {}))
    with patch("textual.constants.COLOR_SYSTEM", "truecolor"):
        app = make_app(HandClock())
    async with app.run_test(size=size) as pilot:
        laptop = TerminalUser(pilot)
        await laptop.until(lambda: laptop.has_quit or isinstance(app.screen, FramedScreen))
        yield laptop


@asynccontextmanager
async def started(kind="menu", services=None, *, name="Ann", size=(80, 24), settings=None, **start):
    services = services or FakeServices()
    try:
        async with running(
            lambda clock: ThirtyOneApp(services, Start(kind, name, **start), clock), size, settings
        ) as laptop:
            yield laptop
    finally:
        await services.leave()


def seated(*players, password=None, **options):
    """At the laptop of one or more of an evening's players. It hosts the table if the first owns it."""
    services = FakeServices(players[0].evening, seated=players, password=password)
    if players[0].owner:
        return started("host", services, resume=True, **options)
    return started("join", services, **{"table": ADDRESS} | options)


def at_a_table(*arguments, place=0, settings=None, size=(80, 24), table=None, **options):
    """At Ann's laptop, or another's, with the cards dealt. The arguments are an `Evening`'s."""
    evening = Evening(*arguments, **options).deal(**table or {})
    return seated(evening.players[place], settings=settings, size=size)
