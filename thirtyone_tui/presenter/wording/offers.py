"""Moves that are on offer."""

from typing import NamedTuple

from thirtyone_protocol import Move, Offer, Standing, View
from thirtyone_tui.i18n import N_, _, pgettext
from thirtyone_tui.i18n.formats import or_list
from thirtyone_tui.presenter.wording.lives import (
    counted_lives,
    counters,
    is_folded,
    is_last_life,
    last_life,
    some_lives,
)
from thirtyone_tui.presenter.wording.text import Text
from thirtyone_tui.presenter.wording.voice import Voice

_LABELS = {
    "keep": N_("Keep these"),
    "switch": N_("Switch, unseen"),
    "draw": N_("Draw"),
    "take": N_("Take"),
    "swap_all": N_("All three"),
    "knock": N_("Knock"),
    "buy_back": N_("Buy back"),
    "stay_out": N_("Stay out"),
}


class Preview(NamedTuple):
    """What is asked before a move is made."""

    title: str
    text: Text
    yes: str
    risk: str = ""
    """The risk of a move that knocks, or of a final pass."""


def label(voice: Voice, view: View, move: Move, *, knocks: bool = False) -> str:
    """The label of a move that names no cards."""
    if move.kind == "pass":
        return _("Pass") if view.knocker is None else _("Stand")
    if move.kind == "replace":
        return _("New monte") if voice.monte else _("New middle")
    plain = _(_LABELS[move.kind])
    return _("{move} + knock", move=plain) if knocks and move.kind != "knock" else plain


def spelt_out(voice: Voice, view: View, offer: Offer) -> Text:
    """A whole move, with its cards, for a list of them all."""
    move = offer.move
    match move.kind:
        case "take" if view.pile:
            plain = _("Take {card}", card=voice.card(view.pile))
        case "discard":
            plain = _("Throw {card}", card=voice.cards(move.give))
        case "swap":
            plain = _("Swap {give} for {take}", give=voice.cards(move.give), take=voice.cards(move.take))
        case "swap_all":
            plain = _("Swap all three")
        case _:
            plain = label(voice, view, move)
    return _("{move}, and knock", move=plain) if offer.knocks and move.kind != "knock" else plain


def what_to_do(voice: Voice, view: View) -> Text:
    """What the prompt says on the player's own turn, before anything is picked."""
    if view.stage == "choice":
        if voice.old_maid:
            return _("Keep these cards, or switch to the old maid unseen?")
        return _("Keep these cards, or switch to the other hand unseen?")
    if view.stage == "discard":
        return _("Pick a card to throw.")
    if view.stage == "showdown":
        return _buying_back(voice, view)
    kinds = {offer.move.kind for offer in view.offers}
    choices = {
        "draw": pgettext("you may", "draw a card"),
        "take": pgettext("you may", "take the {card}", card=voice.card(view.pile)) if view.pile else "",
        "swap": pgettext("you may", "swap with the monte")
        if voice.monte
        else pgettext("you may", "swap with the middle"),
        "pass": pgettext("you may", "pass") if view.knocker is None else pgettext("you may", "stand"),
        "knock": pgettext("you may", "knock"),
    }
    return _("You may {moves}.", moves=or_list([text for kind, text in choices.items() if kind in kinds]))


def how_to_swap(view: View) -> str:
    """How to swap, on a screen that is tapped."""
    if any(len(offer.move.give) == 2 for offer in view.offers):
        return _("To swap, tap one or two cards of yours and as many on the table.")
    return _("To swap, tap a card of yours and one on the table.")


def waiting_on(view: View, name: str) -> str:
    """What the prompt says on somebody else's turn."""
    match view.stage:
        case "choice":
            return _("{name} is choosing a hand.", name=name)
        case "discard":
            return _("{name} is choosing a card to throw.", name=name)
        case "showdown":
            return _("{name} is deciding whether to buy back in.", name=name)
    if view.knocker is None and not all_others_passed(view):
        return _("{name} is thinking.", name=name)
    return _("{name} has one last turn.", name=name)


def all_others_passed(view: View) -> bool:
    """Whether all the others have passed for good, so that the hand ends after this turn."""
    return len(view.passed) == len(view.order) - 1


def is_final_pass(voice: Voice, view: View, move: Move) -> bool:
    """Whether the move gives up turns that the player would otherwise have."""
    return voice.rulebook.pass_is_final and move.kind in ("pass", "swap_all") and not all_others_passed(view)


