"""Every amount here is worked out by hand, in hundredths. The table's robots have the first seats after the owner."""

import pytest

import thirtyone_protocol as wire
from tests.host.party import Party, for_money
from thirtyone_tui import engine

ROBOTS = {"robots": ("baseline",) * 2, "pace": 1}
PER_LIFE = {"stake_per": "life"}


def test_robots_neither_owe_nor_are_owed_but_their_wins_count(safe):
    party = for_money(**ROBOTS)
    safe += [{0, 1, 2}, {1}]
    ann, _ = party.start("Ann", "Ben")
    assert (party.totals, ann.room.phase, ann.room.pot.amount) == ({"Ann": 500, "Ben": -500}, "playing", 1000)
    party.next_hand([ann])
    assert party.totals == {"Ann": 500, "Ben": -500}
    assert [(person.name, person.balance) for person in ann.room.people if person.wins] == [("Leo", {})]


def test_a_program_plays_for_no_money_and_with_one_person_there_is_no_stake(safe):
    party = for_money()
    safe.append({1})
    ann, _ = party.join("Ann", owner=True), party.join("Program", robot="easy")
    ann.send(wire.Deal(0))
    assert (ann.room.games, ann.room.pot, ann.me.balance) == (1, None, {})


def test_leaving_after_the_pot_is_won_costs_nothing(safe):
    party = for_money(**ROBOTS)
    safe.append({1, 2, 3})
    ann, ben = party.start("Ann", "Ben")
    assert ben.me.at_stake == 0
    ben.send(wire.Leave())
    party.wait(3600)
    assert (party.totals, ann.room.games) == ({"Ann": -500, "Ben": 500}, 1)


def test_the_pot_waits_for_somebody_who_may_buy_back_and_a_leaver_is_told_all_that_they_owe(safe):
    party = for_money(changes={"buy_backs": "one"}, **ROBOTS)
    safe += [{0, 1, 2}, {0, 1, 2}]
    ann, ben = party.start("Ann", "Ben")
    assert party.totals == {}
    ben.send(wire.Play(ben.number, wire.Move("buy_back")))
    assert (ben.me.at_stake, ben.room.pot.amount) == (1000, 1500)
    party.next_hand([ann, ben])
    assert party.totals == {"Ann": 1000, "Ben": -1000}


def test_somebody_who_leaves_gets_a_last_update_with_their_stake_in_the_bill(safe):
    party = for_money()
    safe.append({0, 1})
    *_, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Leave())
    assert (cy.goodbye_code, cy.me.presence, cy.me.at_stake, cy.me.balance) == ("left", "left", 0, {"$": -500})
    assert cy.room.debts == (wire.Debt(cy.you, 0, 500, "$"),)


@pytest.mark.parametrize(("direction", "totals"), [("left", {"Ann": 1, "Ben": -1}), ("right", {"Cy": 1, "Ben": -1})])
def test_the_last_people_who_go_out_together_share_and_the_odd_hundredth_goes_from_the_dealer_on(
    safe, direction, totals
):
    party = for_money(stake="0.01", changes={"direction": direction}, **ROBOTS)
    ann, ben, cy = party.seat("Ann", "Ben", "Cy")
    ann.send(wire.MoveSeat(ben.you, 4))
    ann.send(wire.MoveSeat(ann.you, 1))  # Leo, Ann, Ivy, Cy, and Ben who deals first
    safe += [{0, 1, 2, 3}, {0, 2}]
    ann.send(wire.Deal(0))
    party.next_hand([ann, cy])
    assert party.totals == totals


def test_when_all_go_out_together_the_rule_may_name_the_dealer(monkeypatch):
    party = for_money(changes={"all_out": "dealer_wins", "knock_at_once": "yes"})
    hands = ("Ac", "2d", "2h"), ("As", "3d", "3h")
    stock = tuple(card for card in party.setup.rules.cards if card not in sum(hands, ()))
    monkeypatch.setattr(engine, "chance", lambda *_: engine.Dealt(1, hands, (), stock))
    ann, ben = party.start("Ann", "Ben")
    ann.send(wire.Play(ann.number, wire.Move("knock")))
    ben.send(wire.Play(ben.number, wire.Move("pass")))
    assert ([player.lives for player in ann.view.players], party.totals) == ([0, 0], {"Ann": -500, "Ben": 500})


