"""Taking over and handing over, at real tables with no network."""

import tomllib

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.takeover.laptops import Home, finish_game, move_to, play_hands, step
from thirtyone_protocol.replies import NewHead, Transferred
from thirtyone_protocol.requests import AnswerOffer, OfferTable
from thirtyone_tui.errors import PlainError
from thirtyone_tui.ledger.entries import CopyPage, digest, item_of
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import outcome


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, "scat", {"lives": "2", "stake": "5"})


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
    pages = cy.copy.page_ids()
    cy.sit_at(ben.resume())
    assert cy.copy.page_ids() == pages
    assert cy.me.name == "Cy"


def test_the_old_host_gets_the_seat_back_from_any_device_at_a_locked_table(home):
    ann, ben = home.start("Ann", "Ben")
    ann.send(wire.SetTable(wire.TableSettings(locked=True)))
    table, person = move_to(ben), ann.you
    phone = home.laptop("ann").sit_at(table)
    assert not any(isinstance(reply, NewHead | Transferred) for reply in phone.heard)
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
    assert (cy.view, cy.notices, ann.in_charge) == (shown, ["taken_over"], False)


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


def test_a_latecomer_gets_the_same_copy_as_a_guest_who_was_there_all_along(home):
    ann, ben = home.start("Ann", "Ben")
    play_hands(ann.table, 40)
    cy = home.laptop("Cy").sit_at(ann.table)
    assert len(cy.copy.lines()) > 80
    assert cy.copy.lines() == ben.copy.lines()


@pytest.mark.parametrize("line", [b"nonsense", b'{"type":"from_a_later_release"}', b'{"type":"finished","time":1}'])
def test_a_copy_that_does_not_replay_gives_a_plain_error(home, line):
    _, ben = home.seat("Ann", "Ben")
    page = item_of(CopyPage("", ben.copy.whole.tip, digest(line)), line)
    ben.copy.add_pages([page], page.id, may_be_whole=True)
    with pytest.raises(PlainError, match="copy of the evening is damaged"):
        ben.take_over()
