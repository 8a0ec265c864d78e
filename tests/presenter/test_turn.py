"""Making a move."""

import pytest

import thirtyone_protocol as wire
from tests.presenter.players import LINES, PHONE, Evening

# Dealt one hand after another, then the cards on the table.
SCAT = "Kh 9h 4c  2d 3d 4d  2s 3s 5c  8s  Ah"
HOUSE = "Kh 9h 7c  7d 8d Js  9s Qd 8c  Ah Ts Jc"


def at_the_middle(rules="house", deal=HOUSE, **how):
    """Cy has dealt and kept, and it is Ann's turn."""
    return Evening(rules, 3, deal, **how).deal().play("keep").players[0]


def after_a_circuit(rules="scat", **how):
    evening = Evening(rules, 3, "Kh 9h 5h  2d 3d 4d  2s 3s 5c  8s  2c 3c 4c", **how).deal()
    return evening.play("draw", "discard 2c", "draw", "discard 3c", "draw", "discard 4c").players[0]


def picked(player):
    body = player.scene.body
    return [slot.card for group in (body.mine, *body.table) for slot in group.slots if slot.picked]


def test_a_drawn_card_takes_the_fourth_place_and_a_throw_is_previewed():
    ann = Evening("scat", 3, SCAT).deal().players[0]
    assert ann.says == "You may draw a card or take the 8s."
    ann.choose("draw")
    assert [(slot.card, slot.tag) for slot in ann.scene.body.mine.slots][3] == ("Ah", "NEW")
    ann.choose("pick_3")
    assert ann.says == "Throw the 4c and keep Kh 9h Ah = 30?"
    ann.choose("confirm")
    assert ann.state.view.cards == ("Kh", "9h", "Ah")


def test_a_card_taken_from_the_pile_cannot_be_picked():
    ann = Evening("scat", 3, SCAT).deal().players[0]
    ann.choose("take")
    assert [each for each in ann.offered if each.startswith("pick_")] == ["pick_1", "pick_2", "pick_3"]
    assert "cannot go straight back" in ann.scene.prompt.otherwise


def test_a_tap_on_the_deck_draws_without_a_question():
    ann = Evening("scat", 3, SCAT, device=PHONE).deal().players[0]
    ann.choose("draw")
    assert len(ann.state.view.cards) == 4


def test_a_barred_knock_says_why_and_sends_nothing():
    ann = Evening("scat", 3, SCAT).deal().players[0]
    sent = len(ann.sent)
    assert ann.refusal("knock") == "You can knock once everyone has had a turn."
    assert len(ann.sent) == sent


@pytest.mark.parametrize(
    ("rules", "risk"),
    [
        ("scat", "you fold TWO corners."),
        ("scat lives=1", "you lose BOTH your last lives."),
        ("scat lives=1 free_life=no", "you lose your last life."),
        ("scat lives=1 welfare=yes", "you lose TWO lives."),
        ("scat failed_knock=1", "you fold a corner."),
    ],
)
def test_a_knock_states_its_risk_and_must_be_meant(rules, risk):
    ann = after_a_circuit(rules)
    ann.choose("knock")
    prompt = ann.scene.prompt
    assert (prompt.heading, prompt.text) == ("KNOCK?", ("You keep 24 in hearts.", f"If that is lowest, {risk}"))
    assert prompt.is_asking
    assert ann.action("confirm").grave
    ann.choose("cancel")
    assert ann.state.view.knocker is None
    assert not ann.scene.prompt.is_asking


def test_a_last_turn_says_who_knocked_and_offers_standing():
    ann = after_a_circuit()
    ann.choose("knock", "confirm")
    ben = ann.evening.players[1]
    assert (ben.scene.prompt.heading, ben.says) == (
        "YOUR LAST TURN",
        "You may draw a card, take the 4c or stand.",
    )
    assert (ann.scene.body.knock, ann.scene.prompt.heading, ann.says) == ("YOU KNOCKED", "Ben's last turn", "")


def test_a_pick_replaces_the_one_on_its_side_where_only_one_card_swaps():
    ann = at_the_middle()
    ann.choose("pick_1")
    assert ann.says == "Pick 1 card from the middle."
    ann.choose("pick_3", "pick_4")
    assert ann.says == "Give 7c, take Ah and hold Kh 9h Ah = 30?"
    ann.choose("cancel")
    assert picked(ann) == []


def test_two_cards_swap_only_for_two_and_all_six_are_a_swap_of_all_three():
    evening = Evening("petrangola", 3, "Kh 2s 5h  2d 3d 4d  2h 3h 4h  5c 6c 7c").deal()
    ann = evening.play("switch").on_turn
    ann.choose("pick_1", "pick_2", "pick_4")
    assert (ann.says, "confirm" in ann.offered) == ("Pick 1 card from the monte.", False)
    ann.choose("pick_5")
    assert len(ann.action("confirm").move.give) == 2
    ann.choose("pick_3", "pick_6")
    assert (ann.action("confirm").label, ann.action("confirm").grave) == ("Swap all three and knock", True)
    assert ann.says.endswith("= a sequence? That is a knock. If that is lowest, you lose a token.")


