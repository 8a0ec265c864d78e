"""`thirtyone host --web`: the real app, server, journal and gateway, with a seeded shuffle."""

import random
from contextlib import asynccontextmanager
from unittest.mock import patch

from tests.frontends.terminal.laptop import started
from thirtyone_tui import engine
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_services
from thirtyone_tui.host.journal.entries import Stepped
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.options import HostOptions

_KEYS = {"draw": "5", "take": "6", "keep": "k", "knock": "k", "switch": "a", "swap_all": "a", "pass": "p"}


@asynccontextmanager
async def hosted(*flags, seed=1, **stage_options):
    """Anna's stage, with its `url` for phones and all that the host has written in its `journal`."""
    journal, append = [], Journal.append

    def overhear(self, step):
        journal.extend(() if isinstance(step, Keys) else step)
        append(self, step)

    web = [] if "--resume" in flags else ["--web", "0"]  # a resumed table must open its old port unasked
    arguments = parse(["host", "--port", "0", "--pace", "0", *web, *flags])
    with patch.object(HostOptions, "rng", lambda _: random.Random(seed)), patch.object(Journal, "append", overhear):
        async with started("host", build_services(arguments), rules_given=True, **stage_options) as stage:
            await stage.until(lambda: stage.services.phones and stage.app.navigator)
            if web:
                await stage.until("Play on a phone")
                await stage.press("enter")
            stage.url, stage.journal = stage.services.phones.url, journal
            yield stage


def true_games(stage, rules, players):
    """The whole hidden state after each step, by the number of its view."""
    games = [engine.new_game(rules, players)]
    for entry in list(stage.journal):
        if isinstance(entry, Stepped):
            games.append(engine.apply(games[-1], entry.input))
    return games


async def press_move(stage, move):
    view = stage.state.view
    keys = [str((view.cards + view.middle).index(card) + 1) for card in move.give + move.take] or [_KEYS[move.kind]]
    await stage.press(*keys, *["enter"] * (move.kind not in ("draw", "take")))
