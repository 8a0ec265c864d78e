"""Builds one move out of keys. It holds no rules: it can only arrive at one of the view's offers."""

from thirtyone_protocol import Card, MoveKind, Offer, View

HAND, TABLE = ("pick_1", "pick_2", "pick_3"), ("pick_4", "pick_5", "pick_6")
DRAWN, DECK, PILE = TABLE
SWAP_ALL_AND_KNOCK = "swap_all knock"
ARROWS = ("left", "right", "up", "down")

_BUTTONS: dict[str, tuple[MoveKind, ...]] = {
    "knock": ("knock", "keep"),
    "swap_all": ("swap_all", "switch"),
    SWAP_ALL_AND_KNOCK: ("swap_all",),
    "pass": ("pass",),
    "replace": ("replace",),
    "buy_back": ("buy_back",),
    "stay_out": ("stay_out",),
}
GAME_KEYS = frozenset((*HAND, *TABLE, *ARROWS, *_BUTTONS, "confirm"))


def needs_a_pause(offer: Offer) -> bool:
    return offer.knocks or offer.move.kind in ("swap_all", "switch")


class Choosing:
    def __init__(self, view: View) -> None:
        self.view = view
        self.picks: list[str] = []
        """The keys of the picked cards."""
        self.cursor: str | None = None
        """The key that the arrows are on."""
        self.armed: Offer | None = None
        """Asked for by name, and waiting for Enter."""
        self.why = ""
        """Why the latest key did nothing."""
        self._most = max((len(offer.move.give) for offer in view.offers), default=0)

    @property
    def cards(self) -> dict[str, Card]:
        """The cards that can be picked, by key."""
        view = self.view
        movable = {card for offer in view.offers for card in offer.move.give + offer.move.take}
        held = dict(zip((*HAND, DRAWN), view.cards, strict=False)) | dict(zip(TABLE, view.middle, strict=False))
        return {key: card for key, card in held.items() if card in movable}

    @property
    def at_once(self) -> dict[str, Offer]:
        """Drawing and taking, which need no Enter since no card leaves the hand."""
        keys = {"draw": DECK, "take": PILE}
        return {keys[offer.move.kind]: offer for offer in self.view.offers if offer.move.kind in keys}

    @property
    def buttons(self) -> dict[str, Offer]:
        """The moves that have a key of their own. With cards picked, the knock is that swap's, if it may be."""
        found = {
            key: offer
            for key, kinds in _BUTTONS.items()
            for offer in self.view.offers
            if offer.move.kind in kinds and offer.move.knock == (key == SWAP_ALL_AND_KNOCK)
        }
        knocking = self._picked_offer(knock=True)
        return found | {"knock": knocking} if knocking else found

    @property
    def proposal(self) -> Offer | None:
        """The move that Enter would make."""
        if self.armed:
            return self.armed
        if self.cursor is None or self.cursor in self.picks:
            return self._picked_offer(knock=False)
        return self.at_once.get(self.cursor)

    @property
    def given(self) -> list[Card]:
        return [self.cards[key] for key in self.picks if self.cards[key] in self.view.cards]

    @property
    def taken(self) -> list[Card]:
        return [self.cards[key] for key in self.picks if self.cards[key] in self.view.middle]

    def clear(self) -> bool:
        """Says whether there was anything to clear."""
        had = bool(self.picks or self.cursor or self.armed)
        self.picks, self.cursor, self.armed, self.why = [], None, None, ""
        return had

    def disarm(self) -> None:
        self.armed, self.why = None, ""
        if len(self.picks) == len(HAND + TABLE):
            self.picks = []

    def press(self, key: str | None, deliberate: bool) -> Offer | None:
        """Returns a move when it is to be made. While one is armed, every key comes here."""
        self.why = ""
        if key == "confirm":
            return self._confirm(deliberate)
        if self.armed:
            knocking = self.buttons.get(SWAP_ALL_AND_KNOCK)
            if key == "knock" and knocking and self.armed == self.buttons.get("swap_all"):
                self.armed = knocking
            else:
                self.disarm()
        elif key in ARROWS:
            self._steer(key)
        elif key:
            self.cursor = None
            return self._use(key)
        return None

    def _confirm(self, deliberate: bool) -> Offer | None:
        offer = self.proposal
        if offer is None:
            return self._use(self.cursor) if self.cursor and self.cursor not in self.picks else None
        if needs_a_pause(offer) and not deliberate:
            self.why = "Take a moment, then confirm again."
            return None
        return offer

    def _use(self, key: str) -> Offer | None:
        if key in self.at_once:
            return self.at_once[key]
        if key in self.cards:
            self._toggle(key)
        elif key in self.buttons:
            self.armed = self.buttons[key]
        else:
            self.why = self._why_not(key)
        return None

    def _toggle(self, key: str) -> None:
        if key in self.picks:
            self.picks.remove(key)
            return
        if self._most == 1:
            side = self.view.cards if self.cards[key] in self.view.cards else self.view.middle
            self.picks = [each for each in self.picks if self.cards[each] not in side]
        self.picks.append(key)
        if len(self.picks) == len(HAND + TABLE):
            self.armed = self.buttons.get("swap_all")
            self.why = "" if self.armed else self._why_not("swap_all")

    def _steer(self, arrow: str) -> None:
        """Left and right go round the cards and the buttons, down jumps between the two, and up lifts a card."""
        cards, buttons = [*self.cards, *self.at_once], list(self.buttons)
        ring = cards + buttons
        if not ring:
            return
        here = self.cursor if self.cursor in ring else None
        if arrow == "up" and here in self.cards:
            self._toggle(here)
            return
        if arrow in ("up", "down"):
            self.cursor = ((buttons if arrow == "down" and here not in buttons else cards) or ring)[0]
        elif here is None:
            self.cursor = ring[0 if arrow == "right" else -1]
        else:
            self.cursor = ring[(ring.index(here) + (1 if arrow == "right" else -1)) % len(ring)]
        # With only one card to choose, pointing is picking.
        if self.view.stage == "discard" and self.cursor in self.cards:
            self.picks = [self.cursor]

    def _picked_offer(self, knock: bool) -> Offer | None:
        picked = {self.cards[key] for key in self.picks}
        matching = (offer for offer in self.view.offers if {*offer.move.give, *offer.move.take} == picked)
        return next((offer for offer in matching if offer.move.knock == knock), None) if picked else None

    def _why_not(self, key: str) -> str:
        view = self.view
        if barred := next((view.barred[kind] for kind in _BUTTONS.get(key, ()) if kind in view.barred), None):
            return barred
        if view.stage == "choice":
            keeping = "" if "knock" in self.buttons else " Keeping would be a knock, and these cards are too weak."
            return "First keep your cards, or switch." + keeping
        if view.stage == "discard":
            return "A card taken from the pile cannot go straight back." if key == DRAWN else "First throw a card."
        if key in HAND + TABLE and self.at_once:
            return "First draw a card, or take the discard."
        return "That key does nothing just now."
