"""What the table will do by itself, and when."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from thirtyone_protocol import Seat
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table import dealing, robot_turns
from thirtyone_tui.host.table.table_state import TableState

STAND_IN_SECONDS = 60
"""How long somebody is away before the computer plays for them, when there is no owner to ask."""
GRACE_SECONDS = 10
"""How long a deal, or closing, waits for somebody who has just dropped."""
WARNING_SECONDS = 10
PACES_TO_READ = 6
"""How long a showdown stays up, in paces, when no person has to be ready."""
CLOSING_SECONDS = 2
"""Lets everyone fetch the last game's record."""


class Task(NamedTuple):
    due: float
    do: Callable[[], None]


def next_task(sitting: TableState) -> Task | None:
    evening = sitting.evening
    if sitting.closed:
        return None
    if sitting.has_played_its_games:
        return _closing(sitting)
    if evening.settings.paused:
        return None
    if evening.phase == "lobby":
        return _first_deal(sitting)
    game = evening.game
    if game is None:
        return _after_game(sitting)
    if game.turn is not None:
        return _during_turn(sitting, game, game.turn)
    seated = (evening.at(seat) for seat in engine.turn_order(game, 0))
    return _deal_when_ready(sitting, [member for member in seated if not sitting.computer_plays_for(member)])


def close(sitting: TableState, *, cut_short: bool = False) -> None:
    evening = sitting.evening
    has_totals = evening.ledger.games > 0 and not sitting.has_played_its_games
    sitting.closed, sitting.suspended = True, evening.game is not None or (cut_short and has_totals)
    for member in sitting.present():
        sitting.show_out(member.id, *last_words(sitting))


def last_words(sitting: TableState) -> tuple[str, str]:
    if sitting.suspended:
        return "suspended", "The host has left. The game goes on when they open it again."
    return "closed", "The table has closed. Thanks for playing!"


def _closing(sitting: TableState) -> Task:
    """A player who missed the goodbye would go on looking for the table, so it waits for any who just dropped."""
    dropped = (member.id for member in sitting.evening.players if not sitting.is_available(member))
    graces = (sitting.company.missed_since(person) + GRACE_SECONDS for person in dropped)
    due = max([sitting.wait.since + CLOSING_SECONDS + PACES_TO_READ * sitting.setup.pace, *graces])
    return Task(due, partial(close, sitting))


def _first_deal(sitting: TableState) -> Task | None:
    setup, evening = sitting.setup, sitting.evening
    if setup.start_at is None or evening.ledger.games or not (setup.headless or sitting.company.owner_has_come):
        return None
    enough = len(dealing.entrants(sitting)) >= max(setup.start_at, evening.rules.fewest_players)
    return Task(sitting.now, partial(dealing.deal_next, sitting)) if enough else None


def _after_game(sitting: TableState) -> Task | None:
    setup, evening = sitting.setup, sitting.evening
    entrants = dealing.entrants(sitting)
    if len(entrants) < evening.rules.fewest_players:
        return None
    if setup.games is None and all(member.is_tables_robot for member in entrants):
        return None
    return _deal_when_ready(sitting, [member for member in evening.players if not member.sitting_out])


def _deal_when_ready(sitting: TableState, to_be_dealt: list[Member]) -> Task | None:
    company, since = sitting.company, sitting.wait.since
    guests = [member for member in to_be_dealt if not member.is_tables_robot]
    if guests and sitting.waits_for_company:
        return None
    due = since
    for member in guests:
        if not company.is_here(member.id):
            due = max(due, company.missed_since(member.id) + GRACE_SECONDS)
        elif member.id not in company.ready:
            # A clock hurries the hands along, but nobody is put into a new game, and its stake, unasked.
            if not (sitting.evening.game and sitting.evening.settings.turn_clock):
                return None
            due = max(due, since + sitting.evening.settings.turn_clock)
    people = [member for member in sitting.present() if not member.robot]
    if not any(member in people for member in guests) and not _all_ready(sitting, people):
        due = max(due, since + PACES_TO_READ * sitting.setup.pace)
    return Task(due, partial(dealing.deal_next, sitting))


def _all_ready(sitting: TableState, people: list[Member]) -> bool:
    return bool(people) and all(member.id in sitting.company.ready for member in people)


def _during_turn(sitting: TableState, game: engine.Game, seat: Seat) -> Task | None:
    member, company = sitting.evening.at(seat), sitting.company
    if robot_turns.is_computers_move(sitting, member):
        may_return = not (member.is_tables_robot or member.is_leaving_game)
        if robot_turns.is_thinking(sitting) or (may_return and sitting.waits_for_company):
            return None
        return Task(sitting.last_step + sitting.setup.pace, partial(robot_turns.ask_for_move, sitting, game, seat))
    if company.is_here(member.id):
        return _turn_clock(sitting, member)
    if sitting.waits_for_company or any(each.owner for each in sitting.present()):
        return None
    return Task(company.missed_since(member.id) + STAND_IN_SECONDS, partial(stand_in, sitting, member))


def stand_in(sitting: TableState, member: Member) -> None:
    sitting.company.stood_in_for.add(member.id)
    sitting.talk.announce(f"The computer plays for {member.name} until they are back.")


def _turn_clock(sitting: TableState, member: Member) -> Task | None:
    wait, allowed = sitting.wait, sitting.evening.settings.turn_clock
    if not allowed:
        return None
    warning = min(WARNING_SECONDS, (allowed + 1) // 2)

    def warn() -> None:
        wait.warned = True
        wait.since = sitting.now + warning - allowed  # a late warning still gives all the time that it promises
        sitting.talk.warn(member, warning)

    def time_out() -> None:
        wait.timed_out = True
        sitting.talk.announce(f"Time is up, so the computer moves for {member.name}.")

    return Task(wait.since + allowed, time_out) if wait.warned else Task(wait.since + allowed - warning, warn)
