import pytest

from tests.presenter.players import Evening


@pytest.mark.parametrize("in_a_game", [False, True])
def test_whoever_ends_the_evening_is_told_who_is_away(in_a_game):
    evening = Evening()
    ann, ben, _ = evening.deal() if in_a_game else evening
    ben.drop()
    ann.choose("menu", *["stop"] * in_a_game, "end_evening")
    assert "Ben is away." in " ".join(ann.scene.dialog.text)
