"""Coming back on another device, or under another name."""

import pytest

import thirtyone_protocol as wire
from tests.host.party import Party, for_money, on_turn

LOCK = wire.SetTable(wire.TableSettings(locked=True))


def names(guest):
    return [person.name for person in guest.room.people]


def bobs_phone_dies(party, safe):
    safe += [{0}, {1}, {1}]
    ann, bob = party.start("Ann", "Bob")
    bob.drop()
    return ann, bob


def test_a_seat_with_its_lives_and_stake_goes_to_another_device_after_two_yeses(safe):
    party = for_money(lives=2)
    ann, bob = bobs_phone_dies(party, safe)
    tablet = party.join("bob")
    assert (tablet.me.role, ann.asked) == ("watcher", None)
    tablet.answer("ask_same_person", "yes")
    ann.answer("ask_confirm_person", "yes")
    assert (tablet.you, ann.room.questions) == (bob.you, ())
    party.next_hand([ann, tablet])
    party.next_hand([ann, tablet])
    assert (tablet.you, names(ann), party.totals) == (bob.you, ["Ann", "Bob"], {"Ann": -500, "Bob": 500})


def test_the_old_device_that_wakes_up_does_not_become_a_second_player(safe):
    party = for_money()
    ann, bob = bobs_phone_dies(party, safe)
    party.join("Bob").answer("ask_same_person", "yes")
    ann.answer("ask_confirm_person", "yes")
    assert (bob.connect().me.role, bob.asked) == ("watcher", None)


@pytest.mark.parametrize("who_says_no", ["the newcomer", "the one in charge"])
def test_after_a_no_the_newcomer_is_a_player_like_any_other(safe, who_says_no):
    party = for_money()
    ann, bob = bobs_phone_dies(party, safe)
    other = party.join("Bob")
    other.answer("ask_same_person", "no" if who_says_no == "the newcomer" else "yes")
    if who_says_no == "the one in charge":
        ann.answer("ask_confirm_person", "no")
    assert (other.me.name, other.me.role, other.me.balance, ann.asked) == ("Bob 2", "player", {}, None)
    assert bob.connect().me.balance == {"$": -500}


def test_a_phone_that_died_a_moment_ago_is_asked_about_as_soon_as_it_is_missed():
    party = Party(asks=True)
    _, bob = party.start("Ann", "Bob")
    tablet = party.join("Bob")
    assert tablet.asked is None
    bob.drop()
    assert tablet.asked == "ask_same_person"


def bob_is_confirmed_on_a_tablet(party, ann):
    tablet = party.join("Bob")
    tablet.answer("ask_same_person", "yes")
    ann.answer("ask_confirm_person", "yes")
    return tablet


def test_the_owner_of_the_seat_keeps_it_by_coming_back_before_the_showdown():
    party = for_money(lives=3)
    ann, bob = guests = party.start("Ann", "Bob")
    party.play_until_turn_of(ann, guests)
    bob.drop()
    tablet = bob_is_confirmed_on_a_tablet(party, ann)
    party.play_hand([bob.connect(), ann])
    assert (bob.view.seat, tablet.me.role, tablet.view.seat) == (1, "watcher", None)


def test_a_seat_whose_cards_no_device_has_seen_moves_in_the_middle_of_the_hand(safe):
    party = for_money(lives=3)
    safe += [{0}, set()]
    ann, bob = party.start("Ann", "Bob")
    bob.drop()
    ann.send(wire.Deal(ann.number))
    tablet = bob_is_confirmed_on_a_tablet(party, ann)
    assert (tablet.you, tablet.view.showdown, len(tablet.view.cards)) == (bob.you, None, 3)


def test_a_phone_that_is_replaced_in_the_hand_that_puts_its_owner_out_is_offered_to_buy_back_in():
    def hand_that_bob_loses(seed):
        party = for_money(seed=seed, changes={"buy_backs": "any"})
        ann, bob, cy = party.start("Ann", "Bob", "Cy")
        if ann.view.turn in (None, 1):
            return None
        bob.drop()
        tablet = bob_is_confirmed_on_a_tablet(party, ann)
        while not ann.view.showdown:
            on_turn([ann, cy]).move()
        return tablet if 1 in ann.view.showdown.lowest and len(ann.view.showdown.payments) == 1 else None

    tablet = next(filter(None, map(hand_that_bob_loses, range(50))))
    assert {offer.move.kind for offer in tablet.view.offers} == {"buy_back", "stay_out"}


