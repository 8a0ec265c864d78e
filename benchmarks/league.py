"""Whether a large league slows a table, swells its host, or takes long to read or to reach another laptop.

The games are 50 different ones among four to six baseline players, of all five presets in turn, saved over and over
under new ids. Four make an evening, whose entries its host has signed.
"""

import asyncio
import os
import random
import shutil
import subprocess
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
from msgspec.structs import replace

import thirtyone_protocol as wire
from benchmarks.figures import Figure
from benchmarks.guests import Guest, headless_host, play_until
from tests.frontends.web.serving import BarePhone, dial
from tests.ledger.league.entries import hosted
from tests.processes.launching import THIRTYONE, cpu_seconds, environment, free_port, resident_mib
from tests.processes.screenless import Screenless
from thirtyone_tui import engine
from thirtyone_tui.bots import choose
from thirtyone_tui.ledger.entries import Ending, Item, digest, item_of
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import summarise
from thirtyone_tui.records.summary import Summary
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules import PRESETS, preset

_NAMES = ("Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo")
_DIFFERENT = 50
_BLANK_ID = "0" * 16
_LONG_GAME = ("--set", "lives=99", "--level", "baseline")
_MOVES_A_ROUND = 100


class _Table(NamedTuple):
    pid: int
    guest: Guest
    phones: list[BarePhone]


def measure(folder: Path) -> Iterator[Figure]:
    small, large = _home(folder / "small", 2000), _home(folder / "large", 20_000)
    runs = [(_stats(large), _stats(small)) for _ in range(6)][1:]  # the first also hashes the files
    many, few = map(median, zip(*runs, strict=True))
    yield Figure("`stats`, 20,000 games beside 2,000", many, few, "ms", 6)
    moves = asyncio.run(_moves(shutil.copytree(small, folder / "moves")))
    yield Figure("the host's time for a move, three phones in a league of 2,000 beside none", *moves, "ms", 1.5)
    eight, one = (asyncio.run(_memory(large, phones)) for phones in (8, 1))
    yield Figure("the host's memory, eight phones in a league of 20,000 beside one", eight, one, "MiB", 1.2)
    seconds, move = _sharing(small, folder / "new")
    yield Figure("2,000 games reach a new laptop during a game, beside a minute", seconds, 60, "s", 1)
    yield Figure("a guest's move at that laptop meanwhile, 99th percentile, beside 100 ms", move, 100, "ms", 1)


def _home(home: Path, games: int) -> Path:
    (home / "games").mkdir(parents=True)
    items: list[Item] = []
    for first in range(0, games, 4):
        evening, endings = f"{first:016x}", []
        for number in range(first, first + 4):
            (text, summary), game, started = _game(number % _DIFFERENT), f"{number:016x}", 1e9 + 40_000 * number
            record = text.replace(_BLANK_ID, game).encode()
            (home / "games" / f"{game}.toml").write_bytes(record)
            summary = replace(summary, id=game, started=started, evening=evening)
            endings.append(item_of(Ending(evening, game, summary, digest(record), started + 1800, _NAMES), record))
        items += hosted(evening, {"Anna": "a" * 64, "Mia": "b" * 64}, *endings)
    EntryStore(home / "ledger.sqlite3").add(items)
    return home


@cache
def _game(seed: int) -> tuple[str, Summary]:
    summary = summarise(parse_record(text := _record(seed)))
    return text, replace(summary, results=tuple(replace(result, robot=False) for result in summary.results))


def _record(seed: int) -> str:
    rules, names, rng = preset(PRESETS[seed % len(PRESETS)]), _NAMES[: 4 + seed % 3], random.Random(seed)
    game, writer = engine.new_game(rules, len(names)), RecordWriter(rules, names, _BLANK_ID, 1.7e9 + seed)
    while game.winner is None:
        seat = game.turn
        happening: engine.Input = (
            engine.chance(game, rng)
            if seat is None
            else engine.Moved(seat, choose("baseline", engine.view_for(game, seat), rules, rng))
        )
        after = engine.apply(game, happening)
        assert isinstance(after, engine.Game)
        writer.note(game, happening, after)
        game = after
    return writer.text()


