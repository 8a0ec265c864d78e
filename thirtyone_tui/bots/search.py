"""Weighs the offers in a game with a middle, by playing each one out against guesses at the hidden cards."""

from collections.abc import Sequence

import numpy as np

from thirtyone_protocol import Offer, View
from thirtyone_tui.bots.baseline import strength
from thirtyone_tui.bots.guessing import guess
from thirtyone_tui.bots.habits import Habits
from thirtyone_tui.bots.hand_tables import Floats, Ints, hand_tables
from thirtyone_tui.bots.history import stands
from thirtyone_tui.bots.normal import rating
from thirtyone_tui.bots.outcomes import Forecast, gain, lives_to_lose, lives_won
from thirtyone_tui.bots.playouts import Playouts
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.rules import Rules

GUESSES, MANY_GUESSES = 150, 1000
_SWAPS_TRIED = 8
_FOR_A_POINT = 0.002  # of a life: between moves that play out alike, the better hand is the one to take


def shortlist(view: View, rules: Rules) -> list[Offer]:
    """The offers worth playing out: the likeliest swaps, the best ways to stand, and all that name no card."""
    swaps = [offer for offer in view.offers if offer.move.kind == "swap"]
    quiet = sorted((offer for offer in swaps if not offer.knocks), key=rating(view, rules), reverse=True)
    knocking = sorted((offer for offer in swaps if offer.knocks), key=strength, reverse=True)
    others = [offer for offer in view.offers if offer.move.kind != "swap" and not _is_absurd(offer, view, rules)]
    return [*others, *knocking[:1], *quiet[:_SWAPS_TRIED]] or list(view.offers)


def _is_absurd(offer: Offer, view: View, rules: Rules) -> bool:
    """Whether the offer ends the player's hand by swapping all three cards for worse ones."""
    assert view.value is not None
    return offer.move.kind == "swap_all" and stands(offer, rules) and strength(offer) < view.value.strength


def forecasts(view: View, rules: Rules, offers: Sequence[Offer], habits: Habits, guesses: int) -> list[Forecast]:
    """A forecast for each offer. All are played against the same guesses, so that luck mostly cancels out."""
    playouts = Playouts(view, rules, offers, guess(view, rules, guesses, habits))
    won, losing = lives_won(playouts.final_hands(), playouts.knocker, rules)
    gained = _gain(won, view, rules)
    gains, risks = (column.reshape(len(offers), guesses).mean(axis=1).tolist() for column in (gained, losing))
    held = view.value
    assert held is not None
    return [
        Forecast(offer, mean_gain + _FOR_A_POINT * worth(offer.value or held), risk)
        for offer, mean_gain, risk in zip(offers, gains, risks, strict=True)
    ]


def shown_at_once(view: View, rules: Rules, offer: Offer) -> Forecast:
    """The forecast for a knock that ends the hand before anybody else has moved. It serves games with a pile too."""
    tables, others = hand_tables(rules), guess(view, rules, MANY_GUESSES).opponents
    own = np.broadcast_to(tables.places(offer.cards), others[0].shape)
    won, losing = lives_won(tables.index(np.array([own, *others])), np.zeros(MANY_GUESSES, np.intp), rules)
    gained = _gain(won, view, rules)
    return Forecast(offer, float(gained.mean()), float(losing.mean()))


def _gain(won: Ints, view: View, rules: Rules) -> Floats:
    return gain(np.array(lives_to_lose(view, rules))[:, None], won, rules)
