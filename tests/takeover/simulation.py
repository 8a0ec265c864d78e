"""A family's evenings, several in a row, from a seed. Laptops die, the network splits, disks fill up and clocks are
wrong, and weeks later somebody resumes whatever they hold.

To run many families: python -m tests.takeover.simulation 1000
"""

import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import thirtyone_protocol as wire
from tests.takeover.laptops import GuestLaptop, Home, Machine, meet, step
from thirtyone_protocol.requests import AnswerOffer, OfferTable
from thirtyone_tui.host.journal.entries import Finished, Member, PotWon, Started
from thirtyone_tui.ledger.games import ended_games

NAMES = "Ann", "Ben", "Cy", "Dee", "Eve"
GAMES = (
    ("scat", {"lives": "1", "stake": "5", "free_life": "false"}),
    ("scat", {"lives": "2", "stake": "1", "free_life": "false"}),
    ("petrangola", {"lives": "1"}),
    ("schwimmen", {"lives": "1", "stake": "2", "stake_per": "life"}),
    ("zombies", {"lives": "1", "stake": "1", "free_life": "false"}),
)
MOST_STEPS_IN_A_GAME = 150
WEEK = 7 * 86_400
CLOCK_ERRORS = 0, 0, 0, 3600, -WEEK, -1e9, 20 * 52 * WEEK


class Witness:
    """Judges the ledgers by the tables' journals and by what each screen was told. It uses none of their sums."""

    def __init__(self, counts):
        self.counts = counts
        self.on_disk = {}
        """The ids of each laptop's entries."""
        self.outcomes = {}
        """For each game, what people won by each table's account of it."""
        self.must_survive = set()
        """The games that were finished in sight of a disk that had room."""
        self.told = []
        self._read = Counter()

    def look(self, family):
        for evening in family.evenings:
            for table in evening.every_table:
                self._read_journal(table)
            for table in evening.tables:
                self._check_table(table)
        self.told = [each for each in self.told if self._is_still_told(*each)]
        for machine in family.machines.values():
            self._check_disk(machine)

    def note_leaving(self, laptop, table):
        """After their goodbye."""
        self.told.append((table, laptop.you, _lines_of(laptop.room, laptop.you), table.arrivals))

    def check_everything_is_counted_once(self, family):
        """Once all the laptops have met."""
        for evening in family.evenings:
            seated = [laptop.machine for laptop in evening.laptops if laptop.had_seat and not laptop.was_removed]
            bills = [machine.bill(evening.id) for machine in seated]
            assert all(_shown(bill) == _shown(bills[0]) for bill in bills), "laptops that have met disagree"
            for bill in bills[:1]:
                counted = Counter(game.ending.game for game in bill.games)
                assert set(counted.values()) <= {1}, "a game counts twice"
                due = {game for game, of in self.must_survive if of is evening}
                assert due <= counted.keys(), "a finished game does not count"
                for game in bill.games:
                    won = {result.name: result.winnings for result in game.summary.results if result.winnings}
                    assert won in self.outcomes[game.ending.game], "a game counts with money that no table paid"
                self.counts["games"] += len(counted)
                self.counts["games finished twice"] += sum(
                    game.status == "superseded" for game in ended_games(seated[0].ledger.entries(evening.id))
                )

    def _read_journal(self, table):
        if self._read[table] == len(table.journal):
            return
        names, game, pots = {}, None, {}
        for at, entry in enumerate(table.journal):
            if isinstance(entry, Member):
                names[entry.id] = entry.name
            elif isinstance(entry, Started):
                game = entry.game
            elif isinstance(entry, PotWon):
                pots[entry.game] = won = Counter({names[each.person]: -each.amount for each in entry.paid})
                won.update({names[each.person]: each.amount for each in entry.shares})
            if isinstance(entry, PotWon | Finished) and at >= self._read[table]:
                ended = entry.game if isinstance(entry, PotWon) else game
                self.outcomes.setdefault(ended, []).append({n: w for n, w in pots.get(ended, {}).items() if w})
        self._read[table] = len(table.journal)

    def _check_table(self, table):
        room = table.table.room
        totals = Counter({(each.id, unit): total for each in room.people for unit, total in each.balance.items()})
        assert sum(totals.values()) == 0, "the totals do not sum to zero"
        for line in (*room.debts, *room.paid):
            totals.update({(line.payer, line.unit): line.amount, (line.payee, line.unit): -line.amount})
        assert not any(totals.values()), "the lines do not add up to the totals"
        hosts = _shown(table.laptop.machine.bill(room.evening))
        for guest in table.guests.values():
            if guest.had_seat and not guest.was_removed:
                assert _shown(guest.machine.bill(room.evening)) == hosts, "laptops at one table disagree"
        assert room.games == sum(game.summary.winner is not None for game in table.laptop.machine.games(room.evening))

    def _is_still_told(self, table, person, lines, arrivals):
        """Entries from another table may give a leaver new lines."""
        if table.arrivals != arrivals or table.table.room.person(person) is None:
            return False
        leaver = table.table.room.person(person)
        if leaver.presence != "left" or sum(lines.values()) != sum(leaver.balance.values()):
            return False  # they came back, or their cards won the pot after they had gone
        assert _lines_of(table.table.room, person) == lines, "a final line has changed"
        self.counts["final lines checked"] += bool(lines)
        return True

    def _check_disk(self, machine):
        path = machine.ledger.path
        if not path.exists():
            return
        with closing(sqlite3.connect(path)) as database:
            ids = {each for (each,) in database.execute("SELECT id FROM entries")}
            query = "SELECT json_extract(CAST(body AS TEXT), '$.game') FROM entries WHERE kind = 'ending'"
            games = {game for (game,) in database.execute(query)}
        assert ids >= self.on_disk.get(machine.name, set()), "a ledger has shrunk"
        if ids != self.on_disk.get(machine.name):
            assert games <= {game.ending.game for game in machine.games()}, "a game on the disk does not count"
        self.on_disk[machine.name] = ids


