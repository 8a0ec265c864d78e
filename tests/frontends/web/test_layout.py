"""At every stage of a game and with any number of seats, no text overlaps and what matters is in sight."""

from itertools import chain

import pytest
from msgspec.structs import replace

from tests.frontends.web.browser import UNREADABLE_TEXT, needs_chromium, phone
from tests.frontends.web.showing import showing
from tests.presenter.league.browsing import with_league
from tests.presenter.players import Evening
from tests.presenter.stages import GAMES, NAMES, SEATS, stages, table_for
from tests.records.games import keep, played
from thirtyone_tui.frontends.web.phone import DEVICE
from thirtyone_tui.frontends.web.table_access import ShownInvitation
from thirtyone_tui.i18n.catalogues import load_language

pytestmark = [pytest.mark.slow, needs_chromium]

# Those of the chosen elements that reach out of the screen, or out of anything that scrolls.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const box = element.getBoundingClientRect();
    const frames = [{ top: 0, left: 0, bottom: innerHeight, right: innerWidth }];
    for (let around = element.parentElement; around; around = around.parentElement) {
        if (getComputedStyle(around).overflowY !== "visible") frames.push(around.getBoundingClientRect());
    }
    return box.height > 0 && frames.some(({ top, left, bottom, right }) =>
        box.top < top - 2 || box.left < left - 2 || box.bottom > bottom + 2 || box.right > right + 2);
}).map((element) => `out of sight: ${element.textContent}`)"""
UNDER_A_TOAST = """(selector) => {
    const toast = document.getElementById("toasts").getBoundingClientRect();
    if (!toast.height) return ["no toast"];
    return [...document.querySelectorAll(selector)].filter((element) => {
        const range = new Range();
        range.selectNodeContents(element);
        const { top, left, bottom, right } = range.getBoundingClientRect();
        return top + 2 < toast.bottom && bottom > toast.top && left < toast.right && right > toast.left;
    }).map((element) => `under the toast: ${element.textContent}`);
}"""
CLOSE = """(isFinal) => {
    modules.bills.keepBill("tonight", modules.store.app.scene.totals, { isFinal });
    modules.store.update({ goodbye: { code: "closed", reason: "The evening is over.", evening: "tonight" } });
}"""
WHAT_MATTERS = '.seat, .table .card, .hands .own, .hands [data-outcome="lost"], .debts li, .dock .button'
NEVER_COVERED = "main *, .bar p, .bar button, .invitation *"
INVITATION = ShownInvitation("192.168.100.100:3180", "ABCD2345", ["0" * 33] * 33)


async def faults_on(screen, what_matters):
    found = await screen.page.evaluate(UNREADABLE_TEXT, False)
    return found + await screen.page.evaluate(OUT_OF_SIGHT, what_matters)


@pytest.mark.parametrize(("width", "height", "code"), [(360, 640, "en"), (360, 640, "de"), (375, 553, "en")])
async def test_a_phone_shows_every_seat_ones_own_hand_the_losers_and_who_pays_whom(width, height, code):
    """The shortest is what a browser's bars leave of a small phone. There, a list of eleven payments may scroll."""
    device, faults = replace(DEVICE, language=load_language(code)), set()
    what_matters = WHAT_MATTERS if height == 640 else WHAT_MATTERS.replace(".debts li", ".debts li:first-child")
    async with phone(width=width, height=height, locale=code) as anna, showing(anna) as show:
        for game, seats in ((game, seats) for game in GAMES for seats in SEATS):
            player = table_for(game, seats, device=device).players[0]
            for name in stages(player.evening, player, player.choose):
                await show(player)
                faults |= {f"{game} for {seats}, {name}: {fault}" for fault in await faults_on(anna, what_matters)}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("game", GAMES)
async def test_the_winner_of_twelve_hands_sees_the_losers_without_scrolling_on_the_shortest_phone(game):
    evening = table_for(game, 12, device=replace(DEVICE, language=load_language("de"))).deal()
    while evening.on_turn:
        evening.play_a_move()
    winner = evening.players[NAMES.index(evening.players[0].scene.body.hands[0].who.name)]
    async with phone(width=375, height=553, locale="de") as anna, showing(anna) as show:
        await show(winner)
        assert await faults_on(anna, f"{WHAT_MATTERS}, .headline") == []


