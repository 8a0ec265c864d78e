"""The guide's words. A script's notes are said only while the hand follows it, and the rest comes from the view."""

from collections.abc import Iterator
from random import Random

from thirtyone_protocol import Move, Offer, Showdown, View
from thirtyone_tui import bots
from thirtyone_tui.bots.instructions import instruction
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.lessons import Lesson, ScriptedHand, moves_played
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.wording.text import Text


def guidance(situation: Situation, lesson: Lesson, view: View) -> tuple[Text, Move | None]:
    """What the guide says, and the move that it advises."""
    hand = lesson.hand(view.hand)
    if situation.at_results or (situation.picks.showdown and situation.picks.showdown.view.hand != view.hand):
        return "", None
    if hand is None:
        is_first = view.hand == len(lesson.hands) + 1 and view.showdown is None
        return _("Now the cards are shuffled. On your turn you can ask the coach.") if is_first else "", None
    if view.showdown:
        rules_seen = list(_rules_seen(lesson.game, view, view.showdown))
        usual = [_usual_loss(lesson.game)] if view.hand == 1 or not rules_seen else []
        return " ".join([*usual, *rules_seen][:2]), None
    # Lines are said once, so there the topic comes only at the deal.
    is_spoken, is_dealt = situation.device.input == "lines", not moves_played(view)
    if not view.offers:
        return _(hand.topic) if is_dealt or not is_spoken else "", None
    note, offer = _advice(situation, lesson, hand, view)
    sentences = [note, worded(instruction(offer, view, lesson.rules), situation.voice.card)]
    return " ".join([_(hand.topic), *sentences] if is_spoken and is_dealt else sentences), offer.move


def _advice(situation: Situation, lesson: Lesson, hand: ScriptedHand, view: View) -> tuple[Text, Offer]:
    if (step := hand.next_step(view)) and (offer := step.offer_in(view)):
        return _(step.note), offer
    assert view.value is not None
    move = bots.choose("normal", view, lesson.rules, Random(0))
    offer = next(each for each in view.offers if each.move == move)
    return _("You have {hand}.", hand=situation.voice.worth(view.value)), offer


def _rules_seen(game: str, view: View, showdown: Showdown) -> Iterator[str]:
    """The rules that this showdown has just shown, the rarest first."""
    payers = [view.players[payment.payer] for payment in showdown.payments if payment.payer is not None]
    fallen = {player.status for player in payers if player.out_in_hand == view.hand}
    reasons = {payment.reason for payment in showdown.payments}
    if showdown.attack and showdown.attack.card:
        yield _("A winning zombie counts its lowest card round the table, and whoever it reaches pays.")
    if showdown.ending == "three_aces":
        yield _("Feuer! Three aces stop play and cost everyone else a life.")
    if "bonus" in reasons:
        yield _("The petrangolone wins a token.")
    if showdown.ending == "thirty_one":
        stops = _("31 stops play at once, and everyone else folds a corner.")
        yield stops if game == "scat" else _("31 stops play at once.")
    if any(payment.reason == "failed_knock" and payment.lost == 2 for payment in showdown.payments):
        yield _("A failed knock: a knocker who is lowest alone folds two corners.")
    if game == "petrangola" and view.hand == 1:
        yield _("The order of hands: three aces, a sequence, three of a kind, points.")
    if game == "petrangola" and (fallen or any(player.buy_backs for player in payers)):
        yield _("A player with no token is out, but may buy back in once a game.")
    elif fallen:
        yield _fallen(game)
    if game in ("house", "zombies", "schwimmen") and any(player.lives == 1 for player in payers):
        swims = _("Whoever has no life left swims, and sinks at the next loss.")
        yield swims if game == "schwimmen" else _("Whoever has no counter left is on the donkey, a last life.")


def _fallen(game: str) -> str:
    return {
        "scat": _("Whoever loses with all four corners folded is out."),
        "house": _("Whoever loses on the donkey is out."),
        "zombies": _("Whoever loses on the donkey becomes a zombie, and plays on."),
        "schwimmen": _("Whoever loses while swimming is out."),
    }[game]


def _usual_loss(game: str) -> str:
    return {
        "scat": _("After a knock the lowest hand folds a corner. The fifth loss puts a player out."),
        "petrangola": _("The lowest hand loses a token, of three in a real game."),
        "schwimmen": _("The lowest hand loses a life, of three in a real game."),
    }.get(game, _("The lowest hand pays the best a counter, of three in a real game."))
