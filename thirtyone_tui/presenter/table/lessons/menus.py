"""The ways into a lesson and out of it."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import Learning
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Menu, Outcome, commands, opens
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.table.situation import Situation


def learn(situation: Situation) -> Iterator[Action]:
    """The way into a lesson for a device without a main menu of its own, while it waits in a lobby."""
    if _may_learn(situation):
        label = _("Learn another game") if situation.device.lesson else _("Learn a game")
        yield Action("learn", label, opens(_games_menu), _("Three short hands with a guide, at a table of your own."))


def learn_tonights_game(situation: Situation) -> Iterator[Action]:
    """The lobby's offer to a guest, which leads straight to the game that is about to be played."""
    if _may_learn(situation):
        yield Action("learn", _("Learn to play"), opens(partial(_introduction, situation.book.preset)))


def end_lesson() -> Action:
    return Action("end_lesson", _("End the lesson"), commands("leave", "all"), _("A lesson does not count."))


def _may_learn(situation: Situation) -> bool:
    return "learn" in situation.device.commands and (situation.view is None or situation.device.lesson)


def _games_menu(situation: Situation) -> Menu | None:
    from thirtyone_tui.presenter.wording.introductions import introductions  # the rules' prose is slow to load

    items = tuple(
        Action(f"learn:{each.game}", each.title, partial(_turn_to, each.game), each.rulebook.summary)
        for each in introductions()
    )
    return Menu(id="learn", title=_("Learn a game"), items=items) if _may_learn(situation) else None


def _turn_to(game: str, _value: str) -> Outcome:
    return Outcome(closes="all", opens=partial(_introduction, game))


def _introduction(game: str, situation: Situation) -> Menu | None:
    from thirtyone_tui.presenter.wording.introductions import introductions

    lesson = next((each for each in introductions() if each.game == game), None)
    if lesson is None or not _may_learn(situation):
        return None
    start = Outcome(
        requests=() if situation.device.lesson else (Learning(),), command=Command("learn", game), closes="all"
    )
    items = (
        Action("start_lesson", _("Start the lesson"), lambda _value: start, primary=True),
        Action("other_lesson", _("Another game"), opens(_games_menu)),
    )
    return Menu(id="introduction", title=lesson.title, text=lesson.points, items=items, is_question=True)