@pytest.mark.parametrize(
    ("last", "totals"),
    [({1, 3}, {"Ann": -500, "Ben": 1000, "Cy": -500}), ({1, 0, 3}, {"Ann": 250, "Ben": 250, "Cy": -500})],
)
def test_at_a_last_hand_that_a_robot_wins_the_people_with_most_lives_get_the_pot(safe, last, totals):
    party = for_money(lives=5, **ROBOTS)
    safe += [{1}, last]
    ann, *_ = guests = party.start("Ann", "Ben", "Cy")
    ann.send(wire.LastHand())
    party.next_hand(guests)
    assert (ann.room.seated(ann.view.winner).name, party.totals) == ("Leo", totals)


def test_whoever_sits_out_gives_up_their_stake_only_at_the_next_deal(safe):
    party = for_money(lives=3)
    safe += [{1}, {1}]
    ann, ben = party.start("Ann", "Ben")
    ben.send(wire.SitOut())
    ben.send(wire.SitOut(False))
    party.next_hand([ann, ben])
    ben.send(wire.SitOut())
    assert party.totals == {}
    party.next_hand([ann])
    assert party.totals == {"Ann": 500, "Ben": -500}


@pytest.mark.parametrize("asks", [True, False])
@pytest.mark.parametrize(
    ("leaders", "totals"),
    [
        ({0}, {"Ann": 1000, "Ben": -500, "Cy": -500}),
        ({1}, {"Ann": -500, "Ben": 1000, "Cy": -500}),
        ({0, 1}, {"Ann": 250, "Ben": 250, "Cy": -500}),
    ],
)
def test_when_everyone_stops_at_one_showdown_the_leaders_win(safe, leaders, totals, asks):
    party = for_money(lives=3, pace=1, asks=asks)
    safe.append(leaders)
    ann, *_ = guests = party.start("Ann", "Ben", "Cy")
    for guest in guests:
        guest.send(wire.SitOut())
    party.wait(6)
    assert party.totals == totals
    assert set(ann.room.winners) == {person.id for person in ann.room.people if person.wins} == leaders


def test_a_stake_for_each_life_is_paid_for_the_lives_lost_to_nobody_but_people(safe):
    party = for_money(lives=2, stake="1", changes=PER_LIFE | {"free_life": "yes"}, **ROBOTS)
    safe += [{1, 2}, {0, 1, 2}, {0, 1, 2}]
    guests = party.start("Ann", "Ben")
    assert (guests[0].room.pot.amount, guests[0].me.at_stake) == (200, 200)
    party.next_hand(guests)
    party.next_hand(guests)
    assert party.totals == {"Ann": 200, "Ben": -200}  # the free life cost nothing


def test_counters_paid_to_the_winner_are_money_between_people_and_a_leaver_pays_for_those_they_hold(safe):
    party = for_money(lives=3, stake="1", changes=PER_LIFE | {"pay": "winner"})
    safe += [{0}, {1}]
    ann, ben, cy = party.start("Ann", "Ben", "Cy")  # 5, 2 and 2 counters
    cy.send(wire.Leave())  # 2 go to the pot
    ann.send(wire.LastHand())
    party.next_hand([ann, ben])  # 4 and 3
    assert party.totals == {"Ann": 300, "Cy": -300}


def test_level_leaders_who_stop_together_do_not_pay_for_their_counters(safe):
    party = for_money(lives=3, stake="1", changes=PER_LIFE, pace=1)
    safe.append({0, 1})
    for guest in party.start("Ann", "Ben", "Cy"):
        guest.send(wire.SitOut())
    party.wait(6)
    assert party.totals == {"Ann": 150, "Ben": 150, "Cy": -300}


def test_a_game_for_fun_counts_as_a_win_and_costs_nothing(safe):
    party = for_money(stake="0")
    safe.append({0})
    ann, _ = party.start("Ann", "Ben")
    assert (ann.me.wins, ann.me.balance, ann.room.pot) == (1, {}, None)


def test_a_change_of_stake_is_announced_and_a_ready_for_the_old_one_is_refused():
    ann, ben = Party(asks=True).seat("Ann", "Ben")
    ann.send(wire.SetRules("petrangola", {"stake": "5", "stake_unit": "$"}))
    assert ben.lines[-1].phrase == wire.Phrase("stake_now_per_game", {"stake": wire.Amount(500, "$")})
    assert ben.send(wire.Ready(0, stake=wire.Amount(100, "$"))) == "stake_changed"
    ann.send(wire.SetRules("scat", {"stake": "5"}))
    assert ben.notices.count("stake_now_per_game") == 1


