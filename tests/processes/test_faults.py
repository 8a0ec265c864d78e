"""Real processes on a network that misbehaves. Each fault falls inside a game, which must then be played out."""

import re
import time
import tomllib

import pytest

from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome

pytestmark = pytest.mark.slow

HOST, MIA, BOB = 1, 2, 3


class RobotGame:
    """Mia and Bob, with lives enough that the game outlasts the test's next step."""

    def __init__(self, start, folder):
        self.start, self.record = start, folder / "game.toml"

    def open(self, *flags, lives=15):
        self.host = self.start_host("--set", f"lives={lives}", *flags)
        self.mia = self.join(MIA, "Mia")
        self.mia.says("sat down")  # the order of the seats decides the cards
        self.bob = self.join(BOB, "Bob")
        while not self.record.exists():
            assert self.host.process.poll() is None, self.host.output
            time.sleep(0.01)

    def start_host(self, *flags):
        flags = "--headless", "--start-at", 2, "--games", 1, "--pace", 0.03, "--record", self.record, *flags
        return self.start(HOST, "host", *flags)

    def join(self, laptop, name):
        return self.start(laptop, "join", "--bot", "baseline", "--name", name)

    def hands(self):
        return tomllib.loads(self.record.read_text(encoding="utf-8"))["hands"]

    def is_played_out(self):
        assert [each.exit_code() for each in (self.host, self.mia, self.bob)] == [0, 0, 0]
        assert outcome(read_record(self.record))["winner"] in ("Mia", "Bob")
        assert set(re.findall(r"(.*) is here", self.host.output)) <= {"Mia", "Bob"}  # nobody came back as a stranger
        return True


@pytest.fixture
def evening(lan, start, tmp_path):
    return RobotGame(start, tmp_path)


def test_a_cut_link_is_noticed_and_a_healed_one_is_used_even_from_a_new_address(lan, evening):
    evening.open()
    lan.cut(MIA)
    evening.host.says("Mia is away")
    lan.move(MIA, "10.31.0.77")
    lan.heal(MIA)
    evening.mia.says("Back at the table")
    assert evening.is_played_out()


def test_a_killed_guest_is_back_in_the_same_seat_even_with_multicast_blocked(lan, evening):
    evening.open()
    evening.mia.kill()
    evening.host.says("Mia is away")
    lan.drop(MIA, "udp sport 5353")
    evening.mia = evening.join(MIA, "Mia")
    assert evening.is_played_out()


def test_a_killed_host_resumes_elsewhere_with_every_finished_hand(lan, evening):
    evening.open()
    for address in ("10.31.0.1", "10.31.0.99"):
        evening.host.kill()
        before = evening.hands()
        lan.move(HOST, address)
        evening.host = evening.start_host("--resume", "--port", 0)
        for guest in (evening.mia, evening.bob):
            guest.says("Back at the table")
    assert evening.is_played_out()
    assert evening.hands()[: len(before)] == before


def test_guests_follow_a_host_whose_address_changes(lan, evening):
    evening.open()
    lan.move(HOST, "10.31.0.99")
    evening.host.says("thirtyone join 10.31.0.99")
    assert evening.is_played_out()


def test_guests_reach_a_host_whose_likeliest_address_is_a_dead_end(lan, evening):
    lan.ip(HOST, "link add eth1 type veth peer name eth2", "address add 192.168.7.1/24 dev eth1")
    lan.ip(HOST, "link set eth1 up", "link set eth2 up")
    for guest in (MIA, BOB):
        lan.ip(guest, "route add default via 10.31.0.254")  # no such router, so a call there just rings
    evening.open(lives=1)
    evening.host.says("thirtyone join 192.168.7.1")
    assert evening.is_played_out()


def test_a_game_is_finished_with_one_packet_in_five_lost(lan, evening):
    for laptop in (HOST, MIA, BOB):
        lan.drop(laptop, "numgen inc mod 40 { 2, 3, 9, 17, 22, 23, 24, 35 }")  # alone, in twos and in threes
    evening.open("--set", "welfare=no", "--games", 1000, lives=1)
    evening.host.says("wins")
    assert set(re.findall(r"(.*) is here", evening.host.output)) == {"Mia", "Bob"}


def test_the_doctor_tells_a_good_network_from_a_firewall_blocked_multicast_and_none(lan, start):
    def doctor(laptop):
        run = start(laptop, "doctor")
        return run.exit_code(), run.output

    start(HOST, "host", "--headless", "--table", "Kitchen")
    start(MIA, "join", "--bot", "easy").says("sat down")
    code, said = doctor(MIA)
    assert (code, "Kitchen at 10.31.0.1:3131 can be reached" in said, "hotspot" in said) == (0, True, False)
    lan.drop(MIA, "udp sport 5353")
    code, said = doctor(MIA)
    assert (code, "mDNS) is blocked" in said, "thirtyone join 10.31.0.1" in said) == (1, True, True)
    lan.drop(HOST, "tcp dport 3131")
    code, said = doctor(BOB)
    assert (code, "announced but cannot be reached" in said) == (1, True)
    assert all(remedy in said for remedy in ("guest network", "VPN", "firewall", "hotspot"))


def test_with_no_network_each_command_says_so_and_a_table_is_announced_when_one_comes(lan, start):
    for laptop in (HOST, MIA):
        lan.ip(laptop, "address flush dev wlan0", "link set lo down")
    host = start(HOST, "host", "--headless")
    for run in [
        start(MIA, *command)
        for command in (["tables"], ["join", "--bot", "easy"], ["join", "10.31.0.1", "--bot", "easy"])
    ]:
        assert run.exit_code() == 1
        assert run.output.splitlines()[-1].startswith("thirtyone: This laptop is not on a network")
    host.says("not on a network")
    lan.move(HOST, "10.31.0.1")
    start(BOB, "join", "--bot", "easy").says("sat down")
