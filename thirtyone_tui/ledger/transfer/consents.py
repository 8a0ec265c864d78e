"""This laptop's lasting key, and what its owner has agreed to share with which other laptops."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.versioned_file import VersionedFile

_KEY_BYTES = 32


class Consent(Struct, frozen=True):
    name: str
    """The name of whoever sat at the other laptop when the question was answered."""
    share: bool


class Consents(Struct, frozen=True):
    private_key: Annotated[bytes, Meta(min_length=_KEY_BYTES, max_length=_KEY_BYTES)] | None = None
    """This laptop's private X25519 key."""
    laptops: dict[str, Consent] = {}
    """The answer for each other laptop, by its public key in hex."""
    old_games: dict[str, bool] = {}
    """Whether each old game may be sent. A record from before format 3 may be solo practice, so it waits for this."""

    def shares_with(self, laptop: str) -> bool:
        return laptop in self.laptops and self.laptops[laptop].share


CONSENTS_FILE = VersionedFile("sharing.json", Consents, private=True)


def laptop_private_key() -> bytes:
    """This laptop's lasting key, made at first use.

    If it cannot be saved, tonight's entries pass under a passing one.
    """
    fresh = secrets.token_bytes(_KEY_BYTES)
    try:
        consents = CONSENTS_FILE.read()
        if consents.private_key is None:
            consents = CONSENTS_FILE.change(lambda old: replace(old, private_key=old.private_key or fresh))
    except PlainError:
        return fresh
    return consents.private_key or fresh