def _shown(bill):
    return [game.id for game in bill.games], bill.totals, [line[:4] for line in (*bill.due, *bill.paid)]


def _lines_of(room, person):
    lines = Counter()
    for line in (*room.debts, *room.paid):
        if person in (line.payer, line.payee):
            lines.update({line.payee: -line.amount} if line.payer == person else {line.payer: line.amount})
    return {other: amount for other, amount in lines.items() if amount}


class FamilyEvening(Home):
    def __init__(self, family, number):
        self.dice, self.counts, self.witness = family.dice, family.counts, family.witness
        robots = ("easy",) * self.dice.choice((0, 0, 1))
        seed, now = family.seed * 10 + number, 1e9 + number * WEEK
        super().__init__(
            family.folder, *self.dice.choice(GAMES), seed=seed, robots=robots, machines=family.machines, now=now
        )
        self.every_table, self._look = [], lambda: self.witness.look(family)
        self.id = self.start(*self.dice.sample(NAMES, self.dice.randint(2, 4)))[0].room.evening

    def laptop(self, name):
        self.laptops.append(laptop := FamilyLaptop(self, name))
        return laptop

    def run(self, most_events):
        events = [self.lose_host, self.split, self.split, self.heal, self.crash_and_resume, self.hand_over]
        events += [self.drop_guest, self.take_over, self.take_over_twice, self.remove, self.arrive, self.leave]
        events += [self.leave_between_games, self.fill_a_disk, self.tick, self.restore]
        for _ in range(self.dice.randint(1, most_events)):
            for table in self.tables:
                self.play(table, self.dice.randint(0, 25))
            self.dice.choice(events)()
            self.look()
            if self.dice.random() < 0.8:  # otherwise the next thing happens before the laptops have reacted
                self.react()
        if self.dice.random() < 0.6:
            self.settle()
        self.go_home()

    def look(self):
        for table in self.tables:
            here = (guest.machine for guest in table.guests.values() if guest.had_seat and not guest.was_removed)
            if any(not machine.disk_is_full for machine in here) and not table.laptop.was_removed:
                self.witness.must_survive |= {(game, self) for game in table.table.evening.own_endings}
        self._look()

    def resume_weeks_later(self):
        """Whoever comes first opens what they hold, and so may another."""
        self.now += self.dice.randint(2, 5) * WEEK
        for laptop in self.laptops:
            laptop.side, laptop.is_gone = 0, laptop.was_removed or self.dice.random() < 0.25
        for laptop in self.dice.sample(self.present(), len(self.present()))[: self.dice.randint(1, 2)]:
            if laptop.crashed and laptop.crashed.on_disk:
                laptop.resume()
            elif laptop.copy.can_take_over:
                laptop.take_over(is_live=False)
            self.counts["resumed weeks later"] += laptop.table is not None
        self.react()
        self.wait(3)
        self.counts["resumed after they had ended"] += any(each.heard_it_had_ended for each in self.laptops)
        self.run(2)

    # What happens

    def play(self, table, steps):
        for _ in range(steps):
            self.now += 1
            if table.table.closed or not step(table):
                break
        self.react_to_hand_over()
        self.look()

    def lose_host(self):
        if self.tables and len(self.present()) > 1:
            host = self.dice.choice(self.tables).laptop
            host.die()
            self.counts["hosts lost"] += 1
            self.take_over()

    def crash_and_resume(self):
        """The host comes back only after the others have had time to move."""
        if self.tables:
            host = self.dice.choice(self.tables).laptop
            host.die()
            if self.dice.random() < 0.7:
                self.take_over()
                self.follow()
            host.is_gone = False
            if host.crashed.on_disk:
                host.resume()

    def split(self):
        for laptop in self.laptops:
            laptop.side = self.dice.randint(0, 1)
        for laptop in self.present():
            if laptop.at and laptop.side != laptop.at.laptop.side:
                laptop.drop()
        self.counts["splits"] += 1
        self.take_over()

    def heal(self):
        for laptop in self.laptops:
            laptop.side = 0

    def drop_guest(self):
        if guests := self.guests():
            self.dice.choice(guests).drop()

    def take_over(self, most=2):
        """One or two of those who have lost their table say yes at the same moment."""
        self.wait(30)
        able = [laptop for laptop in self.lost() if laptop.copy.can_take_over and not laptop.crashed]
        for laptop in self.dice.sample(able, min(len(able), most, self.dice.choice((1, 1, 2)))):
            seen = laptop.showdowns_seen_here
            table = laptop.take_over(is_live=self.dice.random() < 0.8)
            assert all(hand in table.hands for hand in seen), "a hand that the new host had seen is lost"
            self.counts["takeovers"] += 1

    def take_over_twice(self):
        self.lose_host()
        self.follow()
        before = self.counts["takeovers"]
        self.lose_host()
        self.counts["takeovers in a row"] += self.counts["takeovers"] > before

    def hand_over(self):
        for table in self.tables:
            if laptops := table.laptop.room.hosts.laptops:
                person = self.dice.choice(laptops)
                assert table.laptop.send(OfferTable(person)) is None
                if not table.table.closed:
                    next(guest for guest in table.guests.values() if guest.you == person).send(AnswerOffer(yes=True))
        self.react_to_hand_over()

    def remove(self):
        if len(self.present()) > 2 and (guests := self.guests()):
            guest = self.dice.choice(guests)
            guest.was_removed |= guest.at.laptop.send(wire.Remove(guest.you)) is None
            self.counts["removals"] += guest.was_removed

    def restore(self):
        for table in self.tables:
            for person in table.laptop.room.removed[:1]:
                table.laptop.send(wire.Restore(person.id))

    def leave(self):
        if len(self.present()) > 2 and (guests := self.guests()):
            guest = self.dice.choice(guests)
            table = guest.at
            guest.send(wire.Leave())
            guest.copy.keep_only_head()
            self.witness.note_leaving(guest, table)

    def leave_between_games(self):
        """The others play another game."""
        self.finish_games()
        self.leave()
        self.finish_games()

    def finish_games(self):
        for table in self.tables:
            games = table.table.room.games
            for _ in range(MOST_STEPS_IN_A_GAME):
                self.now += 1
                if table.table.closed or table.table.room.games > games or not step(table):
                    break
        self.react_to_hand_over()
        self.look()

    def arrive(self):
        if self.tables and (others := [name for name in NAMES if name not in map(repr, self.laptops)]):
            table, laptop = self.dice.choice(self.tables), self.laptop(others[0])
            laptop.side = table.laptop.side
            laptop.sit_at(table)

    def fill_a_disk(self):
        machine = self.dice.choice(self.laptops).machine
        machine.disk_is_full = not machine.disk_is_full
        self.counts["full disks"] += machine.disk_is_full

    def tick(self):
        for table in self.tables:
            for debt in table.laptop.room.debts[:1]:
                self.counts["ticks"] += table.laptop.send(wire.Tick(debt)) is None

    def go_home(self):
        """Each table is ended, closed or just abandoned, and every app stops."""
        for table in self.tables:
            match self.dice.choice(("ended", "ended", "closed", "abandoned")):
                case "ended" if leader := next((each for each in table.guests.values() if each.in_charge), None):
                    leader.send(wire.EndEvening(call_off=True))
                    self.counts["evenings ended"] += 1
                case "closed":
                    table.carry_out(table.table.close(self.now, cut_short=True))
        self.look()
        for laptop in self.laptops:
            laptop.die()
            laptop.machine.disk_is_full = False

    # What the laptops do about it

    def present(self):
        for laptop in self.laptops:
            laptop.is_gone |= laptop.goodbye is not None and laptop.goodbye.code != "suspended"
        return [laptop for laptop in self.laptops if not laptop.is_gone]

    def guests(self):
        return [laptop for laptop in self.present() if laptop.at and not laptop.table]

    def lost(self):
        return [laptop for laptop in self.present() if not laptop.at]

    def react(self):
        for reaction in self.dice.sample([self.follow, self.compare], 2):
            reaction()
        self.follow()
        self.look()

    def react_to_hand_over(self):
        for laptop in self.lost():
            if laptop.goodbye and laptop.goodbye.new_host and laptop.goodbye.new_host.person == laptop.you:
                laptop.goodbye = None
                laptop.take_over()
                assert "taken_over" in laptop.notices, "a hand was dealt again at a hand-over"
                self.counts["hand-overs"] += 1

    def follow(self):
        for laptop in self.lost():
            tables = [table for table in self.tables if table.laptop.side == laptop.side and laptop.may_follow(table)]
            if tables:
                table = next((each for each in tables if each.key == laptop.pinned), None) or self.dice.choice(tables)
                laptop.goodbye = laptop.crashed = None
                laptop.sit_at(table)
                self.counts["sat down with later hands"] += "hands_arrived" in laptop.notices[-1:]
        self.react_to_hand_over()

    def compare(self):
        for table in self.dice.sample(self.tables, len(self.tables)):
            for other in self.tables:
                if other is not table and other.laptop.side == table.laptop.side and not table.table.closed:
                    table.compare_with(other)
            self.counts["tables that gave way"] += table.table.closed

    def settle(self):
        self.heal()
        self.follow()
        self.compare()
        self.follow()
        assert len(self.tables) <= 1, "several hosts, although the network is whole"
        for table in self.tables:
            assert all(guest.room == table.laptop.room for guest in table.guests.values())
            self.play(table, 6)


