"""What passes between laptops, of evenings other than tonight's. Each laptop has a data folder of its own."""

from contextlib import contextmanager
from functools import partial

import pytest
from msgspec.structs import replace

from tests.ledger.league.entries import add, ending, hosted
from tests.records.games import keep, new_game, old_game, saved_league
from tests.takeover.lineages import Host, seat_of
from thirtyone_tui.ledger.entries import CopyPage, Hosted, NotCounted, Seated, digest, item_of
from thirtyone_tui.ledger.league.exchanges import Exchanges
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.reading import league_on_disk
from thirtyone_tui.ledger.league.sharing import Shareable
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.ledger.transfer.channel import ChannelEnd, address_of, public_key
from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consent
from thirtyone_tui.ledger.transfer.trust import EveningTrust, signed


class Laptop:
    def __init__(self, name, person, folder, monkeypatch):
        self.name, self.person, self._folder, self._monkeypatch = name, person, folder, monkeypatch
        self.private_key = name.encode().center(32)
        self.key = public_key(self.private_key)
        self.sends = None
        """Items that it offers to anybody in the place of its own, whatever the terms say."""

    @contextmanager
    def used(self):
        with self._monkeypatch.context() as patch:
            patch.setenv("THIRTYONE_HOME", str(self._folder))
            yield

    def holds(self, *items, records=()):
        with self.used():
            add(*items)
            keep(*records)
        return self

    def consents(self, **changes):
        with self.used():
            return CONSENTS_FILE.change(lambda old: replace(old, **changes))

    def trusts(self, *others):
        self.consents(laptops={other.key: Consent(other.name, share=True) for other in others})

    @property
    def league(self):
        with self.used():
            return saved_league()

    @property
    def games(self):
        return [int(game.ending.game, 16) for game in self.league.games if game.status == "counts"]

    def shareable(self):
        with self.used():
            return Shareable(saved_league(), CONSENTS_FILE.read(), "tonight")

    def sit(self):
        with self.used():
            self.exchanges = Exchanges(
                open_ledger(), ChannelEnd(self.private_key, address_of(self.person)), self.shareable()
            )
        if self.sends is not None:
            items = {item.id: item for item in self.sends}
            self.exchanges.terms.offered = lambda *_: items
            self.exchanges.terms.items = lambda ids: [items[each] for each in ids]


@pytest.fixture
def laptops(tmp_path, monkeypatch):
    return [Laptop(name, person, tmp_path / name, monkeypatch) for person, name in enumerate(("Ann", "Ben", "Cy"))]


def meet(*laptops, after_each_packet=lambda: None):
    """Returns all that the host carried."""
    by_person, carried = {laptop.person: laptop for laptop in laptops}, []
    for laptop in laptops:
        laptop.sit()
        for other in by_person.keys() - {laptop.person}:
            laptop.exchanges.receive(other, b"")
    while True:
        before = len(carried)
        for laptop in laptops:
            laptop.exchanges.renew(laptop.shareable())
            for to, data in laptop.exchanges.packets():
                carried.append(data)
                with by_person[to].used():
                    by_person[to].exchanges.receive(laptop.person, data)
                after_each_packet()
        if len(carried) == before:
            return carried


def seats(*laptops):
    return {laptop.name: laptop.key for laptop in laptops}


def agree(*laptops):
    for laptop in laptops:
        laptop.trusts(*laptops)


def test_laptops_that_had_seats_catch_up_on_that_evening_unasked_and_on_nothing_else(laptops):
    ann, ben, cy = laptops
    evening = hosted("e1", seats(ann, ben), *(ending(number, "Ann Ben") for number in range(1, 7)))
    ann.holds(*evening, *hosted("e2", seats(ann), ending(7, "Ann Dee", evening="e2")))
    ben.holds(*evening[:4])
    meet(ann, ben, cy)
    assert (ben.games, cy.league.entries) == ([1, 2, 3, 4, 5, 6], {})
    assert ben.league.evenings[0].lines == next(each for each in ann.league.evenings if each.id == "e1").lines


def test_a_laptop_that_left_early_and_one_that_came_late_catch_each_other_up(laptops):
    _ann, ben, cy = laptops
    host, ben_seat, cy_seat, first, second = hosted("e1", seats(ben, cy), ending(1, "Ann Ben"), ending(2, "Ann Cy"))
    ben.holds(host, ben_seat, first)
    cy.holds(host, ben_seat, cy_seat, second)
    meet(ben, cy)
    assert ben.games == cy.games == [1, 2]


def test_an_evenings_ticks_pass_unasked_and_marks_on_names_do_not(laptops):
    ann, ben, _cy = laptops
    for laptop in (ann, ben):
        laptop.holds(*hosted("e1", seats(ann, ben), ending(1, "Ann Ben")))
    with ann.used():
        league_on_disk().mark(lambda league, now: league.evenings[0].bill.tick(league.evenings[0].due, now))
        league_on_disk().mark(partial(League.joining, player="Gran", others=["Ann"]))
    meet(ann, ben)
    assert (ben.league.still_to_pay, ben.league.people) == ([], ["Ann", "Ben"])
    agree(ann, ben)
    meet(ann, ben)
    assert ben.league.people == ["Ben", "Gran"]


