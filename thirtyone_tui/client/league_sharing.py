"""Carries the exchanges with the other laptops over a session, and leaves the event loop to the game."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import msgspec

from thirtyone_protocol import PersonId, Pong, Relay, Relayed, Reply, Request, Room, Update, Welcome
from thirtyone_tui.client.league.saved_league import Arrival, Neighbour, SavedLeague
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.net import limits

if TYPE_CHECKING:
    from thirtyone_tui.ledger.league.exchanges import Exchanges, Packet
    from thirtyone_tui.ledger.transfer.channel import ChannelEnd

_log = logging.getLogger(__name__)
_BYTES_PER_SECOND = limits.RELAY_BYTES_PER_SECOND * 0.4
"""How fast to send. The rest of the host's allowance is for tonight's entries, and for packets that come bunched up."""
_PACKETS_PER_TURN = 8
_MOST_WAITING = 256
"""How many of one laptop's packets are kept unread. An honest one has far fewer on their way."""
_STALL_SECONDS = 10.0
_LONG_TRANSFER = 200
"""From this many entries on, a transfer's progress is shown."""


@dataclass
class _Fetch:
    """How far the fetching of another laptop's entries has got. A transfer ends when nothing more is to come."""

    to_come: int = 0
    entries_before: int = 0
    games_before: int = 0
    """These two count what had come when the latest transfer ended."""
    is_long: bool = False


