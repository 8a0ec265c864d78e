"""What screens and widgets may read of their app. To have it do something, they post a message."""

from typing import Protocol, cast

from textual.dom import DOMNode

from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.guards import EnterGuard
from thirtyone_tui.frontends.terminal.keys import Keymap


class Context(Protocol):
    appearance: Appearance
    keymap: Keymap
    clock: Clock
    enter_guard: EnterGuard
    is_handling_key: bool
    banner: str
    """A warning that every screen shows across its top."""


def context_of(node: DOMNode) -> Context:
    return cast(Context, node.app)
