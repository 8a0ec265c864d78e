"""The hidden state of a game and how it changes.

Pure: state is immutable, and there is no clock, no I/O and no random number but those handed to `chance`.
A game is `new_game` and a list of inputs to `apply`.
"""

from thirtyone_tui.engine.dealing import chance, next_dealer, turn_order
from thirtyone_tui.engine.game import apply, awaited, legal_moves, new_game
from thirtyone_tui.engine.inputs import CallLastHand, Dealt, Input, Joined, Left, Moved, Refusal, Restocked
from thirtyone_tui.engine.payments import stakes_paid
from thirtyone_tui.engine.state import Game, HandInPlay
from thirtyone_tui.engine.views import view_for, with_own_cards

__all__ = [
    "CallLastHand",
    "Dealt",
    "Game",
    "HandInPlay",
    "Input",
    "Joined",
    "Left",
    "Moved",
    "Refusal",
    "Restocked",
    "apply",
    "awaited",
    "chance",
    "legal_moves",
    "new_game",
    "next_dealer",
    "stakes_paid",
    "turn_order",
    "view_for",
    "with_own_cards",
]
