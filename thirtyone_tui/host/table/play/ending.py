"""Stopping a game early, and closing the table."""

from msgspec.structs import replace

from thirtyone_protocol import Goodbye
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import LastGame, Stepped
from thirtyone_tui.host.table.play import dealing, robot_turns
from thirtyone_tui.host.table.state.changes import Changes, Closed, Decision, goodbye, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import ledger as ledger_says
from thirtyone_tui.i18n.phrases import table as say


def last_hand(state: TableState) -> Decision:
    match = state.evening.match
    if match is None:
        return refuse(say.NOT_STARTED())
    called = engine.apply(match.game, engine.CallLastHand())
    if isinstance(called, engine.Refusal):
        return refuse(called.phrase)
    said = say.NEXT_HAND_IS_LAST if match.game.showdown else say.THIS_HAND_IS_LAST
    return [Stepped(engine.CallLastHand()), notice(said())]


def call_off(state: TableState) -> Changes:
    match = state.evening.match
    yield notice(say.CALLED_OFF_POT_WON() if match and match.pot_won else say.CALLED_OFF())
    yield from dealing.to_lobby(state)
    yield from _unpause(state)


def end_evening(state: TableState, *, at_once: bool) -> Changes:
    if state.evening.game and at_once:
        yield from call_off(state)
    if state.evening.game is None:
        yield Closed(suspended=False, had_ended=state.evening.has_ended)
    elif not state.evening.is_ending:
        yield LastGame()
        if isinstance(called := last_hand(state), list):  # otherwise it has been called already
            yield from called
        yield notice(say.LAST_GAME())
        yield from _unpause(state)


def close(state: TableState, *, cut_short: bool) -> Changes:
    evening = state.evening
    # A solo game that its player is out of is lost. It is finished for the record, and not kept to go on with.
    is_lost = state.setup.solo and robot_turns.only_robots_are_left(state)
    while is_lost and evening.game:
        yield from robot_turns.play_out(state)
    has_totals = bool(evening.totals.games) and not (state.is_closing or is_lost)
    yield Closed(suspended=evening.game is not None or (cut_short and has_totals), had_ended=evening.has_ended)


def last_words(closed: Closed) -> Goodbye:
    if closed.last_words:
        return closed.last_words
    if closed.had_ended:
        return goodbye("closed", ledger_says.HAD_ENDED())
    return goodbye("suspended", say.SUSPENDED()) if closed.suspended else goodbye("closed", say.CLOSED())


def _unpause(state: TableState) -> Changes:
    evening = state.evening
    if evening.settings.paused:
        yield evening.arranged(evening.rules, replace(evening.settings, paused=False))
        yield state.restarted_wait()
