"""Places at the table: taking one, giving it up, and moving it to another device."""

from msgspec.structs import replace

from thirtyone_protocol import Goodbye, PersonId, Refused
from thirtyone_protocol.room import Role
from thirtyone_tui import bots
from thirtyone_tui.host.journal.entries import Forgotten, Member, PutInCharge, Reordered
from thirtyone_tui.host.table.seating import leaving
from thirtyone_tui.host.table.state import names, pot
from thirtyone_tui.host.table.state.changes import Attendance, Changes, Decision, Deputy, Send, goodbye, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say
from thirtyone_tui.ledger.entries import Renamed

MOST_PEOPLE = 150
PLACE_KEPT_SECONDS = 60
"""After this, a program or a watcher that is away and never played makes way for a newcomer who needs that."""


def has_place(state: TableState, *, for_owner: bool = False) -> bool:
    """Whether the table has a place for one more player."""
    return _has_free_place(state, for_owner=for_owner) or _stale(state, "player") is not None


def has_room(state: TableState) -> bool:
    """Whether the table has room for one more person, in any role."""
    return len(state.evening.members) < MOST_PEOPLE or _stale(state, "watcher") is not None


def make_place(state: TableState, *, for_owner: bool = False) -> Changes:
    if not _has_free_place(state, for_owner=for_owner) and (stale := _stale(state, "player")):
        yield from forget(state, stale.id)


def make_room(state: TableState) -> Changes:
    if len(state.evening.members) >= MOST_PEOPLE and (stale := _stale(state, "watcher")):
        yield from forget(state, stale.id)


def table_full(state: TableState) -> Refused:
    return refuse(say.TABLE_FULL(game=state.evening.rules.title, most=state.evening.rules.most_players))


def names_taken(state: TableState) -> list[str]:
    """The names in use or used earlier tonight, since the ledger knows a person by all their names."""
    changes = (each for each in state.evening.books.entries.values() if isinstance(each, Renamed) and not each.robot)
    return [*(member.name for member in state.evening.members.values()), *(change.old for change in changes)]


def add_robot(state: TableState, level: str) -> Decision:
    if level not in bots.LEVELS:
        return refuse(say.NO_SUCH_LEVEL(levels=", ".join(bots.LEVELS)))
    if not has_place(state):
        return table_full(state)
    return seat_robot(state, level) if has_room(state) else refuse(say.NO_ROOM())


def seat_robot(state: TableState, level: str) -> Changes:
    yield from make_place(state)
    yield from make_room(state)
    yield Member(state.evening.next_id, names.for_robot(names_taken(state)), robot=level)


def move(state: TableState, member: Member, place: int) -> Decision:
    evening = state.evening
    if evening.game:
        return refuse(say.GAME_NOT_OVER())
    if member.role == "watcher":
        return refuse(say.PERSON_WATCHES(name=member.name))
    players = [each.id for each in evening.players if each != member]
    players.insert(place, member.id)
    return [Reordered((*players, *(person for person in evening.members if person not in players)))]


def set_role(state: TableState, member: Member, role: Role) -> Decision:
    if role == member.role:
        return []
    if member.is_tables_robot:
        return refuse(say.ROBOT_CANNOT_WATCH())
    return table_full(state) if role == "player" and not has_place(state) else _give_role(state, member, role)


def choose_role(state: TableState, member: Member, role: Role) -> Decision:
    """Decides a person's own wish for a role. Anybody may go and watch; a seat is asked of whoever is in charge."""
    if role in ("watcher", member.role) or state.in_charge == member:
        return set_role(state, member, role)
    if state.is_attended and not has_place(state):
        return table_full(state)
    if state.in_charge is None and has_place(state):
        return _give_role(state, member, role)
    attendance = state.attendance(member.id)
    return (
        []
        if attendance.wants_seat
        else [replace(attendance, wants_seat=True), notice(say.WANTS_SEAT(name=member.name))]
    )


def sit_out(state: TableState, member: Member, *, out: bool) -> Decision:
    if member.role == "watcher":
        return refuse(say.ONLY_WATCHING())
    if out == member.sitting_out:
        return []
    said = say.SITS_OUT if out else say.PLAYS_AGAIN
    return [state.evening.amended(member.id, sitting_out=out, joining=False), notice(said(name=member.name))]


def stand_in(state: TableState, member: Member) -> Changes:
    yield replace(state.attendance(member.id), stand_in=True)
    yield notice(say.STAND_IN(name=member.name))


def leave(state: TableState, member: Member) -> Changes:
    yield from dismiss(state, member.id, goodbye("left", say.YOU_LEFT()))
    yield notice(say.LEFT(name=member.name))
    yield from leaving.settle(state, member)
    yield from _vacate(state, member.id, removed=False)


def remove(state: TableState, member: Member) -> Decision:
    if state.is_hosting(member) or member.id in (state.evening.charge, state.deputy):
        return refuse(say.HOST_STAYS())
    return _remove(state, member)


def restore(state: TableState, person: PersonId) -> Decision:
    if person not in state.evening.removed:
        return refuse(say.NOT_REMOVED())
    member = state.evening.members[person]
    if member.role == "player" and not has_place(state):
        return table_full(state)
    return _restore(state, member)


def bring_back(state: TableState, member: Member, *, plays: bool) -> Changes:
    """Takes back somebody who left or was removed. They watch if there is no place."""
    yield from pot.refund(state.evening, member)
    yield from leaving.take_stake_back(state.evening, member)
    plays = plays and has_place(state)
    if plays:
        yield from make_place(state)
    yield state.evening.amended(member.id, left=False, removed=False, role="player" if plays else "watcher")


