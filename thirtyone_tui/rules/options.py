"""The one table of options. Checking, `--set`, rules files, the lobby's rows and `rules --toml` all read it."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from thirtyone_tui.rules.rules import Rules


class Need(NamedTuple):
    """Something that must hold for an option to mean anything, and the reason to give when it does not."""

    met: Callable[[Rules], bool]
    otherwise: str


class Option(NamedTuple):
    """One field of `Rules`, as a player sees it."""

    key: str
    label: str
    help: str
    choices: Mapping[str, str]
    """Each value as `--set` takes it, with its label."""
    needs: tuple[Need, ...] = ()
    free: range | Literal["amount", "unit"] | None = None
    """What may be typed besides the choices."""

    def why_idle(self, rules: Rules) -> str | None:
        """Why this option means nothing under these rules."""
        return next((need.otherwise for need in self.needs if not need.met(rules)), None)


_STAKE = Need(lambda r: r.stake > 0, "there is no stake")
_MIDDLE = Need(lambda r: r.table == "middle", "this game has a discard pile and no middle")
_FORTY_CARDS = Need(lambda r: r.deck == 40, "only the deck of 40 cards has Italian suits")
_EIGHTS = Need(lambda r: r.deck != 40, "the deck of 40 cards has no eights or nines")
_POT = Need(lambda r: r.pay == "pot", "lives go to the best hand, so nobody pays when all tie")
_DRAINED = Need(lambda r: r.pay == "pot", "lost lives go to the best hand, so with new ones a game might never end")
_ONLY_LOWEST = Need(lambda r: r.losers == "lowest", "all but the best hand pay, however the others tie")
_ALL_PAY = Need(lambda r: r.all_tie == "all_pay", "nobody pays when all tie")
_NO_ZOMBIES = Need(lambda r: not r.zombies, "with zombies nobody leaves the table")
_STOPS = Need(lambda r: r.thirty_one != "plays_on", "31 does not stop play")
_SEQUENCES = Need(lambda r: r.sequence != "nothing", "sequences do not count")
_BOTH_RANKED = Need(
    lambda r: r.sequence == r.three_of_a_kind == "beats_points",
    "it takes three of a kind and sequences that both beat any points",
)
_SETS_DIFFER = Need(
    lambda r: r.three_of_a_kind == "beats_points" or (r.three_of_a_kind != "nothing" and r.ties == "cards"),
    "one three of a kind is as good as another",
)

_NO_YES = {"no": "no", "yes": "yes"}


def _plain(*values: object) -> dict[str, str]:
    return {str(value): str(value) for value in values}


# Those that families change most come first. A need may look at an option that can itself be idle only after
# repeating that option's needs, so that one pass finds all that are idle.
# fmt: off
_TABLE = (
    Option("lives", "Lives", "Corners, counters or tokens at the start, not counting a free life or welfare.",
           _plain(*range(1, 11)), free=range(1, 100)),
    Option("welfare", "Welfare", "Everyone has one more life, on welfare, when all the others are gone.", _NO_YES),
    Option("stake", "Stake", "What each player puts in the pot, such as 0.50, $2 or 3 sweets. It is only written down.",
           {"none": "none"} | _plain("0.10", "0.25", "0.50", 1, 2, 5, 10), free="amount"),
    Option("stake_unit", "Stake in", "What the stake is counted in: a currency sign or any word.",
           _plain("$", "€", "£", "sweets", "points"), (_STAKE,), free="unit"),
    Option("pay", "Lost lives go", "Lives that go to the best hand stay in play, which makes a game much longer.",
           {"pot": "out of play", "winner": "to the best hand"}),
    Option("hands", "Game ends", "End the game after this many hands: most lives wins, and level leaders play on.",
           {"0": "at the last life"} | {str(n): f"after {n} hands" for n in (3, 5, 10, 15, 20, 30, 50)},
           free=range(10_000)),
    Option("buy_backs", "Buy-backs", "How often a player who goes out may pay another stake and come back in.",
           {"none": "none", "one": "one each", "any": "any number"}, (_NO_ZOMBIES,)),
    Option("dealer", "Next dealer", "Who deals the next hand.",
           {"rotate": "the next player", "winner": "the winner"}),
    Option("free_life", "Free last life", "One more life when those are gone: the donkey, swimming, the bare bill.",
           _NO_YES),
    Option("losers", "Who pays", "Who loses a life at a showdown.",
           {"lowest": "the lowest hand", "all_but_best": "all but the best"}),

    Option("three_of_a_kind", "Three of a kind", "What three cards of one rank are worth.",
           {"nothing": "nothing special", "30": "30", "30.5": "30½", "beats_points": "beats any points"}),
    Option("three_aces", "Three aces", "What three aces are worth.",
           {"same": "like any three", **_plain(31, 32, 33), "beats_all": "beat everything"}),
    Option("sequence", "Three in a row", "What three cards in a row in one suit are worth.",
           {"nothing": "nothing special", "30": "30", "beats_points": "beats any points"}),
    Option("ace_low", "Ace also low", "An ace may also start a sequence, below the deck's two lowest cards.",
           _NO_YES, (_SEQUENCES,)),
    Option("sets_beat_sequences", "Sets beat sequences", "Three of a kind ranks above a sequence instead of below.",
           _NO_YES, (_BOTH_RANKED,)),
    Option("best_set", "Best set", "Which of two hands with three of a kind wins.",
           {"high": "the higher rank", "low": "the lower rank"}, (_SETS_DIFFER,)),
    Option("ties", "Equal points", "Whether hands with equal points tie, or the higher cards win.",
           {"stand": "tie", "cards": "higher cards win"}),

    Option("knock_at_once", "Knock at once", "Knocking is allowed from the first turn, not only after a circuit.",
           _NO_YES),
    Option("knock_minimum", "Least to knock", "The fewest points with which a player may knock.",
           {"0": "any hand"} | {str(n): f"{n} points" for n in (17, 19, 21, 23, 25, 27)}, free=range(31)),
    Option("knock_after_swap", "Swap and knock", "A player may change cards and knock in the same turn.", _NO_YES),
    Option("last_chance", "Last chance", "After everyone else's last turn, the knocker gets one too.", _NO_YES),
    Option("failed_knock", "Failed knock", "What a knocker who is lowest alone loses.",
           {"1": "costs one", "2": "costs two"}),
    Option("knocker_tie", "Knocker ties lowest", "What happens to a knocker who ties for the lowest hand.",
           {"pays": "pays like the rest", "safe": "is safe", "pays_alone": "pays alone"}, (_ONLY_LOWEST,)),

    Option("thirty_one", "Holding 31", "Whether 31 stops play at once, and who pays then.",
           {"others_pay": "all others pay", "showdown": "ends the hand", "plays_on": "play goes on"}),
    Option("thirty_one_costs_knocker_two", "31 after a knock", "A 31 made after a knock costs the knocker two lives.",
           {"no": "nothing special", "yes": "knocker pays two"}, (_STOPS,)),
    Option("three_aces_cost_everyone", "Aces cost everyone", "Three aces stop play and cost every other player a life.",
           _NO_YES),
    Option("three_aces_gain_a_life", "Aces gain a life", "Whoever shows three aces gains a life.", _NO_YES,
           (_DRAINED,)),

    Option("passing", "Passing", "A player may pass before anybody has knocked.", _NO_YES),
    Option("swap_two", "Swap two cards", "Two cards may be swapped in one turn.", _NO_YES, (_MIDDLE,)),
    Option("swap_all_knocks", "All three knocks", "Swapping all three cards counts as a knock.", _NO_YES, (_MIDDLE,)),
    Option("replace_789", "Replace 7 8 9", "A player who finds 7, 8 and 9 in the middle may have them replaced.",
           _NO_YES, (_MIDDLE, _EIGHTS)),
    Option("dealer_choice", "Dealer's choice", "Whether the dealer chooses between two hands, one of them unseen.",
           {"none": "none", "keep_or_switch": "keep or switch", "keeping_knocks": "keeping knocks"}, (_MIDDLE,)),

    Option("zombies", "Zombies", "A player with no lives plays on as a zombie, and attacks after winning a hand.",
           _NO_YES),
    Option("all_tie", "If all tie", "Who pays when every hand is equal.",
           {"all_pay": "everyone pays", "nobody_pays": "nobody pays"}, (_POT, _ONLY_LOWEST)),
    Option("all_out", "If all go out", "What happens when one hand would put every remaining player out.",
           {"void": "the hand is void", "dealer_wins": "the dealer wins"},
           (_NO_ZOMBIES, _POT, _ONLY_LOWEST, _ALL_PAY)),

    Option("table", "On the table", "Draw from a deck and a discard pile, or swap with three face-up cards.",
           {"pile": "deck and pile", "middle": "three cards"}),
    Option("deck", "Deck", "52 cards, 40 (no 8, 9 or 10), 36 (6 to ace) or 32 (7 to ace).",
           {str(n): f"{n} cards" for n in (32, 36, 40, 52)}),
    Option("suits", "Suits", "Italian cards have coins, cups, swords and batons, and a Horse for the queen.",
           {"french": "French", "italian": "Italian"}, (_FORTY_CARDS,)),
    Option("direction", "Play goes", "The direction of play. Left is clockwise.", _plain("left", "right")),
    Option("fewest_players", "Fewest players", "How many players a game needs to start.", _plain(2, 3, 4)),
    Option("lives_name", "Lives are called", "What the table calls its lives.",
           _plain("corners", "counters", "tokens", "lives")),
    Option("middle_name", "Middle is called", "What the table calls the three face-up cards.",
           _plain("middle", "monte"), (_MIDDLE,)),
)
# fmt: on

OPTIONS = {option.key: option for option in _TABLE}


def contradiction(rules: Rules) -> str | None:
    """Why options that each mean something cannot be played together."""
    if rules.three_of_a_kind == "beats_points" and rules.three_aces.isdecimal():
        return (
            f"Three aces cannot be worth {rules.three_aces} while any other three of a kind beats all points. "
            "Set three_aces to same or beats_all."
        )
    return None
