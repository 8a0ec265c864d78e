"""What the list of games and the league need to know about one game. A guest reads this without the engine."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

LONGEST_NAME = 64
MAX_BYTES = 4 * 1024 * 1024
"""A record's largest size: 9,999 hands of House for nine, at about 330 bytes each. Such a game seldom passes 1,100."""

# Summaries are stored and sent, so each field has the limits that a screen and a message rely on.
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
Money: TypeAlias = Annotated[int, Meta(ge=-(10**14), le=10**14)]
"""An amount in hundredths of its unit."""
Seconds: TypeAlias = Annotated[float, Meta(ge=-86_400, lt=2**35)]
"""A time in seconds since 1970."""
_Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]


class Result(Struct, frozen=True, array_like=True, gc=False):
    """How one seat fared."""

    name: Text
    place: _Count
    """The seat's place, from 1. Those who went out in the same hand share one."""
    knocks_held: _Count
    knocks_failed: _Count
    thirty_ones: _Count
    winnings: Money
    """What the seat won in the game's unit, less the stakes that it paid."""
    robot: bool | None = None
    """Whether the seat was a robot's. None where the record does not say."""


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: Text
    started: Seconds | None
    title: Text
    hands: _Count
    winner: Text | None
    unit: Text
    results: Annotated[tuple[Result, ...], Meta(min_length=1, max_length=64)]
    preset: Text
    evening: Text

    @property
    def names_robots(self) -> bool:
        """Whether the record says who was a robot. Those from before format 3 do not."""
        return self.results[0].robot is not None

    @property
    def winners(self) -> list[str]:
        """The game's winners, or none if it is unfinished. Level leaders who all stop share the win."""
        return [result.name for result in self.results if result.place == 1] if self.winner is not None else []
