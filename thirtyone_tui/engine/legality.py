"""Which moves a hand allows. `moves` lists them and `objection` judges one; a test holds the two together."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from thirtyone_protocol import Cards, Move
from thirtyone_tui.engine.state import Hand
from thirtyone_tui.rules import Rules, score

KEEP, SWITCH, DRAW, TAKE = Move("keep"), Move("switch"), Move("draw"), Move("take")
SWAP_ALL, REPLACE, PASS, KNOCK = Move("swap_all"), Move("replace"), Move("pass"), Move("knock")

_TURN_KINDS = {
    "pile": ("draw", "take", "pass", "knock"),
    "middle": ("swap", "swap_all", "replace", "pass", "knock"),
}


def moves(hand: Hand, rules: Rules) -> list[Move]:
    """All that the player whose turn it is may do."""
    held = hand.cards[hand.turn]
    if hand.stage == "choice":
        return [SWITCH] if _rule_against(hand, KEEP, rules) else [KEEP, SWITCH]
    if hand.stage == "discard":
        found = [_discard(card) for card in (held[:3] if _has_taken(hand) else held)]
        return found + _with_knock(hand, found, rules) if rules.knock_after_swap else found
    if rules.table == "pile":
        found = [DRAW, TAKE]
    else:
        found = _swaps(held, hand.middle, rules)
        if not _rule_against(hand, SWAP_ALL, rules):
            found.append(SWAP_ALL)
        if rules.knock_after_swap:
            found += _with_knock(hand, found, rules)
        if rules.replace_789 and not _why_no_replacing(hand, rules):
            found.append(REPLACE)
    if rules.passing or hand.knocker is not None:
        found.append(PASS)
    if not _why_no_knock(hand, held, rules):
        found.append(KNOCK)
    return found


def objection(hand: Hand, move: Move, rules: Rules) -> str | None:
    """Why the player whose turn it is may not do this."""
    return _wrong_kind(hand, move, rules) or _wrong_cards(hand, move, rules) or _rule_against(hand, move, rules)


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
    if move.kind == "swap_all":
        return hand.middle
    if move.kind == "discard":
        return exchanged(held[:3], move.give, held[3:])
    return exchanged(held, move.give, move.take)


def exchanged(cards: Cards, old: Cards, new: Cards) -> Cards:
    slots = list(cards)
    for index, card in enumerate(old):
        if card in slots:
            slots[slots.index(card)] = new[index]
    return tuple(slots)


@lru_cache(maxsize=52)
def _discard(card: str) -> Move:
    return Move("discard", (card,))


def _swaps(held: Cards, middle: Cards, rules: Rules) -> list[Move]:
    swaps = [Move("swap", (give,), (take,)) for give in held for take in middle]
    if rules.swap_two:
        swaps += [Move("swap", give, take) for give in combinations(held, 2) for take in combinations(middle, 2)]
    return swaps


def _with_knock(hand: Hand, plain: list[Move], rules: Rules) -> list[Move]:
    knocking = (replace(move, knock=True) for move in plain)
    return [move for move in knocking if not _rule_against(hand, move, rules)]


def _has_taken(hand: Hand) -> bool:
    return hand.history[-1].kind == "take"


def _wrong_kind(hand: Hand, move: Move, rules: Rules) -> str | None:
    if hand.stage == "choice":
        return None if move.kind in ("keep", "switch") else "As the dealer, first keep your cards or switch."
    if hand.stage == "discard":
        return None if move.kind == "discard" else "You hold four cards: discard one first."
    if move.kind in _TURN_KINDS[rules.table]:
        return None
    if rules.table == "pile":
        return "Start your turn by drawing a card or taking the discard."
    return f"On your turn you swap with the {rules.middle_name}, or knock."


def _wrong_cards(hand: Hand, move: Move, rules: Rules) -> str | None:
    give, take = move.give, move.take
    if move.kind == "discard":
        if len(give) != 1 or take:
            return "Discard exactly one card."
    elif move.kind == "swap":
        if not 0 < len(give) == len(take) == len(set(give)) == len(set(take)) <= 1 + rules.swap_two:
            return f"Swap one card for one{', or two for two' if rules.swap_two else ''}, or all three."
    else:
        return "That move names no cards." if give or take else None
    for card in give:
        if card not in hand.cards[hand.turn]:
            return f"You do not hold {card}."
    for card in take:
        if card not in hand.middle:
            return f"{card} is not in the {rules.middle_name}."
    return None


def _rule_against(hand: Hand, move: Move, rules: Rules) -> str | None:
    kind = move.kind
    if move.knock and (not rules.knock_after_swap or kind not in ("swap", "swap_all", "discard")):
        return "Knocking is a turn of its own."
    if kind == "discard" and _has_taken(hand) and move.give[0] == hand.cards[hand.turn][3]:
        return "A card taken from the pile cannot go straight back."
    if kind == "pass" and not rules.passing and hand.knocker is None:
        return "You can pass only after somebody has knocked."
    if kind == "replace":
        return _why_no_replacing(hand, rules)
    if kind == "swap_all" and move.knock and rules.swap_all_knocks:
        return "Swapping all three is a knock by itself."
    if not knocks(hand, move, rules):
        return None
    reason = _why_no_knock(hand, cards_after(hand, move), rules)
    return f"That counts as a knock. {reason}" if reason and kind != "knock" and not move.knock else reason


def _why_no_knock(hand: Hand, cards: Cards, rules: Rules) -> str | None:
    if hand.knocker is not None:
        return "Somebody has already knocked."
    # The dealer's choice comes before any circuit, so the wait cannot apply to it.
    if not rules.knock_at_once and hand.turns < len(hand.order) and hand.stage != "choice":
        return "You can knock once everyone has had a turn."
    if rules.knock_minimum:
        value = score(cards, rules)
        if not value.ranked and value.points < rules.knock_minimum:
            return f"You need at least {rules.knock_minimum} points to knock."
    return None


def _why_no_replacing(hand: Hand, rules: Rules) -> str | None:
    if not rules.replace_789:
        return f"These rules do not let you replace the {rules.middle_name}."
    if sorted(card[0] for card in hand.middle) != ["7", "8", "9"]:
        return f"Only a {rules.middle_name} of 7, 8 and 9 can be replaced."
    return None if len(hand.stock) >= 3 else "Too few cards are left to replace it."
