"""Moments worth a picture. Each is a function that returns whose screen to show, and the keys that they press."""

import thirtyone_protocol as wire
from tests.frontends.terminal.play.sofa import STILL, Evening, sofa
from tests.frontends.terminal.scenery import scene
from tests.host.party import on_turn
from thirtyone_tui.frontends.terminal.look import Look


def played_on(evening, hands):
    """Plays whole hands, so that lives have been lost."""
    for _ in range(hands):
        evening.play_hand(evening.players)
        evening.next_hand(evening.players)
    return evening


def until_attack(evening):
    evening.play_hand(evening.players)
    while not evening.anna.view.showdown.attack:
        evening.next_hand(evening.players)
        evening.play_hand(evening.players)
    return evening.anna


def best_swap(view):
    swaps = (offer for offer in view.offers if offer.move.kind == "swap")
    move = max(swaps, key=lambda offer: offer.value.strength).move
    return [str(key) for key, card in enumerate(view.cards + view.middle, 1) if card in move.give + move.take]


def finished(evening, games=1):
    for game in range(games):
        if game:
            evening.next_hand(evening.players)
        evening.wait(34 * 60)
        evening.play_game(evening.players)
    return evening.anna, ["enter"]


def scat_table():
    deal = "Kh 9h 4c  2s 7d Jc  3d 8s Qc  5s 6c Td  As Ks 7s  3c 9d 4s  Qs Ah"
    evening = played_on(Evening("scat", 6, *[""] * 6, deal, seed=3), 6)
    evening.play_until_turn_of(evening.anna, evening.players)
    evening.players[1].send(wire.Chat("Grandpa, no peeking!"))
    return evening.anna, ["5", "3"]


def scat_showdown():
    evening = played_on(Evening("scat", 4, seed=5), 3)
    evening.play_hand(evening.players)
    return evening.anna, []


def scat_game_over():
    return finished(Evening("scat", 6, seed=2), games=3)


def house_table():
    evening = played_on(Evening("house", 5, seed=4), 7)
    evening.play_until_turn_of(evening.anna, evening.players)
    return evening.anna, best_swap(evening.anna.view)


def house_dealer():
    return Evening("house", 4, first_dealer=0).anna, []


def house_showdown():
    deal = "Th Jh Kh  Td Jd Qd  As 9s 7c  8c 9c Ad  Ks 8s 9d  7h 8d Qs"
    return Evening("house", 5, deal).play("keep", "knock", *["pass"] * 5).anna, []


def house_game_over():
    return finished(Evening("house", 4, pay="pot"))


def zombies_table():
    evening = played_on(Evening("zombies", 6, seed=2), 30)
    evening.play_until_turn_of(evening.anna, evening.players)
    return evening.anna, ["a"]


def zombies_showdown():
    return until_attack(Evening("zombies", 6, seed=2)), []


def zombies_game_over():
    return finished(Evening("zombies", 4, lives="1"))


def petrangola_table():
    """Anna is first to move in the fifth hand, and two cards of the monte make her a sequence."""
    first, others = "5d Ks 2c", " ".join(rank + suit for suit in "chs" for rank in "34567JQ")
    deal = f"{first} {others} 2d 3d 4d Jd Qd Kd 2h 2s Kh  6d Ah 7d"
    evening = played_on(Evening("petrangola", 12, *[""] * 4, deal, first_dealer=5, seed=6), 4).play("switch")
    return evening.anna, ["2", "3", "4", "6"]


def petrangola_showdown():
    evening = played_on(Evening("petrangola", 12, seed=6), 2)
    evening.play_hand(evening.players)
    return evening.anna, []


def petrangola_game_over():
    return finished(Evening("petrangola", 12, lives="1"))


def schwimmen_table():
    evening = played_on(Evening("schwimmen", 3, seed=3), 4)
    evening.play_until_turn_of(evening.players[1], evening.players)
    return evening.anna, []


def schwimmen_showdown():
    return Evening("schwimmen", 3, "7h 9h Kd  Ac Ad As  Tc Jc 8s").play("keep").anna, []


def schwimmen_game_over():
    return finished(Evening("schwimmen", 3))


def television():
    evening = Evening("scat", 8, seed=4)
    watcher, joe = evening.join("TV", watch=True), evening.join("Uncle Joe")
    for hand in range(5):
        joe.send(wire.Guess(hand))
        played_on(evening, 1)
    joe.send(wire.Guess(2))
    joe.send(wire.React("clap"))
    evening.play("draw")
    return watcher, []


def coach():
    evening = Evening("scat", 4, "Kh 9h 8h", settings={"coach": True})
    for _ in evening.players:
        player = on_turn(evening.players)
        evening.play("draw").play(f"discard {player.view.cards[-1]}")
    return evening.anna, ["t"]


def register(moment, size, look=STILL, suffix="", picture=False):
    @scene(moment.__name__.replace("_", "-") + suffix, picture=picture)
    async def shown():
        guest, keys = moment()
        async with sofa(guest, size, look) as player:
            await player.press(*keys)
            yield player.app


SMALL, LARGE = (80, 24), (120, 40)
PICTURES = {
    SMALL: (scat_table, house_table, zombies_showdown, petrangola_table, schwimmen_table, scat_game_over),
    LARGE: (scat_table,),
}

for each in (
    *(scat_table, scat_showdown, scat_game_over),
    *(house_table, house_dealer, house_showdown, house_game_over),
    *(zombies_table, zombies_showdown, zombies_game_over),
    *(petrangola_table, petrangola_showdown, petrangola_game_over),
    *(schwimmen_table, schwimmen_showdown, schwimmen_game_over),
    television,
):
    register(each, SMALL, picture=each in PICTURES[SMALL])
    register(each, LARGE, suffix="-large", picture=each in PICTURES[LARGE])

register(coach, SMALL, picture=True)
register(scat_table, SMALL, Look("light", animation=False), "-light")
register(scat_table, SMALL, Look("contrast", four_colours=True, animation=False), "-contrast")
register(scat_table, SMALL, Look(colour=False, ascii_only=True, animation=False), "-plain")
