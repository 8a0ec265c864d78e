"""The table around the game: who is here, tonight's rules, the totals and the talk."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.moves import MAX_SEATS, Seat
from thirtyone_protocol.phrases import Hundredths as Hundredths
from thirtyone_protocol.phrases import Phrase
from thirtyone_protocol.phrases import Sentence as Sentence
from thirtyone_protocol.phrases import Word as Word
from thirtyone_protocol.takeover import Hosts
from thirtyone_protocol.view import Count

PersonId: TypeAlias = Count
GameId: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]

Role: TypeAlias = Literal["player", "watcher"]
Phase: TypeAlias = Literal["lobby", "playing", "over"]
Reaction: TypeAlias = Literal["clap", "laugh", "wow", "groan"]
Milliseconds: TypeAlias = Annotated[int, Meta(ge=0, le=3_600_000)]
Features: TypeAlias = Annotated[tuple[Word, ...], Meta(max_length=16)]

EVENING = "evening"
"""The feature that adds questions, the pot, the last showdown and the requests that go with them."""

LEAGUE = "league"
"""The feature that adds the messages by which laptops share their leagues."""


class Person(Struct, frozen=True, omit_defaults=True):
    """Somebody at the table tonight."""

    id: PersonId
    name: Word
    role: Role = "player"
    seat: Seat | None = None
    """The person's seat in the current or just finished game. A player without one is dealt into the next game."""
    presence: Literal["here", "away", "left"] = "here"
    robot: Word | None = None
    """A computer player's level."""
    ready: bool = False
    sitting_out: bool = False
    stand_in: bool = False
    """The computer is playing this person's cards for now."""
    joining: bool = False
    """The person is to be dealt into the next hand."""
    replacement: PersonId | None = None
    """Whose device takes this seat at the showdown."""
    games: Count = 0
    wins: Count = 0
    balance: dict[Word, Hundredths] = {}
    """What the person has won or lost in tonight's finished games, by unit."""
    guess: Seat | None = None
    guesses: Count = 0
    guesses_right: Count = 0
    at_stake: Hundredths = 0
    """What they give up, in the pot's unit, by leaving this game now. It is not yet in `balance`."""
    unconfirmed: bool = False
    """The person was dealt in before agreeing to the stake. They are sent no cards until they do."""
    learning: bool = False
    """The person is taking a lesson on their own device while the table is in the lobby."""


class Debt(Struct, frozen=True):
    payer: PersonId
    payee: PersonId
    amount: Hundredths
    unit: Word


class OtherGame(Struct, frozen=True, omit_defaults=True):
    """A game of this evening that was finished at another table."""

    game: Word
    title: Word
    winners: tuple[Word, ...]
    """The winners' names. Empty if only the game's pot is decided."""
    counts: bool
    outplayed: tuple[PersonId, ...] = ()
    """Who finished the same game at a table whose result does not count."""


class Share(Struct, frozen=True):
    person: PersonId
    amount: Hundredths


class Stake(Struct, frozen=True, omit_defaults=True):
    """What the evening is played for. An amount of 0 is a choice to play for nothing, and keeps the unit."""

    amount: Hundredths
    unit: Word
    per_life: bool = False


class Pot(Struct, frozen=True, omit_defaults=True):
    """The people's stakes in the current or just finished game."""

    amount: Hundredths
    unit: Word
    shares: tuple[Share, ...] = ()
    """Who won it, once that is decided. From then on it is counted in the totals."""
    held: tuple[Share, ...] = ()
    """Until then: who holds the stakes of leavers for the winner. Their totals include them."""


class QuestionChoice(Struct, frozen=True, omit_defaults=True):
    value: Word
    text: Sentence
    phrase: Phrase
    plays_on: bool = False
    """This choice gets the person, or the table, playing, where the first choice would not."""


class Question(Struct, frozen=True, omit_defaults=True):
    """The table asks one person something. It stays in the room until it is answered or no longer matters."""

    id: Word
    to: PersonId
    text: Sentence
    phrase: Phrase
    choices: Annotated[tuple[QuestionChoice, ...], Meta(min_length=1, max_length=8)]
    """The possible answers. The first is the safest to choose by mistake."""
    about: tuple[PersonId, ...] = ()
    can_wait: bool = False
    """An answer at the showdown is as good as one now, so a client need not interrupt a hand with it."""


class TableSettings(Struct, frozen=True, omit_defaults=True):
    """How this table is run, whatever the game."""

    show_moves: bool = False
    """Keep each seat's last move in view and name cards in the log."""
    turn_clock: Annotated[int, Meta(ge=0, le=600)] = 0
    """Seconds until the computer moves for a slow player; 0 for no clock."""
    coach: bool = False
    locked: bool = False
    paused: bool = False


