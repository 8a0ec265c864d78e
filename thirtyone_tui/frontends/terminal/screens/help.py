"""How to play the standard game, for somebody who is not at a table."""

from thirtyone_tui.frontends.terminal.base_screens.dialog import back_hint
from thirtyone_tui.frontends.terminal.base_screens.page import PageView
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.presenter.table.pages import rules_of
from thirtyone_tui.rules import load, rulebook


class HelpScreen(PageView):
    def __init__(self) -> None:
        super().__init__()
        self._page = rules_of(rulebook(load(None), 4))

    def update_widgets(self) -> None:
        self.show_page(self._page, CardFaces.for_game(self.context.appearance))

    def frame(self) -> Frame:
        return Frame(self._page.title, box=self.page_box, keys=[back_hint()])

    def action_help(self) -> None:
        self.action_back()
