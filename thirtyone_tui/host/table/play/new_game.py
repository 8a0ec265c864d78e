"""Who is dealt into a new game, and who has to be asked first."""

from msgspec.structs import replace

from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.state import names
from thirtyone_tui.host.table.state.changes import Changes, Decision, Wait, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say


def willing(state: TableState) -> list[Member]:
    return [member for member in state.evening.players if not member.sitting_out]


def entrants(state: TableState) -> list[Member]:
    """Who would be dealt in now."""
    return [member for member in willing(state) if not _is_absent(state, member)]


def absent(state: TableState) -> list[Member]:
    """Who would be left out now, although nobody has decided that."""
    return [each for each in willing(state) if _is_absent(state, each) and each.id not in state.wait.left_out]


def is_ready(state: TableState, member: Member) -> bool:
    return member.is_tables_robot or state.attendance(member.id).ready


def may_be_dealt_away(state: TableState, member: Member) -> bool:
    """Whether an away person said that they were in, and has no namesake who plays: "Bob 2" is often Bob."""
    others = (each for each in willing(state) if each != member and not each.robot)
    return is_ready(state, member) and not any(names.differ_only_in_number(member.name, each.name) for each in others)


def not_ready(state: TableState) -> list[Member]:
    """The people among the entrants who have not said that they are in."""
    return [member for member in entrants(state) if not (member.robot or is_ready(state, member))]


def is_for_money(state: TableState) -> bool:
    return bool(state.evening.rules.stake) and sum(not member.robot for member in entrants(state)) > 1


def is_asked_for(state: TableState) -> bool:
    return state.decider is not None and state.wait.deal_asked_by == state.decider.id


def is_wanted(state: TableState) -> bool:
    """Whether whoever is in charge wants a new game or, after a game, all who are here do.

    Those who are away may still hold it up.
    """
    evening = state.evening
    if evening.game or evening.settings.paused or state.is_closing:
        return False
    if is_asked_for(state):
        return True
    here = [member for member in entrants(state) if not member.is_tables_robot]
    return evening.phase == "over" and bool(here) and all(is_ready(state, member) for member in here)


def decide_deal(state: TableState, member: Member, *, ask: bool) -> Decision:
    rules, ask = state.evening.rules, ask and state.can_be_asked(member.id)
    may_stand_in = [
        each for each in willing(state) if ask and _is_absent(state, each) and may_be_dealt_away(state, each)
    ]
    if (players := len(entrants(state)) + len(may_stand_in)) < rules.fewest_players:
        return refuse(say.TOO_FEW_PLAYERS(game=rules.title, fewest=rules.fewest_players, players=players))
    if not ask:
        return start(state)
    asked_for = Wait(state.wait.began, state.wait.number, deal_asked_by=member.id)
    return [replace(state.attendance(member.id), ready=True), asked_for]


def start(state: TableState, *, confirm: bool = False) -> Changes:
    """Starts a new game. With `confirm`, whoever is not ready has yet to agree to the stake."""
    if left_out := tuple(member.name for member in willing(state) if _is_absent(state, member)):
        yield notice(say.LEFT_OUT(names=left_out, count=len(left_out)))
    unconfirmed = not_ready(state) if confirm and is_for_money(state) else []
    yield from dealing.start_game(state, [each.id for each in entrants(state)], [each.id for each in unconfirmed])


def _is_absent(state: TableState, member: Member) -> bool:
    attendance = state.attendance(member.id)
    is_played_for = attendance.stand_in and may_be_dealt_away(state, member)
    return not (state.is_available(member) or is_played_for)
