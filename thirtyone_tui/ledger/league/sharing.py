"""What passes between this laptop and another at its table, of evenings other than tonight's.

An evening's entries pass unasked if both laptops had seats at it. All else passes only if both owners have agreed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from thirtyone_tui.ledger.entries import (
    Adjustment,
    CopyPage,
    Ending,
    Hosted,
    Item,
    LedgerEntry,
    NotCounted,
    PlayedOut,
    Seated,
)
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consents
from thirtyone_tui.ledger.transfer.exchange import PeerStatus, Received
from thirtyone_tui.ledger.transfer.trust import EveningTrust

_FIRST_RELEASES_ROBOTS = {"Leo", "Ivy", "Max", "Bea", "Otto", "Pip", "Zed", "Uma", "Gus", "Dot", "Rex", "Flo"}


@dataclass(frozen=True)
class Shareable:
    """What one reading of the league has to give, under one set of consents."""

    league: League
    consents: Consents
    tonight: str | None
    """The evening that is left out, since its host moves its entries."""

    @cached_property
    def seats(self) -> dict[str, dict[str, None]]:
        """The evenings at which each laptop had a seat, tonight's aside."""
        seats: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for entry in self.league.entries.values():
            if isinstance(entry, Seated) and entry.evening != self.tonight:
                seats[entry.laptop][entry.evening] = None
        return dict(seats)

    @cached_property
    def by_consent(self) -> list[str]:
        """The ids of the entries that a trusted laptop may have: marks on names, and then the latest evening first."""
        games = [game for game in reversed(self.league.games) if may_send(game, self.consents)]
        endings, game_ids = {game.id for game in games}, {game.ending.game for game in games}

        def may_pass(each_id: str, entry: LedgerEntry) -> bool:
            match entry:
                case Ending():
                    return each_id in endings
                case PlayedOut() | Adjustment():
                    return entry.ending in endings
                case NotCounted():
                    return entry.game in game_ids
            return True

        ids = []
        for evening in dict.fromkeys(["", *(game.ending.evening for game in games)]):
            entries = {} if evening == self.tonight else self.league.entries_by_evening.get(evening, {})
            passing = [each for each, entry in entries.items() if may_pass(each, entry)]
            ids += sorted(passing, key=lambda each: _sending_order(entries[each]))
        return ids

    def needs_consent(self, laptop: str) -> bool:
        """Whether there is anything that this other laptop can get only if both owners agree."""
        names = self.league.names
        has_missed_games = not self._evenings_between_people <= self.seats.get(laptop, {}).keys()
        return bool(names.players or names.robots) or has_missed_games

    @cached_property
    def _evenings_between_people(self) -> set[str]:
        evenings = (game.ending.evening for game in self.league.games if not game.solo)
        return {evening for evening in evenings if evening != self.tonight}

    def gives_less_than(self, earlier: "Shareable") -> bool:
        """Whether something that could be offered before may now be barred."""
        return self.consents.laptops != earlier.consents.laptops or not set(earlier.by_consent) <= set(self.by_consent)


