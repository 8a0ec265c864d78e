"""Who is to be dealt in next, and whom the deal is waiting for."""

from thirtyone_protocol import Amount, Person, Ready
from thirtyone_tui.i18n import ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.i18n.phrases.table import STAKE_PER
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.wording.voice import some_names

_MOST_NAMED = 3


def to_be_dealt(situation: Situation) -> list[Person]:
    """Who is to be dealt into the next hand during a game, and otherwise into the next game."""
    willing = [person for person in players(situation.room) if not person.sitting_out]
    if situation.view is None or situation.view.stage == "over":
        return willing
    still_in = [seat for seat, player in enumerate(situation.view.players) if player.status in ("in", "zombie")]
    return [person for person in willing if person.seat in still_in]


def asked_to_be_ready(situation: Situation) -> list[Person]:
    return [each for each in to_be_dealt(situation) if each.presence == "here" and not (each.robot or each.stand_in)]


def not_ready(situation: Situation) -> list[Person]:
    """The players who are not ready. Whoever deals speaks for everyone at their device."""
    return [person for person in asked_to_be_ready(situation) if not (person.ready or person.id in situation.ours)]


def holding_up_the_deal(situation: Situation) -> list[Person]:
    """The players who are not ready, whoever has stopped the countdown, and whoever has a question to answer."""
    room, slow = situation.room, [person for person in asked_to_be_ready(situation) if not person.ready]
    others = {*room.held_by, *(question.to for question in room.questions if room.phase == "playing")}
    return slow + [person for person in room.people if person.id in others and person not in slow]


def away(situation: Situation) -> list[Person]:
    return [person for person in to_be_dealt(situation) if person.presence == "away" and not person.stand_in]


def missing_players(situation: Situation) -> int:
    """How many more players the game needs. An away player who said that they were in counts: a robot may stand in."""
    counted = (each.presence == "here" or each.ready for each in to_be_dealt(situation))
    return max(situation.book.fewest_players - sum(counted), 0)


def ready(situation: Situation) -> Ready:
    """The request that says a player is ready.

    Before a game it quotes the stake on the screen, which may be changing.
    """
    quotes = situation.room.phase != "playing"
    return Ready(situation.number, stake=Amount(situation.book.stake, situation.book.stake_unit) if quotes else None)


def who_is_late(situation: Situation, *, in_full: bool = False) -> str:
    """A sentence each about those who are in a lesson, not ready or away; nothing if there are none."""

    def named(people: list[Person]) -> str:
        names = [person.name for person in people]
        return and_list(names) if in_full else some_names(names, _MOST_NAMED)

    sentences = []
    learners = [
        person for person in asked_to_be_ready(situation) if person.learning and person.id not in situation.ours
    ]
    if learners:
        sentences.append(
            ngettext("{names} is in a lesson.", "{names} are in a lesson.", len(learners), names=named(learners))
        )
    if slow := [person for person in not_ready(situation) if person not in learners]:
        sentences.append(ngettext("{names} is not ready.", "{names} are not ready.", len(slow), names=named(slow)))
    if gone := away(situation):
        sentences.append(ngettext("{names} is away.", "{names} are away.", len(gone), names=named(gone)))
    return " ".join(sentences)


def stake_sentence(situation: Situation) -> str:
    book = situation.book
    if not book.stake or sum(not person.robot for person in to_be_dealt(situation)) < 2:
        return ""
    amount = situation.voice.money(book.stake, book.stake_unit)
    return worded(STAKE_PER["life" if book.stake_per_life else "game"](stake=amount))
