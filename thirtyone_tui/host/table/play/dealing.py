"""Moves a game on: starts it, deals each hand and plays each move."""

from collections.abc import Sequence

from msgspec.structs import replace

from thirtyone_protocol import Move, PersonId, Seat
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Cleared, Finished, Member, StakeAnswered, Started, Stepped
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.changes import Changes, HandFinishedHere, notice
from thirtyone_tui.host.table.state.match import Match
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say
from thirtyone_tui.lessons import Lesson


def start_game(state: TableState, players: Sequence[PersonId], unconfirmed: Sequence[PersonId] = ()) -> Changes:
    yield from clear_ready(state)
    for member in state.evening.players:
        yield state.evening.amended(member.id, joining=False)
    # From the clock, not `rng`: two games dealt from one seed are still two games in the library.
    game_id = f"{int(state.date * 1000) % 16**11:011x}{state.rng.getrandbits(20):05x}"
    yield Started(game_id, tuple(players), state.date, tuple(unconfirmed))
    yield from deal(state)


def next_hand(state: TableState) -> Changes:
    """Deals the next hand.

    Latecomers go in before leavers go out, so that one can replace the other in a game of two.
    """
    evening, match = state.evening, _match(state)
    yield from clear_ready(state)
    for person in sorted(match.unconfirmed):
        if evening.is_unconfirmed(person):
            yield from decline_stake(state, evening.members[person])
    for member in evening.players:
        if member.joining:
            yield from _join(state, member)
    yield from _drop_leavers(state, match)
    if evening.game:
        yield from deal(state)


def deal(state: TableState, first_dealer: Seat | None = None) -> Changes:
    """Shuffles and deals a hand. The rules name the dealer of every hand but the first."""
    game = _match(state).game
    dealt = engine.chance(game, state.rng)
    if game.hand is None and first_dealer is not None:
        dealt = replace(dealt, dealer=first_dealer)
    assert isinstance(dealt, engine.Dealt)
    yield from _step(state, Stepped(as_scripted(dealt, game, state.setup.lesson)))


def play(state: TableState, seat: Seat, move: Move) -> Changes:
    """Plays a move, which must be legal."""
    yield from _step(state, Stepped(engine.Moved(seat, move)))
    game = state.evening.game
    if game and engine.awaited(game) == "restock":
        yield from _step(state, Stepped(engine.chance(game, state.rng)))
    if move.kind == "buy_back":
        yield notice(say.BOUGHT_BACK(name=state.evening.at(seat).name))


def decline_stake(state: TableState, member: Member) -> Changes:
    """Sits out somebody who says no to the stake.

    A first hand that is still being played is dealt again without them.
    """
    evening, match = state.evening, _match(state)
    yield StakeAnswered(member.id, agreed=False)
    yield evening.amended(member.id, sitting_out=member.sitting_out or not member.is_leaving_game)
    yield notice(say.NOT_AGREED(name=member.name))
    if match.game.showdown:
        return
    others = [person for person in match.seats if not evening.members[person].is_leaving_game]
    if len(others) < evening.rules.fewest_players:
        yield notice(say.TOO_FEW_LEFT())
        yield from to_lobby(state)
        return
    yield notice(say.DEALT_AGAIN())
    yield from start_game(state, others, [person for person in others if person in match.unconfirmed])
    if match.game.in_play_off and evening.game and not evening.game.in_play_off:
        yield Stepped(engine.CallLastHand())


def decline_for_leavers(state: TableState) -> Changes:
    """Counts it as a no to the stake when somebody stops before they have agreed to it."""
    evening = state.evening
    for person in sorted(evening.match.unconfirmed) if evening.match else ():
        if evening.is_unconfirmed(person) and evening.members[person].is_leaving_game:
            yield from decline_stake(state, evening.members[person])


