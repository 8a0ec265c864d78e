"""The countdown that deals the next hand once most of the people are ready.

The table counts the seconds itself and shows each in the room, so that no client needs a clock.
"""

from thirtyone_protocol import PersonId
from thirtyone_tui import engine
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.questions import open_questions
from thirtyone_tui.host.table.state.changes import Changes, Countdown
from thirtyone_tui.host.table.state.table_state import TableState

COUNTDOWN_SECONDS = 5


def held_by(state: TableState) -> tuple[PersonId, ...]:
    """The people here who have stopped the countdown at this showdown."""
    if state.evening.game is None:
        return ()
    return tuple(each for each in state.people.values() if state.attendance(each).holds_countdown == state.wait.number)


def may_run(state: TableState) -> bool:
    """Whether more than half of the people still in are ready at a showdown, and nothing holds the deal up."""
    evening, game = state.evening, state.evening.game
    if game is None or game.turn is not None or evening.settings.paused or state.is_deserted:
        return False
    still_in = (evening.at(seat) for seat in engine.turn_order(game, 0))
    people = [member for member in still_in if not (member.robot or state.computer_plays_for(member))]
    if 2 * sum(state.attendance(member.id).ready for member in people) <= len(people):
        return False
    is_asking_to_host = state.hosts is not None and state.hosts.asked is not None and not state.hosts.agreed
    return not (held_by(state) or is_asking_to_host or open_questions(state))


def next_second(state: TableState) -> Changes:
    """Starts the countdown, takes a second off it, or deals at its end."""
    seconds = state.countdown.seconds
    if seconds == 1:
        yield from dealing.next_hand(state)
    else:
        yield Countdown(seconds - 1 if seconds else COUNTDOWN_SECONDS, state.now)


def stop_if_held_up(state: TableState) -> Changes:
    """Stops the countdown if it may no longer run. It later begins again from the top."""
    if state.countdown.seconds and not may_run(state):
        yield Countdown()
