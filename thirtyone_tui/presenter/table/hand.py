"""A hand in play: the seats, the cards on the table, and the news."""

from collections.abc import Sequence

from msgspec.structs import replace

from thirtyone_protocol import Card, Event, Guess, Move, Seat, View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, sends
from thirtyone_tui.presenter.core.scene import Group, Hand, Highlight, Place, Slot
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.table import turn
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.totals import pot
from thirtyone_tui.presenter.table.who import guessers, who_sits
from thirtyone_tui.presenter.wording import by_ear, events
from thirtyone_tui.presenter.wording.text import Text

_HELD = 3


def hand(situation: Situation, view: View) -> Hand:
    offer, book = turn.proposal(situation, view), situation.book
    move = offer.move if offer else None
    last_turn = _last_turn(view.history)
    moves = _latest_by_seat(view.history if situation.room.settings.show_moves else last_turn)
    return Hand(
        number=view.hand,
        places=tuple(_place(situation, view, seat, moves.get(seat)) for seat in range(len(view.players))),
        viewer=view.seat,
        direction=book.direction,
        mine=_mine(situation, view, move) if situation.in_hand and not situation.device.television else None,
        worth=_("hidden") if situation.device.cards_hidden else situation.voice.worth(view.value) if view.value else "",
        table=_deck_and_pile(situation, view, move) if book.table == "pile" else (_middle(situation, view, move),),
        swapping=move is not None and move.kind in ("swap", "swap_all", "switch"),
        news=_news(situation, view, last_turn),
        knock=(knock := _knock(situation, view)),
        event=view.history[-1] if view.history else None,
        ranking=book.ranking,
        pot=_("In the pot: {amount}", amount=amount) if (amount := pot(situation)) else "",
        guessers=guessers(situation),
        guessers_heading=situation.heading(_("Who will lose?")),
        highlights=(Highlight("knock", knock),) if knock else (),
    )


def can_guess(situation: Situation, view: View) -> bool:
    """Whether this person may guess the loser. Somebody whose cards wait for their yes to the stake may not."""
    return view.knocker is None and not (
        situation.in_hand or situation.me.unconfirmed or situation.device.television or situation.room.regathering
    )


def latest(situation: Situation, view: View) -> Text:
    """The last move, and any cards that were turned up because of it."""
    if situation.voice.spoken:
        return by_ear.latest(situation.voice, view, cards_hidden=situation.device.cards_hidden)
    moved = [index for index, event in enumerate(view.history) if event.seat is not None]
    if not moved:
        return " ".join(
            [events.dealt(situation.voice, view.dealer), *(events.turn(situation.voice, [e]) for e in view.history)]
        )
    return " ".join(events.turn(situation.voice, [event]) for event in view.history[moved[-1] :])


def _last_turn(history: Sequence[Event]) -> list[Event]:
    """The last turn, with any new middle that it brought. No earlier one is shown: remembering is the player's job."""
    recent = events.turns(history[-3:])
    if len(recent) > 1 and recent[-1][0].kind == "turn_up":
        return recent[-2] + recent[-1]
    return recent[-1] if recent else []


def _latest_by_seat(history: Sequence[Event]) -> dict[Seat | None, Event]:
    """Each seat's latest move. Of a turn at the pile it is what was taken, since all can see what was thrown."""
    found: dict[Seat | None, Event] = {}
    for event in history:
        if event.kind != "discard" or event.seat not in found or found[event.seat].kind != "take":
            found[event.seat] = event
    return found


def _news(situation: Situation, view: View, last_turn: list[Event]) -> Text:
    """The latest turn without its knock, which has a place of its own."""
    moves = [
        replace(event, knock=False, announced=() if event.seat == view.knocker else event.announced)
        for event in last_turn
        if event.seat is not None
    ]
    if not moves:
        return events.dealt(situation.voice, view.dealer)
    if moves[0].kind == "pass" and last_turn[-1].kind == "turn_up":
        return events.all_passed(situation.voice)
    return events.turn(situation.voice, moves)


def _knock(situation: Situation, view: View) -> str:
    if view.knocker is None:
        return ""
    is_you = view.knocker == situation.voice.you
    if view.knocker in view.announced:
        sentence = _("You have 31") if is_you else _("{name} has 31")
    else:
        sentence = _("You knocked") if is_you else _("{name} knocked")
    return situation.heading(sentence, name=situation.voice.name(view.knocker))


