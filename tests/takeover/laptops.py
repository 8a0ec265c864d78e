"""Laptops that host, join, follow and take over, with real tables, ledgers and copies, and no sockets or clock."""

import errno
from hashlib import sha256
from itertools import count
from random import Random

import msgspec
from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_protocol.codec import RELEASE_PROTOCOL
from thirtyone_protocol.replies import NewHead, Transferred
from thirtyone_tui import engine
from thirtyone_tui.app.takeover import successor
from thirtyone_tui.app.takeover.moves import copy_own_table
from thirtyone_tui.client.copy.host_terms import HostTerms
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.journal.entries import Booked, Rewound, Started, Stepped
from thirtyone_tui.host.server.bookkeeper import Bookkeeper
from thirtyone_tui.host.table.hosts.term import Credentials
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.ledger.bill import Bill
from thirtyone_tui.ledger.games import ended_games
from thirtyone_tui.ledger.league.exchanges import Exchanges
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.sharing import Shareable
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.transfer.channel import ChannelEnd, address_of, public_key
from thirtyone_tui.ledger.transfer.consents import Consents
from thirtyone_tui.net.lineage.precedence import may_follow
from thirtyone_tui.net.lineage.proofs import Signer, first_term, prove_seat
from thirtyone_tui.rules import build


class Machine:
    """What a laptop keeps from one evening to the next: its disk, its key and its clock."""

    def __init__(self, folder, name):
        self.name, self.folder, self.private_key = name, folder / name, sha256(name.encode()).digest()
        self.disk_is_full, self.clock_error = False, 0
        self.restart()

    def restart(self):
        """Whatever was only in memory is lost."""
        self.ledger = self.with_this_disk(EntryStore(self.folder / "ledger.sqlite3", durable=False))

    def with_this_disk(self, store):
        real = store.file._in_transaction

        def in_transaction(work, *, create):
            if create and self.disk_is_full:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(work, create=create)

        store.file._in_transaction = in_transaction
        return store

    def games(self, evening=None):
        return [game for game in ended_games(self.ledger.entries(evening)) if game.status == "counts"]

    def bill(self, evening):
        entries = self.ledger.entries(evening)
        return Bill(evening, ended_games(entries), entries)


class Home:
    """One evening's laptops and its clock."""

    def __init__(self, folder, preset="scat", changes=None, *, seed=1, robots=(), machines=None, now=1e9):
        self.folder, self.seed, self.rng, self.now, self.numbers = folder, seed, Random(seed), now, count()
        self.setup = Setup("Our table", build(preset, changes or {}), robots, pace=0)
        self.laptops, self.machines = [], {} if machines is None else machines

    @property
    def tables(self):
        return [laptop.table for laptop in self.laptops if laptop.table]

    def laptop(self, name, **ticket):
        self.laptops.append(laptop := GuestLaptop(self, name, **ticket))
        return laptop

    def seat(self, *names):
        """The first is the host."""
        host, *guests = laptops = [self.laptop(name) for name in names]
        host.open_table()
        for guest in guests:
            guest.sit_at(host.table)
        return laptops

    def start(self, *names):
        laptops = self.seat(*names)
        laptops[0].send(wire.Deal(0))
        return laptops

    def wait(self, seconds):
        self.now += seconds
        for table in self.tables:
            table.run_timers()


