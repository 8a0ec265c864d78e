"""Many of the presenter's scenes, each on the real page."""

from functools import cache

import pytest
from msgspec.structs import replace

from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.showing import copy_of, showing
from tests.i18n.pseudo import PSEUDO, english_words
from tests.presenter.players import NAMES, Evening
from tests.presenter.scenes import many_scenes
from thirtyone_tui.frontends.web import gateway, page_files
from thirtyone_tui.frontends.web.phone import DEVICE
from thirtyone_tui.i18n import ENGLISH
from thirtyone_tui.i18n.catalogues import language_codes, load_language
from thirtyone_tui.rules import PRESETS

pytestmark = [pytest.mark.slow, needs_chromium]

ALL_TEXT = """() => [
    document.title, document.getElementById("spoken").lastChild?.textContent, document.getElementById("app").innerText,
    document.getElementById("sheet").innerText,
    ...[...document.querySelectorAll("[aria-label], [aria-description]")]
        .flatMap((each) => [each.ariaLabel, each.ariaDescription]),
].join(" ")"""

NESTED_SCROLLING = """() => [...document.querySelectorAll("#app *")]
    .filter((each) => getComputedStyle(each).overflowY === "auto" && each.scrollHeight > each.clientHeight)
    .map((each) => `scrolls inside the page: ${each.className}`)"""
OWN_SCREENS = {
    "settings": {"inSettings": True},
    "offline": {"online": False},
    "lost": {"lost": True},
    "welcome": {"goodbye": {"code": "code", "reason": "…"}, "seat": None},
}


@cache
def players():
    """One for each scene, stopped at that moment."""
    return [copy_of(player) for player in many_scenes(DEVICE)]


def kind(identity):
    return identity.partition(":")[0]


def place(scene):
    return kind(scene.dialog.id) if scene.dialog else type(scene.body).__name__


def unlike_each_other(language):
    """One player for each kind of sheet, and for each kind of screen in each game."""
    chosen = {}
    for player in players():
        scene = player.scene
        if not scene.problem:  # which was worded before the language changed
            chosen[place(scene), scene.dialog is None and (scene.title, scene.your_turn)] = player
    for player in map(copy_of, chosen.values()):
        player.use(language=language)
        yield player


async def every_screen(phone, show, language):
    """Puts each on the phone, the page's own too, and yields its name and the player whose it is."""
    for player in unlike_each_other(language):
        await show(player)
        yield place(player.scene), player
    player = (
        Evening("scat lives=1 stake=1234.5", device=replace(DEVICE, language=language))
        .deal()
        .play_the_game()
        .players[0]
    )
    for name, changes in OWN_SCREENS.items():
        await show(player, tonight=player.scene.totals)
        await phone.page.evaluate("changes => modules.store.update(changes)", changes)
        yield name, player


async def test_every_action_has_a_control_and_a_double_tap_on_it_chooses_it_once():
    tried = set()
    async with phone() as ann, showing(ann) as show:
        ann.taps_twice = True
        for player in players():
            scene = player.scene
            wanted = [(each.id, each) for each in scene.actions()] + ([("back", None)] if scene.dialog else [])
            await show(player)
            assert await ann.controls() == {action_id for action_id, _ in wanted}
            for action_id, action in wanted:
                if (key := (place(scene), kind(action_id))) in tried or (action and action.barred):
                    continue
                tried.add(key)
                value = action and (action.choices[-1].value if action.choices else "hello" if action.field else None)
                await show(copy_of(player))
                ann.sent.clear()
                ann.answers.clear()
                await ann.choose(action_id, value)
                chosen = [(each["id"], each["value"]) for each in ann.sent if each["type"] == "choose"]
                assert chosen == [(action_id, value or "")]
    assert len(tried) > 80


