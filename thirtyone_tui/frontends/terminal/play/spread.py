"""Which cards lie on the cloth for one person, and what is written by them."""

from collections.abc import Iterator
from dataclasses import dataclass

from thirtyone_protocol import Card, Move
from thirtyone_tui.frontends.terminal.drawing.table import Flight, Group, Slot
from thirtyone_tui.frontends.terminal.drawing.text import Span, cells, shorten
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.play.choosing import DECK, DRAWN, HAND, PILE, TABLE, Choosing
from thirtyone_tui.frontends.terminal.play.sight import Sight

_TALLY_LINES = 6


@dataclass(frozen=True)
class Spread:
    sight: Sight
    choosing: Choosing | None
    """None while no key can move a card, so that no key is labelled."""
    keymap: Keymap
    hidden: bool = False
    dealt: int = 3
    """How many of the player's cards the deal has turned over so far."""
    tip: Move | None = None

    def groups(self) -> list[Group]:
        own = [self._hand()] if self.sight.in_hand else self._tally()
        return own + (self._deck_and_pile() if self.sight.book.table == "pile" else [self._middle()])

    def flights(self, progress: float) -> Iterator[Flight]:
        """The cards that the latest move put in the air."""
        view, count = self.sight.view, sum(len(group.slots) for group in self.groups())
        move = view.history[-1] if view.history else None
        if move is None or move.seat is None or move.seat == view.seat or move.seat >= len(view.players):
            return
        if move.kind in ("draw", "take"):
            yield Flight(next(iter(move.took), None), move.seat, count - 1 - (move.kind == "draw"), True, progress)
        elif move.kind == "discard":
            yield Flight(next(iter(move.gave), None), move.seat, count - 1, False, progress)
        for gave, took in zip(move.gave, move.took, strict=False):
            if gave in view.middle:
                yield Flight(took, move.seat, count - 3 + view.middle.index(gave), True, progress)

    def _hand(self) -> Group:
        view, pile = self.sight.view, self.sight.book.table == "pile"
        slots = [
            self._slot(key, card, "THROW" if pile else "GIVE", covered=self.hidden or self.dealt <= index < len(HAND))
            for index, (key, card) in enumerate(zip((*HAND, DRAWN), view.cards, strict=False))
        ]
        slots += [Slot("nothing")] * (len(HAND) + pile - len(slots))
        heading = [Span("YOUR HAND: ")]
        if self.hidden:
            heading.append(Span("hidden", "dim"))
        elif view.value and self.dealt >= len(HAND):
            heading.append(Span(self.sight.voice.value(view.value), "gold"))
        return Group(heading, slots)

    def _middle(self) -> Group:
        view = self.sight.view
        if not view.middle:
            return Group("THE OTHER HAND", [Slot("back")] * len(TABLE))
        slots = [self._slot(key, card, "TAKE") for key, card in zip(TABLE, view.middle, strict=False)]
        return Group(f"THE {self.sight.book.middle_name.upper()}", slots)

    def _deck_and_pile(self) -> list[Group]:
        view, choosing = self.sight.view, self.choosing

        def slot(key: str, card: str, word: str, otherwise: str) -> Slot:
            if not choosing or choosing.armed or key not in choosing.at_once:
                return Slot(card, otherwise)
            tipped = self.tip == choosing.at_once[key].move and not self.hidden
            label = f"[{self.keymap.label(key)}] {'TIP' if tipped else word}"
            return Slot(card, label, pointed_at=key == choosing.cursor)

        deck = slot(DECK, "back" if view.stock else "gap", "DRAW", f"{view.stock} left")
        return [Group("DECK", [deck]), Group("PILE", [slot(PILE, view.pile or "gap", "TAKE", "")])]

    def _slot(self, key: str, card: Card, word: str, covered: bool = False) -> Slot:
        face, choosing = "back" if covered else card, self.choosing
        if choosing is None:
            return Slot(face)
        if choosing.armed:
            move = choosing.armed.move
            moving = move.kind == "swap_all" or card in move.give + move.take
            return Slot(face, word, "picked") if moving else Slot(face)
        new = "NEW" if key == DRAWN and card in self.sight.view.cards else ""
        if key not in choosing.cards:
            return Slot(face, new)
        picked, tipped = key in choosing.picks, self.tip and not self.hidden and card in self.tip.give + self.tip.take
        label = f"[{self.keymap.label(key)}] {word if picked else 'TIP' if tipped else new}".strip()
        return Slot(face, label, "picked" if picked else "plain", key == choosing.cursor)

    def _tally(self) -> list[Group]:
        """Takes the place of a hand, once anybody has guessed."""
        guessers = [person for person in self.sight.room.people if person.guesses or person.guess is not None]
        guessers.sort(key=lambda person: (person != self.sight.me, -person.guesses_right))
        lines = []
        for person in guessers[:_TALLY_LINES]:
            name = shorten(person.name, 9)
            bet = "" if person.guess is None else f"→ {shorten(self.sight.voice.own_name(person.guess), 10)}"
            score = f"{' ' * (10 - len(cells(name)))}{person.guesses_right} of {person.guesses}  "
            lines.append([Span(name, bold=True), Span(score, "gold"), Span(bet)])
        return [Group("WHO WILL LOSE?", [Slot("nothing")] * 2, lines)] if lines else []
