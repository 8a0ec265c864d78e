"""The parts of a scene as lines, the most useful first."""

from collections.abc import Iterable, Iterator

from thirtyone_protocol import Card
from thirtyone_tui.frontends.lines.questions import sentences
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.presenter.core.actions import Action, Page
from thirtyone_tui.presenter.core.scene import (
    Group,
    Guesser,
    Hand,
    Lobby,
    Place,
    Remark,
    Results,
    Scene,
    ShowdownBody,
    ShowdownRow,
)

_HELD = 3


def named(name: str, *facts: str) -> str:
    """A player's name and lives, as in "Mia: 3 corners, last life"."""
    if known := ", ".join(filter(None, facts)):
        return _("{name}: {facts}", name=name, facts=known)
    return name


def labelled(action: Action) -> str:
    return named(action.label, action.value)


def my_cards(scene: Scene) -> Iterator[str]:
    body = scene.body
    if isinstance(body, Hand) and body.mine and body.mine.slots[0].card:
        yield sentences(_group(scene, body.mine), _("That is {hand}.", hand=body.worth) if body.worth else "")


def held_cards(scene: Scene) -> tuple[Card, ...]:
    """The player's own cards, if they can be seen."""
    slots = scene.body.mine.slots if isinstance(scene.body, Hand) and scene.body.mine else ()
    return tuple(slot.card for slot in slots if slot.card)


def new_cards(scene: Scene) -> str:
    """The player's new cards, without what they are worth, which each turn begins with."""
    return _("You hold {cards}.", cards=", ".join(map(scene.card_names.full, held_cards(scene))))


def turn_in_brief(scene: Scene, hand: Hand) -> Iterator[str]:
    """What a turn opens with. The player has heard their cards, the top of the pile and any fourth card as news."""
    if len(held_cards(scene)) > _HELD:
        return
    yield sentences(scene.prompt.heading, hand.worth)
    yield from (_group(scene, group) for group in hand.table if group.kind == "middle" and group.slots[0].card)


def table_cards(scene: Scene) -> Iterator[str]:
    """The cards that lie face up on the table."""
    if isinstance(scene.body, Hand):
        yield from (_group(scene, group) for group in scene.body.table if any(slot.card for slot in group.slots))


def whole_table(scene: Scene) -> Iterator[str]:
    match body := scene.body:
        case Lobby():
            yield from attendees(body)
            yield from tonights_game(body)
            yield from how_to_join(body)
        case Hand():
            yield from table_cards(scene)
            yield from (_group(scene, group) for group in body.table if group.kind == "deck")
            yield body.knock
            yield from (named(place.who.name, place.note) for place in _in_order_of_play(body) if place.note)
            yield from _guessers(body.guessers_heading, body.guessers)
        case ShowdownBody():
            yield from showdown(scene, body)
        case Results():
            yield from results(scene, body)
    yield sentences(scene.title, *scene.facts)


def lives(scene: Scene) -> Iterator[str]:
    """Everyone's lives, this player's first."""
    body = scene.body
    if isinstance(body, Lobby):
        yield from (labelled(setting) for setting in body.settings if setting.id == "option:lives")
    elif isinstance(body, Hand):
        yield from (named(place.who.name, place.lives.words) for place in _in_order_of_play(body))
    elif isinstance(body, ShowdownBody):
        hands = sorted(body.hands, key=lambda hand: not hand.who.you)
        yield from (named(hand.who.name, hand.lives.words) for hand in hands)
    elif isinstance(body, Results) and body.winner and body.lives:
        yield named(body.winner.name, body.lives.words)


def showdown_in_brief(body: ShowdownBody) -> Iterator[str]:
    """Who won and what it cost, without the cards."""
    yield body.headline
    yield from body.explanation


def showdown(scene: Scene, body: ShowdownBody) -> Iterator[str]:
    yield from showdown_in_brief(body)
    yield from (shown_hand(scene, hand) for hand in body.hands)


def shown_hand(scene: Scene, hand: ShowdownRow) -> str:
    cards = and_list([scene.card_names.full(card) for card in hand.cards])
    return sentences(named(hand.who.name, hand.worth, hand.verdict), cards)


def results(scene: Scene, body: Results) -> Iterator[str]:
    totals = scene.totals
    yield sentences(body.headline, body.how)
    yield totals.heading
    for row in totals.rows:
        yield named(row.who.name, row.place, ngettext("{count} win", "{count} wins", row.wins), row.balance)
    yield from payments(scene)
    yield from _guessers(body.guessers_heading, body.guessers)


def payments(scene: Scene) -> Iterator[str]:
    """Who pays whom, or nothing in an evening without money."""
    totals = scene.totals
    if totals.payments:
        yield named(totals.payments_heading, *(payment.text for payment in totals.payments))
    if totals.for_money:
        yield totals.note


def attendees(lobby: Lobby) -> Iterator[str]:
    yield from (named(each.who.name, each.note) for each in (*lobby.players, *lobby.watchers))
    yield from (_("{name} is looking for a table.", name=name) for name in lobby.nearby)


def tonights_game(lobby: Lobby) -> Iterator[str]:
    yield sentences(lobby.game, lobby.summary)
    yield from (labelled(setting) for setting in lobby.settings if setting.value and setting.id != "game")
    yield lobby.length


def how_to_join(lobby: Lobby) -> Iterator[str]:
    yield from (_("To join: thirtyone join {address}", address=address) for address in lobby.addresses)


def page(shown: Page) -> Iterator[str]:
    yield sentences(shown.title, shown.status)
    yield named(shown.note_heading, shown.note) if shown.note_heading else shown.note
    for section in shown.sections:
        yield section.heading
        yield from (paragraph.text for paragraph in section.paragraphs)


def remark(said: Remark) -> str:
    return _("{name} says: {text}", name=said.by, text=said.text) if said.kind == "chat" else said.text


def _group(scene: Scene, group: Group) -> str:
    cards = (scene.card_names.full(slot.card) for slot in group.slots if slot.card)
    return named(group.heading, *cards, *(slot.caption for slot in group.slots))


def _in_order_of_play(hand: Hand) -> list[Place]:
    step, first = 1 if hand.direction == "left" else -1, hand.viewer or 0
    return sorted(hand.places, key=lambda place: (place.seat - first) * step % len(hand.places))


def _guessers(heading: str, guessers: Iterable[Guesser]) -> Iterator[str]:
    if lines := [named(each.who.name, each.guess, each.tally) for each in guessers]:
        yield heading
        yield from lines
