"""The league in words, for its dialogs and for `thirtyone stats`."""

from collections.abc import Iterator

from thirtyone_tui.i18n import _, formats, ngettext, pgettext
from thirtyone_tui.ledger.bill import BillLine
from thirtyone_tui.ledger.league.evenings import PastEvening
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.reading import LeagueOnDisk, ledger_fault
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.ledger.league.standings import LeagueRow


def day(evening: PastEvening) -> str:
    return formats.date(evening.games[0].day_time)


def score(row: LeagueRow) -> str:
    return pgettext("a percentage", "{number}%", number=row.score)


def winnings(row: LeagueRow) -> list[str]:
    """Money won or lost in words, such as `+$3` and `-2 sweets`."""
    return [formats.amount(won, unit, signed=True) for unit, won in row.winnings.items()]


def ranked_name(row: LeagueRow, *, spoken: bool = False) -> str:
    """A player's name with their rank. When spoken it does not start with a number, since answers do."""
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


def no_games(league: League) -> str:
    if league.games:
        return _("No finished game is among those chosen.")
    return _("No finished games yet. Each is saved by itself when it ends.")


def faults(disk: LeagueOnDisk) -> Iterator[str]:
    """What is wrong with this laptop's ledger. Records that were passed over are listed apart."""
    found = disk.faults
    if found.disk:
        yield ledger_fault(disk.ledger.path, found.disk)
    if found.entries:
        yield ngettext(
            "{count} entry of the league is damaged. The next laptop that has it will mend it.",
            "{count} entries of the league are damaged. The next laptop that has them will mend them.",
            found.entries,
        )
    for path in found.ledger_files:
        yield _("The league's file was damaged, and games may be missing. It is kept as {path}.", path=path)
    yield from found.others


def payment(line: BillLine, *, is_paid: bool) -> str:
    words = _("{payer} paid {payee} {amount}.") if is_paid else _("{payer} owes {payee} {amount}.")
    return words.format(payer=line.payer, payee=line.payee, amount=formats.amount(line.amount, line.unit))


def incompleteness(evening: PastEvening) -> str:
    if not evening.is_incomplete:
        return ""
    return _("Some of this evening is missing or damaged on this laptop, so its bill is not complete.")


def payments(evening: PastEvening, *, with_paid: bool = True) -> list[str]:
    lines = (payment(line, is_paid=is_paid) for line, is_paid in evening.lines if with_paid or not is_paid)
    return list(filter(None, [incompleteness(evening), *lines])) or [_("Nobody owes anything.")]


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def result(game: LeagueGame) -> str:
    title = game.summary.title
    if game.summary.winner is None:
        words = _("{game}: unfinished", game=title)
    else:
        names = [entrant.name for entrant in game.entrants.values() if entrant.place == 1]
        words = _("{game}: won by {names}", game=title, names=formats.and_list(names))
    return words if game.status == "counts" else not_counted(words)


def not_counted(game: str) -> str:
    return _("{game} (does not count)", game=game)


def why_not_counted(game: LeagueGame) -> str:
    if game.status == "superseded":
        return _("This game was finished at two tables, and the other result counts.")
    return _("This game is marked as not counting.") if game.status == "not_counted" else ""


def players(game: LeagueGame) -> str:
    entrants = game.entrants.items()
    return formats.and_list([_("{name} (robot)", name=e.name) if key.robot else e.name for key, e in entrants])
