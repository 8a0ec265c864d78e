"""What the table shows during a hand, and what it does not."""

import pytest

from tests.presenter.players import PHONE, Evening
from tests.presenter.test_turn import HOUSE, SCAT
from thirtyone_protocol import Standing
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.wording.text import CARD_MARK, split_cards
from thirtyone_tui.rules import build, rulebook


def notes(player):
    return [place.note.replace(CARD_MARK, "") for place in player.scene.body.places]


def test_the_box_is_lit_only_on_my_turn():
    ann, ben, _ = Evening("scat", 3, SCAT).deal()
    assert (ann.scene.prompt.tone, ann.scene.prompt.heading) == ("lit", "YOUR TURN")
    assert (ben.scene.prompt.tone, ben.scene.prompt.heading) == ("quiet", "Ann's turn")
    assert notes(ben) == ["choosing", "is next", "dealer"]


def test_only_a_terminal_gets_headings_in_capitals():
    assert Evening("scat", 3, SCAT, device=PHONE).deal().players[0].scene.prompt.heading == "Your turn"


@pytest.mark.parametrize(("show_moves", "note"), [(False, "is next"), (True, "took 8s")])
def test_only_the_move_just_made_is_shown_unless_the_table_keeps_them(show_moves, note):
    evening = Evening("scat", 3, SCAT).deal(show_moves=show_moves).play("take", "discard 4c", "draw", "discard Ah")
    cy = evening.players[2]
    assert split_cards(cy.scene.body.news) == ["Ben drew a card and threw the ", "Ah", "."]
    assert split_cards(cy.scene.latest) == ["Ben threw the ", "Ah", "."]
    assert notes(cy)[0] == note


def test_a_knock_stays_in_view_until_the_hand_ends():
    cy = Evening("house", 3, HOUSE).deal().play("keep", "knock", "pass").players[2]
    assert (cy.scene.body.knock, cy.scene.body.news) == ("Ann KNOCKED", "Ben passed.")
    assert cy.scene.body.places[0].alarm


def test_a_new_middle_is_announced():
    ann = Evening("house", 3, HOUSE).deal().play("keep", "pass", "pass", "pass").players[0]
    assert ann.scene.body.news == "Everyone passed, so there is a new middle."


def test_a_name_cannot_pass_for_a_card_or_a_placeholder():
    ben = Evening("scat", 2, SCAT, names=("{Kh} {name}\0Kh", "Ben")).deal().play("draw").players[1]
    assert split_cards(ben.scene.body.news) == ["{Kh} {name}Kh drew a card."]


def test_the_lock_the_last_hand_and_the_pot_are_beside_the_title():
    ann, ben, _ = Evening("scat", 3, SCAT).deal(locked=True)
    ann.choose("menu", "stop", "last_hand", "yes")
    assert ben.scene.facts == ("Locked", "LAST HAND", "Pot $3")


def test_only_those_not_in_the_hand_can_guess_and_everyone_sees_the_guesses():
    evening = Evening("house", 3, HOUSE).deal().play("keep")
    ann, watcher = evening.players[0], evening.join("Wu", watch=True)
    assert watcher.scene.body.mine is None
    assert not any(each.startswith("guess") for each in ann.offered)
    watcher.choose("guess:1")
    assert watcher.scene.prompt.note == "You guessed Ben."
    assert [(each.who.name, each.tally, each.guess) for each in ann.scene.body.guessers] == [("Wu", "0 of 0", "Ben")]
    evening.play("knock")
    assert not any(each.startswith("guess") for each in watcher.offered)


def test_a_television_is_offered_nothing():
    evening = Evening("scat", 3, SCAT).deal()
    television = evening.join("TV", watch=True)
    television.use(television=True)
    assert television.offered == []


def test_the_turn_clock_warns_before_it_acts_and_a_draw_does_not_stop_it():
    evening = Evening("scat", 3, SCAT).deal(turn_clock=30)
    ann = evening.players[0]
    evening.wait(21)
    ann.choose("draw")
    assert (ann.scene.prompt.heading, ann.scene.prompt.tone) == (
        "HURRY: THE COMPUTER IS ABOUT TO MOVE FOR YOU",
        "alarm",
    )


def test_a_nudge_reaches_the_slow_player_and_is_not_repeated():
    ann, ben, _ = Evening("scat", 3, SCAT).deal()
    ben.choose("nudge")
    assert ann.scene.prompt.heading == "Ben nudges you: it is your turn."
    assert ben.scene.talk[-1].text == "Ben nudges Ann."
    assert ben.refusal("nudge") == "There was a nudge just now. Give them a moment."


@pytest.mark.parametrize(
    ("preset", "changes", "player", "words", "spare"),
    [
        ("scat", {}, Standing(4), "3 corners", ""),
        ("scat", {}, Standing(2), "1 corner", ""),
        ("scat", {}, Standing(1), "0 corners, last life", "bare_bill"),
        ("scat", {"welfare": "yes"}, Standing(2), "0 corners", "bare_bill"),
        ("scat", {"welfare": "yes"}, Standing(1), "on welfare, last life", "welfare"),
        ("house", {}, Standing(1), "on the donkey, last life", "donkey"),
        ("schwimmen", {}, Standing(1), "swimming, last life", "swimming"),
        ("petrangola", {}, Standing(1), "1 token, last life", ""),
        ("zombies", {}, Standing(0, "zombie", loot=2), "zombie, 2 loot", ""),
        ("scat", {}, Standing(0, "out"), "out", ""),
    ],
)
def test_lives_go_by_the_games_own_names(preset, changes, player, words, spare):
    shown = lives(rulebook(build(preset, changes), 4), player)
    assert (shown.words, shown.spare) == (words, spare)


def test_a_final_pass_stays_on_the_seat():
    cy = Evening("schwimmen pass_is_final=yes", 3, HOUSE).deal().play("keep", "pass", "swap Js for Ts").players[2]
    assert notes(cy)[0] == "passed"


def test_somebody_who_is_away_on_their_turn_is_marked_and_named():
    ann, _, cy = Evening("scat", 3, SCAT).deal()
    ann.drop()
    assert (notes(cy)[0], cy.scene.body.places[0].alarm) == ("AWAY", True)
    assert cy.says == "Ann is away. The table is waiting for them to come back."


@pytest.mark.parametrize(("seat", "right"), [(1, 0), (2, 1)])
def test_guesses_close_at_the_knock_and_the_showdown_counts_them(seat, right):
    evening = Evening("house", 3, HOUSE).deal().play("keep")  # Ann has 19, Ben 15 and Cy 10
    wu = evening.join("Wu", watch=True)
    wu.choose(f"guess:{seat}")
    evening.play("knock")
    assert wu.scene.prompt.otherwise == "Guesses close at the knock."
    evening.play("pass", "pass", "pass")
    assert wu.scene.prompt.heading == f"YOUR GUESSES: {right} RIGHT OF 1"
    assert [each.tally for each in evening.next_hand().players[0].scene.body.guessers] == [f"{right} of 1"]
