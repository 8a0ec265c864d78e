"""Every option of tonight's game and table. Whoever is in charge changes them here, and anyone may look."""

from collections.abc import Sequence
from functools import partial

from thirtyone_protocol import OptionRow, SetRules, clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui import rules
from thirtyone_tui.frontends.terminal import options
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.asking import AskScreen
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen
from thirtyone_tui.frontends.terminal.screens.dialog import BACK
from thirtyone_tui.frontends.terminal.widgets.field import Field
from thirtyone_tui.frontends.terminal.widgets.rows import Row


class HouseRulesScreen(RowsScreen[None]):
    SCOPE = "house_rules"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__("House rules")
        self._navigator = navigator

    @property
    def is_moot(self) -> bool:
        return self._navigator.room.phase != "lobby"

    def rows(self) -> Sequence[Row]:
        navigator = self._navigator
        return [
            options.game_row(navigator),
            *map(self._row, navigator.rulebook.options),
            *options.table_rows(navigator),
        ]

    def _row(self, option: OptionRow) -> Row:
        row = options.option_row(self._navigator, option)
        return row._replace(pick=partial(self._type, option), verb="Type it") if option.free and row.step else row

    def usual_frame(self) -> Frame:
        book = self._navigator.rulebook
        keys = [Hint("usual_rules", "Undo the changes marked *")] * (self._navigator.in_charge and bool(book.changes))
        keys += [Hint("save_rules", "Save under a name"), BACK]
        return super().usual_frame()._replace(status=options.expected_length(book), keys=keys)

    def _type(self, option: OptionRow) -> None:
        def read(typed: str) -> bool:
            options.set_option(self._navigator, option.key, typed)
            return True

        self.shell.ask(AskScreen(option.label, option.help, Field(40), read))

    def do_usual_rules(self) -> None:
        self._navigator.order(SetRules(self._navigator.rulebook.preset))

    def do_save_rules(self) -> None:
        book = self._navigator.rulebook

        def save(typed: str) -> str:
            rules.save_rules(typed, rules.from_rulebook(book))
            if self._navigator.in_charge:
                self._navigator.order(SetRules(book.preset, book.changes, clean_text(typed, MAX_TITLE)))
            return typed

        name = "" if book.title == rules.preset(book.preset).title else book.title
        text = "What does your family call this game? From now on it is listed with the others on this laptop."
        self.shell.ask(AskScreen("Save these rules", text, Field(MAX_TITLE, name), save))
