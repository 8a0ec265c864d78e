"""All that one player sees and may do at one instant, in their language. A front end only lays it out."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import Card, Cards, Event, PersonId, Seat
from thirtyone_tui.presenter.core.actions import Action, Dialog, actions_in
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.text import Text

Tone: TypeAlias = Literal["quiet", "lit", "alarm"]
"""`lit` when it is up to this player, and `alarm` when that may cost them."""


class Who(Struct, frozen=True):
    id: PersonId
    name: str
    you: bool = False
    robot: bool = False
    away: bool = False


class Lives(Struct, frozen=True, kw_only=True):
    kind: Literal["corners", "counters", "tokens", "lives"]
    status: Literal["in", "zombie", "out", "left"]
    held: int
    """Corners, counters or tokens. A spare life is none."""
    start: int
    spare: Literal["", "bare_bill", "donkey", "free_life", "swimming", "welfare"]
    """What a player is on who is still in and holds none."""
    last: bool
    loot: int
    words: str
    """As in "3 corners", "on the donkey, last life" and "zombie, 2 loot"."""
    brief: str
    """At most twelve cells, without the last life or the loot: "3 corners", "donkey", "zombie"."""


class Place(Struct, frozen=True, kw_only=True):
    """One seat during a hand."""

    seat: Seat
    who: Who
    lives: Lives
    turn: bool
    knocked: bool
    dealer: bool
    holding: int
    """How many cards lie face down in front of it."""
    note: Text
    """At most twelve cells."""
    alarm: bool
    """The note is one that nobody may miss."""
    guessed: bool
    guess: Action | None
    """For somebody who is not in the hand: this seat will lose it."""


class Slot(Struct, frozen=True, kw_only=True):
    """A place for one card on the table."""

    card: Card | None = None
    """None for one that lies face down."""
    empty: bool = False
    picked: bool = False
    tag: str = ""
    """A word by the card: what is being done with it, that it is new, or the coach's tip."""
    caption: str = ""
    """Shown when there is no tag."""
    action: Action | None = None
    """Its label is a verb, shared by the cards that do the same."""
    drops: tuple[str, ...] = ()
    """Where a finger may drag it, to make a whole move: "hand", "pile", or the id of another card's action.

    The place where it is dropped is the action's value.
    """


class Group(Struct, frozen=True):
    """Cards that lie together."""

    kind: Literal["hand", "middle", "deck", "pile"]
    heading: str
    slots: tuple[Slot, ...]


class Guesser(Struct, frozen=True):
    who: Who
    tally: str
    """As in "2 of 5"."""
    guess: str
    """Whom they expect to lose this hand."""


class Highlight(Struct, frozen=True):
    """A turning point of the game, which a screen shows large for a moment when it is new.

    The scene says the same elsewhere, so a front end without motion or without a screen leaves it out.
    """

    kind: Literal["knock", "thirty_one", "three_aces", "attack", "out", "win"]
    """`out` comes after the cards have been shown, and any other at once."""
    title: str
    cards: Cards = ()


class Hand(Struct, frozen=True, kw_only=True, tag_field="kind", tag="hand"):
    number: int
    places: tuple[Place, ...]
    """By seat, so clockwise."""
    viewer: Seat | None
    direction: Literal["left", "right"]
    mine: Group | None
    """None for somebody who is not in the hand."""
    worth: str
    """Of this player's cards, or a word that says they are hidden."""
    table: tuple[Group, ...]
    """The middle; or the deck and the pile."""
    swapping: bool
    """The move that is being asked about swaps with the middle."""
    news: Text
    """The turn just made."""
    knock: str
    """Who has knocked, for as long as the hand lasts."""
    event: Event | None
    """The latest, to animate."""
    ranking: str
    pot: str
    guessers: tuple[Guesser, ...]
    guessers_heading: str
    highlights: tuple[Highlight, ...]


class ShownHand(Struct, frozen=True, kw_only=True):
    """One row of a showdown."""

    seat: Seat
    who: Who
    cards: Cards
    """Those that score come first."""
    scoring: int
    """How many do."""
    deciding: Cards
    """Those that split a tie."""
    worth: str
    """In full: "30 in hearts"."""
    score: str
    """In short: "30", "three Kings"."""
    ranked: bool
    outcome: Literal["won", "tied", "lost", "safe"]
    verdict: str
    """As in "wins" and "failed knock", or nothing."""
    fates: tuple[str, ...]
    """What follows from it, the gravest last: "gains one", "now a zombie", "out"."""
    was_zombie: bool
    before: int
    after: int
    """Corners, counters or tokens; for a zombie, its loot."""
    lives: Lives
    counts: tuple[int, ...]
    """The numbers of a zombie's count that fell on this seat."""


class Count(Struct, frozen=True):
    """A zombie's attack, counted round the table."""

    total: int
    """0 for the three bites of three aces."""
    counting: Text
    counted: Text


class Showdown(Struct, frozen=True, kw_only=True, tag_field="kind", tag="showdown"):
    number: int
    headline: str
    hands: tuple[ShownHand, ...]
    """In the order to read them."""
    count: Count | None
    explanation: tuple[Text, ...]
    lives_heading: str
    ranking: str
    highlights: tuple[Highlight, ...]


