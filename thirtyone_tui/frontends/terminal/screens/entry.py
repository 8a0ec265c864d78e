"""Asks for one line of text."""

from textual.app import ComposeResult
from textual.widgets import Static

from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.field import TextField
from thirtyone_tui.frontends.terminal.widgets.panel import Felt, Panel
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Entry


class EntryScreen(SceneDialog[Entry]):
    """A dialog with one field. Every character is text here, whatever it would mean elsewhere."""

    DEFAULT_CSS = """
    EntryScreen TextField { margin: 1; }
    """
    AUTO_FOCUS = "TextField"

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        field = entry.items[0].field
        assert field is not None
        self._field = TextField(field.limit, field.text, secret=field.secret)

    def compose_body(self) -> ComposeResult:
        with Felt(), Panel() as panel:
            panel.set_title(self.dialog.title)
            yield Static(content(self.faces.sentence(self.dialog.text[0])), id="intro")
            yield self._field

    def frame(self) -> Frame:
        box = Box(self.dialog.title.upper(), _("Type it, then press Enter."), [Hint("confirm", _("Done"))], "lit")
        return self.framed(box)

    def enter_meaning(self) -> object:
        return self._field.value

    def on_input_submitted(self) -> None:
        self.post_message(ChooseAction(self.dialog.typed, self._field.value))
        if self._field.password:  # a wrong one cannot be seen, and so cannot be put right
            self._field.clear()
