"""A measurement beside what it is compared with."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    ours: float
    yardstick: float
    unit: str
    target: float
    """For the ratio of ours to the yardstick."""
    at_least: bool = False

    @property
    def holds(self) -> bool:
        ratio = self.ours / self.yardstick
        return ratio >= self.target if self.at_least else ratio <= self.target

    def __str__(self) -> str:
        ours, yardstick = (f"{value:,.{0 if value >= 100 else 1 if value >= 3 else 2}f}" for value in self[1:3])
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}x{'' if self.holds else ', MISSED'}"
        ratio = self.ours / self.yardstick
        return f"| {self.what} | {ours} {self.unit} | {yardstick} {self.unit} | {ratio:.2f}x | {target} |"
