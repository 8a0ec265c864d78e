"""What a player sees of the further variations."""

from tests.presenter.players import Evening
from tests.presenter.test_wording import plain, shown, verdicts_of
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.game.showdown import showdown

DEAL = "Ks Qs 7h / 7d 8h 9s / Kd Td 9d"


def told(speaking, view):
    return plain(" ".join(showdown(speaking, view).explanation))


def test_a_final_pass_is_asked_about_and_no_knock_is_shown():
    evening = Evening("schwimmen pass_is_final=yes", 3, f"{DEAL.replace('/', '')} 7c 8c 9h")
    ann, _ben, cy = evening
    evening.deal()
    evening.play("keep")
    assert "knock" not in [action.id for action in ann.scene.actions()]
    ann.choose("pass")
    assert "You then take no more turns in this hand." in ann.says
    assert ann.action("confirm").grave
    ann.choose("confirm")
    evening.play("pass")
    assert "the others have passed" in cy.scene.prompt.heading.lower()
    assert ann.scene.prompt.heading == "Cy's last turn"
    evening.play("pass")
    assert ann.scene.body.explanation[0] == "All but one had passed, so the cards were shown."


def test_the_free_life_for_the_first_is_announced_and_is_no_counter():
    speaking, view = shown("house free_life_for=first", DEAL, lives=(3, 1, 3))
    assert "Ben pays Cy a counter. Ben ran out first, and gets the free life." in told(speaking, view)
    assert verdicts_of(speaking, view)[1] == "lowest, free life, last life"
    ben = lives(speaking.rulebook, view.players[1])
    assert (ben.held, ben.spare) == (0, "donkey")


def test_lives_go_by_the_familys_own_word():
    speaking, view = shown("scat lives_name=bean/beans", DEAL)
    assert "Ben loses 1 bean." in told(speaking, view)
    assert showdown(speaking, view).lives_heading == "Beans"
    assert lives(speaking.rulebook, view.players[0]).words == "4 beans"


def test_a_tie_that_a_set_or_a_suit_decides_says_so():
    sentences = told(*shown("scat ties=suits three_of_a_kind=30", "Ks Kh Kc / 7d 8d Qh / Qd Td Jd / 7s 8s Th"))
    assert "Level on 30: three of a kind with Ks (Ann) beats the hand with Qd (Cy)." in sentences
    assert "Level on 15: the suit of 8s (Dee) beats that of 8d (Ben)." in sentences


def test_no_button_offers_all_three_where_they_can_never_be_swapped():
    evening = Evening("house swap_all=no", 3, f"{DEAL.replace('/', '')} 7c 8c 9h")
    evening.deal()
    evening.play("keep")
    assert "swap_all" not in [action.id for action in next(iter(evening)).scene.actions()]


def test_a_31_that_counts_as_a_knock_is_called_31_and_not_a_knock():
    evening = Evening("schwimmen thirty_one=last_turns", 3, "Ks Qs As 7d 8h 9s Kd Td 9d 7c 8c 9h")
    ann, ben, _cy = evening
    evening.deal()
    evening.play("keep")
    assert ann.scene.latest.endswith("You have 31!")
    assert (ben.scene.body.knock.lower(), ben.scene.prompt.heading.lower()) == (
        "ann has 31",
        "your last turn",
    )
    evening.play("pass")
    evening.play("pass")
    assert ben.scene.body.explanation[0] == "Ann had 31, which was the knock."


def test_when_everyone_is_back_nobody_is_said_to_be_out_or_to_pay_again():
    sentences = told(*shown("schwimmen all_out=everyone_back", "Ks Qs 7h / Kd Td 7s", lives=(1, 1)))
    assert sentences.endswith("sink. Nobody is left, so everyone is back in with one life.")


def test_a_last_life_goes_by_the_games_own_word():
    assert told(*shown("schwimmen", DEAL, lives=(4, 2, 4))).endswith("Ben loses a life. Ben is swimming.")
    assert told(*shown("schwimmen", DEAL, lives=(4, 1, 4))).endswith("Ben sinks. Ben is out.")
    assert told(*shown("petrangola", "Ks Qs 7h / 7d 2h 3s / Kd Qd 4d", lives=(3, 2, 3))).endswith("one token left.")
