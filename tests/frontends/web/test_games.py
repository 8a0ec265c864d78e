"""A phone in Chromium against the terminal app that hosts it."""

import json
from random import Random

import pytest

from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.cards_sent import cards_in, visible
from tests.frontends.web.terminal import hosted, press_move, true_games
from thirtyone_tui import bots, engine
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.rules import build

pytestmark = [pytest.mark.slow, needs_chromium]
ANNA, MIA = 0, 1


async def until_the_table_moves(anna, number):
    await anna.until(lambda: anna.state.number > number)


async def next_step(anna, mia, rules):
    """Whichever of the two is awaited plays as the baseline would."""
    await anna.settle()
    view, names = anna.state.view, say.Voice.of(anna.state).card_names
    game = true_games(anna, rules, len(view.players))[view.number]
    if view.turn == ANNA:
        await press_move(anna, bots.choose("baseline", view, rules, Random(0)))
    elif view.turn == MIA:
        await mia.holds([names.full(card) for card in game.hand.cards[MIA]])
        await mia.play(bots.choose("baseline", engine.view_for(game, MIA), rules, Random(0)), names)
    else:
        await mia.shows(say.headline(say.Voice(anna.state.rulebook, ("Anna", "Mia"), MIA), view))
        await anna.press("enter")
        await mia.tap("Ready")
    await until_the_table_moves(anna, view.number)


@pytest.mark.parametrize("preset", ["scat", "schwimmen"], ids=["a pile", "a middle"])
async def test_a_phone_plays_a_whole_game_reloads_mid_hand_and_is_sent_no_hidden_card(preset):
    rules, reloads = build(preset, {"lives": "2"}), 0
    async with hosted("--rules", preset, "--set", "lives=2") as anna, phone() as mia:
        await mia.sit(anna.url)
        await mia.tap("Ready")
        await anna.until(lambda: [person.ready for person in anna.state.room.people] == [False, True])
        await anna.press("enter")
        await until_the_table_moves(anna, 0)
        while (view := anna.state.view).winner is None:
            if view.turn == MIA and len(view.history) > 3 and reloads < view.hand:
                await mia.page.reload()
                reloads = view.hand
            await next_step(anna, mia, rules)
        await mia.shows("You win" if view.winner == MIA else "Anna wins")
        assert reloads > 1
        assert [person.name for person in anna.state.room.people] == ["Anna", "Mia"]
        games, frames = true_games(anna, rules, 2), list(mia.frames)

        await mia.tap("I'm in")
        await anna.settle()
        await anna.press("enter", "enter")  # past the last showdown, then into the rematch
        await mia.shows("Hand 1")
        assert all(url.startswith(anna.url) for url in mia.fetched)

    number, seen = 0, set()
    for frame in frames:
        number = json.loads(frame).get("parts", {}).get("dock", {}).get("number", number)
        assert cards_in(frame) <= visible(games[number], MIA)
        seen |= cards_in(frame)
    assert seen >= {card for game in games if game.showdown for card in game.hand.cards[MIA]}


async def test_a_phone_at_a_password_table_is_back_by_itself_when_the_host_resumes():
    async with phone() as mia:
        async with hosted("--password", "open sesame", "--start-at", "2") as anna:
            await mia.sit(anna.url)
            await until_the_table_moves(anna, 0)
            cards = true_games(anna, build("scat", {}), 2)[-1].hand.cards[MIA]
            await mia.holds([say.CardNames().full(card) for card in cards])
            await anna.services.invite_phones(new_code=True)
        await mia.shows("The host has left")
        async with hosted("--resume", resume=True) as anna:
            await anna.until(lambda: [person.presence for person in anna.state.room.people] == ["here", "here"])
            await mia.page.get_by_role("alert").wait_for(state="detached")
            await mia.holds([say.CardNames().full(card) for card in cards])
    assert not any("sesame" in text for text in [*mia.sent, *mia.frames, *mia.fetched])
