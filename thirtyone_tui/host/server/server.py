"""Runs a table: carries requests to it and its effects out into the world. Save, then send."""

import asyncio
import itertools
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from thirtyone_protocol import Goodbye, Hello, Phrase, Ping, Pong, Proof, Relayed, Reply, Update, encode
from thirtyone_protocol.requests import Enquire, Transfer
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.record_file import RecordFile
from thirtyone_tui.host.server.bookkeeper import Bookkeeper
from thirtyone_tui.host.server.connection import Connection, DisconnectError, goodbye
from thirtyone_tui.host.server.handshake import PasswordCheck
from thirtyone_tui.host.server.loop_thread import LoopThread
from thirtyone_tui.host.server.robot_worker import think
from thirtyone_tui.host.table.state.changes import Changes
from thirtyone_tui.host.table.state.effects import Effects, Peer, RobotTask
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n.phrases import server as phrases
from thirtyone_tui.net import limits
from thirtyone_tui.net.clock import seconds_since_boot
from thirtyone_tui.net.lineage.proofs import is_seat_proven
from thirtyone_tui.net.link import Link, memory_links

_log = logging.getLogger(__name__)
_NO_HELLO = goodbye("nonsense", phrases.NO_HELLO())
_CROWDED = goodbye("full", phrases.CROWDED())
_TOO_SLOW = goodbye("too_slow", phrases.TOO_SLOW())
_NOT_SAVED = goodbye("suspended", phrases.CLOSED_UNSAVED())
_SAVE_RETRY_SECONDS = 2.0


