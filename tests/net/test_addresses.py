from ipaddress import IPv4Interface

import ifaddr
import pytest

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.net.addresses import Adapter, Endpoint, adapters, check_interface, is_near, typed_endpoint


@pytest.fixture
def busy_laptop(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "10.8.0.2",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.7",
    }
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
    found.append(ifaddr.Adapter("v6", "v6", [ifaddr.IP(("fe80::1", 0, 2), 64, "v6")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_wifi_comes_before_docker_a_vpn_and_an_unconfigured_port(busy_laptop):
    assert [adapter.name for adapter in adapters()] == ["wlan0", "eth0", "utun3", "docker0"]


def test_an_interface_must_be_one_of_this_laptops_addresses(busy_laptop):
    check_interface("10.0.0.7")
    with pytest.raises(BadInputError, match=r"10\.0\.0\.8 is not an address of this laptop, which has 10\.0\.0\.7"):
        check_interface("10.0.0.8")
    with pytest.raises(BadInputError, match="IPv4"):
        check_interface("wlan0")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.23", ("192.168.1.23", 3131)),
        (" 192.168.1.23:4000 ", ("192.168.1.23", 4000)),
        ("annas-laptop.local:4000", ("annas-laptop.local", 4000)),
        ("kitchen", ("kitchen", 3131)),
        ("Anna's table", None),
        ("Tonight: Scat", None),
        ("31", None),
        ("", None),
    ],
)
def test_what_is_typed_is_an_address_a_title_or_either(typed, meant):
    assert typed_endpoint(typed) == meant


@pytest.mark.parametrize(
    "typed", ["192.168.1", "192.168.1.256", "10.0.0.1:0", "10.0.0.1:65536", "10.0.0.1:", "10.0.0.1:²"]
)
def test_a_mistyped_address_is_bad_input(typed):
    with pytest.raises(BadInputError):
        typed_endpoint(typed)


def test_the_usual_port_need_not_be_typed():
    assert [str(Endpoint("10.0.0.7", port)) for port in (3131, 4000)] == ["10.0.0.7", "10.0.0.7:4000"]


def test_only_addresses_on_a_private_or_our_own_network_are_near():
    campus = [Adapter("wlan0", IPv4Interface("128.1.2.3/16"))]
    near = {
        address
        for address in ("128.1.9.9", "192.168.0.4", "128.2.0.1", "224.0.0.251", "0.0.0.0", "169.254.0.9")
        if is_near(address, campus)
    }
    assert near == {"128.1.9.9", "192.168.0.4"}
