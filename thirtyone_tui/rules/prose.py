"""The rules in force, in words. Every sentence comes from an option, so none can go out of date."""

from thirtyone_protocol import Section
from thirtyone_tui.rules.rules import MOST_CIRCUITS, Rules
from thirtyone_tui.rules.spelling import listed
from thirtyone_tui.rules.stakes import money
from thirtyone_tui.rules.worth import sets_and_sequences, ties

_DECKS = {52: "a full deck of 52 cards", 40: "40 cards, with no 8, 9 or 10", 36: "36 cards, 6 to ace",
          32: "32 cards, 7 to ace"}  # fmt: skip
_ONE = {"corners": "corner", "counters": "counter", "tokens": "token", "lives": "life"}
_FREE_LIFE = {"corners": "down to the bare bill", "counters": "on the donkey", "tokens": "on a free life",
              "lives": "swimming"}  # fmt: skip


def summary(rules: Rules) -> str:
    """Three short sentences."""
    aim = "Collect one suit, as near to 31 as you can."
    if combinations := [name for name, worth in _combinations(rules) if worth == "beats_points"]:
        aim = f"Collect {', '.join(combinations)} or points in one suit."
    who = "The lowest hand" if rules.losers == "lowest" else "Every hand but the best"
    end = "The dead play on as zombies; last one alive wins." if rules.zombies else "Last one left wins."
    if rules.hands:
        end = f"Most {rules.lives_name} after {_count(rules.hands, 'hand', 'hands')} wins."
    return f"{aim} {who} {_pays(rules)}. {end}"


def sections(rules: Rules) -> tuple[Section, ...]:
    parts = {
        "The deal": _deal(rules),
        "What a hand is worth": [_points(), sets_and_sequences(rules), ties(rules)],
        "Your turn": _turn(rules),
        "Knocking": _knocking(rules),
        "The showdown": _showdown(rules),
        "Zombies": _zombies(rules) if rules.zombies else [],
        "Winning": _winning(rules),
    }
    return tuple(Section(heading, tuple(filter(None, texts))) for heading, texts in parts.items() if texts)


def _combinations(rules: Rules) -> list[tuple[str, str]]:
    return [("a sequence", rules.sequence), ("three of a kind", rules.three_of_a_kind)]


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _pays(rules: Rules) -> str:
    one = _ONE[rules.lives_name]
    if rules.pay == "winner":
        return f"pays the best a {one}"
    return f"{'folds' if rules.lives_name == 'corners' else 'loses'} a {one}"


def _paragraph(*sentences: str | bool) -> str:
    """Of the sentences that apply."""
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def _deal(rules: Rules) -> list[str]:
    middle = rules.middle_name
    cards = _paragraph(
        f"{rules.fewest_players} to {rules.most_players} players use {_DECKS[rules.deck]}.",
        rules.suits == "italian" and "The suits are coins, cups, swords and batons, and the Horse ranks between "
        "Jack and King.",
        f"Everyone gets three cards. Play goes to the {rules.direction}, starting beside the dealer.",
        "The winner of a hand deals the next." if rules.dealer == "winner" else "The deal moves the same way.",
    )  # fmt: skip
    if rules.table == "pile":
        return [cards, "One card is turned up to start the discard pile. The rest are the deck."]
    if rules.dealer_choice == "none":
        return [cards, f"Three more cards are turned up: the {middle}."]
    choice = _paragraph(
        "The dealer looks at three cards, and either keeps them or switches to three others, unseen.",
        f"The three not chosen are turned up as the {middle}.",
        rules.dealer_choice == "keeping_knocks" and "Keeping counts as the dealer's knock: the others get one turn "
        "each, and the dealer none.",
    )  # fmt: skip
    return [cards, choice]


def _points() -> str:
    return "Add up the cards of your best suit. An ace is 11, a picture card 10, and any other card its number."


def _turn(rules: Rules) -> list[str]:
    passing = "You may pass instead." if rules.passing else "You may not pass until somebody has knocked."
    if rules.table == "pile":
        return [
            "Draw from the deck or take the top discard, then discard one of your four cards. "
            f"A card taken from the pile cannot go straight back. {passing}",
            "When somebody draws and the deck is empty, the pile, but for its top card, is shuffled into a new one.",
        ]
    middle = rules.middle_name
    swapping = _paragraph(
        f"Swap {'one card, two' if rules.swap_two else 'one card'} or all three with the {middle}.",
        rules.swap_all_knocks and "Swapping all three counts as a knock, unless somebody has knocked already.",
        passing,
    )
    renewing = _paragraph(
        rules.passing and f"If everyone passes in a row before a knock, the {middle} is replaced from the deck; "
        "with fewer than three cards left there is a showdown instead.",
        rules.replace_789 and f"If the {middle} is a 7, an 8 and a 9, you may have it replaced, and then take your "
        "turn.",
    )  # fmt: skip
    return [swapping, renewing]