def test_whoever_is_in_charge_is_recognised_on_a_new_device_without_waiting_for_a_deputy():
    party = Party(headless=True, asks=True)
    ann, ben = party.seat("Ann", "Ben")
    ann.drop()
    phone = party.join("Ann")
    phone.answer("ask_same_person", "yes")
    ben.answer("ask_confirm_person", "yes")
    assert (phone.you, phone.in_charge, phone.room.deputy_for) == (ann.you, True, None)


@pytest.mark.parametrize("order", [("Ann", "Ben"), ("Ben", "Ann")])
def test_phones_that_all_come_back_by_name_to_a_new_host_confirm_each_other(order):
    party = Party(headless=True, asks=True)
    ann, ben = party.seat("Ann", "Ben")
    party.restart()
    phones = {name: party.join(name) for name in order}
    for phone in phones.values():
        phone.answer("ask_same_person", "yes")
    for _ in phones:
        (judge,) = (phone for phone in phones.values() if phone.asked)
        assert judge.you not in judge.question.about
        judge.answer("ask_confirm_person", "yes")
    assert (phones["Ann"].you, phones["Ben"].you, phones["Ann"].in_charge) == (ann.you, ben.you, True)


def test_a_stranger_gains_nothing_by_a_short_drop_of_whoever_is_in_charge():
    party = Party(headless=True, asks=True)
    (ann,) = party.seat("Ann")
    ann.drop()
    stranger = party.join("Ann")
    stranger.answer("ask_same_person", "yes")
    party.wait(29)
    assert (stranger.asked, stranger.in_charge) == (None, False)


def test_nobody_is_asked_about_themselves_while_another_player_is_here():
    party = Party(asks=True)
    ann, bob = party.seat("Ann", "Bob")
    tablet = party.join("Bob")
    ann.send(wire.PassCharge(tablet.you))
    bob.drop()
    tablet.answer("ask_same_person", "yes")
    assert (tablet.asked, ann.asked) == (None, "ask_confirm_person")


@pytest.mark.parametrize("device", ["the same", "another"])
def test_somebody_who_left_comes_back_in_the_role_that_they_now_ask_for(safe, device):
    party = for_money()
    safe.append({0})
    ann, bob = party.start("Ann", "Bob")
    for watch, role in ((True, "watcher"), (False, "player")):
        bob.send(wire.Leave())
        if device == "the same":
            bob.connect(watch=watch)
        else:
            bob = party.join("Bob", watch=watch)
            bob.answer("ask_same_person", "yes")
            ann.answer("ask_confirm_person", "yes")
        assert (bob.me.name, bob.me.role, bob.me.balance) == ("Bob", role, {"$": -500})


def test_a_client_that_answers_no_questions_sits_down_under_a_numbered_name(safe):
    party = for_money()
    ann, _ = bobs_phone_dies(party, safe)
    program = party.join("Bob", understands=())
    assert (program.me.name, program.me.role, program.me.balance, ann.asked) == ("Bob 2", "player", {}, None)


def test_somebody_in_charge_who_answers_no_questions_is_told_and_can_hand_the_seat_over(safe):
    party = for_money(lives=2, asks=False)
    ann, bob = bobs_phone_dies(party, safe)
    tablet = party.join("Bob", understands=(wire.EVENING,))
    tablet.answer("ask_same_person", "yes")
    assert ann.notices[-1] == "claims_seat"
    ann.send(wire.HandOver(bob.you, tablet.you))
    party.next_hand([ann])
    assert tablet.you == bob.you


def test_the_charge_follows_its_owner_to_another_device():
    party = Party(headless=True, asks=True)
    ann, ben = party.seat("Ann", "Ben")
    ann.drop()
    tablet = party.join("Ann")
    tablet.answer("ask_same_person", "yes")
    party.wait(30)
    ben.answer("ask_confirm_person", "yes")
    assert (tablet.you, tablet.in_charge) == (ann.you, True)


def test_the_only_person_at_a_table_gets_their_seat_back_by_taking_charge():
    party = Party(headless=True, asks=True, robots=("easy",))
    (ann,) = party.seat("Ann")
    ann.drop()
    tablet = party.join("Ann")
    tablet.answer("ask_same_person", "yes")
    party.wait(30)
    tablet.answer("ask_confirm_person", "yes")
    assert (tablet.you, tablet.in_charge) == (ann.you, True)


