"""Plays a record through the engine, which is how it is checked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from thirtyone_protocol import Cards, Move, Seat, clean_text
from thirtyone_tui import engine
from thirtyone_tui.engine import CallLastHand, Dealt, Game, Input, Joined, Left, Moved, Refusal, Restocked
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import known
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.records.notation import read_move
from thirtyone_tui.records.reading import Record, WrittenHand
from thirtyone_tui.records.summary import LONGEST_NAME, Summary
from thirtyone_tui.records.tally import Tally
from thirtyone_tui.rules.typed_cards import read_cards


class Step(NamedTuple):
    before: Game
    happening: Input
    after: Game


class Playback:
    """One pass through a record. Iterating raises `BadInputError` where the record breaks the rules."""

    def __init__(self, record: Record) -> None:
        self.names = list(record.players)
        """The name at each seat, latecomers included as they join."""
        self._record = record
        self._seats = {name: seat for seat, name in enumerate(self.names)}
        self._hand_number = 0
        self._place: str | tuple[int, str] = "start"
        """Where the playback has got to: a key of the record, or the number and the text of a move."""
        self._unlisted = 0
        """Cards at the bottom of the stock that the record leaves out."""
        self.game = engine.new_game(record.rules, len(self.names))

    def __iter__(self) -> Iterator[Step]:
        try:
            self._start()
            yield from self._seating(self._record.seating)
            for number, written in enumerate(self._record.hands, start=1):
                self._hand_number, self._place = number, ""
                yield from self._hand(written)
                if self.game.showdown is None and (
                    written.rebuys or written.seating or number < len(self._record.hands)
                ):
                    raise BadInputError(
                        _("The moves stop before the hand is over: it is {name}'s turn.", name=self._whose_turn())
                    )
                yield from self._rebuys(written.rebuys)
                yield from self._seating(written.seating)
        except BadInputError as error:
            raise BadInputError(f"{self._where()}: {error}") from None
        if len(self._record.seats) not in (0, len(self.names)):
            raise BadInputError(_("seats needs one entry for each of {players}.", players=and_list(self.names)))

    def _where(self) -> str:
        if isinstance(self._place, tuple):
            move, text = self._place
            return _(
                "Hand {number}, move {move} ({text})", number=self._hand_number, move=move, text=clean_text(text, 100)
            )
        hand = _("Hand {number}", number=self._hand_number) if self._hand_number else ""
        return ", ".join(filter(None, [hand, self._place]))

    def _start(self) -> None:
        lives = [player.lives for player in self.game.players]
        for name, number in self._record.start.items():
            lives[self._seat(name)] = number
        if sum(map(bool, lives)) < 2:
            raise BadInputError(_("At least two players need lives."))
        self.game = engine.new_game(self.game.rules, len(lives), lives)

    def _apply(self, happening: Input) -> Step:
        before, after = self.game, engine.apply(self.game, happening)
        if isinstance(after, Refusal):
            raise BadInputError(worded(after.phrase))
        if after.hand is not None and len(after.hand.stock) < self._unlisted:
            raise BadInputError(_("A card comes up that the stock does not list."))
        self.game = after
        return Step(before, happening, after)

    def _hand(self, written: WrittenHand) -> Iterator[Step]:
        if self.game.winner is not None:
            raise BadInputError(_("The game is over: {name} has won.", name=self.names[self.game.winner]))
        if written.last_hand:
            yield self._apply(CallLastHand())
        yield self._apply(self._deal(written))
        restocks = iter(written.restocks)
        for number, line in enumerate(written.moves, start=1):
            self._place = number, line
            name, move = _name_and_action(line)
            seat = self._seat(name)
            if self.game.showdown is not None:
                raise BadInputError(_("The hand is already over."))
            if seat != self.game.turn:
                raise BadInputError(_("That is out of turn: it is {name}'s turn.", name=self._whose_turn()))
            step = self._apply(Moved(seat, read_move(move, self.game.rules)))
            yield step
            if (hand := step.after.hand) and hand.stage == "restock":
                yield self._apply(Restocked(self._restock(next(restocks, ""), hand.pile[1:])))
        self._place = ""

    def _deal(self, written: WrittenHand) -> Dealt:
        dealer, due = self._seat(written.dealer), engine.next_dealer(self.game)
        if due not in (None, dealer):
            raise BadInputError(
                _("The dealer must be {due}, not {name}.", due=self.names[due], name=self.names[dealer])
            )
        order = engine.turn_order(self.game, dealer)
        if dealer not in order:
            raise BadInputError(_("{name} is out and cannot be the dealer.", name=self.names[dealer]))
        hands = {self._seat(name): self._cards(cards) for name, cards in written.deal.items()}
        for seat, name in enumerate(self.names):
            if seat in hands and seat not in order:
                raise BadInputError(_("{name} is out and gets no cards.", name=name))
            if seat in order and len(hands.get(seat, ())) != 3:
                raise BadInputError(_("The deal must give {name} three cards.", name=name))
        blind, stock = self._cards(written.blind), self._cards(written.stock)
        rest = dict.fromkeys(self.game.rules.cards)
        for card in (card for place in (*hands.values(), blind, stock) for card in place):
            if card not in rest:
                raise BadInputError(_("{card} is dealt twice.", card=card))
            del rest[card]
        self._unlisted = len(rest)
        return Dealt(dealer, tuple(hands.get(seat, ()) for seat in range(len(self.names))), blind, (*stock, *rest))

    def _restock(self, written: str | list[str], pile: Cards) -> Cards:
        stock = self._cards(written)
        if not stock:
            raise BadInputError(_("The stock is empty, and restocks does not list the new one."))
        if strays := [card for card in stock if card not in pile]:
            raise BadInputError(_("{card} is in restocks, but not under the top of the pile.", card=strays[0]))
        self._unlisted = len(pile) - len(stock)
        return (*stock, *(card for card in pile if card not in stock))

    def _rebuys(self, names: list[str]) -> Iterator[Step]:
        self._place = "rebuys"
        seats = [self._seat(name) for name in names]
        for seat in seats:
            if seat not in self.game.may_buy_back or seats.count(seat) > 1:
                raise BadInputError(_("{name} is not due a buy-back.", name=self.names[seat]))
        for seat in self.game.may_buy_back:
            answer: Literal["buy_back", "stay_out"] = "buy_back" if seat in seats else "stay_out"
            yield self._apply(Moved(seat, Move(answer)))

    def _seating(self, lines: list[str]) -> Iterator[Step]:
        for line in lines:
            self._place = f"seating ({clean_text(line, 100)})"
            name, change = _name_and_action(line)
            if known(change, ("join", "leave"), N_("'{word}' is not a change of seats.")) == "leave":
                yield self._apply(Left(self._seat(name)))
                continue
            name = clean_text(name, LONGEST_NAME)
            if not name or (name in self._seats and self.game.players[self._seats[name]].status != "left"):
                raise BadInputError(_("Whoever joins needs a name of their own."))
            self._seats[name] = len(self.names)
            self.names.append(name)
            yield self._apply(Joined())

    def _seat(self, name: str) -> Seat:
        if name in self._seats:
            return self._seats[name]
        name = clean_text(name, LONGEST_NAME)
        alike = [each for each in self._seats if each.casefold() == name.casefold()]
        if name not in alike and len(alike) != 1:
            raise BadInputError(
                _("'{name}' is not one of the players, {players}.", name=name, players=and_list([*self._seats]))
            )
        return self._seats[name if name in alike else alike[0]]

    def _cards(self, written: str | list[str]) -> Cards:
        return read_cards(written if isinstance(written, str) else " ".join(written), self.game.rules)

    def _whose_turn(self) -> str:
        assert self.game.turn is not None
        return self.names[self.game.turn]


def summarise(record: Record) -> Summary:
    playback, tally = Playback(record), Tally()
    for before, _happening, after in playback:
        tally.note(before, after)
    return tally.summary(playback.game, record.id, record.started, record.evening, playback.names, record.seats)


def outcome(record: Record) -> dict[str, object]:
    """What `replay --json` prints: the standing after each finished hand and its buy-backs, and at the end."""
    playback = Playback(record)
    hands: dict[int, dict[str, object]] = {}
    for _before, happening, game in playback:
        if game.showdown is not None and isinstance(happening, Dealt | Restocked | Moved):
            hands[game.hands_dealt] = _standing(game, playback.names)
    game, names = playback.game, playback.names
    winner = None if game.winner is None else names[game.winner]
    return {"hands": list(hands.values()), "winner": winner, "stakes": game.stakes}


def _standing(game: Game, names: list[str]) -> dict[str, object]:
    players = dict(zip(names, game.players, strict=True))
    standing: dict[str, object] = {"lives": {name: player.lives for name, player in players.items()}}
    if game.rules.zombies:
        standing["loot"] = {name: player.loot for name, player in players.items() if player.loot}
    return standing


def _name_and_action(line: str) -> tuple[str, str]:
    """Splits a move's line at its last colon: a name may hold one, and a move never does."""
    name, colon, said = line.rpartition(":")
    if not colon:
        raise BadInputError(_("Write the name, a colon and then the move."))
    return name, said.strip()
