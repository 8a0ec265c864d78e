"""What beats what, in words."""

from thirtyone_protocol import Card, Cards, Value, card_points
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.scoring import score

_SUITS = {
    "french": {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"},
    "italian": {"c": "batons", "d": "coins", "h": "cups", "s": "swords"},
}
_RANKS = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}


def points_text(points: float) -> str:
    return f"{int(points)}{'½' if points % 1 else ''}"


def ranking(rules: Rules) -> str:
    """One line, best first; empty when points alone decide."""
    ranked = [("sequence", rules.sequence), ("three alike", rules.three_of_a_kind)]
    names = [name for name, worth in ranked[:: -1 if rules.sets_beat_sequences else 1] if worth == "beats_points"]
    names = ["three Aces"] * (rules.three_aces == "beats_all") + names
    return " > ".join([*names, "points"]) if names else ""


def sets_and_sequences(rules: Rules) -> str:
    aces = {"same": "", "beats_all": "Three aces beat every other hand."}
    sets = {
        "nothing": "Three of a kind is nothing special.",
        "30": "Three of a kind is worth 30.",
        "30.5": "Three of a kind is worth 30½.",
        "beats_points": f"Three of a kind beats any number of points; the {rules.best_set}er rank wins.",
    }
    sequences = {
        "nothing": "",
        "30": "A sequence, three in a row in one suit, is worth at least 30.",
        "beats_points": "A sequence, three in a row in one suit, beats any number of points; the higher top card wins.",
    }
    sentences = [sets[rules.three_of_a_kind], sequences[rules.sequence]]
    if rules.sequence != "nothing":
        sentences.append("The ace is high or low." if rules.ace_low else "The ace is high only.")
        sentences.append("The Jack follows the 7." if rules.deck == 40 else "")
    if rules.sequence == rules.three_of_a_kind == "beats_points":
        above, below = ("A sequence", "three of a kind")
        if rules.sets_beat_sequences:
            above, below = ("Three of a kind", "a sequence")
        sentences.append(f"{above} beats {below}.")
    sentences.append(aces.get(rules.three_aces, f"Three aces are worth {rules.three_aces}."))
    return " ".join(filter(None, sentences))


def ties(rules: Rules) -> str:
    if rules.ties == "stand":
        return "Equal points tie."
    low_sets = rules.best_set == "low" and rules.three_of_a_kind != "beats_points"
    return (
        "Equal points are split by the cards: those that score from the highest down, then the others. "
        f"Suits never break a tie.{' In three of a kind, lower ranks count as higher.' * low_sets}"
    )


def explain(cards: Cards, rules: Rules) -> str:
    """What a hand is worth and why."""
    value = score(cards, rules)
    if value.kind == "points":
        total = " + ".join(f"{_rank_name(card, rules)} {card_points(card)}" if card[0] in "JQKA"
                           else _rank_name(card, rules) for card in value.scoring)  # fmt: skip
        suit = _SUITS[rules.suits][value.scoring[0][1]]
        why = total if len(value.scoring) > 1 else f"the {_rank_name(value.scoring[0], rules)} alone"
        return f"{value.points} in {suit}: {why}."
    name = _combination(value, rules)
    if value.ranked:
        return f"{name.capitalize()}. Best first: {ranking(rules)}."
    return f"{points_text(value.points)} for {name}."


def _combination(value: Value, rules: Rules) -> str:
    top = _rank_name(value.scoring[0], rules).lower()
    return f"a sequence up to the {top}" if value.kind == "sequence" else f"three {top}s"


def _rank_name(card: Card, rules: Rules) -> str:
    return "Horse" if card[0] == "Q" and rules.suits == "italian" else _RANKS.get(card[0], card[0])
