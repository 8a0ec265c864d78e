"""Many scenes, for each front end to prove that it can show them and offer all of their actions."""

from random import Random

from tests.presenter.players import NAMES, Evening

_RULES = (
    "scat lives=1 knock_after_swap=yes",
    "house lives=1 pay=pot replace_789=yes",
    "zombies lives=1 free_life=no",
    "petrangola lives=1",
    "schwimmen lives=1 stake=2",
)
_WAYS_OUT = ("leave_for_good", "end_evening", "call_off", "pass_charge")


def many_scenes(device, steps=700, seed=0, names=NAMES):
    """Yields a `Player` whenever their scene has a kind of action, prompt or dialog that none before it had.

    People choose at random what the presenter offers, and come and go. Use `player.controller` before taking the
    next: it is live. Choosing its actions does no harm.
    """
    seen, opened = set(), set()
    for player in _players(device, steps, seed, names):
        for _ in _through_the_dialogs(player, opened):
            if not (kinds := set(_kinds(player.scene))) <= seen:
                seen |= kinds
                yield player


def _players(device, steps, seed, names):
    for number, rules in enumerate(_RULES):
        evening = Evening(rules, 3, device=device, names=names, seed=seed)
        yield from wander(evening, Random(seed + number), steps // len(_RULES))
    yield from Evening("scat", 3, device=device, names=names, seed=seed).deal().pause()  # chance may not get there
    yield from (evening := Evening("scat lives=1", 3, device=device, names=names, seed=seed).deal().play_the_hand())
    for player in evening.players[:2]:
        player.controller.choose("ready")
    evening.deliver()
    yield from evening  # with the countdown running
    yield from evening.play_the_game()
    for player in evening:
        player.choose("see_results")
        yield player


def _through_the_dialogs(player, opened):
    """Stops at the scene, and at each dialog under it that has not been opened at such a moment before."""
    yield
    depth, state = len(player.scene.dialogs), player.state
    moment = state.view and state.view.stage == "showdown", state.room.phase, state.in_charge, state.me.role
    people = frozenset((each.presence, each.role, each.seat is None) for each in state.room.people)
    for action in list(player.scene.actions()):
        kind = moment, people if state.in_charge else None, _kind(action.id), action.value, depth
        if kind in opened or action.barred or action.choices or action.field:
            continue
        opened.add(kind)
        if (action.confirm or action.effect("").opens) and player.controller.choose(action.id).done:
            yield from _through_the_dialogs(player, opened)
            while len(player.scene.dialogs) > depth:
                player.controller.choose("back")


def wander(evening, rng, steps):
    """Yields whoever is about to act, and then everyone who was affected."""
    tried = set()
    for step in range(steps):
        _come_and_go(evening, rng, step, steps)
        here = [player for player in evening if player.state.status == "seated"]
        if not here:
            return
        urgent = [each for each in here if each.scene.dialog or any(a.primary for a in each.scene.actions())]
        player = rng.choice([*here, here[0], *urgent * 4, *([evening.on_turn] * 6 if evening.on_turn else [])])
        _act(player, rng, tried)
        evening.deliver()
        yield from (each for each in evening if each.controller)


def _come_and_go(evening, rng, step, steps):
    if step == steps // 4:
        evening.join("Late Lil")
        evening.join("Watching Wu", watch=True)
    away = [player for player in evening if player.state.status == "reconnecting"]
    if away and rng.random() < 0.08:
        away[0].connect()
    elif not away and rng.random() < 0.02 and (player := rng.choice(evening.players[1:])).state.status == "seated":
        player.drop()


def _act(player, rng, tried):
    scene, controller = player.scene, player.controller
    offered = [each for each in scene.actions() if not each.barred and _kind(each.id) not in _WAYS_OUT]
    fresh = [each for each in offered if (scene.dialog and _kind(scene.dialog.id), _kind(each.id)) not in tried]
    if scene.dialog and not (fresh and rng.random() < 0.6):
        first = next((each for each in offered if each.primary), None)
        controller.choose(first.id if first and rng.random() < 0.7 else "back")
    elif scene.your_turn and not scene.dialog and rng.random() < 0.5:
        player.evening.play_a_move()
    elif offered:
        onward = [each for each in offered if each.primary]
        action = rng.choice(onward if onward and rng.random() < 0.7 else fresh or offered)
        tried.add((scene.dialog and _kind(scene.dialog.id), _kind(action.id)))
        if action.id in ("game", "shorter") or action.id.startswith("option:"):
            return  # each evening keeps its short game
        if action.choices:
            controller.step(action.id, rng.choice((-1, 1)))
        else:
            controller.choose(action.id, "hello" if action.field else "")


def _kind(identity):
    return identity.partition(":")[0]


def _kinds(scene):
    place = _kind(scene.dialog.id) if scene.dialog else type(scene.body).__name__
    yield place, scene.prompt.tone if not scene.dialog else "", bool(scene.banner), bool(scene.problem)
    yield from ((place, _kind(action.id), bool(action.barred)) for action in scene.actions())