class FamilyLaptop(GuestLaptop):
    def __init__(self, home, name):
        super().__init__(home, name)
        self.side, self.is_gone, self.was_removed, self.had_seat = 0, False, False, False
        self.showdowns_seen_here, self.heard_it_had_ended = [], False

    def die(self):
        """The app stops, and forgets whatever its disk would not take."""
        if self.table:
            self.crash()
        elif self.at:
            self.drop()
        if self.terms and self.terms.has_whole_evening:
            self.copy.store.path.unlink(missing_ok=True)
        self.is_gone, self.terms, self.goodbye, self.showdowns_seen_here = True, None, None, []
        self.machine.restart()
        self.read_copy()

    def stop_hosting(self):
        table = self.table
        super().stop_hosting()
        has_other_copy = table.term.has_moved and self.copy.store.is_saved
        is_given_up = self.machine.ledger.is_saved and (has_other_copy or not table.table.suspended)
        self.crashed = None if is_given_up or table.term.has_moved else table

    def hear(self, reply):
        super().hear(reply)
        if isinstance(reply, wire.Welcome):
            self.showdowns_seen_here = []
            if self.table and self.table not in self.home.every_table:
                self.home.every_table.append(self.table)
        elif isinstance(reply, wire.Update):
            self.had_seat |= self.me is not None and self.me.role == "player" and not self.machine.disk_is_full
            if reply.view and reply.view.showdown:
                self.showdowns_seen_here.append(reply.view.showdown)
        elif isinstance(reply, wire.Goodbye):
            self.heard_it_had_ended |= reply.phrase.code == "bye_had_ended"


