"""A player's own turn: builds one move out of picks. It can only arrive at one of the view's offers."""

from collections.abc import Iterator

from msgspec.structs import replace

from thirtyone_protocol import Card, Move, Offer, Play, View
from thirtyone_protocol.moves import MoveKind
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.phrases.moves import NO_SWAPPING_ALL
from thirtyone_tui.i18n.phrases.table import NO_COACH
from thirtyone_tui.i18n.received import received
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.presenter.core.actions import Action, Effect, Outcome, does_nothing, picking
from thirtyone_tui.presenter.core.scene import Prompt
from thirtyone_tui.presenter.table.situation import Picks, Situation, cleared
from thirtyone_tui.presenter.wording import by_ear
from thirtyone_tui.presenter.wording import offers as wording
from thirtyone_tui.presenter.wording.text import Text

# The moves that have a key of their own. The dealer's two share theirs with the moves that they resemble.
_KEYS = {
    "keep": "knock",
    "switch": "swap_all",
    "swap_all": "swap_all",
    "pass": "pass",
    "replace": "replace",
    "knock": "knock",
    "buy_back": "buy_back",
    "stay_out": "stay_out",
}
_EVERY_CARD = 6


def proposal(situation: Situation, view: View) -> Offer | None:
    """The move that a yes would make."""
    if not situation.can_move:
        return None
    if situation.picks.asked:
        return _offer_of(view, situation.picks.asked)
    return _picked(view, situation.picks.cards, knock=False)


def turn_prompt(situation: Situation, view: View) -> Prompt:
    heading, text = _heading(situation, view), _next_step(situation, view)
    if situation.picks.sent:
        return Prompt(heading, (text,))
    if situation.device.input == "lines":
        asking = (text,) if view.stage == "showdown" else ()  # otherwise the list of moves says it all
        why_not = _why_not(view) if view.stage in ("choice", "discard") or _offer_of(view, Move("draw")) else ""
        return Prompt(
            heading, (*_advice(situation), *asking), tuple(_whole_moves(situation, view)), "lit", otherwise=why_not
        )
    choosing = Prompt(heading, (text,), tone="lit", otherwise=_why_not(view), reasons=_reasons(situation, view))
    offer = proposal(situation, view)
    if offer is None:
        return replace(choosing, actions=(*_cancel(situation), *_buttons(situation, view)))
    preview = wording.preview(situation.voice, view, offer)
    lines = _advice(situation) or (_("Your cards are hidden.") if situation.device.cards_hidden else preview.text,)
    lines += (preview.risk,) if preview.risk else ()
    grave = offer.knocks or offer.move.kind in ("swap_all", "switch") or bool(preview.risk)
    yes = Action(
        "confirm",
        preview.yes,
        _plays(situation, view, offer),
        key="confirm",
        primary=True,
        grave=grave,
        move=offer.move,
    )
    actions = (yes, *_and_knock(situation, view, offer), *_cancel(situation))
    if situation.picks.asked is None:
        further = (action for action in _buttons(situation, view) if action.id == "swap_all" and not action.barred)
        return replace(choosing, text=lines, actions=(*actions, *further))
    return Prompt(situation.heading(preview.title), lines, actions, "alarm" if grave else "lit", is_asking=True)


def card_action(situation: Situation, view: View, card: Card, key: str) -> Action | None:
    """Picks a card, or puts it back. With one of the card's `drops` as its value, makes that move."""
    if not (_picks_cards(situation) and any(card in _cards(offer) for offer in view.offers)):
        return None
    label = _("Pick a card") if view.stage == "discard" else _("Give") if card in view.cards else _("Take")

    def effect(dropped_on: str) -> Outcome:
        offer = drops(situation, view, card).get(dropped_on)
        return _plays(situation, view, offer)("") if offer else Outcome(picks=_toggled(situation.picks, view, card))

    return Action(key, label, effect, key=key)


def drops(situation: Situation, view: View, card: Card) -> dict[str, Offer]:
    """The moves that dragging the card can make, by where it is dropped: a throw, or a swap of one card for one."""
    found = {}
    for offer in view.offers if situation.device.input == "touch" and situation.can_move else ():
        cards = _cards(offer)
        if card not in cards or offer.move.knock:
            continue
        if offer.move.kind == "discard":
            found["pile"] = offer
        elif offer.move.kind == "swap" and len(offer.move.give) == 1:
            (other,) = set(cards) - {card}
            found[f"pick_{(view.cards + view.middle).index(other) + 1}"] = offer
    return found


