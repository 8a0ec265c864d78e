"""`thirtyone stats`: the family league, past evenings, and the marks on players' names."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli import stats_export
from thirtyone_tui.cli.output import print_table
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.reports import has_screen, read_league
from thirtyone_tui.cli.screen import show
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import folded, known
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.ledger.league.evenings import PastEvening
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.reading import LeagueOnDisk
from thirtyone_tui.ledger.league.selection import Selection, read_day
from thirtyone_tui.ledger.league.standings import LeagueRow
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.rules import PRESETS
from thirtyone_tui.rules.building import PRESET_BY_OTHER_NAME

_HEADS = (
    N_("Player"),
    N_("Score"),
    N_("Games"),
    N_("Wins"),
    N_("Knocks held"),
    N_("Failed"),
    N_("31s"),
    N_("Streak"),
    N_("Best"),
    N_("Winnings"),
    N_("Latest places"),
)


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.csv:
        raise BadInputError(_("Use either --json or --csv."))
    for_programs = arguments.json or arguments.csv
    marks = arguments.same or arguments.separate or arguments.robot or arguments.not_robot
    selection = _selection(arguments)
    if has_screen(arguments) and not (
        for_programs or marks or arguments.evenings or arguments.kind or selection != Selection()
    ):
        return show(arguments, Start("league"))
    disk = read_league()
    league = _marked(disk, arguments)
    _check_title(selection.title, league)
    evenings = league.evenings_with(selection) if arguments.evenings else None
    chosen = league.chosen(selection)
    if arguments.json:
        print(json.dumps(stats_export.as_json(disk, league, chosen, evenings)))
    elif arguments.csv:
        rows = stats_export.league_rows(chosen.rows) if evenings is None else stats_export.payment_rows(evenings)
        stats_export.write_csv(rows, arguments.csv)
    elif marks:
        print(*_marks_in_words(league), sep="\n")
    elif evenings:
        print(*_evenings_in_words(evenings), sep="\n")
    elif league.games:
        _print_leagues(league, selection, arguments)
    else:
        print(_("No finished games are saved on this laptop yet."))
    return 0


def _selection(arguments: Namespace) -> Selection:
    """The games that the flags choose. By default the JSON has every game, which programs rely on."""
    first, last = (None if day is None else read_day(day) for day in (arguments.first, arguments.last))
    if arguments.season and (first or last):
        raise BadInputError(_("Use either --season, or --from and --to."))
    title = PRESET_BY_OTHER_NAME.get(folded(arguments.game), arguments.game)
    selection = Selection(arguments.kind or ("all" if arguments.json else "table"), first, last, title)
    return selection.in_season(arguments.season) if arguments.season else selection


def _check_title(title: str, league: League) -> None:
    if title:
        titles = sorted({game.summary.title for game in league.games})
        known(title, dict.fromkeys([*PRESETS, *map(folded, titles)]), N_("'{word}' is not a game."))


def _marked(disk: LeagueOnDisk, arguments: Namespace) -> League:
    """The league, with the marks that the flags ask for."""
    for names in arguments.same:
        if len(names) < 2:
            raise BadInputError(_("--same needs two names, as in --same Zoe Zoë."))
        disk.mark(partial(League.joining, player=names[0], others=names[1:]))
    for name in arguments.separate:
        disk.mark(partial(League.separating, name=name))
    for name in arguments.robot:
        disk.mark(partial(League.marking, name=name, robot=True))
    for name in arguments.not_robot:
        disk.mark(partial(League.marking, name=name, robot=False))
    assert disk.league is not None
    return disk.league


def _marks_in_words(league: League) -> Iterator[str]:
    groups, robots = league.names.groups(), list(league.names.robots.values())
    for player, others in groups.items():
        yield _("{name} also counts the games of {names}.", name=player, names=and_list(others))
    if robots:
        yield _("Robots in older records: {names}.", names=and_list(robots))
    if not (groups or robots):
        yield _("No names are merged, and none is marked as a robot's.")


def _evenings_in_words(evenings: list[PastEvening]) -> Iterator[str]:
    for evening in evenings:
        yield f"{wording.day(evening)}: {and_list(evening.people)}"
        yield from (f"  {line}" for line in (*map(wording.result, evening.games), *wording.payments(evening)))


def _print_leagues(league: League, selection: Selection, arguments: Namespace) -> None:
    """Prints the standings. Unless one kind was asked for, solo practice follows in a table of its own."""
    chosen = league.chosen(selection).rows
    solo = () if arguments.kind else league.chosen(replace(selection, kind="solo")).rows
    if chosen:
        _print_league(chosen, as_sentences=wants_plain(arguments))
    if solo:
        print(*[""] if chosen else [], _("Solo practice"), sep="\n")
        _print_league(solo, as_sentences=wants_plain(arguments))
    print(wording.about_score() if chosen or solo else wording.no_games(league))


def _print_league(rows: Sequence[LeagueRow], *, as_sentences: bool) -> None:
    if as_sentences:
        for row in rows:
            print(f"{wording.ranked_name(row)}, {wording.score(row)}.", *wording.career(row))
    else:
        print_table([_(head) for head in _HEADS], [_cells(row) for row in rows])


def _cells(row: LeagueRow) -> list[object]:
    form = " ".join(str(finish.place) for finish in row.form[-10:])
    return [wording.ranked_name(row), wording.score(row), *row.counts, ", ".join(wording.winnings(row)) or "-", form]
