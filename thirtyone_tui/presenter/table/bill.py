"""Tonight's totals as a page, ticking the lines of the bill, and games that were finished at another table."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import CountGame, Debt, PersonId, Tick
from thirtyone_protocol.room import Choice, OtherGame
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.presenter.core.actions import (
    Action,
    DialogBuilder,
    Menu,
    Outcome,
    Page,
    PageSection,
    Paragraph,
    goes_back,
    one_of,
    opens,
    sends,
)
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.totals import open_stake, payment, totals
from thirtyone_tui.presenter.table.who import who_is


def totals_page(situation: Situation) -> Page:
    tonight, shortcuts = totals(situation), tuple(_shortcuts(situation))
    if not (tonight.rows or tonight.payments):
        note = " ".join([_("No game has been finished tonight."), *open_stake(situation)])
        return Page(id="totals", title=_("Totals"), sections=(), note=note, shortcuts=shortcuts)
    wins = (
        ngettext("{name}: {count} win", "{name}: {count} wins", row.wins, name=row.who.name) for row in tonight.rows
    )
    rows = (", ".join(filter(None, pair)) for pair in zip(wins, (row.balance for row in tonight.rows), strict=True))
    due = (Paragraph(each.text, "strong" if each.payer.you or each.payee.you else "plain") for each in tonight.payments)
    paid = tuple(Paragraph(_paid(situation, debt), "good") for debt in situation.room.paid)
    sections = (
        PageSection(tonight.payments_heading, (*due, *paid, Paragraph(tonight.note, "quiet"))),
        *([PageSection(tonight.heading, tuple(map(Paragraph, rows)))] if situation.room.games else []),
    )
    note = _("The money is only counted: you pay each other.")
    return Page(id="totals", title=_("Totals"), sections=sections, note=note, shortcuts=shortcuts)


def outplayed_notices(situation: Situation) -> Iterator[tuple[str, DialogBuilder]]:
    """The notices for whoever finished a game at a table whose result does not count."""
    for game in situation.room.other_games:
        if game.counts and not set(game.outplayed).isdisjoint(situation.ours):
            yield f"outplayed:{game.game}", partial(_outplayed, game)


def _shortcuts(situation: Situation) -> Iterator[Action]:
    if situation.state.status == "seated" and any(_lines_to_tick(situation)):
        yield Action("tick", _("Tick as paid"), opens(_ticking))
    if situation.state.status == "seated" and situation.in_charge and situation.room.other_games:
        yield Action("other_games", _("Games from another table"), opens(_other_games))


def _lines_to_tick(situation: Situation) -> Iterator[tuple[Debt, bool, PersonId]]:
    """The bill's lines, each with whether it is ticked, and who at this device may change that."""
    for debt, is_paid in [
        *((each, False) for each in situation.room.debts),
        *((each, True) for each in situation.room.paid),
    ]:
        if senders := [each for each in situation.ours if each in (debt.payer, debt.payee, situation.room.in_charge)]:
            yield debt, is_paid, senders[0]


def _ticking(situation: Situation) -> Menu:
    """The action that ticks a line. It keeps its place and its id, so that a second press undoes the first."""
    items: dict[str, Action] = {}
    for debt, is_paid, sender in sorted(_lines_to_tick(situation), key=lambda each: (each[0].payer, each[0].payee)):
        line_id = f"tick:{debt.payer}:{debt.payee}:{debt.amount}:{debt.unit}"
        while line_id in items:
            line_id += "+"
        label = _paid(situation, debt) if is_paid else payment(situation, debt).text
        about = _("Choose it to take the tick away.") if is_paid else _("Choose it once it is paid.")
        effect = sends(Tick(debt, paid=not is_paid), sender=sender)
        items[line_id] = Action(line_id, label, effect, about, marked=is_paid)
    return Menu(id="ticking", title=_("Tick as paid"), items=(_done(), *items.values()))


def _paid(situation: Situation, debt: Debt) -> str:
    payer, payee = who_is(situation, debt.payer), who_is(situation, debt.payee)
    amount = situation.voice.money(debt.amount, debt.unit)
    if payer.you:
        return _("You paid {payee} {amount}", payee=payee.name, amount=amount)
    if payee.you:
        return _("{payer} paid you {amount}", payer=payer.name, amount=amount)
    return _("{payer} paid {payee} {amount}", payer=payer.name, payee=payee.name, amount=amount)


def _other_games(situation: Situation) -> Menu | None:
    choices = (Choice("yes", _("counts")), Choice("no", _("does not count")))

    def count(game: OtherGame, value: str) -> Outcome:
        return Outcome(requests=(CountGame(game.game, one_of(choices, value) == "yes"),))

    items = []
    for game in situation.room.other_games:
        label = (
            _("{game}: won by {names}", game=game.title, names=and_list(game.winners)) if game.winners else game.title
        )
        chosen = choices[not game.counts]
        effect = partial(count, game)
        items.append(
            Action(f"count:{game.game}", label, effect, value=chosen.label, choices=choices, chosen=chosen.value)
        )
    menu = Menu(id="other_games", title=_("Games from another table"), items=(_done(), *items))
    return menu if situation.in_charge else None


def _done() -> Action:
    return Action("no_change", _("Done"), goes_back)


def _outplayed(game: OtherGame, _now: Situation) -> Menu:
    lost = _("You lost the Wi-Fi, and the others finished this game.")
    names = and_list(game.winners)
    counts = _("Their result counts: {names} won.", names=names) if names else _("Their result counts.")
    items = (Action("understood", _("Back to the table"), goes_back),)
    return Menu(id="outplayed", title=game.title, text=(f"{lost} {counts}",), items=items, is_question=True)
