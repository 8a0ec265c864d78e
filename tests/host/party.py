"""A table and its guests, joined by the codec alone, with a clock that the test turns."""

from itertools import count
from random import Random

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.host.server.robot_worker import think
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.rules import build


class Guest(SessionState):
    def __init__(self, party, hello, owner):
        super().__init__()
        self.party, self.hello, self.owner = party, hello, owner
        self.heard = []

    def connect(self, **changes):
        self.peer = next(self.party.peers)
        self.party.guests[self.peer] = self
        hello = replace(self.hello, **changes)
        self.party.carry_out(self.party.table.greet(self.peer, hello, self.party.now, owner=self.owner))
        return self

    def drop(self):
        self.party.carry_out(self.party.table.drop(self.peer, self.party.now))

    def send(self, request):
        """Returns the code if it was refused."""
        known = len(self.heard)
        self.party.carry_out(self.party.table.receive(self.peer, request, self.party.now))
        return next((reply.phrase.code for reply in self.heard[known:] if isinstance(reply, wire.Refused)), None)

    def move(self):
        move = bots.choose("baseline", self.view, self.party.setup.rules, Random(0))
        assert self.send(wire.Play(self.number, move)) is None

    @property
    def goodbye_code(self):
        return self.heard[-1].code if isinstance(self.heard[-1], wire.Goodbye) else None

    @property
    def notices(self):
        return [line.phrase.code if line.phrase else line.text for line in self.lines]

    @property
    def question(self):
        return next((question for question in self.room.questions if question.to == self.you), None)

    @property
    def asked(self):
        return self.question and self.question.phrase.code

    def answer(self, code, choice):
        assert self.asked == code
        assert self.send(wire.Answer(self.question.id, choice)) is None


class Party:
    def __init__(self, preset="scat", changes=None, seed=1, pace=0, asks=False, **setup):
        self.understands = (wire.EVENING,) if asks else ()
        """By default the guests are simple programs, which are asked no questions."""
        self.setup = Setup("Our table", build(preset, changes or {}), pace=pace, **setup)
        self.now = 1e9
        self.peers = count()
        self.journal = []
        self.rng = Random(seed)
        self.restart()

    def restart(self):
        """As after a crash: only the journal is left."""
        self.guests = {}
        self.table = Table(self.setup, self.rng, list(self.journal))
        self.carry_out(self.table.open(self.now))

    def join(self, name, *, owner=False, **hello):
        token = next(self.peers).to_bytes(16, "big")
        hello = {"understands": self.understands} | hello
        return Guest(self, wire.Hello(wire.PROTOCOL_VERSION, name, token, **hello), owner).connect()

    def seat(self, *names):
        """The first is the owner, unless the table is headless."""
        return [self.join(name, owner=n == 0 and not self.setup.headless) for n, name in enumerate(names)]

    def start(self, *names):
        guests = self.seat(*names)
        assert guests[0].send(wire.Deal(0)) is None
        return guests

    @property
    def totals(self):
        """By name, in hundredths, of those who are not even."""
        return {person.name: total for person in self.table.room.people if (total := sum(person.balance.values()))}

    def carry_out(self, effects):
        self.journal += effects.save
        for peer, reply in effects.send:
            (heard,) = wire.ReplyDecoder().feed(wire.encode(reply))
            self.guests[peer].heard.append(heard)
            self.guests[peer].hear(heard)
        for task in effects.ask:
            self.carry_out(self.table.answer(task, think(task), self.now))
        while (due := self.table.deadline()) is not None and due <= self.now:
            self.carry_out(self.table.tick(self.now))

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.table.deadline()) is not None and due <= end:
            self.now = max(due, self.now)
            self.carry_out(self.table.tick(self.now))
        self.now = end

    def play_hand(self, guests):
        while guests[0].view.turn is not None:
            on_turn(guests).move()

    def play_until_turn_of(self, guest, guests):
        while not guest.view.offers:
            on_turn(guests).move()

    def next_hand(self, guests):
        number = guests[0].number
        for guest in guests:
            guest.send(wire.Ready(number))

    def play_game(self, guests):
        self.play_hand(guests)
        while guests[0].room.phase == "playing":
            self.next_hand(guests)
            self.play_hand(guests)


def for_money(lives=1, stake="5", changes=None, **setup):
    """Scat with just so many lives, at a table whose guests can be asked questions."""
    changes = {"lives": str(lives), "free_life": "no", "stake": stake} | (changes or {})
    return Party(changes=changes, **{"asks": True} | setup)


def on_turn(guests):
    return next(guest for guest in guests if guest.view.offers)


def lasting(room):
    """The part of a room that a crash must not change."""
    passing = {"ready": False, "stand_in": False, "guess": None, "unconfirmed": False, "learning": False}
    people = [replace(person, presence=person.presence == "left", **passing) for person in room.people]
    room = replace(room, countdown=0, held_by=(), trouble="", trouble_phrase=None)
    return replace(room, people=people, in_charge=None, deputy_for=None, questions=(), pace=0)
