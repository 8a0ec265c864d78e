"""Which endings count, and what each cost whom. The answer depends on the set of entries alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_tui.ledger.entries import (
    Adjustment,
    Ending,
    Entries,
    Mark,
    NotCounted,
    PlayedOut,
    Renamed,
    Undo,
    next_made,
    undone,
)
from thirtyone_tui.ledger.keys import joined_names, name_key
from thirtyone_tui.records.summary import Result, Summary

_SAME_NIGHT_SECONDS = 12 * 3600

GameStatus: TypeAlias = Literal["counts", "superseded", "not_counted"]
"""An ending is superseded when the same game was finished twice, and the other ending is the one that counts."""


class EndedGame(Struct, frozen=True, gc=False):
    """One ending of a game, with all that later entries add to it."""

    id: str
    """The id of the ending's entry."""
    ending: Ending
    summary: Summary
    """The summary of the whole game, with adjusted money and the names that people ended the evening with."""
    record: str
    """The id of the entry that has its fullest record."""
    status: GameStatus

    @property
    def started(self) -> float:
        return self.summary.started or 0.0


class EveningNames:
    """The names that people and robots had at the end of one evening."""

    def __init__(self, changes: Iterable[Renamed]) -> None:
        ordered = sorted(changes, key=lambda change: (change.number, change.old, change.new))
        self._names = {
            robot: joined_names((each.old, each.new) for each in ordered if each.robot == robot)
            for robot in (False, True)
        }

    def latest(self, name: str, *, robot: bool = False) -> str:
        return self._names[robot].get(name_key(name), name)

    def key(self, name: str, *, robot: bool = False) -> str:
        """A key that is the same for all the names that somebody had."""
        return name_key(self.latest(name, robot=robot))


def ended_games(entries: Entries) -> list[EndedGame]:
    """Each ending, oldest first.

    A second account of one, such as its record copied into the games folder, is left out.
    """
    rivals: defaultdict[str, dict[str, Ending]] = defaultdict(dict)
    played_out: dict[str, tuple[str, PlayedOut]] = {}
    adjustments: defaultdict[str, dict[str, Adjustment]] = defaultdict(dict)
    renames: defaultdict[str, list[Renamed]] = defaultdict(list)
    marked: set[tuple[str, str, str | None]] = set()
    is_undone = undone(entries)
    for each_id in sorted(entries):  # so that of two entries that say the same, every laptop takes the same
        match entry := entries[each_id]:
            case Ending():
                rivals[entry.game][each_id] = entry
            case PlayedOut():
                played_out.setdefault(entry.ending, (each_id, entry))
            case Adjustment():
                adjustments[entry.ending].setdefault(name_key(entry.person), entry)
            case Renamed():
                renames[entry.evening].append(entry)
            case NotCounted() if each_id not in is_undone:
                marked.add((entry.evening, entry.game, entry.ending))
    names = {evening: EveningNames(changes) for evening, changes in renames.items()}
    games = []
    for endings in rivals.values():
        for each_id, status in _statuses(endings, marked, adjustments).items():
            ending = endings[each_id]
            record, fullest = played_out.get(each_id, (each_id, ending))
            summary = fullest.summary
            if fullest is not ending or each_id in adjustments or ending.evening in names:
                adjusting = adjustments.get(each_id, {}).values()
                summary = _amended(summary, ending, adjusting, names.get(ending.evening) or EveningNames(()))
            games.append(EndedGame(each_id, ending, summary, record, status))
    return sorted(games, key=_order_of_play)


def mark_counting(entries: Entries, ending: Ending, now: float, *, counts: bool) -> list[Mark]:
    """The marks that take a game out of the totals and the league, or put it back."""
    is_undone = undone(entries)
    held = [
        (each_id, each)
        for each_id, each in sorted(entries.items())
        if isinstance(each, NotCounted) and (each.evening, each.game) == (ending.evening, ending.game)
        if each_id not in is_undone
    ]
    if counts:
        return [Undo(ending.evening, tuple(each_id for each_id, _mark in held))] if held else []
    is_marked = any(mark.ending is None for _id, mark in held)
    return [] if is_marked else [NotCounted(ending.evening, ending.game, next_made(entries, now))]


def _order_of_play(game: EndedGame) -> tuple[float, str, int, str, str]:
    return game.started, game.summary.id, game.summary.hands, game.ending.file, game.id


def _statuses(
    endings: Mapping[str, Ending], marked: set[tuple[str, str, str | None]], adjusted: Mapping[str, object]
) -> dict[str, GameStatus]:
    """The status of each ending of one game."""
    set_aside = (each for each, ending in endings.items() if (ending.evening, ending.game, each) in marked)
    statuses: dict[str, GameStatus] = dict.fromkeys(set_aside, "not_counted")
    rest = {each: ending for each, ending in endings.items() if each not in statuses}
    if not rest:
        return statuses
    if dates := {each: ending.ended for each, ending in rest.items() if ending.ended is not None}:
        compared = (each for each, ended in dates.items() if ended <= min(dates.values()) + _SAME_NIGHT_SECONDS)
        best = min(compared, key=lambda each: (-len(rest[each].present), rest[each].takeovers, each))
        statuses |= {each: "superseded" for each in dates if _occasion(rest[each]) != _occasion(rest[best])}
    else:
        best = min(rest, key=lambda each: (each not in adjusted, _shortness(rest[each].summary), each))
    return statuses | {best: "not_counted" if (rest[best].evening, rest[best].game, None) in marked else "counts"}


def _occasion(ending: Ending) -> object:
    return ending.ended, ending.present, ending.takeovers


def _shortness(summary: Summary) -> tuple[int, bool, bool]:
    """A sort key that puts the fullest of a game's records first."""
    return -summary.hands, summary.winner is None, not summary.names_robots


def _amended(summary: Summary, ending: Ending, adjustments: Iterable[Adjustment], names: EveningNames) -> Summary:
    """A summary with its later changes. The money is the ending's, whichever record the rest comes from."""
    gains = Counter[str]()
    for adjustment in adjustments:
        for name, amount in adjustment.money:
            gains[names.key(name)] += amount
    paid: Sequence[Result] = ending.summary.results
    results = []
    for seat, result in enumerate(summary.results):
        name = names.latest(result.name, robot=bool(result.robot))
        winnings = (paid[seat].winnings if seat < len(paid) else 0) + gains.pop(name_key(name), 0)
        results.append(replace(result, name=name, winnings=winnings))
    winner = summary.winner and next((result.name for result in results if result.place == 1), None)
    return replace(summary, results=tuple(results), winner=winner)
