"""How many stakes a game has cost each seat."""

from collections import Counter
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from thirtyone_protocol import Seat, Standing
from thirtyone_tui.engine.state import CountersPaid, Game
from thirtyone_tui.rules import Rules


def stakes_paid(game: Game, seats: Collection[Seat]) -> dict[Seat, int]:
    """The stakes paid by each seat that plays for money, less those that it received. Their sum is the pot."""
    to_sit_down = 1 if game.rules.stake_per == "game" else 0
    stakes = {seat: to_sit_down + game.players[seat].buy_backs for seat in seats}
    for payer, payee, counters in game.paid:
        if payer in stakes and (payee is None or payee in stakes):
            stakes[payer] += counters
            if payee is not None:
                stakes[payee] -= counters
    return stakes


def counters_held(player: Standing, rules: Rules) -> int:
    """The counters that a player could lose. Loot counts, and a free life and welfare do not."""
    return max(player.lives - rules.spare_lives - player.free_life, 0) + player.loot


def with_counters_paid(game: Game, newly_paid: Iterable[CountersPaid]) -> Game:
    if game.rules.stake_per == "game":
        return game
    totals = Counter[tuple[Seat, Seat | None]]()
    for payer, payee, counters in (*game.paid, *newly_paid):
        totals[payer, payee] += counters
    return replace(game, paid=tuple(CountersPaid(*pair, counters) for pair, counters in totals.items()))
