"""Whole evenings over a bad network, from a seed and without sockets.

People join, leave, sit out, change devices and names, are removed and change the rules. Some of their devices answer
no questions. An evening passes if the witness objects to nothing, and somebody can always go on to its end.

python -m tests.host.simulation 10000     # that many evenings, on all cores
"""

import heapq
import sys
from collections import Counter
from functools import partial
from itertools import count
from multiprocessing import Pool
from random import Random

import msgspec

import thirtyone_protocol as wire
from tests.host.witness import Witness
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.host.journal.entries import Entry, Member
from thirtyone_tui.host.table.seating.admission import key_of
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.rules import PRESETS, build, from_rulebook

GAMES_AN_EVENING = 2
MOST_MISHAPS = 150
LONGEST_EVENING = 6 * 3600


def some_rules(rng, preset):
    changes = {"lives": rng.choice("112"), "stake": rng.choice(["1", "0.25", "0.01", "3 sweets"])}
    if preset == "schwimmen":  # its ties often put the last players out together
        changes["all_out"] = rng.choice(["void", "everyone_back"])
    return wire.SetRules(preset, changes | {"stake_per": rng.choice(["game", "game", "life"])})


class Link:
    """A connection: what it carries arrives late but in order, or, once it is cut, never."""

    def __init__(self, world, device):
        self.world, self.device = world, device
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
        """Each end notices in its own time, so the device may be back before the host has missed it."""
        if not self.cut:
            self.cut = True
            world = self.world
            world.after(world.rng.uniform(0, 6), self.missed)
            world.after(world.rng.choice([0.1, 2, 5, 20, 100]), self.device.connect)

    def missed(self):
        if self.table is self.world.table:
            self.world.host(lambda table, now: table.drop(self.peer, now))


