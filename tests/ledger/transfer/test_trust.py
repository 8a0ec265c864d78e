"""Which of an evening's entries are believed when they come unasked."""

import pytest
from msgspec.structs import replace

from tests.ledger.league.entries import add, ending, hosted
from tests.takeover.lineages import Host, seat_of
from thirtyone_tui.ledger.entries import Hosted, NotCounted, SameName, Seated, decode_entry, item_of
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.ledger.transfer.trust import EveningTrust, signed

ANN, BEN, STRANGER = Host("Ann"), "b" * 64, "f" * 64
GAME, MARK = ending(1, "Ann Ben"), item_of(NotCounted("e1", "game", 0))


@pytest.fixture
def trust():
    add(*hosted("e1", {"Ben": BEN}, host=ANN))
    return EveningTrust(open_ledger(), "e1")


def admits(trust, item, sender=BEN):
    return trust.admits(item, decode_entry(item.body), sender)


def test_a_guest_can_pass_a_hosts_entry_on(trust):
    assert admits(trust, signed(GAME, ANN.signer))


@pytest.mark.parametrize(
    "item",
    [
        GAME,
        signed(GAME, seat_of("Ben")),
        replace(GAME, signature=signed(ending(2, "Ann Ben"), ANN.signer).signature),
        replace(GAME, signature=ANN.signer.key),
        signed(ending(1, "Ann Ben", evening="e2"), ANN.signer),
        item_of(Seated("e1", STRANGER, STRANGER)),
        item_of(SameName("e1", "Ann", "Ben", 0)),
    ],
    ids=range(7),
)
def test_an_entry_that_is_invented_wrongly_signed_or_of_another_evening_is_refused(trust, item):
    assert not admits(trust, item)


def test_a_mark_needs_no_signature_but_a_seat(trust):
    assert (admits(trust, MARK), admits(trust, MARK, STRANGER)) == (True, False)


def test_a_successors_entries_are_believed_once_its_lineage_is_known(trust):
    successor = Host("Ben", ANN)
    game = signed(GAME, successor.signer)
    assert [admits(trust, item) for item in (game, item_of(Hosted("e1", successor.lineage)), game)] == [
        False,
        True,
        True,
    ]


def test_a_lineage_from_another_first_host_or_with_a_false_term_is_refused(trust):
    false_term = (*ANN.lineage, Host("Cy", Host("Other")).lineage[-1])
    assert not any(admits(trust, item_of(Hosted("e1", lineage))) for lineage in (Host("Other").lineage, false_term))
    assert not admits(EveningTrust(open_ledger(), "e2"), item_of(Hosted("e2", ANN.lineage)))


def test_nothing_is_taken_from_somebody_who_was_removed_until_that_is_undone(trust):
    trust.note_removed([seat_of("Ben").key])
    later = EveningTrust(open_ledger(), "e1")
    assert (later.had_seat(BEN), admits(later, MARK), admits(later, signed(GAME, ANN.signer))) == (False, False, False)
    later.note_removed([])
    assert admits(EveningTrust(open_ledger(), "e1"), MARK)


def test_only_what_would_be_believed_is_passed_on_with_hosts_and_seats_first():
    host, seat, game = hosted("e1", {"Ben": BEN}, GAME, host=ANN)
    add(game, ending(2, "Ann Ben"), MARK, seat, host)
    assert EveningTrust(open_ledger(), "e1").passed_unasked() == [host.id, seat.id, game.id, MARK.id]