class OpenTable:
    """Does for a table what the server does."""

    def __init__(self, laptop, table, journal, credentials):
        self.laptop, self.home, self.table, self.term = laptop, laptop.home, table, table.term
        self.journal, self.credentials, self.key = [], credentials, credentials.lineage[-1].table_key
        self.books = Bookkeeper(table, laptop.machine.ledger)
        self.guests, self.hands, self._game, self._is_pumping = {}, [], None, False
        self.arrivals = 0
        """How often a guest has brought entries that the table lacked."""
        self.on_disk = 0
        """How many of the journal's entries a crash would leave."""
        self._save(journal)
        laptop.table = self
        table.set_date(0, laptop.machine.clock_error)
        self.carry_out(table.open(self.home.now))
        if journal:
            self.carry_out(table.learn(self.home.now, self.books.held_entries()))
        self.term.credentials = credentials
        self.books.begin_term(public_key(laptop.machine.private_key))
        seats = [(laptop.ticket.token_for(self.key), laptop.seat.key)]
        self.change(lambda _: self.term.describe(seats, password=False, phones=False))
        laptop.sit_at(self)

    def change(self, decide):
        self.carry_out(self.table.change(decide, self.home.now))

    def carry_out(self, effects):
        self._save(effects.save)
        self.books.ledger.retry()
        for peer, reply in self.books.after_step() + effects.send:
            if peer in self.guests:
                self.guests[peer].hear(reply)
        for peer in effects.hang_up:
            self.guests.pop(peer).at = None
        if self.table.closed:
            if self.laptop.table is self:
                self.laptop.stop_hosting()
            return
        self._pump()
        for task in effects.ask:
            self.carry_out(self.table.answer(task, quick_move(task.view, self.home.rng), self.home.now))

    def run_timers(self):
        while (due := self.table.deadline()) is not None and due <= self.home.now:
            self.carry_out(self.table.tick(self.home.now))

    def compare_with(self, other):
        if self.term.loses_to(status := other.term.status(), other.key):
            self.change(lambda _: self.term.give_way(status))

    def _pump(self):
        """Carries the guests' packets to the host until none has more to say."""
        if not self._is_pumping:
            self._is_pumping = True
            while packets := [(peer, packet) for peer, each in self.guests.items() if (packet := each.next_packet())]:
                for peer, packet in packets:
                    effects = self.books.receive(peer, packet, self.home.now)
                    self.arrivals += any(isinstance(entry, Booked) for entry in effects.save)
                    self.carry_out(effects)
            self._is_pumping = False

    def _save(self, entries):
        """Keeps a list of the finished hands from the journal alone, apart from the code under test."""
        self.journal += entries
        self.on_disk = self.on_disk if self.laptop.machine.disk_is_full else len(self.journal)
        for entry in entries:
            if isinstance(entry, Started):
                self._game = self._at_showdown = engine.new_game(self.home.setup.rules, len(entry.seats))
            elif isinstance(entry, Rewound):
                self._game = self._at_showdown
            elif isinstance(entry, Stepped):
                before, self._game = self._game, engine.apply(self._game, entry.input)
                if self._game.showdown and self._game.hand is not before.hand:
                    self.hands.append(self._game.showdown)
                    self._at_showdown = self._game


