"""What is said at a table, and what typed lines do."""

import pytest

from tests.frontends.lines.typist import Typist
from tests.presenter.players import LINES, Evening
from thirtyone_protocol import Move, Play
from thirtyone_tui.presenter.core.device import Command

# Dealt one hand after another, then the cards on the table.
SCAT = "Ah 9h 3d  8s 5s 3c  7d 6c 2h  Qh  Kc 4c 5c 6d"
HOUSE = "7h Ts 9s  7c 8c 9d  Qd Jd 8h  Ks 7d Jh"
PETRANGOLA = "2h 2s Qd  5d Kh 2c  6d 7d As  Qs Ks 3h"


def at(rules, *deals, players=3, robots=()):
    evening = Evening(rules, players, *deals, device=LINES, robots=robots)
    typists = [Typist(player) for player in evening]
    evening.deal()
    return evening, *typists


def moves(typist):
    return [request.move for request in typist.player.sent if isinstance(request, Play)]


def test_a_turn_says_the_cards_in_words_and_numbers_the_moves():
    _evening, ann, *_ = at("scat", SCAT)
    assert ann.said[-2:] == [
        "Cy dealt, turned up Queen of hearts.",
        "You hold Ace of hearts, 9 of hearts, 3 of diamonds.",
    ]
    assert ann.asked == ["Your turn. 20 in hearts", "1. Draw", "2. Take Queen of hearts, making 30"]
    assert list(ann.question.lines(in_full=True)) == [
        "Your turn",
        "Your hand: Ace of hearts, 9 of hearts, 3 of diamonds. That is 20 in hearts.",
        "Pile: Queen of hearts",
        "1. Draw",
        "2. Take Queen of hearts. It can make 30 in hearts.",
    ]
    assert ann.type("1") == ["You drew King of clubs."]
    assert ann.asked[1:3] == ["2. Throw King of clubs", "3. Throw 9 of hearts, leaving 11"]


def test_the_countdown_adds_to_the_question_so_that_an_answer_typed_just_then_counts():
    evening, *_, cy = at("scat lives=9")
    ann, ben, _cy = evening.play_the_hand()
    ann.choose("ready")
    before = cy.question
    ben.choose("ready")
    assert cy.question.identity == before.identity
    assert list(cy.question.lines_since(before)) == ["The next hand is dealt in a moment.", "2. Wait"]


def test_a_dealer_who_switches_is_told_the_new_cards():
    *_, cy = at("house", HOUSE)
    assert cy.type("switch") == ["You switched.", "You hold King of spades, 7 of diamonds, Jack of hearts."]


def test_who_wins_the_pot_is_said_after_the_showdown_that_decides_it():
    rules, deal = "scat lives=1 free_life=no thirty_one=showdown", "As Ks Qs  Kh Qh Jh  2c 3d 4h"
    _evening, ann, _ben = at(rules, deal, players=2, robots=("baseline",))  # the robot plays on
    assert ann.said[-2] == "Ben is out."
    assert "pot" in ann.said[-1]


def test_a_question_that_the_players_own_turn_pushes_aside_is_asked_again_after_it():
    evening, ann, ben, _cy = at("scat", SCAT)
    evening.play("draw", "discard 3d", "draw", "discard 3c")
    ben.player.drop()
    evening.join("Ben").choose("answer:yes")
    asked = ann.asked
    assert "Ben" in asked[1]
    evening.play("draw", "discard 2h")
    assert (ann.asked[0][:9], ann.said[-1]) == ("Your turn", "That question can wait until after your turn.")
    ann.type("draw", "1")
    assert ann.asked == asked


def test_each_move_is_said_once_and_a_drawn_card_only_to_its_holder():
    _evening, ann, ben, _cy = at("scat", SCAT)
    start = len(ben.said)
    ann.type("draw", "say hello", "throw 3d")
    assert ben.said[start:] == ["Ann says: hello", "Ann drew, threw 3 of diamonds."]


@pytest.mark.parametrize(
    "typed",
    ["throw 3d", "THROW 3D", "3d", "Throw the 3 of diamonds", "discard three of diamonds", " throw 3♦ ", "throw 3"],
)
def test_words_throw_a_card_in_any_letter_case(typed):
    _evening, ann, *_ = at("scat", SCAT)
    ann.type("Draw", typed)
    assert moves(ann) == [Move("draw"), Move("discard", ("3d",))]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("swap 7h for ks", Move("swap", ("7h",), ("Ks",))),
        ("swap king of spades with my 7 of hearts", Move("swap", ("7h",), ("Ks",))),
        ("give 10s, take jh", Move("swap", ("Ts",), ("Jh",))),
        ("switch 9s for jh", Move("swap", ("9s",), ("Jh",))),
        ("ts 7d", Move("swap", ("Ts",), ("7d",))),
        ("swap 7h for ks and knock", Move("swap", ("7h",), ("Ks",), knock=True)),
        ("swap all", Move("swap_all")),
        ("Knock!", Move("knock")),
        ("pass", Move("pass")),
    ],
)
def test_words_swap_with_the_middle(typed, move):
    evening, ann, *_ = at("house knock_after_swap=yes", HOUSE)
    evening.play("keep")
    ann.type(typed)
    assert moves(ann) == [move]


