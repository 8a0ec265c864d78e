"""A recorded game as a row of moments to step through, with every card face up."""

from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_protocol import Cards, Event, Move, Seat, View
from thirtyone_tui.engine import Dealt, Game, Joined, Left, Moved, awaited, stakes_paid, view_for
from thirtyone_tui.records.reading import Record
from thirtyone_tui.records.replaying import Playback
from thirtyone_tui.rules import Rules


class Moment(NamedTuple):
    """The table after a deal or a move; or, with `shown`, the showdown that followed."""

    game: Game
    before: Game | None = None
    move: Moved | None = None
    shown: bool = False

    @property
    def view(self) -> View:
        """A watcher's view of this moment. Nobody has paid until the showdown's own moment."""
        return view_for(replace(self.game, players=self.before.players) if self.before else self.game, None)

    @property
    def hands(self) -> tuple[Cards, ...]:
        """The cards of each seat."""
        return self.game.hand.cards if self.game.hand else ()

    @property
    def blind(self) -> Cards:
        return self.game.hand.blind if self.game.hand else ()

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened since the moment before."""
        told = len(self.before.hand.history) if self.move and self.before and self.before.hand else 0
        return self.view.history[told:]

    @property
    def mover(self) -> Seat | None:
        return self.move.seat if self.move else None

    @property
    def new_cards(self) -> Cards:
        """The cards that the move brought into the mover's hand."""
        if not (self.move and self.before and self.before.hand):
            return ()
        return tuple(card for card in self.hands[self.move.seat] if card not in self.before.hand.cards[self.move.seat])

    def choice(self) -> tuple[View, Move] | None:
        """What the mover could see, and what they did."""
        return (view_for(self.before, self.move.seat), self.move.move) if self.move and self.before else None


class ReplayHand(NamedTuple):
    """One hand of a replay."""

    moments: list[Moment]
    afterwards: list[tuple[Seat, str]]
    """What each seat did after the hand: "buy_back", "join" or "leave"."""


class Replay(NamedTuple):
    rules: Rules
    names: list[str]
    hands: list[ReplayHand]
    ending: View | None
    """The game's last view, if it has a winner."""
    prize: int
    """What the winner took from the pot, in hundredths."""


def replay_of(record: Record) -> Replay:
    playback, hands = Playback(record), list[ReplayHand]()
    move: tuple[Game | None, Moved | None] = (None, None)
    for before, happening, game in playback:
        if isinstance(happening, Dealt):
            hands.append(ReplayHand([], []))
        elif awaited(before) == "deal" or before.may_buy_back:
            if hands and (change := _between_hands(happening, game)):
                hands[-1].afterwards.append(change)
            continue
        if isinstance(happening, Dealt | Moved):
            move = (before, happening if isinstance(happening, Moved) else None)
        # A draw from an empty stock and the shuffle that completes it are one moment.
        if awaited(game) != "restock":
            hands[-1].moments.append(Moment(game, *move))
        if game.showdown is not None:
            hands[-1].moments.append(Moment(game, shown=True))
    ending = view_for(playback.game, None) if hands and playback.game.winner is not None else None
    return Replay(record.rules, playback.names, hands, ending, _prize(record, playback.game))


def _prize(record: Record, game: Game) -> int:
    stake = game.rules.stake_hundredths
    if not (stake and record.seats):  # where the record does not say, the winner took every stake
        return stake * game.stakes
    if game.winner is None or (gain := round(record.seats[game.winner].money * 100)) <= 0:
        return 0
    people = [seat for seat, written in enumerate(record.seats) if not written.robot]
    return gain + stake * stakes_paid(game, people).get(game.winner, 0)


def _between_hands(happening: object, game: Game) -> tuple[Seat, str] | None:
    match happening:
        case Moved(seat, Move("buy_back")):
            return seat, "buy_back"
        case Joined():
            return len(game.players) - 1, "join"
        case Left(seat):
            return seat, "leave"
    return None
