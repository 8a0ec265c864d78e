"""One instant at a table, as one person knows it."""

from msgspec import Struct


class Situation(Struct, frozen=True):
    pass
