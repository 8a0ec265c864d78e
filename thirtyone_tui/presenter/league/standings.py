"""The league table, and the ways from it to everything else that is saved."""

from collections.abc import Iterator
from functools import partial

from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.ledger.league.selection import Selection
from thirtyone_tui.ledger.league.standings import LeagueRow
from thirtyone_tui.presenter.core.actions import Action, Dialog, Menu, Page, PageSection, Paragraph
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.choosing import choose_games, chosen_games
from thirtyone_tui.presenter.league.past_bills import evenings_menu, still_to_pay_menu, unpaid_evenings
from thirtyone_tui.presenter.league.past_games import games_menu
from thirtyone_tui.presenter.league.player import player_menu
from thirtyone_tui.presenter.league.reader import Reader, notice
from thirtyone_tui.presenter.league.sharing import sharing_menu


class Standings(Menu, frozen=True, kw_only=True, tag="menu"):
    rows: tuple[LeagueRow, ...]
    """The row of each item, for a front end with room for columns and a chart."""


def standings(reader: Reader) -> Dialog:
    faults, shortcuts = reader.faults, tuple(_shortcuts(reader))
    if rows := reader.chosen.rows:
        items = tuple(_item(reader, row) for row in rows)
        text, status = tuple(faults) or (wording.about_score(),), chosen_games(reader)
        return Standings(
            id="league", title=_("League"), status=status, text=text, items=items, shortcuts=shortcuts, rows=rows
        )
    if reader.selection == Selection() and any(game.solo for game in reader.league.games):
        why = _("No game between people has been finished yet. Solo practice is under Choose games.")
    else:
        why = wording.no_games(reader.league)
    return notice("empty_league", _("League"), *faults, why, shortcuts=shortcuts)


def _item(reader: Reader, row: LeagueRow) -> Action:
    def player() -> Dialog | None:
        found = next((each for each in reader.chosen.rows if (each.name, each.robot) == (row.name, row.robot)), None)
        return player_menu(reader, found) if found else None

    action_id, about = f"{'robot' if row.robot else 'player'}:{row.name}", " ".join(wording.record(row))
    label = wording.ranked_name(row, spoken=reader.device.input == "lines")
    return Action(action_id, label, reader.shows(player), about, value=wording.score(row))


def _shortcuts(reader: Reader) -> Iterator[Action]:
    if reader.league.games:
        yield choose_games(reader)
        if unpaid_evenings(reader):
            yield Action("still_to_pay", _("Still to pay"), reader.shows(partial(still_to_pay_menu, reader)))
        yield Action("evenings", _("Evenings"), reader.shows(partial(evenings_menu, reader)))
        yield Action("replays", _("Replays"), reader.shows(partial(games_menu, reader)))
    if reader.device.is_visitor or reader.saved.disk is None:
        return
    yield Action("sharing", _("Sharing"), reader.shows(partial(sharing_menu, reader)))
    if damaged := reader.saved.disk.faults.records:
        label = ngettext("{count} damaged file", "{count} damaged files", len(damaged))
        reasons = tuple(PageSection(path.name, (Paragraph(reason),)) for path, reason in damaged)
        where = _("They are untouched, in {folder}", folder=damaged[0][0].parent)
        page = Page(id="damaged", title=_("Passed over"), sections=reasons, note=where)
        yield Action("damaged", label, reader.shows(lambda: page))
