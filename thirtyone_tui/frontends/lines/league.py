"""The league and the replays away from a table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.league.background import Background
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.console import Console, QuitError
from thirtyone_tui.frontends.lines.line_input import has_terminal
from thirtyone_tui.frontends.lines.questions import Question, by_label, by_number, not_an_answer
from thirtyone_tui.frontends.lines.scene_questions import question_of_dialog
from thirtyone_tui.frontends.lines.values import ValueQuestion
from thirtyone_tui.presenter.core.actions import Action, Waiting
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.league.browser import Browser, Entrance


async def run_league(start: Entrance, write: Callable[[str], bool]) -> None:
    """For a command that shows nothing else."""
    console = Console(write, is_live=has_terminal())
    with console.input.reading(), suppress(QuitError):
        await browse(console, SettingsFile(), start)


async def browse(console: Console, file: SettingsFile, start: Entrance) -> None:
    """Until the player goes back from the first dialog."""
    changed, suits = asyncio.Event(), file.settings.suits
    background = Background(changed.set)
    browser = Browser(background, Device(input="lines", suits=None if suits == "game" else suits), start)
    console.ask_again()
    try:
        while dialogs := browser.scene().dialogs:
            if isinstance(dialogs[-1], Waiting):
                console.say(*dialogs[-1].text)
                await changed.wait()
                changed.clear()
            elif question := question_of_dialog(dialogs[-1]):
                await _ask(console, browser, question)
    finally:
        background.stop()


async def _ask(console: Console, browser: Browser, question: Question) -> None:
    typed = await console.answer_to(question, again=False)
    try:
        if not (answer := by_number(typed, question.answers) or by_label(typed, question.answers)):
            raise not_an_answer(typed)
    except BadInputError as error:
        console.say(str(error))
        return
    action = browser.action(answer.id)
    if not (action and (action.choices or action.field)):
        browser.choose(answer.id)
    elif value := await _value(console, action):
        browser.choose(action.id, value)
    console.say(browser.problem)


async def _value(console: Console, action: Action) -> str | None:
    asking, value = ValueQuestion(action), None
    while value is None and not asking.was_given_up:
        try:
            value = asking.value_in(await console.answer_to(asking.question()))
        except BadInputError as error:
            console.say(str(error))
    return value
