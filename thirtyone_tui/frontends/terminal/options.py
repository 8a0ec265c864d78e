"""What can be chosen about a table, as rows. Each change is an order to the table, which tells everyone."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_protocol import OptionRow, Rulebook, SetRules, SetTable
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.terminal.widgets.rows import Row, dial, switch
from thirtyone_tui.presenter import narration as say

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.navigator import Navigator
    from thirtyone_tui.rules import Rules


LEVELS = {
    "easy": "Plays gently. A child can beat it.",
    "normal": "Plays like a sensible person.",
    "hard": "Plays to win, and remembers what everyone took. It sees no hidden card.",
}

_TURN_CLOCKS = (0, 15, 30, 60, 120)


def games() -> "list[Rules]":
    """The standard games, then those saved on this laptop."""
    from thirtyone_tui.rules import PRESETS, preset, saved_rules

    return [*map(preset, PRESETS), *saved_rules()]


def expected_length(book: Rulebook) -> str:
    hours, minutes = divmod(book.expected_minutes, 60)
    time = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    return f"About {book.expected_hands} hand{'s' * (book.expected_hands != 1)}, {time}."


def game_row(navigator: "Navigator") -> Row:
    step = partial(_step_game, navigator) if navigator.in_charge else None
    return Row("Game", navigator.rulebook.summary, value=navigator.rulebook.title, step=step)


def option_row(navigator: "Navigator", option: OptionRow) -> Row:
    labels = {choice.value: choice.label for choice in option.choices}
    changed = option.value != option.preset_value
    usually = f" Usually: {labels.get(option.preset_value, option.preset_value)}." if changed else ""
    step = partial(_step_option, navigator, option) if navigator.in_charge else None
    value = labels.get(option.value, option.value)
    if option.key == "lives" and navigator.rulebook.lives_name != "lives":
        value = say.lives(navigator.rulebook, navigator.rulebook.lives)
    return Row(option.label, option.help + usually, value=value, step=step, marked=changed, key=option.key)


def table_rows(navigator: "Navigator") -> list[Row]:
    table = navigator.room.settings

    def change(setting: str, value: object) -> None:
        navigator.order(SetTable(replace(table, **{setting: value})))

    clocks = {each: f"{each} seconds" if each else "off" for each in sorted({*_TURN_CLOCKS, table.turn_clock})}
    rows = [
        dial("Turn clock", "After a warning, the computer moves for a slow player.",
             table.turn_clock, clocks, partial(change, "turn_clock")),
        switch("Show moves", "Keeps each seat's last move in view, and names the cards in the log.",
               table.show_moves, partial(change, "show_moves")),
        switch("Coach", "Anyone may ask for a tip on their turn. Everyone can see that it is on.",
               table.coach, partial(change, "coach")),
        switch("Locked", "Nobody new can join. Those who have a seat can always come back.",
               table.locked, partial(change, "locked")),
    ]  # fmt: skip
    return rows if navigator.in_charge else [row._replace(step=None) for row in rows]


def set_option(navigator: "Navigator", key: str, value: str) -> None:
    from thirtyone_tui.rules import revise

    book = navigator.rulebook
    navigator.order(SetRules(book.preset, revise(book.preset, book.changes, key, value), book.title))


def _step_option(navigator: "Navigator", option: OptionRow, by: int) -> None:
    """Passes over values that make no sense beside the other options, and says why."""
    values = [choice.value for choice in option.choices]
    at, refusals = values.index(option.value) if option.value in values else 0, []
    onward = range(at + by, at + by * len(values), by)
    # A scale stops at its ends: one press too many must not turn one life into ten.
    for place in (place for place in onward if 0 <= place < len(values) or not option.free):
        try:
            set_option(navigator, option.key, values[place % len(values)])
        except BadInputError as error:
            refusals.append(error)
        else:
            break
    if refusals:
        raise refusals[0]


def _step_game(navigator: "Navigator", by: int) -> None:
    from thirtyone_tui.rules import changes, from_rulebook

    book = navigator.rulebook
    players = sum(person.role == "player" and person.presence != "left" for person in navigator.room.people)
    navigator.tried[book.title] = from_rulebook(book)
    known = {game.title: game for game in games()} | navigator.tried
    playable = [game for game in known.values() if game.most_players >= players or game.title == book.title]
    titles = [game.title for game in playable]
    game = playable[(titles.index(book.title) + by) % len(titles)]
    navigator.order(SetRules(game.preset, changes(game), game.title))
