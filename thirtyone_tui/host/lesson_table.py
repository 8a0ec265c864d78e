"""A table for one learner and two robots, which is neither saved nor on the network."""

from random import Random

from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.lessons import LESSONS, SEATS

_SLOWER = 2  # slower than the usual pace, to leave time for reading the guide


def lesson_setup(game: str, pace: float) -> Setup:
    lesson = LESSONS[game]
    robots = ("easy",) * (SEATS - 1)
    return Setup("Lesson", lesson.rules, robots, _SLOWER * pace, SEATS, coach=True, solo=True, lesson=lesson)


def open_lesson(game: str, pace: float) -> HostedTable:
    return HostedTable(Table(lesson_setup(game, pace), Random()), None, None)
