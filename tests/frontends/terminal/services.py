"""Services for a test: a real table, with no thread and no socket, on whatever network the test says there is."""

import asyncio

from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.presenter.players import LAPTOP, Evening
from thirtyone_tui import rules as rulebooks
from thirtyone_tui.app.unfinished import SavedList
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.host.lesson_table import lesson_setup
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.presenter.table.at_table import AtTable

ADDRESS = "192.168.1.23"


def listing(title="Ann's table", **fields):
    return Listing(title.encode(), title, (ADDRESS,), 3131, **{"rules": "Scat", "players": 1} | fields)


class Seat:
    """A `Session` for one of an evening's players."""

    def __init__(self, player):
        self.player, self.state, self._listeners = player, player.state, []
        player.controller = self

    @property
    def status(self):
        return self.state.status

    @property
    def goodbye(self):
        return self.state.goodbye

    @property
    def scene(self):
        """An evening looks here for whose turn it is."""
        return AtTable(self.state, None, LAPTOP).scene()

    def subscribe(self, listener):
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, request):
        return self.player._send(request, self.state.you)

    def hear(self, reply):
        for listener in tuple(self._listeners):
            listener(reply)

    def choose(self, _action_id):
        """That is for the test's keys to do."""


class FakeServices:
    """With `seated`, opening or joining a table takes those players' seats at the evening."""

    bill_notice = ""

    def __init__(self, evening=None, *, seated=(), password=None, saved=None):
        self.evening, self.password, self.saved, self._seated = evening, password, saved or SavedList(), seated
        self.seats, self.hosting, self.is_solo, self.phones, self.unsaved = [], False, False, None, ""
        self.is_lesson = False
        self.calls, self.show, self.answering = [], None, asyncio.Event()
        self.answering.set()

    def saved_evenings(self, *, solo=False):
        return self.saved

    def delete_evening(self, evening, *, solo=False):
        self.saved = replace(self.saved, evenings=tuple(each for each in self.saved.evenings if each.id != evening))

    async def host(self, name, *, rules=None, resume=False):
        self.calls.append(("host", name, resume))
        self._open(rules)
        self.hosting = True
        self.describe(addresses=(ADDRESS,))
        return self._sit(name, owner=True)

    async def solo(self, name, *, rules=None, robots=None, resume=False, lobby=False):
        robots = ("easy",) * 3 if robots is None else tuple(robots)
        self.calls.append(("solo", name, resume, robots))
        self._open(rules, robots=robots, start_at=None if lobby else len(robots) + 1, coach=True)
        self.is_solo = True
        return self._sit(name, owner=True)

    async def lesson(self, name, game):
        self.evening = Evening(game, 0, setup=lesson_setup(game, 0))
        self.is_solo = self.is_lesson = True
        return self._sit(name, owner=True)

    async def find(self, name, show):
        self.calls.append(("find", name))
        self.show, self.is_looking = show, True
        try:
            await asyncio.Event().wait()
        finally:
            self.is_looking = False

    async def join(self, name, table, *, password=None, watch=False):
        self.calls.append(("join", name, table if isinstance(table, str) else table.title, watch))
        await self.answering.wait()
        if password != self.password and not self._seated:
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
            if for_good:
                seat.player.request(wire.Leave())
            seat.state.status = "ended"
        self.seats, self.hosting, self.is_solo, self.is_lesson = [], False, False, False

    async def supervise(self):
        await asyncio.Event().wait()

    def describe(self, **news):
        self.evening.carry_out(self.evening.table.describe(self.evening.now, **news))

    def _open(self, rules, **setup):
        rules = rules or rulebooks.preset("scat")
        changes = (f"{key}={value}" for key, value in rulebooks.changes(rules).items())
        self.evening = self.evening or Evening(" ".join([rules.preset, *changes]), 0, **setup)

    def _sit(self, name, **how):
        players, self._seated = self._seated or [self.evening.join(name, **how)], ()
        if players[0].state.status == "ended":
            raise TurnedAwayError(self.evening.players.pop().state.goodbye)
        self.seats += map(Seat, players)
        return self.seats[-len(players)]
