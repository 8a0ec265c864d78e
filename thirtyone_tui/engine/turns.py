"""What a legal move does to a hand."""

from msgspec.structs import replace

from thirtyone_protocol import SUITS, Cards, Event, Move, Seat
from thirtyone_protocol.view import Ending
from thirtyone_tui.engine.inputs import Refusal, refusal
from thirtyone_tui.engine.legality import cards_after, exchanged, knocks
from thirtyone_tui.engine.state import HandInPlay
from thirtyone_tui.i18n.phrases import moves as why
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.rules import MOST_CIRCUITS
from thirtyone_tui.rules.scoring import is_thirty_one, is_three_aces

_ACES = frozenset("A" + suit for suit in SUITS)
_TURN_ENDERS = frozenset(("swap", "discard", "swap_all", "pass", "knock"))


def play(hand: HandInPlay, move: Move, rules: Rules) -> HandInPlay:
    kind, seat = move.kind, hand.turn
    if kind in _TURN_ENDERS:
        return _end_turn(hand, move, rules)
    if kind == "draw":
        return _draw(hand) if hand.stock else replace(hand, stage="restock")
    if kind == "take":
        top = hand.pile[:1]
        cards = _holding(hand, hand.cards[seat] + top)
        history = (*hand.history, Event("take", seat, took=top))
        return replace(hand, stage="discard", cards=cards, pile=hand.pile[1:], history=history)
    if kind == "replace":
        return _new_middle(replace(hand, history=(*hand.history, Event("replace", seat))))
    return _choose(hand, move, rules)


def restock(hand: HandInPlay, stock: Cards) -> HandInPlay | Refusal:
    """Completes the draw that found the stock empty."""
    if sorted(stock) != sorted(hand.pile[1:]):
        return refusal(why.WRONG_STOCK)
    return _draw(replace(hand, stock=stock, pile=hand.pile[:1], history=(*hand.history, Event("restock"))))


def after_dealt_31s(hand: HandInPlay, rules: Rules) -> HandInPlay:
    """The hand once any 31 that was dealt has stopped play, or has been announced."""
    stops = {seat: stop for seat in hand.order if (stop := _ending_for(hand.cards[seat], rules))}
    if not stops:
        return hand
    if "three_aces" in stops.values():
        return _shown(hand, "three_aces")
    if rules.thirty_one_stops_play:
        return _shown(hand, "thirty_one")
    return _skip_dealt_31(_announced(hand, tuple(stops)))


def _announced(hand: HandInPlay, seats: tuple[Seat, ...]) -> HandInPlay:
    """The hand with these seats' 31s announced. The first counts as the knocker, unless somebody has knocked."""
    hand = replace(hand, history=(*hand.history[:-1], replace(hand.history[-1], announced=seats)))
    return hand if hand.knocker is not None else replace(hand, knocker=seats[0], last_turns=len(hand.order) - 1)


def _skip_dealt_31(hand: HandInPlay) -> HandInPlay:
    """Skips the turn of a player who was dealt 31, which has already counted as their knock."""
    if hand.turn != hand.knocker or hand.knocker not in hand.announced:
        return hand
    turns = hand.turns + 1
    return replace(hand, turns=turns, turn=hand.order[turns % len(hand.order)])


def _ending_for(cards: Cards, rules: Rules) -> Ending | None:
    """How these cards would end the hand, if they are not announced instead."""
    if _ACES.isdisjoint(cards) and cards[0][0] != cards[1][0]:  # Only an ace or a set reaches 31, so most go unscored.
        return None
    if rules.three_aces_cost_everyone and is_three_aces(cards):
        return "three_aces"
    if rules.thirty_one != "plays_on" and is_thirty_one(score(cards, rules)):
        return "thirty_one"
    return None


def _shown(hand: HandInPlay, ending: Ending) -> HandInPlay:
    return replace(hand, stage="shown", ending=ending)


def _holding(hand: HandInPlay, cards: Cards) -> tuple[Cards, ...]:
    hands = [*hand.cards]
    hands[hand.turn] = cards
    return tuple(hands)


def _draw(hand: HandInPlay) -> HandInPlay:
    cards = _holding(hand, hand.cards[hand.turn] + hand.stock[:1])
    history = (*hand.history, Event("draw", hand.turn))
    return replace(hand, stage="discard", cards=cards, stock=hand.stock[1:], history=history)


def _choose(hand: HandInPlay, move: Move, rules: Rules) -> HandInPlay:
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
    return after_dealt_31s(hand, rules)


def _new_middle(hand: HandInPlay) -> HandInPlay:
    middle = hand.stock[:3]
    history = (*hand.history, Event("turn_up", gave=middle))
    return replace(hand, middle=middle, stock=hand.stock[3:], pile=hand.middle + hand.pile, passes=0, history=history)


def _end_turn(hand: HandInPlay, move: Move, rules: Rules) -> HandInPlay:
    seat, order, kind, turns = hand.turn, hand.order, move.kind, hand.turns + 1
    held, middle, gave, took = cards_after(hand, move), hand.middle, move.give, move.take
    if kind == "swap":
        middle = exchanged(middle, took, gave)
    elif kind == "swap_all":
        middle = gave = hand.cards[seat]
        took = held
    knocker, last_turns = hand.knocker, hand.last_turns
    knock = knocker is None and knocks(hand, move, rules)
    stop = _ending_for(held, rules) if gave else None
    if knock and hand.turns == 0 and rules.first_turn_knock_ends_hand:
        knocker, last_turns = seat, 0
    elif knock:
        # A knock that is only implied, by swapping all three, earns no last chance. Nor does one with 31.
        last_chance = rules.last_chance and (move.knock or kind == "knock") and not stop
        knocker, last_turns = seat, len(order) - 1 + last_chance
    elif knocker is not None:
        last_turns -= 1
    hand = replace(
        hand,
        stage="turn",
        turn=order[turns % len(order)],
        turns=turns,
        cards=_holding(hand, held),
        pile=gave + hand.pile if kind == "discard" else hand.pile,
        middle=middle,
        passes=hand.passes + 1 if kind == "pass" else 0,
        knocker=knocker,
        last_turns=last_turns,
        history=(*hand.history, Event(kind, seat, gave, took, knock)),
    )
    if stop == "three_aces" or (stop and rules.thirty_one_stops_play):
        return _shown(hand, stop)
    if stop and seat not in hand.announced:
        hand = _announced(hand, (seat,))
    if rules.pass_is_final:
        return _skip_those_who_passed(hand, seat, passes=kind in ("pass", "swap_all"))
    if hand.knocker is not None:
        return _skip_dealt_31(hand) if hand.last_turns else _shown(hand, "knock")
    if turns == MOST_CIRCUITS * len(order):
        return _shown(hand, "no_knock")
    if middle and hand.passes == len(order):
        return _new_middle(hand) if len(hand.stock) >= 3 else _shown(hand, "no_cards")
    return hand


def _skip_those_who_passed(hand: HandInPlay, seat: Seat, *, passes: bool) -> HandInPlay:
    """Gives the turn after `seat` to the next player who has not made a final pass, or ends the hand."""
    order, turns = hand.order, hand.turns
    if hand.all_others_passed:
        return _shown(hand, "no_knock")
    passed = (*hand.passed, seat) if passes else hand.passed
    while order[turns % len(order)] in passed:
        turns += 1
    hand = replace(hand, passed=passed, turns=turns, turn=order[turns % len(order)])
    return _shown(hand, "no_knock") if turns >= MOST_CIRCUITS * len(order) and not hand.all_others_passed else hand
