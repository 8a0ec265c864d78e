from random import Random

import pytest

from tests.frontends.terminal.laptop import seated, started
from tests.frontends.terminal.services import FakeServices
from tests.presenter.players import Evening
from thirtyone_protocol import Ready
from thirtyone_tui import bots
from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_laptop

_KEYS = {"draw": "5", "take": "6", "keep": "k", "knock": "k", "switch": "a", "swap_all": "a", "pass": "p"}
_KEYS |= {"buy_back": "b", "stay_out": "s"}


async def press_move(laptop, move):
    view = laptop.state.view
    keys = [str((view.cards + view.middle).index(card) + 1) for card in move.give + move.take] or [_KEYS[move.kind]]
    await laptop.press(*keys, *([] if move.kind in ("draw", "take") else ["enter"]))


async def test_keys_alone_lead_from_the_menu_through_the_lobby_and_a_game_to_the_rematch():
    evening = Evening("scat lives=1 free_life=no", 0)
    async with started(services=FakeServices(evening)) as laptop:
        await laptop.press("enter", "b", "enter", "enter")
        while laptop.state.room.phase == "playing":
            await press_move(laptop, bots.choose("baseline", laptop.state.view, evening.setup.rules, Random(0)))
        assert laptop.says("Showdown")
        await laptop.press("enter")
        assert laptop.says("Game 1 is over")
        await laptop.press("enter")
        assert laptop.says("Hand 1")
        assert laptop.state.room.phase == "playing"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["house", "zombies", "petrangola", "schwimmen"])
async def test_a_whole_game_at_a_middle_is_played_by_keys_alone(game):
    evening = Evening(f"{game} lives=1", 3, seed=7).deal()
    me, *others = evening
    async with seated(me) as ann:
        while (view := ann.state.view).stage != "over":
            if view.offers:
                await press_move(ann, bots.choose("baseline", view, evening.setup.rules, Random(0)))
                assert ann.state.number > view.number
            elif view.turn is not None:
                evening.play_a_move()
            else:
                await ann.press("enter")
                for other in others:
                    other.request(Ready(view.number))
            await ann.settle()
        assert len(ann.moves) >= 2


async def test_last_weeks_game_gives_way_when_it_has_too_few_cards_for_tonights_robots():
    services = build_laptop(parse(["host", "--port", "0", "--bots", "11"]))
    async with started("host", services, settings={"last_table": LastTable("house")}) as laptop:
        await laptop.until("At the table: 12")
        assert laptop.state.rulebook.title == "Scat"
