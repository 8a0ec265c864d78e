"""Laptops that share their leagues, with the test in the place of the host."""

import os
import shutil
import stat
import sys
import zlib
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import msgspec
import pytest

from tests.records.games import keep, library, new_game, old_game, played
from thirtyone_protocol.codec import MAX_REQUEST_BYTES
from thirtyone_tui.records.league import league
from thirtyone_tui.records.sharing import exchange
from thirtyone_tui.records.sharing.consents import CONSENTS_FILE, Consents, Laptop
from thirtyone_tui.records.sharing.exchange import Exchange
from thirtyone_tui.records.sharing.holdings import Holdings
from thirtyone_tui.records.sharing.messages import INDEX, Greeting, Part, Want

SAMPLE = Path(__file__).parents[1] / "samples" / "sharing-1.json"


class Sharer:
    def __init__(self, folder, *records):
        self.home = folder
        with self.active():
            keep(*records)
            self.exchange = Exchange(Holdings(library(), CONSENTS_FILE.change(Consents.with_key)))

    @contextmanager
    def active(self):
        with mock.patch.dict(os.environ, THIRTYONE_HOME=str(self.home)):
            yield

    def reload(self):
        with self.active():
            self.exchange.holdings = Holdings(library(), CONSENTS_FILE.read())

    def agree(self, *others, share=True):
        for neighbour in self.exchange.neighbours:
            if neighbour.person in [other.person for other in others]:
                self.decide(lambda consents: consents.with_laptop(neighbour.key, Laptop("Someone", share)))  # noqa: B023

    def decide(self, edit):
        with self.active():
            CONSENTS_FILE.change(edit)
        self.reload()

    def edit(self, edit):
        with self.active():
            edit(library())
        self.reload()

    def hear(self, sender, data):
        with self.active():
            if self.exchange.receive(sender, data):
                self.reload()

    @property
    def games(self):
        return sorted(int(path.stem, 16) for path in self.home.glob("games/*.toml"))

    @property
    def league(self):
        with self.active():
            return league(library().games)


@pytest.fixture
def laptop(tmp_path):
    return lambda name, *records: Sharer(tmp_path / name, *records)


def sit(*laptops):
    for person, each in enumerate(laptops):
        each.person = person
        each.exchange.start(person)
    return talk(*laptops)


def talk(*laptops, rounds=1000):
    """Until nobody has more to say. Returns all that the host carried."""
    carried = []
    for _ in range(rounds):
        sent = [(each, message) for each in laptops if (message := each.exchange.next_message())]
        if not sent:
            return carried
        for sender, (to, data) in sent:
            carried.append(data)
            for each in laptops:
                if each is not sender and to in (None, each.person):
                    each.hear(sender.person, data)
    assert rounds < 1000, "They never fall silent."
    return carried


def share(*laptops):
    sit(*laptops)
    for each in laptops:
        each.agree(*laptops)
    return talk(*laptops)


def test_the_sample_opens_whole_and_a_new_file_is_private(home):
    CONSENTS_FILE.change(Consents.with_key)
    assert sys.platform == "win32" or stat.S_IMODE((home / "sharing.json").stat().st_mode) == 0o600
    shutil.copy(SAMPLE, home / "sharing.json")
    consents = CONSENTS_FILE.read()
    assert consents.private_key == bytes(range(32))
    assert list(consents.laptops.values()) == [Laptop("Ben", True), Laptop("Cy", False)]
    assert list(consents.old_games.values()) == [True, False]


def test_three_laptops_come_to_one_league_in_which_each_game_counts_once(laptop):
    one, two, three = (new_game(n, seats, day=n) for n, seats in enumerate(["Ann Ben", "Ben Cy", "Cy Ann"], 1))
    laptops = laptop("ann", one, three), laptop("ben", one, two), laptop("cy")
    share(*laptops)
    assert [each.games for each in laptops] == [[1, 2, 3]] * 3
    assert laptops[0].league == laptops[1].league == laptops[2].league
    assert [row.games for row in laptops[2].league] == [2, 2, 2]


def test_nothing_travels_either_way_until_both_have_said_yes(laptop):
    ann, ben = laptop("ann", new_game(1, "Ann Cy")), laptop("ben", new_game(2, "Ben Cy"))
    sit(ann, ben)
    ann.agree(ben)
    talk(ann, ben)
    assert (ann.games, ben.games, ben.exchange.neighbours[0].has_agreed) == ([1], [2], True)


