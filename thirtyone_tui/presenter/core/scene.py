"""All that one player sees and may do at one instant, in their language. A front end only lays it out."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import Card, Cards, Event, PersonId, Seat
from thirtyone_tui.presenter.core.actions import Action, Dialog, actions_in
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.text import Text

Tone: TypeAlias = Literal["quiet", "lit", "alarm"]
"""How a prompt looks: `lit` when this player must act, and `alarm` when that may cost them."""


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
    """How many corners, counters or tokens the player holds. A spare life does not count."""
    start: int
    spare: Literal["", "bare_bill", "donkey", "free_life", "swimming", "welfare"]
    """The spare life that keeps a player in who holds no more."""
    last: bool
    loot: int
    words: str
    """The lives in full: "3 corners", "on the donkey, last life", "zombie, 2 loot"."""
    brief: str
    """The lives in at most twelve cells, without the last life or the loot: "3 corners", "donkey", "zombie"."""


class Place(Struct, frozen=True, kw_only=True):
    """One seat during a hand."""

    seat: Seat
    who: Who
    lives: Lives
    turn: bool
    knocked: bool
    dealer: bool
    holding: int
    """How many cards lie face down in front of the seat."""
    note: Text
    """A note on the seat, in at most twelve cells."""
    alarm: bool
    """The note is one that nobody may miss."""
    guessed: bool
    guess: Action | None
    """The action by which somebody who is not in the hand guesses that this seat will lose it."""


class Slot(Struct, frozen=True, kw_only=True):
    """A place for one card on the table."""

    card: Card | None = None
    """The card, or None if it lies face down."""
    empty: bool = False
    picked: bool = False
    tag: str = ""
    """A word by the card: what is being done with it, that it is new, or the coach's tip."""
    caption: str = ""
    """The words by the card when it has no tag."""
    action: Action | None = None
    """What choosing the card does. Its label is a verb, shared by the cards that do the same."""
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
    """How many of the guesses were right, as in "2 of 5"."""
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
    """The seats in order, which is clockwise."""
    viewer: Seat | None
    direction: Literal["left", "right"]
    mine: Group | None
    """This player's cards, or None for somebody who is not in the hand."""
    worth: str
    """What this player's cards are worth, or a word that says they are hidden."""
    table: tuple[Group, ...]
    """The middle; or the deck and the pile."""
    swapping: bool
    """The move that is being asked about swaps with the middle."""
    news: Text
    """The turn just made."""
    knock: str
    """Who has knocked, for as long as the hand lasts."""
    event: Event | None
    """The latest event, for a front end to animate."""
    ranking: str
    pot: str
    guessers: tuple[Guesser, ...]
    guessers_heading: str
    highlights: tuple[Highlight, ...]


class ShowdownRow(Struct, frozen=True, kw_only=True):
    """One row of a showdown."""

    seat: Seat
    who: Who
    cards: Cards
    """The hand's cards, with those that score first."""
    scoring: int
    """How many of the cards score."""
    deciding: Cards
    """The cards that split a tie."""
    worth: str
    """The hand's worth in full: "30 in hearts"."""
    score: str
    """The hand's worth in short: "30", "three Kings"."""
    ranked: bool
    outcome: Literal["won", "tied", "lost", "safe"]
    verdict: str
    """A word on the hand's result, such as "wins" or "failed knock", or nothing."""
    fates: tuple[str, ...]
    """What happens to the player, the gravest last: "gains one", "now a zombie", "out"."""
    was_zombie: bool
    before: int
    after: int
    """The player's corners, counters or tokens after the hand; for a zombie, its loot."""
    lives: Lives
    counts: tuple[int, ...]
    """The numbers of a zombie's count that fell on this seat."""


class Count(Struct, frozen=True):
    """A zombie's attack, counted round the table."""

    total: int
    """The number that is counted to, or 0 for the three bites of three aces."""
    counting: Text
    counted: Text


class ShowdownBody(Struct, frozen=True, kw_only=True, tag_field="kind", tag="showdown"):
    number: int
    headline: str
    hands: tuple[ShowdownRow, ...]
    """The hands, in the order in which to read them."""
    count: Count | None
    explanation: tuple[Text, ...]
    lives_heading: str
    ranking: str
    highlights: tuple[Highlight, ...]


