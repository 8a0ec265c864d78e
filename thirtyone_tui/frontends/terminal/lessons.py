"""A guided first hand of each game. The guide's words come from the view, so they stay true if the learner strays."""

from random import Random
from typing import NamedTuple

from thirtyone_protocol import Cards, Offer, View
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.rules import Rules, preset


class Lesson(NamedTuple):
    game: str
    seed: int
    """Deals a hand in which the learner takes two turns, knocks and wins."""
    example: Cards
    worth: str
    points: tuple[str, ...]

    @property
    def rules(self) -> Rules:
        return preset(self.game)


ROBOTS = ("easy", "easy")

_ONE_SUIT = "Only one suit counts. An ace is 11, a picture is 10."
_SWAP = "On your turn, swap a card with one of the three in the middle."
_KNOCK = "When you think you are not lowest, knock. The others get one last turn."

LESSONS = (
    Lesson("scat", 263, ("Ah", "9h", "Kc"), "11 + 9 = 20 in hearts", (
        _ONE_SUIT, "On your turn, take a card and throw one away.", _KNOCK,
        "The lowest hand folds a corner of their bill. The last one left wins.")),
    Lesson("house", 265, ("Ks", "Ts", "7d"), "10 + 10 = 20 in spades", (
        _ONE_SUIT, _SWAP, _KNOCK, "The lowest hand pays the best a counter. The last one left wins.")),
    Lesson("zombies", 271, ("Ad", "8d", "Qc"), "11 + 8 = 19 in diamonds", (
        _ONE_SUIT, _SWAP, _KNOCK, "Lose all your counters and you play on as a zombie, biting the living.")),
    Lesson("petrangola", 10, ("5d", "6d", "7d"), "Three in a row in one suit: a sequence", (
        "A sequence beats three alike, which beats points in one suit.",
        "On your turn, swap one or two cards with the three in the monte.", _KNOCK,
        "The lowest hand loses a token. The last one left wins.")),
    Lesson("schwimmen", 163, ("9c", "9h", "9s"), "Three of a kind is 30½", (
        _ONE_SUIT, _SWAP, _KNOCK, "The lowest hand loses a life. With none left you swim, and then you sink.")),
)  # fmt: skip


def guide(rules: Rules, keymap: Keymap, state: SessionState) -> str:
    """At most two lines, in which `{Kh}` is a card."""
    view, voice = state.view, say.Voice.of(state)
    assert view is not None

    def keys(*actions: str) -> str:
        return " ".join(f"[{keymap.label(action)}]" for action in actions)

    if view.hand > 1:
        alone = (
            f"Now you are on your own. On your turn {keys('coach')} gives a tip, and {keys('menu')} has the way out."
        )
        return alone if view.hand == 2 and not view.showdown else ""
    if view.showdown:
        return f"Everyone shows, and the lowest hand pays. That is the whole game! Play on, or leave by {keys('menu')}."
    if not view.offers:
        return _while_waiting(view, voice)
    move = bots.choose("baseline", view, rules, Random(0))
    reason, actions = _reason(view, next(offer for offer in view.offers if offer.move == move), voice)
    knocked = view.knocker is not None and view.stage == "turn"
    last = f"{voice.subject(view.knocker or 0)} knocked, so this is your last turn. " * knocked
    return f"{last}{reason} Press {keys(*actions)}."


def _while_waiting(view: View, voice: say.Voice) -> str:
    if view.knocker is not None:
        return f"{voice.subject(view.knocker)} knocked, so the hand is nearly over. The others get one last turn each."
    if view.value is None:
        return "The dealer chooses between two hands first. The other one is turned up for everyone to swap with."
    return f"You have {voice.value(view.value)}, from {_cards(view.value.scoring)}. Now watch what the others take."


def _reason(view: View, offer: Offer, voice: say.Voice) -> tuple[str, list[str]]:
    """Why to make this move, and the actions that make it."""
    move, middle = offer.move, voice.rulebook.middle_name
    now, then = (voice.value(value) if value else "" for value in (view.value, offer.value))
    picks = [f"pick_{view.cards.index(card) + 1}" for card in move.give]
    picks += [f"pick_{view.middle.index(card) + 4}" for card in move.take]
    pile = _cards((view.pile,) if view.pile else ())
    passing = "pass" if view.knocker is None else "stand"
    return {
        "keep": (f"You dealt, so you may switch hands unseen. But {now} is worth keeping.", ["knock", "confirm"]),
        "switch": (f"You dealt, and {now} is poor. Try the other hand, unseen.", ["swap_all", "confirm"]),
        "draw": (f"You hold {now}, and the {pile} on the pile is no help. Try the deck.", ["pick_5"]),
        "take": (f"You hold {now}. The {pile} on the pile would make it {then}. Take it.", ["pick_6"]),
        "discard": (f"Now throw a card. Without the {_cards(move.give)} you keep {then}.", [*picks, "confirm"]),
        "swap": (f"Give {_cards(move.give)} for {_cards(move.take)}, and you hold {then}.", [*picks, "confirm"]),
        "swap_all": (f"The {middle} itself is {then}. Take all three.", ["swap_all", "confirm"]),
        "knock": (f"With {now} you are hardly the lowest, so knock before the others catch up.", ["knock", "confirm"]),
    }.get(move.kind, (f"Nothing on the table improves your {now}, so {passing}.", ["pass", "confirm"]))


def _cards(cards: Cards) -> str:
    return " ".join(f"{{{card}}}" for card in cards)
