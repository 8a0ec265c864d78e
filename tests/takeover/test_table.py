"""Taking over and handing over, at real tables with no network."""

import tomllib
import zlib
from random import Random

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.takeover.laptops import Home, play_hands, step
from tests.takeover.simulation import simulate
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.requests import AnswerOffer, OfferTable
from thirtyone_tui.client.takeover.copy_file import SavedCopy, read_copy
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.takeover import packed_bytes
from thirtyone_tui.host.takeover.log import GuestLog
from thirtyone_tui.host.takeover.packed_bytes import PackedBytes
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import outcome


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, "scat", {"lives": "2", "stake": "5"})


def finish_game(table):
    while table.laptop.room.phase != "over":
        assert step(table)


def move_to(successor, *followers):
    successor.at.laptop.crash()
    table = successor.take_over()
    for laptop in followers:
        assert laptop.may_follow(table)
        laptop.sit_at(table)
    return table


def test_a_takeover_keeps_the_evening_and_deals_the_hand_in_play_again(tmp_path):
    home = Home(tmp_path, "scat", {"lives": "2", "stake": "5"}, robots=("easy",))
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    finish_game(ann.table)
    play_hands(ann.table, 1)
    step(ann.table)
    ann.send(wire.SetTable(wire.TableSettings(locked=True, turn_clock=30)))
    room, book, view = cy.room, cy.rulebook, cy.view
    assert (view.hand, view.showdown, bool(room.debts)) == (2, None, True)
    move_to(ben, cy)
    assert (cy.room.debts, cy.room.settings, cy.room.pot, cy.rulebook) == (room.debts, room.settings, room.pot, book)
    assert cy.room.people == (replace(room.people[0], presence="away"), *room.people[1:])
    assert (cy.view.hand, cy.view.dealer, cy.view.players) == (2, view.dealer, view.players)
    assert cy.view.cards != view.cards
    assert "taken_over_mid_hand" in cy.notices
    assert ben.in_charge


@pytest.mark.parametrize("seed", range(4))
def test_the_first_hand_is_dealt_again_by_the_same_dealer_too(tmp_path, seed):
    _, ben, _ = Home(tmp_path, "house", seed=seed).start("Ann", "Ben", "Cy")
    dealer = ben.view.dealer
    move_to(ben)
    assert (ben.view.hand, ben.view.dealer) == (1, dealer)


