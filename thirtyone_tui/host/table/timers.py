"""What the table will do by itself, and when."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_protocol import Line, Seat
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table import countdown
from thirtyone_tui.host.table.play import dealing, ending, new_game, robot_turns
from thirtyone_tui.host.table.seating import charge, claims, latecomers, regathering, seats
from thirtyone_tui.host.table.state.changes import Change, Changes, english, notice
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say

STAND_IN_SECONDS = 60
"""How long the table waits for a word from a player who is away, or from whoever is in charge."""
GRACE_SECONDS = 10
"""How long a deal, or closing, waits for somebody who has just dropped."""
LATECOMER_SECONDS = 20
"""How long a deal waits for a latecomer to agree to the stake."""
WARNING_SECONDS = 10
PACES_TO_READ = 6
"""How long a showdown stays up, in paces, when no person has to be ready."""
CLOSING_SECONDS = 2
"""How long closing waits, so that the last game's entries reach every guest and a program can fetch its record."""


class Timer(NamedTuple):
    due: float
    changes: Callable[[], Iterable[Change]]


def next_timer(state: TableState) -> Timer | None:
    if state.closed:
        return None
    first = _for_game(state)
    for timer in _for_people(state):
        if first is None or timer.due <= first.due:
            first = timer
    return first


def _for_people(state: TableState) -> Iterator[Timer]:
    if next_up := charge.next_in_charge(state):
        yield Timer(next_up[0], partial(charge.appoint, state, next_up[1]))
    for member in state.evening.members.values() if state.evening.settings.locked else ():
        is_silent = member.claim and (member.claim.stage == "asked" or not state.is_here(member.id))
        if is_silent and state.is_locked_out(member) and not state.evening.is_taking_over(member.id):
            due = max(state.attendance(member.id).since, state.opened_at) + claims.ANSWER_SECONDS
            yield Timer(due, partial(claims.drop, state, member))


def _for_game(state: TableState) -> Timer | None:
    evening, game = state.evening, state.evening.game
    if state.is_closing:
        return _closing(state)
    if state.is_regathering:
        due = regathering.deadline(state)
        return None if due is None else Timer(due, partial(regathering.end, state))
    if evening.settings.paused:
        return None
    if game is None:
        return _before_game(state)
    hurry = robot_turns.fast_forward(state)
    if hurry and hurry.how != "quickly" and (game.turn is None or evening.at(game.turn).is_tables_robot):
        return Timer(state.now, partial(robot_turns.play_out, state))
    if game.turn is not None:
        return _during_turn(state, game, game.turn)
    return _between_hands(state, game)


def _between_hands(state: TableState, game: engine.Game) -> Timer | None:
    """The deal when everyone is ready, or the countdown's next second if that comes first."""
    seated = (state.evening.at(seat) for seat in engine.turn_order(game, 0))
    to_be_dealt = [member for member in seated if not state.computer_plays_for(member)]
    timers = []
    if (due := _when_ready(state, to_be_dealt)) is not None:
        invited = (state.attendance(each.id) for each in state.present() if latecomers.is_invited(state, each))
        due = max([due, *(each.invited_at + LATECOMER_SECONDS for each in invited)])
        timers.append(Timer(due, partial(dealing.next_hand, state)))
    if countdown.may_run(state):
        dropped = (member.id for member in to_be_dealt if not state.is_available(member))
        starts = (state.missed_since(person) + GRACE_SECONDS - countdown.COUNTDOWN_SECONDS for person in dropped)
        due = state.countdown.as_of + 1 if state.countdown.seconds else max([state.now, *starts])
        timers.append(Timer(due, partial(countdown.next_second, state)))
    return min(timers, key=lambda timer: timer.due, default=None)


def _closing(state: TableState) -> Timer:
    """The timer that closes the table. It waits for any player who just dropped, who would go on looking for it."""
    if state.evening.has_ended:  # it stays open only so that the host's screen and the guests' ledgers get the bill
        is_seen = state.setup.headless or any(map(state.is_hosting, state.present()))
        return Timer(
            state.wait.began + CLOSING_SECONDS * (1 if is_seen else 10), partial(ending.close, state, cut_short=False)
        )
    dropped = (member.id for member in state.evening.players if not state.is_available(member))
    graces = (state.missed_since(person) + GRACE_SECONDS for person in dropped)
    due = max([state.wait.began + CLOSING_SECONDS + PACES_TO_READ * state.pace, *graces])
    return Timer(due, partial(ending.close, state, cut_short=False))