def _knocking(rules: Rules) -> list[str]:
    change = "discarding" if rules.table == "pile" else "swapping"
    when = _paragraph(
        "Knock when you think that your hand is good enough.",
        f"You may knock straight after {change}, or instead." if rules.knock_after_swap else "It takes your turn.",
        "You may knock from the first turn." if rules.knock_at_once else "Everyone must have had a turn first.",
        rules.knock_minimum > 0 and f"You need at least {_count(rules.knock_minimum, 'point', 'points')}.",
    )
    then = _paragraph(
        "Everyone else gets one last turn, on which they may pass.",
        "Then the knocker gets a last chance too." if rules.last_chance else "The knocker gets no further turn.",
        rules.last_chance and rules.swap_all_knocks and "A knock by swapping all three earns no last chance.",
        f"If nobody has knocked after {MOST_CIRCUITS} circuits, the hands are shown anyway.",
    )
    return [when, then]


def _showdown(rules: Rules) -> list[str]:
    one, many = _ONE[rules.lives_name], rules.lives_name
    lowest_only = rules.losers == "lowest"
    all_pay = lowest_only and rules.pay == "pot" and rules.all_tie == "all_pay"
    paying = _paragraph(
        f"The lowest hand {_pays(rules)}, and so does each hand tied with it."
        if lowest_only
        else f"Every hand below the best {_pays(rules)}.",
        (rules.pay == "winner" or rules.dealer == "winner" or rules.zombies)
        and "Of equal best hands, the first in turn order wins.",
        not all_pay and "If all hands tie, nobody pays.",
        rules.failed_knock == 2 and f"A knocker who is lowest alone loses two {many}.",
        rules.knocker_tie == "safe" and "A knocker who ties for lowest is safe.",
        rules.knocker_tie == "pays_alone" and "A knocker who ties for lowest pays alone.",
    )
    stopping = _paragraph(
        {
            "others_pay": f"31 ends the hand at once, and everyone who does not hold 31 loses a {one}.",
            "showdown": "31 stops play at once, for an ordinary showdown.",
            "plays_on": "31 does not stop play.",
        }[rules.thirty_one],
        rules.thirty_one_costs_knocker_two and f"After a knock, it costs the knocker two {many}.",
        f"Three aces stop play and cost every other player a {one}."
        if rules.three_aces_cost_everyone
        else rules.thirty_one != "plays_on" and rules.three_aces != "same" and "Three aces count as 31 for this.",
        rules.three_aces_gain_a_life and f"Whoever shows three aces gains a {one}.",
    )
    return [paying, stopping]


def _zombies(rules: Rules) -> list[str]:
    loot = (
        "What a zombie wins is loot. It pays from its loot when it loses, and loot never brings it back."
        if rules.pay == "winner"
        else "A zombie has nothing to lose and gains nothing."
    )
    return [
        f"A zombie is still dealt in, plays, knocks and deals, but cannot win the game. {loot}",
        "A zombie that wins a hand then attacks. It takes the points of its lowest card and counts that many seats "
        f"to the {rules.direction}, its own included. The player there, or the next living one, loses a "
        f"{_ONE[rules.lives_name]}. With three aces it hits the next living players three times instead. "
        "Attacks stop when only one player is alive.",
    ]


def _winning(rules: Rules) -> list[str]:
    one, many = _ONE[rules.lives_name], rules.lives_name
    spares = [_FREE_LIFE[many]] * rules.free_life + ["on welfare"] * rules.welfare
    fate = "makes you a zombie" if rules.zombies else "puts you out"
    lives = _paragraph(
        f"Everyone starts with {_count(rules.lives, one, many)}.",
        f"With none left you are {listed(spares, 'and, after another loss,')}; one more loss {fate}."
        if spares
        else f"Losing the last {fate}.",
        bool(spares) and rules.pay == "winner" and f"A loss with no {many} left pays the best hand nothing.",
        rules.buy_backs != "none"
        and f"Right then you may buy back in, {'once a game' if rules.buy_backs == 'one' else 'as often as you like'}, "
        f"for another stake and with as many {many} as the poorest player still in, unless only one player is left.",
    )
    end = _paragraph(
        f"The last player {'alive' if rules.zombies else 'left'} wins.",
        rules.hands > 0
        and f"After {_count(rules.hands, 'hand', 'hands')} whoever has most {many} wins; level leaders play on.",
        "If a hand would put everyone out, "
        + ("it is void and nobody loses." if rules.all_out == "void" else "its dealer wins."),
        f"Everyone stakes {money(rules.stake, rules.stake_unit)}, and the winner takes the pot."
        if rules.stake
        else "There is no stake.",
    )
    return [lives, end]
