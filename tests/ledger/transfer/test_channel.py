"""A sealed stream between two laptops."""

import pytest

from thirtyone_tui.ledger.transfer.channel import MOST_MESSAGE_BYTES, ChannelEnd, Greeting, SealedBox, SealedChannel


def ends():
    return ChannelEnd(b"a" * 32, b"ann"), ChannelEnd(b"b" * 32, b"ben")


def channels(ann, ben):
    return SealedChannel(ann, ben.address, ben.greeting), SealedChannel(ben, ann.address, ann.greeting)


def boxes(channel, size=1000):
    return list(iter(lambda: channel.next_box(size), None))


def test_messages_arrive_whole_and_in_order_and_only_a_window_is_ever_on_its_way():
    ann, ben = channels(*ends())
    messages, arrived = [b"secret" * 40_000, b"", b"short"], []
    for message in messages:
        ann.send(message)
    while sent := boxes(ann):
        assert len(sent) <= 66
        assert all(b"secret" not in box.sealed for box in sent)
        arrived += [message for box in sent for message in ben.open(box)]
        for receipt in boxes(ben):
            assert list(ann.open(receipt)) == []
    assert arrived == messages


def test_a_box_that_is_changed_repeated_early_or_sent_back_is_dropped():
    ann, ben = channels(*ends())
    ann.send(b"one")
    (first,) = boxes(ann)
    ann.send(b"two")
    (second,) = boxes(ann)
    changed = SealedBox(bytes([first.sealed[0] ^ 1]) + first.sealed[1:])
    assert list(ann.open(first)) == []
    assert [list(ben.open(box)) for box in (changed, second, first, first, second)] == [[], [], [b"one"], [], [b"two"]]


def test_a_laptops_words_prove_nothing_for_another_person_or_on_another_connection():
    ann, ben = ends()
    sender, _ = channels(ann, ben)
    sender.send(b"one")
    (box,) = boxes(sender)
    assert list(SealedChannel(ben, b"cy", ann.greeting).open(box)) == []
    assert list(SealedChannel(ends()[1], b"ann", ann.greeting).open(box)) == []


def test_a_key_that_is_none_is_refused():
    with pytest.raises(ValueError, match="shared key"):
        SealedChannel(ends()[0], b"ben", Greeting(bytes(32), bytes(16)))


def test_a_message_beyond_the_limit_never_arrives():
    ann, ben = channels(*ends())
    ann.send(bytes(MOST_MESSAGE_BYTES + 200_000))
    while sent := boxes(ann, 60_000):
        assert [message for box in sent for message in ben.open(box)] == []
        for receipt in boxes(ben):
            list(ann.open(receipt))
    assert ann.backlog
