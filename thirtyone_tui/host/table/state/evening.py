"""All that must survive a crash. It changes only by journal entries, so replaying them brings it back."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, assert_never

from msgspec.structs import replace

from thirtyone_protocol import PersonId, Seat, TableSettings
from thirtyone_protocol.room import Phase, Share
from thirtyone_tui import engine
from thirtyone_tui.bots.habits import after_hand
from thirtyone_tui.host.journal import entries
from thirtyone_tui.host.journal.entries import Arranged, Entry, Finished, Member, PotWon, Started, Stepped
from thirtyone_tui.host.table.state.books import Books, EveningTotals
from thirtyone_tui.host.table.state.guest_log import GuestLog
from thirtyone_tui.host.table.state.match import Match
from thirtyone_tui.host.table.state.stake import EveningStake
from thirtyone_tui.ledger.entries import Adjustment, Ending, PlayedOut, Renamed, digest
from thirtyone_tui.records.reading import WrittenSeat
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules import Rules, build, changes

_RECORDS_KEPT = 3  # enough for a guest who was away when a game ended


class Forfeit(NamedTuple):
    """What being removed from a game cost somebody."""

    game: str
    amount: int


class ShownHand(NamedTuple):
    game: engine.Game
    seats: tuple[PersonId, ...]
    number: int


class Evening:
    def __init__(self, title: str, rules: Rules, past: Iterable[Entry], named_after: str = "") -> None:
        self.title, self.named_after = title, named_after
        self.rules = rules
        self.stake = EveningStake()
        self.settings = TableSettings()
        self.pace: float | None = None
        """The robots' pace, or None until it is changed at the table."""
        self.members: dict[PersonId, Member] = {}
        self.next_id: PersonId = 0
        self.charge: PersonId | None = None
        """Who was last put in charge for good."""
        self.removed: dict[PersonId, Forfeit | None] = {}
        """The people who were removed, in order of removal, with what it cost each."""
        self._forfeits_at_checkpoint: dict[PersonId, Forfeit | None] = {}
        self.match: Match | None = None
        self.number = 0
        """The number of the current view. It rises through the whole evening, so no move fits two games."""
        self.last_showdown: ShownHand | None = None
        self.books = Books()
        self.takeovers: int | None = None
        """How many takeovers the evening has had. None until it is opened, and in a journal of version 1 or 2."""
        self.pots: dict[str, PotWon] = {}
        """The pots that were won at this table, by game."""
        self.own_endings: dict[str, str] = {}
        """The id of each game's ending at this table. A game that was finished twice also has another."""
        self.records: dict[str, bytes] = {}
        self.is_ending = False
        self.seat_keys: dict[bytes, bytes] = {}
        """For each seat key, the hash of the token that it is tied to."""
        self.guest_log = GuestLog()
        self.is_new = True
        for entry in past:
            self.apply(entry)
        self._book_undated()

    @property
    def totals(self) -> EveningTotals:
        return self.books.totals

    @property
    def has_ended(self) -> bool:
        """Whether some table ended the evening, and knew of every hand that has been finished at this one."""
        return any(end.knows(self.guest_log.last_hand) for end in self.books.ends)

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if self.match.game.winner is None else "over"

    @property
    def game(self) -> engine.Game | None:
        """The game being played, if one is."""
        return self.match.game if self.match and self.match.game.winner is None else None

    @property
    def players(self) -> list[Member]:
        """The members who hold a place at the table, clockwise."""
        return [member for member in self.members.values() if member.role == "player" and not member.left]

    @property
    def owner(self) -> Member | None:
        return next((member for member in self.members.values() if member.owner), None)

    def current(self, person: PersonId | None) -> Member | None:
        """The member with this id, unless they have left."""
        member = None if person is None else self.members.get(person)
        return member if member and not member.left else None

    def named(self, name: str) -> Member | None:
        """The member whom the ledger knows by this name."""
        key = self.totals.bill.names.key
        return next((member for member in self.members.values() if key(member.name) == key(name)), None)

    def seat_of(self, person: PersonId) -> Seat | None:
        return self.match.seats.index(person) if self.match and person in self.match.seats else None

    def at(self, seat: Seat) -> Member:
        assert self.match is not None
        return self.members[self.match.seats[seat]]

    def holds_cards(self, person: PersonId) -> bool:
        game = self.game
        return game is not None and game.hand is not None and self.seat_of(person) in game.hand.order

    def has_played(self, person: PersonId) -> bool:
        return self.seat_of(person) is not None or self.totals.knows(self.members[person])

    def is_unconfirmed(self, person: PersonId) -> bool:
        return self.match is not None and person in self.match.unconfirmed and self.match.pot_is_open

    def is_taking_over(self, person: PersonId) -> bool:
        """Whether this person's device is about to get somebody else's seat."""
        return any(member.replacement == person for member in self.members.values())

    def amended(self, person: PersonId, **fields: Any) -> Member:  # noqa: ANN401 - any of a member's fields
        """The entry that changes these fields."""
        return replace(self.members[person], **fields)

    def arranged(self, rules: Rules, settings: TableSettings) -> Arranged:
        return Arranged(self.title, rules.preset, changes(rules), rules.title, settings, self.named_after)

    def apply(self, entry: Entry) -> None:  # noqa: C901 - one case for each entry
        """Takes in one journal entry. Raises `ValueError` or `LookupError` for one that no table would write."""
        match entry:
            case Stepped():
                self._step(entry)
            case Member():
                self._amend(entry)
            case entries.Forgotten():
                self._forget(entry.id)
            case entries.Reordered():
                self.members = {person: self.members[person] for person in entry.ids}
            case Arranged():
                self._arrange(entry)
            case Started():
                self._start(entry)
            case Finished():
                self._finish(entry)
            case entries.Cleared():
                self._clear()
            case entries.PutInCharge():
                self.charge = entry.person
            case entries.Paced():
                self.pace = entry.seconds
            case entries.LastGame():
                self.is_ending = True
            case entries.StakeAnswered():
                self._answer_stake(entry)
            case entries.StakeReturned():
                self._match().returned[entry.person] += entry.amount
            case PotWon():
                self._count_pot(entry)
            case entries.SeatKey():
                self.seat_keys[bytes.fromhex(entry.key)] = entry.token_hash
            case entries.Opened():
                self._book_undated()
                self.books.evening, self.takeovers = entry.evening, entry.takeovers
            case entries.GameEnded():
                self._book_game(self._match(), entry)
            case entries.Booked():
                self.books.add(entry.entry)
            case entries.Rewound():
                self._rewind(self._match())
            case _:
                assert_never(entry)
        self.guest_log.note(entry, self.match.game if self.match else None)
        self.is_new = False

    def _match(self) -> Match:
        if self.match is None:
            raise ValueError("no game has been started")
        return self.match

    def _amend(self, member: Member) -> None:
        if (before := self.members.get(member.id)) and before.name != member.name and self.totals.knows(before):
            number = sum(isinstance(each, Renamed) for each in self.books.entries.values())
            self.books.add(Renamed(self.books.evening, before.name, member.name, bool(member.robot), number))
        self.members[member.id] = member
        self.next_id = max(self.next_id, member.id + 1)
        if member.removed:
            self.removed.setdefault(member.id)
        else:
            self.removed.pop(member.id, None)

    def _forget(self, person: PersonId) -> None:
        del self.members[person]
        self.removed.pop(person, None)
        if self.last_showdown and person in self.last_showdown.seats:
            self.last_showdown = None

    def _arrange(self, entry: Arranged) -> None:
        rules = build(entry.preset, entry.changes, entry.rules_title)
        if rules != self.rules:
            self.last_showdown = None  # it would be shown under rules that it was not played by
        self.title, self.rules, self.settings = entry.title, rules, entry.settings
        self.named_after = entry.named_after
        self.stake.note_rules(rules, names_stake="stake" in entry.changes)

    def _start(self, entry: Started) -> None:
        players = [self.members[person] for person in entry.seats]
        writer = RecordWriter(self.rules, [member.name for member in players], entry.game, entry.time)
        staked = {seat for seat, member in enumerate(players) if self.rules.stake and not member.robot}
        if len(staked) > 1:
            self.stake.note_played_for(self.rules)
        game = engine.new_game(self.rules, len(players))
        self.match = Match(entry.game, list(entry.seats), game, writer, entry.time, staked, set(entry.unconfirmed))
        self._set_checkpoint(self.match)

    def _step(self, step: Stepped) -> None:
        match = self._match()
        after = match.after(step.input)
        if isinstance(after, engine.Refusal):
            raise ValueError(after.reason)
        newcomer = None if step.newcomer is None else self.members[step.newcomer]
        if newcomer:
            if match.pot_is_open and not newcomer.robot:
                match.staked.add(len(match.seats))
            match.seats.append(newcomer.id)
        elif self.removed and match.pot_is_open:
            self._note_forfeits(match, after)
        match.writer.note(match.game, step.input, after, newcomer.name if newcomer else None)
        # Calling the last hand changes nobody's choices, so it must not spoil a move that is on its way.
        self.number += not isinstance(step.input, engine.CallLastHand)
        before, match.game = match.game, after
        if after.hand and after.showdown and after.hand is not before.hand:
            match.habits = after_hand(match.habits, after.hand.history, after.showdown)
            self.last_showdown = ShownHand(after, tuple(match.seats), self.number)
            self._set_checkpoint(match)

    def _set_checkpoint(self, match: Match) -> None:
        match.set_checkpoint()
        self._forfeits_at_checkpoint = dict(self.removed)

    def _rewind(self, match: Match) -> None:
        match.rewind()
        self.removed = {person: self._forfeits_at_checkpoint.get(person) for person in self.removed}
        self.number += 1

    def _note_forfeits(self, match: Match, after: engine.Game) -> None:
        """Notes what somebody lost before their removal, which stays lost: lives that are paid for, or the game."""
        for person, earlier in self.removed.items():
            seat = self.seat_of(person)
            if seat in match.staked and after.players[seat] != (before := match.game.players[seat]):
                loses_stake = after.rules.stake_per == "game" and before.status == "in" != after.players[seat].status
                amount = match.paid(after)[person] - (0 if loses_stake else match.paid()[person])
                self.removed[person] = Forfeit(match.id, amount + (earlier.amount if earlier else 0))

    def _answer_stake(self, entry: entries.StakeAnswered) -> None:
        match = self._match()
        match.unconfirmed.remove(entry.person)
        if not entry.agreed:
            match.staked.remove(match.seats.index(entry.person))

    def _count_pot(self, pot: PotWon) -> None:
        earlier, self.pots[pot.game] = self.pots.get(pot.game), pot
        if earlier and (ending := self.own_endings.get(pot.game)):
            gains = _net_winnings(pot)
            gains.subtract(_net_winnings(earlier))
            refunded = next(now.person for now, was in zip(pot.paid, earlier.paid, strict=True) if now != was)
            money = tuple((self.members[person].name, gain) for person, gain in gains.items() if gain)
            self.books.add(Adjustment(self.books.evening, ending, self.members[refunded].name, money))
        if self.match and self.match.id == pot.game:
            self.match.pot_won = True

    def _finish(self, entry: Finished) -> None:
        match = self._match()
        if match.game.winner is None:
            raise ValueError("the game has no winner")
        match.finished, match.winners = entry.time, entry.winners or (match.seats[match.game.winner],)
        if match.game.rules.stake and not entry.winners:
            self._count_pot(_pot_of_version_1(match))
        self._book_undated()

    def _clear(self) -> None:
        self._book_undated()
        self.match = None

    def _book_undated(self) -> None:
        """Books a game from a journal of version 1 or 2.

        Those have no `GameEnded`, and name the evening after its first game.
        """
        if self.takeovers is None and self.match and self.match.is_to_be_booked:
            self.books.evening = self.books.evening or self.match.id
            self._book_game(self.match, None)

    def _book_game(self, match: Match, ended: entries.GameEnded | None) -> None:
        evening, money = self.books.evening, _net_winnings(pot) if (pot := self.pots.get(match.id)) else Counter()
        seats = [
            WrittenSeat(each.name, bool(each.robot), each.id in match.winners, money[each.id] / 100)
            for each in map(self.members.__getitem__, match.seats)
        ]
        record, summary = match.writer.finished(evening, seats), match.writer.summary(match.game, evening, seats)
        if match.ending:
            self.books.add(PlayedOut(evening, match.ending, summary, digest(record)), record)
        else:
            ending = Ending(evening, match.id, summary, digest(record))
            if ended:
                present = tuple(self.members[person].name for person in ended.present)
                ending = replace(ending, ended=float(int(ended.time)), present=present, takeovers=self.takeovers or 0)
            match.ending = self.own_endings[match.id] = self.books.add(ending, record)
        match.is_booked = match.finished is not None
        self.records = dict(list((self.records | {match.id: record}).items())[-_RECORDS_KEPT:])


def _net_winnings(pot: PotWon) -> Counter[PersonId]:
    won = Counter({each.person: -each.amount for each in pot.paid})
    won.update({share.person: share.amount for share in pot.shares})
    return won


def _pot_of_version_1(match: Match) -> PotWon:
    """A game's pot in a journal of version 1.

    Robots paid and won like people then, and the evening keeps its totals.
    """
    game, stake = match.game, match.game.rules.stake_hundredths
    paid = (Share(person, stake * (1 + each.buy_backs)) for person, each in zip(match.seats, game.players, strict=True))
    return PotWon(match.id, game.rules.stake_unit, tuple(paid), (Share(match.winners[0], stake * game.stakes),))
