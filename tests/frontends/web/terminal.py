"""`thirtyone host --web`: the real app, server, journal and gateway."""

from contextlib import asynccontextmanager

from tests.frontends.terminal.laptop import started
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_laptop

_KEYS = {"draw": "5", "take": "6", "keep": "k", "knock": "k", "switch": "a", "swap_all": "a", "pass": "p"}
_KEYS |= {"buy_back": "b", "stay_out": "s"}


@asynccontextmanager
async def hosted(*flags, **options):
    """Anna's laptop, with its `url` for phones."""
    web = [] if "--resume" in flags else ["--web", "0"]  # a resumed table must open its old port unasked
    arguments = parse(["host", "--port", "0", "--pace", "0", *web, *flags])
    async with started("host", build_laptop(arguments), name="Anna", rules_given=True, **options) as laptop:
        await laptop.until(lambda: laptop.services.phones and laptop.app.runtime.stay)
        if web:
            await laptop.until("Play on a phone")
            await laptop.press("enter")
        laptop.url = laptop.services.phones.url
        yield laptop


async def press_move(laptop, move):
    await laptop.settle()  # keys are dropped until the turn has been drawn
    if any(action.id == "cancel" for action in laptop.scene.prompt.actions):
        await laptop.press("escape")  # picking a card that is picked already would put it back
    view = laptop.state.view
    keys = [str((view.cards + view.middle).index(card) + 1) for card in move.give + move.take] or [_KEYS[move.kind]]
    await laptop.press(*keys, *["enter"] * (move.kind not in ("draw", "take")))
