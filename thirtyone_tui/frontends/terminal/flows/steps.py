"""What every flow is made of: one screen after another, each waited for."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, overload

from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.base_app import BaseApp, dialog_for
from thirtyone_tui.frontends.terminal.questions import ChoiceQuestion, TextQuestion
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog

Answer = TypeVar("Answer")


class WentBackError(Exception):
    """The player pressed Esc, and gets the menu."""


class Steps:
    def __init__(self, app: BaseApp, services: Services, start: Start) -> None:
        self.app, self.services, self.start = app, services, start
        self._resume = start.resume

    def take_resume_flag(self) -> bool | str:
        """`--resume` is for the first table only."""
        resume, self._resume = self._resume, False
        return resume

    async def tell(self, notice: ChoiceQuestion[bool]) -> None:
        await self.show(dialog_for(notice))

    async def show(self, dialog: Dialog[Answer]) -> Answer | None:
        """It takes the place of whatever was on the screen, and stays in sight until the next screen comes."""
        self.app.clear_screens()
        answer = await self.app.push_screen_wait(dialog)
        self.app.hold_picture()
        return answer

    @overload
    async def answer(self, asking: Dialog[Answer] | ChoiceQuestion[Answer]) -> Answer: ...
    @overload
    async def answer(self, asking: TextQuestion) -> str: ...
    async def answer(self, asking: Dialog[Any] | ChoiceQuestion[Any] | TextQuestion) -> Any:
        """Raises `WentBackError` if there is none."""
        answer = await self.show(dialog_for(asking) if isinstance(asking, ChoiceQuestion | TextQuestion) else asking)
        if answer is None:
            raise WentBackError
        return answer

    async def player_name(self) -> str:
        if self.start.television:
            return _("Television")
        if not self.app.player_name:
            self.app.player_name = await self.answer(questions.own_name())
            with suppress(PlainError):  # then it is asked for again next time
                self.app.settings_file.change(name=self.app.player_name)
        return self.app.player_name