def test_a_guest_cannot_invent_a_game_and_a_stranger_cannot_mark_one(laptops):
    ann, ben, cy = laptops
    ann.holds(*hosted("e1", seats(ann, ben), ending(1, "Ann Ben")))
    ben.sends = [ending(2, "Ben Ann"), signed(ending(3, "Ben Ann"), seat_of("Ben"))]
    cy.sends = [
        item_of(NotCounted("e1", f"{1:016x}", 0)),
        *hosted("e9", seats(ann, cy), ending(4, "Cy Ann", evening="e9")),
    ]
    meet(ann, ben, cy)
    assert ann.games == [1]


def test_nothing_of_an_evening_passes_to_or_from_somebody_who_was_removed_from_it(laptops):
    ann, ben, _cy = laptops
    *start, first, second = hosted("e1", seats(ann, ben), ending(1, "Ann Ben"), ending(2, "Ann Ben"))
    ann.holds(*start, first)
    ben.holds(*start, second)
    with ann.used():
        EveningTrust(open_ledger(), "e1").note_removed([seat_of("Ben").key])
    meet(ann, ben)
    assert (ann.games, ben.games) == ([1], [2])


def test_other_evenings_pass_only_once_both_have_said_yes_and_then_travel_on(laptops):
    ann, ben, cy = laptops
    ann.holds(*hosted("e1", seats(ann), ending(1, "Ann Dee")))
    ben.holds(records=[new_game(2, "Ben Dee", evening="e2")])
    ann.trusts(ben)
    meet(ann, ben)
    assert (ann.games, ben.games) == ([1], [2])
    ben.trusts(ann, cy)
    cy.trusts(ben)
    carried = meet(ann, ben, cy)
    assert ann.games == ben.games == cy.games == [1, 2]
    assert cy.league.entries == ann.league.entries
    assert all(b"Dee" not in data and len(data) < 4000 for data in carried)


def test_tonights_entries_and_a_copys_pages_never_pass_this_way(laptops):
    ann, ben, _cy = laptops
    agree(ann, ben)
    tonight = hosted("tonight", seats(ann, ben), ending(1, "Ann Ben", evening="tonight"))
    assert ann.holds(*tonight).shareable().by_consent == []
    ann.sends = [*tonight, item_of(CopyPage("e1", None, digest(b"line")), b"line")]
    meet(ann, ben)
    assert ben.league.entries == {}


def test_solo_practice_is_neither_sent_nor_taken(laptops):
    ann, ben, _cy = laptops
    agree(ann, ben)
    solo, mixed = ending(1, "Ann Ivy*", stake=0), ending(2, "Ann Ivy*", evening="e2", stake=0)
    ann.holds(*hosted("e1", {}, solo), mixed, shared := ending(3, "Ann Dee", evening="e2"))
    assert ann.shareable().by_consent == [shared.id]
    ann.sends = [solo, shared]
    meet(ann, ben)
    assert ben.games == [3]


def test_old_records_wait_for_their_owners_word_and_then_travel_on(laptops):
    ann, ben, cy = laptops
    agree(*laptops)
    ann.holds(records=[old_game(number, "Ann Dee") for number in (1, 2, 3)])
    ann.consents(old_games={f"{1:016x}": True, f"{2:016x}": False})
    meet(ann, ben)
    meet(ben, cy)
    assert ben.games == cy.games == [1]


def test_a_game_that_one_laptop_set_aside_does_not_come_to_count_by_sharing(laptops, tmp_path):
    ann, ben, _cy = laptops
    agree(ann, ben)
    (tmp_path / "Ann/games/set-aside").mkdir(parents=True)
    (tmp_path / "Ann/games/set-aside/void.toml").write_bytes(new_game(1, "Ben Ann").encode())
    ben.holds(records=[new_game(1, "Ben Ann")])
    meet(ann, ben)
    assert ann.games == ben.games == []


def test_not_even_a_trusted_laptop_can_add_a_host_or_a_seat_to_an_evening(laptops):
    ann, ben, cy = laptops
    agree(ann, ben)
    before = ann.holds(*hosted("e1", seats(ann), ending(1, "Ann Dee"))).league.entries
    seat = item_of(Seated("e1", cy.key, seat_of("Cy").key.hex()))
    ben.sends = [item_of(Hosted("e1", Host("Ben").lineage)), signed(seat, Host("Ben").signer)]
    meet(ann, ben)
    assert ann.league.entries == before


def test_a_false_signature_is_not_kept_in_the_place_of_the_hosts(laptops):
    ann, ben, _cy = laptops
    agree(ann, ben)
    ann.holds(*hosted("e1", seats(ann)))
    ben.sends = [game := signed(ending(1, "Ann Dee"), Host("Ben").signer)]
    meet(ann, ben)
    with ann.used():
        assert open_ledger().items([game.id])[game.id].signature == b""


def test_a_yes_can_be_taken_back_in_the_middle_and_the_latest_games_have_come_first(laptops):
    ann, ben, _cy = laptops
    agree(ann, ben)
    ann.holds(*(ending(number, "Ann Dee", day=1 + number // 64) for number in range(192)))
    meet(ann, ben, after_each_packet=lambda: ben.exchanges.terms.games_taken[ann.key] and ann.trusts())
    assert ben.games == list(range(128, 192))


def test_there_is_nothing_to_ask_about_while_the_other_laptop_sat_at_every_game(laptops):
    ann, ben, cy = laptops
    ann.holds(*hosted("e1", seats(ann, ben), ending(1, "Ann Ben")), ending(2, "Ann Ivy*", evening="e2", stake=0))
    ann.holds(ending(3, "Ann Cy", evening="tonight"))
    assert [ann.shareable().needs_consent(each.key) for each in (ben, cy)] == [False, True]