def pile_action(situation: Situation, view: View, move: Move, key: str) -> Action | None:
    """The action for the deck or the pile. It acts without a question, since no card leaves the hand."""
    offer = _offer_of(view, move)
    if offer is None or not _picks_cards(situation):
        return None
    effect = _plays(situation, view, offer)
    about = wording.preview(situation.voice, view, offer).text
    return Action(move.kind, wording.label(situation.voice, view, move), effect, about, key, move=move)


def _picks_cards(situation: Situation) -> bool:
    return situation.can_move and situation.device.input != "lines"


def _cards(offer: Offer) -> tuple[Card, ...]:
    return offer.move.give + offer.move.take


def _offer_of(view: View, move: Move) -> Offer | None:
    return next((offer for offer in view.offers if offer.move == move), None)


def _picked(view: View, cards: tuple[Card, ...], *, knock: bool) -> Offer | None:
    matching = (offer for offer in view.offers if offer.move.knock == knock and {*_cards(offer)} == {*cards})
    return next(matching, None) if cards else None


def _toggled(picks: Picks, view: View, card: Card) -> Picks:
    """The picks after choosing a card. Where only one can be given, it replaces the pick on its side.

    All six cards are a swap of all three.
    """
    others = tuple(each for each in picks.cards if each != card)
    if card in picks.cards:
        return replace(cleared(picks), cards=others)
    if all(len(offer.move.give) < 2 for offer in view.offers):
        others = tuple(each for each in others if (each in view.cards) != (card in view.cards))
    if len(others) + 1 == _EVERY_CARD and _offer_of(view, Move("swap_all")):
        return replace(cleared(picks), asked=Move("swap_all"))
    return replace(cleared(picks), cards=(*others, card))


def _plays(situation: Situation, view: View, offer: Offer) -> Effect:
    return lambda _value: Outcome(requests=(Play(view.number, offer.move),), picks=cleared(situation.picks))


def _asks(situation: Situation, move: Move) -> Effect:
    return picking(replace(cleared(situation.picks), cards=move.give + move.take, asked=move))


def _cancel(situation: Situation) -> Iterator[Action]:
    picks = situation.picks
    if picks.asked:  # cards that were picked before a knock was added to their swap stay picked
        yield Action("cancel", _("No"), picking(replace(cleared(picks), cards=picks.cards)), key="menu")
    elif picks.cards:
        yield Action("cancel", _("Clear"), picking(cleared(picks)), key="menu")


def _and_knock(situation: Situation, view: View, offer: Offer) -> Iterator[Action]:
    knocking = replace(offer.move, knock=True)
    if knocking != offer.move and _offer_of(view, knocking):
        yield Action("and_knock", _("And knock"), _asks(situation, knocking), key="knock")


def _buttons(situation: Situation, view: View) -> Iterator[Action]:
    for offer in view.offers:
        if (move := offer.move).kind in _KEYS and not move.knock:
            label = wording.label(situation.voice, view, move, knocks=offer.knocks)
            yield Action(move.kind, label, _asks(situation, move), key=_KEYS[move.kind], move=move)
    yield from _barred(situation, view)


def _barred(situation: Situation, view: View) -> Iterator[Action]:
    """The barred moves that a player could expect here: a game with no passing shows no Pass. Lines get them all."""
    for kind in view.barred:
        is_expected = kind != "pass" and view.knocker is None and not situation.book.pass_is_final
        is_expected &= view.barred_phrases.get(kind) != NO_SWAPPING_ALL()
        if kind in _KEYS and (is_expected or situation.device.input == "lines"):
            label, why = wording.label(situation.voice, view, Move(kind)), _why_barred(situation, view, kind)
            yield Action(kind, label, does_nothing, key=_KEYS[kind], barred=why, move=Move(kind))


def _reasons(situation: Situation, view: View) -> dict[str, str]:
    reasons = {_KEYS[kind]: _why_barred(situation, view, kind) for kind in view.barred if kind in _KEYS}
    return reasons if situation.room.settings.coach else reasons | {"coach": worded(NO_COACH())}


