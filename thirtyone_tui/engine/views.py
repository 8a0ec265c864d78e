"""Builds what one seat may see. Hidden cards are never copied into a view."""

from msgspec.structs import replace

from thirtyone_protocol import Move, MoveKind, Offer, Seat, View
from thirtyone_protocol.view import Stage
from thirtyone_tui.engine import legality
from thirtyone_tui.engine.game import legal_moves
from thirtyone_tui.engine.inputs import Refusal
from thirtyone_tui.engine.state import Game, HandInPlay
from thirtyone_tui.rules import Rules, best_score, score

_WORTH_EXPLAINING = {
    "pile": (legality.KNOCK, legality.PASS),
    "middle": (legality.KNOCK, legality.PASS, legality.SWAP_ALL),
}
_NO_PREVIEW = ("draw", "switch", "replace", "buy_back", "stay_out")


def view_for(game: Game, seat: Seat | None, number: int | None = None) -> View:
    """The view for a seat, or with None for a watcher.

    `number` defaults to the game's steps. There is no view before the first deal.
    """
    hand, rules = game.hand, game.rules
    assert hand is not None
    public = View(
        number=game.steps if number is None else number,
        stage=_stage(game, hand),
        hand=game.hands_dealt,
        players=game.players,
        order=hand.order,
        stakes=game.stakes,
        stock=len(hand.stock),
        turn=game.turn,
        knocker=hand.knocker,
        pile=hand.pile[0] if hand.pile and rules.table == "pile" else None,
        middle=hand.middle,
        history=hand.history,
        last_hand=game.in_play_off,
        showdown=game.showdown,
        winner=game.winner,
        passed=hand.passed,
        free_life_gone=game.free_life_gone,
    )
    return with_own_cards(public, game, seat)


def with_own_cards(public: View, game: Game, seat: Seat | None) -> View:
    """Adds to a watcher's view what this seat alone may know."""
    if seat is None:
        return public
    hand, rules = game.hand, game.rules
    assert hand is not None
    cards = hand.cards[seat] if seat < len(hand.cards) else ()  # a latecomer's seat is newer than the latest hand
    view = replace(public, seat=seat, cards=cards, value=best_score(cards, rules) if cards else None)
    if seat != public.turn:
        return view
    barred = _barred(hand, rules) if hand.stage == "turn" else {}
    return replace(
        view,
        offers=tuple(_offer(hand, move, rules) for move in legal_moves(game)),
        barred={kind: refusal.reason for kind, refusal in barred.items()},
        barred_phrases={kind: refusal.phrase for kind, refusal in barred.items()},
    )


def _stage(game: Game, hand: HandInPlay) -> Stage:
    if hand.stage == "shown":
        return "showdown" if game.winner is None else "over"
    return "turn" if hand.stage == "restock" else hand.stage


def _offer(hand: HandInPlay, move: Move, rules: Rules) -> Offer:
    if move.kind in _NO_PREVIEW:
        return Offer(move)
    if move.kind == "take":
        held, top = hand.cards[hand.turn], hand.pile[:1]
        keeps = (legality.exchanged(held, (card,), top) for card in held)
        cards = max(keeps, key=lambda three: score(three, rules).strength)
    else:
        cards = legality.cards_after(hand, move)
    return Offer(move, cards, score(cards, rules), legality.knocks(hand, move, rules))


def _barred(hand: HandInPlay, rules: Rules) -> dict[MoveKind, Refusal]:
    reasons = ((move.kind, legality.objection(hand, move, rules)) for move in _WORTH_EXPLAINING[rules.table])
    return {kind: reason for kind, reason in reasons if reason}
