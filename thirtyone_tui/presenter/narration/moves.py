"""Moves: those made, and those on offer."""

from collections.abc import Sequence
from typing import NamedTuple

from thirtyone_protocol import Event, Offer, View
from thirtyone_tui.presenter.narration.evening import money
from thirtyone_tui.presenter.narration.standings import counters, is_last_life, lives, lives_in_words, losing
from thirtyone_tui.presenter.narration.voice import Voice, listed, sentence


class Question(NamedTuple):
    """What is asked before a move is made."""

    title: str
    text: str
    yes: str
    """The label of the key or button that makes the move."""


def event_brief(voice: Voice, move: Event, *, cards: bool = True) -> str:
    """For under a seat, so without a name: "took 2♦", "threw a card", "knocked"."""
    if move.knock:
        return "knocked"
    some = ("a card", "two cards")[len(move.took) > 1]
    return {
        "keep": "kept",
        "switch": "switched",
        "draw": "drew a card",
        "take": f"took {voice.cards(move.took) if cards else 'the pile'}",
        "discard": f"threw {voice.cards(move.gave) if cards else some}",
        "swap": f"took {voice.cards(move.took) if cards else some}",
        "swap_all": "took all 3",
        "replace": f"new {voice.rulebook.middle_name}",
        "pass": "passed",
        "buy_back": "bought back",
        "stay_out": "stayed out",
    }.get(move.kind, "")


def event(voice: Voice, move: Event, *, cards: bool = True) -> str:
    """A whole sentence. With `cards` off it names none, so that a log does nobody's remembering."""
    return turn(voice, [move], cards=cards)


def turn(voice: Voice, moves: Sequence[Event], *, cards: bool = True) -> str:
    """One seat's moves in one sentence: "Mia drew a card and threw the 2♦."."""
    last = moves[-1]
    if last.seat is None:
        return _tables_doing(voice, last, cards=cards)
    deeds = [_deed(voice, move, cards=cards) for move in moves if move.kind != "knock" and move.seat is not None]
    return f"{voice.subject(last.seat)} {listed([*deeds, 'knocked!']) if last.knock else listed(deeds) + '.'}"


def _tables_doing(voice: Voice, move: Event, *, cards: bool) -> str:
    middle, shown = voice.rulebook.middle_name, voice.cards(move.gave)
    if move.kind == "restock":
        return "The pile was shuffled into a new deck."
    if len(move.gave) == 1:
        return f"The {shown} was turned up." if cards else "A card was turned up."
    return f"The {middle} was turned up: {shown}." if cards else f"The {middle} was turned up."


def _deed(voice: Voice, move: Event, *, cards: bool) -> str:
    gave, took = voice.cards(move.gave), voice.cards(move.took)
    some = ("a card", "two cards")[len(move.took) > 1]
    return {
        "keep": "kept the cards",
        "switch": "switched to the other hand",
        "draw": "drew a card",
        "take": f"took the {took}" if cards else "took the discard",
        "discard": f"threw the {gave}" if cards else "threw a card",
        "swap": f"swapped {gave} for {took}" if cards else f"swapped {some}",
        "swap_all": f"swapped all three for {took}" if cards else "swapped all three",
        "replace": f"asked for a new {voice.rulebook.middle_name}",
        "buy_back": "bought back in",
        "stay_out": "stayed out",
    }.get(move.kind, "passed")


def prompt(voice: Voice, view: View) -> str:
    """What is to be done now, before anything is picked; or whom the table is waiting for."""
    if view.turn is None:
        return ""
    if view.turn != view.seat:
        doing = {
            "choice": "dealt, and is choosing a hand",
            "discard": "is choosing a card to throw",
            "showdown": "is deciding whether to buy back in",
        }.get(view.stage, "is thinking" if view.knocker is None else "has one last turn")
        return f"{voice.subject(view.turn)} {doing}."
    if view.stage == "choice":
        return "You dealt. Keep these cards, or switch to the other hand unseen?"
    if view.stage == "discard":
        return "Pick a card to throw."
    if view.stage == "showdown":
        return _buying_back(voice, view)
    kinds = {offer.move.kind for offer in view.offers}
    choices = {
        "draw": "draw a card",
        "take": f"take the {voice.card(view.pile)}" if view.pile else "",
        "swap": f"swap with the {voice.rulebook.middle_name}",
        "pass": "pass" if view.knocker is None else "stand",
        "knock": "knock",
    }
    return sentence(listed([text for kind, text in choices.items() if kind in kinds], "or")) + "."


