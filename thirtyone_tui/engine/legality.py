"""Which moves a hand allows. `moves` lists them and `objection` judges one; a test holds the two together."""

from functools import cache
from itertools import product, starmap
from operator import itemgetter

from msgspec.structs import replace

from thirtyone_protocol import RANKS, SUITS, Card, Cards, Move
from thirtyone_tui.engine.inputs import Refusal, refusal
from thirtyone_tui.engine.state import HandInPlay
from thirtyone_tui.i18n.phrases import moves as why
from thirtyone_tui.rules import Rules, score

KEEP, SWITCH, DRAW, TAKE = Move("keep"), Move("switch"), Move("draw"), Move("take")
SWAP_ALL, REPLACE, PASS, KNOCK = Move("swap_all"), Move("replace"), Move("pass"), Move("knock")

_DISCARDS = {rank + suit: Move("discard", (rank + suit,)) for rank in RANKS for suit in SUITS}
_KINDS = {
    "choice": {"keep", "switch"},
    "discard": {"discard"},
    "pile": {"draw", "take", "pass", "knock"},
    "middle": {"swap", "swap_all", "replace", "pass", "knock"},
}
_WHAT_TO_DO = {"choice": why.CHOOSE_FIRST, "discard": why.DISCARD_FIRST, "pile": why.DRAW_FIRST}
_HOW_TO_SWAP = {  # by `swap_two` and `swap_all`
    (False, False): why.SWAP_ONE,
    (True, False): why.SWAP_ONE_OR_TWO,
    (False, True): why.SWAP_ONE_OR_ALL,
    (True, True): why.SWAP_ONE_TWO_OR_ALL,
}


def moves(hand: HandInPlay, rules: Rules) -> list[Move]:
    """All that the player whose turn it is may do."""
    held = hand.cards[hand.turn]
    if hand.stage == "choice":
        return [SWITCH] if _why_no_knock_by(hand, KEEP, rules) else [KEEP, SWITCH]
    if hand.stage == "discard":
        found = [_DISCARDS[card] for card in (held[:3] if _has_taken(hand) else held)]
        return found + _with_knock(hand, found, rules) if rules.knock_after_swap else found
    if rules.table == "pile":
        found = [DRAW, TAKE]
    else:
        found = _swaps(held, hand.middle, rules)
        if rules.swap_all and not _why_no_knock_by(hand, SWAP_ALL, rules):
            found.append(SWAP_ALL)
        if rules.knock_after_swap:
            found += _with_knock(hand, found, rules)
        if rules.replace_789 and not _why_no_replacing(hand, rules):
            found.append(REPLACE)
    if rules.passing or hand.knocker is not None:
        found.append(PASS)
    if not _why_no_knock(hand, KNOCK, rules):
        found.append(KNOCK)
    return found


def objection(hand: HandInPlay, move: Move, rules: Rules) -> Refusal | None:
    """Why the player whose turn it is may not do this."""
    kind = move.kind
    step = rules.table if hand.stage == "turn" else hand.stage
    if kind not in _KINDS[step]:
        if step == "middle" and rules.pass_is_final:
            return refusal(why.SWAP_OR_PASS)
        return refusal(why.SWAP_OR_KNOCK[rules.middle_name] if step == "middle" else _WHAT_TO_DO[step])
    if kind == "swap":
        reason = _why_no_swap(hand, move, rules)
    elif kind == "discard":
        reason = _why_no_discard(hand, move)
    elif move.give or move.take:
        reason = refusal(why.NAMES_NO_CARDS)
    elif kind == "pass" and not rules.passing and hand.knocker is None:
        reason = refusal(why.NO_PASSING)
    elif kind == "swap_all" and not rules.swap_all:
        reason = refusal(why.NO_SWAPPING_ALL)
    elif kind == "replace":
        reason = _why_no_replacing(hand, rules)
    else:
        reason = _why_no_knock(hand, move, rules) if kind == "knock" else _why_no_knock_by(hand, move, rules)
    return reason or (_why_no_knock_with(hand, move, rules) if move.knock else None)


def knocks(hand: HandInPlay, move: Move, rules: Rules) -> bool:
    """Whether this move would be the hand's knock."""
    if move.kind == "keep":
        return rules.dealer_choice == "keeping_knocks" and not rules.pass_is_final
    if move.kind == "swap_all" and rules.swap_all_knocks:
        return hand.knocker is None
    return move.knock or move.kind == "knock"


def cards_after(hand: HandInPlay, move: Move) -> Cards:
    """What the player would hold after a move among visible cards. A new card takes the old one's slot."""
    held = hand.cards[hand.turn]
    if move.kind == "swap":
        return exchanged(held, move.give, move.take)
    if move.kind == "discard":
        return exchanged(held, move.give, held[3:])[:3]
    return hand.middle if move.kind == "swap_all" else held


