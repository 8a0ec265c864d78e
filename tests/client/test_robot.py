import asyncio
import random

import pytest
from msgspec.structs import replace

from tests.client.tables import open_table
from tests.net.loopback import eventually, hosted, laptop
from thirtyone_protocol import Deal, Refused, SetTable, TableSettings
from thirtyone_tui.app import robot
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError


async def test_a_robot_whose_move_was_refused_during_a_pause_moves_after_it():
    async with open_table(robots=("baseline",)) as table:
        ann, guest = (
            await table.sit("Ann", watch=True, owner=True),
            await table.start(table.session(Ticket("R", robot="easy"))),
        )
        ann.send(Deal(0))
        await guest.until(lambda: guest.state.view and guest.state.view.offers)
        before, replies = guest.state.view, []
        guest.subscribe(replies.append)
        ann.send(SetTable(TableSettings(paused=True)))
        await guest.until(lambda: guest.state.room.settings.paused)
        guest.state.view = before  # as if the pause had come while it was thinking
        playing = asyncio.create_task(robot.play(guest, "easy", random.Random(1)))
        await eventually(lambda: any(isinstance(reply, Refused) for reply in replies))
        ann.send(SetTable(TableSettings()))
        assert await guest.until(lambda: guest.state.view.number > before.number)
        playing.cancel()


async def test_a_robot_shown_an_impossible_hand_says_so():
    async with open_table(robots=("baseline",), start_at=2) as table:
        seat = await table.sit("R", owner=True)
        await seat.until(lambda: seat.state.view and seat.state.view.offers)
        seat.state.view = replace(seat.state.view, cards=(), value=None, pile=None)
        with pytest.raises(PlainError, match="makes no sense"):
            await robot.play(seat, "normal", random.Random(1))


async def test_a_robot_gives_up_on_a_host_that_never_comes_back(monkeypatch):
    monkeypatch.setattr(robot, "GIVE_UP_MINUTES", 0)
    async with laptop() as app:
        async with hosted("--bots", "1", "--start-at", "2") as host:
            seat = await app.join("R", str(host.endpoint), robot="easy")
            await seat.until(lambda: seat.state.view)
        with pytest.raises(PlainError, match="has not come back"):
            await robot.play(seat, "easy", random.Random(1))
