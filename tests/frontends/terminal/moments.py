"""Named, seeded moments of the real screens. Each is checked in every language, and can be drawn as a picture.

They are reached by keys and row ids alone, so that they can be set up in any language.
"""

import random
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import TerminalUser, seated, started
from tests.frontends.terminal.services import ADDRESS, FakeServices, listing
from tests.presenter.league.browsing import BEN, meets, with_league
from tests.presenter.players import Evening
from tests.records.games import keep, new_game, old_game
from thirtyone_tui.app.unfinished import SavedList, Unfinished

FAMILY = ("Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo", "Giulia", "Paolo", "Sofia", "Luca", "Rosa", "Marco")
SAID = ("Grandpa, no peeking!", "Who dealt me this?", "Not me")
INTERRUPTED = Unfinished("Our table", "Scat", FAMILY[:5], 7, 2, datetime(2026, 3, 6, 21, 40).timestamp(), "a1")
TABLES = (
    listing("Our table", stake=100, unit="$", players=5, robots=1, names=("Anna", "Mia", "Dad", "Nonna")),
    listing("Marco's table", rules="Petrangola", phase="playing", hand=4, players=9),
    listing("Leo's table", rules="Zombies", protocol=wire.PROTOCOL_VERSION + 1),
)
SMALL, LARGE = (80, 24), (120, 40)


class Moment(NamedTuple):
    open: Callable[[], AbstractAsyncContextManager[TerminalUser]]
    picture: bool
    """Whether it belongs in screenshots/."""


MOMENTS: dict[str, Moment] = {}


def moment(name, *, picture=False):
    """Decorates an async generator that sets the moment up and yields the laptop."""

    def register(set_up):
        assert name not in MOMENTS, f"two moments are called {name}"
        MOMENTS[name] = Moment(asynccontextmanager(set_up), picture)
        return set_up

    return register


def family(rules="scat", players=5, *deals, **options):
    return Evening(rules, players, *deals, names=FAMILY, **options)


def after_keys(name, start, *keys, picture=False):
    """A key that starts with ">" is the id of a row to choose."""

    @moment(name, picture=picture)
    async def set_up():
        async with start() as laptop:
            for key in keys:
                await (laptop.choose(key[1:]) if key.startswith(">") else laptop.press(key))
            yield laptop


def menu(**options):
    return started(name="Anna", **options)


def offered(*evenings):
    return started("host", FakeServices(saved=SavedList(evenings)), name="Anna")


def lobby(rules="scat", players=5, place=0, **options):
    evening = family(rules, players, robots=("normal",) if players < 12 else ())
    for player in evening.players[1:3] + evening.players[4:]:
        player.request(wire.Ready(0))
    return seated(evening.players[place], **options)


# Around the game

after_keys("menu", menu, picture=True)
after_keys("menu-large", lambda: menu(size=LARGE))
after_keys("name", lambda: started("host", name=None), *"Anna")
after_keys("resume", lambda: offered(INTERRUPTED))
after_keys("resume-several", lambda: offered(INTERRUPTED, replace(INTERRUPTED, id="b2", stopped=1.77e9, hand=0)))
after_keys("solo", menu, ">play")
after_keys("learn", menu, ">learn", "right", "right", "right")
after_keys("lesson", menu, ">learn", "right", "right", "enter", "3", picture=True)
after_keys(
    "settings", lambda: menu(settings={"four_colours": True, "theme": "light"}), ">settings", "down", picture=True
)
after_keys("help", menu, "h")
after_keys("help-keys", menu, "h", "right")
after_keys("too-small", lambda: menu(size=(60, 15)))
after_keys("password", lambda: started("join", FakeServices(password="figs"), table=ADDRESS), *"fig")
after_keys("lobby-large", lambda: lobby(size=LARGE))
after_keys("lobby-guest-twelve", lambda: lobby("petrangola lives=2 ace_low=yes", 12, 3))
after_keys("lobby-ascii", lambda: lobby(settings={"ascii_only": True, "colour": False}))
after_keys("house-rules", lobby, "r", "down", "right")
after_keys("seats", lobby, "m", "down")
after_keys("phones", lambda: lobby(password="figs"), "p", "enter")
after_keys("table-menu", lobby, "enter", "enter", "escape", "down")


