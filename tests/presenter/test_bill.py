"""What the screens say about money: ticks, games from another table, and stakes that nobody pays."""

import pytest
from msgspec.structs import replace

from tests.presenter.players import Evening
from thirtyone_protocol import Leave, Update
from thirtyone_protocol.room import OtherGame


def page_text(player):
    return [each.text for section in player.scene.dialog.sections for each in section.paragraphs]


def with_other_game(player, game):
    player.hear(Update(replace(player.state.room, other_games=(game,))))


@pytest.fixture
def after_a_game():
    """Ann has won $1 from each of the others."""
    return Evening("scat lives=1 free_life=no", 3, "As Ks Qs 2c 3d 4h 2d 3h 4c").deal()


def test_a_line_is_called_paid_only_while_it_is_ticked(after_a_game):
    ann, ben, cy = after_a_game
    ben.choose("totals", "tick")
    assert [each.label for each in ben.scene.dialog.items] == ["Done", "You pay Ann $1"]
    ben.choose(line := ben.scene.dialog.items[1].id)
    assert ben.action(line).label == "You paid Ann $1"
    cy.choose("totals")
    assert page_text(cy)[:2] == ["You pay Ann $1", "Ben paid Ann $1"]
    ann.choose("totals", "tick", line)
    assert page_text(cy)[:2] == ["You pay Ann $1", "Ben pays Ann $1"]


def test_whoever_finished_a_game_at_the_table_that_does_not_count_is_told_once(after_a_game):
    ann, ben, _cy = after_a_game
    for player in (ann, ben):
        with_other_game(player, OtherGame("g", "Scat", ("Ann",), counts=True, outplayed=(ben.id,)))
    assert ann.scene.dialog is None
    assert ben.scene.dialog.text == (
        "You lost the Wi-Fi, and the others finished this game. Their result counts: Ann won.",
    )
    ben.choose("understood")
    ben.hear(None)
    assert ben.scene.dialog is None


def test_only_whoever_is_in_charge_is_offered_the_games_from_another_table(after_a_game):
    ann, ben, _cy = after_a_game
    for player in (ann, ben):
        player.choose("totals")
        with_other_game(player, OtherGame("g", "Scat", ("Cy",), counts=True))
    assert "other_games" not in ben.offered
    ann.choose("other_games")
    assert (ann.action("count:g").label, ann.action("count:g").value) == ("Scat: won by Cy", "counts")


@pytest.mark.parametrize(("people", "robots", "is_quoted"), [(1, 2, False), (3, 0, True)])
def test_a_stake_is_quoted_only_where_it_is_paid(people, robots, is_quoted):
    rules = "scat lives=1 free_life=no buy_backs=one stake=€1"
    evening = Evening(rules, people, "2c 3d 4h As Ks Qs Ah Kh Qh", robots=("baseline",) * robots).deal()
    ann = evening.players[0]
    ann.choose("help")
    assert any("€1" in text or "stake." in text.replace("no stake.", "") for text in page_text(ann)) == is_quoted
    ann.choose("back")
    assert "buy_back" in [offer.move.kind for offer in ann.state.view.offers]
    assert ("€1" in ann.says) == is_quoted
    assert "Buy back in" in ann.says


def test_a_winner_whose_counters_were_the_money_is_not_told_of_an_empty_pot():
    rules = "house lives=1 free_life=no stake=€1 stake_per=life"
    evening = Evening(rules, 2).deal().play_the_game()
    winner = next(player for player in evening if player.state.me.wins)
    winner.choose("see_results")
    assert (winner.scene.body.headline, winner.state.me.balance) == ("You win the game", {"€": 100})


def test_a_leavers_stake_is_said_to_be_held_for_the_winner_and_no_games_are_counted():
    ann, ben, cy = Evening("scat", 3).deal()
    cy.request(Leave())
    ann.choose("totals")
    ben.choose("totals")
    open_stake = "Not yet counted: the $1 that you have at stake in this game."
    assert page_text(ann) == ["Cy pays you $1", f"You hold $1 for the pot's winner. {open_stake}"]
    assert page_text(ben) == ["Cy pays Ann $1", f"Ann holds $1 for the pot's winner. {open_stake}"]
    assert "0 games" not in ben.scene.totals.heading


def test_a_leavers_bill_has_only_their_own_lines_since_the_others_may_change(after_a_game):
    ann, _ben, cy = after_a_game
    cy.request(Leave())
    assert [each.text for each in cy.scene.totals.payments] == ["You pay Ann $1"]
    assert [(row.who.name, row.balance) for row in cy.scene.totals.rows] == [("Cy", "-$1")]
    assert len(ann.scene.totals.payments) == 2


def test_the_question_before_leaving_names_the_stake_once():
    _ann, ben, _cy = Evening("scat", 3).deal()
    ben.use(table="remote")
    ben.choose("menu", "leave")
    question = ben.scene.dialog
    assert " ".join([*question.text, *(each.about for each in question.items)]).count("$1") == 1


def test_a_pot_that_is_won_with_the_game_is_named_only_by_the_results(after_a_game):
    ann, _ben, _cy = after_a_game
    ann.choose("see_results")
    assert (ann.scene.body.headline, [each.text for each in ann.scene.talk if "$3" in each.text]) == ("You win $3", [])
