import json
import re
from contextlib import suppress
from pathlib import Path
from typing import get_args

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import thirtyone_protocol as wire
from thirtyone_protocol.codec import RELEASE_PROTOCOL

PROTOCOL = Path(__file__).parents[2] / "protocol"
SIDES = {"requests": (wire.RequestDecoder, wire.Request), "replies": (wire.ReplyDecoder, wire.Reply)}


def vectors(name):
    text = (PROTOCOL / "vectors" / f"{name}.json").read_text(encoding="utf-8")
    return json.loads(text, object_hook=lambda fields: bytes.fromhex(fields["$bin"]) if "$bin" in fields else fields)


def frame(fields):
    body = msgpack.packb(fields)
    return len(body).to_bytes(4, "big") + body


GOLDEN = [(side, vector) for side in SIDES for vector in vectors(side)]


@pytest.mark.parametrize(("side", "vector"), GOLDEN, ids=[vector["name"] for _, vector in GOLDEN])
def test_a_golden_frame_is_its_message_and_encodes_back_to_itself(side, vector):
    golden = bytes.fromhex(vector["frame"])
    assert frame(vector["message"]) == golden
    (message,) = SIDES[side][0]().feed(golden)
    assert wire.encode(message) == golden


@pytest.mark.parametrize("side", SIDES)
def test_every_message_has_a_golden_vector(side):
    tags = {kind.__struct_config__.tag for kind in get_args(SIDES[side][1])}
    assert {vector["message"]["type"] for vector in vectors(side)} == tags


@pytest.mark.parametrize("vector", vectors("invalid"), ids=lambda vector: vector["name"])
def test_an_invalid_frame_is_refused(vector):
    with pytest.raises(wire.ProtocolError):
        wire.RequestDecoder().feed(bytes.fromhex(vector["frame"]))


def test_the_spec_names_every_message_field_and_value():
    spec = "".join(page.read_text(encoding="utf-8") for page in PROTOCOL.glob("*.md"))
    documented = {word for quoted in re.findall(r"`([^`\n]+)`", spec) for word in re.findall(r"\w+", quoted)}
    words = set()

    def collect(schema):
        if isinstance(schema, dict):
            words.update(schema.get("properties", ()), schema.get("enum", ()))
            schema = list(schema.values())
        if isinstance(schema, list):
            for part in schema:
                collect(part)

    collect([msgspec.json.schema(wire.Request), msgspec.json.schema(wire.Reply)])
    assert len(words) > 150
    assert words - documented == set()


@given(st.lists(st.integers(1, 700), min_size=1))
@settings(max_examples=25)
def test_frames_may_arrive_in_any_pieces(sizes):
    stream = b"".join(bytes.fromhex(vector["frame"]) for vector in vectors("replies"))
    decoder, messages, rest = wire.ReplyDecoder(), [], stream
    for size in [*sizes, len(stream)]:
        messages += decoder.feed(rest[:size])
        rest = rest[size:]
    assert b"".join(map(wire.encode, messages)) == stream


@pytest.mark.parametrize(
    ("version", "who"),
    [
        (0, "You need"),
        (2, "The host needs"),
        (RELEASE_PROTOCOL - 1, "You need"),
        (RELEASE_PROTOCOL + 1, "The host needs"),
    ],
)
def test_another_version_says_who_must_update_whatever_else_its_hello_holds(version, who):
    with pytest.raises(wire.VersionError, match=who):
        wire.RequestDecoder().feed(frame({"type": "hello", "protocol": version, "name": ["new", "shape"]}))


def test_a_laptop_of_release_0_1_is_told_to_update_whatever_its_standby_holds():
    with pytest.raises(wire.VersionError, match="You need to update"):
        wire.RequestDecoder().feed(frame({"type": "hello", "protocol": 1, "standby": {"other": "shape"}}))


def test_messages_and_fields_from_a_later_release_are_skipped():
    later = frame({"type": "fireworks"}) + frame({"type": "welcome", "you": 3, "hat": "red"})
    assert wire.ReplyDecoder().feed(later) == [wire.Welcome(3)]


def test_no_string_from_a_host_carries_an_escape_sequence():
    person = {"id": 1, "name": "\x1b]0;title\x07Ann\u202e", "balance": {"\x1b[2J$": 1}}
    (update,) = wire.ReplyDecoder().feed(
        frame({"type": "update", "room": {"title": "\x9b31mOurs", "phase": "lobby", "people": [person]}})
    )
    assert update.room == wire.Room("Ours", "lobby", (wire.Person(1, "Ann", balance={"$": 1}),))


@pytest.mark.parametrize("nonsense", [{"turn": 2}, {"order": [0, 5]}, {"history": [{"kind": "draw", "seat": 9}]}])
def test_a_view_that_names_a_missing_seat_is_refused(nonsense):
    view = next(each["message"]["view"] for each in vectors("replies") if each["name"] == "update: my turn at a pile")
    with pytest.raises(wire.ProtocolError, match="seat"):
        wire.ReplyDecoder().feed(frame({"type": "update", "view": view | nonsense}))


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text() | st.binary(), inner, max_size=3),
    max_leaves=5,
)


def spoiled(value, data):
    """The value with one part, at any depth, replaced."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        copy = value.copy()
        copy[key] = spoiled(value[key], data)
        return copy
    return data.draw(ANYTHING)


@given(st.sampled_from(GOLDEN), st.data())
@settings(max_examples=300)
def test_a_spoiled_message_is_refused_or_is_a_sound_one(golden, data):
    side, vector = golden
    decoder = SIDES[side][0]
    with suppress(wire.ProtocolError):
        for message in decoder().feed(frame(spoiled(vector["message"], data))):
            assert wire.encode(*decoder().feed(wire.encode(message))) == wire.encode(message)


@given(st.sampled_from(GOLDEN), st.integers(0), st.binary(min_size=1, max_size=4))
@settings(max_examples=300)
def test_damaged_bytes_raise_nothing_but_a_protocol_error(golden, offset, noise):
    side, vector = golden
    damaged = bytearray.fromhex(vector["frame"])
    offset %= len(damaged)
    damaged[offset : offset + len(noise)] = noise
    with suppress(wire.ProtocolError):
        assert all(isinstance(message, SIDES[side][1]) for message in SIDES[side][0]().feed(bytes(damaged)))