def _stats(home: Path) -> float:
    """The milliseconds of CPU time that the whole command takes, start-up included."""
    before = os.times()
    subprocess.run([*THIRTYONE, "stats", "--json"], env=environment(home), stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return 1000 * (after.children_user + after.children_system - before.children_user - before.children_system)


async def _moves(home: Path) -> tuple[float, float]:
    """The host's CPU milliseconds for a move with the phones in the league, and with them at the table, in turns."""
    reading, watching = [], []
    async with _table_with_phones(home, 3) as table:
        for _ in range(5):
            watching.append(await _time_a_move(table))
            for phone, page in zip(table.phones, ("", "evenings", "replays"), strict=True):
                await _open_league(phone, page)
            reading.append(await _time_a_move(table))
            for phone in table.phones:
                while phone.scene["dialog"]:
                    await phone.choose("back")
    return median(reading), median(watching)


async def _time_a_move(table: _Table) -> float:
    first, spent = table.guest.state.number, cpu_seconds(table.pid)
    last = first + _MOVES_A_ROUND
    await asyncio.gather(*(phone.until(lambda p=phone: p.scene["number"] >= last) for phone in table.phones))
    return (cpu_seconds(table.pid) - spent) * 1000 / (table.guest.state.number - first)


async def _memory(home: Path, phones: int) -> float:
    async with _table_with_phones(home, phones) as table:
        await asyncio.gather(*(_open_league(phone, "replays") for phone in table.phones))
        await _time_a_move(table)
        return resident_mib(table.pid)


async def _open_league(phone: BarePhone, page: str) -> None:
    for action_id in filter(None, ("menu", "league", page)):
        if not await phone.choose(action_id):
            raise ConnectionError(f"A phone could not choose {action_id}.")
    await phone.until(lambda: phone.scene["dialog"]["status"].endswith(" games"))


@asynccontextmanager
async def _table_with_phones(home: Path, count: int) -> AsyncIterator[_Table]:
    """A long game, slow enough for every move to be drawn. The phones were dealt in, and now sit out."""
    port, web_port, stop = free_port(), free_port(), threading.Event()
    flags = [*_LONG_GAME, "--bots", "2", "--start-at", str(count + 3), "--pace", "0.02", "--web", str(web_port)]
    async with AsyncExitStack() as stack:
        pid = stack.enter_context(headless_host(home, port, flags))
        stack.enter_context((guest := Guest(port, is_person=True)).socket)
        playing = asyncio.create_task(asyncio.to_thread(_play, guest, stop))
        stack.push_async_callback(asyncio.wait, [playing])
        stack.callback(stop.set)
        http = await stack.enter_async_context(aiohttp.ClientSession())
        page = SimpleNamespace(origin=f"http://127.0.0.1:{web_port}")
        phones = await asyncio.gather(*(_sit_out_once_dealt_in(http, page, f"Phone {n}") for n in range(count)))
        yield _Table(pid, guest, phones)


async def _sit_out_once_dealt_in(http: aiohttp.ClientSession, page: SimpleNamespace, name: str) -> BarePhone:
    phone: BarePhone | None = None
    while phone is None:
        with suppress(aiohttp.ClientConnectorError):
            phone = await dial(http, page, name)
    await phone.until(lambda: phone.body["kind"] != "lobby")
    await phone.choose("menu")
    if phone.offers("stop"):  # it is in charge
        await phone.choose("stop")
    await phone.choose("sit_out")
    await phone.choose("yes")
    return phone


def _play(guest: Guest, stop: threading.Event) -> None:
    while not stop.is_set():
        guest.read()


class _TimedGuest(Guest):
    """A guest who notes how long the host takes to answer each of their moves."""

    def __init__(self, port: int) -> None:
        self.waits: list[float] = []
        self._sent: tuple[int, float] | None = None
        super().__init__(port, is_person=True)

    def send(self, request: wire.Request) -> None:
        self._note_answer()
        if isinstance(request, wire.Play):
            self._sent = request.number, time.perf_counter()
        super().send(request)

    def read(self) -> None:
        super().read()
        self._note_answer()

    def _note_answer(self) -> None:
        if self._sent and self.state.number > self._sent[0]:
            self.waits.append((time.perf_counter() - self._sent[1]) * 1000)
            self._sent = None


def _sharing(full: Path, empty: Path) -> tuple[float, float]:
    """The new laptop is the host, so it carries the games, checks them and saves them while it runs the table."""
    port = free_port()
    hosting = ["host", *_LONG_GAME, "--bots", "2", "--start-at", "4", "--pace", "0.02", "--port", str(port)]
    with Screenless([*hosting, "--plain", "--name", "Ben"], empty) as ben:
        ben.says("thirtyone join")
        ben.types("sit out")
        ben.matches("(?i)sit(s|ting) out")
        with Screenless(["join", f"127.0.0.1:{port}", "--watch", "--plain", "--name", "Ann"], full) as ann:
            for laptop in (ann, ben):  # a watcher agrees first
                laptop.says("Yes, share with")
                laptop.types("2")
            started = time.monotonic()
            guests = [_TimedGuest(port), _TimedGuest(port)]
            with guests[0].socket, guests[1].socket:
                play_until([*guests], lambda: any("games have come" in line for _when, line in ben.lines[-50:]))
                seconds = time.monotonic() - started
            if not ("2000 games have come" in ben.output and "Games are coming" in ben.output):
                raise ValueError(f"The new laptop did not say that all the games came:\n{ben.output}")
    return seconds, quantiles(guests[0].waits + guests[1].waits, n=100, method="inclusive")[-1]
