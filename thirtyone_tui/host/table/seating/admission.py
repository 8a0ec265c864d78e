"""Who comes in. A person is known by their token; a name only makes the table ask who they are."""

import hashlib

from msgspec.structs import replace

from thirtyone_protocol import EVENING, LEAGUE, Goodbye, Hello, PersonId
from thirtyone_tui.host.journal.entries import Claim, Member, PutInCharge, Reordered
from thirtyone_tui.host.table.seating import charge, claims, seats
from thirtyone_tui.host.table.state import names
from thirtyone_tui.host.table.state.changes import Changes, Send, goodbye, notice
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say


def key_of(token: bytes) -> bytes:
    """A token's hash. Only the hash is kept, so that a copy of the journal takes nobody's seat."""
    return hashlib.sha256(token).digest()


def holder(evening: Evening, token: bytes) -> Member | None:
    key = key_of(token)
    return next((member for member in evening.members.values() if member.key == key), None)


def admit(state: TableState, peer: Peer, hello: Hello, *, owner: bool) -> Changes:
    member = holder(state.evening, hello.token) or (state.evening.owner if owner else None)
    if member is None:
        return _admit_newcomer(state, peer, hello, owner=owner)
    if not member.left:
        return _connect(state, peer, hello, member.id)
    if member.removed and not owner:
        return iter([Send(peer, goodbye("removed", say.STILL_REMOVED()))])
    name = names.tidy(hello.name)
    if (
        name
        and EVENING in hello.understands
        and not (owner or member.robot or hello.robot or names.stands_for(member.name, name))
    ):
        return _admit_newcomer(state, peer, hello, owner=False, earlier=member)
    return _admit_again(state, peer, hello, member, owner=owner)


def _admit_again(state: TableState, peer: Peer, hello: Hello, member: Member, *, owner: bool) -> Changes:
    """Admits a person whom the table knows. Somebody who left comes back in the role that they now ask for."""
    if not owner and (refusal := _why_not(state, hello, plays=not hello.watch)):
        yield Send(peer, refusal)
        return
    yield from seats.bring_back(state, member, plays=not hello.watch)
    yield from _arrive(state, peer, hello, member.id, came_to_play=not hello.watch)


def _admit_newcomer(
    state: TableState, peer: Peer, hello: Hello, *, owner: bool, earlier: Member | None = None
) -> Changes:
    """Admits somebody as a new person. `earlier` is who held this token before they left."""
    evening, key = state.evening, key_of(hello.token)
    claim = _claim(state, hello, earlier)
    # They watch until it is known who they are, so that nobody pays for two seats.
    held = claim is not None and not state.is_here(claim.person)
    seat_moved_away = any(each.former_key == key and state.is_here(each.id) for each in evening.members.values())
    plays = not (hello.watch or held or seat_moved_away)
    refusal = None if owner else _why_not(state, hello, plays=plays)
    if claim and held:
        only_one = not any(each.claim and each.claim.person == claim.person for each in evening.members.values())
        locked_out = refusal is not None and only_one and not claim.same_device
        claim = Claim(claim.person, "asked", claim.same_device, not hello.watch, locked_out)
        refusal = None if locked_out else refusal
    if not (refusal or owner or seats.has_room(state)):
        refusal = goodbye("full", say.NO_ROOM())
    if refusal:
        yield Send(peer, refusal)
        return
    if earlier:
        yield evening.amended(earlier.id, key=key_of(key))  # a key that no token has
    person = evening.next_id
    yield from _enrol(state, hello, claim, plays=plays, owner=owner)
    yield from _arrive(state, peer, hello, person, came_to_play=plays)


def _claim(state: TableState, hello: Hello, earlier: Member | None) -> Claim | None:
    if hello.robot is not None or EVENING not in hello.understands:
        return None
    namesake = claims.namesake(state, names.tidy(hello.name))
    if earlier and (namesake is None or state.is_here(namesake.id)):
        return Claim(earlier.id, same_device=True)
    return Claim(namesake.id) if namesake else None


def _why_not(state: TableState, hello: Hello, *, plays: bool) -> Goodbye | None:
    evening, rules = state.evening, state.evening.rules
    if hello.robot is None and charge.is_abandoned(state):
        return None
    if evening.settings.locked and (state.in_charge or any(not each.robot for each in evening.players)):
        return goodbye("locked", say.LOCKED_OUT())
    if plays and not seats.has_place(state):
        return goodbye("full", say.NO_SEAT(game=rules.title, most=rules.most_players))
    return None


def _enrol(state: TableState, hello: Hello, claim: Claim | None, *, plays: bool, owner: bool) -> Changes:
    evening, name = state.evening, names.tidy(hello.name) or "Guest"
    plays = plays and seats.has_place(state, for_owner=owner)
    if plays:
        yield from seats.make_place(state, for_owner=owner)
    yield from seats.make_room(state)
    if hello.robot is None:
        yield from _free_name(state, name)
    member = Member(
        evening.next_id,
        names.unique(name, seats.names_taken(state)),
        key_of(hello.token),
        role="player" if plays else "watcher",
        robot=None if hello.robot is None else names.tidy(hello.robot) or "robot",
        owner=owner,
        claim=claim,
    )
    yield member
    if owner:  # heads the list, although the table's robots sat down first
        yield Reordered((member.id, *(person for person in evening.members if person != member.id)))
        yield PutInCharge(member.id)


def _free_name(state: TableState, name: str) -> Changes:
    """Renames any robot that has the name which a person wants."""
    for robot in [each for each in state.evening.members.values() if each.robot and names.alike(each.name, name)]:
        new = names.for_robot(seats.names_taken(state))
        yield state.evening.amended(robot.id, name=new)
        if not robot.left:
            yield notice(say.ROBOT_RENAMED(name=robot.name, new=new))


def _arrive(state: TableState, peer: Peer, hello: Hello, person: PersonId, *, came_to_play: bool) -> Changes:
    member = state.evening.members[person]
    if member.role == "player":
        yield notice(say.SAT_DOWN(name=member.name))
    elif not (member.claim and member.claim.wants_seat):
        yield notice(say.WATCHES(name=member.name))
    yield from _connect(state, peer, hello, person)
    if came_to_play and member.role == "watcher" and not member.owner:
        yield replace(state.attendance(person), wants_seat=True)


def _connect(state: TableState, peer: Peer, hello: Hello, person: PersonId) -> Changes:
    evening = state.evening
    if evening.members[person].replacement is not None:
        yield notice(say.SEAT_KEPT(name=evening.members[person].name))
    yield evening.amended(person, key=key_of(hello.token), replacement=None)
    yield from seats.dismiss(state, person, goodbye("replaced", say.REPLACED()))
    takes_questions = EVENING in hello.understands and not evening.members[person].robot
    here = replace(state.attendance(person), peer=peer, since=state.now, stand_in=False)
    at_host = here.at_host or state.is_hosting(evening.members[person])
    yield replace(here, at_host=at_host, takes_questions=takes_questions, knows_league=LEAGUE in hello.understands)
    yield from seats.restart_turn(state, person)
