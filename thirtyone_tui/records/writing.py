"""Writes a game down as it is played.

The lines are laid out here, and not by tomlkit, so that a hand is appended without a document for the whole game.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Cards, clean_text
from thirtyone_tui.engine import Dealt, Game, Input, Joined, Left, Moved, Restocked
from thirtyone_tui.files.toml import quoted
from thirtyone_tui.records.notation import NEWEST_FORMAT, move_text
from thirtyone_tui.records.reading import WrittenSeat
from thirtyone_tui.records.summary import LONGEST_NAME, Summary
from thirtyone_tui.records.tally import Tally
from thirtyone_tui.rules import Rules, changes, preset
from thirtyone_tui.rules.files import toml_value

_WIDTH = 100


class _HandNotes(Struct):
    """The notes on one hand and what followed it. The first has no deal: it is the record's heading."""

    lines: list[str]
    stocks: list[Cards] = []
    """The stock as dealt, then each restock."""
    unused: int = 0
    """Cards of the latest stock that have not come up."""
    moves: list[str] = []
    last_hand: bool = False
    rebuys: list[str] = []
    seating: list[str] = []
    finished: bool = False

    def copy(self) -> "_HandNotes":
        """A copy of a finished hand's notes, to which only buy-backs and changes of seats are still added."""
        return replace(self, lines=[*self.lines], rebuys=[*self.rebuys], seating=[*self.seating])

    def text(self) -> str:
        lines = [*self.lines]
        if self.stocks:
            *earlier, latest = self.stocks
            stock, *restocks = (" ".join(cards) for cards in (*earlier, latest[: len(latest) - self.unused]))
            lines += [f"stock = {quoted(stock)}"] if stock else []
            lines += [_array("restocks", restocks)] if restocks else []
            lines += ["last_hand = true"] if self.last_hand else []
            lines.append(_array("moves", self.moves))
        lines += [_array(key, items) for key, items in (("rebuys", self.rebuys), ("seating", self.seating)) if items]
        return "\n".join(lines) + "\n"


class WriterMark(Struct, frozen=True):
    written: int
    names: int
    hand: _HandNotes


