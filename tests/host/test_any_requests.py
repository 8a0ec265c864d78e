"""Any exception in the table stops it for everyone, so it is given every request, from anyone, in any order."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.engine.strategies import random_rules
from tests.host.party import Party, lasting
from thirtyone_protocol.requests import AnswerOffer, Enquire, OfferTable, Transfer
from thirtyone_tui.host.table.room import Surroundings, room_of
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import outcome
from thirtyone_tui.rules import changes

NAMES = ("Ann", "ann", "Leo", "", "李", "Ann: join", 'a"b\\', "x" * 300, "\x1b[31m")


class Mob:
    def __init__(self, seed):
        rng = self.rng = Random(seed)
        rules = random_rules(rng)
        self.games = [(each.preset, changes(each)) for each in (rules, random_rules(rng), random_rules(rng))]
        self.party = Party(
            rules.preset,
            changes(rules),
            seed,
            pace=1,
            asks=True,
            robots=("easy",) * rng.choice([0, 0, 1, rules.most_players - 2]),
            start_at=rng.choice([None, 3]),
            games=rng.choice([None, None, 3]),
            headless=rng.random() < 0.5,
        )
        self.guests = []
        self.arrive()

    @property
    def here(self):
        return [guest for guest in self.guests if guest.peer in self.party.guests and not guest.goodbye_code]

    def arrive(self):
        rng, party = self.rng, self.party
        if not party.setup.headless and not any(guest.owner for guest in self.here):
            self.guests = [guest for guest in self.guests if not guest.owner]  # each start of the app has a new token
            self.guests.append(party.join("Host", owner=True))
        elif self.guests and rng.random() < 0.6:
            rng.choice(self.guests).connect(name=rng.choice(NAMES))
        else:
            robot = rng.choice([None, None, None, "easy"])
            understands = rng.choice([(), party.understands, party.understands])
            self.guests.append(
                party.join(rng.choice(NAMES), watch=rng.random() < 0.2, robot=robot, understands=understands)
            )

    def requests(self, guest):
        rng, room = self.rng, guest.room
        one, other = (rng.choice(room.people).id for _ in range(2))
        away = rng.choice([person.id for person in room.people if person.presence == "away"] or [one])
        seat, coin = rng.randrange(rng.choice([3, 12])), lambda odds=0.5: rng.random() < odds
        preset, options = rng.choice(self.games)
        return [
            guest.hello,
            wire.Proof(bytes(32)),
            wire.Pong(),
            wire.Play(guest.number, wire.Move(rng.choice(get_args(wire.MoveKind)), knock=coin(0.1))),
            wire.Ready(guest.number, coin()),
            wire.SitOut(coin()),
            wire.Leave(),
            wire.Chat(rng.choice(NAMES)),
            wire.React("wow"),
            wire.Nudge(),
            wire.Guess(seat),
            wire.AskCoach(guest.number),
            wire.FetchRecord(rng.choice([*room.records, "0" * 16]), rng.choice([0, 10**9])),
            *[wire.Deal(guest.number, ask=coin(0.8))] * 3,
            wire.SetRules(preset, options, rng.choice(NAMES)[:64]),
            wire.SetTable(wire.TableSettings(coin(), rng.choice([0, 0, 1, 30]), coin(), coin(0.1), coin(0.1))),
            wire.AddRobot(rng.choice(["easy", "baseline", "genius"])),
            wire.Remove(one),
            wire.MoveSeat(one, seat),
            wire.SetRole(one, rng.choice(["player", "watcher"])),
            wire.StandIn(away),
            wire.DealIn(one, ask=coin()),
            *[wire.HandOver(away, other)] * 4,
            wire.LastHand(),
            wire.ToLobby(),
            wire.Answer("gone", "yes"),
            wire.ChooseRole(rng.choice(["player", "watcher"])),
            wire.Learning(rng.random() < 0.5),
            wire.PassCharge(one),
            wire.Restore(rng.choice([one, *(person.id for person in room.removed)])),
            wire.SetPace(rng.choice([500, 1000])),
            wire.CallOff(),
            wire.Relay(data=b"sealed", to=rng.choice([None, one])),
            wire.EndEvening(coin()),
            wire.Tick(rng.choice([*room.debts, *room.paid, wire.Debt(one, one, 1, "$")]), coin()),
            wire.CountGame(rng.choice(["nothing", *room.records]), coin()),
            Enquire(),
            Transfer(b""),
            OfferTable(one),
            AnswerOffer(coin()),
        ]

    def ask(self):
        party, rng = self.party, self.rng
        guest = rng.choice([guest for guest in self.here if guest.in_charge or rng.random() < 0.2] or self.here)
        request, before = rng.choice(self.requests(guest)), (len(party.journal), party.table.room)
        if isinstance(request, wire.EndEvening | wire.CallOff) and rng.random() < 0.9:
            return  # or few games would be played to their end
        if guest.send(request):
            assert (len(party.journal), party.table.room) == before, f"{request} was refused but changed something"

    def answer(self):
        if asked := [guest for guest in self.here if guest.question]:
            guest = self.rng.choice(asked)
            guest.send(wire.Answer(guest.question.id, self.rng.choice(guest.question.choices).value))

    def play(self):
        for guest in self.here:
            if guest.view and guest.view.offers:
                offers = guest.view.offers
                knocks = [offer for offer in offers if offer.knocks and self.rng.random() < 0.5]
                guest.send(wire.Play(guest.number, self.rng.choice(knocks or offers).move))
            elif not guest.me.ready:
                guest.send(wire.Ready(guest.number))
        self.party.wait(1)

    def drop(self):
        guest = self.rng.choice(self.here)
        guest.drop()
        del self.party.guests[guest.peer]

    def crash(self):
        party, before = self.party, lasting(self.party.table.room)
        party.setup = replace(party.setup, headless=self.rng.random() < 0.5)
        party.restart()
        assert lasting(party.table.room) == before, "the journal does not hold the evening"

    def wait(self):
        self.party.wait(self.rng.choice([1, 11, 61]))

    def step(self):
        deeds = {
            self.ask: 50,
            self.play: 25,
            self.answer: 20,
            self.arrive: 14,
            self.drop: 7,
            self.wait: 3,
            self.crash: 1,
        }
        self.rng.choices(list(deeds), deeds.values())[0]() if self.here else self.arrive()
        room = self.party.table.room
        assert room == room_of(self.party.table._state, Surroundings()), "a stale room was kept"
        places = [person for person in room.people if person.role == "player" and person.presence != "left"]
        assert len(places) <= self.party.table.rulebook.most_players
        for guest in self.here:
            assert guest.room == room
            assert guest.view is None or guest.view.seat == (None if guest.me.unconfirmed else guest.me.seat), (
                "somebody holds another's cards"
            )

    def finish(self):
        """Whatever went before, those who are here can play the game out, with no help but the host's."""
        party, games = self.party, self.party.table.room.games
        for guest in list(self.guests):
            if not guest.owner or not party.setup.headless:
                guest.connect()
        for _ in range(5000):
            room = party.table.room
            if room.phase != "playing" or room.games > games:
                return
            if not (hosts := [guest for guest in self.here if guest.in_charge]):
                self.arrive()
            for host in hosts:
                host.send(wire.SetTable(wire.TableSettings()))
                for person in room.people:
                    if person.presence == "away" and not person.stand_in:
                        host.send(wire.StandIn(person.id))
                host.send(wire.LastHand())
            self.answer()
            self.play()
        raise AssertionError("the table stalled")


def riot(seed):
    mob = Mob(seed)
    for _ in range(400):
        if not mob.party.table.closed:
            mob.step()
    mob.finish()
    table = mob.party.table
    for unit in {unit for person in table.room.people for unit in person.balance}:
        assert sum(person.balance.get(unit, 0) for person in table.room.people) == 0
    if table.room.phase == "over":
        assert outcome(parse_record(table.record()))["winner"]
    return table.room.games


def test_the_mob_sends_every_kind_of_request():
    mob = Mob(0)
    assert set(map(type, mob.requests(mob.guests[0]))) == set(get_args(wire.Request))


@pytest.mark.parametrize("seeds", [range(4, 10), pytest.param(range(10, 60), marks=pytest.mark.slow)])
def test_no_order_of_requests_drops_and_crashes_breaks_or_stalls_the_table(seeds):
    assert sum(map(riot, seeds)) >= len(seeds)
