"""What a legal move does to a hand."""

from msgspec.structs import replace

from thirtyone_protocol import Cards, Event, Move
from thirtyone_protocol.view import Ending
from thirtyone_tui.engine.inputs import Refusal
from thirtyone_tui.engine.legality import cards_after, exchanged, knocks
from thirtyone_tui.engine.state import Hand
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.rules import MOST_CIRCUITS
from thirtyone_tui.rules.scoring import is_thirty_one, is_three_aces


def play(hand: Hand, move: Move, rules: Rules) -> Hand:
    seat = hand.turn
    match move.kind:
        case "draw":
            return _draw(hand) if hand.stock else replace(hand, stage="restock")
        case "take":
            top = hand.pile[:1]
            cards = _holding(hand, hand.cards[seat] + top)
            history = (*hand.history, Event("take", seat, took=top))
            return replace(hand, stage="discard", cards=cards, pile=hand.pile[1:], history=history)
        case "keep" | "switch":
            return _choose(hand, move, rules)
        case "replace":
            return _new_middle(replace(hand, history=(*hand.history, Event("replace", seat))))
    return _end_turn(hand, move, rules)


def restock(hand: Hand, stock: Cards) -> Hand | Refusal:
    """Completes the draw that found the stock empty."""
    if sorted(stock) != sorted(hand.pile[1:]):
        return Refusal("The new stock is the pile without its top card.")
    return _draw(replace(hand, stock=stock, pile=hand.pile[:1], history=(*hand.history, Event("restock"))))


def stopped_if_dealt_31(hand: Hand, rules: Rules) -> Hand:
    endings = {_stop(hand.cards[seat], rules) for seat in hand.order}
    if "three_aces" in endings:
        return _shown(hand, "three_aces")
    return _shown(hand, "thirty_one") if "thirty_one" in endings else hand


def _stop(cards: Cards, rules: Rules) -> Ending | None:
    if rules.three_aces_cost_everyone and is_three_aces(cards):
        return "three_aces"
    if rules.thirty_one != "plays_on" and is_thirty_one(score(cards, rules)):
        return "thirty_one"
    return None


def _shown(hand: Hand, ending: Ending) -> Hand:
    return replace(hand, stage="shown", ending=ending)


def _holding(hand: Hand, cards: Cards) -> tuple[Cards, ...]:
    hands = list(hand.cards)
    hands[hand.turn] = cards
    return tuple(hands)


def _draw(hand: Hand) -> Hand:
    cards = _holding(hand, hand.cards[hand.turn] + hand.stock[:1])
    history = (*hand.history, Event("draw", hand.turn))
    return replace(hand, stage="discard", cards=cards, stock=hand.stock[1:], history=history)


def _choose(hand: Hand, move: Move, rules: Rules) -> Hand:
    seen = hand.cards[hand.turn]
    kept, middle = (seen, hand.blind) if move.kind == "keep" else (hand.blind, seen)
    knock = knocks(hand, move, rules)
    hand = replace(
        hand,
        stage="turn",
        turn=hand.order[0],
        cards=_holding(hand, kept),
        blind=(),
        middle=middle,
        knocker=hand.dealer if knock else None,
        last_turns=len(hand.order) - 1 if knock else 0,
        history=(Event(move.kind, hand.dealer, knock=knock), Event("turn_up", gave=middle)),
    )
    return stopped_if_dealt_31(hand, rules)


def _new_middle(hand: Hand) -> Hand:
    middle = hand.stock[:3]
    history = (*hand.history, Event("turn_up", gave=middle))
    return replace(hand, middle=middle, stock=hand.stock[3:], pile=hand.middle + hand.pile, passes=0, history=history)


def _end_turn(hand: Hand, move: Move, rules: Rules) -> Hand:
    seat, order, kind = hand.turn, hand.order, move.kind
    gave, took = (hand.cards[seat], hand.middle) if kind == "swap_all" else (move.give, move.take)
    held = cards_after(hand, move)
    knock = knocks(hand, move, rules)
    if knock:
        # A knock that is only implied, by swapping all three, earns no last chance.
        last_turns = len(order) - 1 + (rules.last_chance and (move.knock or kind == "knock"))
    else:
        last_turns = max(hand.last_turns - 1, 0)
    hand = replace(
        hand,
        stage="turn",
        turn=order[(hand.turns + 1) % len(order)],
        turns=hand.turns + 1,
        cards=_holding(hand, held),
        pile=gave + hand.pile if kind == "discard" else hand.pile,
        middle=exchanged(hand.middle, took, gave) if took else hand.middle,
        passes=hand.passes + 1 if kind == "pass" else 0,
        knocker=seat if knock else hand.knocker,
        last_turns=last_turns,
        history=(*hand.history, Event(kind, seat, gave, took, knock)),
    )
    if gave and (ending := _stop(held, rules)):
        return _shown(hand, ending)
    return _after_turn(hand)


def _after_turn(hand: Hand) -> Hand:
    if hand.knocker is not None:
        return hand if hand.last_turns else _shown(hand, "knock")
    if hand.turns == MOST_CIRCUITS * len(hand.order):
        return _shown(hand, "no_knock")
    if hand.middle and hand.passes == len(hand.order):
        return _new_middle(hand) if len(hand.stock) >= 3 else _shown(hand, "no_cards")
    return hand
