"""Does the table's tasks. This may take a while, so the server calls it away from its loop."""

import logging
from random import Random

from thirtyone_protocol import Advice, Move
from thirtyone_tui import bots
from thirtyone_tui.host.table.state.effects import RobotTask
from thirtyone_tui.i18n.phrases.server import NO_ADVICE
from thirtyone_tui.i18n.template import in_english

_log = logging.getLogger(__name__)


def think(task: RobotTask) -> Move | Advice:
    view, rules, level, rng = task.view, task.rules, task.level, Random(task.seed)
    try:
        if level is None:
            return bots.advise(view, rules, task.habits)
        return bots.choose(level, view, rules, rng, task.habits)
    except Exception as fault:  # such as a broken numpy, which would stop the game again at every resume
        _log.info("Thinking as %s failed with %s, so the baseline answers", level or "the coach", type(fault).__name__)
        move = bots.choose("baseline", view, rules, rng)
        return Advice(view.number, move, in_english(NO_ADVICE()), (NO_ADVICE(),)) if level is None else move
