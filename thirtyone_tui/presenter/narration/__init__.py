"""The sentences that the terminal and the phone both say. No rules of play, no I/O, and never markup."""

from thirtyone_tui.presenter.narration.cards import CardNames
from thirtyone_tui.presenter.narration.evening import Placing, debt, money, ordinal, placings, pot, victory
from thirtyone_tui.presenter.narration.moves import Question, event, event_brief, prompt, question, turn
from thirtyone_tui.presenter.narration.showdowns import explanation, headline, lives_change, summary, verdict
from thirtyone_tui.presenter.narration.standings import counters, is_last_life, lives, standing
from thirtyone_tui.presenter.narration.talk import REACTIONS, line
from thirtyone_tui.presenter.narration.voice import Style, Voice, listed, plural, sentence

__all__ = [
    "REACTIONS",
    "CardNames",
    "Placing",
    "Question",
    "Style",
    "Voice",
    "counters",
    "debt",
    "event",
    "event_brief",
    "explanation",
    "headline",
    "is_last_life",
    "line",
    "listed",
    "lives",
    "lives_change",
    "money",
    "ordinal",
    "placings",
    "plural",
    "pot",
    "prompt",
    "question",
    "sentence",
    "standing",
    "summary",
    "turn",
    "verdict",
    "victory",
]
