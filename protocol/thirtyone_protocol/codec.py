"""Messages to bytes and back: a four-byte big-endian length, then one msgpack map."""

from typing import Any, Generic, TypeVar, get_args

import msgpack
import msgspec

from thirtyone_protocol.replies import Reply, Update
from thirtyone_protocol.requests import Request
from thirtyone_protocol.text import strip_controls
from thirtyone_protocol.view import View

PROTOCOL_VERSION = 1
RELEASE_PROTOCOL = 200
"""What thirtyone's own hello says: version 1, and the messages that only laptops of this release say to each other."""
_LOWEST_RELEASE_PROTOCOL = 100

MAX_REQUEST_BYTES = 4 * 1024
MAX_REPLY_BYTES = 256 * 1024
MAX_DEPTH = 10
MAX_ARRAY = 1024
MAX_MAP = 64
MAX_STRING_BYTES = 4 * 1024

_HEADER = 4
_Message = TypeVar("_Message")


class ProtocolError(Exception):
    """The peer sent something that is not a message, or is past a limit. The connection cannot go on."""


class VersionError(ProtocolError):
    """A hello for another version of the protocol, whose other fields may be anything."""

    def __init__(self, theirs: int) -> None:
        self.theirs = theirs
        ours = PROTOCOL_VERSION if theirs < _LOWEST_RELEASE_PROTOCOL else RELEASE_PROTOCOL
        self.is_newer = theirs > ours
        who = "The host needs" if self.is_newer else "You need"
        super().__init__(f"{who} to update thirtyone: the table speaks protocol {ours} and you speak {theirs}.")


def encode(message: Request | Reply) -> bytes:
    """A message as one frame."""
    # By way of builtins, or a map would have the header for all of a struct's fields, and not the shortest.
    body = msgspec.msgpack.encode(msgspec.to_builtins(message, builtin_types=(bytes,)))
    return len(body).to_bytes(_HEADER, "big") + body


class _Decoder(Generic[_Message]):
    def __init__(self, union: object, most_bytes: int) -> None:
        self._types = {kind.__struct_config__.tag: kind for kind in get_args(union)}
        self._most_bytes = most_bytes
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[_Message]:
        """The messages that these bytes complete. Those of unknown type, from a later release, are skipped."""
        self._buffer += data
        messages = []
        while len(self._buffer) >= _HEADER:
            size = int.from_bytes(self._buffer[:_HEADER], "big")
            if size > self._most_bytes:
                raise ProtocolError(f"A message of {size} bytes is past the limit of {self._most_bytes}.")
            if len(self._buffer) < _HEADER + size:
                break
            fields = _unpack(bytes(self._buffer[_HEADER : _HEADER + size]))
            del self._buffer[: _HEADER + size]
            if fields["type"] in self._types:
                messages.append(self._convert(fields))
        return messages

    def _convert(self, fields: dict[str, Any]) -> _Message:
        try:
            message: _Message = msgspec.convert(fields, self._types[fields["type"]], builtin_types=(bytes,))
        except msgspec.ValidationError as error:
            raise ProtocolError(f"A {fields['type']} message is malformed: {str(error)[:200]}.") from None
        return message


class RequestDecoder(_Decoder[Request]):
    """Decodes requests, for a host. Feed it what one client sends."""

    def __init__(self) -> None:
        super().__init__(Request, MAX_REQUEST_BYTES)

    def _convert(self, fields: dict[str, Any]) -> Request:
        version = fields.get("protocol")
        if fields["type"] == "hello" and type(version) is int and version != RELEASE_PROTOCOL:
            if version != PROTOCOL_VERSION:
                raise VersionError(version)
            if fields.get("standby"):  # only thirtyone sends one, and its release 0.1 said version 1
                raise VersionError(_LOWEST_RELEASE_PROTOCOL)
        return super()._convert(fields)


class ReplyDecoder(_Decoder[Reply]):
    """Decodes replies, for a client. Feed it what the host sends."""

    def __init__(self) -> None:
        super().__init__(Reply, MAX_REPLY_BYTES)

    def _convert(self, fields: dict[str, Any]) -> Reply:
        reply = super()._convert(fields)
        if isinstance(reply, Update):
            past = reply.last_showdown
            for view in (reply.view, past.view if past else None):
                if view and max(_seats_named(view)) >= len(view.players):
                    raise ProtocolError("A view names a seat that is not in the game.")
            if past and len(past.people) != len(past.view.players):
                raise ProtocolError("The last showdown does not name one person for each seat.")
        return reply


def _unpack(body: bytes) -> dict[str, Any]:
    try:
        fields = msgpack.unpackb(
            body, max_array_len=MAX_ARRAY, max_map_len=MAX_MAP, max_str_len=MAX_STRING_BYTES, max_ext_len=0
        )
    except (ValueError, TypeError, msgpack.UnpackException):
        raise ProtocolError("A message is not msgpack within the limits.") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise ProtocolError("A message is not a map with a type.")
    safe: dict[str, Any] = _made_safe(fields, MAX_DEPTH)
    return safe


def _made_safe(value: object, depth: int) -> Any:  # noqa: ANN401 - as untyped as what it is given
    """The value with every string made safe to print, so that no field added later can carry an escape sequence."""
    if type(value) is str:
        return strip_controls(value)
    if type(value) not in (list, dict):
        return value
    if depth == 0:
        raise ProtocolError(f"A message is nested more than {MAX_DEPTH} deep.")
    if isinstance(value, dict):
        return {_made_safe(key, 0): _made_safe(item, depth - 1) for key, item in value.items()}
    assert isinstance(value, list)
    return [_made_safe(item, depth - 1) for item in value]


def _seats_named(view: View) -> list[int]:
    seats = [*view.order, *view.passed, view.turn, view.knocker, view.winner, view.seat]
    seats += [event.seat for event in view.history]
    if showdown := view.showdown:
        seats += [showdown.best, *showdown.lowest, *(shown.seat for shown in showdown.hands)]
        seats += [seat for payment in showdown.payments for seat in (payment.payer, payment.payee)]
        seats += [seat for split in showdown.splits for seat in (split.winner, split.loser)]
        if showdown.attack:
            seats += [showdown.attack.zombie, *showdown.attack.counted]
    return [seat for seat in seats if seat is not None]