def preview(voice: Voice, view: View, offer: Offer) -> Preview:
    plain = _preview(voice, view, offer)
    if is_final_pass(voice, view, offer.move):
        return plain._replace(risk=_("You then take no more turns in this hand."))
    if not offer.knocks:
        return plain
    if offer.move.kind == "knock":
        return plain._replace(risk=_risk(voice, view))
    text = plain.text if offer.move.knock else f"{plain.text} {_('That is a knock.')}"
    return Preview(_("Knock?"), text, _("{move} and knock", move=plain.yes), _risk(voice, view))


def _preview(voice: Voice, view: View, offer: Offer) -> Preview:
    worth = voice.worth(offer.value) if offer.value else ""
    held = f"{voice.cards(offer.cards)} = {voice.score(offer.value)}" if offer.value and not voice.spoken else worth
    give, take = voice.cards(offer.move.give), voice.cards(offer.move.take)
    match offer.move.kind:
        case "keep":
            return Preview(_("Keep?"), _("Keep {hand}?", hand=held), _("Keep"))
        case "switch":
            maid = _("Take the old maid unseen? These cards are turned up.")
            other = _("Take the other hand unseen? These cards are turned up.")
            return Preview(_("Switch?"), maid if voice.old_maid else other, _("Switch"))
        case "draw":
            return Preview(_("Draw?"), _("Draw a card from the deck?"), _("Draw"))
        case "take":
            pile = voice.card(view.pile) if view.pile else ""
            return Preview(_("Take?"), _("Take the {card}? It can make {hand}.", card=pile, hand=worth), _("Take it"))
        case "discard":
            return Preview(_("Throw?"), _("Throw the {card} and keep {hand}?", card=give, hand=held), _("Throw it"))
        case "swap":
            text = _("Give {give}, take {take} and hold {hand}?", give=give, take=take, hand=held)
            return Preview(_("Swap?"), text, _("Swap"))
        case "swap_all":
            return Preview(_("Swap all three?"), _("Swap all three and hold {hand}?", hand=held), _("Swap all three"))
        case "replace":
            return Preview(_("Replace?"), _("Turn up three new cards? It stays your turn."), _("Replace"))
        case "pass" if view.knocker is None:
            return Preview(_("Pass?"), _("Pass and keep {hand}?", hand=worth), _("Pass"))
        case "pass":
            return Preview(_("Stand?"), _("Stand and keep {hand}?", hand=worth), _("Stand"))
        case "knock":
            return Preview(_("Knock?"), _("You keep {hand}.", hand=worth), _("Yes, knock"))
        case "buy_back":
            return Preview(_("Buy back in?"), _buying_back(voice, view), _("Buy back in"))
        case "stay_out":
            return Preview(_("Stay out?"), _("Stay out, and watch the rest of the game?"), _("Stay out"))


def _buying_back(voice: Voice, view: View) -> str:
    book = voice.rulebook
    fewest = min((player.lives for player in view.players if player.status == "in"), default=1)
    lives = counted_lives(book, counters(book, Standing(fewest)))
    if not voice.pot_is_open:
        return _("Buy back in with {lives}?", lives=lives)
    return _("Buy back in for {stake}, with {lives}?", stake=voice.money(book.stake, book.stake_unit), lives=lives)


def _risk(voice: Voice, view: View) -> str:
    book, player = voice.rulebook, view.players[view.seat or 0]
    if player.status == "zombie":
        return _("If that is lowest, you pay from your loot.") if player.loot else _("You have no loot to lose.")
    if book.free_life_for_first and not view.free_life_gone and player.lives <= book.failed_knock:
        if player.lives == book.failed_knock:
            return _("If that is lowest, you are down to the free life.")
        return _("If that is lowest, you lose your last life and the free one.")
    if is_last_life(player) and last_life(book, player) == "token":
        return _("If that is lowest, you lose your last token.")
    if is_last_life(player):
        return _("If that is lowest, you lose your last life.")
    if player.lives <= book.failed_knock:
        return _("If that is lowest, you lose BOTH your last lives.")
    if counters(book, player) < book.failed_knock:
        lives = _("a life") if book.failed_knock == 1 else _("TWO lives")
        return _("If that is lowest, you lose {lives}.", lives=lives)
    if not is_folded(book):
        return _("If that is lowest, you lose {lives}.", lives=some_lives(book, book.failed_knock))
    if book.failed_knock == 1:
        return _("If that is lowest, you fold a corner.")
    return _("If that is lowest, you fold TWO corners.")
