"""Nobody is staked, or left out, behind their back."""

import pytest

import thirtyone_protocol as wire
from tests.host.party import for_money

ASK = wire.Deal(0, ask=True)


def dealt_in_unready(party, safe, *others, ben_is_asked=True, first_hand=()):
    safe += [set(first_hand), set()]
    ann, *ready = party.seat("Ann", *others)
    ben = party.join("Ben", understands=(wire.EVENING,) if ben_is_asked else ())
    for guest in ready:
        guest.send(wire.Ready(0))
    ann.send(ASK)
    assert ann.question.phrase.values["names"] == ("Ben",)
    assert "$5" in ann.question.text
    ann.answer("ask_not_ready_for_stake", "deal")
    return ann, ben


def test_with_everyone_ready_a_deal_asks_nothing_and_a_pending_one_follows_the_last_ready():
    ann, ben = for_money().seat("Ann", "Ben")
    ann.send(ASK)
    assert ann.room.phase == "lobby"
    ben.send(wire.Ready(0))
    assert (ann.view.hand, ann.asked, ben.asked) == (1, None, None)


@pytest.mark.parametrize("withdraw", ["wait", "change the rules"])
def test_a_deal_that_was_withdrawn_does_not_follow_the_last_ready(withdraw):
    ann, ben = for_money().seat("Ann", "Ben")
    ann.send(ASK)
    ann.answer("ask_not_ready_for_stake", "wait") if withdraw == "wait" else ann.send(wire.SetRules("house"))
    ben.send(wire.Ready(0))
    assert (ann.room.phase, ann.asked) == ("lobby", None)


def test_without_a_stake_whoever_is_dealt_in_unready_sees_their_cards():
    ann, ben = for_money(stake="0").seat("Ann", "Ben")
    ann.send(ASK)
    ann.answer("ask_not_ready", "deal")
    assert (len(ben.view.cards), ben.asked) == (3, None)


def test_whoever_is_dealt_in_unready_sees_no_card_until_they_agree_also_after_a_crash(safe):
    party = for_money()
    _, ben = dealt_in_unready(party, safe)
    party.restart()
    assert (ben.connect().me.unconfirmed, ben.send(wire.Play(ben.number, wire.Move("draw")))) == (True, "agree_first")
    assert not any(reply.view.cards for reply in ben.heard if isinstance(reply, wire.Update) and reply.view)
    ben.answer("ask_stake", "yes")
    assert (len(ben.view.cards), ben.me.at_stake) == (3, 500)


def test_a_no_returns_the_stake_and_the_hand_is_dealt_again(safe):
    ann, ben = dealt_in_unready(for_money(), safe, "Cy")
    first = ann.number
    ben.answer("ask_stake", "no")
    assert (ann.view.hand, len(ann.view.players), ann.room.pot.amount, ann.number) == (1, 2, 1000, first + 1)
    assert (ben.me.seat, ben.me.sitting_out, ann.room.games) == (None, True, 0)


def test_a_no_that_leaves_too_few_goes_back_to_the_lobby(safe):
    party = for_money()
    ann, ben = dealt_in_unready(party, safe)
    ben.answer("ask_stake", "no")
    assert (ann.room.phase, party.totals) == ("lobby", {})


def test_the_computer_never_agrees_to_a_stake_for_somebody(safe):
    party = for_money()
    ann, ben = dealt_in_unready(party, safe)
    party.play_until_turn_of(ann, [ann])
    ben.drop()
    while ann.view.offers:
        ann.move()
    party.wait(60)
    assert (ann.room.phase, party.totals, "not_agreed" in ann.notices) == ("lobby", {}, True)


def test_a_game_that_ends_before_they_have_answered_costs_them_nothing(safe):
    party = for_money()
    dealt_in_unready(party, safe, "Cy", first_hand={0})
    assert party.totals == {"Ann": 500, "Cy": -500}


def test_a_client_that_answers_no_questions_agrees_by_playing(safe):
    party = for_money(lives=3)
    ann, ben = dealt_in_unready(party, safe, ben_is_asked=False)
    party.play_until_turn_of(ben, [ann, ben])
    assert (len(ben.view.cards), ben.asked) == (3, None)
    party.play_hand([ann, ben])
    ben.send(wire.SitOut())
    party.next_hand([ann])
    assert party.totals == {"Ann": 500, "Ben": -500}


