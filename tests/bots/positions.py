"""Views for the robots to answer: set up by hand, or met in the course of random games."""

from tests.engine.strategies import random_steps
from thirtyone_protocol import Move
from thirtyone_tui.bots.tournament import step
from thirtyone_tui.engine import Dealt, Moved, new_game, view_for
from thirtyone_tui.rules import load


def move(text):
    """Such as "draw", "discard 2c", "swap 7h As" or "swap 7h 8h As Ks"."""
    kind, *cards = text.split()
    given = (len(cards) + 1) // 2
    return Move(kind, tuple(cards[:given]), tuple(cards[given:]))


def position(*setup):
    """The view of whoever is to move in the game that is `played` so, and the rules."""
    game = played(*setup)
    return view_for(game, game.turn), game.rules


def played(rules, deal, table, moves=""):
    """The last hand of `deal` is the dealer's.

    `table` is the blind hand in a game with a middle; in one with a pile, its first card and then the stock's.
    """
    name, *settings = rules.split()
    rules = load(name, settings)
    hands = tuple(tuple(hand.split()) for hand in deal.split(" / "))
    named = tuple(table.split())
    deck = named + tuple(card for card in rules.cards if card not in named + sum(hands, ()))
    blind = 3 if rules.table == "middle" else 0
    game = step(new_game(rules, len(hands)), Dealt(len(hands) - 1, hands, deck[:blind], deck[blind:]))
    for text in filter(None, moves.split("; ")):
        game = step(game, Moved(game.turn, move(text)))
    return game


def turns(rules, players, rng):
    """Endless random play, stopping wherever somebody is to move."""
    while True:
        yield from (after for _, _, after in random_steps(new_game(rules, players), rng) if after.turn is not None)
