"""Works out a game's summary as it is played or replayed."""

from collections import Counter
from collections.abc import Sequence

from thirtyone_protocol import Seat, Showdown, Standing
from thirtyone_tui.engine import Game, stakes_paid
from thirtyone_tui.records.reading import WrittenSeat
from thirtyone_tui.records.summary import Result, Summary
from thirtyone_tui.rules.scoring import is_thirty_one


class Tally:
    """Counts knocks and 31s as a game is played or replayed."""

    def __init__(self) -> None:
        self._hands = 0
        self._held, self._failed, self._thirty_ones = Counter[Seat](), Counter[Seat](), Counter[Seat]()

    def note(self, before: Game, after: Game) -> None:
        showdown = after.showdown
        if showdown is None or showdown is before.showdown or after.hand is None:
            return
        self._hands += 1
        self._thirty_ones.update(shown.seat for shown in showdown.hands if is_thirty_one(shown.value))
        if (knocker := after.hand.knocker) is not None:
            (self._failed if _lost(knocker, showdown) else self._held)[knocker] += 1

    def summary(
        self,
        game: Game,
        game_id: str,
        started: float | None,
        evening: str,
        names: Sequence[str],
        seats: Sequence[WrittenSeat],
    ) -> Summary:
        """The game's summary. `seats` is empty for a record from before format 3, which has only the `names`."""
        names, rules = [seat.name for seat in seats] or names, game.rules
        winners = [] if game.winner is None else [at for at, seat in enumerate(seats) if seat.winner] or [game.winner]
        results = tuple(
            Result(
                name,
                1 if seat in winners else _place(game, seat, winners),
                self._held[seat],
                self._failed[seat],
                self._thirty_ones[seat],
                round(seats[seat].money * 100) if seats else _winnings(game, seat),
                seats[seat].robot if seats else None,
            )
            for seat, name in enumerate(names)
        )
        winner = names[winners[0]] if winners else None
        return Summary(
            game_id, started, rules.title, self._hands, winner, rules.stake_unit, results, rules.preset, evening
        )


def _lost(seat: Seat, showdown: Showdown) -> bool:
    """Whether a seat lost the hand by its cards. A zombie's bite, which can land on anyone, does not count."""
    if showdown.void:
        return seat in showdown.lowest
    return any(payment.payer == seat and payment.reason != "attack" for payment in showdown.payments)


def _place(game: Game, seat: Seat, winners: list[Seat]) -> int:
    def lasted(index: Seat, player: Standing) -> tuple[bool, bool, int, int]:
        return index in winners, player.status == "in", player.out_in_hand or 0, player.lives

    own = lasted(seat, game.players[seat])
    return 1 + sum(lasted(index, player) > own for index, player in enumerate(game.players))


def _winnings(game: Game, seat: Seat) -> int:
    """What each seat won or lost. Where the record does not say, the winner took every stake."""
    if game.winner is None:
        return 0
    pot = game.stakes if seat == game.winner else 0
    return game.rules.stake_hundredths * (pot - stakes_paid(game, range(len(game.players)))[seat])