def test_a_full_and_locked_table_lets_one_newcomer_ask_for_an_away_seat_and_do_nothing_else():
    party = Party(asks=True, robots=("easy",) * 10)
    ann, bob = party.seat("Ann", "Bob")
    ann.send(LOCK)
    ann.send(wire.Chat("Between us"))
    bob.drop()
    stranger = party.join("Bob")
    assert (stranger.notices, stranger.send(wire.Chat("Hello"))) == ([], "not_let_in")
    assert party.join("Bob").goodbye_code == party.join("Cy").goodbye_code == "locked"
    party.wait(120)
    assert stranger.goodbye_code == "locked"
    for choice, goodbye in (("no", "locked"), ("yes", None)):
        tablet = party.join("Bob")
        tablet.answer("ask_same_person", "yes")
        ann.answer("ask_confirm_person", choice)
        assert tablet.goodbye_code == goodbye
    assert (tablet.you, tablet.me.role) == (bob.you, "player")


def cy_wins_and_leaves(party, safe):
    safe.append({2})
    ann, _, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Leave())
    return ann, cy


def test_somebody_who_left_has_their_totals_back_on_the_same_device_without_a_question(safe):
    _, cy = cy_wins_and_leaves(for_money(), safe)
    assert (cy.connect(name="CY").me.balance, cy.me.role, cy.room.questions) == ({"$": 1000}, "player", ())


def test_somebody_who_left_has_their_totals_back_on_another_device_once_that_is_confirmed(safe):
    party = for_money()
    ann, _ = cy_wins_and_leaves(party, safe)
    tablet = party.join("Cy")
    tablet.answer("ask_same_person", "yes")
    party.restart()
    tablet.connect()
    ann.connect().answer("ask_confirm_person", "yes")
    assert (tablet.me.name, tablet.me.role, tablet.me.balance) == ("Cy", "player", {"$": 1000})


@pytest.mark.parametrize(("choice", "winner"), [("yes", "Cyril"), ("no", "Cy")])
def test_a_new_name_on_the_same_device_is_kept_and_asked_about(safe, choice, winner):
    party = for_money()
    _, cy = cy_wins_and_leaves(party, safe)
    cy.connect(name="Cyril").answer("ask_same_device", choice)
    assert (cy.me.name, cy.me.role, party.totals[winner]) == ("Cyril", "player", 1000)
    assert cy.connect().me.name == "Cyril"


def test_somebody_removed_who_joins_from_another_device_is_named_as_removed():
    party = Party(asks=True)
    ann, cy = party.seat("Ann", "Cy")
    ann.send(wire.Remove(cy.you))
    tablet = party.join("Cy")
    tablet.answer("ask_same_person", "yes")
    ann.answer("ask_confirm_removed", "yes")
    assert (tablet.you, names(ann), ann.room.removed) == (cy.you, ["Ann", "Cy"], ())


def test_a_person_keeps_their_name_and_the_robot_takes_another():
    party = Party(robots=("easy",) * 2)
    program = party.join("Ben", robot="easy")
    ann, *_ = party.seat("Ann", "leo", "Ben")
    assert (names(ann), program.me.name) == (["Ann", "Max", "Ivy", "Bea", "leo", "Ben"], "Bea")


@pytest.mark.parametrize(("choice", "role"), [("yes", "player"), ("no", "watcher")])
def test_a_watcher_asks_for_a_seat(choice, role):
    party = Party(asks=True)
    (ann,) = party.seat("Ann")
    cy = party.join("Cy", watch=True)
    cy.send(wire.ChooseRole("player"))
    ann.answer("ask_seat", choice)
    assert (cy.me.role, ann.asked) == (role, None)


def test_a_watcher_at_a_full_table_is_told_so():
    party = Party(asks=True, robots=("easy",) * 11)
    party.seat("Ann")
    assert party.join("Cy", watch=True).send(wire.ChooseRole("player")) == "table_full"


def test_somebody_who_was_away_is_sent_the_showdown_that_they_missed(safe):
    party = for_money(lives=2)
    safe += [{0}, set()]
    ann, ben = party.start("Ann", "Ben")
    shown = ann.view.showdown
    ann.send(wire.Deal(ann.number))
    party.restart()
    past = ben.connect().heard[-1].last_showdown
    assert (past.view.showdown, past.view.cards, past.people) == (shown, (), (ann.you, ben.you))