def give_seat(state: TableState, member: Member, device: Member) -> Decision:
    evening = state.evening
    if state.is_hosting(member):
        return refuse(say.HOSTS_SEAT_STAYS())
    if evening.has_played(device.id) or device.owner or device.robot or not state.is_here(device.id):
        return refuse(say.CANNOT_TAKE_SEAT())
    for each in (device, member):
        if evening.is_taking_over(each.id):
            return refuse(say.TAKING_A_SEAT(name=each.name))
    later = (
        [] if may_change_device(state, member.id) else [notice(say.SEAT_MOVES(name=member.name, device=device.name))]
    )
    return [evening.amended(device.id, joining=False), evening.amended(member.id, replacement=device.id), *later]


def may_change_device(state: TableState, person: PersonId) -> bool:
    """Whether a seat may move to another device. It may not while the first knows cards of it that are still secret."""
    game = state.evening.game
    return not (game and game.showdown is None and state.evening.holds_cards(person)) or person in state.unseen_hands


def change_devices(state: TableState) -> Changes:
    """Moves each seat that has been given to another device, as soon as it may."""
    for person in [member.id for member in state.evening.members.values() if member.replacement is not None]:
        if state.evening.members[person].replacement is not None and may_change_device(state, person):
            yield from _change_device(state, person)


def _change_device(state: TableState, person: PersonId) -> Changes:
    evening = state.evening
    member = evening.members[person]
    assert member.replacement is not None
    device, attendance = evening.members[member.replacement], state.attendance(member.replacement)
    yield evening.amended(person, key=device.key, former_key=member.key, robot=None, owner=device.owner)
    yield state.gone(device.id)
    yield replace(attendance, person=person, guess=None, wants_seat=False, invited_to="")
    if evening.charge == device.id:
        yield PutInCharge(person)
    if state.deputy == device.id:
        yield Deputy(person)
    yield from forget(state, device.id)
    yield from restart_turn(state, person)
    if device.claim and device.claim.same_device:
        yield evening.amended(person, name=device.name)
        yield notice(say.RENAMED(name=member.name, new=device.name))
    else:
        yield notice((say.BACK_ON_NEW_DEVICE if device.claim else say.SEAT_MOVED)(name=member.name))


def restart_turn(state: TableState, person: PersonId) -> Changes:
    """Restarts the turn of somebody who is back, since the time that they were away was no time to think."""
    game = state.evening.game
    if game and game.turn is not None and state.evening.at(game.turn).id == person:
        yield state.restarted_wait()


def dismiss(state: TableState, person: PersonId, last_words: Goodbye) -> Changes:
    if (peer := state.attendance(person).peer) is not None:
        yield Send(peer, last_words)


def forget(state: TableState, person: PersonId) -> Changes:
    yield from _cancel_giving_seats(state, person)
    yield Forgotten(person)


def forget_those_who_never_played(state: TableState) -> Changes:
    """Forgets people who left without playing, which frees their names. Somebody who was removed has to stay known."""
    for member in [member for member in state.evening.members.values() if member.left]:
        if (member.is_tables_robot or not member.removed) and not state.evening.has_played(member.id):
            yield from forget(state, member.id)


def _has_free_place(state: TableState, *, for_owner: bool) -> bool:
    evening = state.evening
    # The owner's app may connect a moment after the first guests.
    kept = not (for_owner or state.setup.headless or evening.owner)
    return len(evening.players) + kept < evening.rules.most_players


def _stale(state: TableState, role: Role) -> Member | None:
    """Who makes way for a newcomer in this role. A person who has a seat never does."""
    evening = state.evening
    for member in evening.players if role == "player" else evening.members.values():
        expendable = member.robot or member.role == "watcher" or member.left
        needed = member.owner or member.id == evening.charge or evening.has_played(member.id)
        long_gone = state.now >= state.missed_since(member.id) + PLACE_KEPT_SECONDS
        if expendable and long_gone and not (needed or state.is_available(member)):
            return member
    return None


def _give_role(state: TableState, member: Member, role: Role) -> Changes:
    if role == "player":
        yield from make_place(state)
    yield state.evening.amended(member.id, role=role, sitting_out=False, joining=False, replacement=None, claim=None)
    yield replace(state.attendance(member.id), wants_seat=False, ready=False)
    yield notice(say.NOW_IN_ROLE[role](name=member.name))


def _remove(state: TableState, member: Member) -> Changes:
    yield from dismiss(state, member.id, goodbye("removed", say.YOU_WERE_REMOVED()))
    yield notice(say.REMOVED(name=member.name))
    yield from _vacate(state, member.id, removed=True)


def _restore(state: TableState, member: Member) -> Changes:
    yield notice(say.RESTORED(name=member.name))
    yield from bring_back(state, member, plays=member.role == "player")


def _vacate(state: TableState, person: PersonId, *, removed: bool) -> Changes:
    yield from _cancel_giving_seats(state, person)
    yield Attendance(person, since=state.now)
    yield state.evening.amended(person, left=True, removed=removed, joining=False, replacement=None, claim=None)


def _cancel_giving_seats(state: TableState, device: PersonId) -> Changes:
    for member in list(state.evening.members.values()):
        if member.replacement == device:
            yield state.evening.amended(member.id, replacement=None)
