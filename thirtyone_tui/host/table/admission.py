"""Who comes in and who goes. A person is known by their token alone, never by name."""

import hashlib
import unicodedata
from itertools import count

from thirtyone_protocol import Hello, PersonId, clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Forgotten, Member, Reordered
from thirtyone_tui.host.table.effects import Peer
from thirtyone_tui.host.table.evening import Evening
from thirtyone_tui.host.table.table_state import TableState

MOST_PEOPLE = 200
PLACE_KEPT_SECONDS = 60
"""After this, somebody who is away and never played may lose their place to a newcomer."""

_NO_ROOM = "This table has no room for anyone else."
_ROBOT_NAMES = ("Leo", "Ivy", "Max", "Bea", "Otto", "Pip", "Zed", "Uma", "Gus", "Dot", "Rex", "Flo")


def key_of(token: bytes) -> bytes:
    """Only this is kept, so that a copy of the journal takes nobody's seat."""
    return hashlib.sha256(token).digest()


def holder(evening: Evening, token: bytes) -> Member | None:
    key = key_of(token)
    return next((member for member in evening.members.values() if member.key == key), None)


def admit(sitting: TableState, peer: Peer, hello: Hello, *, owner: bool) -> None:
    evening = sitting.evening
    member = holder(evening, hello.token)
    if member is None and owner:
        member = next((member for member in evening.members.values() if member.owner), None)
    if member is None or member.left:
        watches = hello.watch if member is None else member.role == "watcher"
        if owner:  # always gets in, but a resumed table may have no place left
            watches = watches or not _make_place(sitting, for_owner=True)
        elif refusal := _why_not(sitting, member, watches=watches):
            sitting.turn_away(peer, *refusal)
            return
        member = member or _enrol(evening, hello, owner=owner)
        evening.amend(member.id, role="watcher" if watches else "player")
        sitting.talk.announce(f"{member.name} is watching." if watches else f"{member.name} sat down.")
    elif member.replacement is not None:
        sitting.talk.announce(f"{member.name} is back, and keeps the seat.")
    evening.amend(member.id, key=key_of(hello.token), left=False, replacement=None)
    sitting.show_out(member.id, "replaced", "Your seat has been opened in another window.")
    sitting.company.connect(peer, member.id, sitting.now)
    sitting.company.owner_has_come |= owner
    if evening.game and evening.game.turn is not None and evening.at(evening.game.turn).id == member.id:
        sitting.restart_clock()  # time spent away was no time to think


def add_robot(sitting: TableState, level: str) -> None:
    evening = sitting.evening
    require_place(sitting)
    if not _make_room(sitting):
        raise BadInputError(_NO_ROOM)
    taken = {_folded(member.name) for member in evening.members.values()}
    name = next((name for name in _ROBOT_NAMES if _folded(name) not in taken), "Robot")
    evening.write(Member(evening.next_id, _unique(evening, name), robot=level))


def require_place(sitting: TableState) -> None:
    if not _make_place(sitting):
        rules = sitting.evening.rules
        raise BadInputError(f"The table is full: {rules.title} seats {rules.most_players}.")


def leave(sitting: TableState, member: Member) -> None:
    sitting.show_out(member.id, "left", "You have left the table.")
    sitting.talk.announce(f"{member.name} left.")
    if sitting.evening.has_played(member.id):
        _vacate(sitting, member.id)
    else:
        forget(sitting, member.id)


def remove(sitting: TableState, member: Member) -> None:
    sitting.show_out(member.id, "removed", "The host has removed you from the table.")
    sitting.talk.announce(f"{member.name} was removed from the table.")
    if member.is_tables_robot and not sitting.evening.has_played(member.id):
        forget(sitting, member.id)
    else:
        _vacate(sitting, member.id)
        sitting.evening.amend(member.id, removed=True)


def forget(sitting: TableState, person: PersonId) -> None:
    _cancel_plans(sitting, person)
    sitting.company.forget(person)
    sitting.evening.write(Forgotten(person))


def _vacate(sitting: TableState, person: PersonId) -> None:
    _cancel_plans(sitting, person)
    sitting.evening.amend(person, left=True, joining=False, replacement=None)


def _cancel_plans(sitting: TableState, person: PersonId) -> None:
    sitting.company.guesses.pop(person, None)
    sitting.company.ready.discard(person)
    for other in list(sitting.evening.members.values()):
        if other.replacement == person:
            sitting.evening.amend(other.id, replacement=None)


def _why_not(sitting: TableState, member: Member | None, *, watches: bool) -> tuple[str, str] | None:
    evening, rules = sitting.evening, sitting.evening.rules
    if member and member.removed:
        return "removed", "The host has removed you from this table."
    # With everyone gone for good, nobody could ever unlock it.
    if evening.settings.locked and any(not (each.left or each.robot) for each in evening.players):
        return "locked", "This table is locked. Ask the host to unlock it."
    if not (watches or _make_place(sitting)):
        return "full", f"This table is full: {rules.title} seats {rules.most_players}. You can still watch."
    if member is None and not _make_room(sitting):
        return "full", _NO_ROOM
    return None


def _make_place(sitting: TableState, *, for_owner: bool = False) -> bool:
    """For one more player."""
    evening = sitting.evening
    # The owner's app may connect a moment after the first guests.
    kept = not (for_owner or sitting.setup.headless or any(member.owner for member in evening.members.values()))
    return len(evening.players) + kept < evening.rules.most_players or _forget_one(sitting, evening.players)


def _make_room(sitting: TableState) -> bool:
    """For one more person, in any role."""
    members = sitting.evening.members
    return len(members) < MOST_PEOPLE or _forget_one(sitting, list(members.values()))


def _forget_one(sitting: TableState, candidates: list[Member]) -> bool:
    for member in candidates:
        long_gone = sitting.now >= sitting.company.missed_since(member.id) + PLACE_KEPT_SECONDS
        if long_gone and not (member.owner or sitting.is_available(member) or sitting.evening.has_played(member.id)):
            forget(sitting, member.id)
            return True
    return False


def _enrol(evening: Evening, hello: Hello, *, owner: bool) -> Member:
    member = Member(
        evening.next_id,
        _unique(evening, clean_text(hello.name, MAX_NAME) or "Guest"),
        key_of(hello.token),
        robot=None if hello.robot is None else clean_text(hello.robot, MAX_NAME) or "robot",
        owner=owner,
    )
    evening.write(member)
    if owner:  # heads the list, although the table's robots sat down first
        evening.write(Reordered((member.id, *(person for person in evening.members if person != member.id))))
    return member


def _unique(evening: Evening, name: str) -> str:
    taken = {_folded(member.name) for member in evening.members.values()}
    numbered = (f"{clean_text(name, MAX_NAME - 4)} {number}" for number in count(2))
    return name if _folded(name) not in taken else next(each for each in numbered if _folded(each) not in taken)


def _folded(name: str) -> str:
    """Names that look alike are the same name."""
    visible = (char for char in unicodedata.normalize("NFKC", name) if char.isprintable())
    return "".join(visible).casefold()
