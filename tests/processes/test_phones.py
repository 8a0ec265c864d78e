"""Two laptops as real processes and three phones in Chromium, whose table moves from one laptop to the other."""

import asyncio
from contextlib import ExitStack

import pytest
from playwright.async_api import expect

from tests.frontends.web.browser import browser, chromium_in, needs_chromium
from tests.frontends.web.serving import next_taps
from tests.takeover.person_process import PersonProcess, wait_until

pytestmark = [pytest.mark.slow, needs_chromium]

ANN, BEN, PHONES = 1, 2, 3
NAMES = {ANN: "Ann", BEN: "Ben"}
PAGES = {laptop: f"http://10.31.0.{laptop}:3180/" for laptop in NAMES}
RULES = "--set", "stake=5", "--set", "knock_at_once=yes", "--pace", "0"
WEEK_MS = 7 * 24 * 3600 * 1000


class Household:
    """Cy, Dee and Eve have phones. Time passes on a phone only while it is waited for, so Eve's can stay locked."""

    def __init__(self, lan, folder, running):
        self._lan, self._folder, self._running = lan, folder, running
        self.laptops, self.phones = {}, {}

    async def start(self, laptop, *arguments):
        home, arguments = self._folder / f"laptop{laptop}", [*arguments, "--name", NAMES[laptop]]
        self.laptops[laptop] = self._running.enter_context(PersonProcess(home, arguments, self._lan.on(laptop)))
        await asyncio.to_thread(wait_until, lambda: self.laptops[laptop].latest("table"))

    async def does(self, laptop, *wishes):
        for wish in wishes:
            await asyncio.to_thread(self.laptops[laptop].does, wish)

    async def until(self, condition, awake=("Cy", "Dee")):
        await asyncio.gather(*(self.phones[name].waits_until(condition) for name in awake))

    async def sit_at(self, laptop, people, **who):
        table = f"{NAMES[laptop]} hosts {people}."
        await self.until(lambda: self.laptops[laptop].latest("table") == table, **who)

    async def lose(self, laptop, *, taken_over_by):
        self._lan.cut(laptop)
        self.laptops.pop(laptop).kill()
        await self.does(taken_over_by, "take_over")

    async def come_back(self, laptop, host):
        self._lan.heal(laptop)
        await self.start(laptop, "join", f"10.31.0.{host}")

    async def play_a_hand(self):
        """Returns when each phone has made its own move, and the hand is over."""

        async def play(phone):
            await phone.until(lambda: phone.scene["your_turn"] or phone.goodbye or phone.body["kind"] == "showdown")
            assert phone.scene["your_turn"], "the hand went by without this phone's turn"
            for action in next_taps(phone.scene):
                await phone.choose(action)
            await phone.until(lambda: phone.goodbye or phone.body["kind"] == "showdown")

        for laptop in self.laptops:
            await self.does(laptop, "move")
        await asyncio.gather(*map(play, self.phones.values()))

    async def play_to_the_end(self):
        """After a last hand, level leaders play on."""

        async def play(phone):
            while await phone.until(lambda: phone.goodbye or phone.scene["your_turn"]) and not phone.goodbye:
                for action in next_taps(phone.scene):
                    number = phone.scene["number"]
                    await phone.choose(action)
                await phone.until(lambda number=number: phone.scene["number"] > number)

        for laptop in self.laptops:
            await self.does(laptop, "play")
        await asyncio.gather(*map(play, self.phones.values()))


@pytest.fixture
async def family(lan, tmp_path):
    """In the first hand of a game for a stake, at Ann's laptop. Dee reads German."""
    with ExitStack() as running:
        async with browser(program=chromium_in(lan.on(PHONES), tmp_path)) as chromium:
            home = Household(lan, tmp_path, running)
            await home.start(ANN, "host", "--web", *RULES)
            await home.start(BEN, "join", "10.31.0.1")
            for name in ("Cy", "Dee", "Eve"):
                phone = home.phones[name] = await chromium.phone()
                await phone.sit(PAGES[ANN], name)
                await phone.choose("ready")
            await home.phones["Dee"].page.evaluate("modules.connection.prefer('language', 'de')")
            await asyncio.to_thread(wait_until, lambda: home.laptops[ANN].latest("copies") == "1")
            await home.does(BEN, "move")
            await home.does(ANN, "deal")
            await asyncio.to_thread(wait_until, lambda: home.laptops[BEN].latest("hand") == "1")
            await home.does(BEN, "stop")
            yield home


async def a_takeover(family):
    await family.phones["Eve"].cut_off()
    await family.lose(ANN, taken_over_by=BEN)
    await family.sit_at(BEN, "Ben Cy Dee")
    return BEN


async def two_takeovers(family):
    await a_takeover(family)
    await family.come_back(ANN, BEN)
    await family.sit_at(BEN, "Ann Ben Cy Dee")
    await family.until(lambda: family.laptops[BEN].latest("copies") == "1")
    await family.lose(BEN, taken_over_by=ANN)
    await family.sit_at(ANN, "Ann Cy Dee")
    return ANN


async def a_hand_over(family):
    await family.play_a_hand()
    await family.phones["Eve"].cut_off()
    await family.does(ANN, "stop", "offer Ben")
    await family.does(BEN, "stop", "accept")
    await family.sit_at(BEN, "Ann Ben Cy Dee")
    return BEN


@pytest.mark.parametrize("move", [a_takeover, two_takeovers, a_hand_over])
async def test_phones_follow_the_table_play_their_own_hand_and_a_week_later_sit_down_above_their_bill(family, move):
    host = await move(family)
    phones, eve = family.phones.values(), family.phones["Eve"]
    await eve.page.clock.fast_forward(60_000)
    await eve.back_in_range()
    people = " ".join(sorted([*map(NAMES.get, family.laptops), *family.phones]))
    await family.sit_at(host, people, awake=["Eve"])
    assert [phone.page.url for phone in phones] == [PAGES[host]] * 3
    await expect(family.phones["Dee"].page.locator("html")).to_have_attribute("lang", "de")
    if move is a_hand_over:
        await family.does(host, "deal")
    for phone in phones:
        await phone.until(lambda phone=phone: phone.body["kind"] == "hand" and phone.body["mine"])
    await family.does(host, "last_hand")
    await family.play_a_hand()
    await family.play_to_the_end()

    balances = [await phone.page.locator(".bill-tonight tbody td:last-child").all_text_contents() for phone in phones]
    bill = await eve.page.locator(".bill-tonight .debts").text_content()
    assert balances[0] == balances[2] and "-$5" in balances[0]  # noqa: PT018
    await asyncio.to_thread(family.laptops[host].exit_code)

    await family.start(host, "host", "--web")
    for name, phone in family.phones.items():
        await phone.page.clock.fast_forward(WEEK_MS)
        await phone.page.goto(PAGES[host])
        await expect(phone.page.locator("details .debts")).to_be_hidden()
        await phone.press(phone.page.locator("summary"))
        await expect(phone.page.locator("details .debts")).to_be_visible()
        await expect(phone.page.locator(".out-of-date")).to_have_count(0)
        assert name != "Eve" or await phone.page.locator("details .debts").text_content() == bill
        await phone.press(phone.page.locator("form .primary"))
    await family.sit_at(host, f"{NAMES[host]} Cy Dee Eve")