def _why_barred(situation: Situation, view: View, kind: MoveKind) -> str:
    return received(view.barred_phrases.get(kind), view.barred[kind], situation.voice.card)


def _whole_moves(situation: Situation, view: View) -> Iterator[Action]:
    for place, offer in enumerate(_in_listening_order(view)):
        move, risk = offer.move, wording.preview(situation.voice, view, offer).risk
        if move.kind == "take":
            sentence = _("It can make {hand}.")
        else:
            sentence = _("That makes {hand}.") if move.take or move.kind == "swap_all" else _("You keep {hand}.")
        result = sentence.format(hand=situation.voice.worth(offer.value)) if offer.value else ""
        yield Action(
            ":".join([move.kind, *_cards(offer), *(["knock"] if move.knock else [])]),
            wording.spelt_out(situation.voice, view, offer),
            _plays(situation, view, offer),
            about=f"{result} {risk}".strip(),
            value=by_ear.result(situation.voice, view, offer),
            primary=place == 0,
            move=move,
        )
    yield from _barred(situation, view)


def _in_listening_order(view: View) -> list[Offer]:
    """The best swap, the moves without cards, then the other swaps from the best down.

    The first is a fair move. If no swap helps it is a pass or a knock, so that hands end when everyone takes it.
    """

    def strength(offer: Offer) -> int:
        return offer.value.strength if offer.value else 0

    with_cards = [offer for offer in view.offers if _cards(offer) or offer.move.kind == "swap_all"]
    with_cards.sort(key=lambda offer: (offer.move.knock, -strength(offer)))
    others = [offer for offer in view.offers if offer not in with_cards]
    if view.middle or view.stage == "choice":
        others.sort(key=lambda offer: (offer.move.kind == "replace", offer.knocks))
    helps = bool(with_cards) and view.value is not None and strength(with_cards[0]) > view.value.strength
    best = with_cards[:1] if helps else []
    rest = with_cards[len(best) :]
    return [*best, *others, *sorted(rest, key=lambda offer: offer.move.kind != "swap_all" or offer.move.knock)]


def _heading(situation: Situation, view: View) -> str:
    if view.stage == "choice":
        return situation.heading(_("Your turn: the dealer's choice"))
    if view.stage == "showdown":
        sentence = _("{name} is out") if situation.together else _("You are out")
        return situation.heading(sentence, name=situation.me.name)
    if wording.all_others_passed(view):
        return situation.heading(_("Your last turn: the others have passed"))
    if view.knocker is None:
        return situation.heading(_("Your turn"))
    return situation.heading(_("Your last chance") if view.knocker == view.seat else _("Your last turn"))


def _advice(situation: Situation) -> tuple[Text, ...]:
    if situation.picks.advice is None or situation.device.cards_hidden:
        return ()
    return (_("Coach: {advice}", advice=situation.voice.advice(situation.picks.advice)),)


def _next_step(situation: Situation, view: View) -> Text:
    cards, monte = situation.picks.cards, situation.voice.monte
    if not cards:
        if situation.device.input == "touch" and view.middle and view.stage == "turn":
            return wording.how_to_swap(view)
        if situation.device.input == "touch" and view.stage == "discard":
            return _("Tap a card to throw, or drag it to the pile.")
        return wording.what_to_do(situation.voice, view)
    short = sum(1 if card in view.cards else -1 for card in cards)
    if short < 0:
        return ngettext("Pick {count} card from your hand.", "Pick {count} cards from your hand.", -short)
    if short == 0:
        return _("That swap is not on offer. Put a card back.")
    if monte:
        return ngettext("Pick {count} card from the monte.", "Pick {count} cards from the monte.", short)
    return ngettext("Pick {count} card from the middle.", "Pick {count} cards from the middle.", short)


def _why_not(view: View) -> str:
    if view.stage == "choice":
        if _offer_of(view, Move("keep")):
            return _("First keep your cards, or switch.")
        return _("You must switch. Keeping would be a knock, and these cards are too weak.")
    if view.stage == "discard":
        if view.history and view.history[-1].kind == "take":
            return _("Throw one of your other cards. A card taken from the pile cannot go straight back.")
        return _("First throw a card.")
    if _offer_of(view, Move("draw")):
        return _("First draw a card, or take the discard.")
    return _("That does nothing just now.")
