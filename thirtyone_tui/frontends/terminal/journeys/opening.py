"""The ways to a table of this laptop's own."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_protocol import SetTable
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.frontends.terminal.journeys.steps import answer, player_name
from thirtyone_tui.frontends.terminal.navigator import Guide

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne
    from thirtyone_tui.rules import Rules


async def host(app: "ThirtyOne") -> None:
    if await _resumed(app, solo=False):
        return
    name, rules = await player_name(app), None if app.start.rules_given else _last_rules(app)
    try:
        session = await app.services.host(name, rules=rules)
    except BadInputError:
        if rules is None:
            raise
        session = await app.services.host(name)  # last week's game has too few cards for tonight's --bots
    if room := session.state.room:
        last = app.settings.last_table
        wanted = replace(room.settings, show_moves=last.show_moves, turn_clock=last.turn_clock, coach=last.coach)
        if wanted != room.settings:
            session.send(SetTable(wanted))


async def play_at_once(app: "ThirtyOne") -> None:
    if not await _resumed(app, solo=True):
        await app.services.solo(await player_name(app))


async def play(app: "ThirtyOne") -> None:
    from thirtyone_tui.frontends.terminal.screens.solo import SoloScreen

    if not await _resumed(app, solo=True):
        name, (rules, robots) = await player_name(app), await answer(app, SoloScreen())
        await app.services.solo(name, rules=rules, robots=robots)


async def share(app: "ThirtyOne") -> None:
    from thirtyone_tui.frontends.terminal.screens.asking import ask_other_name

    if not await _resumed(app, solo=True):
        name, other = await player_name(app), await answer(app, ask_other_name())
        await app.services.solo(name, rules=_last_rules(app), robots=(), lobby=True)
        await app.services.add_seat(other)


async def learn(app: "ThirtyOne") -> Guide:
    from thirtyone_tui.frontends.terminal.lessons import ROBOTS, guide
    from thirtyone_tui.frontends.terminal.screens.learn import LearnScreen

    name, lesson = await player_name(app), await answer(app, LearnScreen())
    await app.services.lesson(name, lesson.rules, ROBOTS, Random(lesson.seed))
    return partial(guide, lesson.rules, app.keymap)


async def _resumed(app: "ThirtyOne", *, solo: bool) -> bool:
    """No name is asked for: the resumed table remembers its owner's."""
    if wanted := await _wants_to_resume(app, solo=solo):
        await (app.services.solo if solo else app.services.host)(app.player_name or "Host", resume=True)
    return wanted


async def _wants_to_resume(app: "ThirtyOne", *, solo: bool) -> bool:
    if app.take_resume_flag():
        return True
    try:
        unfinished = app.services.unfinished(solo=solo)
    except PlainError as error:
        from thirtyone_tui.frontends.terminal.screens.choices import notice

        await answer(app, notice("A saved game cannot be read", str(error), "A new evening begins."))
        return False
    if unfinished is None or not (unfinished.hand or unfinished.games or unfinished.names[1:]):
        return False  # an empty lobby is not worth a question
    from thirtyone_tui.frontends.terminal.screens.resume import offer_to_resume

    return await answer(app, offer_to_resume(unfinished))


def _last_rules(app: "ThirtyOne") -> "Rules | None":
    from thirtyone_tui.rules import build

    last = app.settings.last_table
    with suppress(BadInputError):
        return build(last.preset, last.changes, last.title)
    return None
