"""Follows a table's journal with an engine and sums of its own, and judges all that is saved and sent."""

import re
from collections import Counter

import msgspec

import thirtyone_protocol as wire
from thirtyone_tui import engine
from thirtyone_tui.host.journal import entries
from thirtyone_tui.ledger.entries import LeftStake, Undo, entry_id
from thirtyone_tui.rules import build

CARD = re.compile(rb'"([2-9TJQKA][cdhs])"')


class Witness:
    def __init__(self):
        self.rules, self.game, self.game_id, self.seats, self.number = None, None, None, [], 0
        self.exposed, self.last_showdown = set(), None
        self.decisions = set()
        self.games, self.wins = 0, Counter()
        self.robots, self.removed_once = set(), set()
        self.named, self.humans = {}, {}
        """Who each person really is. The table cannot know that."""
        self.people_seated, self.unconfirmed, self.declined = [], set(), set()
        self.pots = {}
        self.left_stakes = {}
        self.room = None

    def saved(self, entry, *, unasked=frozenset()):
        """`unasked` are those who may be dealt in without being ready."""
        match entry:
            case entries.Member():
                (self.robots.add if entry.robot else self.robots.discard)(entry.id)
                self.named[entry.name] = entry.id
                self.removed_once |= {entry.id} if entry.removed else set()
            case entries.Arranged():
                self.rules = build(entry.preset, entry.changes, entry.rules_title)
            case entries.Started():
                self.started(entry, unasked)
            case entries.Stepped():
                self.stepped(entry)
            case entries.StakeAnswered():
                self.unconfirmed.remove(entry.person)
                self.declined |= set() if entry.agreed else {entry.person}
            case entries.PotWon():
                self.pot_won(entry)
            case entries.Finished():
                self.games += 1
                self.wins.update(entry.winners)
                assert self.seats[self.game.winner] in entry.winners
                assert self.game_id in self.pots or not self.has_pot, "a pot was never won"
            case entries.Booked(LeftStake() as stake):
                self.left_stakes[entry_id(stake)] = stake
            case entries.Booked(Undo(marks=marks)):
                self.left_stakes = {each: stake for each, stake in self.left_stakes.items() if each not in marks}
            case entries.Cleared():
                self.game, self.seats = None, []

    @property
    def has_pot(self):
        return bool(self.rules.stake) and len(set(self.people_seated) - self.declined) > 1

    def started(self, entry, unasked):
        dealt_again = self.game is not None and self.game.winner is None
        self.game, self.game_id = engine.new_game(self.rules, len(entry.seats)), entry.game
        self.seats, self.unconfirmed, self.declined = list(entry.seats), set(entry.unconfirmed), set()
        self.people_seated = [person for person in self.seats if person not in self.robots]
        for person in set(self.people_seated) - self.unconfirmed - unasked if self.has_pot and not dealt_again else ():
            before = self.room.person(person)
            device = self.room.person(before.replacement) or before
            assert device.ready, "somebody was staked behind their back"

    def stepped(self, entry):
        step = entry.input
        if isinstance(step, engine.Moved) and step.move.kind != "stay_out":
            is_played_out = all(self.seats[seat] in self.robots for seat in self.game.hand.order)
            is_decided = (self.number, step.seat, step.move) in self.decisions
            assert is_played_out or is_decided, "a move was applied to the wrong view"
        if entry.newcomer is not None:
            if self.has_pot and self.game_id not in self.pots and entry.newcomer not in self.robots:
                self.people_seated.append(entry.newcomer)
            self.seats.append(entry.newcomer)
        self.game = engine.apply(self.game, step)
        self.number += not isinstance(step, engine.CallLastHand)
        if isinstance(step, engine.Dealt):
            self.exposed = set()
        if hand := self.game.hand:
            self.exposed |= {*hand.middle, *hand.pile[:1]}
        self.last_showdown = self.game.showdown or self.last_showdown

    def pot_won(self, pot):
        paid, shares = ({each.person: each.amount for each in side} for side in (pot.paid, pot.shares))
        assert sum(paid.values()) == sum(shares.values()), "the totals do not sum to zero"
        assert max(shares.values()) - min(shares.values()) <= 1
        assert len({self.humans[person] for person in paid}) == len(paid), "somebody paid twice"
        if pot.game not in self.pots:  # a later one is for a removal that was undone
            assert set(paid) == set(self.people_seated) - self.declined, "a robot paid, or a person did not"
            assert not self.unconfirmed & set(paid), "somebody paid a stake that they had not agreed to"
            standing = {person: self.game.players[self.seats.index(person)] for person in paid}
            most_lives = max(each.lives for each in standing.values())
            assert {standing[person].lives for person in shares} == {most_lives}, "the pot did not go to the leaders"
            for person, each in standing.items() if self.rules.stake_per == "game" else ():
                owed = int(self.rules.stake * 100) * (1 + each.buy_backs)
                assert paid[person] == owed or (paid[person] < owed and person in self.removed_once)
        self.pots[pot.game] = pot

    def saw(self, room):
        if room == self.room:
            return
        self.room, totals = room, Counter()
        for pot in self.pots.values():
            totals.subtract({(each.person, pot.unit): each.amount for each in pot.paid})
            totals.update({(each.person, pot.unit): each.amount for each in pot.shares})
        for stake in self.left_stakes.values():
            if stake.game not in self.pots:
                assert stake.game == self.game_id, "a stake was kept from a game that was called off"
                payer, holder = (self.named[name] for name in (stake.payer, stake.holder))
                totals.update({(payer, stake.unit): -stake.amount, (holder, stake.unit): stake.amount})
        shown = Counter({(each.id, unit): total for each in room.people for unit, total in each.balance.items()})
        assert shown == totals, "the room does not show the totals that were saved"
        assert not any(person.balance or person.at_stake for person in room.people if person.robot), "a robot has money"
        for debt in room.debts:
            totals.update({(debt.payer, debt.unit): debt.amount, (debt.payee, debt.unit): -debt.amount})
        assert not any(totals.values()), "the payments do not make everyone even"
        assert (room.games, Counter({person.id: person.wins for person in room.people})) == (self.games, self.wins)

    def sent(self, person, reply, *, takes_questions):
        if not isinstance(reply, wire.Update):
            return
        if past := reply.last_showdown:
            assert (past.view.showdown, past.view.cards) == (self.last_showdown, ())
            reply = msgspec.structs.replace(reply, last_showdown=None)
        seat = self.seat_shown(person, takes_questions=takes_questions)
        named = {card.decode() for card in CARD.findall(msgspec.json.encode((reply.view, reply.room, reply.lines)))}
        assert named <= self.may_see(seat), "a hidden card was sent"
        if reply.view:
            assert self.agrees(reply.view, seat), "a view was sent that the journal does not hold"

    def seat_shown(self, person, *, takes_questions):
        is_withheld = takes_questions and person in self.unconfirmed and self.has_pot
        return self.seats.index(person) if person in self.seats and not is_withheld else None

    def may_see(self, seat):
        if self.game is None:
            return set()
        shown = (cards for each, cards in enumerate(self.game.hand.cards) if self.game.showdown or each == seat)
        return self.exposed.union(*shown)

    def agrees(self, view, seat):
        """Its stakes are the people's alone, which the engine does not know."""
        if view is None or self.game is None:
            return view is self.game
        return view == msgspec.structs.replace(engine.view_for(self.game, seat, self.number), stakes=view.stakes)