class RecordWriter:
    """Is told of every input to a game, and can give the record of its finished hands at any time."""

    def __init__(self, rules: Rules, names: Sequence[str], game_id: str, started: float) -> None:
        self._rules, self._id, self._started = rules, game_id, float(int(started))
        self._tally = Tally()
        self._names: list[str] = []
        for name in names:
            self._names.append(_unlike(name, self._names))
        self._written = bytearray(f"format = {NEWEST_FORMAT}\n".encode())
        self.has_finished_hand = False
        self._hand = _HandNotes(_heading(rules, self._names, game_id, started), finished=True)

    def note(self, before: Game, happening: Input, after: Game, newcomer: str | None = None) -> None:
        """Writes down one input. `newcomer` is the name of whoever `Joined`."""
        self._tally.note(before, after)
        if before.steps == 0:
            self._note_start(before)
        match happening:
            case Moved(seat, move) if move.kind == "buy_back":
                self._hand.rebuys.append(self._names[seat])
            case Moved(seat, move) if move.kind != "stay_out":
                self._hand.moves.append(f"{self._names[seat]}: {move_text(move)}")
            case Dealt():
                self._written += self._hand.text().encode()
                self._hand = _HandNotes(self._deal(happening), [happening.stock])
            case Restocked(stock):
                self._hand.stocks.append(stock)
            case Joined():
                # Somebody who left may come back under the same name.
                taken = [name for name, was in zip(self._names, before.players, strict=True) if was.status != "left"]
                self._names.append(_unlike(newcomer or "", taken))
                self._hand.seating.append(f"{self._names[-1]}: join")
            case Left(seat):
                self._hand.seating.append(f"{self._names[seat]}: leave")
        if after.hand is not None and after.showdown is not None and not self._hand.finished:
            self._hand.finished = self.has_finished_hand = True
            self._hand.unused = len(after.hand.stock)
            self._hand.last_hand = after.final_hand == after.hands_dealt != self._rules.hands

    def text(self) -> str:
        return self.text_from(0).decode()

    def text_from(self, start: int) -> bytes:
        """The end of `text`, from any earlier value of `settled`, at a cost that does not grow with the game."""
        return bytes(self._written[start:]) + (self._hand.text().encode() if self._hand.finished else b"")

    @property
    def settled(self) -> int:
        """How many bytes of `text` will never change."""
        return len(self._written)

    def finished(self, evening: str, seats: Sequence[WrittenSeat]) -> bytes:
        """The record, with what only the table knows. There is one of the `seats` for each in the game."""
        heading, blank_line, hands = self.text().partition("\n\n")
        added = [f"evening = {quoted(evening)}", "seats = [", *map(_seat, seats), "]"]
        return ("\n".join([heading.rstrip(), *added]) + (blank_line or "\n") + hands).encode()

    def summary(self, game: Game, evening: str, seats: Sequence[WrittenSeat]) -> Summary:
        """The summary of the record that `finished` gives, without replaying it."""
        return self._tally.summary(game, self._id, self._started, evening, self._names, seats)

    def mark(self) -> WriterMark:
        """A place to `rewind` to. Call it between hands."""
        return WriterMark(len(self._written), len(self._names), self._hand.copy())

    def rewind(self, mark: WriterMark) -> None:
        """Goes back to a mark. No hand may have been finished since."""
        del self._written[mark.written :], self._names[mark.names :]
        self._hand = mark.hand.copy()

    def _note_start(self, game: Game) -> None:
        lives = zip(self._names, (player.lives for player in game.players), strict=True)
        if start := {name: str(n) for name, n in lives if n != self._rules.starting_lives}:
            self._hand.lines.append(_table("start", start))

    def _deal(self, dealt: Dealt) -> list[str]:
        hands = {self._names[seat]: quoted(" ".join(cards)) for seat, cards in enumerate(dealt.hands) if cards}
        lines = ["", "[[hands]]", f"dealer = {quoted(self._names[dealt.dealer])}", _table("deal", hands)]
        return lines + ([f"blind = {quoted(' '.join(dealt.blind))}"] if dealt.blind else [])


def _heading(rules: Rules, names: Sequence[str], game_id: str, started: float) -> list[str]:
    lines = [
        f"id = {quoted(game_id)}",
        f"date = {datetime.fromtimestamp(started, UTC):%Y-%m-%dT%H:%M:%SZ}",
        f"rules = {quoted(rules.preset)}",
    ]
    if rules.title != preset(rules.preset).title:
        lines.append(f"title = {quoted(rules.title)}")
    if options := {key: toml_value(value) for key, value in changes(rules).items()}:
        lines.append(_table("set", options))
    return [*lines, _array("players", names)]


def _seat(seat: WrittenSeat) -> str:
    parts = [f"name = {quoted(seat.name)}"]
    parts += ["robot = true"] if seat.robot else []
    parts += ["winner = true"] if seat.winner else []
    parts += [f"money = {seat.money:.2f}".removesuffix(".00")] if seat.money else []
    return f"  {{ {', '.join(parts)} }},"


def _unlike(name: str, taken: Sequence[str]) -> str:
    name = clean_text(name, LONGEST_NAME - 3) or "Player"
    return next(each for n in count(1) if (each := name if n == 1 else f"{name} {n}") not in taken)


def _table(key: str, values: Mapping[str, str]) -> str:
    pairs = (f"{name if re.fullmatch(r'[A-Za-z0-9_]+', name) else quoted(name)} = {v}" for name, v in values.items())
    return f"{key} = {{ {', '.join(pairs)} }}"


def _array(key: str, texts: Iterable[str]) -> str:
    items = [quoted(text) for text in texts]
    if len(line := f"{key} = [{', '.join(items)}]") <= _WIDTH:
        return line
    rows = [" "]
    for item in items:
        if len(rows[-1]) + len(item) + 2 > _WIDTH and rows[-1].strip():
            rows.append(" ")
        rows[-1] += f" {item},"
    return "\n".join([f"{key} = [", *rows, "]"])