class Sharing:
    """One session's sharing.

    It greets the table once somebody else is there, and reads the league once a laptop answers.
    """

    def __init__(
        self, state: SessionState, league: SavedLeague, send: Callable[[Request], bool], *, shares: bool
    ) -> None:
        """Only a laptop's first seat `shares`. For any other session, this only keeps the league up to date."""
        self._state, self._league, self._send, self._shares = state, league, send, shares
        self._games_finished = 0
        self._company: dict[PersonId, str] = {}
        self._inbox: defaultdict[PersonId, deque[bytes]] = defaultdict(lambda: deque(maxlen=_MOST_WAITING))
        self._woken = asyncio.Event()
        self._must_restart = False
        self._last_pong = self._last_progress = 0.0
        self._fetches: dict[PersonId, _Fetch] = {}
        self._answers: object = {}

    def hear(self, reply: Reply | None) -> None:
        """Takes note of a reply. With None, the league or the connection has changed."""
        if isinstance(reply, Update) and reply.room:
            if reply.room.games != self._games_finished:
                self._games_finished = reply.room.games
                self.game_saved()  # by the table, if it is on this laptop
            company = _company(reply.room)
            if (company, self._state.evening or None) == (self._company, self._league.tonight):
                return
            self._company, self._league.tonight = company, self._state.evening or None
        elif isinstance(reply, Welcome):
            self._must_restart = True
            self._inbox.clear()
        elif isinstance(reply, Relayed):
            self._hear_relayed(reply)
        elif reply is not None:
            return
        self._woken.set()

    def game_saved(self) -> None:
        if self._league.league and self._state.status != "ended":
            self._league.refresh()

    async def run(self) -> None:
        """Shares for as long as the session lasts. No failure of sharing ends the game."""
        if not self._shares:
            return
        try:
            await self._until(lambda: len(self._company) > 1)
            while True:
                await self._share_until_restart()
        except Exception as error:
            _log.info("Sharing has stopped.", exc_info=True)
            self._league.sharing_trouble = _("Sharing has stopped: {cause}.", cause=str(error).rstrip("."))
            self._league.neighbours = ()
            self._league.background.changed()

    def _hear_relayed(self, relayed: Relayed) -> None:
        if self._shares and self._state.room and self._state.room.person(relayed.sender):
            self._inbox[relayed.sender].append(relayed.data)
        # On a slow network the host's pings queue behind what is relayed, and silence would cost us the connection.
        if (now := asyncio.get_running_loop().time()) > self._last_pong + limits.PING_SECONDS:
            self._last_pong = now
            self._send(Pong())

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._woken.clear()
            await self._woken.wait()

    async def _share_until_restart(self) -> None:
        """Greets everybody afresh, since whatever was on its way before may be lost."""
        await self._until(lambda: self._state.status == "seated")
        self._must_restart, self._fetches = False, {}
        assert self._state.you is not None
        end = await asyncio.to_thread(_new_end, self._state.you)
        self._send(Relay(msgspec.msgpack.encode(end.greeting)))
        await self._until(lambda: self._inbox or self._must_restart)
        self._league.refresh()
        await self._until(lambda: self._league.league)
        exchanges = None
        while not self._must_restart:
            self._woken.clear()
            inbox = {sender: self._inbox.pop(sender) for sender in list(self._inbox)}
            exchanges, packets = await asyncio.to_thread(self._take_a_turn, end, exchanges, inbox)
            for packet in packets:
                self._send(Relay(packet.data, packet.to))
            self._show(exchanges, heard=inbox)
            if packets:
                size = sum(max(len(packet.data), limits.LEAST_RELAY_BYTES) for packet in packets)
                await asyncio.sleep(size / _BYTES_PER_SECOND)
            else:
                await self._rest()

    def _take_a_turn(
        self, end: "ChannelEnd", exchanges: "Exchanges | None", inbox: Mapping[PersonId, deque[bytes]]
    ) -> "tuple[Exchanges, list[Packet]]":
        """Receives and sends, in a thread.

        The consents are read each time, since another app here can take a yes back.
        """
        from thirtyone_tui.ledger.league.exchanges import Exchanges
        from thirtyone_tui.ledger.league.sharing import Shareable
        from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consents

        disk, consents = self._league.disk, Consents()
        assert disk is not None
        assert disk.league is not None
        with suppress(PlainError):  # the league has said why
            consents = CONSENTS_FILE.read()
        shareable = Shareable(disk.league, consents, self._league.tonight)
        exchanges = exchanges or Exchanges(disk.ledger, end, shareable)
        exchanges.renew(shareable)
        for sender, packets in inbox.items():
            for data in packets:
                exchanges.receive(sender, data)
        return exchanges, list(islice(exchanges.packets(), _PACKETS_PER_TURN))

    async def _rest(self) -> None:
        """Waits for news. A host drops packets for a laptop that is swamped, so a transfer that stalls starts again."""
        is_fetching = any(fetch.to_come for fetch in self._fetches.values())
        try:
            async with asyncio.timeout_at(self._last_progress + _STALL_SECONDS if is_fetching else None):
                await self._woken.wait()
        except TimeoutError:
            self._must_restart = True

    def _show(self, exchanges: "Exchanges", heard: Mapping[PersonId, object]) -> None:
        league, terms = self._league, exchanges.terms
        neighbours, before = [], (league.neighbours, league.arrivals)
        room = self._state.room
        watchers = {each.id for each in room.people if each.role == "watcher"} if room else set()
        for person, exchange in sorted(exchanges.proved.items()):
            laptop, theirs, is_here = exchange.laptop, exchange.theirs, person in self._company
            fetch = self._fetches.setdefault(person, _Fetch())
            if is_here and exchange.to_come and (person in heard or not fetch.to_come):
                self._last_progress = asyncio.get_running_loop().time()
            fetch.to_come, games = exchange.to_come if is_here else 0, terms.games_taken[laptop]
            percent = self._follow(person, fetch, terms.entries_taken[laptop], games)
            if is_here and theirs:
                name, has_more = self._company[person], theirs.has_games or terms.status(laptop).has_games
                is_worth_asking = has_more and person not in watchers
                neighbours.append(Neighbour(person, name, laptop, theirs.agrees, is_worth_asking, games, percent))
        league.neighbours = tuple(neighbours)
        if (answers := terms.shareable.consents.laptops) != self._answers:
            self._answers = answers
            league.refresh()  # another app on this laptop may have changed them
        if (league.neighbours, league.arrivals) != before:
            league.background.changed()

    def _follow(self, sender: PersonId, fetch: _Fetch, all_entries: int, all_games: int) -> int | None:
        """Tells the owner when a long transfer begins and when any ends. Returns how far a long one has got."""
        entries, games = all_entries - fetch.entries_before, all_games - fetch.games_before
        if not fetch.to_come:
            fetch.entries_before, fetch.games_before, fetch.is_long = all_entries, all_games, False
            if entries:
                self._league.refresh()
            if games:
                self._tell(sender, games)
        elif entries and entries + fetch.to_come >= _LONG_TRANSFER and not fetch.is_long:
            fetch.is_long = True
            self._tell(sender, None)
        return 5 * (20 * entries // (entries + fetch.to_come)) if fetch.is_long else None

    def _tell(self, sender: PersonId, games: int | None) -> None:
        if person := self._state.room and self._state.room.person(sender):
            after_line = self._state.lines[-1].number if self._state.lines else 0
            self._league.arrivals += (Arrival(after_line, person.name, games),)


def _company(room: Room) -> dict[PersonId, str]:
    """The names of the people who are here."""
    return {person.id: person.name for person in room.people if person.presence == "here" and not person.robot}


def _new_end(person: PersonId) -> "ChannelEnd":
    from thirtyone_tui.ledger.transfer.channel import ChannelEnd, address_of
    from thirtyone_tui.ledger.transfer.consents import laptop_private_key

    return ChannelEnd(laptop_private_key(), address_of(person))