def test_a_game_that_had_three_hosts_has_one_record_with_all_its_hands(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_hands(ann.table, 1)
    begun = tomllib.loads(ann.table.table.record())
    play_hands(move_to(ben, cy), 1)
    finish_game(table := move_to(cy))
    record = table.table.record()
    assert (tomllib.loads(record)["id"], tomllib.loads(record)["hands"][0]) == (begun["id"], begun["hands"][0])
    assert len(outcome(parse_record(record))["hands"]) == len(table.hands) > 2
    assert cy.room.records == (begun["id"],)


def test_a_last_hand_that_was_called_is_still_the_last_when_it_is_dealt_again(home):
    ann, ben = home.start("Ann", "Ben")
    ann.send(wire.LastHand())
    move_to(ben)
    assert ben.view.last_hand


def test_a_successor_resumes_like_any_host_and_its_guests_keep_their_copies(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_hands(ann.table, 1)
    play_hands(move_to(ben, cy), 1)
    ben.crash()
    heard = len(cy.heard)
    cy.sit_at(ben.resume())
    assert [reply.data for reply in cy.heard[heard:] if isinstance(reply, Copy)] == [b""]
    assert cy.me.name == "Cy"


def test_the_old_host_gets_the_seat_back_from_any_device_at_a_locked_table(home):
    ann, ben = home.start("Ann", "Ben")
    ann.send(wire.SetTable(wire.TableSettings(locked=True)))
    table, person = move_to(ben), ann.you
    phone = home.laptop("ann").sit_at(table)
    assert not any(isinstance(reply, Copy) for reply in phone.heard)
    for laptop in (phone, ben):
        question = next(each for each in laptop.room.questions if each.to == laptop.you)
        laptop.send(wire.Answer(question.id, "yes"))
    play_hands(table, 2)
    assert (phone.you, phone.me.name, ben.in_charge) == (person, "Ann", True)


def test_somebody_who_was_removed_is_neither_let_in_nor_followed(home):
    ann, ben, cy, dee = home.start("Ann", "Ben", "Cy", "Dee")
    ann.send(wire.Remove(cy.you))
    assert cy.sit_at(move_to(ben)).goodbye.code == "removed"
    rival = cy.take_over()
    assert not dee.may_follow(rival)
    assert not ben.table.term.loses_to(replace(rival.term.status(), here=(0, 1, 2, 3), hands=99), rival.key)


def test_a_watcher_follows_but_can_take_over_only_after_being_given_a_seat(home):
    (ann,) = home.seat("Ann")
    television = home.laptop("TV", watch=True).sit_at(ann.table)
    assert (television.copy.can_take_over, ann.room.hosts.laptops) == (False, ())
    ann.send(wire.SetRole(television.you, "player"))
    assert (television.copy.can_take_over, ann.room.hosts.laptops) == (True, (television.you,))


def test_a_hand_over_waits_for_a_yes_and_the_end_of_the_hand_and_deals_nothing_again(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    table = ann.table
    ann.send(OfferTable(ben.you))
    play_hands(table, 1)
    step(table)
    ben.send(AnswerOffer(yes=True))
    assert not table.table.closed
    play_hands(table, 1)
    shown = cy.view
    assert (cy.goodbye.code, cy.goodbye.new_host.person) == ("suspended", ben.you)
    table = ben.take_over()
    assert [laptop.sit_at(table).me.name for laptop in (ann, cy)] == ["Ann", "Cy"]
    assert (cy.view, cy.notices, cy.set_aside, ann.in_charge) == (shown, ["taken_over"], [], False)


def test_only_the_host_or_whoever_is_in_charge_offers_the_table_and_only_who_is_asked_answers(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    robot = home.laptop("Rob", robot="easy").sit_at(ann.table)
    assert ben.send(OfferTable(ben.you)) == "may_not_offer_table"
    assert [ann.send(OfferTable(person)) for person in (ann.you, robot.you, 99)] == ["cannot_host"] * 3
    ann.send(wire.PassCharge(cy.you))
    assert ann.send(OfferTable(ben.you)) is None
    assert cy.send(AnswerOffer(yes=True)) == "not_asked_to_host"


@pytest.mark.parametrize("ending", ["no", "withdrawn", "dropped"])
def test_the_table_stays_when_an_offer_ends(home, ending):
    ann, ben = home.start("Ann", "Ben")
    ann.send(OfferTable(ben.you))
    ben.send(AnswerOffer(yes=ending != "no"))
    if ending == "withdrawn":
        ann.send(OfferTable())
    elif ending == "dropped":
        ben.drop()
        ben.sit_at(ann.table)
    play_hands(ann.table, 1)
    assert (ann.room.hosts.asked, ann.table.table.closed) == (None, False)


def test_a_host_that_slept_gives_way_although_it_has_not_noticed_that_its_guest_has_gone(home):
    ann, ben = home.start("Ann", "Ben")
    asleep, successor = ann.table, ben.take_over()
    assert not asleep.term.loses_to(successor.term.status(), successor.key)
    for seconds in (100, 145):
        asleep.term.note_clock(seconds)
    assert asleep.term.loses_to(successor.term.status(), successor.key)


def test_a_long_copy_comes_in_parts_that_are_asked_for(home, monkeypatch):
    monkeypatch.setattr(packed_bytes, "_BLOCK_BYTES", 500)
    ann, ben = home.start("Ann", "Ben")
    play_hands(ann.table, 2)
    cy = home.laptop("Cy").sit_at(ann.table)
    parts = [reply.data for reply in cy.heard if isinstance(reply, Copy)]
    assert len(parts) > 3
    assert max(map(len, parts)) == 500
    assert read_copy(cy.copy.path).log == read_copy(ben.copy.path).log == ann.table.term.log


def test_packed_bytes_give_back_any_part_and_its_checksum(monkeypatch):
    monkeypatch.setattr(packed_bytes, "_BLOCK_BYTES", 8)
    packed, plain, rng = PackedBytes(), b"", Random(1)
    for size in (3, 5, 20, 0, 4):
        packed.append(data := rng.randbytes(size))
        plain += data
        assert bytes(packed) == plain
        for at in range(len(plain) + 1):
            assert (packed.part_from(at), packed.checksum(at)) == (plain[at : at + 8], zlib.crc32(plain[:at]))


@pytest.mark.parametrize(
    "damage", [b"nonsense\n", b'{"type":"from_a_later_release"}\n', b'{"type":"finished","time":1}\n']
)
def test_a_copy_that_does_not_replay_gives_a_plain_error(home, damage):
    _, ben = home.seat("Ann", "Ben")
    head, log, progress = read_copy(ben.copy.path)
    ben.copy.replace_with(SavedCopy(head, log + damage, progress))
    with pytest.raises(PlainError, match="damaged, or comes from a newer"):
        ben.take_over()


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 120), marks=pytest.mark.slow)], ids=str)
def test_evenings_with_lost_hosts_and_split_networks_end_with_one_host_and_lose_nothing_unannounced(seeds, tmp_path):
    counts = simulate(seeds, tmp_path)
    assert all(counts[what] for what in ("hosts lost", "takeovers in a row", "tables that gave way", "hand-overs"))


def test_the_simulation_notices_a_hand_that_is_missing_from_the_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(GuestLog, "_end_hand", lambda self, entries: setattr(self, "_hand", None))
    with pytest.raises((AssertionError, PlainError)):
        simulate(range(12), tmp_path)
