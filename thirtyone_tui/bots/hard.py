"""The strongest robot. With a pile it asks a trained network, and with a middle it plays each move out."""

from collections.abc import Sequence

from thirtyone_protocol import Move, Offer, View
from thirtyone_tui.bots import network, search
from thirtyone_tui.bots.habits import NO_HABITS, Habits
from thirtyone_tui.bots.history import knock_ends_hand
from thirtyone_tui.bots.outcomes import Forecast
from thirtyone_tui.rules import Rules


def choose(view: View, rules: Rules, habits: Habits = NO_HABITS) -> Move:
    """The move with the best forecast. `view.offers` may be any subset of the legal moves."""
    offers = view.offers if rules.table == "pile" else search.shortlist(view, rules)
    if len(offers) == 1:
        return offers[0].move
    return max(weigh(view, rules, offers, habits), key=lambda forecast: forecast.gain).move


def weigh(
    view: View, rules: Rules, offers: Sequence[Offer], habits: Habits = NO_HABITS, *, closely: bool = False
) -> list[Forecast]:
    """A forecast for each offer. `closely` is slower and more exact, for odds that a player will be told."""
    if rules.table == "middle":
        return search.forecasts(view, rules, offers, habits, search.MANY_GUESSES if closely else search.GUESSES)
    found = network.forecasts(view, rules, offers, habits)
    if knock_ends_hand(view, rules):
        found = [search.shown_at_once(view, rules, each.offer) if each.offer.knocks else each for each in found]
    return found
