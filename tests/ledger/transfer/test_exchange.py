"""Two laptops give each other what the other lacks, under terms that allow everything."""

import random
import zlib

import msgspec
import pytest
from msgspec.structs import replace

from tests.ledger.league.entries import ending
from thirtyone_tui.ledger.entries import Adjustment, Item, SameName, decode_entry, item_of
from thirtyone_tui.ledger.transfer import exchange as exchanges
from thirtyone_tui.ledger.transfer.channel import REQUEST_BOX_BYTES, ChannelEnd
from thirtyone_tui.ledger.transfer.exchange import Exchange, PeerStatus

GAME = ending(1, "Ann Ben")


def marks(*numbers):
    return [item_of(SameName("", "Al", "Bo", number)) for number in numbers]


class Side:
    """One laptop's terms, and its exchange."""

    def __init__(self, name, other, items=()):
        self.name, self.other = name, other
        self.held, self.hidden, self.taken = {item.id: item for item in items}, set(), 0
        self.connect()

    def connect(self):
        self.exchange = Exchange(ChannelEnd(self.name * 32, self.name), self.other, self, REQUEST_BOX_BYTES)

    def status(self, _laptop):
        return PeerStatus()

    def offered(self, _laptop, _theirs):
        return [each for each in self.held if each not in self.hidden]

    def items(self, ids):
        return [self.held[each] for each in ids]

    def lacking(self, ids):
        return [each for each in ids if each not in self.held]

    def take(self, _laptop, _theirs, received):
        self.taken += len(received)
        self.held |= {item.id: item for item, _entry in received}


def sides(anns=(), bens=()):
    return Side(b"a", b"b", anns), Side(b"b", b"a", bens)


def talk(ann, ben, until=lambda: False):
    is_busy = True
    while is_busy and not until():
        is_busy = False
        for sender, receiver in ((ann, ben), (ben, ann)):
            if packet := sender.exchange.next_packet():
                receiver.exchange.receive(packet)
                is_busy = True


def test_each_ends_with_the_union_and_is_sent_only_what_it_lacked():
    ann, ben = sides([GAME, *marks(*range(2100))], marks(*range(2000, 2200)))
    talk(ann, ben)
    assert (ann.held, ann.taken, ben.taken) == (ben.held, 100, 2001)
    assert ann.exchange.has_caught_up
    assert ben.exchange.has_caught_up


def test_what_is_added_later_is_offered_again_or_pushed():
    ann, ben = sides()
    talk(ann, ben)
    ann.held[GAME.id] = GAME
    ann.exchange.offer_again()
    ben.exchange.push(marks(1))
    talk(ann, ben)
    assert (list(ben.held), list(ann.held)) == ([GAME.id], [GAME.id, marks(1)[0].id])


def test_a_laptop_that_connects_again_goes_on_from_what_it_has():
    ann, ben = sides(marks(*range(300)))
    talk(ann, ben, until=lambda: ben.taken)
    ann.exchange.next_packet()  # lost with the connection
    ben.connect()
    talk(ann, ben)
    assert (ben.held, ben.taken) == (ann.held, 300)


def test_an_entry_that_was_not_offered_is_not_sent_to_somebody_who_knows_its_id():
    ann, ben = sides([GAME, *marks(1)])
    ann.hidden, ben.lacking = {GAME.id}, lambda ids: [GAME.id, *ids]
    talk(ann, ben)
    assert list(ben.held) == [marks(1)[0].id]


def rich_game():
    entry = decode_entry(GAME.body)
    results = (replace(entry.summary.results[0], winnings=900), *entry.summary.results[1:])
    return item_of(replace(entry, summary=replace(entry.summary, results=results)))


@pytest.mark.parametrize(
    "bad",
    [
        Item(b"{"),
        Item(b'{"kind":"later","evening":""}'),
        Item(b"[" * 100_000),
        Item(marks(5)[0].body + b" "),
        item_of(SameName("", "\x1b[31mAl", "Bo", 0)),
        item_of(Adjustment("e1", GAME.id, "Ann", (("Ann", 100),))),
        rich_game(),
        replace(GAME, attachment=zlib.compress(b"another record")),
        replace(GAME, attachment=b"not packed"),
    ],
    ids=range(9),
)
def test_an_entry_that_no_thirtyone_would_write_is_dropped_and_the_rest_still_come(bad):
    ann, ben = sides([bad, *marks(1)])
    talk(ann, ben)
    assert (list(ben.held), ben.exchange.has_caught_up) == ([marks(1)[0].id], True)


def test_nonsense_from_the_host_is_dropped():
    ann, ben = sides([GAME])
    talk(ann, ben, until=lambda: ben.exchange.theirs)
    weak_greeting = {"type": "hello", "key": bytes(32), "nonce": bytes(16)}
    for packet in (
        b"",
        random.Random(1).randbytes(99),
        *map(msgspec.msgpack.encode, (weak_greeting, {"type": "box", "sealed": b""})),
    ):
        ben.exchange.receive(packet)
    talk(ann, ben)
    assert ben.held == ann.held


def test_one_connection_takes_a_bounded_amount_and_the_next_goes_on(monkeypatch):
    monkeypatch.setattr(exchanges, "MOST_BYTES_TAKEN", 100)
    ann, ben = sides(marks(*range(100)))
    talk(ann, ben)
    assert len(ben.held) == 64
    ben.connect()
    talk(ann, ben)
    assert ben.held == ann.held
