"""The phone itself: its language, its screen, its speaker and its keyboard. And a television."""

import polib
import pytest
from playwright.async_api import expect

import thirtyone_protocol as wire
from tests.frontends.web.browser import browser, needs_chromium
from tests.frontends.web.serving import served
from tests.frontends.web.tables import dealt, move, seated
from thirtyone_tui.app.settings import setting_rows
from thirtyone_tui.i18n import catalogues

pytestmark = [pytest.mark.slow, needs_chromium]
DEAL = "Kh 9h 4c 2d 3d 7s 6s Ah 8c"


@pytest.fixture
def portuguese(tmp_path, monkeypatch):
    """A language is one file."""
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    own_name = {"msgctxt": "the name of this catalogue's language, in that language", "msgstr": "Português"}
    catalogue.append(polib.POEntry(msgid="English", **own_name))
    for english, translated in {"Sit down": "Sentar", "I'm ready": "Pronto"}.items():
        catalogue.append(polib.POEntry(msgid=english, msgstr=translated))
    catalogue.save(str(tmp_path / "pt_BR.po"))
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)


@pytest.mark.usefixtures("portuguese")
async def test_each_phone_speaks_its_browsers_language_until_another_is_chosen_on_it():
    async with served() as table, browser() as chromium:
        await table.sit("Anna", owner=True)
        rui, mia = await chromium.phone(locale="pt-PT"), await chromium.phone(locale="sv-SE")
        await rui.page.goto(table.origin)
        await rui.shows("Sentar")
        await rui.sit(None, "Rui")
        await mia.sit(table.origin)
        await rui.shows("Pronto")
        await mia.shows("I'm ready")
        assert [await each.page.get_attribute("html", "lang") for each in (rui, mia)] == ["pt-BR", "en"]

        await mia.tap("Menu")
        await mia.choose("settings")
        await mia.tap("Português")
        await mia.shows("Pronto")
        await mia.reload()
        await mia.shows("Pronto")
        assert await mia.page.get_attribute("html", "lang") == "pt-BR"


async def switch(phone, name):
    phone.taps_twice = True
    await phone.tap("Menu")
    await phone.choose("settings")
    await phone.press(phone.page.get_by_role("switch", name=name))
    await phone.tap("Close", "Close")


async def test_a_phone_can_show_any_game_in_italian_or_german_suits():
    async with dealt("scat", DEAL) as (_, _, mia):
        await mia.tap("Menu")
        await mia.choose("settings")
        await mia.tap("Italian")
        await mia.shows("19 in cups")
        await mia.tap("German")
        await expect(mia.page.locator('.mine [data-suit="acorns"]')).to_have_count(1)


async def test_a_phone_offers_every_setting_of_the_table_that_is_for_phones():
    async with dealt("scat", DEAL) as (_, _, mia):
        await mia.tap("Menu")
        await mia.choose("settings")
        for row in setting_rows("touch"):
            await expect(mia.page.get_by_role("group" if row.choices else "switch", name=row.label)).to_be_visible()
            for label in row.choices.values():
                await expect(mia.page.get_by_role("button", name=label, exact=True)).to_be_visible()


async def test_a_video_keeps_the_screen_on_at_the_table_unless_that_is_switched_off():
    playing = "(video => !video.paused && video.readyState > 1)(document.querySelector('video'))"
    async with seated() as (_, _, mia):
        await mia.waits_until_true(playing)
        await switch(mia, "Keep the screen on")
        assert not await mia.page.evaluate(playing)


async def test_a_turn_sounds_once_unless_that_is_switched_off():
    async def round_the_table(card):
        await mia.play(wire.Move("draw"))
        await mia.play(wire.Move("discard", (card,)))
        await move(anna, "take")
        await move(anna, "discard", anna.state.view.cards[:1])
        await mia.shows("You may draw")

    async with dealt("scat", DEAL) as (_, anna, mia):
        await mia.page.evaluate(
            "window.notes = 0; OscillatorNode.prototype.start = () => notes++; OscillatorNode.prototype.stop = () => {}"
        )
        await round_the_table("4c")
        assert await mia.page.evaluate("notes") == 2
        await switch(mia, "A sound for my turn")
        await round_the_table("9h")
        assert await mia.page.evaluate("notes") == 2


async def test_the_chat_stays_above_a_keyboard_that_covers_the_page_as_on_ios():
    async with seated() as (_, _, mia):
        await mia.tap("Chat")
        await mia.page.evaluate(
            "Object.defineProperty(visualViewport, 'height', { value: 500 }).dispatchEvent(new Event('resize'))"
        )
        sheet = await mia.page.locator(".sheet").bounding_box()
        assert (sheet["y"] >= 0, sheet["y"] + sheet["height"]) == (True, 500)


async def test_a_television_needs_no_name_shows_no_hidden_card_and_invites_until_the_table_is_locked():
    async with served(code="ABCD2345") as table, browser() as chromium:
        anna, _ = await table.sit("Anna", owner=True), await table.sit("Dad")
        screen = await chromium.phone(width=1280, height=720, is_mobile=False)
        await screen.page.goto(f"{table.origin}/tv#ABCD2345")
        await expect(screen.page.locator(".invitation")).to_contain_text(
            f"{table.gateway.invitation.address}Code: ABCD2345"
        )
        anna.send(wire.Deal(0))
        await screen.shows("Hand 1")
        assert await screen.controls() == set()
        await expect(screen.page.locator(".face")).to_have_count(1)  # the pile
        anna.send(wire.SetTable(wire.TableSettings(locked=True)))
        await expect(screen.page.locator(".invitation")).to_have_count(0)
