"""One complete set of options. Every game is a value of this type."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from thirtyone_protocol import MAX_SEATS, SUITS, Cards

MOST_CIRCUITS = 30
"""The number of circuits after which the cards are shown although nobody has knocked."""

_DECK_RANKS = {52: "23456789TJQKA", 40: "234567JQKA", 36: "6789TJQKA", 32: "789TJQKA"}
_SET_POINTS = {"30": 30, "30.5": 30.5, "31": 31, "31.5": 31.5}


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A complete set of rules. Each default is the plainest form of the game, and the value of an idle option."""

    preset: str
    title: str

    deck: Literal[52, 40, 36, 32] = 52
    suits: Literal["french", "italian"] = "french"
    direction: Literal["left", "right"] = "left"
    dealer: Literal["rotate", "winner", "loser"] = "rotate"
    fewest_players: int = 2

    table: Literal["pile", "middle"] = "pile"
    middle_name: Literal["middle", "monte"] = "middle"
    dealer_choice: Literal["none", "keep_or_switch", "keeping_knocks"] = "none"
    passing: bool = False
    pass_is_final: bool = False
    swap_two: bool = False
    swap_all: bool = True
    swap_all_knocks: bool = False
    replace_789: bool = False

    three_of_a_kind: Literal["nothing", "30", "30.5", "31", "31.5", "beats_points"] = "nothing"
    three_aces: Literal["same", "31", "32", "33", "beats_all"] = "same"
    best_set: Literal["high", "low"] = "high"
    sequence: Literal["nothing", "30", "beats_points"] = "nothing"
    ace_low: bool = False
    sets_beat_sequences: bool = False
    ties: Literal["stand", "cards", "sets", "suits"] = "stand"

    knock_at_once: bool = True
    first_turn_knock_ends_hand: bool = False
    knock_minimum: int = 0
    knock_after_swap: bool = False
    last_chance: bool = False
    failed_knock: Literal[1, 2] = 1
    knocker_tie: Literal["pays", "safe", "pays_alone", "pays_two"] = "pays"

    thirty_one: Literal["others_pay", "showdown", "last_turns", "plays_on"] = "plays_on"
    thirty_one_costs_knocker_two: bool = False
    three_aces_cost_everyone: bool = False
    three_aces_gain_a_life: bool = False
    losers: Literal["lowest", "all_but_best"] = "lowest"
    pay: Literal["pot", "winner"] = "pot"
    all_tie: Literal["all_pay", "nobody_pays"] = "all_pay"

    lives: int = 3
    lives_name: str = "lives"
    """What lives are called: `corners`, `counters`, `tokens`, `lives`, or a family's own `bean/beans`."""
    free_life: bool = False
    free_life_for: Literal["all", "first"] = "all"
    welfare: bool = False
    zombies: bool = False
    buy_backs: Literal["none", "one", "any"] = "none"
    all_out: Literal["void", "dealer_wins", "everyone_back"] = "void"
    hands: int = 0
    """The number of hands after which the game ends; 0 plays to the last life."""

    stake: Decimal = Decimal(0)
    stake_unit: str = "$"
    stake_per: Literal["game", "life"] = "game"

    @property
    def stake_hundredths(self) -> int:
        return int(self.stake * 100)

    @property
    def ranks(self) -> str:
        """The deck's ranks, lowest first."""
        return _DECK_RANKS[self.deck]

    @property
    def cards(self) -> Cards:
        return _DECKS[self.deck]

    @property
    def spare_lives(self) -> int:
        """The lives that everyone has beyond their counters. Losing one pays nobody."""
        return (self.free_life and self.free_life_for == "all") + self.welfare

    @property
    def own_lives_name(self) -> tuple[str, str] | None:
        """The singular and plural of a family's own word for lives, if it has one."""
        singular, slash, plural = self.lives_name.partition("/")
        return (singular, plural) if slash else None

    @property
    def set_points(self) -> float:
        """What three of a kind is worth; 0 where it has no points of its own."""
        return _SET_POINTS.get(self.three_of_a_kind, 0)

    @property
    def thirty_one_stops_play(self) -> bool:
        return self.thirty_one in ("others_pay", "showdown")

    @property
    def starting_lives(self) -> int:
        return self.lives + self.spare_lives

    @property
    def most_players(self) -> int:
        """The most players for the deck, keeping three cards for a middle, or one for the pile and one to draw."""
        return min(MAX_SEATS, (self.deck - (3 if self.table == "middle" else 2)) // 3)


_DECKS = {size: tuple(rank + suit for rank in ranks for suit in SUITS) for size, ranks in _DECK_RANKS.items()}
