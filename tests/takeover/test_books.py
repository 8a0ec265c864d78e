"""No takeover, split, full disk or damaged file loses a finished game, counts one twice or changes a bill."""

from collections import Counter

import pytest

import thirtyone_protocol as wire
from tests.takeover.laptops import Home, finish_game, meet, move_to, play_hands, step
from thirtyone_tui.host.journal.entries import Member, PotWon
from thirtyone_tui.ledger.entries import Ending, FinalLine, Paid, item_of


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, "scat", {"lives": "2", "free_life": "no", "stake": "5"}, seed=3)


def play_games(table, games):
    for _game in range(games):
        finish_game(table)


def winnings(*tables, but_not=()):
    """Added up from the pots in these tables' journals, apart from the ledger."""
    pots, totals = {}, Counter()
    for table in tables:
        names = {entry.id: entry.name for entry in table.journal if isinstance(entry, Member)}
        pots |= {pot.game: (pot, names) for pot in table.journal if isinstance(pot, PotWon) and pot not in but_not}
    for pot, names in pots.values():
        totals.subtract({names[each.person]: each.amount for each in pot.paid})
        totals.update({names[each.person]: each.amount for each in pot.shares})
    return totals


def assert_books(laptops, games, totals):
    """On each laptop's disk, and in the room of each that is at a table."""
    for laptop in laptops:
        laptop.machine.restart()
        bill = laptop.machine.bill(laptop.room.evening)
        assert (len(bill.games), Counter(bill.totals["$"])) == (games, totals), laptop
        assert bill.due == laptops[0].machine.bill(laptop.room.evening).due
        if laptop.at:
            assert laptop.room.games == games
            assert Counter({each.name: each.balance.get("$", 0) for each in laptop.room.people}) == totals


