"""One game at the table: who plays it, and who has money in it."""

from collections import Counter

from msgspec import Struct, field

from thirtyone_protocol import PersonId, Seat
from thirtyone_tui import engine
from thirtyone_tui.bots.habits import Habits
from thirtyone_tui.records.writing import RecordWriter, WriterMark


class Checkpoint(Struct, frozen=True):
    """A match as it was at its latest showdown, or at its start."""

    game: engine.Game
    seats: tuple[PersonId, ...]
    staked: frozenset[Seat]
    unconfirmed: frozenset[PersonId]
    returned: Counter[PersonId]
    writer: WriterMark


class Match(Struct):
    id: str
    seats: list[PersonId]
    game: engine.Game
    writer: RecordWriter
    started: float
    staked: set[Seat]
    """The seats that play for the pot. Never a robot's."""
    unconfirmed: set[PersonId]
    """The people who were dealt in before they agreed to the stake."""
    returned: Counter[PersonId] = field(default_factory=Counter)
    pot_won: bool = False
    habits: Habits = {}
    finished: float | None = None
    winners: tuple[PersonId, ...] = ()
    ending: str = ""
    """The id of this table's ending of the game, once it has one."""
    is_booked: bool = False
    """The ledger has the finished game."""
    _checkpoint: Checkpoint | None = None
    _tried: tuple[engine.Game, engine.Input, engine.Game | engine.Refusal] | None = None

    def after(self, happening: engine.Input) -> engine.Game | engine.Refusal:
        """What an input would make of the game.

        The latest result is remembered, since a move is checked and then made.
        """
        if not (self._tried and self._tried[0] is self.game and self._tried[1] == happening):
            self._tried = self.game, happening, engine.apply(self.game, happening)
        return self._tried[2]

    def set_checkpoint(self) -> None:
        people = tuple(self.seats), frozenset(self.staked), frozenset(self.unconfirmed)
        self._checkpoint = Checkpoint(self.game, *people, self.returned.copy(), self.writer.mark())

    def rewind(self) -> None:
        back = self._checkpoint
        assert back is not None
        self.game, self.seats, self.returned = back.game, list(back.seats), back.returned.copy()
        self.staked, self.unconfirmed = set(back.staked), set(back.unconfirmed)
        self.writer.rewind(back.writer)

    @property
    def is_to_be_booked(self) -> bool:
        """Whether the ledger is due an entry: when the pot is decided, and again if robots play on and finish."""
        return not self.is_booked and (self.finished is not None or (self.pot_won and not self.ending))

    @property
    def pot_is_open(self) -> bool:
        """Whether the game has a pot that is still being played for."""
        return len(self.staked) > 1 and not self.pot_won and self.finished is None

    def paid(self, game: engine.Game | None = None) -> dict[PersonId, int]:
        """What each person has put into the pot, by now or by some other state of the game."""
        stake, stakes = self.game.rules.stake_hundredths, engine.stakes_paid(game or self.game, sorted(self.staked))
        return {self.seats[seat]: stake * count - self.returned[self.seats[seat]] for seat, count in stakes.items()}
