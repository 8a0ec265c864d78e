"""A person as a scene shows them."""

from thirtyone_protocol import Person, PersonId, Seat
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Guesser, Who
from thirtyone_tui.presenter.table.situation import Situation


def who(situation: Situation, person: Person) -> Who:
    is_you = person.id == situation.me.id and not situation.together
    return Who(person.id, person.name, is_you, bool(person.robot) or person.stand_in, person.presence != "here")


def who_is(situation: Situation, person_id: PersonId) -> Who:
    person = situation.room.person(person_id)
    return who(situation, person) if person else Who(person_id, _("Somebody"), away=True)


def who_sits(situation: Situation, seat: Seat) -> Who:
    person = situation.room.seated(seat)
    return who(situation, person) if person else Who(0, situation.voice.name(seat), away=True)


def guessers(situation: Situation) -> tuple[Guesser, ...]:
    """Those who have guessed the loser: this person first, then the best."""
    people = [person for person in situation.room.people if person.guesses or person.guess is not None]
    people.sort(key=lambda person: (person.id != situation.me.id, -person.guesses_right))
    return tuple(
        Guesser(
            who(situation, person),
            _("{right} of {count}", right=person.guesses_right, count=person.guesses),
            "" if person.guess is None else situation.voice.name(person.guess),
        )
        for person in people
    )
