"""Whole evenings over a bad network, from a seed and without sockets.

python -m tests.host.simulation 10000     # that many games, on all cores
"""

import heapq
import re
import sys
from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool
from random import Random

import msgspec

import thirtyone_protocol as wire
from thirtyone_tui import bots, engine
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.host.journal.entries import Entry, Started, Stepped
from thirtyone_tui.host.table.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.rules import PRESETS, build

GAMES_AN_EVENING = 2
MOST_EVENTS = 400_000
CARD = re.compile(rb'"([2-9TJQKA][cdhs])"')


class Witness:
    """Follows the journal with an engine of its own, and judges all that is saved and sent."""

    def __init__(self, rules):
        self.rules = rules
        self.game, self.seats, self.number = None, [], 0
        self.exposed = set()
        self.decisions = set()
        self.winners = []

    def saved(self, entry):
        if isinstance(entry, Started):
            self.game, self.seats = engine.new_game(self.rules, len(entry.seats)), list(entry.seats)
        if not isinstance(entry, Stepped):
            return
        step = entry.input
        if isinstance(step, engine.Moved) and step.move.kind != "stay_out":
            assert (self.number, step.seat, step.move) in self.decisions, "a move was applied to the wrong view"
        self.game = engine.apply(self.game, step)
        self.number += not isinstance(step, engine.CallLastHand)
        self.seats += [entry.newcomer] * (entry.newcomer is not None)
        if isinstance(step, engine.Dealt):
            self.exposed = set()
        if hand := self.game.hand:
            self.exposed |= {*hand.middle, *hand.pile[:1]}
        if self.game.winner is not None:
            self.winners.append(self.seats[self.game.winner])

    def seat_of(self, person):
        return self.seats.index(person) if person in self.seats else None

    def sent(self, person, reply):
        if not isinstance(reply, wire.Update):
            return
        named = {card.decode() for card in CARD.findall(msgspec.json.encode(reply))}
        assert named <= self.may_see(person), "a hidden card was sent"
        if reply.view:
            assert reply.view == self.view(person), "a view was sent that the journal does not hold"

    def may_see(self, person):
        if self.game is None:
            return set()
        hands = enumerate(self.game.hand.cards)
        shown = (cards for seat, cards in hands if self.game.showdown or seat == self.seat_of(person))
        return self.exposed.union(*shown)

    def view(self, person):
        return engine.view_for(self.game, self.seat_of(person), self.number)


class Link:
    """A connection: what it carries arrives late but in order, or, once it is cut, never."""

    def __init__(self, world, laptop):
        self.world, self.laptop = world, laptop
        self.peer = next(world.numbers)
        self.table = world.table
        self.person = None
        self.cut = False
        self.clear_at = Counter()

    def carry(self, direction, deliver):
        world = self.world
        delay = world.rng.expovariate(20) + (world.rng.random() < 0.02) * world.rng.uniform(0, 4)
        self.clear_at[direction] = max(self.clear_at[direction], world.now + delay)
        world.at(self.clear_at[direction], lambda: self.cut or deliver())

    def to_host(self, call):
        self.carry("up", lambda: self.table is self.world.table and self.world.host(call))

    def sever(self):
        """Each end notices in its own time, so the laptop may be back before the host has missed it."""
        if not self.cut:
            self.cut = True
            world = self.world
            world.after(world.rng.uniform(0, 6), self.missed)
            world.after(world.rng.choice([0.1, 2, 5, 20, 100]), self.laptop.connect)

    def missed(self):
        if self.table is self.world.table:
            self.world.host(lambda table, now: table.drop(self.peer, now))


