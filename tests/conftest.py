import gc
import os
import sys
from contextlib import nullcontext

import pytest
from hypothesis import HealthCheck, settings

from tests.net.namespace import private_loopback
from tests.processes.lan import can_make_namespaces
from tests.seeded import seeded_rng
from thirtyone_tui.frontends.terminal.drawing.text import spell_in_ascii
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.i18n import ENGLISH, set_default_language

# Inherited by every process that a test starts.
os.environ["THIRTYONE_INTERFACE"] = "127.0.0.1"
os.environ["LANGUAGE"] = "en"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # leaves the developer's desktop alone

# The app draws in ASCII where this stream cannot take the suits, as when Windows pipes pytest's output.
sys.__stderr__.reconfigure(encoding="utf-8")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One worker more than there are cores, since many tests wait for a process or a socket."""
    return (yield) + 1


def pytest_collection_finish():
    """Left as it is, the garbage collector takes a tenth of the run, mostly in looking at modules and tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees another's saved data, or the developer's."""
    path = tmp_path / "home"
    monkeypatch.setenv("THIRTYONE_HOME", str(path))
    return path


@pytest.fixture(autouse=True)
def _private_loopback():
    with private_loopback() if can_make_namespaces() else nullcontext():
        yield


@pytest.fixture
def no_mdns(monkeypatch):
    def refuse(*_):
        raise OSError("Address already in use")

    monkeypatch.setattr("thirtyone_tui.net.discovery.mdns.AsyncZeroconf", refuse)


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr(HostOptions, "rng", seeded_rng)


@pytest.fixture(autouse=True)
def _defaults_afterwards():
    """`main` and the language menu set the language for the whole process, and an app in ASCII sets the spelling."""
    yield
    set_default_language(ENGLISH)
    spell_in_ascii(False)
