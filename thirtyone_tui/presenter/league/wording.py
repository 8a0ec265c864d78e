"""The league in words, for its dialogs and for `thirtyone stats`."""

from collections.abc import Iterator

from thirtyone_tui.i18n import _, formats, ngettext, pgettext
from thirtyone_tui.records.evenings import Paid, PastEvening
from thirtyone_tui.records.league import LeagueRow
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.selection import LeagueGame


def day(evening: PastEvening) -> str:
    return formats.date(evening.games[0].day_time)


def score(row: LeagueRow) -> str:
    return pgettext("a percentage", "{number}%", number=row.score)


def winnings(row: LeagueRow) -> list[str]:
    """Such as `+$3` and `-2 sweets`."""
    return [formats.amount(won, unit, signed=True) for unit, won in row.winnings.items()]


def ranked_name(row: LeagueRow, *, spoken: bool = False) -> str:
    """A spoken one does not start with a number, since answers do."""
    if spoken and row.rank:
        return _("{name}, rank {rank}", name=row.name, rank=row.rank)
    if row.robot:
        return _("{name} (robot)", name=row.name)
    return _("{rank}. {name}", rank=row.rank, name=row.name) if row.rank else row.name


def record(row: LeagueRow) -> Iterator[str]:
    """The part of a career that a list has room for."""
    yield ngettext("Won {wins} of {count} game.", "Won {wins} of {count} games.", row.games, wins=row.wins)
    if not (row.rank or row.robot):
        yield _("That is too few for a rank.")
    if any(row.winnings.values()):
        yield _("Winnings: {amounts}.", amounts=", ".join(winnings(row)))


def career(row: LeagueRow) -> Iterator[str]:
    yield from record(row)
    if knocks := row.knocks_held + row.knocks_failed:
        yield ngettext("{held} of {count} knock held.", "{held} of {count} knocks held.", knocks, held=row.knocks_held)
    if row.thirty_ones:
        yield ngettext("Had 31 in {count} hand.", "Had 31 in {count} hands.", row.thirty_ones)
    if row.streak > 1:
        yield _("Has won the last {count} games.", count=row.streak)
    if row.best_streak > max(row.streak, 1):
        yield _("Longest streak: {count} wins.", count=row.best_streak)


def about_score() -> str:
    return _("Score: the share of the others outlasted in an average game.")


def no_games(library: Library) -> str:
    if library.games:
        return _("No finished game is among those chosen.")
    return _("No finished games yet. Each is saved by itself when it ends.")


def payment(paid: Paid) -> str:
    amount = formats.amount(paid.hundredths, paid.unit)
    return _("{payer} paid {payee} {amount}.", payer=paid.payer, payee=paid.payee, amount=amount)


def payments(evening: PastEvening) -> list[str]:
    return [payment(paid) for paid in evening.payments] or [_("Nobody owed anything.")]


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def result(game: LeagueGame) -> str:
    summary = game.saved.summary
    if summary.winner is None:
        return _("{game}: unfinished", game=summary.title)
    names = [entrant.name for entrant in game.entrants.values() if entrant.place == 1]
    return _("{game}: won by {names}", game=summary.title, names=formats.and_list(names))


def players(game: LeagueGame) -> str:
    entrants = game.entrants.items()
    return formats.and_list([_("{name} (robot)", name=e.name) if key.robot else e.name for key, e in entrants])