class Device:
    """One human's device. They tell the truth about who they are, and whoever is in charge knows them."""

    def __init__(self, world, human, *, watch=False, owner=False):
        self.world, self.human, self.owner = world, human, owner
        self.is_new = owner or world.rng.random() < 0.8
        features = (wire.EVENING,) if self.is_new else ()
        self.hello = wire.Hello(wire.PROTOCOL_VERSION, human, world.rng.randbytes(16), watch, understands=features)
        self.state = SessionState()
        self.link = None
        self.gone = False
        self.goodbye = None
        self.answered = None
        world.devices.append(self)
        world.human_by_key[key_of(self.hello.token)] = human
        world.after(1, self.look)

    @property
    def is_seated(self):
        return bool(self.link and self.link.person is not None and self.state.me and not (self.gone or self.link.cut))

    def connect(self):
        world = self.world
        if self.gone:
            return
        if world.table is None:
            world.after(1, self.connect)
            return
        if self.link and not self.link.cut:
            self.link.cut = True
            world.after(5, self.link.missed)
        link = self.link = Link(world, self)
        world.links[link.peer] = link
        self.answered, hello = None, self.hello
        link.to_host(lambda table, now: table.greet(link.peer, hello, now, owner=self.owner))

    def come_back(self):
        """After a goodbye, unless they have taken up another device since."""
        if self.gone and self is self.world.latest_device(self.human):
            self.gone = False
            self.connect()

    def send(self, request):
        link = self.link
        for _ in range(1 + (self.world.rng.random() < 0.1)):
            link.to_host(lambda table, now: self.world.receive(table, link, request, now))

    def hear(self, link, reply):
        if link is not self.link:
            return
        before = self.state.view
        self.state.hear(reply)
        if before and self.state.view:
            assert self.state.view.number >= before.number, "an acknowledged move was taken back"
        if isinstance(reply, wire.Goodbye):
            self.gone, self.goodbye = True, reply.code
            self.world.said_goodbye(self)
        elif isinstance(reply, wire.Refused):
            self.world.counts["refusals"] += 1
            self.answered = None
            self.world.after(1, self.act)
        elif isinstance(reply, wire.Update):
            self.act()

    def act(self):
        """Once for each view, so that a move or a ready that the table loses stalls the evening."""
        view, room = self.state.view, self.state.room
        situation = (self.state.number, view and view.seat, room.settings.paused)
        if view is None or situation == self.answered or room.settings.paused:
            return
        self.answered = situation
        if view.offers:
            self.send(wire.Play(view.number, self.world.decide(view, from_rulebook(self.state.rulebook))))
        elif view.stage == "showdown":
            self.send(wire.Ready(view.number))

    def look(self):
        """What takes a person a few seconds."""
        world, state = self.world, self.state
        world.after(world.rng.uniform(1, 6), self.look)
        if not self.is_seated:
            return
        room, me, book = state.room, state.me, state.rulebook
        if question := next((each for each in room.questions if each.to == me.id), None):
            assert self.is_new, "a simple program was asked a question"
            world.counts[question.phrase.code] += 1
            self.send(wire.Answer(question.id, self.choose(question)))
            return
        if room.phase != "playing" and not me.ready and room.games < GAMES_AN_EVENING and world.rng.random() < 0.5:
            self.send(wire.Ready(state.number, stake=wire.Amount(book.stake, book.stake_unit) if self.is_new else None))
        if state.in_charge:
            self.run_the_table(room, book)

    def choose(self, question):
        if question.phrase.code.startswith(("ask_same", "ask_confirm")):
            return "yes"
        choices = [choice.value for choice in question.choices]
        return choices[-1] if self.world.calm else self.world.rng.choice([*choices, choices[-1]])

    def run_the_table(self, room, book):
        rng, view = self.world.rng, self.state.view
        slow = room.seated(view.turn) if view else None
        players = [person for person in room.people if person.role == "player" and person.presence != "left"]
        idle = [person for person in players if person.presence == "away" or person.sitting_out]
        if room.settings.paused:
            self.send(wire.SetTable(msgspec.structs.replace(room.settings, paused=False)))
        elif room.phase == "playing":
            if slow and slow.presence == "away" and not slow.stand_in and rng.random() < 0.1:
                self.send(wire.StandIn(slow.id))
            if view.hand > 8:
                self.send(wire.LastHand())
        elif room.games >= GAMES_AN_EVENING:
            self.send(wire.EndEvening())
        elif len(players) - len(idle) < book.fewest_players:
            self.send(
                wire.AddRobot("easy") if len(players) < book.most_players else wire.SetRole(idle[0].id, "watcher")
            )
        elif rng.random() < 0.3:
            self.send(wire.ToLobby() if view else some_rules(rng, rng.choice(PRESETS)))
        else:
            self.send(wire.Deal(self.state.number, ask=self.is_new))

    def whim(self):
        """Anything that anybody might ask for at any time, whether or not they may."""
        world, rng, room = self.world, self.world.rng, self.state.room
        one = rng.choice([person for person in room.people if not world.has_other_seat(person.id)] or room.people).id
        spare = rng.choice(room.people).id
        settings = wire.TableSettings(False, rng.choice([0, 5]), True, rng.random() < 0.3, rng.random() < 0.5)
        whims = [
            wire.Chat("hello"),
            wire.Nudge(),
            wire.Guess(rng.randrange(12)),
            wire.AskCoach(self.state.number),
            wire.Play(self.state.number, wire.Move("knock", ("As",))),
            wire.SitOut(not self.state.me.sitting_out),
            wire.SetTable(settings),
            wire.MoveSeat(one, rng.randrange(12)),
            wire.LastHand(),
            wire.Remove(one),
            wire.AddRobot("easy"),
        ]
        if not world.has_other_seat(one):
            whims.append(wire.DealIn(one, ask=self.is_new))
        same_human = [
            each for each in room.people if world.witness.humans.get(each.id) == world.witness.humans.get(spare)
        ]
        whims.append(wire.HandOver(same_human[0].id, spare))
        if self.is_new:
            whims += [wire.PassCharge(one), wire.SetPace(rng.choice([100, 500]))]
            whims += [wire.Restore(person.id) for person in room.removed] * 3
            whims += [wire.CallOff()] if rng.random() < 0.2 else []
        if self.is_new and not world.has_other_seat(self.state.you):
            whims.append(wire.ChooseRole("player" if self.state.me.role == "watcher" else "watcher"))
        return rng.choice(whims)