def test_a_client_that_answers_no_questions_who_sits_out_before_moving_pays_nothing(safe):
    party = for_money()
    ann, ben = dealt_in_unready(party, safe, ben_is_asked=False)
    ben.send(wire.SitOut())
    assert (ann.room.phase, party.totals) == ("lobby", {})


def cy_away_after_a_game(party, safe, *, cy_is_in=True):
    safe += [{0}, set()]
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Ready(cy.number, cy_is_in))
    cy.drop()
    party.next_hand([ann, ben])
    party.wait(20)
    return ann, cy


def test_the_next_game_waits_for_somebody_who_is_in_and_briefly_offline(safe):
    ann, cy = cy_away_after_a_game(for_money(), safe)
    assert (ann.room.phase, ann.question.about) == ("over", (cy.you,))
    ann.answer("ask_away_at_deal", "wait")
    assert (ann.asked, len(cy.connect().view.cards), cy.room.phase) == (None, 3, "playing")


def test_only_somebody_who_said_that_they_were_in_can_be_dealt_in_while_away(safe):
    ann, cy = cy_away_after_a_game(for_money(), safe)
    ann.answer("ask_away_at_deal", "stand_in")
    assert (ann.room.person(cy.you).stand_in, ann.room.pot.amount) == (True, 1500)
    ann, cy = cy_away_after_a_game(for_money(), safe, cy_is_in=False)
    assert [choice.value for choice in ann.question.choices] == ["wait", "without"]


def test_starting_without_somebody_is_announced_and_they_are_a_latecomer_when_they_return(safe):
    ann, cy = cy_away_after_a_game(for_money(), safe)
    ann.answer("ask_away_at_deal", "without")
    assert (ann.notices[-1], cy.connect().me.seat, ann.asked) == ("left_out", None, "ask_latecomer")


@pytest.mark.parametrize("setup", [{"games": 3}, {"asks": False}])
def test_with_a_number_of_games_or_nobody_to_ask_it_deals_as_released_and_says_who_was_left_out(safe, setup):
    ann, _ = cy_away_after_a_game(for_money(**setup), safe)
    assert (ann.room.phase, ann.lines[-1].phrase.values["names"]) == ("playing", ("Cy",))


def test_a_bare_deal_deals_as_released_and_says_who_was_left_out():
    ann, ben, cy = for_money().seat("Ann", "Ben", "Cy")
    cy.drop()
    ann.send(wire.Deal(0))
    assert (len(ben.view.cards), ben.asked, "left_out" in ben.notices) == (3, None, True)


def test_when_the_one_in_charge_is_the_one_who_is_away_the_deputy_is_asked(safe):
    party = for_money(headless=True)
    safe.append({0})
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    ann.drop()
    party.next_hand([ben, cy])
    party.wait(30)
    assert (ben.room.phase, ben.asked) == ("over", "ask_away_at_deal")


def test_a_latecomer_is_dealt_in_when_the_one_in_charge_and_then_they_agree(safe):
    party = for_money(lives=3)
    safe += [{0}, set()]
    ann, _ = guests = party.start("Ann", "Ben")
    cy, dee, eve = (party.join(name) for name in ("Cy", "Dee", "Eve"))
    for choice in ("yes", "yes", "no"):
        ann.answer("ask_latecomer", choice)
    cy.answer("ask_join_stake", "yes")
    dee.answer("ask_join_stake", "no")
    party.next_hand(guests)
    assert [guest.me.seat for guest in (cy, dee, eve)] == [2, None, None]
    assert (ann.room.pot.amount, ann.room.questions) == (1500, ())


def test_a_latecomer_who_answers_no_questions_is_told_the_stake_in_time_to_sit_out(safe):
    party = for_money(lives=3)
    safe += [{0}, set()]
    ann, _ = guests = party.start("Ann", "Ben")
    cy = party.join("Cy", understands=())
    ann.answer("ask_latecomer", "yes")
    assert (cy.notices[-1], "$5" in cy.lines[-1].text) == ("joining_costs", True)
    cy.send(wire.SitOut())
    party.next_hand(guests)
    assert (cy.me.seat, ann.room.pot.amount) == (None, 1000)


def test_somebody_who_may_be_playing_from_another_device_is_not_also_dealt_in_while_away():
    party = for_money()
    ann, bob = party.seat("Ann", "Bob")
    bob.send(wire.Ready(0))
    bob.drop()
    party.join("Bob", understands=()).send(wire.Ready(0))
    ann.send(ASK)
    assert [choice.value for choice in ann.question.choices] == ["wait", "without"]
