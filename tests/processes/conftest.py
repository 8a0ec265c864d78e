import os
from contextlib import ExitStack

import pytest

from tests.processes.lan import Lan, can_make_namespaces
from tests.processes.screenless import Screenless
from tests.seeded import THIRTYONE


@pytest.fixture
def lan_if_allowed():
    if can_make_namespaces():
        with Lan(3) as lan:
            yield lan
    elif os.environ.get("CI") == "true":
        pytest.fail("CI must be able to make network namespaces")
    else:
        yield None


@pytest.fixture
def lan(lan_if_allowed):
    return lan_if_allowed or pytest.skip("needs the right to make network namespaces")


@pytest.fixture
def start(request, tmp_path):
    """Runs a command on a laptop with a home of its own: on the test's LAN if it has one, else on loopback."""
    lan = request.getfixturevalue("lan_if_allowed") if "lan_if_allowed" in request.fixturenames else None
    with ExitStack() as running:
        yield lambda laptop, *arguments: running.enter_context(
            Screenless([*map(str, arguments)], tmp_path / f"laptop{laptop}", lan.on(laptop) if lan else (), THIRTYONE)
        )
