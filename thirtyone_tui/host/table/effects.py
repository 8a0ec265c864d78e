"""What the table asks of the world. The server carries it out in this order: save, send, hang up, ask."""

from dataclasses import dataclass, field
from typing import TypeAlias

from thirtyone_protocol import Reply, View
from thirtyone_tui.bots.habits import Habits
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.rules import Rules

Peer: TypeAlias = int
"""One connection, numbered by the server."""


@dataclass(frozen=True)
class RobotTask:
    """Thinking to be done away from the table's loop: a robot's move, or the coach's advice."""

    view: View
    rules: Rules
    level: str | None
    """None asks the coach."""
    seed: int
    habits: Habits = field(default_factory=dict)


@dataclass
class Effects:
    save: list[Entry] = field(default_factory=list)
    """All or none of these must survive a crash."""
    send: list[tuple[Peer, Reply]] = field(default_factory=list)
    """Peers who are told the same thing share one object, which needs encoding only once."""
    hang_up: list[Peer] = field(default_factory=list)
    ask: list[RobotTask] = field(default_factory=list)
    hand_finished: bool = False
    """The latest game's record has changed."""
