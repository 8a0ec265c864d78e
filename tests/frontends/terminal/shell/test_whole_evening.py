"""The app as `thirtyone` starts it, with the real server, journal and robots behind it."""

import asyncio
import subprocess
import sys

from benchmarks.processes import free_port
from tests.frontends.terminal.shell.stage import staged
from tests.net.loopback import laptop
from tests.processes.test_terminal import USUAL_SCREEN, in_a_terminal, read_until, termios
from thirtyone_protocol import Chat
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_services
from thirtyone_tui.client.settings import LastTable


async def test_keys_alone_lead_from_the_menu_through_the_lobby_and_a_game_to_the_rematch():
    services = build_services(parse(["host", "--port", "0", "--pace", "0"]))
    async with staged("menu", services, name=None) as stage:
        await stage.choose("Host a table")
        await stage.type("Anna")
        await stage.press("enter")
        await stage.until("Waiting to start")
        for lives in "321":
            await stage.press(*["down"] * (lives == "3"), "left")
            await stage.until(f"◄ {lives} corner")
        await stage.press("b", "up", "enter")
        await stage.until("Everyone is ready.")
        await stage.press("enter")
        state = stage.state
        while True:
            await stage.until(lambda: state.view and (state.view.offers or state.view.showdown))
            await stage.settle()
            number, kinds = state.number, {offer.move.kind for offer in state.view.offers}
            if state.view.stage == "over":
                break
            keys = {"knock": ["k", "enter"], "pass": ["p", "enter"], "draw": ["5"], "discard": ["4", "enter"]}
            await stage.press(*next((keys[kind] for kind in keys if kind in kinds), ["enter"]))
            await stage.until(lambda: state.number != number)  # noqa: B023
        await stage.press("enter")
        await stage.until("ONE MORE?")
        await stage.press("enter")
        await stage.until(lambda: state.room.phase == "playing")
        assert state.room.games == 1


async def test_last_weeks_game_gives_way_when_it_has_too_few_cards_for_tonights_robots():
    services = build_services(parse(["host", "--port", "0", "--bots", "11"]))
    async with staged("host", services, settings={"last_table": LastTable("house")}) as stage:
        await stage.until("At the table: 12")
        assert stage.state.rulebook.title == "Scat"


async def test_a_terminal_that_stops_reading_stalls_nobody_and_ctrl_c_leaves_it_clean():
    port = free_port()
    with in_a_terminal("host", "--name", "Anna", "--port", str(port)) as (app, terminal, line):
        await read_until(terminal, lambda shown: b"Anna" in shown)
        async with laptop() as guest:
            joining = asyncio.create_task(guest.join("Mia", f"127.0.0.1:{port}"))
            await read_until(terminal, lambda _: joining.done())
            mia = joining.result()
            termios.tcflow(line, termios.TCOOFF)
            for _ in range(40):  # each repaints the whole screen, and Textual queues thirty writes
                terminal.write(b"h")
                await asyncio.sleep(0.01)
            mia.send(Chat("Anybody there?"))
            assert await mia.until(lambda: mia.state.lines[-1].text == "Anybody there?")
            termios.tcflow(line, termios.TCOON)
            terminal.write(b"\x03\x03")
            shown = await read_until(terminal, lambda _: app.poll() is not None)
            await mia.until(lambda: mia.goodbye)
        assert (app.returncode, mia.goodbye.code) == (0, "closed")
        assert USUAL_SCREEN in shown
        assert termios.tcgetattr(line)[3] & termios.ECHO


def test_the_first_screens_import_nothing_that_they_do_not_draw():
    first = (
        "import sys; from thirtyone_tui.frontends.terminal import app; from thirtyone_tui.frontends.terminal.screens "
    )
    first += "import find, lobby"
    found = subprocess.run([sys.executable, "-c", f"{first}; print(*sys.modules)"], capture_output=True, check=True)
    later = {
        "zeroconf",
        "cryptography",
        "numpy",
        "aiohttp",
        "thirtyone_tui.bots",
        "thirtyone_tui.frontends.terminal.screens.table",
    }
    assert later & set(found.stdout.decode().split()) == set()


def test_without_a_terminal_the_app_says_so_in_one_line():
    ran = subprocess.run([sys.executable, "-m", "thirtyone_tui", "play"], input=b"", capture_output=True, check=False)
    assert (ran.returncode, ran.stdout, ran.stderr.count(b"\n")) == (1, b"", 1)
    assert b"needs a terminal" in ran.stderr
