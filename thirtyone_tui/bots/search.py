"""Weighs the offers in a game with a middle, by playing each one out against guesses at the hidden cards."""

from collections.abc import Sequence

import numpy as np

from thirtyone_protocol import Offer, View
from thirtyone_tui.bots import standings
from thirtyone_tui.bots.baseline import strength
from thirtyone_tui.bots.forecast import Forecast
from thirtyone_tui.bots.guessing import guess
from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.normal import rating
from thirtyone_tui.bots.playouts import Playouts
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.bots.turn_order import opponents, stands
from thirtyone_tui.rules import Rules

GUESSES, MANY_GUESSES = 150, 1000
_SWAPS_TRIED = 8
_FOR_A_POINT = 0.002  # of a life: between moves that play out alike, the better hand is the one to take
_FOR_A_TIED_KNOCKER = {"pays": 0, "pays_alone": 0, "safe": -1, "pays_two": 1}  # lives, beside the usual one


def shortlist(view: View, rules: Rules) -> list[Offer]:
    """The offers worth playing out: the likeliest swaps, the best ways to stand, and all that name no card."""
    swaps = [offer for offer in view.offers if offer.move.kind == "swap"]
    quiet = sorted((offer for offer in swaps if not offer.knocks), key=rating(view, rules), reverse=True)
    knocking = sorted((offer for offer in swaps if offer.knocks), key=strength, reverse=True)
    others = [offer for offer in view.offers if offer.move.kind != "swap" and not _is_absurd(offer, view, rules)]
    return [*others, *knocking[:1], *quiet[:_SWAPS_TRIED]] or list(view.offers)


def _is_absurd(offer: Offer, view: View, rules: Rules) -> bool:
    """To take all three for good, when they are worse than the hand that is given up."""
    assert view.value is not None
    return offer.move.kind == "swap_all" and stands(offer, rules) and strength(offer) < view.value.strength


def forecasts(view: View, rules: Rules, offers: Sequence[Offer], guesses: int) -> list[Forecast]:
    """Every offer meets the same guesses, so that luck mostly cancels out between them."""
    assert view.seat is not None
    playouts = Playouts(view, rules, offers, guess(view, rules, guesses))
    won, losing = _showdown(playouts.final_hands(), playouts.knocker, rules)
    gain = standings.gain([view.players[seat] for seat in (view.seat, *opponents(view))], won, rules)
    gains, risks = (column.reshape(len(offers), guesses).mean(axis=1).tolist() for column in (gain, losing))
    held = view.value
    assert held is not None
    return [
        Forecast(offer, gain + _FOR_A_POINT * worth(offer.value or held), risk)
        for offer, gain, risk in zip(offers, gains, risks, strict=True)
    ]


def shown_at_once(view: View, rules: Rules, offer: Offer) -> Forecast:
    """For a knock that ends the hand before anybody else has moved, with a pile too. The gain is as the network's."""
    tables, others = hand_tables(rules), guess(view, rules, MANY_GUESSES).opponents
    own = np.broadcast_to(tables.places(offer.cards), others[0].shape)
    won, losing = _showdown(tables.index(np.array([own, *others])), np.zeros(MANY_GUESSES, np.intp), rules)
    return Forecast(offer, float(won[0].mean() - won[1:].mean()), float(losing.mean()))


def _showdown(hands: Ints, knocker: Ints, rules: Rules) -> tuple[Floats, Flags]:
    """The lives won, as (seat, row), and whether the player's own hand is a losing one."""
    tables = hand_tables(rules)
    strength = tables.strength.take(hands)
    lowest, best = strength == strength.min(axis=0), strength == strength.max(axis=0)
    losing = lowest if rules.losers == "lowest" else ~best
    lost = losing.astype(np.float32)
    knocked, alone = np.arange(len(hands))[:, None] == knocker, lowest.sum(axis=0) == 1
    lost += (lowest & knocked) * np.where(alone, rules.failed_knock - 1, _FOR_A_TIED_KNOCKER[rules.knocker_tie])
    if rules.thirty_one == "others_pay":
        safe = tables.thirty_one.take(hands)
        lost = np.where(safe.any(axis=0), ~safe, lost)
    if rules.three_aces_cost_everyone:
        safe = tables.three_aces.take(hands)
        lost = np.where(safe.any(axis=0), ~safe, lost)
    won = -lost
    if rules.pay == "winner":
        won += best * (lost.sum(axis=0) / best.sum(axis=0))
    if rules.three_aces_gain_a_life:
        won += tables.three_aces.take(hands)
    return won, losing[0]