def question(voice: Voice, view: View, offer: Offer) -> Question:
    """Previews one of the view's offers. For one that knocks, the text is two sentences: the result, then the risk."""
    asked = _plain_question(voice, view, offer)
    if not offer.knocks:
        return asked
    yes = asked.yes if offer.move.kind == "knock" else f"{asked.yes} and knock"
    counts = "" if offer.move.kind == "knock" or offer.move.knock else "That is a knock. "
    return Question("Knock?", f"{asked.text} {counts}{_risk(voice, view)}", yes)


def _plain_question(voice: Voice, view: View, offer: Offer) -> Question:
    move, book = offer.move, voice.rulebook
    value = voice.value(offer.value) if offer.value else ""
    held = f"{voice.cards(offer.cards)} = {voice.score(offer.value)}" if offer.value else ""
    give, take = voice.cards(move.give), voice.cards(move.take)
    match move.kind:
        case "keep":
            return Question("Keep?", f"Keep {held}?", "Keep")
        case "switch":
            text = f"Take the other hand unseen? These cards become the {book.middle_name}."
            return Question("Switch?", text, "Switch")
        case "draw":
            return Question("Draw?", "Draw a card from the deck?", "Draw")
        case "take":
            return Question(
                "Take?",
                f"Take the {voice.card(view.pile) if view.pile else 'discard'}? It can make {value}.",
                "Take it",
            )
        case "discard":
            return Question("Throw?", f"Throw the {give} and keep {held}?", "Throw it")
        case "swap":
            return Question("Swap?", f"Give {give}, take {take} and hold {held}?", "Swap")
        case "swap_all":
            return Question("Swap all three?", f"Swap all three and hold {held}?", "Swap all three")
        case "replace":
            return Question("Replace?", f"Turn up a new {book.middle_name}? It stays your turn.", "Replace")
        case "pass":
            verb = "Pass" if view.knocker is None else "Stand"
            return Question(f"{verb}?", f"{verb} and keep {value}?", verb)
        case "knock":
            return Question("Knock?", f"You keep {value}.", "Yes, knock")
        case "buy_back":
            return Question("Buy back in?", _buying_back(voice, view), "Buy back in")
        case "stay_out":
            return Question("Stay out?", "Stay out, and watch the rest of the game?", "Stay out")


def _buying_back(voice: Voice, view: View) -> str:
    book = voice.rulebook
    fewest = min((player.lives for player in view.players if player.status == "in"), default=1)
    back = f"with {lives(book, kept)}" if (kept := counters(book, fewest)) else f"with no {book.lives_name} to spare"
    price = f" for {money(book.stake, book.stake_unit, voice.style)}," if book.stake else ""
    return f"Buy back in{price} {back}?"


def _risk(voice: Voice, view: View) -> str:
    book = voice.rulebook
    player = view.players[view.seat or 0]
    if player.status == "zombie":
        return "If that is lowest, you pay from your loot." if player.loot else "You have no loot to lose."
    if is_last_life(player):
        return "If that is lowest, you lose your last life."
    if player.lives <= book.failed_knock:
        return "If that is lowest, you lose BOTH your last lives."
    if counters(book, player.lives) < book.failed_knock:
        return f"If that is lowest, you lose {'a life' if book.failed_knock == 1 else 'TWO lives'}."
    cost = lives_in_words(book, book.failed_knock).replace("two", "TWO")
    return f"If that is lowest, you {losing(book)} {cost}."
