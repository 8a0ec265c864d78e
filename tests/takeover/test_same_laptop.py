"""A laptop that has held a seat tonight gets it back at any host of the evening, with no question."""

import re
from contextlib import ExitStack

import pytest

from tests.net.loopback import unique
from tests.processes.screenless import Screenless
from tests.takeover.person_process import PersonProcess, wait_until

pytestmark = pytest.mark.slow

LONG_GAME = "--set", "lives=30", "--set", "thirty_one=plays_on", "--start-at", "3"


class Laptops:
    def __init__(self, folder, running):
        self.folder, self.running, self.title = folder, running, unique()

    def start(self, laptop, *arguments, name=None):
        app = PersonProcess(self.folder / laptop, [*arguments, "--name", name or laptop])
        self.running.enter_context(app)
        wait_until(lambda: app.latest("table") or app.process.poll() is not None)
        return app

    def join(self, laptop):
        return self.start(laptop, "join", self.title)

    def resume(self, laptop, name=None):
        return self.start(laptop, "host", "--port", "0", "--resume", name=name)

    def in_a_game(self):
        ann = self.start("Ann", "host", "--port", "0", "--table", self.title, *LONG_GAME)
        people = ann, self.join("Ben"), self.join("Cy")
        wait_until(lambda: all(each.latest("hand") for each in people))
        return people


@pytest.fixture
def laptops(tmp_path):
    with ExitStack() as running:
        yield Laptops(tmp_path, running)


def kill(*apps):
    for app in apps:
        app.kill()


def ben_takes_over(laptops):
    ann, ben, cy = laptops.in_a_game()
    ann.kill()
    ben.does("take_over")
    cy.sits_at("Ben hosts Ben Cy.")
    return ben, cy


@pytest.mark.parametrize("resumed_as", ["Ann", "The name in her settings"])
def test_an_old_host_who_became_a_guest_and_was_killed_joins_again(laptops, resumed_as):
    ben, _cy = ben_takes_over(laptops)
    ann = laptops.resume("Ann", resumed_as)
    ann.sits_at("Ben hosts Ann Ben Cy.")
    ann.kill()
    ben.sits_at("Ben hosts Ben Cy.")
    ann = laptops.join("Ann")
    assert ann.latest("table") == "Ben hosts Ann Ben Cy."


def test_guests_join_an_old_host_that_resumed_although_one_of_them_has_hosted_since(laptops):
    kill(*ben_takes_over(laptops))
    laptops.resume("Ann")
    assert laptops.join("Cy").latest("table") == "Ann hosts Ann Cy."
    assert laptops.join("Ben").latest("table") == "Ann hosts Ann Ben Cy."


def test_guests_join_an_old_host_that_became_a_guest_and_resumed_from_its_copy(laptops):
    ben, cy = ben_takes_over(laptops)
    ann = laptops.join("Ann")
    wait_until(lambda: ben.latest("table") == "Ben hosts Ann Ben Cy.")
    kill(ann, cy, ben)
    laptops.resume("Ann")
    assert laptops.join("Ben").latest("table") == "Ann hosts Ann Ben."
    assert laptops.join("Cy").latest("table") == "Ann hosts Ann Ben Cy."


def test_a_host_who_resumes_without_a_screen_joins_from_the_same_laptop(laptops):
    kill(*laptops.in_a_game())
    with Screenless(["host", "--port", "0", "--headless", "--resume"], laptops.folder / "Ann") as host:
        host.says("thirtyone join")
        laptops.join("Ann")
        host.says("is here")
        assert re.findall(r"(.*) is here", host.output) == ["Ann"]


@pytest.mark.parametrize("guest", ["Ben", "Cy"], ids=["who took over", "who followed"])
def test_a_guest_joins_an_old_host_that_resumed_after_the_others_ended_the_evening(laptops, guest):
    ben, cy = ben_takes_over(laptops)
    ben.does("end")
    assert (ben.exit_code(), cy.exit_code()) == (0, 0)
    with Screenless(["host", "--port", "0", "--headless", "--resume"], laptops.folder / "Ann") as host:
        host.says("thirtyone join")
        laptops.join(guest)
        host.says("is here")
        assert re.findall(r"(.*) is here", host.output) == [guest]
