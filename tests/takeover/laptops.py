"""Laptops that host, join, follow and take over, with real tables and copies, and no sockets or clock."""

from itertools import count
from random import Random

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_protocol.codec import RELEASE_PROTOCOL
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.requests import FetchCopy
from thirtyone_tui import engine
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.client.takeover.copy_file import SavedCopy, TableCopy, read_copy
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.journal.entries import Started, Stepped
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.host.takeover import successor
from thirtyone_tui.host.takeover.term import Credentials
from thirtyone_tui.net.takeover.precedence import may_follow
from thirtyone_tui.net.takeover.proofs import Signer, first_term, prove_seat
from thirtyone_tui.rules import build


class Home:
    """One evening's laptops and its clock."""

    def __init__(self, folder, preset="scat", changes=None, *, seed=1, robots=()):
        self.folder, self.rng, self.now, self.numbers = folder, Random(seed), 1e9, count()
        self.setup = Setup("Our table", build(preset, changes or {}), robots, pace=0)
        self.laptops = []

    @property
    def tables(self):
        return [laptop.table for laptop in self.laptops if laptop.table]

    def laptop(self, name, **ticket):
        self.laptops.append(laptop := Laptop(self, Ticket(name, seed=name.encode().ljust(32), **ticket)))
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
    def __init__(self, laptop, table, journal, credentials):
        self.laptop, self.home, self.table, self.term = laptop, laptop.home, table, table.term
        self.journal, self.credentials, self.key = [], credentials, credentials.lineage[-1].table_key
        self.guests, self.hands, self._game = {}, [], None
        self._save(journal)
        laptop.table, self.term.credentials = self, credentials
        self.carry_out(table.open(self.home.now))
        seats = [(laptop.ticket.token_for(self.key), laptop.seat.key)]
        self.change(lambda _: self.term.describe(seats, password=False, phones=False))
        laptop.sit_at(self)

    def change(self, decide):
        self.carry_out(self.table.change(decide, self.home.now))

    def carry_out(self, effects):
        self._save(effects.save)
        for peer, reply in effects.send:
            self.guests[peer].hear(reply)
        for peer in effects.hang_up:
            self.guests.pop(peer).at = None
        if self.table.closed:
            if self.laptop.table is self:
                self.laptop.stop_hosting()
            return
        for guest in [guest for guest in self.guests.values() if guest.wants_more]:
            guest.wants_more = False
            guest.send(FetchCopy())
        for task in effects.ask:
            self.carry_out(self.table.answer(task, quick_move(task.view, self.home.rng), self.home.now))

    def run_timers(self):
        while (due := self.table.deadline()) is not None and due <= self.home.now:
            self.carry_out(self.table.tick(self.home.now))

    def compare_with(self, other):
        if self.term.loses_to(status := other.term.status(), other.key):
            self.change(lambda _: self.term.give_way(status))

    def _save(self, entries):
        """Keeps a list of the finished hands from the journal alone, apart from the code under test."""
        self.journal += entries
        for entry in entries:
            if isinstance(entry, Started):
                self._game = engine.new_game(self.home.setup.rules, len(entry.seats))
            elif isinstance(entry, Stepped):
                before, self._game = self._game, engine.apply(self._game, entry.input)
                if self._game.showdown and self._game.hand is not before.hand:
                    self.hands.append(self._game.showdown)


class Laptop(SessionState):
    def __init__(self, home, ticket):
        super().__init__()
        self.home, self.ticket, self.seat = home, ticket, Signer(ticket.seed)
        self.copy = TableCopy(home.folder / f"{ticket.name}.copy")
        self.table = self.crashed = self.at = self.peer = self.pinned = None
        self.heard, self.set_aside, self.wants_more = [], [], False

    def __repr__(self):
        return self.ticket.name

    @property
    def notices(self):
        return [line.phrase.code for line in self.lines if line.phrase]

    def open_table(self):
        key, signer = self._new_keys()
        lineage = (first_term(key, signer, self.seat, self.home.now),)
        return OpenTable(self, Table(self.home.setup, self.home.rng), [], Credentials(lineage, signer))

    def take_over(self, *, is_live=True):
        (key, signer), (head, log, _), home = self._new_keys(), read_copy(self.copy.path), self.home
        people = [(self.ticket.token_for(key), self.seat.key)]
        laptop = successor.Laptop(self.ticket.name, key, signer, self.seat, people)
        table, entries, lineage = successor.take_over(head, log, laptop, home.setup, home.rng, home.now)
        if is_live:
            table.term.stop_waiting()
        return OpenTable(self, table, entries, Credentials(lineage, signer, head.removed))

    def crash(self):
        self.crashed, self.table = self.table, None
        for guest in self.crashed.guests.values():
            guest.at = None

    def resume(self):
        crashed, self.crashed = self.crashed, None
        table = Table(self.home.setup, self.home.rng, crashed.journal)
        return OpenTable(self, table, crashed.journal, crashed.credentials)

    def stop_hosting(self):
        term, self.table = self.table.term, None
        self.copy.replace_with(SavedCopy(term.own_head(self.seat.key), term.log, term.progress))
        if term.lost_to:
            self._move_to(term.lost_to)

    def sit_at(self, table):
        is_own, token = table.laptop is self, self.ticket.token_for(table.key)
        size, checksum = self.copy.have
        standby = None if is_own else replace(prove_seat(self.seat, table.key, token), have=size, checksum=checksum)
        hello = wire.Hello(
            RELEASE_PROTOCOL, self.ticket.name, token, self.ticket.watch, self.ticket.robot, None, (wire.EVENING,)
        )
        self.at, self.peer, self.pinned = table, next(self.home.numbers), table.key
        table.guests[self.peer] = self
        (hello,) = wire.RequestDecoder().feed(wire.encode(replace(hello, standby=standby)))
        table.carry_out(table.table.greet(self.peer, hello, self.home.now, owner=is_own))
        return self

    def may_follow(self, table):
        return table.key == self.pinned or may_follow(self.copy.head, table.term.lineage, table.key)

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

    def hear(self, reply):
        super().hear(reply)
        self.heard.append(reply)
        if isinstance(reply, Copy):
            if reply.head:
                self._move_to(reply.head.lineage)
            self.wants_more = self.copy.receive(reply)
        elif isinstance(reply, wire.Goodbye):
            self.goodbye = reply
            self.pinned = (reply.new_host and reply.new_host.table_key) or self.pinned

    def _move_to(self, lineage):
        kept_records = []
        if lost := self.copy.set_aside(lineage, lambda *log_and_kept: kept_records.append(log_and_kept)):
            self.set_aside.append((lost, *kept_records))

    def _new_keys(self):
        key = str(next(self.home.numbers)).encode().ljust(32)
        return key, Signer(key)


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
