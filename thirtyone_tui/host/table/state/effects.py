"""What the table asks of the world. The server carries it out in this order: save, send, hang up, ask."""

from typing import TypeAlias

from msgspec import Struct

from thirtyone_protocol import Reply, View
from thirtyone_tui.bots.habits import Habits
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.rules import Rules

Peer: TypeAlias = int
"""One connection, numbered by the server."""


class RobotTask(Struct, frozen=True):
    """Thinking to be done away from the table's loop: a robot's move, or the coach's advice."""

    view: View
    rules: Rules
    level: str | None
    """The robot's level, or None to ask the coach."""
    seed: int
    habits: Habits = {}


class Effects(Struct):
    save: list[Entry] = []
    """The entries for the journal. All or none of them must survive a crash."""
    send: list[tuple[Peer, Reply]] = []
    """The replies to send. Peers who are told the same thing share one object, which needs encoding only once."""
    hang_up: list[Peer] = []
    ask: list[RobotTask] = []
    hand_finished: bool = False
    """The latest game's record has changed."""