class Laptop:
    def __init__(self, world, name, *, watch=False, owner=False):
        self.world, self.owner = world, owner
        self.hello = wire.Hello(wire.PROTOCOL_VERSION, name, world.rng.randbytes(16), watch=watch)
        self.state = SessionState()
        self.link = None
        self.gone = False
        self.answered = None

    def connect(self):
        world = self.world
        if self.gone:
            return
        if world.table is None:
            world.after(1, self.connect)
            return
        link = self.link = Link(world, self)
        world.links[link.peer] = link
        self.answered = None
        link.to_host(lambda table, now: table.greet(link.peer, self.hello, now, owner=self.owner))

    def send(self, request):
        link = self.link
        for _ in range(1 + (self.world.rng.random() < 0.1)):
            link.to_host(lambda table, now: table.receive(link.peer, request, now))

    def hear(self, reply):
        before = self.state.view
        self.state.hear(reply)
        if before and self.state.view:
            assert self.state.view.number >= before.number, "an acknowledged move was taken back"
        if isinstance(reply, wire.Goodbye):
            self.gone = True
        elif isinstance(reply, wire.Refused):
            self.world.counts["refusals"] += 1
            self.answered = None
            self.act()
        elif isinstance(reply, wire.Update):
            self.act()

    def act(self):
        state, world = self.state, self.world
        view, room = state.view, state.room
        if state.in_charge:
            self.run_the_table(room, view)
        situation = (state.number, room.phase, room.settings.paused)
        if view is None or situation == self.answered or room.settings.paused:
            return
        self.answered = situation
        if view.offers:
            self.send(wire.Play(view.number, world.decide(view)))
        elif view.showdown and room.games < GAMES_AN_EVENING:
            self.send(wire.Ready(view.number))

    def run_the_table(self, room, view):
        if room.settings.paused:
            self.send(wire.SetTable(msgspec.structs.replace(room.settings, paused=False)))
        slow = room.seated(view.turn) if view else None
        if slow and slow.presence == "away" and not slow.stand_in and self.world.rng.random() < 0.1:
            self.send(wire.StandIn(slow.id))

    def whim(self):
        """Anything that anybody might ask for at any time, whether or not they may."""
        rng, room = self.world.rng, self.state.room
        one, other = (rng.choice(room.people).id for _ in range(2))
        settings = wire.TableSettings(paused=rng.random() < 0.5, turn_clock=rng.choice([0, 5]), coach=True)
        return rng.choice(
            [
                wire.Chat("hello"),
                wire.Nudge(),
                wire.Guess(rng.randrange(12)),
                wire.AskCoach(self.state.number),
                wire.Play(self.state.number, wire.Move("knock", ("As",))),
                wire.SetTable(settings),
                wire.DealIn(one),
                wire.HandOver(one, other),
                wire.MoveSeat(one, rng.randrange(12)),
                wire.LastHand(),
            ]
        )