def _before_game(state: TableState) -> Timer | None:
    setup, evening, entrants = state.setup, state.evening, new_game.entrants(state)
    start = partial(new_game.start, state)
    if len(entrants) < evening.rules.fewest_players:
        return None
    if new_game.is_asked_for(state):
        return None if new_game.absent(state) or new_game.not_ready(state) else Timer(state.now, start)
    if evening.phase == "lobby":
        is_first = setup.start_at is not None and evening.number == 0 and len(entrants) >= setup.start_at
        owner = evening.owner
        return Timer(state.now, start) if is_first and (setup.headless or (owner and state.is_here(owner.id))) else None
    if setup.games is None:
        if all(member.is_tables_robot for member in entrants):
            return None
        if _somebody_decides(state):
            return Timer(state.now, start) if new_game.is_wanted(state) and not new_game.absent(state) else None
    due = _when_ready(state, [member for member in evening.players if not member.sitting_out])
    return None if due is None else Timer(due, start)


def _somebody_decides(state: TableState) -> bool:
    """Whether somebody decides about those who are away: whoever is in charge, or a deputy who is to come."""
    in_charge = state.in_charge
    return state.decider is not None or (
        in_charge is not None and not state.is_here(in_charge.id) and state.is_attended
    )


def _when_ready(state: TableState, to_be_dealt: list[Member]) -> float | None:
    began, clock = state.wait.began, state.evening.settings.turn_clock
    guests = [member for member in to_be_dealt if not member.is_tables_robot]
    if guests and state.is_deserted:
        return None
    due = began
    for member in guests:
        if not state.is_here(member.id):
            due = max(due, state.missed_since(member.id) + GRACE_SECONDS)
        elif not state.attendance(member.id).ready:
            # A clock hurries the hands along, but nobody is put into a new game, and its stake, unasked.
            if not (state.evening.game and clock):
                return None
            due = max(due, began + clock)
    people = [member for member in state.present() if not member.robot]
    all_ready = bool(people) and all(state.attendance(member.id).ready for member in people)
    if not (all_ready or any(member in people for member in guests)):
        due = max(due, began + PACES_TO_READ * robot_turns.pace(state))
    return due


def _during_turn(state: TableState, game: engine.Game, seat: Seat) -> Timer | None:
    member = state.evening.at(seat)
    if robot_turns.is_computers_move(state, member):
        may_return = not (member.is_tables_robot or member.is_leaving_game)
        if robot_turns.is_thinking(state) or (may_return and state.is_deserted):
            return None
        return Timer(state.moved_at + robot_turns.pace(state), partial(robot_turns.ask_for_move, state, game, seat))
    if state.is_here(member.id):
        return _turn_clock(state, member)
    if state.is_deserted or state.is_extended or (state.is_cut_off and state.setup.games is None):
        return None
    since = max(state.missed_since(member.id), state.wait.began if state.decider else 0)
    return Timer(since + STAND_IN_SECONDS, partial(seats.stand_in, state, member))


def _turn_clock(state: TableState, member: Member) -> Timer | None:
    wait, allowed = state.wait, state.evening.settings.turn_clock
    if not allowed:
        return None
    warning = min(WARNING_SECONDS, (allowed + 1) // 2)

    def warn() -> Changes:
        # A late warning still gives all the time that it promises.
        yield replace(wait, warned=True, began=state.now + warning - allowed)
        phrase = say.CLOCK_WARNING(name=member.name, count=warning)
        yield Line(0, "clock", english(phrase), to=member.id, phrase=phrase)

    def time_out() -> Changes:
        yield replace(wait, timed_out=True)
        yield notice(say.TIME_UP(name=member.name))

    return Timer(wait.began + allowed, time_out) if wait.warned else Timer(wait.began + allowed - warning, warn)