@pytest.mark.parametrize(("width", "height"), [(360, 640), (320, 568)])
@pytest.mark.parametrize("code", [*language_codes(), PSEUDO.code])
async def test_nothing_is_cut_off_on_a_small_phone_even_with_text_twice_as_large(code, width, height, monkeypatch):
    language = PSEUDO if code == PSEUDO.code else load_language(code)
    if language is PSEUDO:
        speak_only(PSEUDO, monkeypatch)
    faults = set()
    async with phone(width=width, height=height, locale=code) as ann, showing(ann) as show:
        async for name, _ in every_screen(ann, show, language):
            for size in (100, 200):
                found = await ann.unreadable_text(size, may_break_words=language is PSEUDO)
                found += await ann.page.evaluate(NESTED_SCROLLING) if size > 100 else []
                faults |= {f"{name} at {size}%: {fault}" for fault in found}
        assert await ann.page.get_attribute("html", "lang") == code.replace("_", "-")
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(("width", "height", "seats"), [(320, 568, 4), (375, 553, 6)])
@pytest.mark.parametrize("code", language_codes())
async def test_a_family_table_fits_a_small_phone_without_scrolling(code, width, height, seats):
    """The first has its display zoomed, and the second is what is left under a browser's bars."""
    device, faults = replace(DEVICE, language=load_language(code)), set()
    async with phone(width=width, height=height, locale=code) as ann, showing(ann) as show:
        for preset in PRESETS:
            for player in Evening(preset, seats, device=device).deal():
                await show(player)
                found = await ann.unreadable_text(100) + await ann.page.evaluate(NESTED_SCROLLING)
                faults |= {f"{preset}: {fault}" for fault in found}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(("width", "height"), [(320, 454), (667, 331)])
@pytest.mark.parametrize("code", language_codes())
async def test_picked_cards_keep_their_words_whole_and_cover_none_on_a_tiny_screen(code, width, height):
    evening = Evening("schwimmen", 4, device=replace(DEVICE, language=load_language(code))).deal()
    player = evening.play("keep").on_turn
    for group in (player.scene.body.mine, *player.scene.body.table):
        player.choose(group.slots[0].action.id)
    async with phone(width=width, height=height, locale=code) as ann, showing(ann) as show:
        await show(player)
        assert await ann.page.locator(".tag").count() == 2
        assert await ann.unreadable_text(100) == []


async def test_where_the_table_does_not_fit_a_turn_brings_ones_own_cards_into_sight():
    async with phone(width=320, height=454) as ann, showing(ann) as show:
        for preset in PRESETS:
            await show(Evening(preset, 4, device=DEVICE).deal().on_turn)
            cards, dock = [await ann.page.locator(part).bounding_box() for part in (".mine .cards", ".dock")]
            assert cards["y"] + cards["height"] <= dock["y"], preset


async def test_every_word_that_is_shown_or_spoken_comes_from_the_catalogue(monkeypatch):
    speak_only(PSEUDO, monkeypatch)
    missed = set()
    async with phone() as ann, showing(ann) as show:
        async for name, player in every_screen(ann, show, PSEUDO):
            words = english_words(await ann.page.evaluate(ALL_TEXT), never_translated(player.state))
            missed |= {f"{name}: {' '.join(words)}"} if words else set()
    assert not missed, "\n".join(sorted(missed))


async def test_axe_finds_nothing_and_every_control_is_big_enough_for_a_finger():
    faults = set()
    async with phone(width=360) as ann, showing(ann) as show:
        async for name, _ in every_screen(ann, show, ENGLISH):
            faults |= {f"{name}: {fault}" for fault in await ann.barriers()}
    assert not faults, "\n".join(sorted(faults))


def never_translated(state):
    """The date is worded by the browser, which does not know the made-up language."""
    people = (person.name for person in state.room.people)
    chat = (line.text for line in state.lines if line.kind == "chat")
    return state.room.title, *NAMES, "Late Lil", "Watching Wu", *people, *chat, *PRESETS, "Friday January"


def speak_only(language, monkeypatch):
    monkeypatch.setattr(gateway, "best_language", lambda _tags: language)
    monkeypatch.setattr(page_files, "available_languages", lambda: [(language.code, "?")])
    monkeypatch.setattr(page_files, "load_language", lambda _code: language)
