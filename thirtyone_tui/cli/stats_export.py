"""The league for programs and spreadsheets. Only the separator and decimal mark of CSV depend on the language."""

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path

import msgspec

from thirtyone_tui.cli.reports import file_of
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.i18n.formats import decimal_mark
from thirtyone_tui.ledger.league.evenings import PastEvening
from thirtyone_tui.ledger.league.league import ChosenGames, League
from thirtyone_tui.ledger.league.reading import LeagueOnDisk
from thirtyone_tui.ledger.league.standings import LeagueRow

_COUNTS = ("games", "wins", "knocks_held", "knocks_failed", "thirty_ones", "streak", "best_streak")
# What a spreadsheet in English, German or Italian would take for something other than text.
_NOT_TEXT = re.compile(
    r"""[=+\-@'"#] | \W*\d
    | (true|false|wahr|falsch|vero|falso)[,;]?$
    | (jan|gen|feb|m[aä]r|mrz|apr|ma[yig]|ju[nl]|giu|lug|aug|ago|se[pt]|o[ckt]t|nov|de[cz]|dic)[a-z]*\W*\d""",
    re.IGNORECASE | re.VERBOSE,
)


def as_json(
    disk: LeagueOnDisk, league: League, chosen: ChosenGames, evenings: list[PastEvening] | None
) -> dict[str, object]:
    rows, faults = chosen.rows, disk.faults
    damaged = [*(path for path, _reason in faults.records), *faults.ledger_files]
    by_wins = sorted(rows, key=lambda row: (row.robot, -row.wins, row.games, row.name.casefold()))
    fields: dict[str, object] = {
        "games": chosen.count,
        "players": [_player(row) for row in by_wins],
        "damaged": [str(path) for path in (*damaged, *[disk.ledger.path] * bool(faults.entries))],
        "ranking": [{"name": row.name, "rank": row.rank, "score": row.score} for row in rows if not row.robot],
        "same": league.names.groups(),
        "robots": list(league.names.robots.values()),
    }
    return fields if evenings is None else fields | {"evenings": [_evening(disk, each) for each in evenings]}


def league_rows(rows: Sequence[LeagueRow]) -> Iterator[Sequence[object]]:
    units = sorted({unit for row in rows for unit in row.winnings})
    yield "rank", "name", "robot", "score", *_COUNTS, *(f"winnings {unit}" for unit in units)
    for row in rows:
        money = (Decimal(row.winnings.get(unit, 0)) / 100 for unit in units)
        yield row.rank, row.name, int(row.robot), row.score, *row.counts, *money


def payment_rows(evenings: list[PastEvening]) -> Iterator[Sequence[object]]:
    yield "date", "payer", "payee", "amount", "unit", "paid"
    for evening in evenings:
        for line, is_paid in evening.lines:
            yield evening.day, line.payer, line.payee, Decimal(line.amount) / 100, line.unit, int(is_paid)


def write_csv(rows: Iterable[Sequence[object]], file: str) -> None:
    """Writes the rows as a spreadsheet in the current language reads them. The file "-" is standard output."""
    text = io.StringIO()
    # Excel splits at semicolons where the comma marks decimals. A `sep=` line would make it ignore the encoding's mark.
    writer = csv.writer(text, delimiter=";" if decimal_mark() == "," else ",")
    writer.writerows(map(_cell, row) for row in rows)
    data = text.getvalue().encode("utf-8-sig")  # the byte order mark tells Excel that it is UTF-8
    if file == "-":
        sys.stdout.buffer.write(data)
        return
    try:
        Path(file).write_bytes(data)
    except OSError as error:
        raise BadInputError(_("Cannot write {path}: {cause}.", path=file, cause=cause(error))) from None


def _cell(value: object) -> object:
    if isinstance(value, Decimal):
        return str(value).replace(".", decimal_mark())
    return _as_text(value) if isinstance(value, str) else value


def _as_text(cell: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would not keep as text.

    A spreadsheet that is set to another language splits the cell at the other separator, so each part is guarded.
    """
    parts = re.split("(?<=,)" if decimal_mark() == "," else "(?<=;)", cell)
    return "".join(
        f"'{part}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", part).strip()) else part for part in parts
    )


def _player(row: LeagueRow) -> dict[str, object]:
    return {
        "name": row.name,
        **dict(zip(_COUNTS, row.counts, strict=True)),
        "winnings": {unit: won / 100 for unit, won in row.winnings.items()},
        "form": msgspec.to_builtins(row.form),
        **({"robot": True} if row.robot else {}),
    }


def _evening(disk: LeagueOnDisk, evening: PastEvening) -> dict[str, object]:
    return {
        "date": evening.day.isoformat(),
        "players": evening.people,
        "files": [path for game in evening.games if game.status == "counts" and (path := file_of(disk, game))],
        "payments": [
            {"payer": line.payer, "payee": line.payee, "amount": line.amount / 100, "unit": line.unit, "paid": is_paid}
            for line, is_paid in evening.lines
        ],
        "complete": not evening.is_incomplete,
    }
