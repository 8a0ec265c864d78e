"""Whole evenings in which hosts are lost and the network splits and heals, from a seed.

To run many: python -m tests.takeover.simulation 10000
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import thirtyone_protocol as wire
from tests.takeover.laptops import Home, Laptop, step
from thirtyone_protocol.requests import AnswerOffer, OfferTable
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.takeover.records import records_beyond

NAMES = "Ann", "Ben", "Cy", "Dee", "Eve", "Fay"
GAMES = (
    ("scat", {"lives": "1", "stake": "5"}),
    ("scat", {"lives": "2", "stake": "1", "free_life": "false"}),
    ("petrangola", {"lives": "1"}),
    ("schwimmen", {"lives": "1", "stake": "2"}),
    ("house", {"lives": "1", "stake": "1"}),
    ("zombies", {"lives": "1", "stake": "1"}),
)


class Witness(Laptop):
    """Remembers each showdown that it is shown, and checks what becomes of it."""

    def __init__(self, home, name):
        super().__init__(home, Ticket(name, seed=name.encode().ljust(32)))
        self.seen, self.side, self.is_gone, self._told = [], 0, False, 0

    def hear(self, reply):
        super().hear(reply)
        if isinstance(reply, wire.Update):
            if reply.rulebook and self.heard[-2:-1] != [reply]:
                self._check_hands()
            if reply.view and reply.view.showdown and reply.view.showdown not in self.seen[-1:]:
                self.seen.append(reply.view.showdown)
            if reply.room:
                _check_totals(reply.room)

    def _check_hands(self):
        missing = [hand for hand in self.seen if hand not in self.at.hands]
        notices, self._told = self.set_aside[self._told :], len(self.set_aside)
        assert len(missing) <= sum(lost.hands for lost, *_ in notices), "a hand was set aside unannounced"
        if missing:
            kept = "".join(text for _, *logs in notices for log in logs for text in records_beyond(*log).values())
            assert kept.count("[[hands]]") >= len(missing), "a hand that was set aside has no record"
            self.home.counts["hands set aside"] += len(missing)
        self.seen = [hand for hand in self.seen if hand not in missing]


def _check_totals(room):
    units = Counter()
    for person in room.people:
        units.update(person.balance)
        assert not (person.robot and any(person.balance.values()))
    assert not any(units.values()), "the totals do not sum to zero"


class Evening(Home):
    def __init__(self, folder, seed):
        self.dice = dice = Random(seed)
        super().__init__(folder, *dice.choice(GAMES), seed=seed, robots=("easy",) * dice.choice((0, 0, 1)))
        self.counts = Counter()
        self.start(*NAMES[: dice.randint(2, 4)])

    def laptop(self, name):
        self.laptops.append(laptop := Witness(self, name))
        return laptop

    def run(self):
        events = [self.lose_host, self.split, self.split, self.heal, self.crash_and_resume, self.hand_over]
        events += [self.drop_guest, self.take_over, self.take_over_twice, self.remove, self.arrive]
        for _ in range(self.dice.randint(3, 6)):
            for table in self.tables:
                self.play(table, self.dice.randint(0, 12))
            self.dice.choice(events)()
            self.react(patiently=self.dice.random() < 0.8)
        self.settle()
        return self.counts

    # What happens to the evening

    def play(self, table, steps):
        for _ in range(steps):
            if table.table.closed or not step(table):
                break
        self.react_to_hand_over()

    def lose_host(self):
        if self.tables and len(self.present()) > 1:
            host = self.dice.choice(self.tables).laptop
            host.crash()
            host.is_gone = True
            self.counts["hosts lost"] += 1
            self.take_over()

    def crash_and_resume(self):
        """The host comes back only after the others have had time to move."""
        if self.tables:
            host = self.dice.choice(self.tables).laptop
            host.crash()
            if self.dice.random() < 0.7:
                self.take_over()
                self.follow()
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
        if guests := [laptop for laptop in self.present() if laptop.at and not laptop.table]:
            self.dice.choice(guests).drop()

    def take_over(self, most=2):
        """One or two of those who have lost their table say yes at the same moment."""
        self.wait(30)
        able = [laptop for laptop in self.lost() if laptop.copy.can_take_over]
        chosen = self.dice.sample(able, min(len(able), most, self.dice.choice((1, 1, 2))))
        return [self.take_over_at(laptop, is_live=self.dice.random() < 0.8) for laptop in chosen]

    def take_over_twice(self):
        self.lose_host()
        self.follow()
        before = self.counts["takeovers"]
        self.lose_host()
        self.counts["takeovers in a row"] += self.counts["takeovers"] > before

    def take_over_at(self, laptop, *, is_live):
        view, room, seen = laptop.view, laptop.room, list(laptop.seen)
        table = laptop.take_over(is_live=is_live)
        assert all(hand in table.hands for hand in seen), "a hand that the new host had seen is lost"
        if len(table.hands) == laptop.copy.progress.hands:  # otherwise a 31 was dealt
            assert laptop.room.debts == room.debts
            assert [person.id for person in laptop.room.people] == [person.id for person in room.people]
            if view:
                assert (laptop.view.hand, laptop.view.order, laptop.view.players) == (
                    view.hand,
                    view.order,
                    view.players,
                )
        self.counts["takeovers"] += 1
        return table

    def hand_over(self):
        for table in self.tables:
            if laptops := table.laptop.room.hosts.laptops:
                person = self.dice.choice(laptops)
                assert table.laptop.send(OfferTable(person)) is None
                next(guest for guest in table.guests.values() if guest.you == person).send(AnswerOffer(yes=True))
        self.react_to_hand_over()

    def remove(self):
        for table in self.tables[:1]:
            others = [person for person in table.laptop.room.people if person.id != table.laptop.you]
            if len(self.present()) > 2 and others:
                self.counts["removals"] += table.laptop.send(wire.Remove(self.dice.choice(others).id)) is None

    def arrive(self):
        if self.tables and len(self.laptops) < len(NAMES):
            table, laptop = self.dice.choice(self.tables), self.laptop(NAMES[len(self.laptops)])
            laptop.side = table.laptop.side
            laptop.sit_at(table)

    # What the laptops do about it

    def present(self):
        for laptop in self.laptops:
            laptop.is_gone |= laptop.goodbye is not None and laptop.goodbye.code != "suspended"
        return [laptop for laptop in self.laptops if not laptop.is_gone]

    def lost(self):
        return [laptop for laptop in self.present() if not (laptop.at or laptop.crashed)]

    def react(self, *, patiently):
        """Otherwise the next thing happens before they have."""
        if patiently:
            for reaction in self.dice.sample([self.follow, self.compare], 2):
                reaction()
            self.follow()

    def react_to_hand_over(self):
        for laptop in self.lost():
            if laptop.goodbye and laptop.goodbye.new_host and laptop.goodbye.new_host.person == laptop.you:
                laptop.goodbye = None
                table = self.take_over_at(laptop, is_live=True)
                assert "taken_over" in laptop.notices, "a hand was dealt again at a hand-over"
                assert table.hands[-1:] == laptop.seen[-1:] or not laptop.seen
                self.counts["hand-overs"] += 1

    def follow(self):
        for laptop in self.lost():
            tables = [table for table in self.tables if table.laptop.side == laptop.side and laptop.may_follow(table)]
            if tables:
                table = next((each for each in tables if each.key == laptop.pinned), None) or self.dice.choice(tables)
                laptop.goodbye, name = None, laptop.me.name
                laptop.sit_at(table)
                assert laptop.at is None or laptop.me.name == name, "somebody came back as another person"
        self.react_to_hand_over()

    def compare(self):
        for table in self.dice.sample(self.tables, len(self.tables)):
            for other in self.tables:
                if other is not table and other.laptop.side == table.laptop.side:
                    table.compare_with(other)
            self.counts["tables that gave way"] += table.table.closed

    def settle(self):
        self.heal()
        self.follow()
        self.compare()
        self.follow()
        if not self.tables:
            self.take_over(most=1)
            self.follow()
        assert len(self.tables) == 1 or not any(each.copy.can_take_over for each in self.lost()), "no host"
        assert len(self.tables) <= 1, "several hosts, although the network is whole"
        for table in self.tables:
            hosts = {term.seat_key for term in table.term.lineage}
            for laptop in self.lost():
                assert hosts & {each.seat_key for each in laptop.copy.head.removed}, "a laptop did not follow"
                self.counts["refusals to follow somebody removed"] += 1
            assert all(guest.room == table.laptop.room for guest in table.guests.values())
            self.play(table, 6)
            self.counts["hands"] += len(table.hands)


def simulate(seeds, folder):
    counts = Counter()
    for seed in seeds:
        try:
            counts += Evening(folder, seed).run()
        except Exception as error:
            error.add_note(f"in the evening with seed {seed}")
            raise
        for path in folder.iterdir():
            path.unlink()
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for what, number in sorted(simulate(range(*map(int, sys.argv[1:])), Path(temporary)).items()):
            print(f"{number:7} {what}")
