"""What a table takes from the laptops that sit down at it: the entries that it lacks, and later hands of its game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_protocol import PersonId
from thirtyone_tui.host.journal.entries import (
    Arranged,
    Booked,
    Entry,
    Member,
    Rewound,
    SeatKey,
    StakeAnswered,
    StakeReturned,
    Started,
    Stepped,
)
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.seating.seats import MOST_PEOPLE
from thirtyone_tui.host.table.state.changes import Changes, notice
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.guest_log import REPLAY_ERRORS, read_log
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import ledger as say
from thirtyone_tui.ledger.entries import TableEntry

_NOBODYS_KEY = b"\0"
"""The key of a person from another table, who has no token here."""


class OtherLog(NamedTuple):
    """A guest's copy of another table's journal, cut after the last hand that this table has finished."""

    shared: Sequence[bytes]
    later: Sequence[bytes]


def learn(
    state: TableState, entries: Mapping[str, TableEntry], log: OtherLog | None, *, journal_was_cut: bool
) -> Changes:
    if journal_was_cut:
        yield notice(say.JOURNAL_CUT_SHORT())
    yield from _take_entries(state, entries)
    if log:
        yield from _take_hands(state, log)


def _take_entries(state: TableState, entries: Mapping[str, TableEntry]) -> Changes:
    evening = state.evening
    had_ended, known = evening.has_ended, {game.ending.game for game in evening.totals.games}
    new = [entry for each_id, entry in entries.items() if each_id not in evening.books.entries]
    yield from map(Booked, new)
    for name in evening.totals.people:  # the room names people by id
        if evening.named(name) is None and len(evening.members) < MOST_PEOPLE:
            yield Member(evening.next_id, name, _NOBODYS_KEY, left=True)
    if arrived := len({game.ending.game for game in evening.totals.bill.games} - known):
        yield notice(say.GAMES_ARRIVED(count=arrived))
    if evening.game and (state.has_only_resumed or evening.has_ended):
        yield from _take_result(state)
    if evening.has_ended and not had_ended:
        if evening.game:
            yield from dealing.to_lobby(state)
        yield state.new_wait()
        yield notice(say.ENDED_ALREADY())


def _take_hands(state: TableState, log: OtherLog) -> Changes:
    """Goes on from the other table's last showdown, if that is in this table's game or follows on from it."""
    evening, match = state.evening, state.evening.match
    try:
        shared, later = read_log(log.shared).entries, read_log(log.later).entries
        theirs = Evening("", evening.rules, [*shared, *later])
    except REPLAY_ERRORS:
        return
    game = theirs.match
    if not (game and theirs.game and game.game.hands_dealt) or evening.totals.endings_of(game.id) or game.ending:
        return
    start = max((at for at, entry in enumerate(later) if isinstance(entry, Started)), default=-1)
    if match and match.id == game.id:
        opening: list[Entry] = [Rewound()]
    elif start >= 0 and evening.game is None and state.has_only_resumed and not state.is_closing:
        arranged = next(each for each in reversed([*shared, *later[:start]]) if isinstance(each, Arranged))
        opening = [replace(arranged, title=evening.title, settings=evening.settings), later[start]]
    else:
        return
    people: dict[PersonId, PersonId] = {}
    for person in game.seats:
        yield from _same_person(evening, theirs, theirs.members[person], people)
    hands = evening.guest_log.progress.hands
    yield from dealing.clear_ready(state)
    yield from _renumbered([*opening, *(each for each in later[start + 1 :] if _is_play(each))], people)
    yield state.new_wait()
    yield notice(say.HANDS_ARRIVED(count=evening.guest_log.progress.hands - hands))


def _take_result(state: TableState) -> Changes:
    evening, match = state.evening, state.evening.match
    assert match is not None
    for game in evening.totals.endings_of(match.id):
        if game.status != "superseded" and (game.id != match.ending or game.summary.winners):
            winners = tuple(game.summary.winners)
            yield notice(say.FINISHED_ELSEWHERE(names=winners) if winners else say.DECIDED_ELSEWHERE())
            yield from dealing.to_lobby(state)
            return


def _same_person(evening: Evening, theirs: Evening, member: Member, people: dict[PersonId, PersonId]) -> Changes:
    """Finds or adds the member here, since ids can clash after a split. A laptop's seat key comes along."""
    name = theirs.totals.bill.names.latest(member.name, robot=bool(member.robot))
    ours = evening.named(name)
    if ours is None or ours.key == _NOBODYS_KEY or ours.id in people.values():
        person = evening.next_id if ours is None or ours.id in people.values() else ours.id
        yield replace(member, id=person, owner=False, claim=None, replacement=None)
        for key, token_hash in theirs.seat_keys.items():
            if token_hash == member.key and key not in evening.seat_keys:
                yield SeatKey(token_hash, key.hex())
        ours = evening.members[person]
    people[member.id] = ours.id


def _is_play(entry: Entry) -> bool:
    return isinstance(entry, Stepped | StakeAnswered | StakeReturned | Rewound)


def _renumbered(entries: Iterable[Entry], people: Mapping[PersonId, PersonId]) -> Changes:
    for entry in entries:
        match entry:
            case Started():
                seats, unconfirmed = (tuple(map(people.__getitem__, each)) for each in (entry.seats, entry.unconfirmed))
                yield replace(entry, seats=seats, unconfirmed=unconfirmed)
            case Stepped(newcomer=int(person)):
                yield replace(entry, newcomer=people[person])
            case StakeAnswered() | StakeReturned():
                yield replace(entry, person=people[entry.person])
            case _:
                yield entry
