"""What every step of the lines front end works with."""

from dataclasses import dataclass

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.lines.console import Console
from thirtyone_tui.frontends.lines.questions import Answer, Question
from thirtyone_tui.i18n import _


class WentBackError(Exception):
    """The player chose the main menu instead."""


@dataclass
class Laptop:
    console: Console
    services: Services
    settings_file: SettingsFile
    start: Start
    name: str = ""

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def change(self, **settings: object) -> None:
        try:
            self.settings_file.change(**settings)
        except PlainError as error:
            self.console.say(str(error))

    async def player_name(self) -> str:
        if not self.name:
            await self.ask_name()
        return self.name

    async def ask_name(self) -> None:
        """Only a name that was typed is remembered."""
        usual = self.name or _("Player")
        answers = (Answer("usual", _("Play as {name}", name=usual)),)
        typed = await self.console.answer_to(Question((_("What is your name? Type it, or choose:"),), answers))
        if (name := clean_text(typed, MAX_NAME)) and name != "1":
            self.name = name
            self.change(name=name)
        else:
            self.name = usual
