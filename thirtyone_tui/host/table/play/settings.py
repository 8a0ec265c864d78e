"""Changing the rules and the table's settings."""

from thirtyone_protocol import SetRules, TableSettings, clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.books import MOST_UNITS
from thirtyone_tui.host.table.state.changes import Changes, Decision, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n import ENGLISH
from thirtyone_tui.i18n.phrases import table as say
from thirtyone_tui.ledger.keys import unit_key
from thirtyone_tui.rules import Rules, build


def set_rules(state: TableState, order: SetRules) -> Decision:
    evening = state.evening
    if evening.phase != "lobby":
        return refuse(say.RULES_IN_LOBBY())
    try:
        with ENGLISH.active():
            rules = build(order.preset, order.changes, clean_text(order.title, MAX_TITLE))
    except BadInputError as error:
        return refuse(say.BAD_RULES(reason=clean_text(str(error), 400)))
    if (seated := len(evening.players)) > rules.most_players:
        return refuse(say.TOO_MANY_FOR_RULES(game=rules.title, most=rules.most_players, seated=seated))
    if rules.stake and len({*map(unit_key, evening.totals.bill.totals), unit_key(rules.stake_unit)}) > MOST_UNITS:
        return refuse(say.TOO_MANY_UNITS(most=MOST_UNITS))
    return [] if rules == evening.rules else _change_rules(state, rules)


def set_table(state: TableState, new: TableSettings) -> Changes:
    old = state.evening.settings
    if new == old:
        return
    yield state.evening.arranged(state.evening.rules, new)
    for was, now, on, off in (
        (old.paused, new.paused, say.PAUSED, say.GOES_ON),
        (old.locked, new.locked, say.LOCKED, say.UNLOCKED),
        (old.coach, new.coach, say.COACH_ON, say.COACH_OFF),
        (old.show_moves, new.show_moves, say.MOVES_SHOWN, say.MOVES_HIDDEN),
    ):
        if now != was:
            yield notice(on() if now else off())
    if new.turn_clock != old.turn_clock:
        yield notice(say.CLOCK_SET(count=new.turn_clock) if new.turn_clock else say.CLOCK_OFF())
    if (new.paused, new.turn_clock) != (old.paused, old.turn_clock):
        yield state.restarted_wait()


def _change_rules(state: TableState, new: Rules) -> Changes:
    old = state.evening.rules
    yield state.evening.arranged(new, state.evening.settings)
    yield from dealing.clear_ready(state)  # nobody is ready for rules that they have not seen
    yield state.new_wait()
    if new.stake and pot.stake_sentence(new) != pot.stake_sentence(old):
        yield notice(say.STAKE_NOW[new.stake_per](stake=pot.stake_of(new)))
    elif old.stake and not new.stake:
        yield notice(say.NO_STAKE_NOW())
