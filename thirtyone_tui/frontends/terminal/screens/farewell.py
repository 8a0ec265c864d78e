"""Who pays whom, after a table. A long list of payments is set in two columns."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.events import Key

from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.frontends.terminal.drawing.text import Text, width
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.frontends.terminal.widgets.rows import Row
from thirtyone_tui.presenter.home.farewell import Farewell

_PAYMENTS_IN_A_LIST = 6


class FarewellScreen(MenuScreen):
    """A television shows only the bill, until somebody comes and presses a key."""

    dialog: Farewell
    _was_touched = False

    @property
    def _is_unattended(self) -> bool:
        return self.dialog.on_television and not self._was_touched

    def admits(self, event: Key, pressed: float) -> bool:
        was_unattended, self._was_touched = self._is_unattended, True
        if was_unattended:
            self.redraw()
        return not was_unattended and super().admits(event, pressed)

    def rows(self) -> Sequence[Row]:
        return [] if self._is_unattended else super().rows()

    def frame(self) -> Frame:
        return Frame() if self._is_unattended else super().frame()

    def intro(self) -> Sequence[Text]:
        text, payments = self.dialog.text, self.dialog.payments
        if len(payments) <= _PAYMENTS_IN_A_LIST:
            return super().intro()
        first = text.index(payments[0])
        return [*text[:first], *_in_two_columns(payments), *text[first + len(payments) :]]


def _in_two_columns(lines: Sequence[str]) -> list[str]:
    half = -(-len(lines) // 2)
    column = max(map(width, lines[:half])) + 3
    return [
        left + " " * (column - width(left)) + right
        for left, right in zip_longest(lines[:half], lines[half:], fillvalue="")
    ]
