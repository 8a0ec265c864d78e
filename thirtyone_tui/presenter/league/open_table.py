"""A moment of a replay: the table with every hand face up."""

from collections.abc import Iterator

from msgspec import Struct

from thirtyone_protocol import Card, Cards, Seat, View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Group, Lives, ShowdownBody, Slot, Who
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.wording.text import Text
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.records.moments import Moment
from thirtyone_tui.rules import Rules, best_score


class OpenHand(Struct, frozen=True, kw_only=True):
    who: Who
    lives: Lives
    cards: Cards
    scoring: Cards
    new: Cards
    """The cards that the move brought into this hand."""
    worth: str
    score: str
    moved: bool
    knocked: bool
    note: str
    """A note that this seat knocked, or dealt."""


class OpenTable(Struct, frozen=True, tag_field="kind", tag="open_table"):
    hands: tuple[OpenHand, ...]
    """The hands, clockwise."""
    groups: tuple[Group, ...]
    """The middle; or the deck and the pile. What the move laid down is `picked`."""


def open_table(voice: Voice, rules: Rules, moment: Moment) -> OpenTable:
    view = moment.view
    hands = tuple(_hand(voice, rules, moment, view, seat) for seat in sorted(view.order))
    laid: Cards = next((event.gave for event in reversed(moment.events) if event.gave and moment.move), ())

    def slot(card: Card | None) -> Slot:
        return Slot(card=card, empty=card is None, picked=card in laid)

    if rules.table == "pile":
        deck = Slot(empty=not view.stock, caption=_("{count} left", count=view.stock))
        return OpenTable(hands, (Group("deck", _("Deck"), (deck,)), Group("pile", _("Pile"), (slot(view.pile),))))
    heading = _("The other hand") if moment.blind else _("The monte") if voice.monte else _("The middle")
    return OpenTable(hands, (Group("middle", heading, tuple(map(slot, moment.blind or view.middle))),))


def in_words(voice: Voice, table: OpenTable | ShowdownBody) -> Iterator[Text]:
    for hand in table.hands:
        yield _("{name}: {cards}. That is {hand}.", name=hand.who.name, cards=voice.cards(hand.cards), hand=hand.worth)
    for group in table.groups if isinstance(table, OpenTable) else ():
        if cards := [slot.card for slot in group.slots if slot.card]:
            yield _("{name}: {facts}", name=group.heading, facts=voice.cards(cards))


def _hand(voice: Voice, rules: Rules, moment: Moment, view: View, seat: Seat) -> OpenHand:
    cards, moved = moment.hands[seat], seat == moment.mover
    value = best_score(cards, rules)
    return OpenHand(
        who=Who(seat, voice.name(seat)),
        lives=lives(voice.rulebook, view.players[seat]),
        cards=cards,
        scoring=value.scoring,
        new=moment.new_cards if moved else (),
        worth=voice.worth(value),
        score=voice.score(value),
        moved=moved,
        knocked=seat == view.knocker,
        note=_note(view, seat),
    )


def _note(view: View, seat: Seat) -> str:
    if seat in view.announced:
        return _("has 31")
    return _("knocked") if seat == view.knocker else _("dealer") if seat == view.dealer else ""
