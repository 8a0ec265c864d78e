import pytest


@pytest.fixture
def _private_loopback():
    """Installers need the machine's own network."""
