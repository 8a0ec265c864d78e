"""A game from its first deal to its winner."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from thirtyone_protocol import Move, Seat, Standing
from thirtyone_tui.engine import legality, turns
from thirtyone_tui.engine.dealing import deal
from thirtyone_tui.engine.inputs import CallLastHand, Dealt, Input, Joined, Moved, Refusal, Restocked, refusal
from thirtyone_tui.engine.payments import counters_held, settle, with_counters_paid
from thirtyone_tui.engine.state import CountersPaid, Game, HandInPlay
from thirtyone_tui.i18n.phrases import moves as why
from thirtyone_tui.rules import Rules

BUY_BACK, STAY_OUT = Move("buy_back"), Move("stay_out")


def new_game(rules: Rules, players: int, lives: Sequence[int] | None = None) -> Game:
    """A game before its first deal. `lives`, by seat, starts it from a position; two or more must have some."""
    fallen: Literal["zombie", "out"] = "zombie" if rules.zombies else "out"
    standings = tuple(Standing(n, "in" if n else fallen) for n in lives or [rules.starting_lives] * players)
    return Game(rules, standings, final_hand=rules.hands or None)


def awaited(game: Game) -> Literal["move", "deal", "restock"] | None:
    """What must happen next; nothing once the game is over."""
    if game.turn is not None:
        return "move"
    if game.winner is not None:
        return None
    return "restock" if game.hand is not None and game.hand.stage == "restock" else "deal"


def legal_moves(game: Game) -> list[Move]:
    """The moves open to the player whose turn it is."""
    if game.may_buy_back:
        return [BUY_BACK, STAY_OUT]
    if game.hand is None or game.hand.stage in ("restock", "shown"):
        return []
    return legality.moves(game.hand, game.rules)


def apply(game: Game, happening: Input) -> Game | Refusal:
    """The game after one input, or why that cannot happen."""
    if game.winner is not None:
        return refusal(why.GAME_OVER)
    if isinstance(happening, Moved):
        return _move(game, happening.seat, happening.move)
    if isinstance(happening, CallLastHand):
        return _call_last_hand(game)
    if isinstance(happening, Restocked):
        if game.hand is None or game.hand.stage != "restock":
            return refusal(why.STOCK_NOT_EMPTY)
        return _with_hand(game, turns.restock(game.hand, happening.stock))
    if awaited(game) != "deal":
        return refusal(why.HAND_NOT_OVER)
    if isinstance(happening, Dealt):
        return _with_hand(replace(game, hands_dealt=game.hands_dealt + 1, showdown=None), deal(game, happening))
    return _join(game) if isinstance(happening, Joined) else _leave(game, happening.seat)


def _move(game: Game, seat: Seat, move: Move) -> Game | Refusal:
    hand, rules = game.hand, game.rules
    if seat != game.turn or hand is None:
        return refusal(why.NOT_YOUR_TURN)
    if game.may_buy_back:
        return _answer_offer(game, seat, move)
    if objection := legality.objection(hand, move, rules):
        return objection
    return _with_hand(game, turns.play(hand, move, rules))


def _with_hand(game: Game, hand: HandInPlay | Refusal) -> Game | Refusal:
    if isinstance(hand, Refusal):
        return hand
    game = replace(game, steps=game.steps + 1, hand=hand)
    if hand.ending is None:
        return game
    before, game = game.players, settle(game, hand)
    fallen = [seat for seat in hand.order if game.players[seat].status != before[seat].status]
    if not fallen and not game.in_play_off:
        return game
    if not game.living:
        return replace(game, winner=hand.dealer)
    game = _decided(game)
    if game.winner is not None or game.in_play_off:
        return game
    return replace(game, may_buy_back=tuple(seat for seat in fallen if _may_buy_back(game, seat)))


def _decided(game: Game) -> Game:
    """Names the winner if there is one. After the final hand, only level leaders play on."""
    leaders = game.living
    if game.in_play_off:
        most = max(game.players[seat].lives for seat in leaders)
        leaders = [seat for seat in leaders if game.players[seat].lives == most]
        for seat, player in enumerate(game.players):
            if len(leaders) > 1 and seat not in leaders and player.status in ("in", "zombie"):
                game = _with_player(game, seat, _retired(game, player, "out"))
    return replace(game, winner=leaders[0]) if len(leaders) == 1 else game


def _retired(game: Game, player: Standing, status: Literal["out", "left"]) -> Standing:
    hand = game.hands_dealt if player.status == "in" else player.out_in_hand
    return replace(player, status=status, out_in_hand=hand)


def _with_player(game: Game, seat: Seat, player: Standing) -> Game:
    return replace(game, players=(*game.players[:seat], player, *game.players[seat + 1 :]))


def _fewest_lives(game: Game) -> int:
    return min(game.players[seat].lives for seat in game.living)


def _may_buy_back(game: Game, seat: Seat) -> bool:
    allowed = game.rules.buy_backs
    return allowed == "any" or (allowed == "one" and game.players[seat].buy_backs == 0)


def _answer_offer(game: Game, seat: Seat, move: Move) -> Game | Refusal:
    if move not in (BUY_BACK, STAY_OUT):
        return refusal(why.BUY_BACK_FIRST)
    if move == BUY_BACK:
        back = Standing(_fewest_lives(game), buy_backs=game.players[seat].buy_backs + 1)
        game = _with_player(game, seat, back)
    return replace(game, steps=game.steps + 1, may_buy_back=game.may_buy_back[1:])


def _call_last_hand(game: Game) -> Game | Refusal:
    between_hands = game.hand is None or game.showdown is not None
    final = game.hands_dealt + between_hands
    if game.final_hand is not None and game.final_hand <= final:
        return refusal(why.ALREADY_LAST_HAND)
    return replace(game, steps=game.steps + 1, final_hand=final)


def _join(game: Game) -> Game | Refusal:
    if len(game.players) >= game.rules.most_players:
        return refusal(why.GAME_FULL, count=game.rules.most_players)
    if game.in_play_off:
        return refusal(why.LEADERS_ONLY)
    return replace(game, steps=game.steps + 1, players=(*game.players, Standing(_fewest_lives(game))))


def _leave(game: Game, seat: Seat) -> Game | Refusal:
    if seat >= len(game.players) or game.players[seat].status == "left":
        return refusal(why.NOT_IN_GAME)
    player = game.players[seat]
    if player.status != "out":
        game = with_counters_paid(game, [CountersPaid(seat, None, counters_held(player, game.rules))])
    gone = replace(_retired(game, player, "left"), lives=0, loot=0)
    return _decided(_with_player(replace(game, steps=game.steps + 1), seat, gone))
