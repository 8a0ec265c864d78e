"""Who is connected just now. None of this outlives the host's process."""

from thirtyone_protocol import PersonId, Seat
from thirtyone_tui.host.table.effects import Peer


class Presence:
    def __init__(self) -> None:
        self.peers: dict[PersonId, Peer] = {}
        """In order of arrival."""
        self.people: dict[Peer, PersonId] = {}
        self.ready: set[PersonId] = set()
        self.stood_in_for: set[PersonId] = set()
        self.guesses: dict[PersonId, Seat] = {}
        self.owner_has_come = False
        self._went: dict[PersonId, float] = {}
        self.gathered = 0.0
        """When the table opened or, after that, last stopped being deserted."""

    def is_here(self, person: PersonId) -> bool:
        return person in self.peers

    def connect(self, peer: Peer, person: PersonId, now: float) -> None:
        if not self.peers:
            self.gathered = now
        self.peers[person] = peer
        self.people[peer] = person
        self.stood_in_for.discard(person)
        self._went.pop(person, None)

    def disconnect(self, person: PersonId, now: float) -> Peer | None:
        peer = self.peers.pop(person, None)
        if peer is not None:
            del self.people[peer]
            self._went[person] = now
        return peer

    def forget(self, person: PersonId) -> None:
        self.stood_in_for.discard(person)
        self._went.pop(person, None)

    def missed_since(self, person: PersonId) -> float:
        """Time while nobody at all was connected, as when the router restarts, is held against no one."""
        return max(self._went.get(person, 0.0), self.gathered)
