"""Random valid rules, random games under them, and a reshuffle of what a seat cannot see."""

import random

from hypothesis import strategies as st
from msgspec.structs import replace

from thirtyone_tui import engine
from thirtyone_tui.engine import CallLastHand, Joined, Left, Moved, Refusal
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import PRESETS, build, revise
from thirtyone_tui.rules.options import OPTIONS

TYPED = {"lives_name": ["bean/beans"]}


def random_rules(rng):
    """A preset with up to twenty changes, and few lives so that games are short."""
    name, changes = rng.choice(PRESETS), {"lives": rng.choice("123")}
    for key in rng.sample([key for key in OPTIONS if key != "lives"], rng.randint(0, 20)):
        try:
            changes = revise(name, changes, key, rng.choice([*OPTIONS[key].choices, *TYPED.get(key, ())]))
        except BadInputError:
            continue
    return build(name, changes)


def random_table(rng):
    """Rules and a number of players that they allow."""
    rules = random_rules(rng)
    return rules, rng.randint(rules.fewest_players, rules.most_players)


# One seed for a whole game: a failure is reproduced from a single number, and drawing is cheap.
rngs = st.integers(0, 2**32).map(random.Random)
any_rules = rngs.map(random_rules)
any_table = rngs.map(random_table)


def random_steps(game, rng, *, interruptions=False):
    """(before, input, after) to the end of the game. Interruptions are joins, leaves and the call of last hand."""
    while (awaited := engine.awaited(game)) is not None:
        if interruptions and rng.random() < (0.15 if awaited == "deal" else 0.002):
            happening = rng.choice([Joined(), Joined(), Left(rng.randrange(len(game.players))), CallLastHand()])
        elif awaited == "move":
            happening = Moved(game.turn, rng.choice(engine.legal_moves(game)))
        else:
            happening = engine.chance(game, rng)
        after = engine.apply(game, happening)
        if isinstance(after, Refusal):
            assert isinstance(happening, Joined | Left | CallLastHand), after.reason
            continue
        yield game, happening, after
        game = after


def reshuffled(game, seat, rng):
    """The same game with every card that `seat` cannot see now dealt afresh. A watcher's seat is None."""
    hand = game.hand
    top = 1 if game.rules.table == "pile" else 0
    shown = hand.stage == "shown"
    others = [other for other in hand.order if other != seat and not shown]
    hidden = [*hand.stock, *hand.blind, *hand.pile[top:], *(card for other in others for card in hand.cards[other])]
    rng.shuffle(hidden)

    def fresh(cards):
        return tuple(hidden.pop() for _ in cards)

    cards = tuple(fresh(held) if other in others else held for other, held in enumerate(hand.cards))
    pile = hand.pile[:top] + fresh(hand.pile[top:])
    return replace(game, hand=replace(hand, cards=cards, stock=fresh(hand.stock), blind=fresh(hand.blind), pile=pile))
