"""What this laptop's owner has agreed to share, and with which laptops."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from thirtyone_tui.files.versioned_file import VersionedFile
from thirtyone_tui.records.selection import LeagueGame

KEY_BYTES = 32

_FIRST_RELEASES_ROBOTS = {"Leo", "Ivy", "Max", "Bea", "Otto", "Pip", "Zed", "Uma", "Gus", "Dot", "Rex", "Flo"}


class Laptop(Struct, frozen=True):
    name: str
    """Of whoever sat at it when the question was answered."""
    share: bool


class Consents(Struct, frozen=True):
    private_key: Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)] | None = None
    """This laptop's, for X25519."""
    laptops: dict[str, Laptop] = {}
    """By public key, in hex."""
    old_games: dict[str, bool] = {}
    """Whether each may be sent. A record from before format 3 may be solo practice, so it waits for this."""

    def with_key(self) -> "Consents":
        return self if self.private_key else replace(self, private_key=secrets.token_bytes(KEY_BYTES))

    def with_laptop(self, key: str, laptop: Laptop) -> "Consents":
        return replace(self, laptops=self.laptops | {key: laptop})

    def with_old_games(self, decided: dict[str, bool]) -> "Consents":
        return replace(self, old_games=self.old_games | decided)

    def shares_with(self, key: str) -> bool:
        return key in self.laptops and self.laptops[key].share

    def may_send(self, game: LeagueGame) -> bool:
        return not game.solo and (game.saved.summary.names_robots or self.old_games.get(game.saved.key, False))


CONSENTS_FILE = VersionedFile("sharing.json", Consents, private=True)


def looks_solo(game: LeagueGame) -> bool:
    """All its players but one have names that robots were given."""
    return sum(result.name not in _FIRST_RELEASES_ROBOTS for result in game.saved.summary.results) < 2


def old_games(games: Iterable[LeagueGame]) -> list[LeagueGame]:
    """Those that only their owner can tell from solo practice."""
    return [game for game in games if not (game.solo or game.saved.summary.names_robots)]