class LeagueTerms:
    """The `Terms` of every exchange with another laptop at one table. All of its methods wait for the disk."""

    def __init__(self, ledger: EntryStore, own_laptop: str, shareable: Shareable) -> None:
        self._ledger, self._own_laptop = ledger, own_laptop
        self.shareable = shareable
        """What may be given. Replace it when the league or the consents change."""
        self.entries_taken, self.games_taken = Counter[str](), Counter[str]()
        """How many entries and games have come from each laptop."""
        self._trusts: dict[str, EveningTrust] = {}
        self._unasked: dict[tuple[str, int], list[str]] = {}

    def status(self, laptop: str) -> PeerStatus:
        shareable = self.shareable
        return PeerStatus(agrees=shareable.consents.shares_with(laptop), has_games=shareable.needs_consent(laptop))

    def offered(self, laptop: str, theirs: PeerStatus) -> Iterable[str]:
        by_consent = self.shareable.by_consent if self._is_mutual(laptop, theirs) else []
        return dict.fromkeys([*self._passed_unasked(laptop), *by_consent])

    def items(self, ids: Sequence[str]) -> Iterable[Item]:
        return self._ledger.items(ids).values()

    def lacking(self, ids: Sequence[str]) -> Iterable[str]:
        return self._ledger.lacking(ids)

    def take(self, laptop: str, theirs: PeerStatus, received: Received) -> None:
        """Stores the entries that are believed. Raises `PlainError` if the consents cannot be saved."""
        is_mutual = self._is_mutual(laptop, theirs)
        taken = [(kept, entry) for item, entry in received if (kept := self._believed(item, entry, laptop, is_mutual))]
        held = self._ledger.items([item.id for item, _entry in taken])
        endings = [entry for item, entry in taken if isinstance(entry, Ending) and item.id not in held]
        # Their owner has seen these in a list and sent them, so they may travel on.
        if old := {ending.game: True for ending in endings if not ending.summary.names_robots}:
            CONSENTS_FILE.change(lambda consents: replace(consents, old_games=old | consents.old_games))
        self._ledger.add(item for item, _entry in taken)
        self.entries_taken[laptop] += len(taken)
        self.games_taken[laptop] += len(endings)

    def _is_mutual(self, laptop: str, theirs: PeerStatus) -> bool:
        return theirs.agrees and self.shareable.consents.shares_with(laptop)

    def _trust(self, evening: str) -> EveningTrust:
        if evening not in self._trusts:
            self._trusts[evening] = EveningTrust(self._ledger, evening)
        return self._trusts[evening]

    def _passed_unasked(self, laptop: str) -> Iterator[str]:
        for evening in reversed(self.shareable.seats.get(laptop, {})):
            trust = self._trust(evening)
            if trust.had_seat(laptop) and trust.had_seat(self._own_laptop):
                state = evening, len(self.shareable.league.entries_by_evening[evening])
                if state not in self._unasked:
                    self._unasked[state] = trust.passed_unasked()
                yield from self._unasked[state]

    def _believed(self, item: Item, entry: LedgerEntry, sender: str, is_mutual: bool) -> Item | None:
        """The item as it is to be stored, which is without a signature that is not a host's. None to drop it."""
        if isinstance(entry, CopyPage) or entry.evening == self.shareable.tonight:
            return None
        trust = self._trust(entry.evening)
        if trust.is_removed(sender):
            return None
        is_signed = trust.is_signed_by_host(item)
        if is_mutual and _may_come_by_consent(entry, trust, is_signed=is_signed):
            trust.learn(entry)
        else:
            # A laptop that came after we had left first shows, by the host's signature, that it had a seat.
            has_place = trust.had_seat(sender) or isinstance(entry, Hosted | Seated)
            if not (has_place and trust.had_seat(self._own_laptop) and trust.admits(item, entry, sender)):
                return None
        return item if is_signed or trust.is_signed_by_host(item) else replace(item, signature=b"")


def may_send(game: LeagueGame, consents: Consents) -> bool:
    """Whether a game may be sent. One from before format 3 may be solo practice, so it waits for its owner's word."""
    return not game.solo and (game.summary.names_robots or consents.old_games.get(game.ending.game, False))


def looks_solo(game: LeagueGame) -> bool:
    """Whether all of an old game's players but one have names that robots were given."""
    return sum(result.name not in _FIRST_RELEASES_ROBOTS for result in game.summary.results) < 2


def _may_come_by_consent(entry: LedgerEntry, trust: EveningTrust, *, is_signed: bool) -> bool:
    """Whether consent is enough for an entry. Hosts and seats decide what passes unasked, so nobody may invent them."""
    match entry:
        case Hosted():
            return bool(entry.evening) and trust.is_own_lineage(entry.lineage)
        case Seated():
            return is_signed
        case Ending():
            return sum(not result.robot for result in entry.summary.results) > 1
    return True


def _sending_order(entry: LedgerEntry) -> tuple[int, float]:
    """A sort key: hosts and seats first, since the rest is checked against them, and a game after the marks on it."""
    if isinstance(entry, Ending):
        return 3, -(entry.summary.started or 0)
    return 0 if isinstance(entry, Hosted) else 1 if isinstance(entry, Seated) else 2, 0
