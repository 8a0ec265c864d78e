import pytest

from thirtyone_tui.frontends.web import limits


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """A bare phone answers pings only while a test waits on it, and a browser on a busy machine answers late."""
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 120)
