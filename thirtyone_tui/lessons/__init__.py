"""A few scripted hands for each game. The host deals them and moves the robots, and the presenter words the guide."""

from thirtyone_tui.lessons.hands import LESSONS
from thirtyone_tui.lessons.script import SEATS, Lesson, ScriptedHand, moves_played

__all__ = ["LESSONS", "SEATS", "Lesson", "ScriptedHand", "moves_played"]
