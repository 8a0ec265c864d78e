"""The same entries give the same totals, bills and league, in whatever order and by whatever merges they came."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from thirtyone_tui.ledger.bill import Bill, settlement
from thirtyone_tui.ledger.entries import (
    Adjustment,
    Ending,
    FinalLine,
    LeftStake,
    PlayedOut,
    Renamed,
    RobotName,
    SameName,
    Undo,
    digest,
    entry_id,
    next_made,
)
from thirtyone_tui.ledger.games import ended_games, mark_counting
from thirtyone_tui.ledger.keys import name_key
from thirtyone_tui.records.summary import Result, Summary

EVENINGS = "friday", "sunday"
NAMES = "Ann", "ann", "Ben", "Cy", "Cyril", "Dee"
UNITS = "$", "sweet", "Sweets"
HOUR = 3600


def ending(game, money, *, evening="friday", ended=0.0, present=None, takeovers=0, unit="$"):
    """The first in `money` has won."""
    results = tuple(Result(name, min(at + 1, 2), 0, 0, 0, won, False) for at, (name, won) in enumerate(money.items()))
    summary = Summary(game, 0.0, "Scat", 1, results[0].name, unit, results, "scat", evening)
    present = tuple(money if present is None else present)
    return Ending(evening, game, summary, digest(repr(summary).encode()), ended, present, takeovers)


def by_id(*entries):
    return {entry_id(entry): entry for entry in entries}


def bill_of(entries, evening="friday"):
    own = {each_id: entry for each_id, entry in entries.items() if entry.evening == evening}
    return Bill(evening, [game for game in ended_games(entries) if game.ending.evening == evening], own)


def something_new(entries, rng):
    """What one laptop might write next, from what it holds."""
    evening, (one, other) = rng.choice(EVENINGS), rng.sample(NAMES[1:], 2)
    bill, now, games = bill_of(entries, evening), rng.randrange(10), ended_games(entries)
    stake, game = rng.choice((50, 100, 333)), rng.choice(games) if games else None
    money = {rng.choice((one, one.upper())): 2 * stake, other: -stake, "Eve": -stake}
    how = {"ended": float(rng.choice((0, 5, 13)) * HOUR), "takeovers": rng.randrange(2), "unit": rng.choice(UNITS)}
    new_game = [
        ending(f"{evening} {rng.randrange(4)}", money, evening=evening, present=NAMES[: rng.randrange(3)], **how)
    ]
    made = next_made(entries, now)
    options = [
        new_game,
        new_game,
        bill.open,
        bill.settling(one),
        bill.tick(bill.due[:1], now),
        bill.untick(bill.paid[0]) if bill.paid else [],
        [Renamed(evening, one, other, False, rng.randrange(2))],
        [LeftStake(evening, f"{evening} {rng.randrange(5)}", one, other, stake, "$", made)],
        [SameName("", one, other, made)],
        [RobotName("", one, made)],
        [Undo("", tuple(each for each, entry in sorted(entries.items()) if isinstance(entry, SameName)))],
    ]
    if game:
        first, second = (result.name for result in game.ending.summary.results[:2])
        options += [
            mark_counting(entries, game.ending, now, counts=rng.random() < 0.5),
            [Adjustment(game.ending.evening, game.id, second, ((first, -stake), (second, stake)))],
            [PlayedOut(game.ending.evening, game.id, game.ending.summary, digest(rng.randbytes(1)))],
        ]
    return by_id(*rng.choice(options))


def all_that_is_shown(entries):
    bills = [bill_of(entries, evening) for evening in EVENINGS]
    return ended_games(entries), [(repr(bill.totals), bill.due, bill.paid, bill.open) for bill in bills]


def shuffled(entries, rng):
    return dict(rng.sample(list(entries.items()), len(entries)))


@given(st.integers(0, 2**32))
@settings(max_examples=60)
def test_laptops_that_write_apart_and_merge_in_any_order_show_the_same(seed):
    rng, laptops = Random(seed), [{}, {}, {}]
    for _step in range(30):
        ours, theirs = rng.sample(laptops, 2)
        final_before = {line for line in ours.values() if isinstance(line, FinalLine)}
        ours |= shuffled(theirs, rng) if rng.random() < 0.25 else something_new(ours, rng)
        for evening in EVENINGS:
            bill = bill_of(ours, evening)
            assert_lines_add_up(bill)
            assert not final_before & set(bill.open), "a final line is open again"
    one, two, three = laptops
    merges = (one | two) | three, three | (two | one), shuffled(two | three | one, rng)
    first, *others = map(all_that_is_shown, merges)
    assert others == [first, first]


def assert_lines_add_up(bill):
    left = Counter(
        {(name_key(name), unit): total for unit, each in bill.totals.items() for name, total in each.items()}
    )
    assert sum(left.values()) == 0
    for line in (*bill.due, *bill.paid):
        left.update({(name_key(line.payer), line.unit): line.amount, (name_key(line.payee), line.unit): -line.amount})
    assert not any(left.values())
    assert len({(frozenset(line[:2]), line.unit) for line in bill.due}) == len(bill.due)


def counting_winner(*endings):
    (game,) = [game for game in ended_games(by_id(*endings)) if game.status == "counts"]
    return game.summary.winner


def test_of_two_endings_the_one_with_more_people_present_counts_and_then_the_one_with_fewer_takeovers():
    anns = ending("g", {"Ann": 1, "Ben": -1}, present=["Ann"], takeovers=0)
    bens = ending("g", {"Ben": 1, "Ann": -1}, present=["Ben", "Cy"], takeovers=2, ended=12.0 * HOUR)
    cys = ending("g", {"Cy": 1, "Ann": -1}, present=["Ann", "Cy"], takeovers=1, ended=5.0)
    assert [counting_winner(anns, bens), counting_winner(anns, bens, cys)] == ["Ben", "Cy"]


def test_an_ending_more_than_twelve_hours_after_the_first_is_only_a_replay():
    first = ending("g", {"Ann": 1, "Ben": -1}, present=["Ann"], takeovers=1)
    next_week = ending("g", {"Ben": 1, "Ann": -1}, ended=12.0 * HOUR + 1)
    assert [(game.summary.winner, game.status) for game in ended_games(by_id(first, next_week))] in (
        [("Ann", "counts"), ("Ben", "superseded")],
        [("Ben", "superseded"), ("Ann", "counts")],
    )


def test_an_adjustment_counts_once_and_only_while_its_ending_does():
    ours = ending("g", {"Ann": 200, "Ben": -100, "Cy": -100}, present=["Ann"])
    refunds = [Adjustment("friday", entry_id(ours), name, (("Ann", -100), (name, 100))) for name in ("Cy", "CY")]
    theirs = ending("g", {"Ben": 200, "Ann": -100, "Cy": -100}, ended=1.0)
    assert bill_of(by_id(ours, *refunds)).totals == {"$": {"Ann": 100, "Ben": -100, "Cy": 0}}
    assert bill_of(by_id(ours, *refunds, theirs)).totals == {"$": {"Ben": 200, "Ann": -100, "Cy": -100}}


def test_a_tick_survives_an_undo_that_did_not_know_of_it():
    game = by_id(ending("g", {"Ann": 100, "Ben": -100}))
    anns, bens = (game | by_id(*bill_of(game).tick(bill_of(game).due, now)) for now in (1, 2))
    anns |= by_id(*bill_of(anns).untick(bill_of(anns).paid[0]))
    assert [(len(bill_of(each).due), len(bill_of(each).paid)) for each in (anns, anns | bens)] == [(1, 0), (0, 1)]


def test_the_final_lines_of_a_table_that_knew_less_cancel_out():
    first = by_id(ending("1", {"Ann": 200, "Ben": -100, "Cy": -100}))
    all_games = first | by_id(ending("2", {"Cy": 600, "Ann": -300, "Ben": -300}))
    early, true = (each | by_id(*bill_of(each).open) for each in (first, all_games))
    assert [line[:3] for line in bill_of(early | true).due] == [("Ben", "Cy", 400), ("Ann", "Cy", 100)]


def test_sweets_never_pay_for_dollars():
    games = ending("1", {"Ann": 100, "Ben": -100}), ending("2", {"Ben": 100, "Ann": -100}, unit="sweets")
    assert [line[:4] for line in bill_of(by_id(*games)).due] == [
        ("Ben", "Ann", 100, "$"),
        ("Ann", "Ben", 100, "sweets"),
    ]


def test_equal_amounts_settle_each_other():
    assert len(list(settlement({"a": 5, "b": 4, "c": -4, "d": -3, "e": -2}))) == 3


@given(st.lists(st.integers(-10_000, 10_000), min_size=1, max_size=15))
def test_the_payments_make_everyone_even_and_are_fewer_than_the_people(amounts):
    balances = Counter({str(at): amount for at, amount in enumerate([*amounts, -sum(amounts)])})
    lines = list(settlement(balances))
    for payer, payee, amount in lines:
        assert amount > 0
        balances.update({payer: amount, payee: -amount})
    assert not any(balances.values())
    assert len(lines) < len(balances)
