"""Moves the game on: starts it, deals each hand and plays each move."""

from thirtyone_protocol import Move, Seat
from thirtyone_tui import engine
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Finished, Member, Started, Stepped
from thirtyone_tui.host.table.admission import forget
from thirtyone_tui.host.table.table_state import TableState
from thirtyone_tui.rules import check_players


def entrants(sitting: TableState) -> list[Member]:
    """Who would be dealt into a new game."""
    return [
        member
        for member in sitting.evening.players
        if not member.sitting_out and (sitting.is_available(member) or member.replacement is not None)
        if not sitting.evening.is_taking_over(member.id)
    ]


def deal_next(sitting: TableState) -> None:
    """The next hand, of this game or of a new one."""
    game = sitting.evening.game
    if game is None:
        _start_game(sitting)
    elif game.may_buy_back:
        raise BadInputError(f"{sitting.evening.at(game.may_buy_back[0]).name} may still buy back in.")
    elif game.showdown is None:
        raise BadInputError("This hand is still being played.")
    sitting.company.ready.clear()
    sitting.company.guesses.clear()
    if game is not None:
        _hand_over_seats(sitting)
        _change_players(sitting, game)
    if game := sitting.evening.game:
        _step(sitting, Stepped(engine.chance(game, sitting.rng)))


def play(sitting: TableState, seat: Seat, move: Move) -> None:
    _step(sitting, Stepped(engine.Moved(seat, move)))
    game = sitting.evening.game
    if game and engine.awaited(game) == "restock":
        _step(sitting, Stepped(engine.chance(game, sitting.rng)))
    if move.kind == "buy_back":
        sitting.talk.announce(f"{sitting.evening.at(seat).name} bought back in.")


def _start_game(sitting: TableState) -> None:
    evening = sitting.evening
    seats = tuple(member.id for member in entrants(sitting))
    check_players(evening.rules, len(seats))
    _hand_over_seats(sitting)
    for member in evening.players:
        evening.amend(member.id, joining=False)
    # From the clock, not `rng`: two games dealt from one seed are still two games in the library.
    game_id = f"{int(sitting.now * 1000) % 16**11:011x}{sitting.rng.getrandbits(20):05x}"
    evening.write(Started(game_id, seats, sitting.now))


def _hand_over_seats(sitting: TableState) -> None:
    """Only ever together with a deal, so that the new laptop sees none of the old cards."""
    evening, company = sitting.evening, sitting.company
    for member in evening.players:
        if member.replacement is None:
            continue
        laptop = evening.members[member.replacement]
        peer = company.disconnect(laptop.id, sitting.now)
        forget(sitting, laptop.id)
        evening.amend(member.id, key=laptop.key, robot=None, owner=False)
        if peer is not None:
            company.connect(peer, member.id, sitting.now)
        sitting.talk.announce(f"{member.name} now plays from another laptop.")


def _change_players(sitting: TableState, game: engine.Game) -> None:
    """Latecomers go in before leavers go out, so that one can take over from the other in a game of two."""
    evening = sitting.evening
    for member in evening.players:
        if member.joining:
            evening.amend(member.id, joining=False)
            try:
                _step(sitting, Stepped(engine.Joined(), newcomer=member.id))
            except BadInputError as refusal:
                sitting.talk.announce(f"{member.name} waits for the next game. {refusal}")
    for seat, player in enumerate(game.players):
        if evening.game and player.status in ("in", "zombie") and evening.at(seat).is_leaving_game:
            _step(sitting, Stepped(engine.Left(seat)))


def _step(sitting: TableState, step: Stepped) -> None:
    evening = sitting.evening
    evening.write(step)
    assert evening.match is not None
    game = evening.match.game
    assert game.hand is not None
    sitting.last_step = sitting.now
    if game.showdown is None:
        if game.hand.stage not in ("discard", "restock"):  # those are the second half of one turn
            sitting.begin_wait()
        return
    sitting.effects.hand_finished = True
    if isinstance(step.input, engine.Moved) and step.input.move.kind in ("buy_back", "stay_out"):
        sitting.restart_clock()
    else:
        sitting.begin_wait()
        _tally_guesses(sitting, game)
    if game.winner is not None:
        evening.write(Finished(sitting.now))


def _tally_guesses(sitting: TableState, game: engine.Game) -> None:
    assert game.showdown is not None
    losers = {payment.payer for payment in game.showdown.payments if payment.reason != "attack"}
    for person, seat in sitting.company.guesses.items():
        member = sitting.evening.members[person]
        sitting.evening.amend(person, guesses=member.guesses + 1, guesses_right=member.guesses_right + (seat in losers))