@pytest.mark.parametrize("item", [INDEX, f"{1:016x}"])
def test_a_laptop_that_asks_without_a_yes_is_given_nothing(laptop, item):
    ann, eve = laptop("ann", new_game(1, "Ann Cy")), laptop("eve")
    sit(ann, eve)
    eve.agree(ann)
    talk(ann, eve)
    assert answer_to(eve, ann, Want(item, 0)) == Part(item, 0, 0, b"")


def answer_to(asker, asked, message):
    channel = asker.exchange._peers[asked.person].channel
    asked.hear(asker.person, msgspec.msgpack.encode(channel.seal(message)))
    return channel.open(msgspec.msgpack.decode(asked.exchange.next_message().data, type=exchange.Outer))


def test_a_yes_is_remembered_and_is_for_that_laptop_alone(laptop):
    share(laptop("ann"), laptop("ben"))
    ann, ben, other = laptop("ann", new_game(1, "Ann Cy")), laptop("ben"), laptop("another ben")
    sit(other, ben, ann)
    other.agree(ann)
    talk(other, ben, ann)
    assert (ben.games, other.games) == ([1], [])


def test_repeating_a_laptops_words_proves_nothing(laptop):
    ann, ben = laptop("ann", new_game(1, "Ann Cy")), laptop("ben")
    overheard = share(ann, ben)
    for data in overheard:
        ann.hear(7, data)
    assert [neighbour.person for neighbour in ann.exchange.neighbours] == [ben.person]
    ann.exchange.start(ann.person)
    for data in overheard:
        ann.hear(ben.person, data)
    assert ann.exchange.neighbours == ()


def test_a_yes_can_be_taken_back_in_the_middle(laptop):
    ann, ben = laptop("ann", *(new_game(number, "Ann Cy") for number in range(9))), laptop("ben")
    sit(ann, ben)
    ann.agree(ben), ben.agree(ann)
    talk(ann, ben, rounds=8)
    had = ben.games
    ann.agree(ben, share=False)
    talk(ann, ben)
    assert (0 < len(had) < 9, ben.games) == (True, had)


def test_solo_games_are_never_sent_even_when_asked_for_by_id(laptop):
    ann, ben = laptop("ann", new_game(1, "Ann Ivy*"), new_game(2, "Ann Cy Ivy*"), old_game(3, "Ann Max")), laptop("ben")
    ann.edit(lambda library: library.mark("Max", robot=True))
    ann.decide(lambda consents: consents.with_old_games({f"{3:016x}": True}))
    share(ann, ben)
    assert ben.games == [2]
    assert answer_to(ben, ann, Want(f"{1:016x}", 0)).data == b""


def test_old_records_wait_for_their_owners_word_and_then_travel_on(laptop):
    ann, ben, cy = laptop("ann", old_game(1, "Ann Dee"), old_game(2, "Ann Ivy")), laptop("ben"), laptop("cy")
    share(ann, ben)
    assert ben.games == []
    ann.decide(lambda consents: consents.with_old_games({f"{1:016x}": True, f"{2:016x}": False}))
    talk(ann, ben)
    share(ben, cy)
    assert (ben.games, cy.games) == ([1], [1])


def test_merged_names_and_robot_marks_travel_and_so_does_an_undo(laptop):
    ann, ben = laptop("ann", new_game(1, "Zoe Ann"), new_game(2, "Zoë Ann")), laptop("ben", old_game(3, "Ivy Ben Cy"))
    ann.edit(lambda library: library.join("Zoe", "Zoë"))
    ben.edit(lambda library: library.mark("Ivy", robot=True))
    ben.decide(lambda consents: consents.with_old_games({f"{3:016x}": True}))
    share(ann, ben)
    assert ann.league == ben.league
    assert [(row.name, row.games) for row in ann.league if row.robot or "Z" in row.name] == [("Zoe", 2), ("Ivy", 1)]
    ben.edit(lambda library: library.separate("Zoë"))
    talk(ann, ben)
    assert "Zoë" in [row.name for row in ann.league]


