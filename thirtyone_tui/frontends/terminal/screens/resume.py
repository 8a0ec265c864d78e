"""The offer to go on with an interrupted evening."""

from datetime import datetime

from thirtyone_tui.client.services import Unfinished
from thirtyone_tui.frontends.terminal.screens.choices import Question
from thirtyone_tui.presenter import narration as say


def offer_to_resume(evening: Unfinished) -> Question[bool]:
    stopped = datetime.fromtimestamp(evening.stopped)
    place = f"in hand {evening.hand} of {evening.rules}" if evening.hand else "between games"
    after = f", after {say.plural(evening.games, 'finished game')}" if evening.games else ""
    text = (
        f"{evening.title} stopped {place}{after}, on {stopped:%A} {stopped.day} {stopped:%B at %H:%M}. "
        f"At the table: {say.listed(evening.names)}."
    )
    options = [
        ("Go on with it", "Everyone gets back their seat, their cards and the evening's totals.", True),
        ("Start afresh", "What is unfinished is given up, with the evening's totals.", False),
    ]
    return Question(f"{'A game' if evening.hand else 'The evening'} was interrupted", text, options)