class Server:
    """Runs one table. Any thread may call `start`, `connect` and `close`; the rest belongs to the server's thread."""

    def __init__(self, table: Table, journal: Journal | None = None, record: Path | None = None) -> None:
        """`record` is the file of `--record`."""
        self.table = table
        self.thread = LoopThread(self._main())
        self.after_step: Callable[[], None] = lambda: None
        self._journal, self._record = journal, RecordFile(record) if record else None
        self.books = Bookkeeper(table)
        self.journal_was_cut = journal is not None and journal.has_lost_its_end
        self._peers = itertools.count()
        self._connections: dict[Peer, Connection] = {}
        self._links: set[Link] = set()
        """The links of the connections, and of peers who have been told goodbye but have yet to hang up."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._over: asyncio.Future[None] = self.thread.loop.create_future()
        self._epoch = time.time() - time.monotonic()
        self._save_retry: asyncio.TimerHandle | None = None
        self._network_trouble: Phrase | None = None
        self._trouble_told: Phrase | None = None

    def start(self) -> None:
        self._write_record()  # a crash may have come between the journal and the record
        is_resumed = not self.table.evening.is_new
        self._step(self.table.open)
        if is_resumed:
            self._step(
                lambda now: self.table.learn(now, self.books.held_entries(), journal_was_cut=self.journal_was_cut)
            )
        self.thread.start()

    def connect(self, *, owner: bool = False) -> Link | None:
        """A link in memory, for a seat on this laptop or a phone. None once the table has closed."""
        ours, theirs = memory_links()
        if self._over.done():
            return None
        serving = self.thread.submit(self._serve_locally(ours, owner=owner))
        serving.add_done_callback(lambda _: ours.close())
        return theirs

    def close(self, *, cut_short: bool = False) -> None:
        """Closes the table and tells everyone. `thread.finished` follows. Only the first call counts."""
        with suppress(RuntimeError):  # it has closed already
            self.thread.loop.call_soon_threadsafe(self._step, partial(self.table.close, cut_short=cut_short))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs work beside the table until it closes. A bug in the work stops the table, which can then be resumed."""
        task = self.thread.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def closes_within(self, seconds: float | None) -> bool:
        await asyncio.wait([self._over], timeout=seconds)
        return self._over.done()

    def describe(self, addresses: tuple[str, ...], nearby: tuple[str, ...], trouble: Phrase | None) -> None:
        self._network_trouble = trouble
        self._step(lambda now: self.table.describe(now, addresses=addresses, nearby=nearby))

    def describe_phones(self, port: int) -> None:
        self._step(lambda now: self.table.describe(now, phone_port=port))

    def change(self, decide: Callable[[TableState], Changes]) -> None:
        """Makes a change to the table that comes from this laptop itself, and not from a request."""
        self._step(lambda now: self.table.change(decide, now))

    @property
    def guest_addresses(self) -> set[str]:
        return {connection.address for connection in self._connections.values() if connection.address}

    def ping(self) -> None:
        frame = encode(Ping())
        for connection in self._connections.values():
            if connection.address:
                connection.link.write(frame)

    def new_peer(self) -> Peer:
        """Numbers a new connection. Call it before any handshake, so that a later one has a higher number."""
        return next(self._peers)

    async def admit(self, connection: Connection, password_check: PasswordCheck | None = None) -> Hello | None:
        """Waits for a hello that may come in. Otherwise hangs up."""
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await connection.request()
                if isinstance(hello, Enquire) and self.table.term.lineage:
                    self.table.term.note_clock(seconds_since_boot())
                    connection.link.write(encode(self.table.term.status()))
                    raise DisconnectError
                if not isinstance(hello, Hello):
                    raise DisconnectError(_NO_HELLO)
                hello = self._without_false_standby(hello)
                known = self.table.knows(hello.token) or bool(hello.standby and self.table.term.knows(hello.standby))
                if password_check:
                    await password_check.check(connection, hello, known=known)
            if len(self._connections) >= limits.MAX_CONNECTIONS and not known:
                raise DisconnectError(_CROWDED)
            if any(other.token == hello.token and other.peer > connection.peer for other in self._connections.values()):
                raise DisconnectError  # held up on a link that its sender has since given up on
        except (DisconnectError, TimeoutError) as error:
            _disconnect(connection, error)
            await connection.gone()
            return None
        connection.token = hello.token
        return hello

    async def serve(self, connection: Connection, hello: Hello, *, owner: bool = False) -> None:
        """Serves one connection, from the welcome until it ends."""
        peer = connection.peer
        _log.info("Peer %d came in from %s", peer, connection.address or "this laptop")
        self._connections[peer] = connection
        self._links.add(connection.link)
        if hello.standby and connection.address:
            self.table.term.note_address(connection.address)
        self._step(lambda now: self.table.greet(peer, hello, now, owner=owner))
        try:
            while peer in self._connections:
                request = await connection.request(limits.GUEST_SILENCE_SECONDS if connection.address else None)
                if peer in self._connections and isinstance(request, Transfer):
                    self._step(partial(self.books.receive, peer, request.data))
                elif peer in self._connections and not isinstance(request, Hello | Proof | Pong):
                    _log.debug("Peer %d sent %s", peer, type(request).__name__)
                    self._step(lambda now: self.table.receive(peer, request, now))  # noqa: B023 - called at once
        except (DisconnectError, TimeoutError) as error:
            if peer in self._connections:
                _disconnect(connection, error)
        if self._connections.pop(peer, None):
            self._step(lambda now: self.table.drop(peer, now))
        await connection.gone()
        self._links.remove(connection.link)

    def _without_false_standby(self, hello: Hello) -> Hello:
        lineage = self.table.term.lineage
        if hello.standby and not (lineage and is_seat_proven(hello.standby, lineage[-1].table_key, hello.token)):
            return replace(hello, standby=None)
        return hello

    async def _serve_locally(self, link: Link, *, owner: bool) -> None:
        connection = Connection(self.new_peer(), link, None)
        if hello := await self.admit(connection):
            await self.spawn(self.serve(connection, hello, owner=owner))

    async def _main(self) -> None:
        try:
            await self._over
            if self._tasks:  # the goodbyes need a moment to leave
                await asyncio.wait(self._tasks, timeout=limits.FAREWELL_SECONDS)
        finally:
            for link in self._links:
                link.abort()

    def _now(self) -> float:
        return self._epoch + time.monotonic()

    def _step(self, step: Callable[[float], Effects]) -> None:
        if self._over.done():
            return
        try:
            self.table.set_date(self._now(), time.time())
            self._apply(step(self._now()))
        except Exception as error:
            self._over.set_exception(error)
        else:
            self.after_step()

    def _apply(self, effects: Effects) -> None:
        if self._journal and effects.save:
            self._journal.append(effects.save)
        if self.table.closed:
            self._save_again()
        self._send(self.books.after_step() + effects.send)
        for peer in effects.hang_up:
            if connection := self._connections.pop(peer, None):
                connection.hang_up(patiently=self.table.closed)
        for task in effects.ask:
            self.spawn(self._answer(task))
        if effects.hand_finished or (self.table.closed and self._record_trouble):
            self._write_record()
        if self._journal and (effects.hand_finished or self.table.closed):
            self._journal.note_length()
        self._set_alarm()
        save_trouble = self._journal.trouble if self._journal else None
        if not save_trouble and (fault := self.books.fault):
            save_trouble = phrases.CANNOT_KEEP_LEDGER(cause=phrases.disk_fault(fault))
        if (save_trouble or self._record_trouble) and not self._save_retry:
            self._save_retry = self.thread.loop.call_later(_SAVE_RETRY_SECONDS, self._step, self._retry_saving)
        trouble = save_trouble or self._record_trouble or self._network_trouble
        if self.table.closed:
            self._over.set_result(None)
        elif trouble != self._trouble_told:
            self._trouble_told = trouble
            self._apply(self.table.report(trouble, self._now()))

    def _retry_saving(self, now: float) -> Effects:
        self._save_retry = None
        self._save_again()
        if self._record_trouble:
            self._write_record()
        return Effects()

    def _save_again(self) -> None:
        if self._journal:
            self._journal.retry()
        if self.books.fault:
            self.books.ledger.retry()

    def _truthful(self, reply: Reply) -> Reply:
        """Corrects a goodbye that promises a resume, since only the server knows whether the game was saved."""
        is_promise = isinstance(reply, Goodbye) and reply.code == "suspended" and reply.new_host is None
        if is_promise and self._journal and self._journal.trouble:
            return _NOT_SAVED
        return reply

    def _send(self, replies: list[tuple[Peer, Reply]]) -> None:
        """Sends the replies with one write for each peer, since a write costs far more than its bytes."""
        frames: dict[int, bytes] = {}
        due: defaultdict[Connection, bytes] = defaultdict(bytes)
        for peer, reply in replies:
            if connection := self._connections.get(peer):
                if isinstance(reply, Relayed) and connection.link.backlog > limits.MAX_RELAY_BACKLOG_BYTES:
                    continue
                if id(reply) not in frames:
                    frames[id(reply)] = encode(self._truthful(reply))
                due[connection] += frames[id(reply)]
                if isinstance(reply, Update) and reply.view:
                    connection.shown(reply.view.number)
        for connection, data in due.items():
            connection.link.write(data)

    @property
    def _record_trouble(self) -> Phrase | None:
        return self._record.trouble if self._record else None

    def _write_record(self) -> None:
        if self._record:
            self._record.update(self.table.record_writer)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if (deadline := self.table.deadline()) is not None:
            self._alarm = self.thread.loop.call_later(deadline - self._now(), self._step, self.table.tick)

    async def _answer(self, task: RobotTask) -> None:
        answer = await asyncio.to_thread(think, task)
        self._step(lambda now: self.table.answer(task, answer, now))

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self._over.done():
            self._over.set_exception(error)


def _disconnect(connection: Connection, error: DisconnectError | TimeoutError) -> None:
    last = error.goodbye if isinstance(error, DisconnectError) else _TOO_SLOW
    _log.info("Peer %d is gone: %s", connection.peer, last.code if last else "hung up")
    connection.hang_up(last)
