"""The table during a hand."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace
from textual.events import Key

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.base_screens.scene import SceneScreen
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint, key_lines, text_width
from thirtyone_tui.frontends.terminal.drawing.hand import HandState, draw_hand, flights
from thirtyone_tui.frontends.terminal.drawing.highlight import HIGHLIGHT_SECONDS, draw_highlight
from thirtyone_tui.frontends.terminal.keys import bind_scope, has_key
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import Hand, Scene, Slot

_DEAL_SECONDS, _FLIGHT_SECONDS = 0.24, 0.3


class HandScreen(SceneScreen):
    SCOPE = "table"
    BINDINGS = bind_scope(SCOPE)
    SPARE_KEYS = ()
    NARROWEST = 51

    _dealing = _knocking = False

    @property
    def hand(self) -> Hand:
        assert isinstance(self.scene.body, Hand)
        return self.scene.body

    def changed(self, before: Scene | None) -> None:
        hand, old = self.hand, before.body if before and isinstance(before.body, Hand) else None
        if old is None or old.number != hand.number:
            self.hold_keys()
            # Not the first hand: nothing may delay the first sight of the cards.
            self._dealing, self._knocking = hand.number > 1 and (hand.event is None or hand.event.seat is None), False
            self.animate_for(_DEAL_SECONDS if self._dealing else 0)
        elif hand.highlights and not old.highlights:
            self._dealing, self._knocking = False, True
            self.animate_for(HIGHLIGHT_SECONDS)
        elif old.event != hand.event and not self._shows_knock:
            self._dealing = self._knocking = False
            self.animate_for(_FLIGHT_SECONDS if any(flights(hand)) else 0)

    @property
    def _shows_knock(self) -> bool:
        return self._knocking and self.progress < 1

    def admits(self, event: Key, pressed: float) -> bool:
        """Any key ends a knock's highlight. It also does its own job, since the cards were never covered."""
        if self._shows_knock:
            self.animate_for(0)
        return super().admits(event, pressed)

    # The arrows

    @property
    def _slots(self) -> dict[str, Slot]:
        """The slots that can be picked, by their action's id."""
        slots = (slot for group in (self.hand.mine, *self.hand.table) if group for slot in group.slots)
        return {slot.action.id: slot for slot in slots if slot.action and not slot.action.barred}

    @property
    def _guesses(self) -> list[Action]:
        """The actions that guess the loser, in playing order."""
        hand = self.hand
        step = -1 if hand.direction == "right" else 1
        places = sorted(hand.places, key=lambda place: (place.seat - (hand.viewer or 0)) * step % len(hand.places))
        return [place.guess for place in places if place.guess and not place.guess.barred]

    @property
    def _buttons(self) -> list[Action]:
        keyless = [action for action in self.scene.shortcuts if not (has_key(action, self.SCOPE) or action.barred)]
        return [action for action in super().stops() if action.key not in ("confirm", "menu")] + keyless

    def stops(self) -> list[Action]:
        return [*(slot.action for slot in self._slots.values() if slot.action), *self._guesses, *self._buttons]

    def enter_action(self) -> Action | None:
        """The action that Enter chooses. On a card that is picked already, it makes the move."""
        slot = self._slots.get(self.cursor)
        return self.keyed.get("confirm") if slot and slot.picked else super().enter_action()

    def steer(self, arrow: str) -> None:
        """Left and right go round the cards and the buttons, down jumps between the two, and up lifts a card."""
        ring, slots = [action.id for action in self.stops()], self._slots
        buttons = [action.id for action in self._buttons]
        if arrow == "up" and self.cursor in slots and not self._is_whole_move(slots[self.cursor]):
            self.post_message(ChooseAction(self.cursor))
            return
        if arrow in ("up", "down"):
            self.cursor = ((buttons if arrow == "down" and self.cursor not in buttons else list(slots)) or ring)[0]
        else:
            by = 1 if arrow == "right" else -1
            self.cursor = ring[(ring.index(self.cursor) + by) % len(ring) if self.cursor in ring else min(by, 0)]
        # With only one card to choose, pointing is picking.
        own = self.hand.mine.slots if self.hand.mine else ()
        if self.cursor in slots and not slots[self.cursor].picked and all(slot in own for slot in slots.values()):
            self.post_message(ChooseAction(self.cursor))

    def choose(self, action: Action, *, by_enter: bool = False) -> None:
        cursor, slot = self.cursor, self._slots.get(action.id)
        super().choose(action, by_enter=by_enter)
        if by_enter and slot and not self._is_whole_move(slot):
            self.cursor = cursor

    def _is_whole_move(self, slot: Slot) -> bool:
        return any(slot in group.slots for group in self.hand.table if group.kind in ("deck", "pile"))

    # What is shown

    def box(self) -> Box:
        box, pointed = super().box(), self.pointed
        if pointed and pointed.id not in self._slots and pointed.about:
            return box._replace(text=self.faces.sentence(pointed.about))
        return box

    def box_hints(self) -> list[Hint]:
        hints, pointed = super().box_hints(), self.pointed
        if self.scene.prompt.is_asking:
            return hints
        if pointed and pointed in self._guesses:
            return [Hint("confirm", _("That's my guess")), Hint("left right", _("Somebody else"))]
        if pointed and pointed.id in self._slots and pointed is self.enter_action():
            return [Hint("confirm", pointed.label), *(hint for hint in hints if hint.keys != "confirm")]
        if self._guesses:
            return [*hints, Hint("left right", _("Guess who will lose this hand"))]
        with_cards = [hint for hint in hints if hint.keys == "confirm"] + self._card_hints()
        with_cards += [hint for hint in hints if hint.keys != "confirm"]
        fits = len(key_lines(with_cards, self.context.keymap, text_width(self.app.size.width))) == 1
        return with_cards if fits and not pointed else hints

    def _card_hints(self) -> list[Hint]:
        """The hints for the cards' keys. Each card has its key under it, so these may be left out."""
        actions: Sequence[Action] = [slot.action for slot in self._slots.values() if slot.action and not slot.picked]
        return [
            Hint(" ".join(action.key for action in same), label)
            for label, same in groupby(actions, lambda action: action.label)
        ]

    def draw(self, canvas: Canvas) -> None:
        progress, keymap = self.progress, self.context.keymap
        state = HandState(
            {action.id: keymap.label(key) for key, action in self.keyed.items() if not action.barred},
            self.cursor if self.pointed else "",
            self._rail,
            int(progress * 3) if self._dealing else 3,
            1 if self._knocking else progress,
        )
        hand = replace(self.hand, knock="") if self._shows_knock else self.hand  # its highlight says it
        self.draw_talk(canvas, draw_hand(canvas, hand, state, self.faces, self.scene.stake_unit).talk)
        for highlight in self.hand.highlights if self._shows_knock else ():
            draw_highlight(canvas, highlight, self.faces, progress)

    @property
    def _rail(self) -> Colour:
        """The colour of the table's edge, which says that it is this player's turn, or that somebody has knocked."""
        return "lit" if self.scene.your_turn else "siren" if self.hand.knock else "rail"
