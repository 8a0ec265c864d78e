"""The application: what this laptop knows away from a table, and the one place where commands are carried out."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from thirtyone_protocol import SetTable
from thirtyone_tui.app import commands, last_table
from thirtyone_tui.app.commands import AppCommand, Start
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.app.unfinished import SavedList
from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.client.search import Search
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _, set_default_language
from thirtyone_tui.i18n.catalogues import load_language

if TYPE_CHECKING:
    from thirtyone_tui.app.laptop import Laptop
    from thirtyone_tui.app.settings_file import SettingsFile
    from thirtyone_tui.client.state import SessionState
    from thirtyone_tui.rules import Rules


class Application:
    """This laptop's settings, saved things and tables.

    The presenter reads them, and changes them only through commands.
    """

    def __init__(self, laptop: Laptop, start: Start, settings_file: SettingsFile, changed: Callable[[], None]) -> None:
        """`changed` is called when work in the background has something new to show."""
        self.laptop, self.start, self.settings_file, self._changed = laptop, start, settings_file, changed
        self.name = start.name or self.settings.name
        self.saved_evenings = SavedList()
        self.rule_sets: tuple[Rules, ...] = ()
        """The rules that were saved under a title."""
        self.search = Search()
        self.league = SavedLeague(Background(changed))

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def last_rules(self) -> Rules | None:
        """The rules of the last table that this laptop hosted, if they are still valid."""
        return last_table.rules_of(self.settings.last_table)

    def carry_out(self, command: AppCommand) -> Awaitable[object] | None:
        """Does a quick command at once, and returns a slow one to be awaited. Either may raise `PlainError`."""
        laptop = self.laptop
        match command:
            case commands.HostTable(rules_given):
                return self._host(None if rules_given else self.last_rules)
            case commands.PlaySolo(rules, robots):
                return laptop.solo(self.name, rules=rules, robots=robots)
            case commands.ShareLaptop(other_name):
                return self._share(other_name)
            case commands.StartLesson(game):
                return laptop.lesson(self.name, game)
            case commands.ResumeEvening(evening, solo):
                return (laptop.solo if solo else laptop.host)(self.name or _("Host"), resume=evening)
            case commands.JoinTable(table, name, password, watch):
                return laptop.join(name, table, password=password, watch=watch)
            case commands.InvitePhones(new_code):
                return laptop.invite_phones(new_code=new_code)
            case commands.DismissPhones():
                return laptop.dismiss_phones()
            case commands.ChangeLeague(work):
                return work()
            case _:
                self._do_at_once(command)
                return None

    def _do_at_once(self, command: commands.QuickCommand) -> None:
        laptop = self.laptop
        match command:
            case commands.ReadSavedEvenings(solo):
                self.saved_evenings = laptop.saved_evenings(solo=solo)
            case commands.DeleteEvening(evening, solo):
                laptop.delete_evening(evening, solo=solo)
            case commands.ReadRuleSets():
                from thirtyone_tui.rules import saved_rules

                self.rule_sets = tuple(saved_rules())
            case commands.ChangeSetting(key, value):
                self._change_setting(key, value)
            case commands.UseName(name):
                self.name = name
            case commands.WorkOnLeague(work):
                work()

    def forget_tables(self) -> None:
        self.search = Search()

    async def look_for_tables(self, name: str) -> None:
        """Keeps `search` up to date until it is cancelled."""

        def show(search: Search) -> None:
            self.search = search
            self._changed()

        await self.laptop.find(name, show)

    def remember_table(self, state: SessionState) -> None:
        """Saves how a hosted table is set up, for the next one to start from."""
        if self.laptop.hosting and state.rulebook and state.room:
            last_table.remember(self.settings_file, state.rulebook, state.room.settings)

    async def _host(self, rules: Rules | None) -> None:
        try:
            session = await self.laptop.host(self.name, rules=rules)
        except BadInputError:
            if rules is None:
                raise
            session = await self.laptop.host(self.name)  # last week's game has too few cards for tonight's --bots
        if room := session.state.room:
            wanted = last_table.with_settings_of(self.settings.last_table, room.settings)
            if wanted != room.settings:
                session.send(SetTable(wanted))

    async def _share(self, other_name: str) -> None:
        await self.laptop.solo(self.name, rules=self.last_rules, robots=(), lobby=True)
        await self.laptop.add_seat(other_name)

    def _change_setting(self, key: str, value: str | bool) -> None:
        if key == "name":
            self.name = str(value)
        elif key == "language":
            set_default_language(load_language(str(value)))
        self.settings_file.change(**{key: value})