def test_a_swap_can_carry_a_knock_and_declining_it_keeps_the_picks():
    ann = at_the_middle("schwimmen knock_after_swap=yes")
    ann.choose("pick_3", "pick_4", "and_knock")
    assert ann.action("confirm").move == wire.Move("swap", ("7c",), ("Ah",), knock=True)
    ann.choose("cancel")
    assert ann.action("confirm").move == wire.Move("swap", ("7c",), ("Ah",))


def test_the_dealer_chooses_without_seeing_the_other_hand():
    cy = Evening("house", 3, HOUSE).deal().players[2]
    assert cy.scene.prompt.heading == "YOUR TURN: THE DEALER'S CHOICE"
    assert [(action.id, action.key) for action in cy.scene.prompt.actions] == [
        ("keep", "knock"),
        ("switch", "swap_all"),
    ]
    assert [slot.card for slot in cy.scene.body.table[0].slots] == [None] * 3


def test_no_second_move_is_offered_while_one_is_on_its_way():
    ann = Evening("scat", 3, SCAT).deal().players[0]
    assert ann.controller.choose("draw").done
    assert not ann.controller.choose("take").done
    assert not ann.scene.your_turn


def test_a_move_lost_with_the_connection_says_so_and_can_be_made_again():
    evening = Evening("scat", 3, SCAT).deal()
    ann = evening.players[0]
    ann.controller.choose("draw")
    evening.on_the_way.clear()
    ann.drop()
    ann.connect()
    assert ann.scene.problem == "Your move did not arrive. Make it again."
    ann.choose("draw")


def test_a_paused_table_is_nobodys_turn():
    ann, ben, _ = Evening("scat", 3, SCAT).deal(paused=False)
    ann.choose("menu", "pause")
    assert [(each.scene.prompt.heading, each.scene.your_turn) for each in (ann, ben)] == [("PAUSED", False)] * 2
    assert ann.scene.body.places[0].note == "paused"
    assert "draw" not in ann.offered
    assert "unpause" not in ben.offered
    ann.choose("unpause", "draw")


def test_the_coach_picks_its_move_for_the_asker_alone_to_confirm():
    evening = Evening("scat", 3, SCAT).deal(coach=True).play("draw")
    ann, ben, _ = evening
    ann.choose("coach")
    assert picked(ann) == ["4c"]
    assert ann.says.startswith("Coach: ")
    assert "Coach on" in ben.scene.facts
    assert "Coach" not in ben.says
    ann.choose("confirm")
    assert ann.state.view.pile == "4c"


def test_hidden_cards_are_in_no_slot_score_preview_or_advice():
    ann = Evening("scat", 3, SCAT).deal(coach=True).play("draw").players[0]
    ann.use(cards_hidden=True)
    ann.choose("coach")
    assert [slot.card for slot in ann.scene.body.mine.slots] == [None] * 4
    assert (ann.scene.body.worth, ann.says) == ("hidden", "Your cards are hidden.")


def test_lines_are_offered_whole_moves_in_words_with_the_best_of_a_kind_first():
    ann = at_the_middle(device=LINES)
    first = ann.scene.prompt.actions[0]
    assert (first.label, first.about) == ("Swap 7 of clubs for Ace of hearts", "That makes 30 in hearts.")
    assert {action.move for action in ann.scene.prompt.actions} == {offer.move for offer in ann.state.view.offers}


def test_a_player_who_is_out_is_offered_a_way_back_and_its_price():
    evening = Evening("petrangola lives=1", 3, "Kh 2s 5c  2d 3d 4d  2h 3h 4h  5d 6d 7d").deal().play("keep")
    while evening.on_turn.state.view.stage == "turn":
        evening.play("pass")
    out = evening.on_turn
    assert out.scene.prompt.heading == "YOU ARE OUT"
    assert out.scene.prompt.text[-1] == "Buy back in for €1, with 1 token?"
    out.choose("buy_back", "confirm")
    assert out.state.view.players[out.state.view.seat].status == "in"


def test_a_keep_that_counts_as_a_knock_has_its_risk_on_a_line_of_its_own():
    dealer = Evening("petrangola", 3).deal().on_turn
    dealer.choose("keep")
    assert dealer.scene.prompt.text[1:] == ("If that is lowest, you lose a token.",)


def test_a_middle_of_7_8_9_can_be_replaced_and_the_turn_goes_on():
    ann = at_the_middle("schwimmen replace_789=yes", "Kh Th Qc  As Ks Jd  Qd Td Js  7h 8d 9c  Ah Kc Ts")
    ann.choose("replace", "confirm")
    assert [slot.card for slot in ann.scene.body.table[0].slots] == ["Ah", "Kc", "Ts"]
    assert (ann.scene.your_turn, "replace" in ann.offered) == (True, False)


def test_without_a_connection_it_is_not_my_turn_and_no_move_is_offered():
    ann = Evening("scat", 3, SCAT).deal().players[0]
    ann.drop()
    assert not ann.scene.your_turn
    assert "YOUR TURN" not in ann.scene.prompt.heading
    assert not {"draw", "take"} & set(ann.offered)
