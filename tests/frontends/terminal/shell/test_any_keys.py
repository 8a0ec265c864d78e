"""Random keys, some in bursts, while the table does random things. Nothing may crash or leave a blank screen."""

from random import Random

import pytest
from textual import events

import thirtyone_protocol as wire
from tests.frontends.terminal.shell.stage import KEYS, Parlour, hosting, new_table, visiting
from thirtyone_tui.rules import PRESETS

PRESSES = [*["enter", "down"] * 6, *["escape", "up"] * 3, "left", "right", "space", *"abchlmprsuno12456k"]


def something_happens(stage, guests, rng):
    guest = rng.choice(guests)
    connected = guest.peer in stage.connected and not guest.goodbye
    if rng.random() < 0.15:
        guest.drop() if connected else guest.connect()
        stage.connected ^= {guest.peer}
    elif connected and guest.view and guest.view.offers and not guest.room.settings.paused:
        guest.send(wire.Play(guest.number, rng.choice(guest.view.offers).move))
    elif connected:
        guest.send(rng.choice([wire.Ready(guest.number), wire.Deal(guest.number), wire.Chat("hi"), wire.ToLobby()]))


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
async def test_no_run_of_keys_and_events_breaks_the_app(seed):
    rng = Random(seed)
    table = new_table(rng.choice(PRESETS), {"lives": "1"}, seed=seed)
    async with visiting(table) if seed % 2 else hosting(services=Parlour(table)) as stage:
        guests = [stage.host if seed % 2 else table.join("Dad"), table.join("Leo")]
        stage.connected = {guest.peer for guest in guests}
        for _ in range(80):
            if stage.app.navigator is None or stage.app._exit:
                break
            for key in rng.choices(PRESSES, k=rng.choice([1, 1, 1, 4])):
                stage.app.post_message(events.Key(key, KEYS.get(key)))
            stage.clock.advance(1)
            something_happens(stage, guests, rng)
            await stage.settle()
            assert stage.app._exit or stage.says("[")
