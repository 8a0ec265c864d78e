import pytest

import thirtyone_protocol as wire
from tests.host.party import Party
from thirtyone_tui.errors import BadInputError


def names(guest):
    return [person.name for person in guest.room.people]


def test_a_seat_cannot_be_taken_by_using_its_name():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    ben.drop()
    impostor = party.join("Ben")
    assert (impostor.me.name, impostor.me.seat, impostor.view.cards) == ("Ben 2", None, ())
    assert ann.room.person(ben.you).presence == "away"


def test_a_token_brings_back_the_seat_and_its_cards_under_any_name():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    cards = ben.view.cards
    ben.drop()
    ben.connect(name="Somebody")
    assert (ben.me.name, ben.view.cards) == ("Ben", cards)
    assert ann.room.person(ben.you).presence == "here"


def test_a_new_connection_replaces_one_that_the_host_has_not_yet_missed():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    old = ben.peer
    ben.connect()
    party.carry_out(party.table.drop(old, party.now))
    assert [reply.code for reply in ben.heard if isinstance(reply, wire.Goodbye)] == ["replaced"]
    assert ann.room.person(ben.you).presence == "here"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ann", "ann 2"),
        ("Ａnn", "Ａnn 2"),
        ("A\u200dnn", "A\u200dnn 2"),
        ("[/x]", "[/x]"),
        ("\x1b[31mRed\x1b[0m", "Red"),
        ("Ann\u3164", "Ann 2"),
        ("A\ufe0fn\u2800n", "A\ufe0fn n 2"),
        ("\u0410nn", "\u0410nn 2"),
        ("\u3164\u2800\uffa0", "Guest"),
        ("  ", "Guest"),
        ("x" * 300, "x" * 24),
    ],
)
def test_every_name_is_safe_short_and_unlike_the_others(typed, shown):
    _, guest = Party().seat("Ann", typed)
    assert guest.me.name == shown


def test_a_watcher_cannot_move_or_become_a_player_by_reconnecting():
    party = Party()
    ann, _ = party.seat("Ann", "Ben")
    watcher = party.join("TV", watch=True)
    watcher.connect(watch=False)
    ann.send(wire.Deal(0))
    assert (watcher.me.role, watcher.me.seat, watcher.view.cards) == ("watcher", None, ())
    assert watcher.send(wire.Play(watcher.number, wire.Move("draw"))) == "watching_this_game"
    assert watcher.send(wire.SetRole(watcher.you, "player")) == "not_in_charge"
    assert watcher.send(wire.SitOut(False)) == "only_watching"


def test_a_full_table_turns_a_player_away_but_lets_them_watch():
    party = Party("house", robots=("easy",) * 7)
    party.seat("Ann", "Ben")
    tenth = party.join("Cy")
    assert [(reply.code, reply.phrase.values) for reply in tenth.heard] == [("full", {"game": "House", "most": 9})]
    assert party.join("Cy", watch=True).me.role == "watcher"


def test_the_last_place_is_kept_for_the_owner():
    party = Party("house", robots=("easy",) * 8)
    assert party.join("Quick").goodbye_code == "full"
    assert party.join("Ann", owner=True).in_charge


def test_a_person_who_is_away_keeps_their_seat_at_a_full_table():
    party = Party("house", robots=("easy",) * 7)
    _, ben = party.seat("Ann", "Ben")
    ben.drop()
    party.wait(3600)
    assert party.join("Cy").goodbye_code == "full"
    assert ben.connect().me.role == "player"


def test_a_program_long_gone_that_never_played_gives_up_its_place():
    party = Party("house", robots=("easy",) * 7)
    ann, ben = party.join("Ann", owner=True), party.join("Ben", robot="easy")
    ben.drop()
    party.wait(59)
    assert party.join("Cy").goodbye_code == "full"
    party.wait(1)
    party.join("Cy")
    assert "Ben" not in names(ann)
    assert "Cy" in names(ann)


def test_more_robots_than_the_deck_serves_are_refused_before_the_table_opens():
    with pytest.raises(BadInputError, match="House has cards for 9 players at most, not 10"):
        Party("house", robots=("easy",) * 9)


def test_a_locked_table_admits_only_those_who_have_a_place():
    party = Party()
    ann, ben = party.seat("Ann", "Ben")
    ann.send(wire.SetTable(wire.TableSettings(locked=True)))
    ben.drop()
    assert party.join("Cy").goodbye_code == party.join("TV", watch=True).goodbye_code == "locked"
    assert ben.connect().goodbye_code is None


def test_a_locked_table_that_everyone_has_left_opens_again():
    party = Party(headless=True)
    (ann,) = party.seat("Ann")
    ann.send(wire.SetTable(wire.TableSettings(locked=True)))
    ann.send(wire.Leave())
    assert party.join("Ben").in_charge


def test_somebody_removed_stays_out_also_after_a_crash():
    party = Party()
    ann, ben = party.seat("Ann", "Ben")
    ann.send(wire.Remove(ben.you))
    assert (ben.goodbye_code, names(ann)) == ("removed", ["Ann"])
    party.restart()
    assert not party.table.knows(ben.hello.token)
    assert ben.connect().goodbye_code == "removed"


def test_the_first_person_runs_a_headless_table_also_after_a_reload():
    party = Party(headless=True)
    program, watcher = party.join("Bot", robot="easy"), party.join("TV", watch=True)
    ann, ben = party.seat("Ann", "Ben")
    assert [guest.in_charge for guest in (program, watcher, ann, ben)] == [False, False, True, False]
    ann.drop()
    assert not ben.in_charge
    assert ann.connect().in_charge


def test_a_guest_who_is_quicker_than_the_owner_is_not_in_charge():
    assert not Party().join("Quick").in_charge


def test_a_guest_left_in_charge_cannot_unseat_the_owner():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    ann.drop()
    party.wait(30)
    assert ben.in_charge
    for order in (wire.Remove(ann.you), wire.SetRole(ann.you, "watcher"), wire.HandOver(ann.you, ben.you)):
        assert ben.send(order) in ("host_stays", "host_decides", "hosts_seat_stays")
    assert ann.connect().in_charge


def test_the_owner_gets_their_seat_back_after_a_crash_without_the_token():
    party = Party()
    ann, _ = party.start("Ann", "Ben")
    party.restart()
    again = party.join("Whoever", owner=True)
    assert (again.me.name, again.view) == ("Ann", ann.view)


def test_the_journal_holds_no_token():
    party = Party()
    (ann,) = party.seat("Ann")
    assert all(getattr(entry, "key", None) != ann.hello.token for entry in party.journal)
    assert party.table.knows(ann.hello.token)
