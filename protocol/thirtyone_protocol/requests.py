"""Messages from a client to the host. None names its sender: the connection does."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.moves import Move, Seat
from thirtyone_protocol.phrases import Amount
from thirtyone_protocol.room import (
    Debt,
    Features,
    GameId,
    Milliseconds,
    PersonId,
    Reaction,
    Role,
    Sentence,
    TableSettings,
    Word,
)
from thirtyone_protocol.takeover import Standby
from thirtyone_protocol.view import Count

Secret: TypeAlias = Annotated[bytes, Meta(min_length=16, max_length=64)]


class _Request(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    pass


class Hello(_Request, frozen=True, tag="hello"):
    """The first message on every connection."""

    protocol: Count
    name: Sentence
    token: Secret
    """Random bytes, made up once for each seat at each table. Showing them again reclaims the seat."""
    watch: bool = False
    robot: Word | None = None
    """A program says its level or name here. It is labelled as a computer and never put in charge."""
    spake: Secret | None = None
    """The SPAKE2 opening, from a client that has a password."""
    understands: Features = ()
    """A client that names `EVENING` shows the room's questions and answers them."""
    standby: Standby | None = None


class Proof(_Request, frozen=True, tag="proof"):
    """Answers a challenge."""

    mac: Secret


class Pong(_Request, frozen=True, tag="pong"):
    """Answers a ping."""


class Play(_Request, frozen=True, tag="play"):
    number: Count
    """The number of the view that this move answers."""
    move: Move


class Ready(_Request, frozen=True, tag="ready"):
    """Ready for the next hand or game."""

    number: Count
    """The number of the latest view; 0 in the lobby."""
    ready: bool = True
    """At a showdown, false also holds the countdown."""
    stake: Amount | None = None
    """The stake that the player saw. If it has changed since, they are not ready."""


class SitOut(_Request, frozen=True, tag="sit_out"):
    """Stay at the table but out of the games, leaving the current one after this hand; or come back in."""

    out: bool = True


class Leave(_Request, frozen=True, tag="leave"):
    """Give up the seat. Merely closing the connection keeps it."""


class Chat(_Request, frozen=True, tag="chat"):
    text: str
    """What is said. The host cuts it to `MAX_CHAT`."""


class React(_Request, frozen=True, tag="react"):
    reaction: Reaction


class Nudge(_Request, frozen=True, tag="nudge"):
    """Remind whoever must move."""


class Guess(_Request, frozen=True, tag="guess"):
    """From somebody not in the hand, before the knock: who will lose it."""

    seat: Seat


class AskCoach(_Request, frozen=True, tag="ask_coach"):
    number: Count


class FetchRecord(_Request, frozen=True, tag="fetch_record"):
    game: GameId
    offset: Count = 0


class Relay(_Request, frozen=True, tag="relay"):
    """A message for another client with the feature `LEAGUE`, or for all of them. The host does not read it."""

    data: bytes
    to: PersonId | None = None


class Tick(_Request, frozen=True, tag="tick"):
    """From the payer, the payee or whoever is in charge: one of the room's `debts` is paid, or one of `paid` is not."""

    debt: Debt
    paid: bool = True


class Answer(_Request, frozen=True, tag="answer"):
    """An answer to one of the room's questions."""

    question: Word
    choice: Word


class ChooseRole(_Request, frozen=True, tag="choose_role"):
    """Go and watch, or ask for a seat."""

    role: Role


class Learning(_Request, frozen=True, tag="learning"):
    """In the lobby: this player has begun a lesson on their own device, or has ended it."""

    learning: bool = True


class Enquire(_Request, frozen=True, tag="enquire"):
    """In place of a hello: which evening is this table holding?"""


class Transfer(_Request, frozen=True, tag="transfer"):
    """Part of the exchange of ledger entries between a guest's laptop and the host's."""

    data: bytes


class OfferTable(_Request, frozen=True, tag="offer_table"):
    """Asks somebody's laptop to host. With nobody, withdraws the offer."""

    person: PersonId | None = None


class AnswerOffer(_Request, frozen=True, tag="answer_offer"):
    yes: bool


class Order(_Request, frozen=True):
    """A request that only the person in charge may make."""


class Deal(Order, frozen=True, tag="deal"):
    """Deal the next game or hand without waiting for everyone to be ready."""

    number: Count
    """The number of the latest view; 0 in the lobby."""
    ask: bool = False
    """Before a new game, the table asks about whoever is away or not ready."""


class SetRules(Order, frozen=True, tag="set_rules"):
    preset: Word
    changes: dict[Word, Word] = {}
    title: Word = ""


class SetTable(Order, frozen=True, tag="set_table"):
    settings: TableSettings


class AddRobot(Order, frozen=True, tag="add_robot"):
    level: Word


class Remove(Order, frozen=True, tag="remove"):
    person: PersonId


class MoveSeat(Order, frozen=True, tag="move_seat"):
    """Between games, put a player at this place among the players, from 0."""

    person: PersonId
    place: Seat


class SetRole(Order, frozen=True, tag="set_role"):
    person: PersonId
    role: Role


class StandIn(Order, frozen=True, tag="stand_in"):
    """Let the computer play for somebody who is away, until they return."""

    person: PersonId


class DealIn(Order, frozen=True, tag="deal_in"):
    """Deal a latecomer into the next hand, on the fewest lives."""

    person: PersonId
    ask: bool = False
    """If it would cost them a stake, the table asks them first."""


class HandOver(Order, frozen=True, tag="hand_over"):
    """Give an away person's seat to the device of somebody who has none.

    The seat moves at once, or at the showdown if its cards have been seen.
    """

    person: PersonId
    to: PersonId


class LastHand(Order, frozen=True, tag="last_hand"):
    """End the game after this hand; at a showdown, after the next."""


class ToLobby(Order, frozen=True, tag="to_lobby"):
    """After a game, go back to the lobby."""


class PassCharge(Order, frozen=True, tag="pass_charge"):
    """Put somebody who is here in charge."""

    to: PersonId


class Restore(Order, frozen=True, tag="restore"):
    """Undo a removal."""

    person: PersonId


class SetPace(Order, frozen=True, tag="set_pace"):
    pace: Milliseconds


class CallOff(Order, frozen=True, tag="call_off"):
    """Stop the game without a result, return its stakes and go back to the lobby."""


class EndEvening(Order, frozen=True, tag="end_evening"):
    """Close the table for good. A game that is being played gets a last hand, or is called off."""

    call_off: bool = False


class CountGame(Order, frozen=True, tag="count_game"):
    """Say whether one of the room's `other_games` counts."""

    game: Word
    counts: bool


AnyOrder: TypeAlias = (
    Deal
    | SetRules
    | SetTable
    | AddRobot
    | Remove
    | MoveSeat
    | SetRole
    | StandIn
    | DealIn
    | HandOver
    | LastHand
    | ToLobby
    | PassCharge
    | Restore
    | SetPace
    | CallOff
    | EndEvening
    | CountGame
)
Request: TypeAlias = (
    Hello
    | Proof
    | Pong
    | Play
    | Ready
    | SitOut
    | Leave
    | Chat
    | React
    | Nudge
    | Guess
    | AskCoach
    | FetchRecord
    | Relay
    | Answer
    | ChooseRole
    | Learning
    | Enquire
    | Transfer
    | Tick
    | OfferTable
    | AnswerOffer
    | AnyOrder
)