class GuestLaptop(SessionState):
    """One laptop at one evening. It is a guest of its own table too."""

    def __init__(self, home, name, **ticket):
        super().__init__()
        self.home, self.ticket = home, Ticket(name, seed=f"{name} {home.seed}".encode().ljust(32), **ticket)
        self.machine = home.machines.setdefault(name, Machine(home.folder, name))
        self.seat = Signer(self.ticket.seed)
        self.table = self.crashed = self.at = self.peer = self.pinned = self.terms = None
        self.heard = []
        self.read_copy()

    def __repr__(self):
        return self.ticket.name

    @property
    def notices(self):
        return [line.phrase.code for line in self.lines if line.phrase]

    def read_copy(self):
        """As a new run of the app does."""
        self.copy = TableCopy(self.machine.folder / f"{self.home.seed}.sqlite3")
        self.machine.with_this_disk(self.copy.store)

    def open_table(self):
        key, signer = self._new_keys()
        lineage = (first_term(key, signer, self.seat, self.home.now),)
        return OpenTable(self, Table(self.home.setup, self.home.rng), [], Credentials(lineage, signer))

    def take_over(self, *, is_live=True):
        (key, signer), head, home = self._new_keys(), self.copy.whole.head, self.home
        people = [(self.ticket.token_for(key), self.seat.key)]
        keys = successor.SuccessorKeys(self.ticket.name, key, signer, self.seat, people)
        table, entries, lineage = successor.take_over(head, self.copy.lines(), keys, home.setup, home.rng, home.now)
        if is_live:
            table.term.stop_waiting()
        self.terms = None
        return OpenTable(self, table, entries, Credentials(lineage, signer, head.removed))

    def crash(self):
        self.crashed, self.table, self.at = self.table, None, None
        for guest in self.crashed.guests.values():
            guest.at = None

    def resume(self):
        crashed, self.crashed = self.crashed, None
        journal = crashed.journal[: crashed.on_disk]
        return OpenTable(self, Table(self.home.setup, self.home.rng, journal), journal, crashed.credentials)

    def stop_hosting(self):
        table, self.table = self.table, None
        if table.term.has_moved:
            copy_own_table(self.copy, table.term, self.seat.key)

    def sit_at(self, table):
        is_own, token = table.laptop is self, self.ticket.token_for(table.key)
        standby = None if is_own else replace(prove_seat(self.seat, table.key, token), keeps_copy=True)
        hello = wire.Hello(
            RELEASE_PROTOCOL, self.ticket.name, token, self.ticket.watch, self.ticket.robot, None, (wire.EVENING,)
        )
        self.at, self.peer, self.pinned, self.terms = table, next(self.home.numbers), table.key, None
        table.guests[self.peer] = self
        (hello,) = wire.RequestDecoder().feed(wire.encode(replace(hello, standby=standby)))
        table.carry_out(table.table.greet(self.peer, hello, self.home.now, owner=is_own))
        return self

    def may_follow(self, table):
        return table.key == self.pinned or bool(
            self.copy.head and may_follow(self.copy.head, table.term.lineage, table.key)
        )

    def drop(self):
        table, self.at = self.at, None
        del table.guests[self.peer]
        table.carry_out(table.table.drop(self.peer, self.home.now))

    def send(self, request):
        """Returns the code if it was refused."""
        known, table = len(self.heard), self.at
        table.carry_out(table.table.receive(self.peer, request, self.home.now))
        table.run_timers()
        return next((reply.phrase.code for reply in self.heard[known:] if isinstance(reply, wire.Refused)), None)

    def next_packet(self):
        return self.terms.exchange.next_packet() if self.terms else None

    def hear(self, reply):
        super().hear(reply)
        self.heard.append(reply)
        if isinstance(reply, NewHead):
            machine = self.machine
            terms = self.terms or HostTerms(reply.head, self.copy, machine.ledger, machine.private_key, lambda _: None)
            self.terms = terms if terms.set_head(reply.head, self.at.key) else None
        elif isinstance(reply, Transferred):
            self.terms.receive(reply.data)
        elif isinstance(reply, wire.Goodbye):
            self.goodbye = reply
            self.pinned = (reply.new_host and reply.new_host.table_key) or self.pinned

    def _new_keys(self):
        key = f"{self.home.seed} {next(self.home.numbers)}".encode().ljust(32)
        return key, Signer(key)


def meet(machines):
    """As at some later table, where nobody has agreed to share a league."""
    sides = []
    for person, machine in enumerate(machines):
        shareable = Shareable(League(machine.ledger.entries()), Consents(), None)
        sides.append(Exchanges(machine.ledger, end := ChannelEnd(machine.private_key, address_of(person)), shareable))
        for earlier in sides[:-1]:
            earlier.receive(person, msgspec.msgpack.encode(end.greeting))
    while packets := [(sender, packet) for sender, side in enumerate(sides) for packet in side.packets()]:
        for sender, packet in packets:
            sides[packet.to].receive(sender, packet.data)


def quick_move(view, rng):
    """Knocks early, so that an evening has many hands and few moves."""
    knocks = [offer for offer in view.offers if offer.knocks or offer.move.kind == "knock"]
    return rng.choice(knocks if knocks and rng.random() < 0.7 else view.offers).move


def step(table):
    """Makes one move or one deal, for whoever is at this table. Returns whether anybody could."""
    seated = list(table.guests.values())
    if mover := next((guest for guest in seated if guest.view and guest.view.offers), None):
        mover.send(wire.Play(mover.number, quick_move(mover.view, table.home.rng)))
    elif (leader := next((guest for guest in seated if guest.in_charge), None)) is None:
        return False
    elif leader.view and leader.view.turn is not None:
        return leader.send(wire.StandIn(leader.room.seated(leader.view.turn).id)) is None
    else:
        return leader.send(wire.Deal(leader.number)) is None
    return True


def play_hands(table, hands):
    wanted = len(table.hands) + hands
    while len(table.hands) < wanted:
        assert step(table)


def finish_game(table):
    """The one in play, or else the next."""
    games, table.home.now = table.table.room.games, table.home.now + 1
    while table.table.room.games == games or table.table.room.phase != "over":
        assert step(table)


def move_to(successor, *followers):
    successor.at.laptop.crash()
    table = successor.take_over()
    for laptop in followers:
        assert laptop.may_follow(table)
        laptop.sit_at(table)
    return table
