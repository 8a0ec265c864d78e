"""A host gives way after sleeping, and not because its clock was set."""

import time

from tests.net.loopback import hosted, laptop
from thirtyone_tui.host.server import other_tables, server
from thirtyone_tui.net import clock
from thirtyone_tui.net.lineage.enquiry import enquire_at


async def seems_to_have_slept(change):
    async with hosted("--start-at", "2", "--bots", "1") as table, laptop() as ben:
        await ben.join("Ben", str(table.endpoint))
        assert not (await enquire_at([table.endpoint], table.key)).waiting
        change()
        return (await enquire_at([table.endpoint], table.key)).waiting


async def test_a_clock_that_is_put_forward_does_not_make_a_live_table_give_way(monkeypatch):
    real = time.time
    assert not await seems_to_have_slept(lambda: monkeypatch.setattr(time, "time", lambda: real() + 60))


async def test_a_minute_of_sleep_does(monkeypatch):
    def sleep():
        for module in (other_tables, server):
            monkeypatch.setattr(module, "seconds_since_boot", lambda: clock.seconds_since_boot() + 60)

    assert await seems_to_have_slept(sleep)