def _place(situation: Situation, view: View, seat: Seat, move: Event | None) -> Place:
    who, dealt_in, is_turn = who_sits(situation, seat), seat in view.order, seat == view.turn
    note, alarm = _note(situation, view, seat, move) if dealt_in else ("", False)
    guess = None
    if dealt_in and can_guess(situation, view):
        about = _("Will {name} lose this hand?", name=who.name)
        label = _("Guess {name}", name=who.name) if situation.device.input == "lines" else _("That's my guess")
        guess = Action(f"guess:{seat}", label, sends(Guess(seat)), about)
    return Place(
        seat=seat,
        who=who,
        lives=lives(situation.book, view.players[seat]),
        turn=is_turn and not (situation.room.settings.paused or situation.room.regathering),
        knocked=seat == view.knocker,
        dealer=seat == view.dealer,
        holding=_HELD + (is_turn and view.stage == "discard") if dealt_in and seat != view.seat else 0,
        note=note,
        alarm=alarm,
        guessed=seat == situation.me.guess,
        guess=guess,
    )


def _note(situation: Situation, view: View, seat: Seat, move: Event | None) -> tuple[Text, bool]:
    """The note on a seat, and whether it is an alarm."""
    person = situation.room.seated(seat)
    if seat in view.announced:
        return situation.heading(_("has 31")), True
    if seat == view.knocker:
        return situation.heading(_("knocked")), True
    if person and person.stand_in:
        return _("robot plays"), False
    if person and person.presence != "here":
        return situation.heading(_("away") if person.presence == "away" else _("left")), person.presence == "away"
    if seat == view.turn and not situation.room.regathering:
        if situation.room.settings.paused:
            return _("paused"), False
        return _("your turn") if seat == situation.voice.you else _("choosing"), False
    if seat in view.passed:
        return _("passed"), False
    if move:
        return events.brief(situation.voice, move), False
    if seat == situation.me.guess:
        return _("your guess"), False
    is_next = seat == _next(view) and not situation.room.regathering
    return _("dealer") if seat == view.dealer else _("is next") if is_next else "", False


def _next(view: View) -> Seat | None:
    return view.order[(view.order.index(view.turn) + 1) % len(view.order)] if view.turn in view.order else None


def _mine(situation: Situation, view: View, move: Move | None) -> Group:
    verb = _("throw") if situation.book.table == "pile" else _("give")
    slots = [_slot(situation, view, card, place, verb, move) for place, card in enumerate(view.cards, 1)]
    if len(slots) > _HELD and not slots[_HELD].tag:
        slots[_HELD] = replace(slots[_HELD], tag=situation.heading(_("new")))
    if situation.device.cards_hidden:
        slots = [replace(slot, card=None) for slot in slots]
    return Group("hand", situation.heading(_("Your hand")), tuple(slots))


def _middle(situation: Situation, view: View, move: Move | None) -> Group:
    if not view.middle:
        heading = _("The old maid") if situation.voice.old_maid else _("The other hand")
        return Group("middle", situation.heading(heading), (Slot(),) * _HELD)
    slots = (_slot(situation, view, card, place, _("take"), move) for place, card in enumerate(view.middle, _HELD + 1))
    if situation.voice.spoken:
        return Group("middle", _("Monte") if situation.voice.monte else _("Middle"), tuple(slots))
    return Group(
        "middle", situation.heading(_("The monte") if situation.voice.monte else _("The middle")), tuple(slots)
    )


def _slot(situation: Situation, view: View, card: Card, place: int, verb: str, move: Move | None) -> Slot:
    picked = card in situation.picks.cards or (move is not None and move.kind == "swap_all")
    action = turn.card_action(situation, view, card, f"pick_{place}")
    drops = tuple(turn.drops(situation, view, card))
    return Slot(card=card, picked=picked, tag=situation.heading(verb) if picked else "", action=action, drops=drops)


def _deck_and_pile(situation: Situation, view: View, move: Move | None) -> tuple[Group, Group]:
    def top(card: Card | None, empty: bool, draws: Move, key: str) -> Slot:
        action = turn.pile_action(situation, view, draws, key)
        drops = ("hand",) if action and situation.device.input == "touch" else ()
        return Slot(card=card, empty=empty, picked=move == draws, action=action, drops=drops)

    deck = replace(top(None, not view.stock, Move("draw"), "pick_5"), caption=_("{count} left", count=view.stock))
    pile = top(view.pile, not view.pile, Move("take"), "pick_6")
    return Group("deck", situation.heading(_("Deck")), (deck,)), Group("pile", situation.heading(_("Pile")), (pile,))
