"""The yardstick: a plain Textual app of stock widgets, with twelve seats, no game and no network.

Its one key, `d`, rewrites every seat and card, as a move would.
"""

from textual.app import App, ComposeResult
from textual.containers import Grid, Horizontal
from textual.widgets import Button, Footer, Header, Input, RichLog, Static

SEATS, CARDS = 12, 5


class Yardstick(App[None]):
    CSS = """
    Grid { grid-size: 4 3; height: 9; }
    Grid > Static { height: 3; padding: 0 1; border: round $primary; }
    Grid > Static.on-turn { border: double $warning; text-style: bold; }
    #cards { height: 1fr; }
    #cards > Static { width: 9; height: 7; border: round white; background: $panel; content-align: center middle; }
    RichLog { width: 1fr; border: round $secondary; }
    #controls { height: 3; }
    Button { min-width: 11; }
    Input { width: 1fr; }
    #moves { height: 1; background: $boost; }
    """
    BINDINGS = [("d", "move", "Move"), ("h", "bell", "Help"), ("k", "bell", "Knock")]

    def __init__(self) -> None:
        super().__init__()
        self.moves = 0
        self.seats = [Static("♥♥♥", markup=False) for _ in range(SEATS)]
        self.cards = [Static("A♠") for _ in range(CARDS)]
        for number, seat in enumerate(self.seats, 1):
            seat.border_title = f"Seat {number}"

    def compose(self) -> ComposeResult:
        yield Header()
        yield Grid(*self.seats)
        yield Horizontal(*self.cards, RichLog(), id="cards")
        yield Horizontal(Button("Draw"), Button("Take"), Button("Knock"), Input(placeholder="say"), id="controls")
        yield Static("move 0", id="moves")
        yield Footer()

    def action_move(self) -> None:
        self.moves += 1
        for place, seat in enumerate(self.seats):
            seat.update(f"{'♥' * (1 + (place + self.moves) % 3)} {self.moves}")
            seat.set_class(place == self.moves % SEATS, "on-turn")
        for place, card in enumerate(self.cards):
            card.update(f"{2 + (place + self.moves) % 8}{'♣♦♥♠'[place % 4]}")
        self.query_one(RichLog).write(f"Seat {1 + self.moves % SEATS} moved")
        self.query_one("#moves", Static).update(f"move {self.moves}")


if __name__ == "__main__":
    Yardstick().run()
