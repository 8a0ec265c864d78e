from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from thirtyone_protocol import Debt, Standing
from thirtyone_tui.engine import Game
from thirtyone_tui.host.table.totals import Ledger, settlement
from thirtyone_tui.rules import build


def won(winner, buy_backs, **changes):
    players = tuple(Standing(0, buy_backs=count) for count in buy_backs)
    return replace(Game(build("petrangola", changes), players), winner=winner)


def test_games_and_buy_backs_are_netted_over_the_evening():
    ledger = Ledger()
    ledger.enter(won(0, [0, 1, 0], stake="0.5"), [10, 11, 12])  # +1.50, -1.00, -0.50
    ledger.enter(won(1, [0, 0, 0], stake="0.5"), [12, 11, 10])  # -0.50, +1.00, -0.50
    assert [ledger.balance(person) for person in (10, 11, 12)] == [{"€": 100}, {"€": 0}, {"€": -100}]
    assert ledger.debts == (Debt(12, 10, 100, "€"),)


def test_sweets_never_pay_for_euros():
    ledger = Ledger()
    ledger.enter(won(0, [0, 0]), [1, 2])
    ledger.enter(won(1, [0, 0], stake_unit="sweets"), [1, 2])
    assert ledger.debts == (Debt(2, 1, 100, "€"), Debt(1, 2, 100, "sweets"))


def test_a_game_for_fun_counts_as_a_win_and_costs_nothing():
    ledger = Ledger()
    ledger.enter(won(0, [0, 0], stake="0"), [1, 2])
    assert (ledger.wins[1], ledger.balance(2), ledger.debts) == (1, {}, ())


def test_equal_amounts_settle_each_other():
    assert len(settlement({1: 5, 2: 4, 3: -4, 4: -3, 5: -2}, "$")) == 3


@given(st.lists(st.integers(-10_000, 10_000), min_size=1, max_size=15))
def test_the_payments_make_everyone_even_and_are_fewer_than_the_people(amounts):
    balances = Counter(dict(enumerate([*amounts, -sum(amounts)])))
    debts = settlement(balances, "$")
    for debt in debts:
        assert debt.amount > 0
        balances[debt.payer] += debt.amount
        balances[debt.payee] -= debt.amount
    assert not any(balances.values())
    assert len(debts) < len(balances)
