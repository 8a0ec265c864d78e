"""The screens around the game."""

from datetime import datetime

import thirtyone_protocol as wire
from tests.frontends.terminal.scenery import scene
from tests.frontends.terminal.shell.stage import Parlour, hosting, listing, new_table, staged, visiting
from tests.host.party import on_turn
from thirtyone_tui.client.services import Unfinished

FAMILY = ("Mia", "Dad", "Grandpa", "Nonna")
CROWD = (*FAMILY, "Giulia", "Paolo", "Sofia", "Luca", "Rosa", "Marco")
AWKWARD = (
    "[/x]",
    "Zoë",
    "李小龍",
    "👩‍👩‍👧 family",
    "\x1b[31mred\u202e",
    "Wolfeschlegelsteinhausenberger",
    "[@click=app.quit]x",
)
INTERRUPTED = Unfinished("Anna's table", "Scat", ("Anna", *FAMILY), 7, 2, datetime(2026, 3, 6, 21, 40).timestamp())
TABLES = (
    listing(stake=100, unit="$", players=5, robots=1, names=("Anna", "Mia", "Dad", "Nonna")),
    listing("Marco's table", rules="Petrangola", phase="playing", hand=4, players=9),
    listing("Kids' table", rules="Zombies", stake=200, unit="sweets", protocol=wire.PROTOCOL_VERSION + 1),
)


async def play_until_my_turn(stage, others):
    while not stage.state.view.offers:
        on_turn(others).move()
        await stage.settle()


@scene("menu", picture=True)
async def menu():
    async with staged() as stage:
        yield stage.app


@scene("menu-large")
async def menu_large():
    async with staged(size=(120, 40)) as stage:
        yield stage.app


@scene("name")
async def name():
    async with staged("host", name=None) as stage:
        await stage.type("Zoë")
        yield stage.app


@scene("resume")
async def resume():
    async with staged("host", Parlour(unfinished=INTERRUPTED)) as stage:
        yield stage.app


@scene("solo")
async def solo():
    async with staged() as stage:
        await stage.choose("Play the computer")
        yield stage.app


@scene("find-nothing")
async def find_nothing():
    async with staged("join", name="Grandpa") as stage:
        stage.clock.advance(3)
        await stage.settle()
        yield stage.app


@scene("find", picture=True)
async def find():
    async with staged("join", name="Grandpa") as stage:
        stage.clock.advance(3)
        await stage.finds(*TABLES)
        yield stage.app


@scene("password")
async def password():
    async with staged("join", Parlour(new_table(), password="figs"), table="Anna's table") as stage:
        await stage.type("pears")
        await stage.press("enter")
        await stage.type("fig")
        yield stage.app


async def _family(stage):
    stage.guests[2].send(wire.Ready(0, ready=False))
    stage.services.describe(nearby=("Uncle Joe",))
    await stage.press("b", "up", "enter")
    stage.guests[0].send(wire.Chat("Grandpa, you are not allowed to win again"))
    await stage.settle()


@scene("lobby", picture=True)
async def lobby():
    async with hosting(*FAMILY) as stage:
        await _family(stage)
        yield stage.app


@scene("lobby-large")
async def lobby_large():
    async with hosting(*FAMILY, size=(120, 40)) as stage:
        await _family(stage)
        yield stage.app


@scene("lobby-guest-twelve")
async def lobby_guest_twelve():
    async with visiting(new_table("petrangola", {"lives": "2", "ace_low": "yes"})) as stage:
        for guest in [stage.table.join(name) for name in (*AWKWARD, *CROWD[-3:])][::2]:
            guest.send(wire.Ready(0))
        stage.table.join("Television", watch=True)
        await stage.settle()
        yield stage.app


@scene("house-rules")
async def house_rules():
    async with hosting(*FAMILY) as stage:
        await stage.press("r", "down", "down", "right", "down", "right", "down", "down", "down", "right")
        yield stage.app


@scene("seats")
async def seats():
    async with hosting(*FAMILY) as stage:
        await stage.press("m", "down", "enter", "down")
        yield stage.app


@scene("phones")
async def phones():
    async with hosting(*FAMILY, services=Parlour(password="figs")) as stage:
        await stage.press("p", "enter")
        yield stage.app


@scene("help")
async def rules_help():
    async with visiting(new_table("scat", {"welfare": "yes"})) as stage:
        await stage.press("h")
        yield stage.app


@scene("help-keys")
async def keys_help():
    async with staged() as stage:
        await stage.press("h", "right")
        yield stage.app


@scene("chat")
async def chat():
    async with hosting(*FAMILY) as stage:
        await stage.press("enter", "c")
        stage.guests[0].send(wire.Chat("Who dealt me this?"))
        stage.guests[1].send(wire.React("laugh"))
        await stage.type("Not me")
        await play_until_my_turn(stage, stage.guests)
        yield stage.app


@scene("log")
async def log():
    async with hosting(*FAMILY[:2]) as stage:
        stage.services.seats[0].send(wire.SetTable(wire.TableSettings(show_moves=True)))
        await stage.press("enter", "l")
        stage.table.play_hand([stage.services.seats[0].guest, *stage.guests])
        await stage.settle()
        yield stage.app


@scene("table-menu")
async def table_menu():
    async with hosting(*FAMILY) as stage:
        await stage.press("enter", "escape", "down")
        yield stage.app


@scene("people")
async def people():
    async with hosting(*FAMILY) as stage:
        await stage.press("enter", "escape")
        stage.table.join("Uncle Joe")
        stage.guests[3].drop()
        await stage.choose("People")
        yield stage.app


@scene("away")
async def away():
    async with hosting(*FAMILY) as stage:
        await stage.press("enter")
        on_turn(stage.guests).drop()
        await stage.settle()
        yield stage.app


@scene("reconnecting")
async def reconnecting():
    async with visiting() as stage:
        stage.host.send(wire.Deal(0))
        await stage.settle()
        stage.services.seats[0].become("reconnecting")
        await stage.settle()
        yield stage.app


@scene("host-quits")
async def host_quits():
    async with hosting(*FAMILY) as stage:
        await stage.press("enter", "ctrl+c")
        yield stage.app


@scene("goodbye")
async def goodbye():
    async with visiting(new_table("scat", {"lives": "1"})) as stage:
        players = [stage.host, stage.services.seats[0].guest, stage.table.join("Dad")]
        stage.host.send(wire.Deal(0))
        stage.table.play_game(players)
        stage.table.carry_out(stage.table.table.close(stage.table.now))
        await stage.settle()
        yield stage.app


@scene("curtain", picture=True)
async def curtain():
    async with staged() as stage:
        await stage.choose("Share this laptop")
        await stage.type("Mia")
        await stage.press("enter", "enter", "enter", "5", "4", "enter")
        yield stage.app


@scene("learn")
async def learn():
    async with staged() as stage:
        await stage.choose("Learn")
        yield stage.app


@scene("lesson")
async def lesson():
    async with staged() as stage:
        await stage.choose("Learn")
        await stage.press("enter")
        yield stage.app


@scene("settings", picture=True)
async def settings():
    async with staged(settings={"four_colours": True, "theme": "light"}) as stage:
        await stage.choose("Settings")
        await stage.press("down")
        yield stage.app


@scene("lobby-ascii")
async def lobby_ascii():
    async with hosting(*FAMILY, settings={"ascii_only": True, "colour": False}) as stage:
        yield stage.app


@scene("too-small")
async def too_small():
    async with staged(size=(60, 15)) as stage:
        yield stage.app
