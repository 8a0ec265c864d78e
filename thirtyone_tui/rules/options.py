"""The one table of options. Checking, `--set`, rules files, the lobby's rows and `rules --toml` all read it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from thirtyone_tui.i18n import ENGLISH, N_, Language, _, current_language, ngettext, pgettext
from thirtyone_tui.rules.rules import Rules


class Need(NamedTuple):
    """Something that must hold for an option to mean anything, and what to say when it does not."""

    met: Callable[[Rules], bool]
    otherwise: str


class RuleOption(NamedTuple):
    """One field of `Rules`, as a player sees it."""

    key: str
    label: str
    help: str
    choices: Mapping[str, str]
    """Each value as `--set` takes it, with its label."""
    needs: tuple[Need, ...] = ()
    free: range | Literal["amount", "unit", "word"] | None = None
    """What may be typed besides the choices."""

    def why_idle(self, rules: Rules) -> str | None:
        """The sentence that says why this option means nothing under these rules."""
        return next((_(need.otherwise, option=self.key) for need in self.needs if not need.met(rules)), None)


# fmt: off
_STAKE = Need(lambda r: r.stake > 0, N_("{option} means nothing here, because there is no stake."))
_MIDDLE = Need(lambda r: r.table == "middle",
               N_("{option} means nothing here, because this game has a discard pile and no middle."))
_FORTY_CARDS = Need(lambda r: r.deck == 40,
                    N_("{option} means nothing here, because only the deck of 40 cards has Italian suits."))
_EIGHTS = Need(lambda r: r.deck != 40,
               N_("{option} means nothing here, because the deck of 40 cards has no eights or nines."))
_POT = Need(lambda r: r.pay == "pot",
            N_("{option} means nothing here, because lives go to the best hand, so nobody pays when all tie."))
_DRAINED = Need(lambda r: r.pay == "pot", N_("{option} means nothing here, because lost lives go to the best hand, "
                                             "so with new ones a game might never end."))
_ONLY_LOWEST = Need(lambda r: r.losers == "lowest",
                    N_("{option} means nothing here, because all but the best hand pay, however the others tie."))
_ALL_PAY = Need(lambda r: r.all_tie == "all_pay", N_("{option} means nothing here, because nobody pays when all tie."))
_NO_ZOMBIES = Need(lambda r: not r.zombies,
                   N_("{option} means nothing here, because with zombies nobody leaves the table."))
_ALL_THREE = Need(lambda r: r.swap_all, N_("{option} means nothing here, because nobody may swap all three."))
_STOPS = Need(lambda r: r.thirty_one_stops_play, N_("{option} means nothing here, because 31 does not stop play."))
_SEQUENCES = Need(lambda r: r.sequence != "nothing", N_("{option} means nothing here, because sequences do not count."))
_BOTH_RANKED = Need(
    lambda r: r.sequence == r.three_of_a_kind == "beats_points",
    N_("{option} means nothing here, because it takes three of a kind and sequences that both beat any points."))
_SETS_DIFFER = Need(
    lambda r: (r.three_of_a_kind == "beats_points" or r.ties in ("sets", "suits")
               or (r.three_of_a_kind != "nothing" and r.ties == "cards")),
    N_("{option} means nothing here, because one three of a kind is as good as another."))
_FREE_LIFE = Need(lambda r: r.free_life, N_("{option} means nothing here, because there is no free life."))
_KNOCKS = Need(
    lambda r: not (r.pass_is_final and r.table == "middle"),
    N_("{option} means nothing here, because a pass is final: nobody knocks, and the middle is never replaced."))
_KNOCKS_AT_ONCE = Need(lambda r: r.knock_at_once,
                       N_("{option} means nothing here, because nobody may knock on the first turn."))
# fmt: on


def worded_options() -> Mapping[str, RuleOption]:
    """Every option by its key, worded in the current language."""
    return _options(current_language())


def number_label(key: str, number: int) -> str:
    """The label for a value of an option that takes any number in a range."""
    match key, number:
        case "hands", 0:
            return _("at the last life")
        case "hands", _:
            return ngettext("after {count} hand", "after {count} hands", number)
        case "knock_minimum", 0:
            return _("any hand")
        case "knock_minimum", _:
            return ngettext("{count} point", "{count} points", number)
    return str(number)


def _plain(*values: object) -> dict[str, str]:
    return {str(value): str(value) for value in values}


def _numbers(key: str, *numbers: int) -> dict[str, str]:
    return {str(number): number_label(key, number) for number in numbers}


@cache
def _options(language: Language) -> dict[str, RuleOption]:
    with language.active():
        return {option.key: option for option in _table()}


def _table() -> tuple[RuleOption, ...]:
    """Every option, with those that families change most first.

    A need may look at an option that can itself be idle only after repeating that option's needs, so that one pass
    finds all that are idle.
    """
    no_yes = {"no": pgettext("a switch", "no"), "yes": pgettext("a switch", "yes")}
    nothing, beats_points = _("nothing special"), _("beats any points")
    # fmt: off
    return (
        RuleOption("lives", _("Lives"),
                   _("How many lives everyone starts with. You lose one for losing a hand. A free last life and "
                     "welfare come on top."),
                   _plain(*range(1, 11)), free=range(1, 100)),
        RuleOption("welfare", _("Welfare"),
                   _("Everyone gets one extra life after all their others are gone, and is then 'on welfare'."),
                   no_yes),
        RuleOption("stake", _("Stake"),
                   _("What you play for, such as 0.50, $2 or 3 sweets. It is only written down."),
                   {"none": pgettext("a stake", "none")} | _plain("0.10", "0.25", "0.50", 1, 2, 5, 10), free="amount"),
        RuleOption("stake_unit", _("Stake in"), _("What the stake is counted in: a currency sign or any word."),
                   _plain("$", "€", "£", "sweets", "points"), (_STAKE,), free="unit"),
        RuleOption("stake_per", _("Stake is paid"),
                   _("Everyone pays the stake once a game, or once for each life that they lose. The winner takes "
                     "the pot."),
                   {"game": _("once a game"), "life": _("for each life lost")}, (_STAKE,)),
        RuleOption("pay", _("Lost lives go"),
                   _("A lost life is gone, or the player with the best hand gets it. Passing lives on makes a game "
                     "much longer."),
                   {"pot": _("out of play"), "winner": _("to the best hand")}),
        RuleOption("hands", _("Game ends"),
                   _("Play until one player is left, or stop after so many hands. Then most lives wins, and level "
                     "leaders play on."),
                   _numbers("hands", 0, 3, 5, 10, 15, 20, 30, 50), free=range(10_000)),
        RuleOption("buy_backs", _("Buy-backs"),
                   _("How often a player who goes out may come back in at once, for another stake."),
                   {"none": pgettext("buy-backs", "none"), "one": _("one each"), "any": _("any number")},
                   (_NO_ZOMBIES,)),
        RuleOption("dealer", _("Next dealer"),
                   _("Who deals the next hand: the dealer's neighbour, or whoever had the best or the lowest hand."),
                   {"rotate": _("the next player"), "winner": _("the winner"), "loser": _("the loser")}),
        RuleOption("free_life", _("Free last life"),
                   _("With no lives left you stay in until you lose once more. Families call that the donkey, or "
                     "swimming."),
                   no_yes),
        RuleOption("free_life_for", _("Free life for"),
                   _("Everyone gets the free last life, or only the first player to run out of lives."),
                   {"all": pgettext("a free life for", "everyone"), "first": _("the first only")}, (_FREE_LIFE,)),
        RuleOption("losers", _("Who pays"), _("Who loses a life when the cards are shown."),
                   {"lowest": _("the lowest hand"), "all_but_best": _("all but the best")}),

        RuleOption("three_of_a_kind", _("Three of a kind"),
                   _("What three cards of one rank, such as three 8s, are worth. At 31 or more they stop play "
                     "wherever 31 does."),
                   {"nothing": nothing, "30": "30", "30.5": "30½", "31": "31", "31.5": "31½",
                    "beats_points": beats_points}),
        RuleOption("three_aces", _("Three aces"),
                   _("What three aces are worth, if they are better than other three of a kind."),
                   {"same": _("like any three"), **_plain(31, 32, 33), "beats_all": _("beat everything")}),
        RuleOption("sequence", _("Three in a row"),
                   _("What a sequence is worth: three in a row in one suit, such as the 7, 8 and 9 of hearts."),
                   {"nothing": nothing, "30": "30", "beats_points": beats_points}),
        RuleOption("ace_low", _("Ace also low"),
                   _("An ace may also start a sequence, below the deck's two lowest cards, as in ace, 2, 3."),
                   no_yes, (_SEQUENCES,)),
        RuleOption("sets_beat_sequences", _("Sets beat sequences"),
                   _("Three of a kind beats three in a row, instead of losing to it."), no_yes, (_BOTH_RANKED,)),
        RuleOption("best_set", _("Best set"),
                   _("When two players have three of a kind: whether three kings beat three 7s, or lose to them."),
                   {"high": _("the higher rank"), "low": _("the lower rank")}, (_SETS_DIFFER,)),
        RuleOption("ties", _("Equal points"),
                   _("Equal points tie, or are split: by the higher cards, by three of a kind, or by that and then "
                     "clubs, spades, hearts, diamonds."),
                   {"stand": pgettext("what equal points do", "tie"), "cards": _("higher cards win"),
                    "sets": _("sets win"), "suits": _("sets, then suits")}),

        RuleOption("knock_at_once", _("Knock at once"),
                   _("You may knock on your first turn. Otherwise everyone must have had a turn first."),
                   no_yes, (_KNOCKS,)),
        RuleOption("first_turn_knock_ends_hand", _("First-turn knock"),
                   _("A knock on the very first turn of a hand may end it at once, so that nobody gets a last turn."),
                   {"no": nothing, "yes": _("ends the hand")}, (_KNOCKS, _KNOCKS_AT_ONCE)),
        RuleOption("knock_minimum", _("Least to knock"), _("The fewest points with which a player may knock."),
                   _numbers("knock_minimum", 0, 17, 19, 21, 23, 25, 27), (_KNOCKS,), free=range(31)),
        RuleOption("knock_after_swap", _("Swap and knock"),
                   _("You may change cards and knock in the same turn. Otherwise knocking takes a whole turn."),
                   no_yes, (_KNOCKS,)),
        RuleOption("last_chance", _("Last chance"),
                   _("After a knock everyone else gets one last turn. With this, the knocker then gets one too."),
                   no_yes, (_KNOCKS,)),
        RuleOption("failed_knock", _("Failed knock"),
                   _("How many lives you lose if you knock and then have the lowest hand, alone."),
                   {"1": _("costs one"), "2": _("costs two")}, (_KNOCKS,)),
        RuleOption("knocker_tie", _("Knocker ties lowest"),
                   _("What happens if you knock and then share the lowest hand with somebody else."),
                   {"pays": _("pays like the rest"), "safe": _("is safe"), "pays_alone": _("pays alone"),
                    "pays_two": _("pays two")}, (_KNOCKS, _ONLY_LOWEST)),

        RuleOption("thirty_one", _("Holding 31"),
                   _("31 stops play, and everyone else or only the lowest hand pays; or it counts as a knock; or "
                     "play just goes on."),
                   {"others_pay": _("all others pay"), "showdown": _("ends the hand"),
                    "last_turns": _("is a knock"), "plays_on": _("play goes on")}),
        RuleOption("thirty_one_costs_knocker_two", _("31 after a knock"),
                   _("If somebody makes 31 on their last turn, it may cost the player who knocked two lives."),
                   {"no": nothing, "yes": _("knocker pays two")}, (_KNOCKS, _STOPS)),
        RuleOption("three_aces_cost_everyone", _("Aces cost everyone"),
                   _("Three aces stop play and cost every other player a life. Schwimmen calls that Feuer."), no_yes),
        RuleOption("three_aces_gain_a_life", _("Aces gain a life"), _("Whoever shows three aces gains a life."),
                   no_yes, (_DRAINED,)),

        RuleOption("passing", _("Passing"),
                   _("You may skip your turn and keep your cards. Otherwise that is allowed only after a knock."),
                   no_yes, (_KNOCKS,)),
        RuleOption("pass_is_final", _("A pass is final"),
                   _("The Dutch way: nobody knocks. Once you pass or swap all three, you take no more turns. The "
                     "last player left gets one more."),
                   no_yes, (_MIDDLE,)),
        RuleOption("swap_two", _("Swap two cards"),
                   _("You may swap two cards with the face-up ones in one turn."),
                   no_yes, (_MIDDLE,)),
        RuleOption("swap_all", _("Swap all three"), _("You may swap your whole hand for the three face-up cards."),
                   no_yes, (_MIDDLE,)),
        RuleOption("swap_all_knocks", _("All three knocks"),
                   _("Taking all three face-up cards counts as a knock, so everyone else gets one last turn."),
                   no_yes, (_MIDDLE, _ALL_THREE, _KNOCKS)),
        RuleOption("replace_789", _("Replace 7 8 9"),
                   _("If the face-up cards are a 7, an 8 and a 9, you may have three new ones before your turn."),
                   no_yes, (_MIDDLE, _EIGHTS, _KNOCKS)),
        RuleOption("dealer_choice", _("Dealer's choice"),
                   _("The dealer looks at one hand, and keeps it or takes another unseen. The spare hand is turned "
                     "up. Keeping may count as a knock."),
                   {"none": pgettext("the dealer's choice", "none"), "keep_or_switch": _("keep or switch"),
                    "keeping_knocks": _("keeping knocks")}, (_MIDDLE,)),

        RuleOption("zombies", pgettext("the undead, not the game's name", "Zombies"),
                   _("Players with no lives play on as zombies. They cannot win the game, but take a life from "
                     "somebody when they win a hand."),
                   no_yes),
        RuleOption("all_tie", _("If all tie"), _("Who loses a life when all the hands are equal."),
                   {"all_pay": _("everyone pays"), "nobody_pays": _("nobody pays")}, (_POT, _ONLY_LOWEST)),
        RuleOption("all_out", _("If all go out"),
                   _("If one hand would put every remaining player out, it does not count, or its dealer wins, or "
                     "everyone is back in with one life."),
                   {"void": _("the hand is void"), "dealer_wins": _("the dealer wins"),
                    "everyone_back": _("everyone is back")},
                   (_NO_ZOMBIES, _POT, _ONLY_LOWEST, _ALL_PAY)),

        RuleOption("table", _("On the table"),
                   _("You draw from a deck or a discard pile, or you swap with three face-up cards, the middle."),
                   {"pile": _("deck and pile"), "middle": _("three cards")}),
        RuleOption("deck", pgettext("the size of the pack of cards", "Deck"),
                   _("52 cards, 40 (no 8, 9 or 10), 36 (6 to ace) or 32 (7 to ace)."),
                   {str(n): ngettext("{count} card", "{count} cards", n) for n in (32, 36, 40, 52)}),
        RuleOption("suits", _("Suits"),
                   _("French cards have clubs, diamonds, hearts and spades. Italian ones have coins, cups, swords "
                     "and batons, and a Horse for the queen."),
                   {"french": pgettext("suits", "French"), "italian": pgettext("suits", "Italian")}, (_FORTY_CARDS,)),
        RuleOption("direction", _("Play goes"), _("The direction of play. Left is clockwise."),
                   {"left": pgettext("a direction", "left"), "right": pgettext("a direction", "right")}),
        RuleOption("fewest_players", _("Fewest players"), _("How many players a game needs to start."),
                   _plain(2, 3, 4)),
        RuleOption("lives_name", _("Lives are called"),
                   _("What the table calls its lives. For a word of your own, type the singular and the plural, as "
                     "in bean/beans."),
                   {"corners": pgettext("lives are called", "corners"),
                    "counters": pgettext("lives are called", "counters"),
                    "tokens": pgettext("lives are called", "tokens"),
                    "lives": pgettext("lives are called", "lives")}, free="word"),
        RuleOption("middle_name", _("Middle is called"), _("What the table calls the three face-up cards."),
                   {"middle": pgettext("the face-up cards are called", "middle"),
                    "monte": pgettext("the face-up cards are called", "monte")}, (_MIDDLE,)),
    )
    # fmt: on


OPTIONS = _options(ENGLISH)
"""The options in English, which is how they are typed, stored and sent in every language."""


def contradiction(rules: Rules) -> str | None:
    """Why options that each mean something cannot be played together."""
    if rules.three_of_a_kind == "beats_points" and rules.three_aces.isdecimal():
        return _(
            "Three aces cannot be worth {points} while any other three of a kind beats all points. "
            "Make three aces like any three, or let them beat everything.",
            points=rules.three_aces,
        )
    if rules.pass_is_final and rules.thirty_one == "last_turns":
        return _("31 cannot count as a knock while a pass is final, because then nobody knocks.")
    return None
