"""Records as people type them, and records that break the rules."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.reading import parse_record, read_record
from thirtyone_tui.records.replaying import outcome
from thirtyone_tui.records.summary import MAX_BYTES

TESTS = Path(__file__).parents[1]
SAMPLE = (TESTS / "samples" / "record-1.toml").read_text(encoding="utf-8")
RESTOCK = (TESTS / "records" / "cases" / "scat-new-stock.toml").read_text(encoding="utf-8")


def edited(old, new, text=SAMPLE):
    assert old in text
    return outcome(parse_record(text.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"As Ks 7h"', '"a♠️, K♠,7H"'),
        ('"As Ks 7h"', '["As", "Ks", "7h"]'),
        ('"As Ks 7h"', "“AsKs7h”"),
        ("Qs 8d 9d", "Qs 8d 9d 10h Tc"),
        ('"Ann: swap 7h for Qs"', '" ann :  SWAP 7♥ For qs "'),
        ('"Cy: keep"', '"Cy:Keep"'),
        ('dealer = "Cy"', 'Dealer = "CY"'),
        ('"schwimmen"', '"Schwimmen"'),
        ('"schwimmen"', "Hosn obe"),
        ("format = 1", ""),
        ("2025-12-24T19:30:00Z", "2025-12-24"),
        ("2025-12-24T19:30:00Z", '"2025-12-24 19:30"'),
    ],
)
def test_untidy_typing_replays_the_same(old, new):
    assert edited(old, new) == outcome(parse_record(SAMPLE))


def test_a_record_pasted_from_a_chat_into_notepad_replays_the_same(tmp_path):
    (path := tmp_path / "game.toml").write_bytes(f"```toml\n{SAMPLE}```".replace("\n", "\r\n").encode("utf-16"))
    assert read_record(path) == parse_record(SAMPLE)


def test_a_hands_entry_comes_after_its_buy_backs_and_before_changes_of_seat():
    assert outcome(parse_record(SAMPLE))["hands"][0] == {"lives": {"Ann": 4, "Ben": 1, "Cy": 4, "Dee": 1}}


def test_an_unfinished_last_hand_has_no_entry():
    result = edited('moves = ["Dee: keep"]', "")
    assert (len(result["hands"]), result["winner"]) == (1, None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Ben: pass"', '"Cy: pass"', "Hand 1, move 4 (Cy: pass): That is out of turn: it is Ben's turn."),
        ('"Ben: pass"', '"Ben: draw"', "Hand 1, move 4 (Ben: draw): On your turn you swap with the middle, or knock."),
        ('"Ben: pass"', '"Ben: nock"', "Hand 1, move 4 (Ben: nock): 'nock' is not a move. Did you mean 'knock'?"),
        ('"Ben: pass"', '"Ben: swap 7d"', "Hand 1, move 4 (Ben: swap 7d): 'swap 7d' is not a move."),
        ('"Ben: pass"', '"Ben pass"', "Hand 1, move 4 (Ben pass): Write the name, a colon and then the move."),
        ('"Ben: pass"', '"Bob: pass"', "Hand 1, move 4 (Bob: pass): 'Bob' is not one of the players, Ann, Ben,"),
        ('"Dee: keep"', '"Dee: keep", "Eve: pass"', "Hand 2, move 2 (Eve: pass): The hand is already over."),
        (', "Ann: swap 7h for Qs"', "", "Hand 1: The moves stop before the hand is over: it is Ann's turn."),
        ("Qs 8d 9d", "Qs 8d", "Hand 1, move 5 (Cy: pass): A card comes up that the stock does not list."),
        ("Qs 8d 9d", "Qs 8d As", "Hand 1: As is dealt twice."),
        ("Qs 8d 9d", "Qs 8d 8d", "Hand 1: 8d is there twice."),
        ("Qs 8d 9d", "Qs 8d 2c", "Hand 1: 2c is not in the deck of 32 cards."),
        ("Qs 8d 9d", "Qs 8d 1x", "Hand 1: '1x' is not a card."),
        ("As Ks 7h", "As Ks", "Hand 1: The deal must give Ann three cards."),
        ('blind = "7c 8c 9h"', "", "Hand 1: A game with a middle has three blind cards"),
        ('dealer = "Dee"', 'dealer = "Ann"', "Hand 2: The dealer must be Dee, not Ann."),
        ("{ Ben = 1 }", "{ Cy = 0 }", "Hand 1: Cy is out and cannot be the dealer."),
        ("{ Ben = 1 }", "{ Ben = 0 }", "Hand 1: Ben is out and gets no cards."),
        ("{ Ben = 1 }", "{ Ben = 0, Cy = 0 }", "start: At least two players need lives."),
        ("{ Ben = 1 }", "{ Ben = -1 }", "The record: start cannot be read. Write it like start = { Ann = 2 }."),
        ('rebuys = ["Ben"]', 'rebuys = ["Ann"]', "Hand 1, rebuys: Ann is not due a buy-back."),
        ('rebuys = ["Ben"]', 'rebuys = ["Ben", "Ben"]', "Hand 1, rebuys: Ben is not due a buy-back."),
        ('["Dee: keep"]', "['Dee: keep']\n[[hands]]\ndealer = 'Ann'\ndeal = {}", "Hand 3: The game is over: Ann has"),
        ("Eve: join", "Ann: join", "Hand 1, seating (Ann: join): Whoever joins needs a name of their own."),
        ("Dee: join", "Dee: joins", "seating (Dee: joins): 'joins' is not a change of seats."),
        ("rebuys", "rebuy", "Hand 1: 'rebuy' is not a key. Did you mean 'rebuys'?"),
        ("rebuys", "Moves", "Hand 1: A key is there twice"),
        ('dealer = "Dee"', "", "Hand 2: dealer is missing."),
        ('dealer = "Dee"', "dealer = 3", 'Hand 2: dealer cannot be read. Write it like dealer = "Ann".'),
        ('"Ben", "Cy"]', '"Ben", "Ben"]', "Each of the players needs a name of their own."),
        ('"Ann", "Ben", "Cy"', '"Ann"', "Christmas Eve needs at least 2 players"),
        ("buy_backs", "buybacks", "'buybacks' is not an option. Did you mean 'buy_backs'?"),
        ("format = 1\n", "format = 4\njokers = 1\n", "It is in format 4, from a newer thirtyone."),
        ("2025-12-24T19:30:00Z", '"24/12/25"', "The date cannot be read."),
        ("2025-12-24T19:30:00Z", "19:30:00", "The date cannot be read."),
        ('"Cy: keep",', '"Cy: keep"', "It is not TOML: Unclosed array (at line 18,"),
        ("{ Ben = 1 }", "[" * 5000, "A value in it is far too long"),
        ("format = 1\n", f"format = 0x{'f' * 5000}\n", "format is a whole number."),
        ("format = 1\n", "format.a.a = 1\n", "format is a whole number."),
        ('"one"', f"0x{'f' * 5000}", "The record: set cannot be read."),
        ("start", "a." * 50_000 + "a", "A value in it is far too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_record_names_the_place_and_the_reason(old, new, message):
    with pytest.raises(BadInputError) as refusal:
        edited(old, new)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("restocks", "message"), [("[]", "restocks does not list"), ('["As"]', "As is in restocks, but not under the top")]
)
def test_a_restock_must_be_listed_and_come_from_the_pile(restocks, message):
    with pytest.raises(BadInputError, match=message):
        edited('["Qs"]', restocks, RESTOCK)


def test_a_record_past_the_limit_is_refused(tmp_path):
    with (path := tmp_path / "huge.toml").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(BadInputError, match="larger than the limit of 4096 KiB"):
        read_record(path)


@given(st.randoms(use_true_random=True))
@settings(max_examples=400)
def test_a_mangled_record_is_replayed_or_plainly_refused(rng):
    words = SAMPLE.split(" ")
    for _ in range(rng.randint(1, 3)):
        words[rng.randrange(len(words))] = rng.choice([*words, "", "true", "1.5", "{}", "[]"])
    with contextlib.suppress(BadInputError):
        assert set(outcome(parse_record(" ".join(words)))) == {"hands", "winner", "stakes"}