class Family:
    def __init__(self, folder, seed):
        self.folder, self.seed, self.dice, self.counts = folder, seed, Random(seed), Counter()
        self.machines = {name: Machine(folder, name) for name in NAMES}
        self.witness, self.evenings = Witness(self.counts), []

    def run(self):
        for number in range(3):
            for machine in self.machines.values():
                machine.clock_error = self.dice.choice(CLOCK_ERRORS)
            self.evenings.append(evening := FamilyEvening(self, number))
            evening.run(5)
            if self.dice.random() < 0.7:
                self.dice.choice(self.evenings).resume_weeks_later()
            meet(self.dice.sample(list(self.machines.values()), 2))
            self.witness.look(self)
        for _round in range(2):  # the second passes on what came in the first
            meet(list(self.machines.values()))
        self.witness.look(self)
        self.witness.check_everything_is_counted_once(self)
        return self.counts


def simulate(seeds, folder):
    counts = Counter()
    for seed in seeds:
        try:
            counts += Family(folder / str(seed), seed).run()
        except Exception as error:
            error.add_note(f"in the family with seed {seed}")
            raise
        shutil.rmtree(folder / str(seed))
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for what, number in sorted(simulate(range(*map(int, sys.argv[1:])), Path(temporary)).items()):
            print(f"{number:7} {what}")
