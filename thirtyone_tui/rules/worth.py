"""What beats what, in words."""

from thirtyone_protocol import Card, Cards, Value, card_points
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.scoring import score


def points_text(points: float) -> str:
    return f"{int(points)}{'½' if points % 1 else ''}"


def ranking(rules: Rules, *, brief: bool = False) -> str:
    """The kinds of hand in one line, best first; empty when points alone decide."""
    sequence = [pgettext("in a ranking", "sequence")] if rules.sequence == "beats_points" else []
    alike = [pgettext("in a ranking", "three alike")] if rules.three_of_a_kind == "beats_points" else []
    if alike and rules.best_set == "low" and not brief:
        alike = [pgettext("in a ranking", "three alike (low wins)")]
    aces = [pgettext("in a ranking", "three Aces")] if rules.three_aces == "beats_all" else []
    names = aces + (alike + sequence if rules.sets_beat_sequences else sequence + alike)
    return " > ".join([*names, pgettext("in a ranking", "points")]) if names else ""


def sets_and_sequences(rules: Rules) -> str:
    return " ".join([_sets(rules), *_sequences(rules), *_three_aces(rules)])


def ties(rules: Rules, suits: str) -> str:
    if rules.ties == "stand":
        return _("Equal points tie.")
    if rules.ties == "cards":
        by_cards = _(
            "Equal points are split by the cards: those that score from the highest down, then the others. "
            "Suits never break a tie."
        )
        low_sets = rules.best_set == "low" and rules.three_of_a_kind != "beats_points"
        return f"{by_cards} {_better_set(rules)}" if low_sets else by_cards
    if rules.ties == "sets":
        others = _("Other equal points tie.")
    else:
        others = _(
            "Other equal points go by the suit that scores, best first: {suits}. The same suit ties.",
            suits=", ".join(_suit_name(suit, suits) for suit in "cshd"),
        )
    return " ".join([_("At equal points, three of a kind beats any other hand."), _better_set(rules), others])


def explain(cards: Cards, rules: Rules) -> str:
    """What a hand is worth and why."""
    value = score(cards, rules)
    if value.kind != "points":
        hand = _combination(value, rules)
        if value.ranked:
            return _(
                "{hand}. Best first: {ranking}.", hand=hand[:1].upper() + hand[1:], ranking=ranking(rules, brief=True)
            )
        return _("{points} for {hand}.", points=points_text(value.points), hand=hand)
    top = value.scoring[0]
    suit = italian_suit_after_points(top[1]) if rules.suits == "italian" else _suit_name(top[1], rules.suits)
    if len(value.scoring) == 1:
        return _("{points} in {suit}: the {rank} alone.", points=value.points, suit=suit, rank=_rank_name(top, rules))
    terms = (
        f"{_rank_name(card, rules)} {card_points(card)}" if card[0] in "JQKA" else _rank_name(card, rules)
        for card in value.scoring
    )
    return _("{points} in {suit}: {sum}.", points=value.points, suit=suit, sum=" + ".join(terms))


def _sets(rules: Rules) -> str:
    if rules.three_of_a_kind == "beats_points":
        return f"{_('Three of a kind beats any number of points.')} {_better_set(rules)}"
    if rules.set_points:
        return _("Three of a kind is worth {points}.", points=points_text(rules.set_points))
    return _("Three of a kind has no points of its own.")


def _better_set(rules: Rules) -> str:
    if rules.best_set == "high":
        return _("Among three of a kind, the higher rank wins.")
    return _("Among three of a kind, the lower rank wins.")


def _sequences(rules: Rules) -> list[str]:
    if rules.sequence == "nothing":
        return []
    sentences = [
        _("A sequence, three in a row in one suit, is worth at least 30.")
        if rules.sequence == "30"
        else _("A sequence, three in a row in one suit, beats any number of points; the higher top card wins."),
        _("The ace is high or low.") if rules.ace_low else _("The ace is high only."),
    ]
    if rules.deck == 40:
        sentences.append(_("The picture cards follow the 7."))
    if rules.sets_beat_sequences:
        sentences.append(_("Three of a kind beats a sequence."))
    elif rules.sequence == rules.three_of_a_kind == "beats_points":
        sentences.append(_("A sequence beats three of a kind."))
    return sentences


def _three_aces(rules: Rules) -> list[str]:
    if rules.three_aces == "same":
        return []
    if rules.three_aces == "beats_all" and rules.suits == "italian":
        return [_("Three aces are the petrangolone, the best hand of all.")]
    if rules.three_aces == "beats_all":
        return [_("Three aces beat every other hand.")]
    return [_("Three aces are worth {points}.", points=points_text(max(int(rules.three_aces), rules.set_points)))]


def _combination(value: Value, rules: Rules) -> str:
    top = value.scoring[0]
    if top[0] not in "JQKA":
        number = card_points(top)
        if value.kind == "sequence":
            return _("a sequence up to the {number}", number=number)
        return _("three {number}s", number=number)
    alike, sequence = {
        "J": (_("three jacks"), _("a sequence up to the jack")),
        "Q": (_("three horses"), _("a sequence up to the horse"))
        if rules.suits == "italian"
        else (_("three queens"), _("a sequence up to the queen")),
        "K": (_("three kings"), _("a sequence up to the king")),
        "A": (_("three aces"), _("a sequence up to the ace")),
    }[top[0]]
    return sequence if value.kind == "sequence" else alike


def italian_suit_after_points(suit: str) -> str:
    """German declines these four: a card is "Schwert 7", but a score is "15 in Schwertern"."""
    return {
        "c": pgettext("a suit, after '15 in'", "batons"),
        "d": pgettext("a suit, after '15 in'", "coins"),
        "h": pgettext("a suit, after '15 in'", "cups"),
        "s": pgettext("a suit, after '15 in'", "swords"),
    }[suit]


def _suit_name(suit: str, suits: str) -> str:
    if suits == "german":
        return {"c": _("acorns"), "d": _("bells"), "h": _("hearts"), "s": _("leaves")}[suit]
    if suits == "italian":
        return {"c": _("batons"), "d": _("coins"), "h": _("cups"), "s": _("swords")}[suit]
    return {"c": _("clubs"), "d": _("diamonds"), "h": _("hearts"), "s": _("spades")}[suit]


def _rank_name(card: Card, rules: Rules) -> str:
    queen = _("Horse") if rules.suits == "italian" else _("Queen")
    return {"T": "10", "J": _("Jack"), "Q": queen, "K": _("King"), "A": _("Ace")}.get(card[0], card[0])