@moment("lobby", picture=True)
async def lobby_with_talk():
    async with lobby() as laptop:
        laptop.services.describe(nearby=("Rosa",))
        laptop.evening.players[1].request(wire.Chat(SAID[0]))
        await laptop.settle()
        yield laptop


@moment("find-nothing")
async def find_nothing():
    async with started("join", name="Grandpa") as laptop:
        await laptop.wait(3)
        yield laptop


@moment("find", picture=True)
async def find():
    async with started("join", name="Grandpa") as laptop:
        await laptop.wait(3)
        await laptop.finds(*TABLES)
        yield laptop


@moment("chat")
async def chat():
    async with seated(family().deal().players[0]) as laptop:
        await laptop.press("c")
        laptop.evening.players[1].request(wire.Chat(SAID[1]))
        laptop.evening.players[2].request(wire.React("laugh"))
        await laptop.type(SAID[2])
        yield laptop


@moment("goodbye")
async def goodbye():
    evening = family("scat lives=1 free_life=no", 12).deal().play_the_game()
    async with seated(evening.players[1]) as laptop:
        evening.carry_out(evening.table.close(evening.now))
        await laptop.until(lambda: laptop.app.runtime.stay is None)
        yield laptop


@moment("curtain", picture=True)
async def curtain():
    evening = family("scat", 2).deal()
    async with seated(*evening.players) as laptop:
        await laptop.press("enter", "5", "4", "enter")
        yield laptop


@moment("television-lobby", picture=True)
async def television_lobby():
    async with started("join", FakeServices(family()), table=ADDRESS, watch=True, television=True) as laptop:
        laptop.services.describe(phone_port=3180)
        await laptop.settle()
        yield laptop


@moment("television")
async def television():
    evening = played_on(family("scat", 8, seed=4).deal(), 2).play("draw")
    async with started("join", FakeServices(evening), table=ADDRESS, watch=True, television=True) as laptop:
        yield laptop


# At the table. Each returns whose screen to show, and the keys that they press.


def played_on(evening, hands):
    """Plays whole hands, so that lives have been lost."""
    for _ in range(hands):
        evening.play_the_hand().next_hand()
    return evening


def until_turn_of(player):
    while player.evening.on_turn is not player:
        player.evening.play_a_move()
    return player


def until_attack(evening):
    while not evening.play_the_hand().players[0].state.view.showdown.attack:
        evening.next_hand()
    return evening.players[0]


def best_swap(view):
    swaps = (offer for offer in view.offers if offer.move.kind == "swap")
    move = max(swaps, key=lambda offer: offer.value.strength).move
    return [str(key) for key, card in enumerate(view.cards + view.middle, 1) if card in move.give + move.take]


def finished(evening, games=1):
    for game in range(games):
        (evening.next_hand() if game else evening.deal()).now += 34 * 60
        evening.play_the_game()
    return evening.players[0], ["enter"]


def scat_table():
    deal = "Kh 9h 4c  2s 7d Jc  3d 8s Qc  5s 6c Td  As Ks 7s  3c 9d 4s  Qs Ah"
    evening = played_on(family("scat", 6, *[""] * 6, deal, seed=3).deal(), 6)
    return until_turn_of(evening.players[0]), ["5", "3"]


def scat_showdown():
    return played_on(family("scat", 4, seed=5).deal(), 3).play_the_hand().players[0], []


def scat_game_over():
    return finished(family("scat lives=1 free_life=no", 6, seed=5), games=2)


def house_table():
    anna = until_turn_of(played_on(family("house", 5, seed=4).deal(), 7).players[0])
    return anna, best_swap(anna.state.view)


def house_dealer():
    return family("house", 4).deal().players[3], []


def house_showdown():
    deal = "Th Jh Kh  Td Jd Qd  As 9s 7c  8c 9c Ad  Ks 8s 9d  7h 8d Qs"
    return family("house", 5, deal).deal().play("keep", "knock", *["pass"] * 5).players[0], []


