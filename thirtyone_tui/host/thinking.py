"""Answers the table's questions. This may take a while, so the server calls it away from its loop."""

import logging
from random import Random

from thirtyone_protocol import Advice, Move
from thirtyone_tui import bots
from thirtyone_tui.host.effects import Question

_log = logging.getLogger(__name__)


def think(question: Question) -> Move | Advice:
    if question.level is None:
        return bots.advise(question.view, question.rules)
    rng = Random(question.seed)
    try:
        return bots.choose(question.level, question.view, question.rules, rng)
    except Exception as fault:  # such as a broken numpy, which would stop the game again at every resume
        _log.info("A %s player failed with %s, so the baseline moves for it", question.level, type(fault).__name__)
        return bots.choose("baseline", question.view, question.rules, rng)
