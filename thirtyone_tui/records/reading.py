"""A record's text, checked for its shape. Whether its game keeps the rules is for `replaying` to say."""

import re
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.text import read_bytes
from thirtyone_tui.files.toml import check_format, parse_toml
from thirtyone_tui.files.typed_words import known
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.records.notation import NEWEST_FORMAT
from thirtyone_tui.records.summary import LONGEST_NAME, MAX_BYTES
from thirtyone_tui.rules import Rules, build, check_players

_Shape = TypeVar("_Shape", bound=Struct)
_Cards = str | list[str]
_EXAMPLES = {
    "rules": '"scat"',
    "players": '["Ann", "Ben"]',
    "id": '"0123456789abcdef"',
    "title": '"Sunday"',
    "set": "{ lives = 3 }",
    "start": "{ Ann = 2 }",
    "seating": '["Dee: join"]',
    "evening": '"0123456789abcdef"',
    "seats": '[{ name = "Ann", money = -2 }, { name = "Ivy", robot = true }]',
    "hands": '[{ dealer = "Ann", ... }]',
    "dealer": '"Ann"',
    "deal": '{ Ann = "As Ks 3d" }',
    "blind": '"As Ks 3d"',
    "stock": '"As Ks 3d"',
    "restocks": '["As Ks 3d"]',
    "last_hand": "true",
    "moves": '["Ann: draw"]',
    "rebuys": '["Ann"]',
}


class WrittenHand(Struct, frozen=True):
    """One hand as it is written."""

    dealer: str
    deal: dict[str, _Cards]
    blind: _Cards = ""
    stock: _Cards = ""
    restocks: list[_Cards] = []
    last_hand: bool = False
    moves: list[str] = []
    rebuys: list[str] = []
    seating: list[str] = []


class WrittenSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """What the table knew about one seat, and the cards do not say."""

    name: str
    robot: bool = False
    winner: bool = False
    money: Annotated[float, Meta(gt=-(10**12), lt=10**12)] = 0
    """What the seat won or lost, in the stake's unit."""


class _Heading(Struct, frozen=True):
    rules: str
    players: list[str]
    format: Any = 1
    id: str = ""
    date: Any = None
    title: str = ""
    set: dict[str, str | bool | Annotated[int, Meta(gt=-(10**9), lt=10**9)]] = {}
    start: dict[str, Annotated[int, Meta(ge=0, le=999)]] = {}
    seating: list[str] = []
    evening: str = ""
    seats: list[WrittenSeat] = []
    hands: list[dict[str, Any]] = []
    expect: Any = None


class Record(Struct, frozen=True):
    rules: Rules
    players: tuple[str, ...]
    """The players at the start, clockwise."""
    start: dict[str, int]
    seating: list[str]
    hands: tuple[WrittenHand, ...]
    id: str
    started: float | None
    """When the game began, in seconds since 1970."""
    evening: str = ""
    seats: tuple[WrittenSeat, ...] = ()
    """Every seat, latecomers' too. Empty before format 3."""


def read_record(path: Path) -> Record:
    return parse_record(read_bytes(path, MAX_BYTES))


def parse_record(source: str | bytes) -> Record:
    fields = parse_toml(source).table
    check_format(next((value for key, value in fields.items() if key.lower() == "format"), 1), NEWEST_FORMAT)
    heading = _shaped(fields, _Heading)
    rules = build(heading.rules, heading.set, heading.title)
    players = tuple(clean_text(name, LONGEST_NAME) for name in heading.players)
    check_players(rules, len(players))
    if not all(players) or len(set(players)) < len(players):
        raise BadInputError(_("Each of the players needs a name of their own."))
    hands = tuple(_shaped(hand, WrittenHand, number) for number, hand in enumerate(heading.hands, start=1))
    seats = tuple(replace(seat, name=clean_text(seat.name, LONGEST_NAME)) for seat in heading.seats)
    if not all(seat.name for seat in seats):
        raise BadInputError(_("Each of the seats needs a name."))
    game_id, evening = clean_text(heading.id, LONGEST_NAME), clean_text(heading.evening, LONGEST_NAME)
    return Record(
        rules, players, heading.start, heading.seating, hands, game_id, _seconds(heading.date), evening, seats
    )


def _shaped(fields: dict[str, Any], shape: type[_Shape], hand: int | None = None) -> _Shape:
    keys = shape.__struct_fields__
    try:
        named = {known(key, keys, N_("'{word}' is not a key.")): value for key, value in fields.items()}
        if len(named) < len(fields):
            raise BadInputError(_("A key is there twice, in different letter case."))
        try:
            return msgspec.convert(named, shape, strict=False)
        except msgspec.ValidationError as error:
            raise BadInputError(_wrong_key(str(error))) from None
    except BadInputError as error:
        place = _("The record") if hand is None else _("Hand {number}", number=hand)
        raise BadInputError(f"{place}: {error}") from None


def _wrong_key(complaint: str) -> str:
    """The error for a wrong key, made from msgspec's complaint, which names it."""
    if missing := re.search(r"missing required field `(\w+)`$", complaint):
        return _("{key} is missing.", key=missing[1])
    key = re.split(r"[^a-z_]", complaint.partition(" - at `$.")[2])[0]
    return _("{key} cannot be read. Write it like {key} = {example}.", key=key, example=_EXAMPLES[key])


def _seconds(written: object) -> float | None:
    """A date as seconds since 1970. One without an offset is local time."""
    if written is None:
        return None
    try:
        when = datetime.fromisoformat(written) if isinstance(written, str) else written
        if isinstance(when, date) and 1970 <= when.year < 3000:
            return (when if isinstance(when, datetime) else datetime.combine(when, time(12))).timestamp()
    except (ValueError, OSError):
        pass
    raise BadInputError(_("The date cannot be read. Write it like date = 2025-12-24T19:30:00."))