def zombies_table():
    return until_turn_of(played_on(family("zombies lives=1", 6, seed=2).deal(), 3).players[0]), ["a"]


def zombies_showdown():
    return until_attack(family("zombies lives=2 free_life=no", 6, seed=4).deal()), []


def petrangola_table():
    anna = until_turn_of(played_on(family("petrangola", 12, seed=6).deal(), 4).players[0])
    return anna, best_swap(anna.state.view)


def petrangola_showdown():
    return family("petrangola", 12, seed=6).deal().play_the_hand().players[0], []


def petrangola_game_over():
    return finished(family("petrangola lives=1 buy_backs=none", 12))


def schwimmen_table():
    evening = played_on(family("schwimmen", 3, seed=3).deal(), 4)
    until_turn_of(evening.players[1])
    return evening.players[0], []


def coach():
    evening = family("scat", 4, "Kh 9h 8h").deal(coach=True)
    for player in evening:
        evening.play("draw").play(f"discard {player.state.view.cards[-1]}")
    return evening.players[0], ["t"]


def at_the_table(reach, suffix="", *, picture=False, **options):
    @moment(reach.__name__.replace("_", "-") + suffix, picture=picture)
    async def set_up():
        player, keys = reach()
        async with seated(player, **options) as laptop:
            await laptop.press(*keys)
            yield laptop


for each in (scat_table, scat_game_over, house_table, zombies_showdown, petrangola_table, schwimmen_table, coach):
    at_the_table(each, picture=True)
for each in (scat_showdown, house_dealer, house_showdown, zombies_table, petrangola_showdown, petrangola_game_over):
    at_the_table(each)
at_the_table(scat_table, "-large", picture=True, size=LARGE)
at_the_table(scat_game_over, "-large", size=LARGE)
at_the_table(zombies_showdown, "-large", size=LARGE)
at_the_table(scat_table, "-plain", settings={"colour": False, "ascii_only": True})


# The league

A_SLIP = """id = "a"
date = 2025-02-01T20:10:00
rules = "house"
players = ["Anna", "Mia", "Dad", "Grandpa"]
[[hands]]
dealer = "Grandpa"
deal = { Anna = "Jd 7s 8s", Mia = "Th Jh 7c", Dad = "8h 9h 8d", Grandpa = "Qd Js 7h" }
blind = "9c Ts Ah"
moves = ["Grandpa: keep", "Anna: swap Jd for Ts", "Mia: swap 7c for 9c", "Dad: swap 8d for Ah"]
"""


def in_the_league(name, entry, *keys, picture=False):
    @moment(name, picture=picture)
    async def set_up():
        rng, people = random.Random(3), [*FAMILY[:5], "Leo*"]
        seats = (" ".join(rng.sample(people, 4)) for _ in range(24))
        keep(*(new_game(n, each, day=1 + n, evening=n // 3) for n, each in enumerate(seats, 2)), old_game(0, "Mia Dad"))
        keep(A_SLIP)
        async with menu() as laptop:
            await laptop.choose(entry)
            for key in (*keys, None):
                await laptop.until(lambda: laptop.app.screen.dialog.id != "waiting")
                if key:
                    await (laptop.choose(key[1:]) if key.startswith(">") else laptop.press(key))
            if name == "replay":
                await laptop.until(lambda: "slip" in laptop.app.screen.dialog.timeline)
                await laptop.press("n")
            yield laptop


@moment("sharing")
async def sharing():
    anna = meets(with_league(family()), BEN._replace(name="Mia"))
    async with seated(anna) as laptop:
        yield laptop


in_the_league("league", "league", picture=True)
in_the_league("league-player", "league", "enter")
in_the_league("league-choose", "league", "1", "down")
in_the_league("league-evenings", "league", "2")
in_the_league("league-old-games", "league", "4", ">old_games")
in_the_league("replays", "replays")
in_the_league("replay", "replays", "enter", picture=True)
