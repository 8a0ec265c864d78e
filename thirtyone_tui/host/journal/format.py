"""A journal's bytes. No I/O.

    thirtyone journal 3
    <checksum> <JSON>
    ...

Each line is all that one step saved, so it survives whole or not at all. Its checksum, a CRC-32 in hex, runs on
from the line before, which also shows up a line that is missing or out of place.
"""

import re
import zlib
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from thirtyone_protocol.requests import Secret
from thirtyone_protocol.takeover import Removal, Term
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.i18n import _

VERSION = 3
HEADER = b"thirtyone journal %d\n" % VERSION
_EARLIER_HEADERS = b"thirtyone journal 1\n", b"thirtyone journal 2\n"
"""The headers of earlier versions, which need no migration: each version only adds entries and fields."""
_MOST_LINE_BYTES = 64 * 1024 * 1024


class Keys(Struct, frozen=True, omit_defaults=True):
    """What lets everyone back in after a resume. The latest in the journal holds."""

    certificate: str = ""
    port: int = 0
    password: bytes | None = None
    """A secret made by `password_secret`, not the password. Empty until there is a certificate to bind it to."""
    phone_port: int | None = None
    """The port for phones, or None while phones are off."""
    phone_code: str | None = None
    shared_seats: tuple[tuple[str, Secret], ...] = ()
    """The name and token of each extra player at the host's laptop."""
    seeds: tuple[Secret, ...] = ()
    """The seeds of the seat keys of the players at the host's laptop, its owner first."""
    lineage: tuple[Term, ...] = ()
    removed: tuple[Removal, ...] = ()
    """The people whom earlier hosts of this evening removed."""


Step: TypeAlias = list[Entry] | Keys


class Mark(NamedTuple):
    """The end of a journal's undamaged part, from which writing can go on."""

    size: int = 0
    checksum: int = 0


class DamageError(Exception):
    """A journal cannot be read. The message says in a sentence what is wrong with it."""


def encode_step(step: Step, after: Mark) -> tuple[bytes, Mark]:
    body = msgspec.json.encode(step)
    checksum = zlib.crc32(body, after.checksum)
    line = (b"" if after.size else HEADER) + b"%08x %s\n" % (checksum, body)
    return line, Mark(after.size + len(line), checksum)


def read_steps(file: BinaryIO) -> Iterator[tuple[Step, Mark]]:
    """Each step with the mark after it. A torn last line is passed over; other damage raises `DamageError`."""
    header = file.readline(_MOST_LINE_BYTES)
    if header not in (HEADER, *_EARLIER_HEADERS):
        if (version := re.fullmatch(rb"thirtyone journal ([0-9]{1,6})\n", header)) and int(version[1]) > VERSION:
            raise DamageError(_("The saved game comes from a newer thirtyone, so update this one."))
        if HEADER.startswith(header.rstrip(b"\0")) and not file.read(1):
            return
        raise DamageError(_("The saved game is not a journal."))
    decoder: msgspec.json.Decoder[Step] = msgspec.json.Decoder(Step)
    mark, number = Mark(len(header)), 1
    while line := file.readline(_MOST_LINE_BYTES):
        number += 1
        checksum = zlib.crc32(body := line[9:-1], mark.checksum)
        if line != b"%08x %s\n" % (checksum, body):
            # A crash cuts the last line short. A power cut can also leave parts of it as zeros.
            if (not line.endswith(b"\n") or b"\0" in line) and not file.read(1):
                return
            raise DamageError(_("The saved game is damaged at line {number}.", number=number))
        try:
            step = decoder.decode(body)
        except (ValueError, RecursionError):
            raise DamageError(_("The saved game makes no sense at line {number}.", number=number)) from None
        mark = Mark(mark.size + len(line), checksum)
        yield step, mark
