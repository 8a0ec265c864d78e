"""Replays and the league."""

from tests.frontends.terminal.library.shelf import FAMILY, replaying, save_evenings, showing
from tests.frontends.terminal.scenery import scene
from tests.records.games import played
from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen
from thirtyone_tui.frontends.terminal.screens.replays import ReplaysScreen

SLIP = """
rules = "scat"
players = ["Anna", "Mia", "Dad", "Nonna"]
start = { Anna = 4, Dad = 2, Nonna = 3 }

[[hands]]
dealer = "Nonna"
deal = { Anna = "As 9s 3d", Mia = "7h 8h 2c", Dad = "Qd 9d 4s", Nonna = "Jc 6c 5h" }
stock = "4h 8s Kh Ad 7c 2s 3h"
moves = [
  "Anna: draw", "Anna: discard 3d", "Mia: draw", "Mia: discard 2c", "Dad: draw", "Dad: discard Ad",
  "Nonna: draw", "Nonna: discard 5h", "Anna: knock", "Mia: draw", "Mia: discard 2s", "Dad: draw", "Dad: discard 3h",
  "Nonna: pass",
]
"""


@scene("replay", picture=True)
async def replay():
    async with replaying(SLIP) as press:
        await press(*["right"] * 6)
        yield press.app


@scene("replay-showdown")
async def replay_showdown():
    async with replaying(SLIP) as press:
        await press("end")
        yield press.app


def moments_into(name, preset, players, moves, size=(80, 24)):
    @scene(name)
    async def set_up():
        async with replaying(played(preset, FAMILY[:players], 3, most_hands=1), size) as press:
            await press(*["right"] * moves)
            yield press.app


moments_into("replay-house", "house", 3, 2)
moments_into("replay-six", "scat", 6, 3)
moments_into("replay-twelve", "petrangola", 12, 4)
moments_into("replay-large", "zombies", 5, 3, (120, 40))


@scene("replays")
async def replays():
    save_evenings(18)
    async with showing(ReplaysScreen) as press:
        await press("down", "down")
        yield press.app


@scene("replays-none")
async def replays_none():
    async with showing(ReplaysScreen) as press:
        yield press.app


@scene("league", picture=True)
async def league():
    save_evenings(26)
    async with showing(LeagueScreen) as press:
        yield press.app


@scene("league-large")
async def league_large():
    save_evenings(12, FAMILY[:9])
    async with showing(LeagueScreen, (120, 40)) as press:
        await press("down")
        yield press.app
