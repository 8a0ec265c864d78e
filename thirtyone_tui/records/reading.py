"""A record's text, checked for its shape. Whether its game keeps the rules is for `replaying` to say."""

import re
import tomllib
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.notation import FORMAT, LONGEST_NAME
from thirtyone_tui.rules import Rules, build, check_players
from thirtyone_tui.rules.spelling import known
from thirtyone_tui.rules.text_files import check_format, read_text, straightened

MAX_BYTES = 16 * 1024 * 1024

_Shape = TypeVar("_Shape", bound=Struct)
_Cards = str | list[str]
_TYPE_NAMES = {"str": "text in quotes", "int": "a whole number", "float": "a decimal", "bool": "true or false",
               "array": "a [list]", "object": "a {table}"}  # fmt: skip
# tomllib takes quadratic time over a key with thousands of dotted parts.
_MOST_DOTS = 2000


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


class _Heading(Struct, frozen=True):
    rules: str
    players: list[str]
    format: Any = FORMAT
    id: str = ""
    date: Any = None
    title: str = ""
    set: dict[str, str | bool | Annotated[int, Meta(gt=-(10**9), lt=10**9)]] = {}
    start: dict[str, Annotated[int, Meta(ge=0, le=999)]] = {}
    seating: list[str] = []
    hands: list[dict[str, Any]] = []
    expect: Any = None


class Record(Struct, frozen=True):
    rules: Rules
    players: tuple[str, ...]
    """At the start, clockwise."""
    start: dict[str, int]
    seating: list[str]
    hands: tuple[WrittenHand, ...]
    id: str
    started: float | None
    """Seconds since 1970."""


def read_record(path: Path) -> Record:
    return parse_record(read_text(path, MAX_BYTES))


def parse_record(text: str) -> Record:
    fields = _toml(text)
    check_format(next((value for key, value in fields.items() if key.lower() == "format"), FORMAT), FORMAT)
    heading = _shaped(fields, _Heading, "The record")
    rules = build(heading.rules, heading.set, heading.title)
    players = tuple(clean_text(name, LONGEST_NAME) for name in heading.players)
    check_players(rules, len(players))
    if not all(players) or len(set(players)) < len(players):
        raise BadInputError("Each of the players needs a name of their own.")
    hands = tuple(
        _shaped(written, WrittenHand, f"Hand {number}") for number, written in enumerate(heading.hands, start=1)
    )
    game_id = clean_text(heading.id, LONGEST_NAME)
    return Record(rules, players, heading.start, heading.seating, hands, game_id, _seconds(heading.date))


def _toml(text: str) -> dict[str, Any]:
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise BadInputError("It is not a game record: a line has thousands of dots.")
    try:
        try:
            return tomllib.loads(text, parse_float=str)
        except tomllib.TOMLDecodeError:
            # Only now, because a name may hold a curly quote of its own.
            return tomllib.loads(straightened(text), parse_float=str)
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(f"It is not TOML: {clean_text(str(error), 200)}. Check the quotes and commas.") from None
    except (RecursionError, ValueError):
        raise BadInputError("It is not a game record: a value is far too long or too deeply nested.") from None


def _shaped(fields: dict[str, Any], shape: type[_Shape], where: str) -> _Shape:
    keys = shape.__struct_fields__
    try:
        named = {known(key, keys, "a key", f"Use {', '.join(keys)}."): value for key, value in fields.items()}
        if len(named) < len(fields):
            raise BadInputError("A key is there twice, in different letter case.")
        return msgspec.convert(named, shape, strict=False)
    except BadInputError as error:
        raise BadInputError(f"{where}: {error}") from None
    except msgspec.ValidationError as error:
        raise BadInputError(f"{where}: {_in_plain_words(str(error))}") from None


def _in_plain_words(complaint: str) -> str:
    if missing := re.search(r"missing required field `(\w+)`", complaint):
        return f"{missing[1]} is missing."
    problem, _, place = complaint.partition(" - at `$.")
    problem = re.sub(r"\w+", lambda word: _TYPE_NAMES.get(word[0], word[0]), problem.replace("`", ""))
    return f"In {re.split(r'[^a-z_]', place)[0]}, {problem.replace(' | ', ' or ').lower()}."


def _seconds(written: object) -> float | None:
    """A date without an offset is local time."""
    if written is None:
        return None
    try:
        moment = datetime.fromisoformat(written) if isinstance(written, str) else written
        if isinstance(moment, date) and 1970 <= moment.year < 3000:
            return (moment if isinstance(moment, datetime) else datetime.combine(moment, time(12))).timestamp()
    except (ValueError, OSError):
        pass
    raise BadInputError("The date cannot be read. Write it like date = 2025-12-24T19:30:00.")
