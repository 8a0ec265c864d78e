"""From hand to hand: buy-backs, the last hand, latecomers and leavers, and inputs that cannot happen."""

import random

import pytest
from msgspec.structs import replace

from tests.engine.hands import lives, play, record, refusal, replayed, written_hand
from thirtyone_protocol import Move
from thirtyone_tui.engine import (
    CallLastHand,
    Joined,
    Left,
    Moved,
    Restocked,
    apply,
    awaited,
    chance,
    legal_moves,
    new_game,
    next_dealer,
    view_for,
)
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import build, preset

# A dealt 31 ends a hand of Scat without a move.
ANN_31 = "As Ks Qs / 7h 8h 2d / Qd 9d 4s"
BEN_31 = "7h 8h 2d / As Ks Qs / Qd 9d 4s"
BOTH_31 = "As Ks Qs / Ah Kh Qh / Qd 9d 4s"


def scat(deal, **keys):
    return written_hand(deal, stock="5c", **keys)


def test_a_buy_back_brings_the_poorest_players_lives_for_another_stake():
    game = play("scat buy_backs=one", ANN_31, stock="5c", start=(5, 1, 3), rebuys=["Ben"])
    assert (lives(game), game.stakes, game.players[1].status) == ([5, 2, 2], 4, "in")


def test_somebody_who_stays_out_is_not_asked_again():
    hands = scat(ANN_31), scat("As Ks Qs / - / Qd 9d 4s", dealer="Ann", rebuys=["Ben"])
    with pytest.raises(BadInputError, match="Hand 2, rebuys: Ben is not due a buy-back"):
        replayed(record("scat buy_backs=any", 3, *hands, start=(5, 1)))


def test_a_second_buy_back_needs_any_number():
    hands = scat(BEN_31, rebuys=["Ann"]), scat("7h 8h 2d / As Ks Qs / Ah Kh Qh", dealer="Ann", rebuys=["Ann"])
    assert replayed(record("scat buy_backs=any", 3, *hands, start=(1, 5, 2))).stakes == 5
    with pytest.raises(BadInputError, match="Ann is not due"):
        replayed(record("scat buy_backs=one", 3, *hands, start=(1, 5, 2)))


@pytest.mark.parametrize(
    ("rules", "start"), [("scat", (5, 1)), ("scat buy_backs=any", (5, 1, 1)), ("scat buy_backs=any hands=1", (4, 1, 5))]
)
def test_no_buy_back_without_the_option_or_a_second_player_or_another_hand(rules, start):
    assert "not due" in refusal(rules, ANN_31, stock="5c", start=start, rebuys=["Ben"])


def test_after_the_set_number_of_hands_most_lives_wins():
    assert replayed(record("scat hands=2", 3, scat(ANN_31))).winner is None
    assert replayed(record("scat hands=2", 3, scat(ANN_31), scat(ANN_31, dealer="Ann"))).winner == 0


def test_level_leaders_play_on_alone():
    level = replayed(record("scat hands=1", 3, scat(BOTH_31)))
    assert (level.winner, [player.status for player in level.players]) == (None, ["in", "in", "out"])
    assert apply(level, Joined()).reason == "Only the leaders are playing on."
    assert replayed(record("scat hands=1", 3, scat(BOTH_31), scat("7h 8h 2d / As Ks Qs", dealer="Ann"))).winner == 1


def test_a_hand_called_as_the_last_ends_the_game():
    assert play("scat", BEN_31, stock="5c", last_hand=True).winner == 1


def test_last_hand_means_this_hand_during_play_and_the_next_at_a_showdown():
    during = apply(play("scat", "As Ks 3d / 7h 8h 2d", stock="5c"), CallLastHand())
    assert (during.final_hand, apply(play("scat", ANN_31, stock="5c"), CallLastHand()).final_hand) == (1, 2)
    assert apply(during, CallLastHand()).reason == "This is the last hand already."


def test_a_latecomer_pays_a_stake_and_sits_last_on_the_fewest_lives():
    game = play("scat", ANN_31, stock="5c", start=(5, 3), seating=["Dee: join"])
    assert (lives(game), game.stakes, next_dealer(game)) == ([5, 2, 4, 2], 4, 3)
    assert view_for(game, 3).cards == ()


