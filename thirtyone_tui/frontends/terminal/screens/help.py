"""Tonight's rules, in the words that the host made from the options in force, and the keys."""

from collections.abc import Iterator

from thirtyone_protocol import Rulebook
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text
from thirtyone_tui.frontends.terminal.screens.dialog import BACK
from thirtyone_tui.frontends.terminal.screens.reading import ReadingScreen, Scroll, heading

_KEYS = {
    "At the table": {
        "pick_1 pick_2 pick_3": "Pick your cards",
        "pick_4 pick_5 pick_6": "Pick in the middle; or new card, deck, pile",
        "confirm": "Do what the box says",
        "knock": "Knock; for the dealer, keep these cards",
        "swap_all": "Swap all three; for the dealer, switch",
        "pass": "Pass, or stand on a last turn",
        "left right": "Reach any of these with the arrows",
        "hide": "Hide or show my cards",
        "coach": "Ask the coach, where it is on",
        "nudge": "Nudge a slow player",
    },
    "At any time": {
        "menu": "Clear the picks, go back, or open the menu",
        "help": "This help",
        "log": "What happened",
        "chat": "Chat and quick reactions",
    },
    "In the lobby": {
        "add_seat": "Add a player on this laptop",
        "house_rules": "Every house rule",
        "add_robot": "Add a robot",
        "move_seats": "Move the seats",
        "phones": "Let phones join",
    },
}


class HelpScreen(ReadingScreen):
    OVERLAY = "help"

    def __init__(self, state: SessionState | None) -> None:
        """Away from a table, it explains the standard game."""
        super().__init__()
        self._state, self._on_keys = state, False

    @property
    def _book(self) -> Rulebook:
        if self._state and self._state.rulebook:
            return self._state.rulebook
        from thirtyone_tui import rules

        return rules.rulebook(rules.load(None), 4)

    def usual_frame(self) -> Frame:
        text = "No card leaves your hand until you press Enter." if self._on_keys else self._book.summary
        hints = [Hint("up down", "Scroll"), Hint("left right", "The rules" if self._on_keys else "The keys")]
        return Frame("Help", prompt=Prompt("IN SHORT", text, hints), keys=[BACK])

    def draw(self, canvas: Canvas) -> None:
        if self._on_keys:
            self.draw_page(canvas, "The keys", self._keys())
        else:
            self.draw_page(canvas, f"How to play {self._book.title}", _rules(self._book))

    def _keys(self) -> Iterator[Text]:
        for place, actions in _KEYS.items():
            yield heading(place)
            for names, meaning in actions.items():
                labels = "".join(f"[{self.dressed.keymap.label(name)}]" for name in names.split())
                first, *others = names.split()
                yield [
                    Span(f"{labels:<11}", bold=True),
                    Span(f"{meaning:<47}"),
                    Span(first + "…" * bool(others), "dim"),
                ]
            yield ""
        yield [Span("On the right is each action's name in the settings file. Ctrl+C quits.", "dim")]

    def do_right(self) -> None:
        self._on_keys, self.window = not self._on_keys, Scroll()

    do_left = do_right

    def do_help(self) -> None:
        self.answer(None)


def _rules(book: Rulebook) -> Iterator[Text]:
    if changed := [option for option in book.options if option.key in book.changes]:
        yield heading("House rules tonight")
        for option in changed:
            labels = {choice.value: choice.label for choice in option.choices}
            now, usually = (labels.get(value, value) for value in (option.value, option.preset_value))
            yield [Span(f"* {option.label}: {now}", bold=True), Span(f" (usually {usually})", "dim")]
        yield ""
    for section in book.sections:
        yield heading(section.heading)
        yield from section.paragraphs
        yield ""
