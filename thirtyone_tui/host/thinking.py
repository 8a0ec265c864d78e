"""Answers the table's questions. This may take a while, so the server calls it away from its loop."""

from random import Random

from thirtyone_protocol import Advice, Move
from thirtyone_tui import bots
from thirtyone_tui.host.effects import Question


def think(question: Question) -> Move | Advice:
    if question.level is None:
        return bots.advise(question.view, question.rules)
    return bots.choose(question.level, question.view, question.rules, Random(question.seed))
