"""Ties seat keys to seats, so that a laptop gets its seat back at any host of the evening. No I/O."""

from thirtyone_tui.host.journal.entries import Member, SeatKey
from thirtyone_tui.host.table.seating.admission import holder, key_of
from thirtyone_tui.host.table.state.changes import Changes
from thirtyone_tui.host.table.state.evening import Evening


def member_with(evening: Evening, seat_key: bytes) -> Member | None:
    token_hash = evening.seat_keys.get(seat_key)
    return next((member for member in evening.members.values() if member.key == token_hash), None)


def is_tied(evening: Evening, token: bytes, seat_key: bytes) -> bool:
    return evening.seat_keys.get(seat_key) == key_of(token)


def reclaim(evening: Evening, token: bytes, seat_key: bytes) -> Changes:
    """Puts this token in the place of the one that the key was tied to, unless the token has a seat already."""
    old, new = evening.seat_keys.get(seat_key), key_of(token)
    if old in (None, new) or holder(evening, token):
        return
    for member in list(evening.members.values()):
        if member.key == old:
            yield evening.amended(member.id, key=new)
        elif member.former_key == old:
            yield evening.amended(member.id, former_key=new)
    yield SeatKey(new, seat_key.hex())


def tie(evening: Evening, token: bytes, seat_key: bytes) -> Changes:
    """Ties a seat key to a token. A token keeps its first key, so that a removal leaves its holder no other."""
    if key_of(token) not in evening.seat_keys.values() and member_with(evening, seat_key) is None:
        yield SeatKey(key_of(token), seat_key.hex())


def removed(evening: Evening) -> list[bytes]:
    """The seat keys of those who were removed, with those of the devices that they used before."""
    members = [evening.members[person] for person in evening.removed]
    hashes = {token_hash for member in members for token_hash in (member.key, member.former_key)}
    return [key for key, token_hash in evening.seat_keys.items() if token_hash in hashes] if hashes else []