def test_a_removal_undone_before_the_next_deal_loses_nothing(safe):
    party = for_money(lives=3)
    safe += [{1}, set()]
    ann, ben = party.start("Ann", "Ben")
    ann.send(wire.Remove(ben.you))
    assert ([person.name for person in ann.room.removed], ben.connect().goodbye_code) == (["Ben"], "removed")
    ann.send(wire.Restore(ben.you))
    party.next_hand([ann, ben.connect()])
    assert (ben.view.hand, len(ben.view.cards), ben.view.players[1].lives, ann.room.removed) == (2, 3, 3, ())


@pytest.mark.parametrize("before_the_pot_is_won", [True, False])
def test_a_removal_undone_later_returns_the_stake_and_they_play_from_the_next_game(safe, before_the_pot_is_won):
    party = for_money(lives=2)
    safe += [{0, 1, 2}, {0}, {0}]
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    ann.send(wire.Remove(cy.you))
    party.next_hand([ann, ben])
    if not before_the_pot_is_won:
        party.next_hand([ann, ben])
        assert party.totals == {"Ann": 1000, "Ben": -500, "Cy": -500}
    ann.send(wire.Restore(cy.you))
    assert ann.send(wire.Restore(cy.you)) == "not_removed"
    party.restart()
    party.next_hand([ann.connect(), ben.connect()])
    assert party.totals == {"Ann": 500, "Ben": -500}
    party.next_hand([cy.connect(), ann, ben])
    assert len(cy.view.cards) == 3


def test_the_view_counts_only_the_peoples_stakes(safe):
    party = for_money(lives=2, asks=False, **ROBOTS)
    safe += [{0, 1, 2}, {1}, {1}]
    ann, _ = guests = party.start("Ann", "Ben")
    assert ann.view.stakes == 2
    party.next_hand(guests)
    party.next_hand([ann])
    assert (ann.room.seated(ann.view.winner).name, ann.view.stakes) == ("Leo", 2)


@pytest.mark.parametrize(("out_first", "pot"), [(False, 1000), (True, 1500)])
def test_undoing_a_removal_returns_a_stake_that_the_computer_lost_but_not_one_lost_before(monkeypatch, out_first, pot):
    party = for_money(changes={"knock_at_once": "yes"})
    hands = ("Ac", "Kc", "9c"), ("As", "Ks", "9s"), ("2c", "3d", "4h")
    stock = tuple(card for card in party.setup.rules.cards if card not in sum(hands, ()))
    monkeypatch.setattr(engine, "chance", lambda *_: engine.Dealt(2, hands, (), stock))
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    ann.send(wire.Play(ann.number, wire.Move("knock")))
    if out_first:
        party.play_hand([ann, ben, cy])
    ann.send(wire.Remove(cy.you))
    party.play_hand([ann, ben])
    ann.send(wire.Restore(cy.you))
    assert (ann.view.players[2].status, ann.room.pot.amount) == ("out", pot)


EVERYONE_BACK = {"all_out": "everyone_back", "thirty_one": "showdown"}


def test_a_pot_that_was_decided_stays_decided_when_everyone_comes_back(safe):
    party = for_money(changes=EVERYONE_BACK, robots=("baseline",), pace=1)
    safe += [{0, 1}, {0, 1}, {1, 2}, {2}]
    ann, ben = party.start("Ann", "Ben")
    party.next_hand([ann, ben])
    assert [player.lives for player in ben.view.players] == [1, 1, 1]
    party.next_hand([ann, ben])
    party.next_hand([ann, ben])
    assert (ben.me.wins, party.totals) == (1, {"Ann": 500, "Ben": -500})


def test_everyone_comes_back_to_play_for_an_open_pot_but_for_somebody_who_was_out_and_has_gone(safe):
    party = for_money(changes=EVERYONE_BACK)
    safe += [{0, 1, 2}, {0, 1}, {0, 1}]
    ann, ben, cy, dee = party.start("Ann", "Ben", "Cy", "Dee")
    dee.send(wire.Leave())
    party.next_hand([ann, ben, cy])
    party.next_hand([ann, ben, cy])
    assert [player.status for player in ann.view.players] == ["in", "in", "in", "left"]
    pot = wire.Pot(2000, "$", held=(wire.Share(ann.me.id, 500),))
    assert (party.totals, ann.room.pot) == ({"Ann": 500, "Dee": -500}, pot)
