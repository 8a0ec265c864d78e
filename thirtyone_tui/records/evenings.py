"""Past evenings: their games, and who paid whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from thirtyone_tui.records.selection import LeagueGame, Player, Selection
from thirtyone_tui.records.settlement import settlement


class Paid(NamedTuple):
    payer: str
    payee: str
    hundredths: int
    unit: str


class PastEvening(NamedTuple):
    games: list[LeagueGame]
    """Oldest first."""

    @property
    def day(self) -> date:
        return self.games[0].day

    @property
    def people(self) -> list[str]:
        return [name for player, name in self._names().items() if not player.robot]

    @property
    def payments(self) -> list[Paid]:
        balances: defaultdict[str, Counter[Player]] = defaultdict(Counter)
        for game in self.games:
            won = {player: sum(result.winnings for result in each.results) for player, each in game.entrants.items()}
            if any(won.values()):  # so the order, which settles ties, is the one that the table had
                balances[game.saved.summary.unit].update(won)
        names = self._names()
        return [
            Paid(names[payer], names[payee], amount, unit)
            for unit, each in balances.items()
            for payer, payee, amount in settlement(each)
        ]

    def _names(self) -> dict[Player, str]:
        return {player: entrant.name for game in self.games for player, entrant in game.entrants.items()}


def past_evenings(games: Iterable[LeagueGame], selection: Selection) -> list[PastEvening]:
    """Those with a selected game, latest first, and each whole: its money was settled for all its games together.

    Old records do not name their evening, and go by their day.
    """
    evenings: dict[str | tuple[date, bool], list[LeagueGame]] = {}
    for game in games:
        evenings.setdefault(game.saved.summary.evening or (game.day, game.solo), []).append(game)
    return [PastEvening(each) for each in reversed(evenings.values()) if selection.among(each)]
