"""A child at the keyboard, under any house rules, while people come and go; and a host that talks nonsense."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import key_event, seated
from tests.frontends.terminal.layout import cut_off
from tests.presenter.players import NAMES, Evening
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import PRESETS, build, revise, rulebook

GAME_KEYS = [*"123456123456kapxbsrv t", *["enter"] * 10, "left", "right", "right", "up", "down"]
ANY_KEYS = [*["enter", "down"] * 6, *["escape", "up"] * 3, "left", "right", *" abchlmprsuno012456k"]


def seeds(quick, most):
    return pytest.mark.parametrize(
        "seed", [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, most))]
    )


def house_rules(rng):
    preset, changes = rng.choice(sorted(PRESETS)), {"lives": "1"}
    for _ in range(12):
        row = rng.choice(rulebook(build(preset, changes), 4).options)
        with suppress(BadInputError):
            if " " not in (value := rng.choice(row.choices).value):
                changes = revise(preset, changes, row.key, value)
    return build(preset, changes), " ".join([preset, *(f"{key}={value}" for key, value in changes.items())])


def assert_shows_its_scene(laptop):
    """Unless one of this laptop's own dialogs lies over it."""
    scene, screen = laptop.scene, laptop.app.screen
    assert cut_off(laptop, NAMES) == [], laptop.text
    if hasattr(screen, "scene"):
        assert screen.scene is scene
        assert laptop.says(scene.dialog.title if scene.dialog else scene.banner or scene.facts[-1]) or laptop.says(
            "Press Esc"
        )
    else:
        assert laptop.says("[Esc] Back")


@seeds(1, 6)
async def test_any_keys_make_only_legal_moves(seed):
    rng = Random(seed)
    rules, spelt = house_rules(rng)
    evening = Evening(spelt, rng.randint(rules.fewest_players, rules.most_players), seed=seed)
    me = evening.deal(coach=True, show_moves=seed % 2 == 0).players[0]
    async with seated(me, settings={"animation": seed % 3 == 0}) as ann:
        for _ in range(80):
            if me.state.view.turn is None:
                evening.next_hand()
            while evening.on_turn not in (None, me) and not me.state.view.offers:
                evening.play_a_move()
            await ann.settle()
            offers, made = [offer.move for offer in me.state.view.offers], len(ann.moves)
            await ann.press(rng.choice(GAME_KEYS), gap=2.5)
            assert all(move in offers for move in ann.moves[made:])
            assert_shows_its_scene(ann)
        assert ann.moves


def something_happens(guest, rng):
    state = guest.state
    if state.status == "reconnecting":
        guest.connect()
    elif state.status == "seated" and rng.random() < 0.1:
        guest.drop()
    elif state.view and state.view.offers:
        guest.request(wire.Play(state.number, rng.choice(state.view.offers).move))
    else:
        guest.request(rng.choice([wire.Ready(state.number), wire.Deal(state.number), wire.Chat("hi"), wire.ToLobby()]))


@seeds(1, 6)
async def test_after_any_run_of_keys_and_events_the_screen_shows_the_scene(seed):
    rng = Random(seed)
    evening = Evening(f"{rng.choice(PRESETS)} lives=1", seed=seed)
    others = list(evening)
    async with seated(others.pop(seed % 2)) as laptop:
        for _ in range(60):
            laptop.clock.advance(1)
            for key in rng.choices(ANY_KEYS, k=rng.choice([1, 1, 1, 4])):
                laptop.app.post_message(key_event(key))
            something_happens(rng.choice(others), rng)
            await laptop.settle()
            if laptop.has_quit or laptop.app.runtime.stay is None:
                break
            assert_shows_its_scene(laptop)


def updates_of_a_game(preset, players):
    evening = Evening(f"{preset} lives=1", players).deal()
    while True:
        state = (evening.on_turn or evening.players[0]).state
        yield wire.Update(state.room, state.rulebook, state.view)
        if state.view.stage == "over":
            return
        evening.play_a_move() if evening.on_turn else evening.next_hand()


async def test_views_that_are_well_formed_but_make_no_sense_are_drawn_all_the_same():
    rng, guest, drawn = Random(1), Evening().deal().players[1], 0
    real = [*updates_of_a_game("scat", 2), *updates_of_a_game("zombies", 4), *updates_of_a_game("petrangola", 6)]
    async with seated(guest, settings={"animation": True}) as ben:
        while drawn < 40:
            fields = rng.sample(wire.View.__struct_fields__, 3)
            mixed = replace(rng.choice(real).view, **{field: getattr(rng.choice(real).view, field) for field in fields})
            lie = wire.Update(rng.choice(real).room, rng.choice(real).rulebook, mixed)
            with suppress(wire.ProtocolError):
                guest.hear(wire.ReplyDecoder().feed(wire.encode(lie))[0])
                await ben.press(rng.choice(GAME_KEYS), "enter", deliver=False)
                ben.evening.on_the_way.clear()
                assert ben.app.screen.scene is ben.scene
                assert ben.says(ben.scene.dialog.title if ben.scene.dialog else lie.rulebook.title)
                drawn += 1
