import sys
from contextlib import ExitStack

import pytest

from tests.compatibility.versions import RELEASE, WORKING_TREE, install_release
from tests.processes.launching import environment
from tests.processes.screenless import Screenless
from tests.processes.terminal import Terminal


@pytest.fixture(scope="session")
def old(pytestconfig):
    return install_release(pytestconfig.cache.mkdir(f"release-{RELEASE}-{sys.implementation.cache_tag}"))


@pytest.fixture(scope="session")
def new():
    return WORKING_TREE


@pytest.fixture
def start(tmp_path):
    """Starts a version without a screen, on the laptop of that name."""
    with ExitStack() as running:
        yield lambda version, laptop, *arguments: running.enter_context(
            Screenless([*map(str, arguments)], tmp_path / laptop, program=version.thirtyone)
        )


@pytest.fixture
def start_in_terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    with ExitStack() as running:
        yield lambda version, laptop, *arguments: running.enter_context(
            Terminal([*version.thirtyone, *map(str, arguments)], environment(tmp_path / laptop))
        )
