"""Writes tonight's games and the lines of their bill into the ledger."""

from collections.abc import Iterable

from thirtyone_protocol import Amount, Debt, PersonId
from thirtyone_protocol.requests import CountGame, Tick
from thirtyone_tui.host.journal.entries import Booked, GameEnded, Member, Opened
from thirtyone_tui.host.table.state.changes import Changes, Decision, notice, refuse
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import ledger as say
from thirtyone_tui.ledger.bill import BillLine
from thirtyone_tui.ledger.entries import EveningEnd, Undo, digest
from thirtyone_tui.ledger.games import EndedGame, mark_counting

MOST_OTHER_GAMES = 16
"""How many games from other tables the room lists at one time, since it has to fit in one message."""


def open_books(state: TableState, takeovers: int) -> Changes:
    """Gives the evening its id.

    One from a journal of version 1 or 2 is named after its first game, as its records are.
    """
    evening = state.evening
    fresh = digest(f"{state.date} {state.robot_seed}".encode())[:16]
    yield Opened(evening.books.evening or (evening.match.id if evening.match else fresh), takeovers)


def follow_up(state: TableState) -> Changes:
    """Books a game that has just ended, and returns the stakes that leavers had in one that was called off."""
    evening, match = state.evening, state.evening.match
    if match and match.is_to_be_booked:
        leavers = [stake.payer for stake in evening.totals.bill.left_stakes.values() if stake.game == match.id]
        people = (person for person in match.seats if not evening.members[person].robot)
        yield GameEnded(state.date, tuple(person for person in people if state.is_here(person)))
        for member in filter(None, map(evening.named, leavers)):
            if member.left:  # their cards were still played after they left, and may have won or lost more
                yield from map(Booked, evening.totals.bill.settling(member.name))
    stakes = evening.totals.bill.left_stakes
    if called_off := tuple(each for each, stake in stakes.items() if match is None or stake.game != match.id):
        yield Booked(Undo(evening.books.evening, called_off))


def end_evening(state: TableState) -> Changes:
    """Makes every line final, once the table has closed for good."""
    evening = state.evening
    if state.closed and not (state.closed.suspended or state.setup.solo or evening.has_ended):
        yield from map(Booked, evening.totals.bill.open)
        yield Booked(EveningEnd(evening.books.evening, evening.guest_log.hand_ids.decode()))


def tick(state: TableState, member: Member, request: Tick) -> Decision:
    evening, debt, bill = state.evening, request.debt, state.evening.totals.bill
    if member.id not in (debt.payer, debt.payee) and member != state.in_charge:
        return refuse(say.NOT_YOUR_LINE())
    line = next((each for each in (bill.due if request.paid else bill.paid) if debts(evening, [each]) == (debt,)), None)
    if line is None:
        return refuse(say.BILL_CHANGED())
    marks, said = (bill.tick([line], state.date), say.TICKED) if request.paid else (bill.untick(line), say.UNTICKED)
    return [
        *map(Booked, marks),
        notice(said(payer=line.payer, payee=line.payee, amount=Amount(debt.amount, debt.unit))),
    ]


def count_game(state: TableState, member: Member, order: CountGame) -> Decision:
    game = next((each for each in other_games(state.evening) if each.ending.game == order.game), None)
    if game is None:
        return refuse(say.NO_SUCH_GAME())
    marks = mark_counting(state.evening.books.entries, game.ending, state.date, counts=order.counts)
    said = say.COUNTED_AGAIN if order.counts else say.NOT_COUNTED
    return [*map(Booked, marks), notice(said(name=member.name))] if marks else []


def other_games(evening: Evening) -> list[EndedGame]:
    """The latest games that have an ending from another table, each as the ending that stands."""
    own, games = set(evening.own_endings.values()), evening.totals.games
    foreign = {each.ending.game for each in games if each.id not in own and each.ending.ended is not None}
    standing = (each for each in games if each.ending.game in foreign and each.status != "superseded")
    return list(standing)[-MOST_OTHER_GAMES:]


def outplayed(evening: Evening, game: EndedGame) -> tuple[PersonId, ...]:
    """Who played an ending of this game that does not count, and not the one that does."""
    others = (each for each in evening.totals.endings_of(game.ending.game) if each.status == "superseded")
    names = {name for each in others for name in each.ending.present}.difference(game.ending.present)
    return tuple(sorted({member.id for member in map(evening.named, names) if member}))


def debts(evening: Evening, lines: Iterable[BillLine]) -> tuple[Debt, ...]:
    people = ((line, evening.named(line.payer), evening.named(line.payee)) for line in lines)
    return tuple(Debt(payer.id, payee.id, line.amount, line.unit) for line, payer, payee in people if payer and payee)
