"""What the box says during a hand."""

import re

from thirtyone_protocol import Offer, Seat
from thirtyone_tui.frontends.terminal.drawing.frame import Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, shorten
from thirtyone_tui.frontends.terminal.play.choosing import (
    DECK,
    DRAWN,
    HAND,
    PILE,
    SWAP_ALL_AND_KNOCK,
    TABLE,
    Choosing,
    needs_a_pause,
)
from thirtyone_tui.frontends.terminal.play.sight import Sight
from thirtyone_tui.presenter import narration as say

_HIDDEN = "Your cards are hidden."
_SENTENCE_END = re.compile(r"[.?] ")


def asking(sight: Sight, choosing: Choosing, hidden: bool = False, advice: str = "") -> Prompt:
    """On the player's own turn."""
    voice, offer = sight.voice, choosing.proposal
    if offer is None:
        text = choosing.why or _next_step(sight, choosing)
        if advice and not (choosing.why or choosing.picks):
            tip = [Span(_HIDDEN)] if hidden else voice.pack.sentence(advice)
            return Prompt(_heading(sight), [Span("Coach: ", "good"), *tip], _hints(sight, choosing), "lit")
        return Prompt(_heading(sight), voice.spans(text), _hints(sight, choosing), "lit")
    question = say.question(voice, sight.view, offer)
    risk = _SENTENCE_END.split(question.text)[-1] if offer.knocks else question.title
    text = f"{_HIDDEN} {risk}" if hidden else question.text
    if not choosing.armed:
        text = choosing.why or text
        return Prompt(
            _heading(sight), voice.spans(text), [Hint("confirm", question.yes), *_hints(sight, choosing)], "lit"
        )
    heading = f"{question.title.upper()} {choosing.why}".strip()
    also = offer == choosing.buttons.get("swap_all") and SWAP_ALL_AND_KNOCK in choosing.buttons
    hints = [Hint("confirm", question.yes), *[Hint("knock", "And knock")] * also, Hint("", "Any other key: no")]
    if offer.knocks and offer.move.kind != "knock" and not hidden:  # too long for a line: the risk gets its own
        return Prompt(heading, [*voice.spans(text.removesuffix(risk)), BREAK, Span(risk)], hints, "alarm")
    return Prompt(heading, voice.spans(text), hints, "alarm" if needs_a_pause(offer) else "lit")


def waiting(sight: Sight, guess: Seat | None = None) -> Prompt:
    """On somebody else's turn. `guess` is the seat that a watcher's arrows are on."""
    voice, slow = sight.voice, sight.awaited
    text = say.prompt(voice, sight.view)
    if slow and slow.stand_in:
        text = f"The computer is playing for {slow.name}."
    elif slow and slow.presence == "away":
        text = f"{slow.name} is away. The table is waiting for them to come back."
        if sight.in_charge:
            return Prompt("SOMEBODY IS AWAY", text, [Hint("menu", "then People, to go on without them")])
    if sight.in_hand:
        return Prompt(f"{shorten(slow.name, 24)}'s turn" if slow else "", text)
    if guess is not None:
        hints = [Hint("confirm", "That's my guess"), Hint("left right", "Somebody else")]
        return Prompt("WHO WILL LOSE?", f"Will {voice.own_name(guess)} lose this hand?", hints)
    mine = sight.me.guess
    hints = [Hint("", f"You guessed {shorten(voice.own_name(mine), 24)}.")] if mine is not None else []
    hints += [Hint("left right", "Change" if hints else "Guess who will lose this hand")] * sight.can_guess
    return Prompt(standing_by(sight), text, hints)


def standing_by(sight: Sight) -> str:
    """A heading for somebody who is not in the hand."""
    me = sight.me
    if me.joining:
        return "WATCHING: YOU ARE IN THE NEXT HAND"
    if me.sitting_out:
        return "SITTING OUT"
    if me.role == "watcher":
        return "WATCHING"
    return "WATCHING: YOU ARE IN THE NEXT GAME" if me.seat is None else "YOU ARE OUT: WATCHING"


def _heading(sight: Sight) -> str:
    view = sight.view
    if view.stage == "choice":
        return "YOUR TURN: THE DEALER'S CHOICE"
    if view.stage == "showdown":
        return f"{f'{sight.me.name} IS' if sight.together else 'YOU ARE'} OUT. BUY BACK IN?"
    if view.knocker is None:
        return "YOUR TURN"
    if view.knocker == view.seat:
        return "YOUR LAST CHANCE: YOU KNOCKED"
    return f"YOUR LAST TURN: {shorten(sight.voice.own_name(view.knocker), 24)} KNOCKED"


def _next_step(sight: Sight, choosing: Choosing) -> str:
    short = len(choosing.given) - len(choosing.taken)
    if choosing.cursor in choosing.buttons:
        return f"{_label(sight, choosing.cursor, choosing.buttons[choosing.cursor])}?"
    if "buy_back" in choosing.buttons:
        return say.question(sight.voice, sight.view, choosing.buttons["buy_back"]).text
    if not choosing.picks:
        return say.prompt(sight.voice, sight.view)
    if not short:
        return "Pick this card too, or go back to a picked one to swap."
    many = ("one", "two", "three")[abs(short) - 1] + (" more" if choosing.given and choosing.taken else "")
    return f"Pick {many} from the {sight.book.middle_name}." if short > 0 else f"Pick {many} from your hand."


def _hints(sight: Sight, choosing: Choosing) -> list[Hint]:
    """Only the keys that work now, and of those only as many as a line holds."""
    cursor, hints = choosing.cursor, []
    buttons = [Hint(key, _label(sight, key, offer), key == cursor) for key, offer in choosing.buttons.items()]
    if cursor in choosing.buttons:
        chosen = [hint for hint in buttons if hint.chosen or len(buttons) < 4]
        return [Hint("confirm", "Choose"), *chosen, *[Hint("left right", "Others")] * (chosen != buttons)]
    if cursor in choosing.cards and cursor not in choosing.picks:
        hints.append(Hint("confirm", "Pick this card"))
    if sight.view.stage == "discard":
        others = " ".join(key for key in (*HAND, DRAWN) if key in choosing.cards and key not in choosing.picks)
        return [Hint(others, "A different card" if choosing.picks else "Pick a card"), *buttons]
    if choosing.picks:
        return [*hints, Hint("menu", "Clear"), *(hint for hint in buttons if hint.actions in ("knock", "swap_all"))]
    if cursor is None and choosing.at_once:
        hints += [Hint(key, label) for key, label in ((DECK, "Draw"), (PILE, "Take")) if key in choosing.at_once]
    elif cursor is None and choosing.cards and len(buttons) < 3:
        hints += [Hint(" ".join(HAND), "Give"), Hint(" ".join(TABLE), "Take")]
    return hints + [hint for hint in buttons if hint.actions != SWAP_ALL_AND_KNOCK]


def _label(sight: Sight, key: str, offer: Offer) -> str:
    if key == "knock" and offer.move.knock:
        return "And knock"
    label = {
        "keep": "Keep these",
        "switch": "Switch, unseen",
        "swap_all": "All three",
        "pass": "Pass" if sight.view.knocker is None else "Stand",
        "replace": f"New {sight.book.middle_name}",
    }.get(offer.move.kind, say.sentence(offer.move.kind.replace("_", " ")))
    return f"{label} + knock" if offer.knocks and offer.move.kind != "knock" else label