def test_nobody_joins_a_table_that_the_deck_cannot_serve():
    assert apply(new_game(preset("house"), 9), Joined()).reason == "This game has room for 9 players."


def test_a_leavers_stake_stays_and_the_deal_skips_them():
    game = play("scat dealer=winner", ANN_31, stock="5c", seating=["Ann: leave"])
    assert (lives(game), game.stakes, next_dealer(game)) == ([0, 4, 4], 3, 1)
    assert apply(game, Left(0)).reason == apply(game, Left(3)).reason == "That player is not in the game."


def test_the_last_to_stay_wins():
    game = play("scat", ANN_31, stock="5c", seating=["Ann: leave", "Cy: leave"])
    assert (game.winner, awaited(game), legal_moves(game)) == (1, None, [])
    assert apply(game, Joined()).reason == "The game is over."


def test_a_zombie_pays_from_its_loot_and_stays_dead():
    def hand(ann, dealer):
        return written_hand(f"{ann} / Kd Qd 8s / Ac Kc Qc", f"{dealer}: keep", dealer=dealer, blind="8c 9c Jh")

    won = replayed(record("zombies", 3, hand("As Ah Ad", "Cy"), start=(0, 9, 9)))
    assert (lives(won), won.players[0].loot) == ([0, 6, 8], 4)
    lost = replayed(record("zombies", 3, hand("As Ah Ad", "Cy"), hand("7s 8h 9d", "Ann"), start=(0, 9, 9)))
    assert (lives(lost), lost.players[0].loot) == ([0, 6, 9], 3)


def test_the_first_dealer_is_random():
    game = new_game(preset("scat"), 4)
    assert {chance(game, random.Random(seed)).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_every_card_is_as_likely_in_every_place():
    game, rng = new_game(preset("house"), 2), random.Random(1)
    tops = [chance(game, rng).stock[0] for _ in range(3200)]
    # Chi-squared with 31 degrees of freedom passes 61 once in a thousand.
    assert sum((tops.count(card) - 100) ** 2 / 100 for card in game.rules.cards) < 61


def test_a_deal_that_is_not_the_whole_deck_in_its_places_is_refused():
    game = new_game(preset("scat"), 3, [5, 5, 0])
    dealt = chance(game, random.Random(1))
    for wrong, reason in [
        (replace(dealt, dealer=2), "not this player's deal"),
        (replace(dealt, hands=dealt.hands[::-1]), "gets three cards"),
        (replace(dealt, blind=dealt.stock[:3], stock=dealt.stock[3:]), "blind cards"),
        (replace(dealt, stock=dealt.stock[1:]), "each card of the deck once"),
        (replace(dealt, stock=(dealt.stock[1], *dealt.stock[1:])), "each card of the deck once"),
    ]:
        assert reason in apply(game, wrong).reason


def test_inputs_wait_for_their_moment():
    game = play("scat", "As Ks 3d / 7h 8h 2d", stock="5c")
    assert apply(game, Moved(1, Move("draw"))).reason == "It is not your turn."
    assert apply(game, Moved(0, Move("draw", ("As",)))).reason == "That move names no cards."
    assert "finds it empty" in apply(game, Restocked(())).reason
    for happening in (Joined(), Left(0), chance(game, random.Random(1))):
        assert apply(game, happening).reason == "That has to wait until this hand is over."


def test_a_new_stock_is_the_pile_without_its_top_card():
    game = new_game(build("scat", {"deck": 32, "thirty_one": "plays_on"}), 10)  # One card to turn up, one to draw.
    game = apply(game, chance(game, random.Random(1)))
    (first,), (second,) = game.hand.pile, game.hand.stock
    for move in (Move("draw"), Move("discard", (second,)), Move("draw")):
        game = apply(game, Moved(game.turn, move))
    assert (awaited(game), chance(game, random.Random(1))) == ("restock", Restocked((first,)))
    assert apply(game, Restocked((second,))).reason == "The new stock is the pile without its top card."
    game = apply(game, Restocked((first,)))
    assert (game.hand.cards[game.turn][3], game.hand.pile) == (first, (second,))


def test_an_offer_to_buy_back_takes_only_its_two_answers():
    game = replace(play("scat buy_backs=one", ANN_31, stock="5c", start=(5, 1)), may_buy_back=(1,))
    assert apply(game, Moved(1, Move("pass"))).reason == "You are out: buy back in, or stay out."