class Room(Struct, frozen=True, omit_defaults=True):
    """The state of the table around the game, which is the same for everyone at it."""

    title: Word
    phase: Phase
    people: tuple[Person, ...]
    """Everyone at the table. Players come in clockwise order."""
    in_charge: PersonId | None = None
    settings: TableSettings = TableSettings()
    games: Count = 0
    """How many games have been finished tonight."""
    seconds: Count = 0
    """How long the latest finished game took."""
    debts: tuple[Debt, ...] = ()
    """The lines of tonight's bill that are not ticked as paid."""
    records: tuple[GameId, ...] = ()
    """The latest finished games, which can be fetched."""
    addresses: tuple[Word, ...] = ()
    """What to type after `thirtyone join`, likeliest first."""
    nearby: tuple[Word, ...] = ()
    """Who on this network is looking for a table."""
    trouble: Sentence = ""
    """Something wrong on the host's machine that everyone should know, such as a full disk."""
    trouble_phrase: Phrase | None = None
    understands: Features = ()
    """The features that the host supports, which always include `EVENING`."""
    deputy_for: PersonId | None = None
    """Who gets the charge back on returning, while `in_charge` is only their deputy."""
    questions: tuple[Question, ...] = ()
    """The open questions, one at most for each person."""
    pot: Pot | None = None
    """The game's pot. None without a stake, and in a game that began with fewer than two people."""
    winners: tuple[PersonId, ...] = ()
    """The winners of the game just finished. Level leaders who all stop share the win."""
    removed: tuple[Person, ...] = ()
    """The latest people whose removal can be undone."""
    pace: Milliseconds = 0
    """How long a robot waits before it moves."""
    ending: bool = False
    """The table closes after this game."""
    phone_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    """Where the host serves the page for phones; 0 while that is off."""
    named_after: Word = ""
    """The name in a title such as "Ann's table", for a guest to word in its own language. Empty for a chosen title."""
    hosts: Hosts | None = None
    """Who hosts the table and who could. None at a table that cannot be taken over."""
    stake: Stake | None = None
    """The evening's stake. None until one is chosen or played for; until then each game has its own."""
    countdown: Count = 0
    """Seconds until the next hand is dealt although somebody is not ready; 0 with no countdown."""
    held_by: tuple[PersonId, ...] = ()
    """Who has stopped the countdown at this showdown."""
    regathering: tuple[PersonId, ...] = ()
    """Whom the game waits for after a takeover. Until they are back, or `Deal` is sent, every view is a watcher's."""
    paid: tuple[Debt, ...] = ()
    """The lines of tonight's bill that are ticked as paid."""
    other_games: tuple[OtherGame, ...] = ()
    evening: Word = ""
    """Tonight's id, as records name it."""

    def person(self, person: PersonId | None) -> Person | None:
        return next((each for each in self.people if each.id == person), None)

    def seated(self, seat: Seat | None) -> Person | None:
        return next((each for each in self.people if seat is not None and each.seat == seat), None)


class Choice(Struct, frozen=True):
    value: Word
    """The value as `--set` takes it."""
    label: Word


class OptionRow(Struct, frozen=True, omit_defaults=True):
    """One option in force. Options that mean nothing under the others are left out."""

    key: Word
    label: Word
    help: Sentence
    value: Word
    choices: Annotated[tuple[Choice, ...], Meta(min_length=1)]
    """Values to step through, the one in force among them."""
    preset_value: Word
    free: bool = False
    """Other values may be typed."""


class Section(Struct, frozen=True):
    heading: Word
    paragraphs: tuple[Annotated[str, Meta(max_length=1000)], ...]


class Length(Struct, frozen=True):
    """How long a game takes: eight games in ten last between the two figures."""

    fewest_hands: Count
    most_hands: Count
    fewest_minutes: Count
    most_minutes: Count


class ShorterGame(Struct, frozen=True):
    """The one change of an option that shortens the game."""

    key: Word
    value: Word
    how: Sentence
    length: Length


class Rulebook(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Tonight's rules, in the form that a screen needs. Nothing here decides a move."""

    title: Word
    preset: Word
    options: tuple[OptionRow, ...]
    summary: Sentence
    sections: tuple[Section, ...]
    ranking: Sentence
    """One line on what beats what; empty when points alone decide."""
    expected_hands: Count
    expected_minutes: Count
    fewest_players: Annotated[int, Meta(ge=2, le=MAX_SEATS)]
    most_players: Annotated[int, Meta(ge=2, le=MAX_SEATS)]
    table: Literal["pile", "middle"]
    direction: Literal["left", "right"]
    suits: Literal["french", "italian"]
    middle_name: Literal["middle", "monte"]
    lives_name: Literal["corners", "counters", "tokens", "lives"]
    lives: Annotated[int, Meta(ge=1, le=99)]
    """Corners, counters or tokens at the start, without the two spare lives below."""
    free_life: bool
    """One more life when those are gone: the bare bill, the donkey, swimming."""
    welfare: bool
    """One more life after the free life."""
    failed_knock: Annotated[int, Meta(ge=1, le=2)]
    stake: Hundredths
    stake_unit: Word

    length: Length | None = None
    shorter: ShorterGame | None = None
    own_lives_name: tuple[Word, Word] | None = None
    """The family's word, singular and plural. `lives_name` is then `lives`."""
    free_life_for_first: bool = False
    """Only the first to lose their last life gets one more. `free_life` is then false."""
    pass_is_final: bool = False
    stake_per_life: bool = False

    @property
    def changes(self) -> dict[str, str]:
        """The options that differ from the preset."""
        return {row.key: row.value for row in self.options if row.value != row.preset_value}


class Line(Struct, frozen=True, omit_defaults=True):
    """Something said at the table.

    `notice` is the table's own announcement, `clock` its warning to `to`, and a reaction's text is its name.
    """

    number: Count
    kind: Literal["chat", "reaction", "nudge", "notice", "clock"]
    text: Sentence
    by: Word = ""
    """The speaker's name."""
    to: PersonId | None = None
    phrase: Phrase | None = None
