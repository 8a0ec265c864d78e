"""Tells each client what has changed since it last heard, and only what it may know."""

from dataclasses import dataclass

from thirtyone_protocol import Person, PersonId, Room, Rulebook, Seat, Update, Welcome
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.effects import Peer
from thirtyone_tui.host.table.table_state import TableState
from thirtyone_tui.rules import rulebook


@dataclass
class Surroundings:
    """What the server knows of the machine and the network, for the room to show."""

    addresses: tuple[str, ...] = ()
    nearby: tuple[str, ...] = ()
    trouble: str = ""


class Teller:
    def __init__(self, sitting: TableState) -> None:
        self._sitting = sitting
        self.surroundings = Surroundings()
        self.room = self._room()
        self.rulebook = self._rulebook()
        self._game: engine.Game | None = None
        self._welcomed: dict[Peer, PersonId] = {}

    def tell(self) -> None:
        sitting, evening = self._sitting, self._sitting.evening
        room, book, lines = self._room(), self._rulebook(), sitting.talk.take_untold()
        game = evening.match.game if evening.match else None
        new_room = room if room != self.room else None
        new_book = book if book != self.rulebook else None
        new_game = game if game is not self._game else None
        updates: dict[Seat | None, Update] = {}
        for peer, person in sitting.company.people.items():
            seat = evening.seat_of(person)
            if self._welcomed.get(peer) != person:
                view = engine.view_for(game, seat, evening.number) if game else None
                everything = Update(room, book, view, tuple(sitting.talk.recent))
                sitting.effects.send += [(peer, Welcome(person)), (peer, everything)]
            elif new_room or new_book or new_game or lines:
                audience = seat if new_game else None
                if audience not in updates:
                    view = engine.view_for(new_game, audience, evening.number) if new_game else None
                    updates[audience] = Update(new_room, new_book, view, lines)
                sitting.effects.send.append((peer, updates[audience]))
        self.room, self.rulebook, self._game = room, book, game
        self._welcomed = dict(sitting.company.people)

    def _rulebook(self) -> Rulebook:
        evening = self._sitting.evening
        rules = evening.rules
        players = len(evening.match.seats if evening.match else evening.players)
        return rulebook(rules, min(max(players, rules.fewest_players), rules.most_players))

    def _room(self) -> Room:
        evening, in_charge = self._sitting.evening, self._sitting.in_charge()
        match = evening.match
        shown = (member for member in evening.members.values() if not member.left or evening.has_played(member.id))
        return Room(
            title=evening.title,
            phase=evening.phase,
            people=tuple(map(self._person, shown)),
            in_charge=in_charge.id if in_charge else None,
            settings=evening.settings,
            games=evening.ledger.games,
            seconds=max(0, int(match.finished - match.started)) if match and match.finished is not None else 0,
            debts=evening.ledger.debts,
            records=tuple(evening.records),
            addresses=self.surroundings.addresses,
            nearby=self.surroundings.nearby,
            trouble=self.surroundings.trouble,
        )

    def _person(self, member: Member) -> Person:
        sitting, person = self._sitting, member.id
        company, ledger, game = sitting.company, sitting.evening.ledger, sitting.evening.game
        seat = sitting.evening.seat_of(person)
        holds_cards = game is not None and game.hand is not None and seat in game.hand.order
        return Person(
            id=person,
            name=member.name,
            role=member.role,
            seat=seat,
            presence="left" if member.left else "here" if sitting.is_available(member) else "away",
            robot=member.robot,
            ready=member.is_tables_robot or person in company.ready,
            sitting_out=member.sitting_out,
            stand_in=holds_cards and sitting.computer_plays_for(member),
            joining=member.joining,
            replacement=member.replacement,
            games=ledger.played[person],
            wins=ledger.wins[person],
            balance=ledger.balance(person),
            guess=company.guesses.get(person),
            guesses=member.guesses,
            guesses_right=member.guesses_right,
        )