@pytest.mark.parametrize("typed", ["swap kh 2c for 6d 7d", "swap king of cups and 2 of batons for 7 coins and 6 coins"])
def test_two_cards_are_swapped_by_their_letters_or_by_the_names_of_italian_suits(typed):
    evening, ann, *_ = at("petrangola", PETRANGOLA)
    evening.play("switch", "swap 2h for As")  # play goes to the right
    ann.type(typed)
    assert [({*move.give}, {*move.take}) for move in moves(ann)] == [({"Kh", "2c"}, {"6d", "7d"})]


@pytest.mark.parametrize(
    ("before", "typed", "why"),
    [
        ((), "knock", "You can knock once everyone has had a turn."),
        ((), "throw 3d", "First draw a card, or take the discard."),
        ((), "7", "There is no answer 7. Type a number from 1 to 2."),
        ((), "0", "There is no answer 0. Type a number from 1 to 2."),
        ((), "banana", "'banana' is not one of the answers. Type a number, or 'help'."),
        (("draw",), "throw 4s", "The 4 of spades is not in your hand or on the table."),
        (("draw",), "throw hearts", "'throw hearts' could be: Throw 9 of hearts or Throw Ace of hearts."),
        (("take",), "throw qh", "Throw one of your other cards. A card taken from the pile cannot go straight back."),
        (("draw", "throw 3d"), "1", "Not yet: it is Ben's turn."),
    ],
)
def test_a_wrong_answer_says_why_and_makes_no_move(before, typed, why):
    _evening, ann, *_ = at("scat", SCAT)
    assert ann.type(*before, typed) == [why]
    assert len(moves(ann)) == len(before)


def test_a_move_that_is_named_in_part_is_never_guessed():
    evening, ann, *_ = at("house", HOUSE)
    evening.play("keep")
    assert ann.type("swap 7h")[0].startswith("'swap 7h' could be: ")
    assert ann.type("swap 7h for ks and knock") == ["You cannot knock with that move."]
    assert moves(ann) == []


def test_a_long_list_of_moves_starts_with_the_best_and_its_other_numbers_work_unsaid():
    evening, ann, *_ = at("house", HOUSE)
    evening.play("keep")
    assert ann.asked[1:] == [
        "Middle: King of spades, 7 of diamonds, Jack of hearts",
        "1. Swap 7 of hearts for King of spades, making 29",
        "2. Pass",
        "3. Knock",
        "Or 'more'.",
    ]
    assert "3. Knock. You keep 19 in spades. If that is lowest, you lose a counter." in ann.question.lines(in_full=True)
    assert [int(line.partition(".")[0]) for line in ann.type("more")] == [*range(4, 13)]
    ann.type("12")
    assert len(moves(ann)) == 1


@pytest.mark.parametrize("opened", [(), ("menu",), ("menu", "table settings", "turn clock")])
def test_the_commands_work_whatever_is_being_asked_and_leave_the_question_standing(opened):
    evening, ann, ben, _cy = at("scat", SCAT)
    evening.play("draw", "discard 3d")
    ann.type(*opened)
    question = ann.question
    assert ann.type("HAND") == ["Your hand: Ace of hearts, 9 of hearts, King of clubs. That is 20 in hearts."]
    assert ann.type("table")[:2] == ["Pile: 3 of diamonds", "Deck: 41 left"]
    assert ann.type("lives") == ["Ann: 4 corners", "Ben: 4 corners", "Cy: 4 corners"]
    assert ann.type("last") == ["You drew a card and threw the 3 of diamonds."]
    assert ann.type("totals")[1].startswith("No game has been finished tonight.")
    assert ann.type("rules")[0] == "How to play Scat"
    assert "lives: everyone's lives" in ann.type("help")
    ann.type("say Rules, hand & 1")
    assert ben.said[-1] == "Ann says: Rules, hand & 1"
    assert ann.question == question


