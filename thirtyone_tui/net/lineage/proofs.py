"""Signatures that show who had a seat at an evening. No I/O. `protocol/TAKEOVER.md` lists what is signed."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from thirtyone_protocol.takeover import Progress, Standby, Term


class Signer:
    """An Ed25519 key made from a secret."""

    def __init__(self, secret: bytes) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self._private = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"thirtyone key\0" + secret).digest())
        self.key = self._private.public_key().public_bytes_raw()

    def sign(self, message: bytes) -> bytes:
        return self._private.sign(message)


def host_signer(certificate: str) -> Signer:
    """The PEM holds the certificate's private key, so a host has no second secret to keep."""
    return Signer(certificate.encode())


def prove_seat(seat: Signer, table_key: bytes, token: bytes) -> Standby:
    return Standby(seat.key, seat.sign(_seat_message(table_key, token)))


def is_seat_proven(standby: Standby, table_key: bytes, token: bytes) -> bool:
    return is_signed(standby.seat_key, standby.proof, _seat_message(table_key, token))


def prove_host(host: Signer, challenge: bytes, address: str) -> bytes:
    """For a phone, which has no TLS to show it who answers at that address. The challenge has 32 bytes."""
    return host.sign(b"thirtyone host\0" + challenge + address.encode())


def vouch(host: Signer, seat_key: bytes) -> bytes:
    return host.sign(_voucher_message(seat_key))


def first_term(table_key: bytes, host: Signer, seat: Signer, now: float) -> Term:
    """Signed by the host key, or any guest with a voucher could pose as the first host."""
    unsigned = Term(table_key, host.key, seat.key, vouch(host, seat.key), Progress(), int(now), b"")
    return replace(unsigned, signature=host.sign(_term_message(None, unsigned)))


def next_term(
    lineage: Sequence[Term], table_key: bytes, host: Signer, seat: Signer, voucher: bytes, start: Progress, now: float
) -> Term:
    unsigned = Term(table_key, host.key, seat.key, voucher, start, int(now), b"")
    return replace(unsigned, signature=seat.sign(_term_message(lineage[-1], unsigned)))


def evening_id(lineage: Sequence[Term]) -> bytes:
    return lineage[0].host_key


def is_lineage_valid(lineage: Sequence[Term], evening: bytes, table_key: bytes) -> bool:
    """Whether it leads from that evening's first host to the table with this key."""
    if evening_id(lineage) != evening or lineage[-1].table_key != table_key:
        return False
    return all(
        is_signed((before or term).host_key, term.voucher, _voucher_message(term.seat_key))
        and is_signed(term.seat_key if before else evening, term.signature, _term_message(before, term))
        for before, term in zip((None, *lineage), lineage, strict=False)
    )


def _seat_message(table_key: bytes, token: bytes) -> bytes:
    return b"thirtyone seat\0" + table_key + hashlib.sha256(token).digest()


def _voucher_message(seat_key: bytes) -> bytes:
    return b"thirtyone voucher\0" + seat_key


def _term_message(before: Term | None, term: Term) -> bytes:
    numbers = b"".join(number.to_bytes(8, "big") for number in (term.start.hands, term.start.games, term.opened))
    keys = term.table_key + term.host_key + term.seat_key
    return b"thirtyone term\0" + (before.signature if before else b"") + keys + numbers


def is_signed(key: bytes, signature: bytes, message: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        return False
    return True