class World:
    def __init__(self, seed):
        rng = self.rng = Random(seed)
        preset = PRESETS[seed % len(PRESETS)]
        self.rules = build(preset, {"lives": rng.choice("112"), "stake": rng.choice(["1", "0.25"])})
        seats = rng.choice([self.rules.fewest_players, 3, 3, 4, 5])
        robots = rng.randrange(seats - 1)
        headless = rng.random() < 0.5
        self.setup = Setup("Table", self.rules, ("easy",) * robots, 0.5, start_at=seats, headless=headless)
        self.witness = Witness(self.rules)
        self.now, self.queue, self.numbers = 1e9, [], count()
        self.journal, self.links, self.counts = [], {}, Counter()
        self.table = self.alarm = None
        self.calm = False
        self.laptops = [Laptop(self, "Ann", owner=not headless and n == 0) for n in range(seats - robots)]
        self.start_host()
        for laptop in self.laptops:
            laptop.connect()
        if rng.random() < 0.5:
            self.laptops.append(Laptop(self, "Late", watch=rng.random() < 0.5))
            self.after(rng.uniform(5, 30), self.laptops[-1].connect)
        self.after(1, self.mishap)

    def at(self, when, action):
        heapq.heappush(self.queue, (when, next(self.numbers), action))

    def after(self, seconds, action):
        self.at(self.now + seconds, action)

    def decide(self, view):
        move = self.rng.choice(view.offers).move
        if self.rng.random() < 0.5:
            move = bots.choose("baseline", view, self.rules, self.rng)
        self.witness.decisions.add((view.number, view.seat, move))
        return move

    def start_host(self):
        past = [entry for batch in self.journal for entry in msgspec.msgpack.decode(batch, type=list[Entry])]
        self.table = Table(self.setup, Random(self.rng.random()), past)
        self.host(lambda table, now: table.open(now))

    def crash(self):
        self.counts["crashes"] += 1
        self.table = self.alarm = None
        for link in self.links.values():
            link.sever()
        self.links = {}
        self.after(self.rng.uniform(1, 30), self.start_host)

    def host(self, call):
        """Carries out effects as the server does, but may die before the save, after it, or among the sends."""
        table = self.table
        effects = call(table, self.now)
        dies_at = None
        if not self.calm and self.rng.random() < 0.004:
            dies_at = self.rng.randrange(-1, len(effects.send) + 1)
        if effects.save and dies_at != -1:
            self.journal.append(msgspec.msgpack.encode(effects.save))
            for entry in effects.save:
                self.witness.saved(entry)
        for peer, reply in effects.send[: None if dies_at is None else max(dies_at, 0)]:
            self.deliver(self.links[peer], reply)
        if dies_at is not None:
            self.crash()
            return
        for question in effects.ask:
            self.after(self.rng.uniform(0, 0.05), partial(self.think, table, question))
        due = table.deadline()
        if due is not None and (self.alarm is None or due < self.alarm):
            self.alarm = due
            self.at(max(due, self.now), partial(self.ring, table))

    def deliver(self, link, reply):
        if isinstance(reply, wire.Welcome):
            link.person = reply.you
        self.witness.sent(link.person, reply)
        link.carry("down", partial(link.laptop.hear, reply))

    def ring(self, table):
        if table is self.table:
            self.alarm = None
            self.host(lambda table, now: table.tick(now))

    def think(self, table, question):
        if table is self.table:
            view = question.view
            answer = self.decide(view) if question.level else wire.Advice(view.number, view.offers[0].move, "Why not?")
            self.host(lambda table, now: table.answer(question, answer, now))

    def mishap(self):
        """Stops once the games are played, so that an evening that stalls runs out of events."""
        if len(self.witness.winners) >= GAMES_AN_EVENING:
            self.calm = True
            return
        laptop = self.rng.choice(self.laptops)
        if laptop.link and laptop.state.room and not laptop.gone:
            if self.rng.random() < 0.4:
                self.counts["drops"] += 1
                laptop.link.sever()
            else:
                laptop.send(laptop.whim())
        if self.counts["mishaps"] < 200:
            self.counts["mishaps"] += 1
            self.after(self.rng.uniform(0, 6), self.mishap)
        else:
            self.calm = True

    def run(self):
        for _ in range(MOST_EVENTS):
            if not self.queue:
                return
            self.now, _, action = heapq.heappop(self.queue)
            action()
        raise AssertionError("the evening never ends")


def evening(seed):
    """Plays and checks one evening. Returns how much happened in it."""
    world = World(seed)
    try:
        world.run()
        check_the_end(world)
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise
    return world.counts + Counter(games=len(world.witness.winners), steps=world.witness.number)


def check_the_end(world):
    room, witness = world.table.room, world.witness
    assert room.games == len(witness.winners) >= GAMES_AN_EVENING, "the table stalled"
    assert {person.id: person.wins for person in room.people if person.wins} == Counter(witness.winners)
    assert sum(sum(person.balance.values()) for person in room.people) == 0
    for laptop in world.laptops:
        if not laptop.gone:
            assert laptop.state.room == room, "a client disagrees about the room"
            assert laptop.state.view == witness.view(laptop.state.you), "a client disagrees about the game"


if __name__ == "__main__":
    with Pool() as pool:
        seeds = range(int(sys.argv[1]) // GAMES_AN_EVENING)
        print(dict(sum(pool.imap_unordered(evening, seeds, chunksize=25), Counter())))