class Total(Struct, frozen=True, kw_only=True):
    who: Who
    place: str
    """In the game that has just ended."""
    won: bool
    wins: int
    balance: str
    trend: Literal["up", "down", "even"]


class Payment(Struct, frozen=True, kw_only=True):
    text: str
    """As in "Mia pays Nonna $3"."""
    payer: Who
    payee: Who
    amount: str


class Totals(Struct, frozen=True, kw_only=True):
    heading: str
    rows: tuple[Total, ...]
    for_money: bool
    payments_heading: str
    payments: tuple[Payment, ...]
    """This player's own first."""
    note: str
    """Under the payments, or in their place."""


class Results(Struct, frozen=True, kw_only=True, tag_field="kind", tag="results"):
    """The end of a game. The scene's `totals` go with it."""

    headline: str
    how: str
    winner: Who | None
    lives: Lives | None
    """The winner's."""
    highlights: tuple[Highlight, ...]
    guessers: tuple[Guesser, ...]
    guessers_heading: str


class Attendee(Struct, frozen=True):
    who: Who
    state: Literal["host", "robot", "here", "ready", "not_ready", "learning", "away", "sitting_out", "watching"]
    """`here` is another player at this device."""
    note: str
    """The state in words."""


class Lobby(Struct, frozen=True, kw_only=True, tag_field="kind", tag="lobby"):
    heading: str
    players: tuple[Attendee, ...]
    """Clockwise."""
    watchers: tuple[Attendee, ...]
    nearby: tuple[str, ...]
    """Who is looking for a table."""
    direction: Literal["left", "right"]
    game: str
    summary: str
    settings: tuple[Action, ...]
    """Those that most tables care about, and any that differ from the usual. Barred for all but the one in charge."""
    house_rules: str
    """How many there are, if any."""
    length: str
    addresses: tuple[str, ...]
    """What to type after `thirtyone join`, likeliest first."""


Body: TypeAlias = Lobby | Hand | Showdown | Results


class Prompt(Struct, frozen=True):
    """The one box that says what to do now."""

    heading: str = ""
    text: tuple[Text, ...] = ()
    """Each starts a line."""
    actions: tuple[Action, ...] = ()
    """The one that moves the game on comes first."""
    tone: Tone = "quiet"
    note: str = ""
    """Goes with the actions: "Waiting for Mia."."""
    otherwise: str = ""
    """Why a key or a tap that is for none of the actions does nothing."""
    reasons: dict[str, str] = {}
    """Better ones, by the key of an action that is not shown."""
    is_asking: bool = False
    """A move waits for a yes. Anything else counts as the action "cancel"."""


class Remark(Struct, frozen=True, kw_only=True):
    """A line of talk."""

    number: int
    kind: Literal["chat", "reaction", "nudge", "notice", "clock"]
    by: str
    text: str
    """Of chat, only what was said."""
    mine: bool
    urgent: bool
    """It is addressed to somebody at this device."""


class Scene(Struct, frozen=True, kw_only=True):
    number: int
    """Of the view. It changes with every step of the game."""
    title: str
    facts: tuple[str, ...]
    """Beside the title: the hand, the pot, the lock."""
    banner: str
    """Trouble that shows over everything, dialogs too."""
    body: Body
    prompt: Prompt
    problem: str
    """Why the latest action did nothing. It takes the place of the prompt's text, or shows in the open dialog."""
    shortcuts: tuple[Action, ...]
    """The log, the chat, the menu and so on, the most wanted last."""
    dialogs: tuple[Dialog, ...]
    """Those that are open. Only the last can be used."""
    your_turn: bool
    """This player can make a move now."""
    latest: Text
    """Only what the last step added, for a front end that says each thing once."""
    step: tuple[int, int]
    """The hand and how much has happened in it. `latest` is news when this changes."""
    guide: Text
    """A lesson's words for the moment."""
    guided_action: str = ""
    """The id of the action that follows them."""
    talk: tuple[Remark, ...]
    unread: int
    totals: Totals
    card_names: CardNames
    stake_unit: str

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    def actions(self) -> Iterator[Action]:
        """All that can be chosen now, but for "back"."""
        if self.dialog:
            yield from actions_in(self.dialog)
            return
        yield from self.prompt.actions
        if isinstance(self.body, Lobby):
            yield from self.body.settings
        elif isinstance(self.body, Hand):
            groups = (self.body.mine, *self.body.table)
            yield from (slot.action for group in groups if group for slot in group.slots if slot.action)
            yield from (place.guess for place in self.body.places if place.guess)
        yield from self.shortcuts


class DialogScene(Struct, frozen=True):
    """The scene away from any table, which is only dialogs."""

    dialogs: tuple[Dialog, ...]
    problem: str
    card_names: CardNames
    talk: tuple[Remark, ...] = ()

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    def actions(self) -> Iterator[Action]:
        if self.dialog:
            yield from actions_in(self.dialog)
