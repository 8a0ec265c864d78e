"""The sentences that the terminal and the phone both say. No rules of play, no I/O, and never markup."""

from thirtyone_tui.client.narration.cards import CardNames
from thirtyone_tui.client.narration.evening import Placing, debt, money, ordinal, placings, pot, victory
from thirtyone_tui.client.narration.moves import Question, event, event_brief, prompt, question, turn
from thirtyone_tui.client.narration.showdowns import explanation, headline, lives_change, summary, verdict
from thirtyone_tui.client.narration.standings import counters, is_last_life, lives, standing
from thirtyone_tui.client.narration.talk import REACTIONS, line
from thirtyone_tui.client.narration.voice import Style, Voice, listed, plural, sentence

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
