"""An evening in progress: the state that the parts of the table share."""

from dataclasses import dataclass, field
from random import Random

from thirtyone_protocol import Goodbye, PersonId
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.effects import Effects, Peer
from thirtyone_tui.host.table.evening import Evening
from thirtyone_tui.host.table.presence import Presence
from thirtyone_tui.host.table.setup import Setup
from thirtyone_tui.host.table.talk import Talk


@dataclass
class Wait:
    """What the table is waiting for: one player's turn, or everyone to be ready."""

    since: float = 0.0
    number: int = 0
    """Of the view with which it began."""
    warned: bool = False
    timed_out: bool = False


@dataclass
class TableState:
    setup: Setup
    rng: Random
    """Shuffles the cards."""
    whim: int
    """Seeds the computer players apart from the shuffles, so that their thinking changes no seeded deal."""
    evening: Evening
    company: Presence = field(default_factory=Presence)
    talk: Talk = field(default_factory=Talk)
    effects: Effects = field(default_factory=Effects)
    now: float = 0.0
    wait: Wait = field(default_factory=Wait)
    last_step: float = 0.0
    thinking: set[tuple[int, bool]] = field(default_factory=set)
    """The questions that are out: the view's number, and whether the coach was asked."""
    closed: bool = False
    suspended: bool = False
    """Closed with a game or the totals still to go on with."""

    @property
    def has_played_its_games(self) -> bool:
        games = self.setup.games
        return games is not None and self.evening.game is None and self.evening.ledger.games >= games

    @property
    def waits_for_company(self) -> bool:
        """With nobody connected the fault is likely the network's, and playing on would play the game away.

        A table that is to close by itself cannot wait for ever, though.
        """
        return not self.company.peers and self.setup.games is None

    def begin_wait(self) -> None:
        self.wait = Wait(self.now, self.evening.number)

    def restart_clock(self) -> None:
        self.wait = Wait(self.now, self.wait.number)

    def is_current(self, number: int) -> bool:
        """Whether a view with this number belongs to the present wait. Buy-backs add views to a showdown."""
        if self.evening.phase == "lobby":
            return number == 0
        return self.wait.number <= number <= self.evening.number

    def present(self) -> list[Member]:
        """Those connected, in order of arrival."""
        return [self.evening.members[person] for person in self.company.peers]

    def is_hosting(self, member: Member) -> bool:
        """An evening resumed without a screen has an owner who is not coming back."""
        return member.owner and not self.setup.headless

    def is_available(self, member: Member) -> bool:
        return member.is_tables_robot or self.company.is_here(member.id)

    def in_charge(self) -> Member | None:
        """The owner. Failing that, the player who has been connected longest, so that the table never stalls."""
        present = self.present()
        if owner := next((member for member in present if member.owner), None):
            return owner
        if not (self.setup.headless or self.company.owner_has_come):
            return None
        return next((member for member in present if member.role == "player" and not member.robot), None)

    def computer_plays_for(self, member: Member) -> bool:
        return member.is_leaving_game or member.replacement is not None or member.id in self.company.stood_in_for

    def turn_away(self, peer: Peer, code: str, reason: str) -> None:
        self.effects.send.append((peer, Goodbye(code, reason)))
        self.effects.hang_up.append(peer)

    def show_out(self, person: PersonId, code: str, reason: str) -> None:
        peer = self.company.disconnect(person, self.now)
        if peer is not None:
            self.turn_away(peer, code, reason)
