import os
from contextlib import ExitStack

import pytest

from tests.processes.lan import Lan, can_make_namespaces
from tests.processes.screenless import Screenless
from tests.processes.three_laptops import ANN, BEN, CY, NAMES, SHORT_GAMES, all_sit_at
from tests.seeded import THIRTYONE
from tests.takeover.person_process import PersonProcess, wait_until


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


@pytest.fixture
def person(lan, tmp_path):
    def start(laptop, *arguments):
        home = tmp_path / f"laptop{laptop}"
        started = running.enter_context(PersonProcess(home, [*arguments, "--name", NAMES[laptop]], lan.on(laptop)))
        wait_until(lambda: started.latest("table"))  # so the seats, and with them the cards, are the same on every run
        return started

    with ExitStack() as running:
        yield start


@pytest.fixture
def three(person):
    people = person(ANN, "host", *SHORT_GAMES), person(BEN, "join", "Ann"), person(CY, "join", "Ann")
    all_sit_at("Ann hosts Ann Ben Cy.", *people)
    wait_until(lambda: people[0].latest("copies") == "2")
    return people