class World:
    def __init__(self, seed):
        rng = self.rng = Random(seed)
        game = some_rules(rng, PRESETS[seed % len(PRESETS)])
        rules = build(game.preset, game.changes)
        seats = rng.choice([rules.fewest_players, 3, 3, 4, 5])
        robots = rng.randrange(seats - 1)
        headless = rng.random() < 0.5
        self.setup = Setup("Table", rules, ("easy",) * robots, 0.5, rng.choice([seats, None]), headless=headless)
        self.witness = Witness()
        self.now, self.queue, self.numbers = 1e9, [], count()
        self.journal, self.links, self.counts = [], {}, Counter()
        self.table = self.alarm = None
        self.calm = False
        self.unasked = set()
        self.devices, self.human_by_key = [], {}
        self.start_host()
        for n in range(seats - robots):
            self.arrive(owner=not headless and n == 0)
        self.after(1, self.mishap)
        self.after(100, self.rescue)

    def at(self, when, action):
        heapq.heappush(self.queue, (when, next(self.numbers), action))

    def after(self, seconds, action):
        self.at(self.now + seconds, action)

    def decide(self, view, rules):
        move = self.rng.choice(view.offers).move
        if self.rng.random() < 0.5:
            move = bots.choose("baseline", view, rules, self.rng)
        self.witness.decisions.add((view.number, view.seat, move))
        return move

    def latest_device(self, human):
        return next(device for device in reversed(self.devices) if device.human == human)

    def has_other_seat(self, person):
        """Whether this is the second device of a human whom the table knows under an earlier id."""
        humans = self.witness.humans
        known = (*self.witness.room.people, *self.witness.room.removed)
        return person in humans and any(each.id < person and humans.get(each.id) == humans[person] for each in known)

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

    def receive(self, table, link, request, now):
        if isinstance(request, wire.Deal | wire.Ready):  # which speaks for its sender, and a bare deal for everyone
            is_bare = isinstance(request, wire.Deal) and not request.ask
            self.unasked = set(self.witness.humans) if is_bare else {link.person}
        return table.receive(link.peer, request, now)

    def host(self, call):
        """Carries out effects as the server does, but may die before the save, after it, or among the sends."""
        table, witness = self.table, self.witness
        self.unasked = set(witness.humans) if self.setup.start_at and not witness.number else set()
        effects = call(table, self.now)
        dies_at = None
        if not (self.calm or table.closed) and self.rng.random() < 0.003:
            dies_at = self.rng.randrange(-1, len(effects.send) + 1)
        if dies_at != -1:
            self.save(effects.save)
            witness.saw(table.room)
        for peer, reply in effects.send[: None if dies_at is None else max(dies_at, 0)]:
            self.deliver(self.links[peer], reply)
        if dies_at is not None:
            self.crash()
            return
        for task in effects.ask:
            self.after(self.rng.uniform(0, 0.05), partial(self.think, table, task))
        due = table.deadline()
        if due is not None and (self.alarm is None or due < self.alarm):
            self.alarm = due
            self.at(max(due, self.now), partial(self.ring, table))

    def save(self, entries):
        if entries:
            self.journal.append(msgspec.msgpack.encode(entries))
        for entry in entries:
            if isinstance(entry, Member) and entry.key in self.human_by_key:
                human = self.human_by_key[entry.key]
                assert self.witness.humans.setdefault(entry.id, human) == human, "a seat went to somebody else"
            self.witness.saved(entry, unasked=self.unasked)
            self.counts[type(entry).__name__] += 1

    def deliver(self, link, reply):
        if isinstance(reply, wire.Welcome):
            link.person = reply.you
        has_left = isinstance(reply, wire.Update) and reply.room and reply.room.person(link.person).presence == "left"
        self.witness.sent(link.person, reply, takes_questions=link.device.is_new and not has_left)
        link.carry("down", partial(link.device.hear, link, reply))

    def ring(self, table):
        if table is self.table:
            self.alarm = None
            self.host(lambda table, now: table.tick(now))

    def think(self, table, task):
        if table is self.table:
            view = task.view
            answer = self.decide(view, task.rules) if task.level else wire.Advice(view.number, view.offers[0].move, "")
            self.host(lambda table, now: table.answer(task, answer, now))

    def arrive(self, **how):
        Device(self, f"Human {chr(0x4E00 + len(self.devices))}", **how).connect()

    def said_goodbye(self, device):
        self.counts[device.goodbye] += 1
        rng = self.rng
        if device.goodbye == "closed" or rng.random() < 0.2:
            return
        if device.goodbye == "left" and rng.random() < 0.4:
            self.change_device(device)
            return
        if (
            device.goodbye == "left"
            and device.is_new
            and rng.random() < 0.3
            and not self.has_other_seat(device.state.you)
        ):
            device.hello = msgspec.structs.replace(
                device.hello, name=f"Alias {chr(0x4E00 + next(self.numbers) % 9999)}"
            )
        self.after(rng.choice([1, 20, 100]), device.come_back)

    def change_device(self, old):
        """The old one is never heard of again. The new one joins under the name that the table knows them by."""
        self.counts["devices changed"] += 1
        old.gone = True
        old.link.sever()
        new = Device(self, old.human)
        first = next((each for each in self.witness.room.people if self.witness.humans.get(each.id) == old.human), None)
        new.hello = msgspec.structs.replace(
            new.hello, name=first.name if first else old.hello.name, watch=old.hello.watch
        )
        self.after(self.rng.choice([10, 40]), new.connect)

    def mishap(self):
        rng = self.rng
        self.counts["mishaps"] += 1
        self.calm = self.counts["mishaps"] >= MOST_MISHAPS
        if not self.calm:
            self.after(rng.uniform(0, 8), self.mishap)
        seated = [device for device in self.devices if device.is_seated]
        if not seated:
            return
        device, luck = rng.choice(seated + [each for each in seated if each.state.in_charge] * 2), rng.random()
        if luck < 0.25:
            self.counts["drops"] += 1
            device.link.sever()
        elif luck < 0.3:
            self.arrive(watch=rng.random() < 0.4)
        elif luck > 0.42 or device.owner:
            device.send(device.whim())
        elif luck < 0.35:
            device.send(wire.Leave())
        elif luck < 0.4:
            self.change_device(device)
        else:  # goes home without a word, and as awkwardly as can be
            device.send(wire.SetTable(wire.TableSettings(locked=True, paused=True)))
            device.gone = True
            self.after(1, device.link.sever)

    def rescue(self):
        """When nobody runs the table, somebody new tries the door."""
        self.after(100, self.rescue)
        if not any(device.is_seated and device.state.in_charge for device in self.devices):
            self.arrive()

    def run(self):
        end = self.now + LONGEST_EVENING
        while self.now < end:
            self.now, _, action = heapq.heappop(self.queue)
            action()
            if self.table and self.table.closed:
                end = min(end, self.now + 10)  # for the goodbyes to arrive
        assert self.table.closed, "nobody could go on"


def evening(seed):
    """Plays and checks one evening. Returns how much happened in it."""
    world = World(seed)
    try:
        world.run()
        check_the_end(world)
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise
    return world.counts + Counter(games=world.witness.games, steps=world.witness.number)


def check_the_end(world):
    room, witness = world.table.room, world.witness
    assert room.games >= GAMES_AN_EVENING
    for device in world.devices:
        if device.goodbye == "closed" and device.link.person is not None:
            seat = witness.seat_shown(device.state.you, takes_questions=device.is_new)
            assert device.state.room == room, "a client disagrees about the room"
            assert witness.agrees(device.state.view, seat), "a client disagrees about the game"


if __name__ == "__main__":
    with Pool() as pool:
        print(dict(sum(pool.imap_unordered(evening, range(int(sys.argv[1])), chunksize=25), Counter())))