def test_an_old_host_that_resumes_a_week_later_learns_the_games_that_it_missed(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(ann.table, 1)
    play_games(second := move_to(ben, cy), 3)
    ben.crash()
    home.wait(7 * 86_400)
    cy.sit_at(ann.resume())
    assert_books([ann, ben, cy], 4, winnings(second))
    assert "games_arrived" in ann.notices
    assert [game.counts for game in ann.room.other_games] == [True] * 3


def test_an_evening_that_the_others_finished_and_ended_is_not_played_or_asked_for_again(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(ann.table, 1)
    play_hands(ann.table, 1)
    play_games(second := move_to(ben, cy), 1)
    paid = cy.room.debts[0]
    ben.send(wire.Tick(paid))
    ben.send(wire.EndEvening())
    final_bill, table = cy.room.debts, ann.resume()
    assert ann.room.phase == "playing"
    cy.sit_at(table)
    assert ann.notices[-2:] == ["finished_elsewhere", "evening_ended_already"]
    assert ann.send(wire.Deal(0)) is not None
    home.wait(2)
    assert (ann.goodbye.phrase.code, ann.room.debts, ann.room.paid) == ("bye_had_ended", final_bill, (paid,))
    assert_books([ann, ben, cy], 2, winnings(second))


def test_an_end_does_not_close_a_table_that_has_finished_hands_which_it_did_not_know(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(first := ann.table, 1)
    cy.drop()
    cy.take_over()
    cy.send(wire.EndEvening())
    play_games(first, 2)
    before = ann.room.debts
    cy.sit_at(first)
    home.wait(5)
    assert (first.table.closed, ann.room.debts) == (False, before)
    ann.send(wire.EndEvening())
    assert_books([ann, ben, cy], 3, winnings(first))


@pytest.mark.parametrize("cy_has_company", [False, True])
def test_somebody_who_left_early_and_resumes_first_costs_nobody_a_game(home, cy_has_company):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(first := ann.table, 1)
    cy.drop()
    play_games(first, 3)
    ann.crash()
    early = cy.take_over(is_live=False)
    if cy_has_company:
        ben.sit_at(early)
    late = ann.resume()
    late.compare_with(early)
    early.compare_with(late)
    (table,) = home.tables
    assert table is (early if cy_has_company else late)
    for laptop in (ann, ben, cy):
        laptop.at or laptop.sit_at(table)
    assert_books([ann, ben, cy], 4, winnings(first))


def test_a_guest_whose_disk_was_full_for_two_games_takes_over_with_all_five(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(first := ann.table, 1)
    ben.machine.disk_is_full = True
    play_games(first, 2)
    ben.machine.disk_is_full = False
    play_games(first, 2)
    ben.machine.restart()
    ben.read_copy()
    move_to(ben)
    assert_books([ben, cy], 5, winnings(first))


def test_guests_keep_their_copies_when_the_hosts_disk_is_full_and_its_table_is_closed(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    ann.machine.disk_is_full = True
    play_games(first := ann.table, 2)
    play_hands(first, 1)
    first.carry_out(first.table.close(home.now, cut_short=True))
    assert not ben.terms.has_whole_evening
    cy.sit_at(ben.take_over())
    assert cy.view.hand == 1
    assert_books([ben, cy], 2, winnings(first))


def test_a_guest_gives_up_its_copy_only_once_its_disk_has_the_ended_evening(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    cy.machine.disk_is_full = True
    play_games(ann.table, 1)
    ann.send(wire.EndEvening())
    assert (ben.terms.has_whole_evening, cy.terms.has_whole_evening) == (True, False)


def test_a_laptop_that_was_away_for_five_games_catches_up_on_all_of_them(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(table := ann.table, 1)
    cy.drop()
    play_games(table, 5)
    cy.sit_at(table)
    assert_books([ann, ben, cy], 6, winnings(table))


def split(home):
    """Ann and Ben go on at Ann's laptop, and Cy and Dee at Cy's, in the middle of a game."""
    ann, _ben, cy, dee, _eve = laptops = home.start("Ann", "Ben", "Cy", "Dee", "Eve")
    play_hands(ann.table, 1)
    for laptop in (cy, dee):
        laptop.drop()
    dee.sit_at(cy.take_over())
    cy.send(wire.Deal(cy.number))
    return laptops


def test_after_a_split_every_game_counts_and_the_one_that_was_finished_twice_counts_once(home):
    ann, ben, cy, dee, eve = split(home)
    larger, smaller = ann.table, cy.table
    play_games(larger, 1)
    play_games(smaller, 3)
    smaller.compare_with(larger)
    for laptop in (cy, dee):
        laptop.sit_at(larger)
    assert_books([ann, ben, cy, dee, eve], 3, winnings(smaller, larger))
    twice, *others = ann.room.other_games
    assert (twice.outplayed, [game.outplayed for game in others]) == ((cy.you, dee.you), [(), ()])
    assert twice.winners == tuple(ann.room.person(each).name for each in ann.room.winners)


def test_games_from_the_losing_side_count_alike_everywhere_when_somebody_who_left_it_meets_the_others_later(home):
    ann, ben, cy, dee, eve = split(home)
    larger, smaller = ann.table, cy.table
    play_games(larger, 1)
    play_games(smaller, 2)
    dee.drop()
    cy.crash()
    ann.send(wire.EndEvening())
    meet([dee.machine, ben.machine])
    meet([ben.machine, ann.machine, eve.machine])
    assert_books([ann, ben, dee, eve], 2, winnings(smaller, larger))


def test_whoever_is_in_charge_can_take_a_game_from_another_table_out_and_put_it_back(home):
    ann, ben, cy, _dee, _eve = split(home)
    play_games(ann.table, 1)
    play_games(smaller := cy.table, 2)
    smaller.compare_with(larger := ann.table)
    cy.sit_at(larger)
    second = ann.room.other_games[-1].game
    assert ben.send(wire.CountGame(second, counts=False)) == "not_in_charge"
    ann.send(wire.CountGame(second, counts=False))
    assert_books([ann, ben, cy], 1, winnings(larger))
    ann.send(wire.CountGame(second, counts=True))
    assert ann.room.games == 2


def test_somebody_who_played_only_at_the_other_table_is_in_the_bill(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(first := ann.table, 1)
    cy.drop()
    home.laptop("Fay").sit_at(other := cy.take_over())
    play_games(other, 1)
    cy.crash()
    cy.sit_at(first)
    assert_books([ann, ben, cy], 2, winnings(first, other))
    assert [each.presence for each in ann.room.people if each.name == "Fay"] == ["left"]


def test_a_table_takes_the_later_hands_of_its_game_from_a_guest_who_saw_them(tmp_path):
    home = Home(tmp_path, "scat", {"lives": "9", "stake": "5"})
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_hands(first := ann.table, 1)
    step(first)
    ben.drop()
    play_hands(first, 3)
    lives = cy.view.players
    ann.crash()
    cy.sit_at(second := ben.take_over())
    assert (second.hands, ben.view.players, ben.notices[-1]) == (first.hands, lives, "hands_arrived")
    play_games(second, 1)
    (game,) = cy.machine.games()
    assert cy.machine.ledger.attached(game.record).count(b"[[hands]]") == game.summary.hands == len(second.hands)


def test_a_table_that_has_finished_a_different_hand_takes_none(tmp_path):
    home = Home(tmp_path, "scat", {"lives": "9", "stake": "5"})
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    ben.drop()
    play_hands(ann.table, 3)
    ann.crash()
    second = ben.take_over()
    ben.send(wire.Deal(ben.number))
    play_hands(second, 1)
    cy.sit_at(second)
    assert len(second.hands) == 1


def test_a_resumed_table_takes_up_the_game_that_the_others_had_begun_since(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(ann.table, 1)
    second = move_to(ben, cy)
    home.laptop("Dee").sit_at(second)
    play_games(second, 1)
    play_hands(second, 1)
    assert cy.room.phase == "playing"
    shown = cy.view.players, [each.name for each in cy.room.people if each.seat is not None]
    ben.crash()
    cy.sit_at(ann.resume())
    assert (ann.view.players, [each.name for each in ann.room.people if each.seat is not None]) == shown
    assert ann.room.games == 2


def test_after_a_takeover_only_those_who_have_sat_down_there_are_staked(home):
    ann, ben, cy, dee = home.start("Ann", "Ben", "Cy", "Dee")
    play_games(ann.table, 1)
    dee.send(wire.Ready(dee.number))
    before = dee.me.balance
    play_games(move_to(ben, cy), 1)
    assert (ben.room.person(dee.you).balance, ben.room.person(dee.you).games) == (before, 1)


def test_a_changed_character_in_a_copy_is_noticed_and_the_next_host_mends_it(home):
    ann, ben = home.start("Ann", "Ben")
    play_games(table := ann.table, 1)
    ben.drop()
    path = ben.copy.store.path
    path.write_bytes(path.read_bytes().replace(b'"previous":null', b'"previous":nulL'))
    ben.read_copy()
    assert ben.copy.lines() is None
    ben.sit_at(table)
    assert len(ben.copy.lines()) == len(table.term.log.pages)


def test_a_changed_amount_in_a_ledger_is_named_and_mended_and_never_counted(home):
    ann, ben = home.start("Ann", "Ben")
    play_games(table := ann.table, 1)
    ben.drop()
    path = ben.machine.ledger.path
    path.write_bytes(path.read_bytes().replace(b",-500,", b",-100,"))
    assert (ben.machine.games(), list(ben.machine.ledger.damaged.values())) == ([], [ben.room.evening])
    ben.sit_at(table)
    assert ben.machine.ledger.damaged == {}
    assert_books([ann, ben], 1, winnings(table))


def test_a_guest_can_pass_on_a_tick_but_cannot_invent_a_game_or_a_line(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(table := ann.table, 1)
    cy.drop()
    evening, (game,) = cy.room.evening, cy.machine.games()
    bill = cy.machine.bill(evening)
    invented = Ending(evening, "f" * 16, game.summary, game.ending.attached, ended=1.0)
    cy.machine.ledger.add(map(item_of, [invented, bill.new_line("Ann", "Cy", 9900, "$"), *bill.tick(bill.due[:1], 0)]))
    cy.terms = None
    with pytest.MonkeyPatch.context() as patch:  # this laptop offers all that it holds
        patch.setattr(
            "thirtyone_tui.ledger.transfer.trust.EveningTrust.passed_unasked",
            lambda trust: list(cy.machine.ledger.entries()),
        )
        cy.sit_at(table)
    kinds = Counter(type(entry) for entry in ben.machine.ledger.entries().values())
    assert (kinds[Ending], kinds[FinalLine], kinds[Paid], len(ann.room.paid)) == (1, 0, 1, 1)


def test_a_table_takes_nothing_from_a_laptop_that_it_removed_whatever_name_it_comes_back_under(home):
    ann, ben, cy = home.start("Ann", "Ben", "Cy")
    play_games(table := ann.table, 1)
    ann.send(wire.Remove(cy.you))
    home.laptop("Dee").sit_at(rival := cy.take_over())
    play_games(rival, 1)
    home.machines["Zed"] = cy.machine
    home.laptop("Zed").sit_at(table)
    assert (ann.room.games, len(ben.machine.games()), len(cy.machine.games())) == (1, 1, 2)