@pytest.mark.parametrize("held", [new_game(1, "Ann Ben"), f"id = '{1:016x}' # and damaged"])
def test_a_received_record_never_replaces_a_held_one(laptop, held):
    ann, ben = laptop("ann", held), laptop("ben", new_game(1, "Ben Ann"), new_game(2, "Ben Ann"))
    share(ann, ben)
    assert ((ann.home / "games" / f"{1:016x}.toml").read_text(), ann.games) == (held, [1, 2])


@pytest.mark.parametrize(
    "packed",
    [
        pytest.param(b"junk", id="not packed"),
        pytest.param(zlib.compress(new_game(2, "Ben Cy").encode())[:-2], id="cut short"),
        pytest.param(zlib.compress(b"\xff[["), id="not a record"),
        pytest.param(zlib.compress(new_game(2, "Ben Cy").replace("7h", "As").encode()), id="against the rules"),
        pytest.param(zlib.compress(new_game(9, "Ben Cy").encode()), id="another game"),
        pytest.param(zlib.compress(new_game(2, "Ben Ivy*").encode()), id="solo"),
        pytest.param(zlib.compress(new_game(2, "Ben Cy").encode() + b" " * 3_000_000), id="too long"),
    ],
)
def test_a_bad_record_is_dropped_and_the_rest_still_come(laptop, monkeypatch, packed):
    ann, ben = laptop("ann"), laptop("ben", *(new_game(number, "Ben Cy") for number in (1, 2, 3)))
    honest = Holdings.packed
    monkeypatch.setattr(Holdings, "packed", lambda self, item: packed if item == f"{2:016x}" else honest(self, item))
    share(ann, ben)
    assert ann.games == [1, 3]


def test_nonsense_from_the_table_is_ignored(laptop):
    ann, ben = laptop("ann", new_game(1, "Ann Cy")), laptop("ben")
    sit(ann, ben)
    no_key = msgspec.msgpack.encode(Greeting(bytes(32), bytes(16)))
    for data in (b"", b"\xc1", b"\x91" * 3000, no_key, msgspec.msgpack.encode({"type": "sealed", "box": b"x"})):
        ben.hear(5, data)
        ben.hear(ann.person, data if data != no_key else b"")
    ann.agree(ben), ben.agree(ann)
    talk(ann, ben)
    assert ben.games == [1]


def test_a_long_game_comes_in_parts_that_fit_a_request_and_that_the_host_cannot_read(laptop):
    text = played("house", ["Ann", "Ben", "Cy", "Dee"], 1)
    ann, ben = laptop("ann", text), laptop("ben")
    ann.decide(lambda consents: consents.with_old_games({f"{1:016x}": True}))
    carried = share(ann, ben)
    assert (ben.home / "games" / f"{1:016x}.toml").read_bytes() == (ann.home / "games" / f"{1:016x}.toml").read_bytes()
    assert 3000 < max(map(len, carried)) < MAX_REQUEST_BYTES - 100
    assert zlib.compress(text.encode())[:40] not in b"".join(carried)


def test_one_visit_takes_a_bounded_number_of_games_latest_first_and_the_next_goes_on(laptop, monkeypatch):
    monkeypatch.setattr(exchange, "MOST_GAMES", 2)
    ann, ben = laptop("ann", *(new_game(day, "Ann Cy", day=day) for day in (1, 2, 3))), laptop("ben")
    share(ann, ben)
    assert ben.games == [2, 3]
    sit(ann, ben := laptop("ben"))
    assert ben.games == [1, 2, 3]


def test_sharing_goes_on_after_a_laptop_drops_and_returns(laptop):
    ann, ben = laptop("ann", *(new_game(number, "Ann Cy") for number in range(5))), laptop("ben")
    sit(ann, ben)
    ann.agree(ben), ben.agree(ann)
    talk(ann, ben, rounds=5)
    ann.exchange.next_message(), ben.exchange.next_message()  # lost
    ann.exchange.start(ann.person)
    talk(ann, ben)
    assert ben.games == [0, 1, 2, 3, 4]


def test_there_is_nothing_to_offer_while_the_only_games_are_tonights(laptop):
    ann = laptop("ann", new_game(1, "Ann Ben"), new_game(2, "Ann Ben"), new_game(3, "Ann Ivy*", evening="e0"))
    with ann.active():
        assert not Holdings(library(), Consents(), tonight=[f"{2:016x}"]).has_games
        assert Holdings(library(), Consents()).has_games