class Total(Struct, frozen=True, kw_only=True):
    who: Who
    place: str
    """The player's place in the game that has just ended."""
    won: bool
    wins: int
    balance: str
    trend: Literal["up", "down", "even"]


class PaymentLine(Struct, frozen=True, kw_only=True):
    text: str
    """The payment as a sentence: "Mia pays Nonna $3"."""
    payer: Who
    payee: Who
    amount: str


class Totals(Struct, frozen=True, kw_only=True):
    heading: str
    rows: tuple[Total, ...]
    for_money: bool
    payments_heading: str
    payments: tuple[PaymentLine, ...]
    """The payments, with this player's own first."""
    note: str
    """A sentence to show under the payments, or in their place."""


class Results(Struct, frozen=True, kw_only=True, tag_field="kind", tag="results"):
    """The end of a game. The scene's `totals` go with it."""

    headline: str
    how: str
    winner: Who | None
    lives: Lives | None
    """The winner's lives."""
    highlights: tuple[Highlight, ...]
    guessers: tuple[Guesser, ...]
    guessers_heading: str


class Attendee(Struct, frozen=True):
    who: Who
    state: Literal["host", "robot", "here", "ready", "not_ready", "learning", "away", "sitting_out", "watching"]
    """What the person is doing. `here` is another player at this device."""
    note: str
    """The state in words."""


class Lobby(Struct, frozen=True, kw_only=True, tag_field="kind", tag="lobby"):
    heading: str
    players: tuple[Attendee, ...]
    """The players, clockwise."""
    watchers: tuple[Attendee, ...]
    nearby: tuple[str, ...]
    """Who is looking for a table."""
    direction: Literal["left", "right"]
    game: str
    summary: str
    settings: tuple[Action, ...]
    """The commonest settings, and any that differ from the usual. They are barred for all but the one in charge."""
    house_rules: str
    """How many house rules are in force, in words, if there are any."""
    length: str
    addresses: tuple[str, ...]
    """What to type after `thirtyone join`, likeliest first."""


Body: TypeAlias = Lobby | Hand | ShowdownBody | Results


class Prompt(Struct, frozen=True):
    """The one box that says what to do now."""

    heading: str = ""
    text: tuple[Text, ...] = ()
    """The prompt's paragraphs. Each starts a line."""
    actions: tuple[Action, ...] = ()
    """The actions on offer. The one that moves the game on comes first."""
    tone: Tone = "quiet"
    note: str = ""
    """A remark to show beside the actions: "Waiting for Mia."."""
    otherwise: str = ""
    """Why a key or a tap that is for none of the actions does nothing."""
    reasons: dict[str, str] = {}
    """Why a key does nothing, by key. Overrides `otherwise`."""
    is_asking: bool = False
    """A move waits for a yes. Anything else counts as the action "cancel"."""


class Remark(Struct, frozen=True, kw_only=True):
    """A line of talk."""

    number: int
    kind: Literal["chat", "reaction", "nudge", "notice", "clock"]
    by: str
    text: str
    """The line's words. For chat they do not include the speaker's name."""
    mine: bool
    urgent: bool
    """The line is addressed to somebody at this device."""


class Scene(Struct, frozen=True, kw_only=True):
    number: int
    """The number of the view, which changes with every step of the game."""
    title: str
    facts: tuple[str, ...]
    """Short facts to show beside the title: the hand, the pot, the lock."""
    banner: str
    """Trouble that shows over everything, dialogs too."""
    body: Body
    prompt: Prompt
    problem: str
    """Why the latest action did nothing. It takes the place of the prompt's text, or shows in the open dialog."""
    shortcuts: tuple[Action, ...]
    """The log, the chat, the menu and so on, the most wanted last."""
    dialogs: tuple[Dialog, ...]
    """The dialogs that are open. Only the last can be used."""
    your_turn: bool
    """This player can make a move now."""
    latest: Text
    """Only what the last step added, for a front end that says each thing once."""
    step: tuple[int, int]
    """The hand and how much has happened in it. `latest` is news when this changes."""
    guide: Text
    """A lesson's words for the moment."""
    guided_action: str = ""
    """The id of the action that does what the guide says."""
    talk: tuple[Remark, ...]
    unread: int
    totals: Totals
    card_names: CardNames
    stake_unit: str

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    def actions(self) -> Iterator[Action]:
        """Every action that can be chosen now, apart from "back"."""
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
