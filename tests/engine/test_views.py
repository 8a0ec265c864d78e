"""What a seat is told."""

from random import Random

from tests.engine.hands import play
from thirtyone_tui.engine import apply, chance, new_game, view_for
from thirtyone_tui.i18n.template import in_english
from thirtyone_tui.rules import build

SCAT = "As Ks 3d / 7h 8h 2d / Qd 9d 4s"


def previews(view):
    return [(offer.move.kind, " ".join(offer.cards), offer.value and offer.value.points) for offer in view.offers]


def test_taking_is_previewed_and_drawing_is_not():
    view = view_for(play("scat", SCAT, stock="9s"), 0)
    assert previews(view) == [("draw", "", None), ("take", "As Ks 9s", 30)]
    assert view.barred == {
        "knock": "You can knock once everyone has had a turn.",
        "pass": "You can pass only after somebody has knocked.",
    }


def test_the_preview_of_a_take_keeps_the_card_taken():
    assert previews(view_for(play("scat", "As Ks 9s / 7h 8h 2d", stock="2c"), 0))[1] == ("take", "As Ks 2c", 21)


def test_the_dealer_sees_what_keeping_is_worth_but_not_the_blind():
    view = view_for(play("petrangola", "As Ks 3d / 7h 6h 2d / Qd 5d 4s", blind="2c 3c 5h"), 2)
    assert previews(view) == [("keep", "Qd 5d 4s", 15), ("switch", "", None)]
    assert ([offer.knocks for offer in view.offers], view.middle) == ([True, False], ())


def test_others_learn_that_a_card_was_drawn_but_not_which():
    view = view_for(play("scat", SCAT, "Ann: draw", stock="5c Qs"), 1)
    assert (view.history[-1].kind, view.offers, view.cards) == ("draw", (), ("7h", "8h", "2d"))
    assert "Qs" not in repr(view)


def test_a_watcher_sees_no_hand_until_the_showdown():
    assert view_for(play("scat", SCAT, stock="5c"), None).cards == ()
    showdown = view_for(play("scat", "As Ks Qs / 7h 8h 2d", stock="5c"), None).showdown
    assert [shown.cards for shown in showdown.hands] == [("As", "Ks", "Qs"), ("7h", "8h", "2d")]


def test_a_barred_move_carries_a_phrase_that_says_the_same_as_its_english():
    rules = build("house", {"knock_minimum": "30", "passing": "no", "dealer_choice": "none"})
    game = new_game(rules, 2)
    game = apply(game, chance(game, Random(2)))
    view = view_for(game, game.turn)
    codes = {kind: phrase.code for kind, phrase in view.barred_phrases.items()}
    assert codes == {"knock": "knock_too_low", "pass": "no_passing", "swap_all": "counts_as_knock"}
    assert view.barred["swap_all"] == "That counts as a knock. You need at least 30 points to knock."
    assert {kind: in_english(phrase) for kind, phrase in view.barred_phrases.items()} == view.barred
