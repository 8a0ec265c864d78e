"""The coach's one sentence. A card is written as {Kh}, for each screen to draw in its own style."""

from thirtyone_protocol import Cards, Value, View
from thirtyone_tui.bots.features import Option
from thirtyone_tui.bots.hard import Forecast
from thirtyone_tui.bots.prospects import BIT, worth
from thirtyone_tui.bots.tells import read
from thirtyone_tui.rules import Rules, best_score, score
from thirtyone_tui.rules.scoring import is_thirty_one

# Odds that are easy to picture, close enough together that rounding costs at most five points.
_ODDS = (
    *((1, times) for times in (100, 50, 30, 20, 15, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2)),
    *((2, 5), (4, 9), (5, 9), (3, 5), (2, 3), (3, 4), (4, 5), (6, 7), (9, 10), (19, 20), (99, 100)),
)
_SAFE = 0.15
_CLOSE = 0.4  # of a life: a knock that is worse by more is not what the player is wondering about
_COMBINATIONS = {"set": "three of a kind", "sequence": "a sequence", "three_aces": "three aces"}


def odds(chance: float) -> str:
    hits, times = min(_ODDS, key=lambda pair: abs(pair[0] / pair[1] - chance))
    return f"about {hits} time{'s' * (hits > 1)} in {times}"


def reason(best: Forecast, knock: Forecast | None, view: View, rules: Rules) -> str:
    """`knock` is the forecast for knocking instead, where that is allowed."""
    option, losing = best.option, "lowest" if rules.losers == "lowest" else "beaten"
    action, kept = _action(option, rules), score(option.kept, rules)
    if not option.blind and is_thirty_one(kept) and rules.thirty_one != "plays_on":
        return f"{action}: that is {_named(kept)}, which ends the hand."
    if best is knock:
        return f"Knock now and you are {losing} {odds(best.risk)}."
    if option.offer.knocks:
        knocking = " and knock" if best.move.knock else ", which is your knock"
        return f"{action}{knocking}: you are {losing} {odds(best.risk)}."
    if view.knocker is not None:
        return f"{action} on your last turn and you are {losing} {odds(best.risk)}."
    if knock and best.move.kind in ("draw", "pass") and best.gain - knock.gain < _CLOSE:
        if knock.risk < _SAFE:
            return f"{action} for more, though a knock leaves you {losing} only {odds(knock.risk)}."
        return f"{action}: knock now and you are {losing} {odds(knock.risk)}."
    return f"{action}: {_purpose(option, view, rules)}."


def _action(option: Option, rules: Rules) -> str:
    move = option.offer.move
    match move.kind:
        case "take":
            return f"Take {_cards(option.kept[-1:])}"
        case "discard":
            return f"Throw {_cards(move.give)}"
        case "swap":
            return f"Swap {_cards(move.give)} for {_cards(move.take)}"
        case "swap_all":
            return "Swap all three"
        case "replace":
            return f"Replace the {rules.middle_name}"
        case "keep":
            return "Keep these"
    return move.kind.capitalize()


def _purpose(option: Option, view: View, rules: Rules) -> str:
    """What a move that does not end the player's hand is for."""
    held, kept = score(view.cards[:3], rules), score(option.kept, rules)
    kind = option.offer.move.kind
    match kind:
        case "draw":
            return f"a new card improves your hand {odds(_chance_to_improve(view, rules))}"
        case "keep":
            return f"{_named(held)} is a better start than you can expect from unseen cards"
        case "switch":
            return f"unseen cards should serve you better than {_named(held)}"
        case "replace":
            return "three new cards should suit you better"
        case "pass":
            return f"hold on to {_named(held)} and see what the others leave"
    if worth(kept) > worth(held) and kind != "discard":
        return f"that lifts you from {_named(held)} to {_named(kept)}"
    if len({card[0] for card in option.kept}) == 2 and len(kept.scoring) < 3 and rules.three_of_a_kind != "nothing":
        return f"you hold {_named(kept)} and a pair, which can become three of a kind"
    assert view.value is not None
    if worth(kept) < worth(view.value):
        return f"you settle for {_named(kept)} for now, but your chances are better"
    if kind == "discard":
        return f"you keep {_named(kept)}, and can best spare that card"
    return f"you still hold {_named(kept)}, with the best chances from here"


def _chance_to_improve(view: View, rules: Rules) -> float:
    _, seen = read(view)
    unseen = [card for card in rules.cards if not BIT[card] & seen]
    now = worth(score(view.cards, rules))
    return sum(worth(best_score((*view.cards, card), rules)) > now for card in unseen) / max(len(unseen), 1)


def _named(value: Value) -> str:
    return _COMBINATIONS.get(value.kind) or str(value.points)


def _cards(cards: Cards) -> str:
    return " and ".join(f"{{{card}}}" for card in cards)
