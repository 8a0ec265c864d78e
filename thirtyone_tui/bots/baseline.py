"""The `baseline` robot. The other robots' strength is measured against it, so its play must never change."""

import math
from collections.abc import Sequence

from thirtyone_protocol import Move, Offer, Value, View, card_order
from thirtyone_tui.rules import Rules

KNOCK_AT = {"pile": 27, "middle": 19}
KEEP_AT = 18
NEVER = math.inf


def choose(view: View, rules: Rules, knock_at: float | None = None) -> Move:
    """The baseline's move. With `knock_at`, it knocks at that score instead of its usual one."""
    assert view.value is not None
    knock_at = KNOCK_AT[rules.table] if knock_at is None else knock_at
    plain = [offer for offer in view.offers if not offer.move.knock]
    if view.stage == "discard":
        return best_exchange(plain).move
    offers = {offer.move.kind: offer for offer in plain}
    if view.stage == "choice":
        keep = offers.get("keep")
        wanted = keep is not None and _reaches(view.value, knock_at if keep.knocks else KEEP_AT)
        return offers["keep" if wanted else "switch"].move
    if rules.table == "pile":
        exchange, otherwise = offers["take"], offers["draw"]
    else:
        exchange = best_exchange([offer for offer in plain if offer.move.kind == "swap"])
        otherwise = offers.get("pass", exchange)
        whole = offers.get("swap_all")
        tempting = whole and whole.value and (view.knocker is not None or _reaches(whole.value, knock_at))
        if whole and tempting and strength(whole) > max(view.value.strength, strength(exchange)):
            return whole.move
    if strength(exchange) > view.value.strength:
        return exchange.move
    if "knock" in offers and _reaches(view.value, knock_at):
        return offers["knock"].move
    return otherwise.move


def best_exchange(offers: Sequence[Offer]) -> Offer:
    """The offer that leaves the best hand. On a tie, it gives the fewest and lowest cards, and takes the highest."""
    most = max(map(strength, offers))
    best = [offer for offer in offers if strength(offer) == most]
    return best[0] if len(best) == 1 else min(best, key=_tie_break)


def strength(offer: Offer) -> int:
    assert offer.value is not None
    return offer.value.strength


def _tie_break(offer: Offer) -> tuple[int, list[tuple[int, int]], list[tuple[int, int]]]:
    give, take = offer.move.give, offer.move.take
    return len(give), sorted(map(card_order, give)), sorted((-rank, -suit) for rank, suit in map(card_order, take))


def _reaches(value: Value, points: float) -> bool:
    return value.points >= points or (value.ranked and points != NEVER)
