"""The bill of somebody who leaves for good."""

from thirtyone_protocol import Amount
from thirtyone_tui.host.journal.entries import Booked, Member
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.changes import Changes, notice
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import ledger as say
from thirtyone_tui.ledger.entries import LeftStake, Undo, next_made


def settle(state: TableState, member: Member) -> Changes:
    """Makes final what somebody who leaves for good is told: their totals so far, and their stake in an open pot."""
    evening, match = state.evening, state.evening.match
    lines = evening.totals.bill.settling(member.name)
    partners = {name for line in lines for name in (line.payer, line.payee)}
    yield from map(Booked, lines)
    stake = pot.cost_of_leaving(evening).get(member.id)
    if not (match and stake) or evening.totals.endings_of(match.id):
        return
    staying = [each for each in map(evening.at, sorted(match.staked)) if each != member and not each.left]
    if holder := min(staying, key=lambda each: (not state.is_here(each.id), each.name not in partners), default=None):
        unit, made = match.game.rules.stake_unit, next_made(evening.books.entries, state.date)
        yield Booked(evening.totals.bill.new_line(member.name, holder.name, stake, unit))
        yield Booked(LeftStake(evening.books.evening, match.id, member.name, holder.name, stake, unit, made))
        yield notice(say.STAKE_HELD(name=member.name, holder=holder.name, amount=Amount(stake, unit)))


def take_stake_back(evening: Evening, member: Member) -> Changes:
    """Gives a stake back to a leaver who returns in time to go on playing for the pot."""
    seat, bill = evening.seat_of(member.id), evening.totals.bill
    if evening.game and seat is not None and evening.game.players[seat].status != "left":
        stakes = bill.left_stakes.items()
        if theirs := tuple(each for each, stake in stakes if bill.name(stake.payer) == bill.name(member.name)):
            yield Booked(Undo(evening.books.evening, theirs))
