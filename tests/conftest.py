import os

import pytest
from hypothesis import HealthCheck, settings

# Set before anything is imported, and inherited by every process that a test starts.
os.environ["THIRTYONE_INTERFACE"] = "127.0.0.1"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees another's saved data, or the developer's."""
    path = tmp_path / "home"
    monkeypatch.setenv("THIRTYONE_HOME", str(path))
    return path