def test_a_showdown_says_who_wins_and_who_pays_and_has_the_cards_when_asked():
    evening, ann, *_ = at("house", HOUSE)
    evening.play("keep", "swap 7h for Ks", "knock", "pass", "pass")
    start = len(ann.said)
    evening.play("pass")
    assert ann.said[start:] == [
        "Ben passed.",
        "You win with 29.",
        "Knocked, but lowest with 15: Ben pays you a counter.",
    ]
    cys = "Cy: 20 in diamonds. Queen of diamonds, Jack of diamonds and 8 of hearts"
    assert cys in ann.question.lines(in_full=True)
    assert cys in ann.type("table")


def test_the_one_in_charge_sets_a_stake_by_words_and_the_others_are_asked_again():
    evening = Evening("scat", 2, device=LINES)
    ann, ben = map(Typist, evening)
    ben.type("1")
    assert ben.question is None
    ann.type("stake", "3 sweets")
    assert "Stake: 3 sweets" in ben.said
    assert ben.asked[1:] == ["The stake is 3 sweets each.", "1. I'm ready"]


def test_a_value_that_cannot_be_used_is_asked_for_again():
    (ann,) = map(Typist, Evening("scat", 1, device=LINES))
    assert ann.type("stake", "something else", "-4") != []
    assert ann.question.takes_text
    ann.type("")
    assert ann.asked[2] == "1. Wait for more players"


def test_a_host_who_quits_is_warned_first_and_answer_1_stays():
    _evening, ann, *_ = at("scat", SCAT)
    ann.player.use(table="hosted")
    ann.type("quit", "1")
    assert (ann.commands, ann.asked[0]) == ([], "Your turn. 20 in hearts")
    ann.type("quit", "quit")
    assert ann.commands == [Command("quit")]


def test_a_watcher_guesses_by_name():
    evening, *_ = at("scat", SCAT)
    wu = Typist(evening.join("Wu", watch=True))
    wu.type("guess ben")
    assert wu.player.state.me.guess == 1


def test_a_number_that_no_answer_has_is_taken_as_the_value_of_a_setting():
    (ann,) = map(Typist, Evening("scat", 1, device=LINES))
    assert "Turn clock: 30 seconds" in ann.type("turn clock", "30")


def test_a_hand_that_is_dealt_again_is_said_again():
    evening = Evening("scat", 3, SCAT, SCAT[10:], device=LINES)
    ann, ben, cy = map(Typist, evening)
    ben.type("ready")
    ann.type("deal", "deal now")
    cy.type("no")
    assert len({line for line in ben.said if line.startswith("You hold ")}) == 2


def test_answer_1_deals_without_waiting_agrees_to_the_stake_and_plays_on_without_somebody_who_is_away():
    evening = Evening("scat", 2, SCAT, device=LINES)
    ann, ben = map(Typist, evening)
    ann.type("1", "1")
    assert ben.asked[-2] == "1. Yes, I play"
    ben.type("1")
    ben.player.drop()
    ann.type("1", "1")
    evening.wait(15)
    assert ann.asked[-2] == "1. Let the computer play until Ben is back"
    ann.type("1")
    assert ann.asked[0].startswith("Your turn")


def test_somebody_who_is_in_the_menu_is_told_when_their_turn_comes():
    _evening, ann, ben, _cy = at("scat", SCAT)
    ben.type("menu")
    ann.type("draw", "1")
    assert ben.said[-1] == "Your turn"


def test_a_number_with_no_question_chooses_nothing_from_the_menu():
    _ann, ben = map(Typist, Evening("scat", 2, device=LINES))
    assert ben.type("1", "1") == ["There is nothing to answer just now."]


def test_a_question_that_has_gone_by_the_players_turn_is_not_said_to_wait():
    evening, ann, _ben, cy = at("scat", SCAT)
    evening.play("draw", "discard 3d", "draw", "discard 3c")
    cy.player.drop()
    evening.wait(15)
    assert "Cy" in ann.asked[1]
    cy.player.connect()
    evening.play("draw", "discard 2h")
    assert ann.asked[0].startswith("Your turn")
    assert "That question can wait until after your turn." not in ann.said


def test_somebody_who_gets_ready_hears_that_once():
    _ann, ben = map(Typist, Evening("scat", 2, device=LINES))
    start = len(ben.said)
    ben.type("1")
    assert ben.question is None
    assert [line for line in ben.said[start:] if line.endswith("ready")] == ["You are ready"]


def test_an_arrival_in_the_lobby_is_said_once():
    evening = Evening("scat", 2, device=LINES)
    _ann, ben = map(Typist, evening)
    evening.join("Cy")
    evening.join("Wu", watch=True)
    assert [line for line in ben.said if line.startswith(("Cy", "Wu"))] == ["Cy sat down.", "Wu is watching."]
