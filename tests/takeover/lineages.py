"""Hosts of one evening as keys alone, with no table."""

from thirtyone_protocol.replies import TableStatus
from thirtyone_protocol.takeover import CopyHead, Progress
from thirtyone_tui.net.lineage.proofs import Signer, first_term, next_term, vouch


class Host:
    def __init__(self, name, before=None, *, start=None, opened=0):
        self.key = name.encode().ljust(32)
        self.signer, self.seat = Signer(b"host " + name.encode()), seat_of(name)
        if before is None:
            self.lineage = (first_term(self.key, self.signer, self.seat, opened),)
        else:
            voucher = vouch(before.signer, self.seat.key)
            term = next_term(before.lineage, self.key, self.signer, self.seat, voucher, start or Progress(), opened)
            self.lineage = (*before.lineage, term)

    def head(self, **fields):
        return CopyHead(self.lineage, "tonight", **fields)

    def status(self, here=(), away=(), hands=0, **fields):
        return TableStatus(self.lineage, hands, tuple(here), tuple(away), **fields)


def seat_of(name):
    return Signer(b"seat " + name.encode())
