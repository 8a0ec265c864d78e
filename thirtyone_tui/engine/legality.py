"""Which moves a hand allows. `moves` lists them and `objection` judges one; a test holds the two together."""

from functools import cache
from itertools import product, starmap
from operator import itemgetter

from msgspec.structs import replace

from thirtyone_protocol import RANKS, SUITS, Card, Cards, Move
from thirtyone_tui.engine.state import Hand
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
_WHAT_TO_DO = {
    "choice": "As the dealer, first keep your cards or switch.",
    "discard": "You hold four cards: discard one first.",
    "pile": "Start your turn by drawing a card or taking the discard.",
    "middle": "On your turn you swap with the {}, or knock.",
}


def moves(hand: Hand, rules: Rules) -> list[Move]:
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
        if not _why_no_knock_by(hand, SWAP_ALL, rules):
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


def objection(hand: Hand, move: Move, rules: Rules) -> str | None:
    """Why the player whose turn it is may not do this."""
    kind = move.kind
    moment = rules.table if hand.stage == "turn" else hand.stage
    if kind not in _KINDS[moment]:
        return _WHAT_TO_DO[moment].format(rules.middle_name)
    if kind == "swap":
        reason = _why_no_swap(hand, move, rules)
    elif kind == "discard":
        reason = _why_no_discard(hand, move)
    elif move.give or move.take:
        reason = "That move names no cards."
    elif kind == "pass" and not rules.passing and hand.knocker is None:
        reason = "You can pass only after somebody has knocked."
    elif kind == "replace":
        reason = _why_no_replacing(hand, rules)
    else:
        reason = _why_no_knock(hand, move, rules) if kind == "knock" else _why_no_knock_by(hand, move, rules)
    return reason or (_why_no_knock_with(hand, move, rules) if move.knock else None)


def knocks(hand: Hand, move: Move, rules: Rules) -> bool:
    """Whether this move would be the hand's knock."""
    if move.kind == "keep":
        return rules.dealer_choice == "keeping_knocks"
    if move.kind == "swap_all" and rules.swap_all_knocks:
        return hand.knocker is None
    return move.knock or move.kind == "knock"


def cards_after(hand: Hand, move: Move) -> Cards:
    """What the player would hold after a move among visible cards. A new card takes the old one's slot."""
    held = hand.cards[hand.turn]
    if move.kind == "swap":
        return exchanged(held, move.give, move.take)
    if move.kind == "discard":
        return exchanged(held, move.give, held[3:])[:3]
    return hand.middle if move.kind == "swap_all" else held


def exchanged(cards: Cards, old: Cards, new: Cards) -> Cards:
    """With one or two cards replaced."""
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
    """By the card taken. Made once, because listing moves is most of what a simulation does."""
    return {take: Move("swap", (give,), (take,)) for take in _DISCARDS}


def _with_knock(hand: Hand, plain: list[Move], rules: Rules) -> list[Move]:
    return [replace(move, knock=True) for move in plain if not _why_no_knock_with(hand, move, rules)]


def _has_taken(hand: Hand) -> bool:
    return hand.history[-1].kind == "take"


def _why_no_discard(hand: Hand, move: Move) -> str | None:
    if len(move.give) != 1 or move.take:
        return "Discard exactly one card."
    card, held = move.give[0], hand.cards[hand.turn]
    if card not in held:
        return f"You do not hold {card}."
    return "A card taken from the pile cannot go straight back." if card == held[3] and _has_taken(hand) else None


def _why_no_swap(hand: Hand, move: Move, rules: Rules) -> str | None:
    give, take = move.give, move.take
    if not (
        len(give) == len(take) == 1
        or (rules.swap_two and len(give) == len(take) == 2 and give[0] != give[1] and take[0] != take[1])
    ):
        return f"Swap one card for one{', or two for two' if rules.swap_two else ''}, or all three."
    for card in give:
        if card not in hand.cards[hand.turn]:
            return f"You do not hold {card}."
    for card in take:
        if card not in hand.middle:
            return f"{card} is not in the {rules.middle_name}."
    return None


def _why_no_replacing(hand: Hand, rules: Rules) -> str | None:
    if not rules.replace_789:
        return f"These rules do not let you replace the {rules.middle_name}."
    if sorted(card[0] for card in hand.middle) != ["7", "8", "9"]:
        return f"Only a {rules.middle_name} of 7, 8 and 9 can be replaced."
    return None if len(hand.stock) >= 3 else "Too few cards are left to replace it."


def _why_no_knock_with(hand: Hand, move: Move, rules: Rules) -> str | None:
    """In the same turn as this move."""
    if not rules.knock_after_swap or move.kind not in ("swap", "swap_all", "discard"):
        return "Knocking is a turn of its own."
    if move.kind == "swap_all" and rules.swap_all_knocks:
        return "Swapping all three is a knock by itself."
    return _why_no_knock(hand, move, rules)


def _why_no_knock_by(hand: Hand, move: Move, rules: Rules) -> str | None:
    """For a move that may count as a knock by itself, where the rules set conditions on knocking."""
    if (rules.knock_at_once and not rules.knock_minimum) or move.knock or not knocks(hand, move, rules):
        return None
    reason = _why_no_knock(hand, move, rules)
    return reason and f"That counts as a knock. {reason}"


def _why_no_knock(hand: Hand, move: Move, rules: Rules) -> str | None:
    if hand.knocker is not None:
        return "Somebody has already knocked."
    # The dealer's choice comes before any circuit, so the wait cannot apply to it.
    if not rules.knock_at_once and hand.turns < len(hand.order) and hand.stage != "choice":
        return "You can knock once everyone has had a turn."
    if rules.knock_minimum:
        value = score(cards_after(hand, move), rules)
        if not value.ranked and value.points < rules.knock_minimum:
            return f"You need at least {rules.knock_minimum} points to knock."
    return None
