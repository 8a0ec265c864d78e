"""How many touches a move takes. Each is a real touch, counted as the page receives it."""

from contextlib import asynccontextmanager

import pytest

import thirtyone_protocol as wire
from tests.frontends.web.browser import GUARD_MS, needs_chromium, phone
from tests.frontends.web.showing import showing
from tests.presenter.players import Evening
from tests.presenter.test_turn import HOUSE, SCAT
from thirtyone_tui.frontends.web.phone import DEVICE

pytestmark = [pytest.mark.slow, needs_chromium]

COUNTING = "window.touches = 0; addEventListener('touchstart', () => touches++, { capture: true })"
DRAW_AND_THROW = [wire.Move("draw"), wire.Move("discard", ("4c",))]


@asynccontextmanager
async def on_turn(evening):
    async with phone(width=360, height=640) as ann, showing(ann) as show:
        await show(evening.on_turn)
        await ann.page.evaluate(COUNTING)
        yield ann


async def done(ann, evening):
    """The touches so far, and the moves that they made."""
    moves = [each.move for each in evening.players[0].sent if isinstance(each, wire.Play)]
    return await ann.page.evaluate("touches"), moves


async def middle_of(element):
    box = await element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def drag(ann, card, target):
    await ann.wait(GUARD_MS)
    (x, y), (to_x, to_y) = await middle_of(card), await middle_of(target)
    path = [[{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}] for step in range(5)]
    screen = await ann.page.context.new_cdp_session(ann.page)
    for kind, points in zip(["touchStart", *["touchMove"] * 4, "touchEnd"], [*path, []], strict=True):
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await ann.settled()


async def test_a_scat_turn_takes_three_taps():
    evening = Evening("scat", 3, SCAT, device=DEVICE).deal()
    async with on_turn(evening) as ann:
        await ann.tap("Draw", "4 of clubs", "Throw it")
        assert await done(ann, evening) == (3, DRAW_AND_THROW)


async def test_a_scat_turn_takes_two_touches_if_the_card_is_dragged_to_the_pile():
    evening = Evening("scat", 3, SCAT, device=DEVICE).deal()
    async with on_turn(evening) as ann:
        await ann.tap("Draw")
        await drag(ann, ann.button("4 of clubs"), ann.page.locator(".pile .card"))
        assert await done(ann, evening) == (2, DRAW_AND_THROW)


async def test_the_discard_can_be_dragged_to_the_hand_and_a_card_to_the_empty_pile():
    evening = Evening("scat", 3, SCAT, device=DEVICE).deal()
    async with on_turn(evening) as ann:
        await drag(ann, ann.button("8 of spades"), ann.page.locator(".mine .cards"))
        await drag(ann, ann.button("4 of clubs"), ann.page.locator(".pile .card"))
        assert await done(ann, evening) == (2, [wire.Move("take"), DRAW_AND_THROW[1]])


@pytest.mark.parametrize("cards", [("7 of clubs", "Ace of hearts"), ("Ace of hearts", "7 of clubs")])
async def test_a_swap_is_one_drag_in_either_direction(cards):
    evening = Evening("house", 3, HOUSE, device=DEVICE).deal().play("keep")
    async with on_turn(evening) as ann:
        await drag(ann, *map(ann.button, cards))
        assert await done(ann, evening) == (1, [wire.Move("swap", ("7c",), ("Ah",))])


async def test_a_card_that_is_let_go_anywhere_else_goes_back_and_nothing_is_sent():
    evening = Evening("house", 3, HOUSE, device=DEVICE).deal().play("keep")
    async with on_turn(evening) as ann:
        card = ann.button("7 of clubs")
        before = await middle_of(card)
        for target in (ann.button("King of hearts"), ann.page.locator(".dock .button").last):
            await drag(ann, card, target)
        assert (ann.choices, await middle_of(card)) == ([], before)


async def test_a_drag_with_a_mouse_makes_one_move_and_picks_nothing():
    evening = Evening("house", 3, HOUSE, device=DEVICE).deal().play("keep")
    async with on_turn(evening) as ann:
        await ann.wait(GUARD_MS)
        await ann.button("7 of clubs").drag_to(ann.button("Ace of hearts"), force=True)
        await ann.settled()
        assert (ann.choices, (await done(ann, evening))[1]) == (["pick_3"], [wire.Move("swap", ("7c",), ("Ah",))])
