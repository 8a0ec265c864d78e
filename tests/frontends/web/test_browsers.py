"""What browsers do of their own accord: forcing dark pages, going back, and being old."""

import io
import re
from importlib.resources import files

import pytest
from PIL import Image, ImageChops
from playwright.async_api import expect

from tests.frontends.web.browser import browser, needs_chromium, phone
from tests.frontends.web.serving import served
from tests.frontends.web.tables import dealt, presences, seated

NEWER_THAN_CHROMIUM_85 = {
    "Object": "hasOwn groupBy",
    "Array.prototype": "at findLast findLastIndex toReversed toSorted toSpliced with",
    "String.prototype": "at",
    "Element.prototype": "replaceChildren",
    "Intl": "Segmenter",
    "Promise": "withResolvers",
    "AbortSignal": "timeout any",
    "window": "structuredClone",
}
AS_ON_A_TELEVISION = ";".join(
    f"delete {owner}.{name}" for owner, names in NEWER_THAN_CHROMIUM_85.items() for name in names.split()
)


def test_no_script_of_the_page_calls_what_a_television_of_2022_lacks():
    names = set(" ".join(NEWER_THAN_CHROMIUM_85.values()).split()) - {"Segmenter"}  # which is used only if it is there
    call = re.compile(rf"\b({'|'.join(names)})\(")
    scripts = [file for file in files("thirtyone_tui.frontends.web").joinpath("page").iterdir() if ".js" in file.name]
    assert [(file.name, name) for file in scripts for name in call.findall(file.read_text(encoding="utf-8"))] == []


@pytest.mark.slow
@needs_chromium
async def test_a_televisions_older_browser_shows_the_table():
    async with dealt("scat") as (table, _, _), phone(width=1280, height=720, is_mobile=False) as television:
        await television.page.add_init_script(AS_ON_A_TELEVISION)
        await television.page.goto(f"{table.origin}/tv")
        await television.shows("Hand 1")
        await expect(television.page.get_by_text("too old")).to_be_hidden()


@pytest.mark.slow
@needs_chromium
@pytest.mark.parametrize("lacks", ["syntax", "dialogs"])
async def test_a_browser_that_really_is_too_old_is_told_so_in_its_language(lacks):
    async def with_unknown_syntax(route):
        response = await route.fetch()
        await route.fulfill(body=(await response.text()).replace("?.", "?#"), content_type="text/html; charset=utf-8")

    async with served() as table, phone(locale="de-DE") as old:
        if lacks == "syntax":
            await old.page.route(f"{table.origin}/", with_unknown_syntax)
        else:
            await old.page.add_init_script("delete HTMLDialogElement.prototype.close")
        await old.page.goto(table.origin)
        await expect(old.page.get_by_text("Dieser Browser ist zu alt")).to_be_in_viewport()
        assert old.errors
        old.errors.clear()


@pytest.mark.slow
@needs_chromium
async def test_a_browser_that_forces_dark_pages_changes_neither_the_cards_nor_the_qr_code():
    async def picture(shown):
        return Image.open(io.BytesIO(await shown.screenshot())).convert("RGB")

    forcing = "--blink-settings=forceDarkModeEnabled=true"
    async with seated() as (table, _, _), browser() as usual, browser(forcing) as dark:
        pictures = []
        for chromium in (usual, dark):
            screen = await chromium.phone(width=1280, height=720, is_mobile=False, color_scheme="dark")
            await screen.page.set_content("<p>A page that is white</p>")
            white = await picture(screen.page)
            await screen.page.goto(table.origin)
            await screen.page.evaluate("document.querySelector('.face').dataset.suit = 'spades'")
            cards = await picture(screen.page.locator(".fan"))
            await screen.page.goto(f"{table.origin}/tv")
            pictures.append((white, cards, await picture(screen.page.locator(".invitation svg"))))
    assert [ImageChops.difference(*pair).getbbox() is None for pair in zip(*pictures, strict=True)] == [
        False,
        True,
        True,
    ]


@pytest.mark.slow
@needs_chromium
async def test_back_closes_one_sheet_at_a_time_and_then_a_question_and_only_then_leaves():
    async def back():
        await mia.page.evaluate("history.back()")

    async with dealt("scat", knock_at_once="yes") as (table, anna, mia):
        await mia.choose("menu")
        await mia.choose("totals")
        await expect(mia.page.locator("#sheet-title")).to_have_text("Totals")
        await back()
        await mia.until(lambda: mia.scene["dialog"]["id"] != "totals")
        await mia.control("totals").wait_for()
        await back()
        await expect(mia.page.get_by_role("dialog")).to_be_hidden()
        await mia.choose("knock")
        await mia.control("confirm").wait_for()
        await back()
        await mia.until(lambda: not mia.offers("confirm"))
        await mia.choose("help")
        await mia.choose("back")
        await expect(mia.page.get_by_role("dialog")).to_be_hidden()
        assert (mia.page.url, presences(anna)["Mia"]) == (f"{table.origin}/", "here")
        await back()
        await mia.page.wait_for_url("about:blank")
