import re

import pytest

from tests.frontends.terminal.laptop import seated
from tests.frontends.terminal.moments import FAMILY, family, until_attack
from tests.presenter.players import Evening
from thirtyone_tui.frontends.terminal.drawing.highlight import HIGHLIGHT_SECONDS


def row(laptop, name):
    return next(line for line in laptop.text.splitlines()[3:18] if re.match(rf"\W*(YOU )?{name}\b", line))


async def test_an_attack_is_counted_out_seat_by_seat_and_any_key_finishes_it():
    anna = until_attack(family("zombies lives=1", 6, seed=2).deal())
    counted, sent = anna.state.view.showdown.attack.counted, len(anna.sent)
    async with seated(anna, settings={"animation": True}) as laptop:
        assert laptop.says("attack")
        await laptop.wait(HIGHLIGHT_SECONDS + 0.7)
        for number, seat in enumerate(counted[:2], 1):
            await laptop.wait(0.4)
            assert f"( {number})" in row(laptop, FAMILY[seat])
        assert not laptop.says("BITTEN")
        await laptop.press("enter", gap=0)
        assert laptop.says("BITTEN")
        assert anna.sent[sent:] == []
        await laptop.press("r")
        assert not laptop.says("BITTEN")


async def test_an_attack_among_twelve_fits_the_smallest_terminal():
    async with seated(until_attack(family("zombies deck=52 lives=1", 12, seed=3).deal())) as laptop:
        assert all(row(laptop, name) for name in FAMILY)
        assert re.search(r"counts \d+.*\n\W+PLAYER +CARDS +POINTS +COUNT", laptop.text)


@pytest.mark.parametrize(
    ("place", "reason"), [(0, "First say that you are ready."), (1, "Only whoever is in charge can deal early.")]
)
async def test_the_key_that_deals_early_says_why_it_cannot(place, reason):
    async with seated(Evening("scat", 3).deal().play_the_hand().players[place]) as laptop:
        await laptop.press("d")
        assert laptop.says(reason)


async def test_after_a_game_only_one_action_claims_enter_wherever_the_arrows_point():
    async with seated(Evening("scat lives=1", 3).deal().play_the_game().players[0]) as ann:
        await ann.press("enter")
        for _ in ann.scene.prompt.actions:
            await ann.press("right")
            assert ann.text.count("[Enter]") == 1
