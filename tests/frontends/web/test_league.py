"""The host's league and its replays on a phone."""

import pytest

from tests.frontends.web.browser import UNREADABLE_TEXT, needs_chromium, phone
from tests.frontends.web.showing import showing
from tests.frontends.web.tables import dealt
from tests.frontends.web.test_scenes import speak_only
from tests.i18n.pseudo import PSEUDO
from tests.ledger.league.entries import add, ending
from tests.presenter.league.browsing import with_league
from tests.presenter.players import Evening
from tests.records.games import keep, new_game, played
from thirtyone_tui.frontends.web.phone import DEVICE

pytestmark = [pytest.mark.slow, needs_chromium]


async def middle_of(control):
    """A pressed button shrinks about its middle for a moment."""
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_phone_reads_the_hosts_league_and_steps_through_a_replay():
    game = played("petrangola", ["Anna", "Mia", "<b>Dad", "Nonna"], 1, lives="1").replace("1970", "2026")
    keep(game, new_game(2, "Anna Mia"), new_game(3, "Anna Max*"))
    async with dealt(screen={"width": 360, "height": 640}) as (_table, _anna, mia):
        sheet = mia.page.locator("dialog")
        for action_id in ("menu", "league"):
            await mia.choose(action_id)
        await mia.until(lambda: mia.scene["dialog"]["status"] == "2 games")
        assert not mia.offers("sharing")
        await mia.choose("replays")
        await mia.reload()  # which closes nothing
        await mia.until(lambda: mia.scene.get("dialog"))
        assert len(mia.scene["dialog"]["items"]) == 2
        await mia.choose(mia.scene["dialog"]["items"][0]["id"])
        await mia.until(lambda: mia.offers("next_move"))
        where = await middle_of(mia.control("next_move"))
        await mia.choose("next_move")
        assert await middle_of(mia.control("next_move")) == pytest.approx(where, abs=0.1)
        assert await sheet.locator('.replay .miniature[data-suit="coins"]').count() > 0
        assert await sheet.locator(".replay .miniature").count() == 15
        await mia.choose("last_showdown")
        await sheet.get_by_text("wins €6").wait_for()  # four stakes and two buy-backs
        assert await mia.barriers() == []
        assert await mia.unreadable_text() == await mia.unreadable_text(200) == []


async def test_no_sheet_of_the_league_is_cut_off_in_a_longer_language_with_text_twice_as_large(monkeypatch):
    keep(played("scat", ["Anna", "Great-aunt Wilhelmina", "Dad"], 1, lives="1").replace("1970", "2026"))
    add(ending(1, "Anna Mia Dad"))
    speak_only(PSEUDO, monkeypatch)
    ann, faults = with_league(Evening(device=DEVICE).deal()), []
    ann.use(language=PSEUDO)
    ann.choose("menu")
    steps = (
        "league player:Anna back choose_games back still_to_pay evening:e1 back back evenings back "
        "replays FIRST next_move last_showdown"
    )
    async with phone(width=360, height=640, locale=PSEUDO.code) as page, showing(page) as show:
        for step in steps.split():
            ann.choose(ann.scene.dialog.items[0].id if step == "FIRST" else step)
            if step == "FIRST":
                ann.state.league.background.finish("replay")
                ann.controller.hear(None)
            await show(ann)
            for size in (100, 200):
                await page.page.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
                faults += [f"{step} at {size}%: {fault}" for fault in await page.page.evaluate(UNREADABLE_TEXT, True)]
    assert faults == []
