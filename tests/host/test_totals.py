from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from thirtyone_protocol import Debt
from thirtyone_protocol.room import Share
from thirtyone_tui.host.journal.entries import PotWon
from thirtyone_tui.host.table.state.totals import Totals
from thirtyone_tui.records.settlement import settlement


def won(game, winner, paid, unit="€"):
    return PotWon(game, unit, tuple(Share(*each) for each in paid.items()), (Share(winner, sum(paid.values())),))


def test_pots_are_netted_over_the_evening():
    totals = Totals()
    totals.count_pot(won("a", 10, {10: 50, 11: 100, 12: 50}))
    totals.count_pot(won("b", 11, {10: 50, 11: 50, 12: 50}))
    assert [totals.balance(person) for person in (10, 11, 12)] == [{"€": 100}, {"€": 0}, {"€": -100}]
    assert totals.debts == (Debt(12, 10, 100, "€"),)


def test_sweets_never_pay_for_euros():
    totals = Totals()
    totals.count_pot(won("a", 1, {1: 100, 2: 100}))
    totals.count_pot(won("b", 2, {1: 100, 2: 100}, "sweets"))
    assert totals.debts == (Debt(2, 1, 100, "€"), Debt(1, 2, 100, "sweets"))


def test_equal_amounts_settle_each_other():
    assert len(list(settlement({1: 5, 2: 4, 3: -4, 4: -3, 5: -2}))) == 3


@given(st.lists(st.integers(-10_000, 10_000), min_size=1, max_size=15))
def test_the_payments_make_everyone_even_and_are_fewer_than_the_people(amounts):
    balances = Counter(dict(enumerate([*amounts, -sum(amounts)])))
    debts = list(settlement(balances))
    for payer, payee, amount in debts:
        assert amount > 0
        balances[payer] += amount
        balances[payee] -= amount
    assert not any(balances.values())
    assert len(debts) < len(balances)
