"""Choosing a table, with the search for tables played by the test."""

import asyncio

import pytest

from tests.frontends.lines.conversation import conversation
from tests.net.loopback import hosted
from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.client.search import Search
from thirtyone_tui.net.discovery.listing import Listing


@pytest.fixture
def nearby(monkeypatch):
    """Add the tables that the search is to find."""
    tables = []

    async def find(_services, _name, show):
        show(Search(tuple(Listing(t.key, t.table.room.title, (t.endpoint.host,), t.endpoint.port) for t in tables)))
        await asyncio.Event().wait()

    monkeypatch.setattr(Laptop, "find", find)
    monkeypatch.setattr("thirtyone_tui.frontends.lines.app._PATIENCE_SECONDS", 0)
    return tables


async def test_the_only_table_is_joined_without_a_question(nearby):
    async with hosted("--table", "Kitchen") as kitchen:
        nearby.append(kitchen)
        async with conversation("join") as ann:
            assert "1. " not in (await ann.hears("Calling Kitchen")).partition("Calling")[0]
            await ann.hears("You are the host")


async def test_of_several_tables_one_is_chosen_and_a_wrong_number_asks_again(nearby):
    async with hosted("--table", "Kitchen") as kitchen, hosted("--table", "Attic") as attic:
        nearby += kitchen, attic
        async with conversation("join") as ann:
            ann.type("3", "2")
            await ann.hears("There is no answer 3.")
            await ann.hears("Calling Attic")


async def test_with_no_table_in_sight_an_address_can_be_typed_and_a_full_table_watched(nearby):
    async with hosted("--bots", "12") as full, conversation("join") as ann:
        await ann.hears("1. Keep looking")
        ann.type(full.endpoint, "1")
        await ann.hears("1. Watch")
        await ann.hears("You are watching")
