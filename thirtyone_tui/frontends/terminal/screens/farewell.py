"""Who pays whom, after a table. A long list of payments is set in two columns."""

from collections.abc import Sequence
from itertools import zip_longest

from thirtyone_tui.frontends.terminal.drawing.text import Text, width
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.presenter.home.farewell import Farewell

_PAYMENTS_IN_A_LIST = 6


class FarewellScreen(MenuScreen):
    dialog: Farewell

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
