"""Whole evenings in Chromium."""

import re
from collections import Counter
from random import Random

import pytest

from tests.frontends.web.browser import browser, needs_chromium, phone
from tests.frontends.web.family import Family
from tests.frontends.web.serving import served
from tests.frontends.web.terminal import hosted, press_move
from thirtyone_tui import bots
from thirtyone_tui.rules import from_rulebook

pytestmark = [pytest.mark.slow, needs_chromium]


async def seat_three(chromium, url):
    phones = {name: await chromium.phone() for name in ("Mia", "Dad", "Nonna")}
    family = Family(url, phones)
    for name, each in phones.items():
        await each.sit(url, name)
    return family


def by_hand(winners, names, stake):
    """Everyone pays the stake into each game, and its winner takes them all."""
    return {name: stake * (len(names) * winners.count(name) - len(winners)) for name in names}


def dollars(text):
    return int(text.replace("$", "").replace("−", "-") or 0)


def after_paying(payments):
    balances = Counter()
    for payer, payee, amount in (re.fullmatch(r"(\w+) pays (\w+) \$(\d+)", each).groups() for each in payments):
        balances.update({payer: -int(amount), payee: int(amount)})
    return balances


async def agreed_payments(family, expected):
    shown = list((await family.kept_totals()).values())
    balances, payments = shown[0]
    assert shown == [shown[0]] * 3
    assert {name: dollars(balance) for name, balance in balances.items()} == expected
    assert after_paying(payments) == Counter(expected)
    return payments


async def test_phones_alone_set_their_rules_and_stake_and_play_an_evening_to_its_end():
    async with served(headless=True) as table, browser() as chromium:
        family = await seat_three(chromium, table.origin)
        mia, *guests = family
        await mia.choose("option:stake", "7")
        await mia.choose("house_rules")
        await mia.choose("option:lives", "1")
        for group, option, value in [("winning", "free_life", "no"), ("knocking", "knock_at_once", "yes")]:
            await mia.choose(f"rules:{group}")
            await mia.choose(f"option:{option}", value)
            await mia.choose("done")
        await mia.choose("done")
        await family.interrupt("in charge", mia)
        await family.all_see(lambda scene: scene["body"]["house_rules"] == "3 house rules")
        await family.say_ready("lobby", guests)
        await mia.shows("Everyone is ready.")
        await mia.choose("deal")
        winners = [await family.play_the_game()]

        await mia.choose("different_game")
        await mia.choose("game", "petrangola:Petrangola")
        await mia.until(lambda: mia.body["game"] == "Petrangola")
        await mia.choose("option:lives", "1")
        await family.all_see(lambda scene: scene["body"].get("house_rules") == "1 house rule")
        await guests[0].shows("The stake is $7 each.")
        await family.say_ready("lobby", guests)
        await mia.shows("Everyone is ready.")
        await mia.choose("deal")
        winners.append(await family.play_the_game())

        for action in ("menu", "end_evening", "yes"):
            await mia.choose(action)
        await agreed_payments(family, by_hand(winners, family.phones, 7))


async def test_three_phones_and_a_terminal_agree_on_the_payments_after_three_games():
    async def anna_plays(number):
        await anna.until(lambda: anna.state.number >= number)
        if anna.state.number > number:
            return
        if anna.scene.your_turn:
            await press_move(
                anna, bots.choose("baseline", anna.state.view, from_rulebook(anna.state.rulebook), Random(0))
            )
        elif any(action.primary for action in anna.scene.prompt.actions):
            await anna.press("enter")

    rules = "--set", "lives=1", "--set", "free_life=no", "--set", "stake=5"
    async with hosted(*rules) as anna, browser() as chromium:
        family, winners = await seat_three(chromium, anna.url), []
        for stage in ("lobby", "results", "results"):
            await family.say_ready(stage)
            await anna.until(lambda: all(person.ready for person in anna.state.room.people[1:]))
            await anna.press("enter")
            winners.append(await family.play_the_game(anna_plays))
            while anna.scene.prompt.actions[0].id in ("go_on", "see_results"):
                await anna.press("enter")
        twice = {stage for stage, times in family.interrupted.items() if times >= 2}
        assert twice == {"lobby", "turn", "four cards", "showdown", "results"}
        await anna.press("escape")
        await anna.choose("end_evening", "yes")
        payments = await agreed_payments(family, by_hand(winners, ["Anna", *family.phones], 5))
        for payment in payments:
            await anna.until(payment.replace("Anna pays", "You pay").replace("pays Anna", "pays you"))


async def test_a_phone_at_a_password_table_is_back_by_itself_when_the_host_resumes():
    async with phone() as mia:
        async with hosted("--password", "open sesame", "--start-at", "2") as anna:
            await mia.sit(anna.url)
            await mia.shows("Hand 1")
            cards = [mia.scene["faces"][slot["card"]]["name"] for slot in mia.body["mine"]["slots"]]
            await anna.services.invite_phones(new_code=True)
        await mia.shows("The host has left")
        async with hosted("--resume", resume=True):
            await mia.waits_for("Hand 1")
            await mia.holds(cards)
    assert "sesame" not in str([mia.sent, mia.frames, mia.fetched])
