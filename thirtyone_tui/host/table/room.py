"""The room and the rulebook, as everyone is shown them."""

from itertools import islice

from msgspec import Struct

from thirtyone_protocol import EVENING, Person, Phrase, Room, Rulebook
from thirtyone_protocol.room import OtherGame
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table import countdown
from thirtyone_tui.host.table.books import billing
from thirtyone_tui.host.table.questions import open_questions
from thirtyone_tui.host.table.seating import regathering
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.books import MOST_UNITS
from thirtyone_tui.host.table.state.changes import english
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say
from thirtyone_tui.ledger.games import EndedGame
from thirtyone_tui.rules import rulebook

MOST_REMOVED = 8
MOST_LINES = 500
_LONGEST_PACE = 3_600_000


class Surroundings(Struct):
    """What the server knows of the machine and the network, for the room to show."""

    addresses: tuple[str, ...] = ()
    nearby: tuple[str, ...] = ()
    phone_port: int = 0
    trouble: Phrase | None = None


def rulebook_of(state: TableState) -> Rulebook:
    evening, rules = state.evening, state.evening.rules
    players = len(evening.match.seats if evening.match else evening.players)
    return rulebook(rules, min(max(players, rules.fewest_players), rules.most_players))


def room_of(state: TableState, surroundings: Surroundings) -> Room:
    evening, match, in_charge = state.evening, state.evening.match, state.in_charge
    costs = pot.cost_of_leaving(evening)
    shown = (member for member in evening.members.values() if not member.left or evening.has_played(member.id))
    removed = (evening.members[person] for person in list(evening.removed)[-MOST_REMOVED:])
    trouble = surroundings.trouble or (say.CUT_OFF() if state.is_cut_off else None)
    return Room(
        title=evening.title,
        named_after=evening.named_after,
        phase=evening.phase,
        people=tuple(_person(state, member, costs.get(member.id, 0)) for member in shown),
        in_charge=in_charge.id if in_charge else None,
        settings=evening.settings,
        games=evening.totals.finished,
        seconds=min(max(0, int(match.finished - match.started)), 2**31 - 1)
        if match and match.finished is not None
        else 0,
        debts=billing.debts(evening, evening.totals.bill.due[:MOST_LINES]),
        paid=billing.debts(evening, evening.totals.bill.paid[-MOST_LINES:]),
        other_games=tuple(_other_game(evening, game) for game in billing.other_games(evening)),
        evening=evening.books.evening,
        records=tuple(evening.records),
        addresses=surroundings.addresses,
        nearby=surroundings.nearby,
        trouble=english(trouble) if trouble else "",
        trouble_phrase=trouble,
        understands=(EVENING,),
        deputy_for=None if state.deputy is None else evening.charge,
        questions=tuple(question.shown() for question in open_questions(state).values()),
        pot=pot.shown(evening),
        winners=match.winners if match else (),
        removed=tuple(
            Person(member.id, member.name, member.role, presence="left", robot=member.robot) for member in removed
        ),
        pace=min(round(state.pace * 1000), _LONGEST_PACE),
        ending=evening.is_ending,
        hosts=state.hosts,
        regathering=regathering.awaited(state),
        phone_port=surroundings.phone_port,
        stake=evening.stake.settled,
        countdown=state.countdown.seconds,
        held_by=countdown.held_by(state),
    )


def _other_game(evening: Evening, game: EndedGame) -> OtherGame:
    summary, counts = game.summary, game.status == "counts"
    return OtherGame(game.ending.game, summary.title, tuple(summary.winners), counts, billing.outplayed(evening, game))


def _person(state: TableState, member: Member, at_stake: int) -> Person:
    evening, totals, person = state.evening, state.evening.totals, member.id
    attendance = state.attendance(person)
    return Person(
        id=person,
        name=member.name,
        role=member.role,
        seat=evening.seat_of(person),
        presence="left" if member.left else "here" if state.is_available(member) else "away",
        robot=member.robot,
        ready=member.is_tables_robot or attendance.ready,
        sitting_out=member.sitting_out,
        stand_in=state.computer_plays_for(member) and evening.holds_cards(person),
        joining=member.joining,
        replacement=member.replacement,
        games=totals.played(member),
        wins=totals.wins(member),
        balance=dict(islice(totals.bill.balance(member.name).items(), 2 * MOST_UNITS)),
        guess=attendance.guess,
        guesses=member.guesses,
        guesses_right=member.guesses_right,
        at_stake=at_stake,
        unconfirmed=state.cards_are_withheld(person),
        learning=attendance.learning,
    )
