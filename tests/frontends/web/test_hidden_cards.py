import json
import re

import aiohttp
import pytest

from tests.frontends.web.serving import dial, next_taps, served
from thirtyone_tui.rules import build

CARD = re.compile(r'(?:"|\\u0000)([2-9TJQKA][cdhs])\b')
"""As a value, or marked in a sentence."""


def cards_in(message):
    parts = {name: part for name, part in message.get("parts", {}).items() if name != "faces"}  # the whole deck's
    return set(CARD.findall(json.dumps(message | {"parts": parts})))


def face_up(view):
    shown = (card for hand in (view.showdown.hands if view.showdown else ()) for card in hand.cards)
    return {view.pile, *view.middle, *shown, *(card for event in view.history for card in event.gave + event.took)}


@pytest.mark.parametrize("preset", ["scat", "schwimmen"], ids=["a pile", "a middle"])
async def test_through_a_whole_game_a_phone_is_sent_only_its_own_cards_and_those_that_a_watcher_sees(preset):
    async with served(build(preset, {"lives": "2"}), headless=True) as table, aiohttp.ClientSession() as http:
        phones = [await dial(http, table, name) for name in ("Mia", "Dad")]
        watcher, public, held = await table.sit("Joe", watch=True), set(), [set(), set()]
        await phones[1].choose("ready")
        await phones[0].until(lambda: "Everyone is ready" in str(phones[0].scene["prompt"]))
        await phones[0].choose("deal")
        async for view in steps(watcher, phones):
            if view.history == () or (
                len(view.history) == 1 and view.history[0].seat is None and view.showdown is None
            ):
                public, held = set(), [set(), set()]
            public |= face_up(view)
            for phone, own in zip(phones, held, strict=True):
                own |= {slot["card"] for slot in (phone.body.get("mine") or {}).get("slots", ())}
                assert cards_in({"parts": phone.scene}) <= public | own
                assert {
                    card for message in phone.heard for card in cards_in({"moves": message.get("moves")})
                } <= public | own
                phone.heard.clear()
            assert held[0] & held[1] <= public
            assert min(map(len, held)) >= 3
        assert watcher.state.view.hand > 2


async def steps(watcher, phones):
    """Plays the game, and yields the watcher's view whenever both phones have been sent as much."""
    number, taps = 0, ()
    while True:
        await watcher.until(lambda number=number: watcher.state.number > number)
        view, number = watcher.state.view, watcher.state.number
        for phone in phones:
            await phone.until(lambda phone=phone, number=number: phone.scene["number"] == number)
        yield view
        if view.stage == "over":
            return
        if view.turn is None:
            for phone in phones:
                await phone.choose("ready")
            continue
        phone = phones[view.turn]
        taps = taps or next_taps(phone.scene)
        end = 1 if taps[0] == "draw" else taps.index("confirm") + 1
        move, taps = taps[:end], taps[end:]
        for action in move:
            assert await phone.choose(action)
