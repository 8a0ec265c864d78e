"""What a table is opened with."""

from random import SystemRandom

from thirtyone_tui.host.options import HostOptions

REAL_RNG = HostOptions.rng  # before any test has replaced it


def test_without_a_seed_the_shuffles_come_from_the_system():
    assert isinstance(REAL_RNG(HostOptions()), SystemRandom)
