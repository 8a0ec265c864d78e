"""What the host asks of a table of their own."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.i18n import ENGLISH, _
from thirtyone_tui.i18n.received import table_of
from thirtyone_tui.rules import Rules, preset


@dataclass(frozen=True, kw_only=True)
class HostOptions:
    solo: bool = False
    """The game is against robots on this laptop, with no network."""
    rules: Rules = field(default_factory=lambda: preset("scat"))
    stake_is_chosen: bool = False
    robots: tuple[str, ...] = ()
    """The level of each robot."""
    pace: float = 1.0
    seed: int | None = None
    record: Path | None = None
    title: str | None = None
    start_at: int | None = None
    games: int | None = None
    headless: bool = False
    interface: str | None = None
    port: int | None = None
    """The port for laptops. None is the usual port, or the next that is free."""
    password: str | None = field(default=None, repr=False)
    phones: bool = False
    phone_port: int | None = None

    def setup(
        self, name: str, rules: Rules | None = None, robots: Sequence[str] | None = None, *, lobby: bool = False
    ) -> Setup:
        """The setup of a table that `name` opens. A solo game is dealt at once unless a `lobby` is wanted."""
        rules = rules or self.rules
        levels = self.robots if robots is None else tuple(robots)
        if self.solo:
            start_at = None if lobby else len(levels) + 1
            return Setup(_("On this laptop"), rules, levels, self.pace, start_at, coach=True, solo=True)
        named_after = "" if self.title else name
        with ENGLISH.active():  # guests word it themselves, from `named_after`
            title = table_of(name) if named_after else self.title or ""
        return Setup(
            title,
            rules,
            levels,
            self.pace,
            self.start_at,
            self.games,
            self.headless,
            named_after=named_after,
            stake_is_chosen=self.stake_is_chosen,
        )

    def rng(self) -> random.Random:
        return random.SystemRandom() if self.seed is None else random.Random(self.seed)
