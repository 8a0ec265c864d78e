"""Puts the seats in the order in which people sit in the room."""

from collections.abc import Sequence
from functools import partial

from thirtyone_protocol import MoveSeat, Person, PersonId
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen
from thirtyone_tui.frontends.terminal.widgets.rows import Row


class SeatOrderScreen(RowsScreen[None]):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("Move seats", "List everyone clockwise, as they sit in the room.")
        self._navigator = navigator
        self._held: PersonId | None = None

    @property
    def is_moot(self) -> bool:
        return self._navigator.room.phase == "playing" or not self._navigator.in_charge or not self._players

    @property
    def _players(self) -> list[Person]:
        return [each for each in self._navigator.room.people if each.role == "player" and each.presence != "left"]

    def rows(self) -> Sequence[Row]:
        return [self._row(place, person) for place, person in enumerate(self._players, start=1)] or [Row("Nobody")]

    def _row(self, place: int, person: Person) -> Row:
        label, key = f"{place:>2}. {person.name}", str(person.id)
        if person.id == self._held:
            about = f"Move {person.name} up or down the list."
            return Row(label, about, partial(self._hold, None), "▲▼ moving", key=key, verb="Put down")
        return Row(
            label, f"Pick up {person.name} to move them.", partial(self._hold, person.id), key=key, verb="Pick up"
        )

    def _hold(self, person: PersonId | None) -> None:
        self._held = person

    def move(self, by: int) -> None:
        people = [person.id for person in self._players]
        if self._held is not None and self._held in people:
            self._navigator.order(MoveSeat(self._held, (people.index(self._held) + by) % len(people)))
        else:
            super().move(by)
