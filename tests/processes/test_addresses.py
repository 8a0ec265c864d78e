"""Real processes on laptops with several interfaces, or with IPv6 alone."""

import json
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

HOST, MIA, BOB = 1, 2, 3
FETCH = "import sys, urllib.request as r; print(r.build_opener(r.ProxyHandler({})).open(sys.argv[1]).url)"


def browse(lan, laptop, url):
    """The address at which the browser ends up; empty if it gets no page."""
    command = [*lan.on(laptop), sys.executable, "-c", FETCH, url]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def use_ipv6_alone(lan, networks):
    for laptop, network in networks.items():
        lan.ip(laptop, f"address delete 10.31.0.{laptop}/24 dev wlan0")
        lan.ip(laptop, f"address add {network}::{laptop}/64 dev wlan0 nodad", "route add ::/0 dev wlan0")


@pytest.mark.parametrize("wired", ["unplugged, with the default route", "plugged in, without it"])
def test_the_lobby_and_the_qr_code_show_the_wifi_and_not_a_wired_port_that_leads_nowhere(lan, start, wired):
    lan.ip(HOST, "link add eth1 type veth peer name eth2", "address add 192.168.7.1/24 dev eth1", "link set eth1 up")
    if wired.startswith("unplugged"):
        lan.ip(HOST, "route add default via 192.168.7.254")
    else:
        lan.ip(HOST, "link set eth2 up", "route add default via 10.31.0.254")
    host = start(HOST, "host", "--headless", "--web")
    host.says("http://10.31.0.1:3180/")
    host.says("Type: thirtyone join 10.31.0.1:3131")
    assert browse(lan, MIA, "http://10.31.0.1:3131") == "http://10.31.0.1:3180/"
    assert ("192.168.7.1" in host.output) == wired.startswith("plugged")


def test_a_table_is_found_again_after_its_adapter_comes_back_with_the_same_address(lan, start):
    def is_listed():
        listing = start(MIA, "tables", "--json")
        return listing.exit_code() == 0 and bool(json.loads(listing.output))

    host = start(HOST, "host", "--headless")
    host.says("thirtyone join 10.31.0.1")
    assert any(is_listed() for _ in range(5))
    host.process.send_signal(signal.SIGSTOP)  # asleep, so that it never sees the adapter missing
    lan.replug(HOST)
    host.process.send_signal(signal.SIGCONT)
    assert any(is_listed() for _ in range(5))


def test_with_ipv6_alone_a_table_is_hosted_found_and_joined(lan, start):
    use_ipv6_alone(lan, dict.fromkeys((HOST, MIA, BOB), "fd31"))
    flags = "--headless", "--web", "--start-at", 2, "--games", 1, "--pace", 0, "--set", "lives=1"
    host = start(HOST, "host", *flags)
    host.says("thirtyone join [fd31::1]:3131")
    mia = start(MIA, "join", "[fd31::1]:3131", "--bot", "baseline", "--name", "Mia")
    mia.says("sat down")
    assert browse(lan, BOB, "http://[fd31::1]:3131") == "http://[fd31::1]:3180/"
    listing, doctor = start(BOB, "tables", "--json"), start(BOB, "doctor")
    assert (listing.exit_code(), doctor.exit_code()) == (0, 0), doctor.output
    assert [table["address"] for table in json.loads(listing.output)] == ["fd31::1"]
    bob = start(BOB, "join", "--bot", "baseline", "--name", "Bob")
    assert [each.exit_code() for each in (host, mia, bob)] == [0, 0, 0]


def test_a_public_ipv6_address_answers_its_own_network_and_no_other(lan, start):
    use_ipv6_alone(lan, {HOST: "2a31:1", MIA: "2a31:1", BOB: "2a31:2"})
    start(HOST, "host", "--headless", "--web").says("thirtyone join [2a31:1::1]:3131")
    for port in (3131, 3180):
        assert browse(lan, MIA, f"http://[2a31:1::1]:{port}/") == "http://[2a31:1::1]:3180/"
        assert browse(lan, BOB, f"http://[2a31:1::1]:{port}/") == ""
    lan.ip(HOST, "address add 2a31:2::1/64 dev wlan0 nodad")
    assert browse(lan, BOB, "http://[2a31:1::1]:3131") == "http://[2a31:1::1]:3180/"
