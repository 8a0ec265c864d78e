"""Moving the table to another laptop, by typed lines alone."""

from contextlib import asynccontextmanager

import pytest

from tests.frontends.lines.conversation import conversation
from tests.net.loopback import eventually

pytestmark = pytest.mark.slow


@asynccontextmanager
async def ann_and_ben(*flags):
    async with conversation("host", "--port", "0", "--pace", "0", "--bots", "1", *flags) as ann:
        await ann.hears("To join")
        async with conversation("join", ann.services.seats[0].state.room.addresses[0], name="Ben") as ben:
            await ben.hears("1. I'm ready")
            await eventually(lambda: ann.services.seats[0].state.room.hosts.laptops)
            yield ann, ben


async def test_a_guest_whose_host_has_gone_answers_1_and_goes_on_as_the_host(monkeypatch):
    monkeypatch.setattr("thirtyone_tui.net.limits.TAKEOVER_SECONDS", 0.2)
    async with ann_and_ben() as (ann, ben):
        ben.type("1")
        await ann.hears("Everyone is ready.")
        ann.type("1")
        await ben.hears("Hand 1")
        await ann.services.leave(cut_short=True)
        await ben.hears("1. Go on from here")
        ben.type("1")
        await ben.hears("Back at the table.")
        await ben.hears("You hold ")
        assert ben.services.hosting
        ben.type("menu")
        await ben.hears("Pause the game")


async def test_the_host_hands_the_table_over_by_words_and_plays_on_as_a_guest():
    async with ann_and_ben() as (ann, ben):
        ann.type("hand the table over", "ben")
        await ben.hears("Host the table?")
        ben.type("yes")
        await eventually(lambda: ben.services.hosting and not ann.services.hosting)
        await eventually(lambda: ann.services.seats and ann.services.seats[0].status == "seated")
        ann.type("say thank you")
        await ben.hears("Ann says: thank you")
