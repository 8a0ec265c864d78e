"""What the list of games and the league need to know about one game."""

from collections import Counter

from msgspec import Struct

from thirtyone_protocol import Seat, Showdown, Standing
from thirtyone_tui.engine import Game, stakes_paid
from thirtyone_tui.records.reading import Record
from thirtyone_tui.records.replaying import Playback
from thirtyone_tui.rules.scoring import is_thirty_one


class Result(Struct, frozen=True, array_like=True, gc=False):
    """How one seat fared."""

    name: str
    place: int
    """From 1. Those who went out in the same hand share one."""
    knocks_held: int
    knocks_failed: int
    thirty_ones: int
    winnings: int
    """In hundredths of the game's unit, less the stakes paid."""
    robot: bool | None = None
    """None where the record does not say."""


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    started: float | None
    title: str
    hands: int
    winner: str | None
    unit: str
    results: tuple[Result, ...]
    preset: str
    evening: str

    @property
    def names_robots(self) -> bool:
        """Records from before format 3 do not."""
        return self.results[0].robot is not None


def summarise(record: Record) -> Summary:
    playback = Playback(record)
    held, failed, thirty_ones = Counter[Seat](), Counter[Seat](), Counter[Seat]()
    hands = 0
    for before, _, game in playback:
        showdown = game.showdown
        if showdown is None or showdown is before.showdown or game.hand is None:
            continue
        hands += 1
        thirty_ones.update(shown.seat for shown in showdown.hands if is_thirty_one(shown.value))
        if (knocker := game.hand.knocker) is not None:
            (failed if _lost(knocker, showdown) else held)[knocker] += 1
    game, rules, seats = playback.game, record.rules, record.seats
    names = [seat.name for seat in seats] or playback.names
    winners = [] if game.winner is None else [at for at, seat in enumerate(seats) if seat.winner] or [game.winner]
    results = tuple(
        Result(
            name,
            1 if seat in winners else _place(game, seat, winners),
            held[seat],
            failed[seat],
            thirty_ones[seat],
            round(seats[seat].money * 100) if seats else _winnings(game, seat),
            seats[seat].robot if seats else None,
        )
        for seat, name in enumerate(names)
    )
    winner = names[winners[0]] if winners else None
    return Summary(
        record.id, record.started, rules.title, hands, winner, rules.stake_unit, results, rules.preset, record.evening
    )


def _lost(seat: Seat, showdown: Showdown) -> bool:
    """By the cards, that is. A zombie's bite can land on anyone."""
    if showdown.void:
        return seat in showdown.lowest
    return any(payment.payer == seat and payment.reason != "attack" for payment in showdown.payments)


def _place(game: Game, seat: Seat, winners: list[Seat]) -> int:
    def lasted(index: Seat, player: Standing) -> tuple[bool, bool, int, int]:
        return index in winners, player.status == "in", player.out_in_hand or 0, player.lives

    own = lasted(seat, game.players[seat])
    return 1 + sum(lasted(index, player) > own for index, player in enumerate(game.players))


def _winnings(game: Game, seat: Seat) -> int:
    """Where the record does not say, the winner took every stake."""
    if game.winner is None:
        return 0
    pot = game.stakes if seat == game.winner else 0
    return game.rules.stake_hundredths * (pot - stakes_paid(game, range(len(game.players)))[seat])
