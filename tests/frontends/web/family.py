"""Several phones in Chromium at one table. Each taps everything twice, and reloads and goes offline at every stage."""

import asyncio
from collections import Counter

from tests.frontends.web.serving import next_taps


class Family:
    def __init__(self, url, phones):
        """The phones are by name."""
        self.url, self.phones = url, phones
        self.interrupted = Counter()
        for phone in phones.values():
            phone.taps_twice = True

    def __iter__(self):
        return iter(self.phones.values())

    async def all_see(self, condition):
        await asyncio.gather(*(phone.until(lambda phone=phone: condition(phone.scene)) for phone in self))

    async def interrupt(self, stage, phone):
        """At each stage, first with a reload and then with a spell off the Wi-Fi. Both are noticed by the table."""
        self.interrupted[stage] += 1
        if self.interrupted[stage] > 2:
            return
        others = [each for each in self if each is not phone]
        if self.interrupted[stage] == 1:
            await phone.page.goto("about:blank")
        else:
            await phone.cut_off()
            await phone.waits_for("Trying again")
        for other in others:
            await other.until(lambda other=other: _somebody_is_away(other.scene))
        phone.scene = {}
        if self.interrupted[stage] == 1:
            await phone.page.goto(self.url)
        else:
            await phone.back_in_range()
        await phone.waits_until(lambda: phone.scene)
        await self.all_see(lambda scene: not (_somebody_is_away(scene) or scene["dialog"]))

    async def take_turn(self, phone):
        await self.interrupt("turn", phone)
        for action in next_taps(phone.scene):
            number = phone.scene["number"]
            await phone.choose(action)
            if action in ("draw", "confirm"):
                await self.all_see(lambda scene, number=number: scene["number"] > number)
                if phone.scene["your_turn"] and phone.body["kind"] == "hand":
                    await self.interrupt("four cards", phone)
                if phone.body["kind"] != "hand":  # a 31
                    return

    async def say_ready(self, stage, phones=None):
        for phone in phones or self:
            if phone.offers("go_on"):
                await phone.choose_unless_gone("go_on")
            elif phone.offers("ready"):
                await self.interrupt(stage, phone)
                await phone.choose_unless_gone("ready")

    async def play_the_game(self, others_play=None):
        """Up to the results. `others_play` makes the step of whoever has no phone, if it is theirs."""
        await self.all_see(lambda scene: scene["body"]["kind"] in ("hand", "showdown"))
        while not any(phone.offers("see_results") for phone in self):
            number = max(phone.scene["number"] for phone in self)
            await self.all_see(lambda scene, number=number: scene["number"] >= number)
            if on_turn := next((phone for phone in self if phone.scene["your_turn"]), None):
                await self.take_turn(on_turn)
                continue
            await self.say_ready("showdown")
            if others_play:
                await others_play(number)
            await self.all_see(lambda scene, number=number: scene["number"] > number)
        for phone in self:
            await phone.until(lambda phone=phone: phone.offers("go_on") or phone.offers("see_results"))
            if phone.offers("go_on"):
                await phone.choose("go_on")
            await phone.choose("see_results")
        return next(iter(self)).body["winner"]["name"]

    async def kept_totals(self):
        """What each page shows once the table has closed: everyone's balance, and the payments."""
        shown = {}
        for name, phone in self.phones.items():
            await phone.shows("The table has closed")
            names = await phone.page.locator(".bill-tonight tbody bdi").all_text_contents()
            balances = await phone.page.locator(".bill-tonight tbody td:last-child").all_text_contents()
            payments = await phone.page.locator(".bill-tonight .debts li").all_text_contents()
            told = {each.replace("You pay", f"{name} pays").replace("pays you", f"pays {name}") for each in payments}
            shown[name] = dict(zip(names, balances, strict=True)), told
        return shown


def _somebody_is_away(scene):
    return "'away': True" in str((scene["body"], scene["totals"]))
