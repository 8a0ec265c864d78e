"""The standings: one row for each player, added up from the games that count."""

from collections.abc import Iterable

from msgspec import Struct

from thirtyone_tui.ledger.league.selection import LeagueGame, PlayerKey

FORM_GAMES = 20
_GAMES_TO_RANK = 5


class Finish(Struct, frozen=True, gc=False):
    place: int
    players: int


class LeagueRow(Struct):
    """One player's line in the league."""

    name: str
    robot: bool = False
    games: int = 0
    wins: int = 0
    knocks_held: int = 0
    knocks_failed: int = 0
    thirty_ones: int = 0
    streak: int = 0
    """Wins in a row, up to the player's latest game."""
    best_streak: int = 0
    winnings: dict[str, int] = {}
    """What the player won or lost, in hundredths, by unit."""
    form: list[Finish] = []
    """The player's places in their latest games, oldest first."""
    beaten: float = 0
    """The share of their rivals that they outlasted, summed over their games."""
    rank: int | None = None
    """The player's rank. None for a robot, and for somebody with too few games."""

    @property
    def counts(self) -> tuple[int, ...]:
        """The row's numbers, from `games` to `best_streak`."""
        return (
            self.games,
            self.wins,
            self.knocks_held,
            self.knocks_failed,
            self.thirty_ones,
            self.streak,
            self.best_streak,
        )

    @property
    def score(self) -> int:
        """The player's score, in per cent. It is an average, so a missed evening does not lower it."""
        return round(100 * self.beaten / self.games)


def ranked_rows(games: Iterable[LeagueGame]) -> list[LeagueRow]:
    """The rows for games in the order of play. Players with a rank come first, and robots last."""
    rows: dict[PlayerKey, LeagueRow] = {}
    for game in games:
        if game.is_in_standings:
            places = {player: entrant.place for player, entrant in game.entrants.items()}
            everyone = list(places.values())
            people = everyone if game.solo else [place for player, place in places.items() if not player.robot]
            for player, place in places.items():
                row = rows.get(player) or rows.setdefault(player, LeagueRow("", player.robot))
                _add(row, game, player, place, everyone if player.robot else people)
    needed = _games_needed(rows.values())
    ranked = [row for row in rows.values() if not row.robot and row.games >= needed]
    for row in ranked:
        row.rank = 1 + sum(other.score > row.score for other in ranked)
    return sorted(rows.values(), key=lambda row: (row.robot, row.rank is None, -row.score, row.name.casefold()))


def _games_needed(rows: Iterable[LeagueRow]) -> int:
    """How many games a rank takes, so that a visitor's one lucky game does not head a season."""
    return min(max((row.games for row in rows if not row.robot), default=0) // 4, _GAMES_TO_RANK)


def _add(row: LeagueRow, game: LeagueGame, player: PlayerKey, place: int, rivals: list[int]) -> None:
    """Adds one game to a row. `rivals` are places, the player's own among them. A shared place counts half."""
    entrant, summary = game.entrants[player], game.summary
    has_won = place == 1 and summary.winner is not None
    row.name = entrant.name
    row.games += 1
    row.wins += has_won
    row.streak = row.streak + 1 if has_won else 0
    row.best_streak = max(row.best_streak, row.streak)
    row.form.append(Finish(place, len(summary.results)))
    del row.form[:-FORM_GAMES]
    outlasted = sum(other > place for other in rivals) + (rivals.count(place) - 1) / 2
    row.beaten += outlasted / (len(rivals) - 1) if len(rivals) > 1 else 0.5
    for result in entrant.results:
        row.knocks_held += result.knocks_held
        row.knocks_failed += result.knocks_failed
        row.thirty_ones += result.thirty_ones
        if result.winnings:
            row.winnings[game.unit] = row.winnings.get(game.unit, 0) + result.winnings
