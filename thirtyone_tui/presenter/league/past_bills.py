"""Past evenings with their bills, what is still to pay, and which of an evening's games count."""

from collections.abc import Iterator
from functools import partial

from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list, date_and_time
from thirtyone_tui.ledger.bill import BillLine
from thirtyone_tui.ledger.games import mark_counting
from thirtyone_tui.ledger.league.evenings import PastEvening
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.presenter.core.actions import Action, Dialog, Menu, Outcome
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.past_games import listing, replay_item
from thirtyone_tui.presenter.league.reader import Reader, back, notice


def evenings_menu(reader: Reader, page: int = 0) -> Dialog:
    evenings, turns = reader.page(reader.league.evenings_with(reader.selection), page, partial(evenings_menu, reader))
    items = [
        Action(
            f"evening:{evening.games[0].id}",
            wording.day(evening),
            reader.shows(partial(_evening_menu, reader, evening.games[0])),
            " ".join([f"{and_list(evening.people)}.", *wording.payments(evening)]),
            value=wording.games(len(evening.bill.games)),
        )
        for evening in evenings
    ]
    return listing(reader, f"evenings:{page}", _("Past evenings"), items, turns)


def unpaid_evenings(reader: Reader) -> list[PastEvening]:
    """The past evenings with unticked lines. Tonight's bill is the table's."""
    return [evening for evening in reader.league.still_to_pay if evening.id != reader.saved.tonight]


def still_to_pay_menu(reader: Reader, page: int = 0) -> Dialog:
    evenings, turns = reader.page(unpaid_evenings(reader), page, partial(still_to_pay_menu, reader))
    if not evenings:
        return notice("nothing_to_pay", _("Still to pay"), _("Nobody owes anything."))
    items = tuple(
        Action(
            f"evening:{evening.id}",
            wording.day(evening),
            reader.shows(partial(_evening_menu, reader, evening.games[0])),
            " ".join(wording.payments(evening, with_paid=False)),
            value=ngettext("{count} payment", "{count} payments", len(evening.due)),
        )
        for evening in evenings
    )
    return Menu(id=f"still_to_pay:{page}", title=_("Still to pay"), items=items, shortcuts=tuple(turns))


def _evening_of(reader: Reader, game: LeagueGame) -> PastEvening | None:
    """The evening as the league has it now, since a mark or another laptop may have changed it."""
    return next((each for each in reader.league.evenings if any(game.id == other.id for other in each.games)), None)


def _evening_menu(reader: Reader, first_game: LeagueGame) -> Dialog | None:
    if (evening := _evening_of(reader, first_game)) is None:
        return None
    can_change = not reader.device.is_visitor and evening.id != reader.saved.tonight
    ticks = list(_ticks(reader, evening)) if can_change and evening.has_ticks else []
    text = wording.incompleteness(evening) if ticks else " ".join(wording.payments(evening))
    items = [*ticks, *(replay_item(reader, game) for game in evening.games)]
    if can_change:
        about = _("Take a game out of the league and out of this bill, or put it back.")
        counting = reader.shows(partial(_counting_menu, reader, first_game))
        items.append(Action("counting", _("Which games count"), counting, about))
    # A stray Enter or "1" must not tick anything.
    first = (back(),) if ticks else ()
    title, status = wording.day(evening), wording.games(len(evening.bill.games))
    return Menu(id="evening", title=title, status=status, text=(text,) if text else (), items=(*first, *items))


def _ticks(reader: Reader, evening: PastEvening) -> Iterator[Action]:
    """The bill's lines, in an order that a tick does not change, and one step that ticks them all."""
    bill = evening.bill

    def tick(lines: list[BillLine], _value: str) -> Outcome:
        return reader.marks(lambda _league, now: bill.tick(lines, now))

    def untick(line: BillLine, _value: str) -> Outcome:
        return reader.marks(lambda _league, _now: bill.untick(line))

    for number, (line, is_paid) in enumerate(evening.lines):
        effect = partial(untick, line) if is_paid else partial(tick, [line])
        about = _("Choose it to take the tick away.") if is_paid else _("Choose it once it is paid.")
        yield Action(f"line:{number}", wording.payment(line, is_paid=is_paid), effect, about)
    if len(evening.due) > 1:
        about = _("Every line of this evening is ticked as paid.")
        yield Action("all_paid", _("Tick all as paid"), partial(tick, evening.due), about)


def _counting_menu(reader: Reader, first_game: LeagueGame) -> Dialog | None:
    if (evening := _evening_of(reader, first_game)) is None:
        return None
    counted = {game.ending.game for game in evening.bill.games}

    def item(game: LeagueGame) -> Action:
        counts = game.status == "counts"

        def toggle(_value: str) -> Outcome:
            return reader.marks(lambda league, now: mark_counting(league.entries, game.ending, now, counts=not counts))

        about = _("Choose it to take it out of the league.") if counts else _("Choose it to count it again.")
        return Action(f"count:{game.id}", date_and_time(game.started), toggle, about, value=wording.result(game))

    markable = (
        game
        for game in evening.games
        if game.status == "counts" or (game.status == "not_counted" and game.ending.game not in counted)
    )
    return Menu(id="counting", title=_("Which games count"), items=(back(), *map(item, markable)))
