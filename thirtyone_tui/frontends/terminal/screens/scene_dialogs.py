"""The presenter's pages, and the chat. Whatever page it adds shows here unchanged."""

from textual.app import ComposeResult
from textual.binding import Binding

from thirtyone_protocol.text import MAX_CHAT
from thirtyone_tui.frontends.terminal.base_screens.page import PageDialog, PageView
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.talk import remark_spans
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.widgets.field import TextField
from thirtyone_tui.frontends.terminal.widgets.panel import Felt
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, ChatDialog, Page


class PageScreen(PageView):
    BINDINGS = [bind("log", "close('log')"), bind("totals", "close('totals')")]

    def __init__(self, page: Page) -> None:
        super().__init__(from_end=page.from_end)

    def update_widgets(self) -> None:
        self.show_page(self.dialog, self.faces)

    def frame(self) -> Frame:
        return self.framed(self.page_box)

    def action_help(self) -> None:
        self.action_close("rules")

    def action_close(self, page_id: str) -> None:
        """The key that opens a page closes it too."""
        if self.dialog.id == page_id:
            self.action_back()


class ChatScreen(PageDialog[ChatDialog]):
    """The chat. It stays open, and keeps the keys, whatever happens at the table."""

    AUTO_FOCUS = "TextField"
    BINDINGS = [
        Binding("left", "point(-1)", priority=True),
        Binding("right", "point(1)", priority=True),
        Binding("up", "scroll_talk(-1)"),
        Binding("down", "scroll_talk(1)"),
        Binding("pageup", "scroll_talk(-10)"),
        Binding("pagedown", "scroll_talk(10)"),
    ]

    def __init__(self) -> None:
        super().__init__(from_end=True)
        self.field = TextField(MAX_CHAT)
        self._pointed = 0
        """Which quick action the arrows are on, from 1."""

    @property
    def _quick(self) -> tuple[Action, ...]:
        return *self.dialog.reactions, *self.dialog.shortcuts

    @property
    def shortcuts(self) -> dict[str, Action]:
        """No shortcut has a key here, since every key types. The shortcuts join the reactions instead."""
        return {}

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield self.scroller
            yield self.field

    def update_widgets(self) -> None:
        self.panel.set_title(self.dialog.title)
        self.field.placeholder = _("Type a message")
        self.scroller.show([remark_spans(remark) for remark in self.scene.talk])

    def frame(self) -> Frame:
        if self.field.value:
            box = Box(_("CHAT"), self.dialog.say.about, [Hint("confirm", self.dialog.say.label)], "lit")
        else:
            labels = [f"{action.value} {action.label}".strip() for action in self._quick]
            spans = [
                [
                    Span(f"►{label}◄", "on_lit", "lit", bold=True)
                    if number == self._pointed
                    else Span(f" {label} ", paper="page")
                ]
                for number, label in enumerate(labels, 1)
            ]
            send = [Hint("confirm", _("Send it"))] if self._pointed else []
            box = Box(_("CHAT"), joined(spans, "  "), [Hint("left right", _("A quick reaction")), *send], "lit")
        return self.framed(box, Hint("up down", _("Scroll")))

    def enter_meaning(self) -> object:
        return self.field.value, self._pointed

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leaves the arrow keys to the field once there is text in it."""
        return action != "point" or not self.field.value

    def action_point(self, by: int) -> None:
        self._pointed = (self._pointed + by) % (len(self._quick) + 1)

    def action_scroll_talk(self, by: int) -> None:
        self.scroller.scroll_relative(y=by, animate=False)

    def on_input_submitted(self) -> None:
        if self.field.value.strip():
            self.post_message(ChooseAction(self.dialog.say.id, self.field.value))
        elif self._pointed:
            self.post_message(ChooseAction(self._quick[self._pointed - 1].id))
        self._pointed = 0