@pytest.mark.parametrize("code", ["en", "de"])
async def test_a_television_shows_every_stage_whole_in_letters_for_across_a_room(code):
    device, faults = replace(DEVICE, language=load_language(code), television=True), set()
    async with phone(width=1920, height=1080, is_mobile=False, locale=code) as screen, showing(screen, "/tv") as show:
        for game, seats in ((game, seats) for game in GAMES for seats in SEATS):
            watcher = table_for(game, seats).join("Television", device, watch=True)
            for name in chain(stages(watcher.evening, watcher, watcher.choose), ["closed", "lost"]):
                await show(watcher, invitation=INVITATION if seats < 12 else None)
                if name in ("closed", "lost"):
                    await screen.page.evaluate(CLOSE, name == "closed")
                    assert await screen.page.locator(".bill-tonight .debts li").count() == seats - 1
                found = await faults_on(screen, "main *:not(use)")
                letters = await screen.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")
                found += [f"letters of {letters}px"] if letters < 1080 / 36 else []
                faults |= {f"{game} for {seats}, {name}: {fault}" for fault in found}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(("width", "height", "path"), [(360, 640, "/"), (667, 331, "/"), (1920, 1080, "/tv")])
async def test_a_toast_covers_neither_the_pot_nor_a_seat_nor_a_card_nor_a_button(width, height, path):
    async with phone(width=width, height=height) as anna, showing(anna, path) as show:
        evening = table_for("petrangola", 12, device=DEVICE).deal()
        television = evening.join("Television", replace(DEVICE, television=True), watch=True)
        await show(television if path == "/tv" else evening.players[0])
        await anna.page.evaluate("modules.toasts.toast('Grandpa Joe: ' + 'No peeking! '.repeat(15), false)")
        assert await anna.page.evaluate(UNDER_A_TOAST, NEVER_COVERED) == []


async def test_a_long_toast_is_shown_to_its_last_line():
    unread = "(text) => text.scrollHeight - text.scrollTop - text.clientHeight"
    async with phone(width=360, height=640) as anna, showing(anna) as show:
        await show(Evening(device=DEVICE).players[0])
        await anna.page.evaluate("['No peeking! '.repeat(9), 'two'].forEach((text) => modules.toasts.toast(text))")
        text, hidden = anna.page.locator("#toasts p"), []
        while await text.text_content() != "two":
            hidden.append(await text.evaluate(unread))
            await anna.wait(2000)
    assert (hidden[0] > 0, hidden[-1]) == (True, 0)


async def test_remarks_that_come_together_are_each_shown_in_turn():
    async with phone() as anna, showing(anna) as show:
        await show(Evening(device=DEVICE).players[0])
        await anna.page.evaluate("['one', 'two'].forEach((text) => modules.toasts.toast(text, false))")
        seen = []
        for _ in range(4):
            seen.append(await anna.page.locator("#toasts").text_content())
            await anna.wait(2000)
        assert seen == ["one", "two", "two", ""]


@pytest.mark.parametrize("seats", SEATS)
async def test_a_replay_keeps_the_mover_and_the_middle_in_sight(seats):
    keep(played("petrangola", NAMES[:seats], 1, lives="1").replace("1970", "2026"))
    player, faults, movers = with_league(Evening(device=DEVICE).deal()), [], set()
    player.choose("menu", "league", "replays")
    player.choose(player.scene.dialog.items[0].id)
    player.state.league.background.finish("replay")
    player.controller.hear(None)
    async with phone(width=360, height=640) as anna, showing(anna) as show:
        for _ in range(seats + 2):
            await show(player)
            faults += await faults_on(anna, '.replay .moved, .replay .laid, .replay [data-outcome="lost"]')
            movers.update(await anna.page.locator(".replay .moved .name").all_text_contents())
            player.choose("next_move")
    assert (faults, len(movers)) == ([], seats)
