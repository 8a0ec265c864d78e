import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.takeover.lineages import Host, seat_of
from thirtyone_protocol.takeover import Progress, Removal
from thirtyone_tui.net.lineage.precedence import gives_way, may_follow
from thirtyone_tui.net.lineage.proofs import Signer, is_seat_proven, next_term, prove_seat, vouch

ANN = Host("Ann")
BEN, CY = Host("Ben", ANN, start=Progress(4, 1), opened=10), Host("Cy", ANN, start=Progress(3, 0), opened=11)
DEE = Host("Dee", BEN, start=Progress(6, 1), opened=20)


def winner(one, other):
    assert gives_way(one, other) != gives_way(other, one)
    return (other if gives_way(one, other) else one).lineage[-1].table_key.strip().decode()


def removal(name, term):
    return (Removal(seat_of(name).key, term),)


@pytest.mark.parametrize("host", [ANN, BEN, DEE])
def test_a_guest_follows_any_host_who_descends_from_the_first(host):
    assert may_follow(ANN.head(), host.lineage, host.key)


def test_a_lineage_that_was_overheard_proves_nothing_at_another_table():
    assert not may_follow(ANN.head(), BEN.lineage, b"stranger".ljust(32))
    copied = (*ANN.lineage, replace(BEN.lineage[-1], table_key=b"stranger".ljust(32)))
    assert not may_follow(ANN.head(), copied, b"stranger".ljust(32))


@pytest.mark.parametrize("voucher", [BEN.lineage[-1].voucher, vouch(Signer(b"stranger"), Signer(b"stranger").key)])
def test_a_stranger_has_no_voucher(voucher):
    stranger, key = Signer(b"stranger"), b"stranger".ljust(32)
    term = next_term(ANN.lineage, key, stranger, stranger, voucher, Progress(), 0)
    assert not may_follow(ANN.head(), (*ANN.lineage, term), key)


def test_a_guest_with_a_voucher_cannot_pose_as_the_first_host():
    term = replace(BEN.lineage[-1], host_key=ANN.signer.key)
    assert not may_follow(ANN.head(), (term,), BEN.key)


def test_another_evening_is_not_followed():
    assert not may_follow(ANN.head(), Host("Zed").lineage, Host("Zed").key)


def test_nobody_who_was_removed_is_followed_even_through_a_successor():
    head = ANN.head(removed=removal("Ben", 0))
    assert [may_follow(head, host.lineage, host.key) for host in (BEN, DEE, CY)] == [False, False, True]


def test_the_proof_of_a_seat_holds_for_one_table_and_one_token():
    standby = prove_seat(seat_of("Cy"), BEN.key, b"token")
    assert is_seat_proven(standby, BEN.key, b"token")
    assert not is_seat_proven(standby, ANN.key, b"token")
    assert not is_seat_proven(standby, BEN.key, b"another")


@pytest.mark.parametrize(
    ("one", "other", "goes_on"),
    [
        (ANN.status([0], [1, 2], hands=9), BEN.status([1, 2], [0], hands=5), "Ben"),
        (ANN.status([0, 2], [1], hands=4), BEN.status([1], [0, 2], hands=9), "Ann"),
        (ANN.status([0], [1], hands=4), BEN.status([1], [0], hands=5), "Ben"),
        (ANN.status([0], [1], hands=5), BEN.status([1], [0], hands=5), "Ann"),
        (BEN.status([1], [2]), CY.status([2], [1]), "Ben"),
    ],
)
def test_more_people_go_on_then_more_hands_and_then_the_earlier_host(one, other, goes_on):
    assert winner(one, other) == goes_on


def test_a_host_who_wakes_gives_way_even_on_a_tie_and_before_noticing_that_the_guests_have_gone():
    assert winner(ANN.status([0, 1], waiting=True), BEN.status([1], [0])) == "Ben"


def test_a_guest_who_resumes_while_the_host_plays_on_gives_way():
    assert winner(ANN.status([], [1]), BEN.status([1], waiting=True)) == "Ann"


def test_a_successor_cannot_claim_people_whom_the_host_sees_or_never_seated():
    assert winner(ANN.status([0, 2], [1]), BEN.status(range(12), hands=99)) == "Ann"


def test_somebody_who_was_removed_loses_whatever_they_claim():
    boast = CY.status(range(12), hands=99, removed=removal("Ben", 0))
    assert not gives_way(BEN.status([1], range(2, 12), removed=removal("Cy", 0)), boast)
    assert winner(ANN.status([], range(12), removed=removal("Cy", 0)), CY.status(range(12))) == "Ann"


def test_removing_the_other_host_after_taking_over_wins_nothing():
    assert winner(ANN.status([0, 2], [1]), BEN.status([1], [2], removed=removal("Ann", 1))) == "Ann"
    assert winner(CY.status([2, 3], [1]), BEN.status([1], [2, 3], removed=removal("Cy", 1))) == "Cy"


PEOPLE = st.sets(st.integers(0, 4))
FIELDS = st.fixed_dictionaries({"here": PEOPLE, "away": PEOPLE, "hands": st.integers(0, 2), "waiting": st.booleans()})


@settings(max_examples=60)
@given(st.permutations([ANN, BEN, CY, DEE]), FIELDS, FIELDS)
def test_of_two_tables_exactly_one_gives_way(hosts, ours, theirs):
    assert winner(hosts[0].status(**ours), hosts[1].status(**theirs))
