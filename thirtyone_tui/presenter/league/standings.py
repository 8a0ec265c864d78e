"""The league table, and the ways from it to everything else that is saved."""

from collections.abc import Iterator
from functools import lru_cache, partial

from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Dialog, Menu, Page, Paragraph, Section
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.choosing import choose_games, chosen_games
from thirtyone_tui.presenter.league.past_games import evenings_menu, games_menu
from thirtyone_tui.presenter.league.player import player_menu
from thirtyone_tui.presenter.league.reader import Reader, notice, shows
from thirtyone_tui.presenter.league.sharing import sharing_menu
from thirtyone_tui.records.league import LeagueRow, league
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.selection import Selection


class Standings(Menu, frozen=True, kw_only=True, tag="menu"):
    rows: tuple[LeagueRow, ...]
    """One for each item, for a front end with room for columns and a chart."""


def standings(reader: Reader) -> Dialog:
    library, shortcuts = reader.library, tuple(_shortcuts(reader))
    if rows := _rows(library, reader.selection):
        items = tuple(_item(reader, row) for row in rows)
        text = (library.trouble or wording.about_score(),)
        status = chosen_games(reader)
        return Standings(
            id="league", title=_("League"), status=status, text=text, items=items, shortcuts=shortcuts, rows=rows
        )
    if reader.selection == Selection() and library.games:
        why = _("No game between people has been finished yet. Solo practice is under Choose games.")
    else:
        why = wording.no_games(library)
    return notice("empty_league", _("League"), library.trouble, why, shortcuts=shortcuts)


@lru_cache(maxsize=4)
def _rows(library: Library, selection: Selection) -> tuple[LeagueRow, ...]:
    """Kept, since every move at the table makes the open dialogs afresh."""
    return tuple(league(selection.among(library.games)))


def _item(reader: Reader, row: LeagueRow) -> Action:
    def player() -> Dialog | None:
        rows = _rows(reader.library, reader.selection)
        found = next((each for each in rows if (each.name, each.robot) == (row.name, row.robot)), None)
        return player_menu(reader, found) if found else None

    action_id, about = f"{'robot' if row.robot else 'player'}:{row.name}", " ".join(wording.record(row))
    label = wording.ranked_name(row, spoken=reader.device.input == "lines")
    return Action(action_id, label, shows(player), about, value=wording.score(row))


def _shortcuts(reader: Reader) -> Iterator[Action]:
    library = reader.library
    if library.games:
        yield choose_games(reader)
        yield Action("evenings", _("Evenings"), shows(partial(evenings_menu, reader)))
        yield Action("replays", _("Replays"), shows(partial(games_menu, reader)))
    if not reader.device.is_visitor:
        yield Action("sharing", _("Sharing"), shows(partial(sharing_menu, reader)))
    if damaged := library.saved.damaged:
        label = ngettext("{count} damaged file", "{count} damaged files", len(damaged))
        reasons = tuple(Section(path.name, (Paragraph(reason),)) for path, reason in damaged)
        where = _("They are untouched, in {folder}", folder=damaged[0][0].parent)
        page = Page(id="damaged", title=_("Passed over"), sections=reasons, note=where)
        yield Action("damaged", label, shows(lambda: page))
