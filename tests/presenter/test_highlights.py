"""Which turning points get a moment of their own."""

from tests.presenter.players import Evening
from tests.presenter.stages import table_for

THIRTY_ONE = "Ah Kh 4c  2s 7d Jc  3d 8s Qc  5s Qh"


def highlights(player):
    return [(each.kind, each.title) for each in player.scene.body.highlights]


def test_a_knock_is_a_highlight_and_an_ordinary_move_or_showdown_is_none():
    ann, ben, _cy = evening = Evening("scat knock_at_once=yes").deal()
    assert highlights(ben) == []
    evening.play("knock")
    assert (highlights(ann), highlights(ben)) == ([("knock", "YOU KNOCKED")], [("knock", "Ann KNOCKED")])
    evening.play_the_hand()
    assert highlights(ben) == []


def test_a_31_shows_its_cards_and_then_who_went_out_and_the_results_have_the_win():
    ann, ben, _cy = Evening("scat lives=1 free_life=no stake=1", 3, THIRTY_ONE).deal().play("draw", "discard 4c")
    assert highlights(ben) == [("thirty_one", "Thirty-one! Ann has it."), ("out", "Ben and Cy are out.")]
    assert set(ben.scene.body.highlights[0].cards) == {"Ah", "Kh", "Qh"}
    ann.choose("see_results")
    assert highlights(ann) == [("win", "You win $3")]


def test_a_zombies_attack_is_a_highlight_that_names_the_zombie():
    evening = table_for("zombies", 6).deal()
    state = evening.players[0].state
    while not evening.play_the_hand().players[0].state.view.showdown.attack:
        evening.next_hand()
    zombie = evening.players[state.view.showdown.attack.zombie]
    other = next(player for player in evening if player is not zombie)
    assert ("attack", "You attack!") in highlights(zombie)
    assert ("attack", f"Zombie {zombie.state.me.name} attacks!") in highlights(other)
