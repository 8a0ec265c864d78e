"""A person as a scene shows them."""

from thirtyone_protocol import Person, PersonId, Seat
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Guesser, Who
from thirtyone_tui.presenter.table.situation import Situation


def who(now: Situation, person: Person) -> Who:
    is_you = person.id == now.me.id and not now.together
    return Who(person.id, person.name, is_you, bool(person.robot) or person.stand_in, person.presence != "here")


def who_is(now: Situation, person_id: PersonId) -> Who:
    person = now.room.person(person_id)
    return who(now, person) if person else Who(person_id, _("Somebody"), away=True)


def who_sits(now: Situation, seat: Seat) -> Who:
    person = now.room.seated(seat)
    return who(now, person) if person else Who(0, now.voice.name(seat), away=True)


def guessers(now: Situation) -> tuple[Guesser, ...]:
    """This person first, then the best."""
    people = [person for person in now.room.people if person.guesses or person.guess is not None]
    people.sort(key=lambda person: (person.id != now.me.id, -person.guesses_right))
    return tuple(
        Guesser(
            who(now, person),
            _("{right} of {count}", right=person.guesses_right, count=person.guesses),
            "" if person.guess is None else now.voice.name(person.guess),
        )
        for person in people
    )
