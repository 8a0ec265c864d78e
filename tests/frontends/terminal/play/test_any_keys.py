"""A child at the keyboard, under any house rules, and a host that talks nonsense."""

from random import Random

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.play.sofa import Evening, sofa
from tests.host.party import on_turn
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.terminal.look import Look
from thirtyone_tui.rules import PRESETS, build, revise, rulebook

KEYS = [*"123456123456kapxbsrv", *["enter"] * 10, "left", "right", "right", "up", "down", "space", "escape", "t"]


def house_rules(rng):
    preset, changes = rng.choice(sorted(PRESETS)), {"lives": "1"}
    for _ in range(12):
        row = rng.choice(rulebook(build(preset, changes), 4).options)
        try:
            changes = revise(preset, changes, row.key, rng.choice(row.choices).value)
        except BadInputError:
            continue
    return preset, changes


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))])
async def test_any_keys_make_only_legal_moves_and_no_words_are_cut_off(seed):
    rng = Random(seed)
    preset, changes = house_rules(rng)
    rules = build(preset, changes)
    players = rng.randint(rules.fewest_players, rules.most_players)
    evening = Evening(preset, players, seed=seed, settings={"coach": True, "show_moves": seed % 2 == 0}, **changes)
    async with sofa(evening.anna, look=Look(animation=seed % 3 == 0)) as anna:
        for _ in range(150):
            offers, made = evening.anna.view.offers, len(anna.moves)
            await anna.press(rng.choice(KEYS), gap=2.5)
            assert all(move in [offer.move for offer in offers] for move in anna.moves[made:])
            assert "…" not in anna.text.replace("Counting…", ""), anna.text
            if evening.anna.view.turn is None:
                evening.next_hand(evening.players[1:])
            while evening.anna.view.turn is not None and not evening.anna.view.offers:
                on_turn(evening.players).move()
            await anna.settle()
        assert anna.moves


def updates_of_a_game(preset, players):
    evening = Evening(preset, players, lives="1")
    while evening.anna.view.stage != "over":
        playing = evening.anna.view.turn is not None
        guest = on_turn(evening.players) if playing else evening.anna
        yield wire.Update(guest.room, guest.rulebook, guest.view)
        guest.move() if playing else evening.next_hand(evening.players)
    yield from [wire.Update(evening.anna.room, evening.anna.rulebook, evening.anna.view)] * 10


async def test_views_that_are_well_formed_but_make_no_sense_are_drawn_all_the_same():
    rng, guest, drawn = Random(1), Evening().anna, 0
    real = [*updates_of_a_game("scat", 2), *updates_of_a_game("zombies", 4), *updates_of_a_game("petrangola", 6)]
    async with sofa(guest, look=Look()) as anna:
        while drawn < 40:
            mixed = {
                field: getattr(rng.choice(real).view, field) for field in rng.sample(wire.View.__struct_fields__, 3)
            }
            lie = wire.Update(rng.choice(real).room, rng.choice(real).rulebook, replace(rng.choice(real).view, **mixed))
            try:
                guest.heard += wire.ReplyDecoder().feed(wire.encode(lie))
            except wire.ProtocolError:
                continue
            guest.hear(lie)
            await anna.settle()
            await anna.press(rng.choice(KEYS), "enter", deliver=False)
            anna.line.unsent.clear()
            assert "THIRTY-ONE" in anna.text
            drawn += 1
