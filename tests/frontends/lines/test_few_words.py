"""How much a player has to listen to, and that nothing which happened is left out of it."""

import re
from functools import cache
from random import Random

import pytest

from tests.frontends.lines.typist import Typist
from tests.presenter.players import LINES, Evening
from thirtyone_protocol import Update
from thirtyone_tui import bots
from thirtyone_tui.bots.history import TURN_ENDINGS
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.rules import preset

GAMES = 6
NAMES = ("You", "Leo", "Ivy", "Max")
VERBS = {"knock": "knocked", "pass": "passed", "keep": "kept", "switch": "switched", "swap_all": "swapped all three"}


@cache
def heard(game, seed, *, sensibly):
    """Each view of a game against three robots, with all that was said after it, for as long as the player is in.

    The player makes a good robot's moves, or else always answers 1.
    """
    evening = Evening(game, 1, device=LINES, seed=seed, robots=("normal",) * 3)
    (player,) = evening
    typist, steps = Typist(player), []
    tell = player.hear

    def hear(reply):
        if isinstance(reply, Update) and reply.view:
            typist.said = []
            steps.append((reply.view, typist.said))
        tell(reply)

    def is_finished(view):
        return view.players[view.seat].status != "in" or view.stage == "over"

    player.hear = hear
    evening.deal()
    while not is_finished(view := player.state.view):
        typist.said += typist.asked
        moves = [answer.move for answer in typist.question.answers]
        move = bots.choose("normal", view, preset(game), Random(0)) if sensibly and view.offers else moves[0]
        typist.type(str(moves.index(move) + 1))
    last = next(number for number, (view, _) in enumerate(steps) if is_finished(view))
    return [(view, " ".join(said)) for view, said in steps[: last + 1]]


def steps_of(game, *, sensibly):
    return [step for seed in range(GAMES) for step in heard(game, seed, sensibly=sensibly)]


@pytest.mark.parametrize("sensibly", [True, False])
@pytest.mark.parametrize("game", ["scat", "schwimmen"])
def test_against_three_robots_an_own_turn_takes_at_most_80_words_with_deals_and_showdowns(game, sensibly):
    """An answer's number is a word. The dealer's choice is no turn, but its words count."""
    steps = steps_of(game, sensibly=sensibly)
    hands = [view for view, _ in steps if view.showdown]
    turns = sum(event.seat == view.seat and event.kind in TURN_ENDINGS for view in hands for event in view.history)
    assert turns > 100
    assert sum(len(said.split()) for _, said in steps) / turns <= 80


@pytest.mark.parametrize("game", ["scat", "schwimmen"])
def test_every_move_is_said_with_the_cards_that_a_robot_was_seen_to_move(game):
    for view, said in steps_of(game, sensibly=True):
        move = next((event for event in reversed(view.history) if event.seat is not None), None)
        if move is None or (move.kind in ("draw", "take") and move.seat != view.seat):
            continue  # the first half of a robot's turn is said with the second
        name, took, gave = (
            NAMES[move.seat],
            *(" ".join(map(CardNames().full, cards)) for cards in (move.took, move.gave)),
        )
        if move.seat == view.seat:
            sentences = {"draw": "drew", "take": f"took {took}", "discard": f"threw {gave}", "swap": f"took {took}"}
        else:
            first_half = "took it" if view.history[-2].kind == "take" else "drew"
            sentences = {"discard": f"{first_half}, threw {gave}", "swap": f"swapped {gave} for {took}"}
        assert f"{name} {(VERBS | sentences)[move.kind]}" in said


@pytest.mark.parametrize("game", ["scat", "schwimmen"])
def test_every_lost_life_is_said(game):
    losses = [
        (payment, said)
        for view, said in steps_of(game, sensibly=True)
        if view.showdown
        for payment in view.showdown.payments
    ]
    assert len(losses) > 50
    for payment, said in losses:
        who = "(You|Ann)" if payment.payer == 0 else NAMES[payment.payer]
        loss = "(fold|lose)s? two" if payment.lost == 2 else "((fold|lose)s? (a|the) |sink)"
        assert re.search(f"{who}[^.]* {loss}", said), said
