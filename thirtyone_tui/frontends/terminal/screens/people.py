"""Who is at the table, and what whoever is in charge can do about each of them."""

from collections.abc import Iterator, Sequence
from functools import partial

from thirtyone_protocol import DealIn, HandOver, Leave, Person, PersonId, Remove, Request, SetRole, SitOut, StandIn
from thirtyone_tui.client.session import Session
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.asking import ask_other_name
from thirtyone_tui.frontends.terminal.screens.choices import Question, RowsScreen, confirm
from thirtyone_tui.frontends.terminal.widgets.rows import Row


def add_seat(navigator: Navigator) -> None:
    navigator.app.ask(ask_other_name(), lambda name: navigator.app.attempt(navigator.add_seat(name)))


def sit_out_row(navigator: Navigator, seat: Session, me: Person) -> Row:
    def send() -> None:
        seat.send(SitOut(out=not me.sitting_out))
        navigator.app.close_overlays()

    who = f" ({me.name})" if navigator.seating.shared else ""
    if me.sitting_out:
        return Row(f"Play again{who}", "Be dealt into the next game.", send, key="sit out")
    if navigator.room.phase != "playing" or me.seat is None:
        return Row(f"Sit out{who}", "Watch the next games without being dealt in.", send, key="sit out")
    warning = "You leave this game after this hand, and your stake stays in the pot. You can play in the next."
    return Row(
        f"Sit out{who}", warning, partial(navigator.app.ask, confirm("Sit out?", warning, "Sit out"), lambda _: send())
    )


class PeopleScreen(RowsScreen[None]):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("People")
        self._navigator = navigator

    def rows(self) -> Sequence[Row]:
        rows = [self._row(person) for person in self._navigator.room.people if person.presence != "left"]
        return rows or [Row("Nobody")]

    def _row(self, person: Person) -> Row:
        screen = partial(PersonScreen, self._navigator, person)
        manageable = self._navigator.in_charge or self._navigator.seating.seat_of(person.id)
        pick = (lambda: self.shell.ask(screen())) if manageable else None
        about = (
            f"What can be done for {person.name}." if manageable else "Only the host can change other people's places."
        )
        return Row(person.name, about, pick, _standing(self._navigator, person), key=str(person.id))


def _standing(navigator: Navigator, person: Person) -> str:
    room = navigator.room
    words = {
        "host": person.id == room.in_charge,
        "you": navigator.seating.seat_of(person.id) is not None,
        f"robot, {person.robot}": bool(person.robot),
        "away": person.presence == "away",
        "computer plays": person.stand_in,
        "watching": person.role == "watcher",
        "sitting out": person.sitting_out,
        "in the next hand": person.joining,
        "in the next game": room.phase == "playing" and _is_late(person) and person.role == "player",
    }
    return ", ".join(word for word, holds in words.items() if holds) or "playing"


def _is_late(person: Person) -> bool:
    return person.seat is None and not (person.joining or person.sitting_out)


class PersonScreen(RowsScreen[None]):
    def __init__(self, navigator: Navigator, person: Person, text: str = "") -> None:
        super().__init__(person.name, text)
        self._navigator, self._who, self._called = navigator, person.id, person.name

    @property
    def person(self) -> Person | None:
        person = self._navigator.room.person(self._who)
        return person if person and person.presence != "left" else None

    @property
    def is_moot(self) -> bool:
        return self.person is None

    def first_row(self) -> Row:
        return Row("Back", "Change nothing.", partial(self.answer, None))

    def rows(self) -> Sequence[Row]:
        person, rows = self.person, [self.first_row()]
        if person and (seat := self._navigator.seating.seat_of(person.id)):
            rows += self._own_rows(seat, person)
        if person and self._navigator.in_charge:
            rows += self._hosts_rows(person)
        return rows

    def _own_rows(self, seat: Session, person: Person) -> Iterator[Row]:
        if person.role == "player":
            yield sit_out_row(self._navigator, seat, person)
        if seat is not self._navigator.seating.seats[0]:
            about = f"{person.name} gives up the seat. Tonight's totals still count."
            question = confirm("Leave the table?", about, f"{person.name} leaves")
            yield Row("Leave the table", about, partial(self.shell.ask, question, lambda _: seat.send(Leave())))

    def _hosts_rows(self, person: Person) -> Iterator[Row]:
        room, name = self._navigator.room, person.name
        playing, away = room.phase == "playing", person.presence == "away" and person.role == "player"
        if away and playing and person.seat is not None and not person.stand_in:
            yield self._order("Let the computer play", f"Until {name} is back.", StandIn(person.id))
        if away:
            about = "For a flat battery: join from another laptop, which takes the seat over at the next deal."
            yield Row("Hand the seat to another laptop", about, self._hand_over)
        if playing and _is_late(person) and not away:
            yield self._order("Deal into the next hand", "On the fewest lives that anyone has.", DealIn(person.id))
        if person.role == "watcher":
            yield self._order("Make a player", f"{name} is dealt into the next game.", SetRole(person.id, "player"))
        elif not person.robot and person.id != room.in_charge:
            about = f"{name} is dealt no more cards, and sees only the public ones."
            yield self._order("Make a watcher", about, SetRole(person.id, "watcher"), ask=playing)
        if not self._navigator.seating.seat_of(person.id):
            about = f"{name} leaves for tonight. Their stake stays in the totals."
            yield self._order("Remove from the table", about, Remove(person.id), ask=playing or not person.robot)

    def _order(self, label: str, about: str, order: Request, *, ask: bool = False) -> Row:
        if ask:
            question = confirm(f"{label}?", about, label)
            return Row(label, about, partial(self.shell.ask, question, lambda _: self._give(order)))
        return Row(label, about, partial(self._give, order))

    def _give(self, order: Request) -> None:
        self._navigator.order(order)
        self.answer(None)

    def _spare_laptops(self) -> list[Person]:
        """The likeliest first: the latest to arrive, and a watcher, which may be the television, last."""
        people = sorted(self._navigator.room.people, key=lambda each: (each.role == "watcher", -each.id))
        fresh = (each for each in people if each.seat is None and not (each.games or each.robot))
        return [each for each in fresh if each.presence == "here" and each.id != self._navigator.room.in_charge]

    def _hand_over(self) -> None:
        if not (laptops := self._spare_laptops()):
            raise PlainError("First join this table from the other laptop, under any name. Then choose this again.")

        def give(laptop: PersonId) -> None:
            self._give(HandOver(self._who, laptop))

        about = f"From the next deal it plays as {self._called}. Everyone is told."
        answers = [(f"{each.name}'s laptop", about, each.id) for each in laptops]
        self.shell.ask(Question("Which laptop?", f"Who takes over {self._called}'s seat?", answers), give)


class AbsenceScreen(PersonScreen):
    """Opens by itself when the table is waiting for somebody who is away, and closes when they are back."""

    def __init__(self, navigator: Navigator, person: Person) -> None:
        super().__init__(navigator, person, f"It is {person.name}'s turn, but their laptop does not answer.")
        self.heading = f"{person.name} is away"

    @property
    def is_moot(self) -> bool:
        return self.person is None or self.person.presence == "here" or self.person.stand_in

    def first_row(self) -> Row:
        about = "Their seat and cards are kept. These choices stay in the menu, under People."
        return Row(f"Wait for {self._called}", about, partial(self.answer, None))
