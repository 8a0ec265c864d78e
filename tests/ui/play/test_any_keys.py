"""A child at the keyboard, under any house rules."""

from random import Random

import pytest

from tests.host.party import on_turn
from tests.ui.play.sofa import Evening, sofa
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import PRESETS, build, revise, rulebook
from thirtyone_tui.ui.look import Look

KEYS = [*"123456123456kapxbsrv", *["enter"] * 10, "left", "right", "right", "up", "down", "space", "escape", "t"]


def house_rules(rng):
    preset, changes = rng.choice(sorted(PRESETS)), {"lives": "1"}
    for _ in range(12):
        row = rng.choice(rulebook(build(preset, changes), 4).options)
        try:
            changes = revise(preset, changes, row.key, rng.choice(row.choices).value)
        except BadInputError:
            continue
    return preset, changes


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))])
async def test_any_keys_make_only_legal_moves_and_no_words_are_cut_off(seed):
    rng = Random(seed)
    preset, changes = house_rules(rng)
    rules = build(preset, changes)
    players = rng.randint(rules.fewest_players, rules.most_players)
    evening = Evening(preset, players, seed=seed, settings={"coach": True, "show_moves": seed % 2 == 0}, **changes)
    async with sofa(evening.anna, look=Look(animation=seed % 3 == 0)) as anna:
        for _ in range(150):
            offers, made = evening.anna.view.offers, len(anna.moves)
            await anna.press(rng.choice(KEYS), gap=2.5)
            assert all(move in [offer.move for offer in offers] for move in anna.moves[made:])
            assert "…" not in anna.text.replace("Counting…", ""), anna.text
            if evening.anna.view.turn is None:
                evening.next_hand(evening.players[1:])
            while evening.anna.view.turn is not None and not evening.anna.view.offers:
                on_turn(evening.players).move()
            await anna.settle()
        assert anna.moves