def exchanged(cards: Cards, old: Cards, new: Cards) -> Cards:
    """The cards with one or two `old` ones replaced, each in its place, by the `new`."""
    slots = [*cards]
    slots[cards.index(old[0])] = new[0]
    if len(old) == 2:
        slots[cards.index(old[1])] = new[1]
    return tuple(slots)


def _swaps(held: Cards, middle: Cards, rules: Rules) -> list[Move]:
    (a, b, c), (x, y, z) = held, middle
    for_the_middle = itemgetter(x, y, z)
    swaps = [*for_the_middle(_swaps_of(a)), *for_the_middle(_swaps_of(b)), *for_the_middle(_swaps_of(c))]
    if rules.swap_two:
        swaps += starmap(Move, product(("swap",), ((a, b), (a, c), (b, c)), ((x, y), (x, z), (y, z))))
    return swaps


@cache
def _swaps_of(give: Card) -> dict[Card, Move]:
    """Each swap of this card, by the card taken. It is cached, because simulations mostly list moves."""
    return {take: Move("swap", (give,), (take,)) for take in _DISCARDS}


def _with_knock(hand: HandInPlay, plain: list[Move], rules: Rules) -> list[Move]:
    return [replace(move, knock=True) for move in plain if not _why_no_knock_with(hand, move, rules)]


def _has_taken(hand: HandInPlay) -> bool:
    return hand.history[-1].kind == "take"


def _why_no_discard(hand: HandInPlay, move: Move) -> Refusal | None:
    if len(move.give) != 1 or move.take:
        return refusal(why.DISCARD_ONE)
    card, held = move.give[0], hand.cards[hand.turn]
    if card not in held:
        return refusal(why.CARD_NOT_HELD, card=card)
    return refusal(why.CARD_JUST_TAKEN) if card == held[3] and _has_taken(hand) else None


def _why_no_swap(hand: HandInPlay, move: Move, rules: Rules) -> Refusal | None:
    give, take = move.give, move.take
    if not (
        len(give) == len(take) == 1
        or (rules.swap_two and len(give) == len(take) == 2 and give[0] != give[1] and take[0] != take[1])
    ):
        return refusal(_HOW_TO_SWAP[rules.swap_two, rules.swap_all])
    for card in give:
        if card not in hand.cards[hand.turn]:
            return refusal(why.CARD_NOT_HELD, card=card)
    for card in take:
        if card not in hand.middle:
            return refusal(why.CARD_NOT_ON_TABLE[rules.middle_name], card=card)
    return None


def _why_no_replacing(hand: HandInPlay, rules: Rules) -> Refusal | None:
    if not rules.replace_789:
        return refusal(why.NO_REPLACING[rules.middle_name])
    if sorted(card[0] for card in hand.middle) != ["7", "8", "9"]:
        return refusal(why.NOT_789[rules.middle_name])
    return None if len(hand.stock) >= 3 else refusal(why.TOO_FEW_TO_REPLACE)


def _why_no_knock_with(hand: HandInPlay, move: Move, rules: Rules) -> Refusal | None:
    """Why the player may not knock in the same turn as this move."""
    if rules.pass_is_final:
        return refusal(why.NO_KNOCKING)
    if not rules.knock_after_swap or move.kind not in ("swap", "swap_all", "discard"):
        return refusal(why.KNOCK_IS_A_TURN)
    if move.kind == "swap_all" and rules.swap_all_knocks:
        return refusal(why.SWAP_ALL_IS_A_KNOCK)
    return _why_no_knock(hand, move, rules)


def _why_no_knock_by(hand: HandInPlay, move: Move, rules: Rules) -> Refusal | None:
    """Why a move that counts as a knock is barred by the rules' conditions on knocking."""
    if (rules.knock_at_once and not rules.knock_minimum) or move.knock or not knocks(hand, move, rules):
        return None
    reason = _why_no_knock(hand, move, rules)
    return reason and Refusal.of(why.COUNTS_AS_KNOCK(reason=reason.phrase))


def _why_no_knock(hand: HandInPlay, move: Move, rules: Rules) -> Refusal | None:
    if hand.knocker is not None:
        return refusal(why.ALREADY_KNOCKED)
    if rules.pass_is_final:
        return refusal(why.NO_KNOCKING)
    # The dealer's choice comes before any circuit, so the wait cannot apply to it.
    if not rules.knock_at_once and hand.turns < len(hand.order) and hand.stage != "choice":
        return refusal(why.KNOCK_TOO_EARLY)
    if rules.knock_minimum:
        value = score(cards_after(hand, move), rules)
        if not value.ranked and value.points < rules.knock_minimum:
            return refusal(why.KNOCK_TOO_LOW, count=rules.knock_minimum)
    return None
