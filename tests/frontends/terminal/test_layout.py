"""No text overlaps or leaves the screen at any stage of a game, whatever the number of seats."""

import re

import pytest

from tests.frontends.terminal.laptop import seated, started
from tests.frontends.terminal.layout import cut_off
from tests.presenter.players import Evening
from tests.presenter.stages import GAMES, NAMES, SEATS, stages, table_for
from tests.records.games import keep, played
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.i18n.catalogues import load_language
from thirtyone_tui.presenter.core.scene import Hand, Results, ShowdownBody

SCREENS = {
    "small": ("en", (80, 24), False),
    "german": ("de", (80, 24), False),
    "large": ("it", (120, 40), False),
    "television": ("de", (80, 24), True),
}
CASES = [
    pytest.param(screen, game, seats, marks=() if (screen, game, seats) == ("small", "scat", 6) else pytest.mark.slow)
    for screen in SCREENS
    for game in GAMES
    for seats in ((3, 6, 11, 12) if screen == "television" else SEATS)
    if screen == "small" or game == "scat" or seats > 6
]


def what_matters(scene):
    """Patterns for the start of every player's name, and each payment on one line."""
    match scene.body:
        case Hand() as hand:
            return [place.who.name[:3] for place in hand.places]
        case ShowdownBody() as showdown:
            return [hand.who.name[:3] for hand in showdown.hands]
        case Results():
            return [row.who.name[:3] for row in scene.totals.rows] + list(map(payment_pattern, scene.totals.payments))
    return []


def payment_pattern(payment):
    text, amount = (re.escape(" ".join(words.split())) for words in (payment.text, payment.amount))
    return f"{text}|{payment.payer.name[:3]}.* → {payment.payee.name[:3]}.* {amount}"


async def each_stage(screen, game, seats):
    code, size, television = SCREENS[screen]
    set_default_language(load_language(code))
    evening = table_for(game, seats)
    player = evening.join("Television", watch=True) if television else evening.players[0]
    options = {"watch": True, "television": True} if television else {}
    async with seated(player, size=size, settings={"language": code}, **options) as laptop:
        for name in stages(evening, laptop, lambda action_id: laptop.app.on_choose_action(ChooseAction(action_id))):
            if television:
                laptop.services.describe(phone_port=3180)
            await laptop.settle()
            yield name, laptop, what_matters(laptop.scene)
        bill = [re.escape(" ".join(payment.text.split())) for payment in laptop.scene.totals.payments]
        evening.carry_out(evening.table.close(evening.now))
        await laptop.until(lambda: laptop.app.runtime.stay is None)
        yield "closed", laptop, bill


@pytest.mark.parametrize(("screen", "game", "seats"), CASES)
async def test_every_stage_of_a_game_is_whole_and_shows_every_player_and_payment(screen, game, seats):
    faults = {}
    async for name, laptop, wanted in each_stage(screen, game, seats):
        missing = [f"missing: {pattern}" for pattern in wanted if not re.search(pattern, laptop.text)]
        if found := cut_off(laptop, NAMES) + missing:
            faults[f"{name}: {found}"] = laptop.text
    assert not faults, "\n".join(f"{fault}\n{text}" for fault, text in faults.items())


@pytest.mark.slow
@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("game", ["scat", "petrangola"])
async def test_a_replay_shows_every_hand_and_the_table_whole(game, seats):
    keep(played(game, NAMES[:seats], 1, lives="1").replace("1970", "2026"))
    async with started() as laptop:
        await laptop.choose("replays")
        for key in ("enter", "right", "right"):
            await laptop.until(lambda: laptop.app.screen.dialog.id != "waiting")
            await laptop.press(key)
        wanted = [*(name[:3] for name in NAMES[:seats]), "►", "PILE" if game == "scat" else "THE MONTE"]
        assert cut_off(laptop, NAMES) + [words for words in wanted if words not in laptop.text] == [], laptop.text


async def test_a_heading_with_nothing_under_it_gets_no_frame():
    async with seated(Evening().deal().players[1]) as laptop:
        assert [line.strip() for line in laptop.text.splitlines()[-5:-1] if line.strip()] == ["Ann's turn"]


@pytest.mark.parametrize("seats", [2, 3])
async def test_a_showdown_of_few_hands_draws_the_ranks_large_in_the_smallest_window(seats):
    evening = Evening("scat", seats, " ".join(["As Ks Qs", "2c 4d 5h", "2d 3h 6c"][:seats])).deal()
    async with seated(evening.players[0]) as laptop:
        await laptop.press("x")
        assert re.search("█▄▄ ♥ . █▄█ ♦", laptop.text), laptop.text  # the middle row of a 5 and a 4


async def test_a_television_closes_on_the_bill_alone_until_a_key_is_pressed():
    evening = Evening("scat lives=1 free_life=no").deal().play_the_game()
    async with seated(evening.join("Television", watch=True), watch=True, television=True) as laptop:
        evening.carry_out(evening.table.close(evening.now))
        await laptop.until(lambda: laptop.says("The evening is over") and laptop.app.runtime.stay is None)
        await laptop.settle()
        assert (laptop.says("pays"), laptop.says("Main menu"), "[" in laptop.text) == (True, False, False)
        await laptop.press("enter")
        assert (laptop.says("pays"), laptop.says("Main menu")) == (True, True)