def to_lobby(state: TableState) -> Changes:
    yield Cleared()
    yield from clear_ready(state)
    for member in state.evening.players:
        yield state.evening.amended(member.id, joining=False)
    yield state.new_wait()


def clear_ready(state: TableState) -> Changes:
    for attendance in list(state.attendances.values()):
        if attendance.ready or attendance.guess is not None:
            yield replace(attendance, ready=False, guess=None)


def _match(state: TableState) -> Match:
    assert state.evening.match is not None
    return state.evening.match


def _join(state: TableState, member: Member) -> Changes:
    yield state.evening.amended(member.id, joining=False)
    joined = engine.apply(_match(state).game, engine.Joined())
    if isinstance(joined, engine.Refusal):
        yield notice(say.NOT_DEALT_IN(name=member.name, reason=joined.phrase))
    else:
        yield from _step(state, Stepped(engine.Joined(), newcomer=member.id))


def _drop_leavers(state: TableState, match: Match) -> Changes:
    """Takes leavers out of the game, those with the fewest lives first, so that if everyone stops the leaders win."""
    game, evening = match.game, state.evening
    # Somebody who is out needs to leave the game only where a hand can bring them back.
    unaffected = ("left",) if game.rules.all_out == "everyone_back" else ("left", "out")
    seats = [seat for seat, player in enumerate(game.players) if player.status not in unaffected]
    leavers = [seat for seat in seats if evening.at(seat).is_leaving_game]
    staked = match.staked.intersection(game.living)
    pot_winners = pot.leaders(game, staked) if staked.issubset(leavers) else []
    winners = pot.leaders(game, game.living) if set(game.living).issubset(leavers) else []
    for seat in sorted(leavers, key=lambda seat: game.players[seat].lives):
        if seat in pot_winners and match.pot_is_open:
            yield from pot.award(evening, match, pot_winners)
        if evening.game:
            yield from _step(state, Stepped(engine.Left(seat)), winners)


def _step(state: TableState, step: Stepped, winners: Sequence[Seat] = ()) -> Changes:
    """Gives the engine one input. `winners` share the win if this step ends the game."""
    match = _match(state)
    before = match.game
    yield step
    game = match.game
    assert game.hand is not None
    if game.showdown is None:
        if game.hand.stage not in ("discard", "restock"):  # those are the second half of one turn
            yield state.new_wait()
        return
    yield state.restarted_wait() if before.may_buy_back else state.new_wait()
    if game.hand is not before.hand:
        yield HandFinishedHere()
        yield from _tally_guesses(state, game)
    yield from pot.award_if_decided(state.evening, match)
    if game.winner is not None:
        yield Finished(state.date, tuple(match.seats[seat] for seat in winners or [game.winner]))


def _tally_guesses(state: TableState, game: engine.Game) -> Changes:
    assert game.showdown is not None
    losers = {payment.payer for payment in game.showdown.payments if payment.reason != "attack"}
    for attendance in state.attendances.values():
        if attendance.guess is not None:
            member = state.evening.members[attendance.person]
            right = member.guesses_right + (attendance.guess in losers)
            yield state.evening.amended(member.id, guesses=member.guesses + 1, guesses_right=right)


def as_scripted(shuffled: engine.Dealt, game: engine.Game, lesson: Lesson | None) -> engine.Dealt:
    """The deal that a lesson's script wants.

    It is the shuffle if there is none, or if play has led to another dealer.
    """
    hand = lesson.hand(game.hands_dealt + 1) if lesson else None
    if hand is None or not all(shuffled.hands) or (game.hands_dealt and shuffled.dealer != hand.dealer):
        return shuffled
    named = {*hand.rest, *(card for cards in hand.hands for card in cards)}
    deck = (*hand.rest, *(card for card in game.rules.cards if card not in named))
    blind = len(shuffled.blind)
    return replace(shuffled, dealer=hand.dealer, hands=hand.hands, blind=deck[:blind], stock=deck[blind:])
