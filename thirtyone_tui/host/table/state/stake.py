"""The stake that belongs to the evening, as against the default of whichever game is set up."""

from thirtyone_protocol.room import Stake
from thirtyone_tui.rules import Rules, preset


class EveningStake:
    """The evening's stake, once one has been chosen or played for.

    Stepping past a game that has one settles nothing.
    """

    def __init__(self) -> None:
        self.settled: Stake | None = None
        self._rules: Rules | None = None

    def note_rules(self, new: Rules, *, names_stake: bool) -> None:
        """A table whose first rules name a stake has had that one chosen, even if it is the game's own."""
        old, self._rules = self._rules, new
        is_named = old is None and names_stake
        if old is None:
            old = preset(new.preset)
        elif (old.preset, old.title) != (new.preset, new.title):
            return
        if is_named or _stake_of(new) != _stake_of(old):
            self.settled = _stake_of(new) if new.stake else Stake(0, (self.settled or _stake_of(old)).unit)

    def note_played_for(self, rules: Rules) -> None:
        self.settled = _stake_of(rules)


def _stake_of(rules: Rules) -> Stake:
    return Stake(rules.stake_hundredths, rules.stake_unit, rules.stake_per == "life")
