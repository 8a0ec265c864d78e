"""Plays a record through the engine, which is how it is checked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from thirtyone_protocol import Cards, Move, Seat, clean_text
from thirtyone_tui import engine
from thirtyone_tui.engine import CallLastHand, Dealt, Game, Input, Joined, Left, Moved, Refusal, Restocked
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.notation import LONGEST_NAME, read_move
from thirtyone_tui.records.reading import Record, WrittenHand
from thirtyone_tui.rules.spelling import known, listed
from thirtyone_tui.rules.typed_cards import read_cards


class Step(NamedTuple):
    before: Game
    happening: Input
    after: Game


class Playback:
    """One pass through a record. Iterating raises `BadInputError` where the record breaks the rules."""

    def __init__(self, record: Record) -> None:
        self.names = list(record.players)
        """By seat, latecomers included as they join."""
        self._record = record
        self._seats = {name: seat for seat, name in enumerate(self.names)}
        self._part, self._move = "start", ""
        self._unlisted = 0
        """Cards at the bottom of the stock that the record leaves out."""
        self.game = engine.new_game(record.rules, len(self.names))

    def __iter__(self) -> Iterator[Step]:
        try:
            self._start()
            self._part = "Before the first hand"
            yield from self._seating(self._record.seating)
            for number, written in enumerate(self._record.hands, start=1):
                self._part, self._move = f"Hand {number}", ""
                yield from self._hand(written)
                if self.game.showdown is None and (
                    written.rebuys or written.seating or number < len(self._record.hands)
                ):
                    raise BadInputError(f"The moves stop before the hand is over: {self._whose_turn()}.")
                yield from self._rebuys(written.rebuys)
                yield from self._seating(written.seating)
        except BadInputError as error:
            raise BadInputError(f"{self._part}{self._move}: {error}") from None

    def _start(self) -> None:
        lives = [player.lives for player in self.game.players]
        for name, number in self._record.start.items():
            lives[self._seat(name)] = number
        if sum(map(bool, lives)) < 2:
            raise BadInputError("At least two players need lives.")
        self.game = engine.new_game(self.game.rules, len(lives), lives)

    def _apply(self, happening: Input) -> Step:
        before, after = self.game, engine.apply(self.game, happening)
        if isinstance(after, Refusal):
            raise BadInputError(after.reason)
        if after.hand is not None and len(after.hand.stock) < self._unlisted:
            raise BadInputError("A card comes up that the stock does not list.")
        self.game = after
        return Step(before, happening, after)

    def _hand(self, written: WrittenHand) -> Iterator[Step]:
        if self.game.winner is not None:
            raise BadInputError(f"The game is over: {self.names[self.game.winner]} has won.")
        if written.last_hand:
            yield self._apply(CallLastHand())
        yield self._apply(self._deal(written))
        restocks = iter(written.restocks)
        for number, line in enumerate(written.moves, start=1):
            self._move = f", move {number} ({line[:100]})"
            name, move = _name_and_action(line)
            seat = self._seat(name)
            if self.game.showdown is not None:
                raise BadInputError("The hand is already over.")
            if seat != self.game.turn:
                raise BadInputError(f"That is out of turn: {self._whose_turn()}.")
            step = self._apply(Moved(seat, read_move(move, self.game.rules)))
            yield step
            if (hand := step.after.hand) and hand.stage == "restock":
                yield self._apply(Restocked(self._restock(next(restocks, ""), hand.pile[1:])))
        self._move = ""

    def _deal(self, written: WrittenHand) -> Dealt:
        dealer, due = self._seat(written.dealer), engine.next_dealer(self.game)
        if due not in (None, dealer):
            raise BadInputError(f"The dealer must be {self.names[due]}, not {self.names[dealer]}.")
        order = engine.turn_order(self.game, dealer)
        if dealer not in order:
            raise BadInputError(f"{self.names[dealer]} is out and cannot be the dealer.")
        hands = {self._seat(name): self._cards(cards) for name, cards in written.deal.items()}
        for seat, name in enumerate(self.names):
            if seat in hands and seat not in order:
                raise BadInputError(f"{name} is out and gets no cards.")
            if seat in order and len(hands.get(seat, ())) != 3:
                raise BadInputError(f"The deal must give {name} three cards.")
        blind, stock = self._cards(written.blind), self._cards(written.stock)
        rest = dict.fromkeys(self.game.rules.cards)
        for card in (card for place in (*hands.values(), blind, stock) for card in place):
            if card not in rest:
                raise BadInputError(f"{card} is dealt twice.")
            del rest[card]
        self._unlisted = len(rest)
        return Dealt(dealer, tuple(hands.get(seat, ()) for seat in range(len(self.names))), blind, (*stock, *rest))

    def _restock(self, written: str | list[str], pile: Cards) -> Cards:
        stock = self._cards(written)
        if not stock:
            raise BadInputError("The stock is empty, and restocks does not list the new one.")
        if strays := [card for card in stock if card not in pile]:
            raise BadInputError(f"{strays[0]} is in restocks, but not under the top of the pile.")
        self._unlisted = len(pile) - len(stock)
        return (*stock, *(card for card in pile if card not in stock))

    def _rebuys(self, names: list[str]) -> Iterator[Step]:
        self._move = ", rebuys"
        seats = [self._seat(name) for name in names]
        for seat in seats:
            if seat not in self.game.may_buy_back or seats.count(seat) > 1:
                raise BadInputError(f"{self.names[seat]} is not due a buy-back.")
        for seat in self.game.may_buy_back:
            answer: Literal["buy_back", "stay_out"] = "buy_back" if seat in seats else "stay_out"
            yield self._apply(Moved(seat, Move(answer)))

    def _seating(self, lines: list[str]) -> Iterator[Step]:
        for line in lines:
            self._move = f", seating ({line[:100]})"
            name, change = _name_and_action(line)
            if known(change, ("join", "leave"), "a change of seats", "Write join or leave.") == "leave":
                yield self._apply(Left(self._seat(name)))
                continue
            name = clean_text(name, LONGEST_NAME)
            if not name or (name in self._seats and self.game.players[self._seats[name]].status != "left"):
                raise BadInputError("Whoever joins needs a name of their own.")
            self._seats[name] = len(self.names)
            self.names.append(name)
            yield self._apply(Joined())

    def _seat(self, name: str) -> Seat:
        if name in self._seats:
            return self._seats[name]
        name = clean_text(name, LONGEST_NAME)
        alike = [each for each in self._seats if each.casefold() == name.casefold()]
        if name not in alike and len(alike) != 1:
            raise BadInputError(f"'{name}' is not one of the players, {listed(self._seats, 'and')}.")
        return self._seats[name if name in alike else alike[0]]

    def _cards(self, written: str | list[str]) -> Cards:
        return read_cards(written if isinstance(written, str) else " ".join(written), self.game.rules)

    def _whose_turn(self) -> str:
        assert self.game.turn is not None
        return f"it is {self.names[self.game.turn]}'s turn"


def outcome(record: Record) -> dict[str, object]:
    """What `replay --json` prints: the standing after each finished hand and its buy-backs, and at the end."""
    playback = Playback(record)
    hands: dict[int, dict[str, object]] = {}
    for _, happening, game in playback:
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
    """A name may hold a colon, and a move never does."""
    name, colon, said = line.rpartition(":")
    if not colon:
        raise BadInputError("Write the name, a colon and then the move.")
    return name, said.strip()
