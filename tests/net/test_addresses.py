from ipaddress import ip_interface

import ifaddr
import pytest

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.net import addresses
from thirtyone_tui.net.addresses import (
    Adapter,
    Endpoint,
    adapters,
    check_interface,
    is_from_internet,
    is_near,
    worth_dialling,
)


@pytest.fixture
def laptop_has(monkeypatch):
    """Gives this laptop interfaces, each written as "wlan0 10.0.0.7/24". tests/processes has real ones."""

    def ip(name, text):
        interface = ip_interface(text)
        address = str(interface.ip)
        return ifaddr.IP(address if interface.version == 4 else (address, 0, 0), interface.network.prefixlen, name)

    def has(*interfaces, default_route="", unplugged=""):
        found = [ifaddr.Adapter(name, name, [ip(name, text)]) for name, text in map(str.split, interfaces)]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(addresses, "_default_route_sources", lambda: {default_route})
        monkeypatch.setattr(addresses, "_is_connected", lambda adapter: adapter.name != unplugged)
        return [adapter.address for adapter in adapters()]

    return has


def test_the_wifi_comes_before_docker_a_vpn_with_the_default_route_and_an_unconfigured_port(laptop_has):
    interfaces = "lo 127.0.0.1/8", "docker0 172.17.0.1/16", "utun3 10.8.0.2/24", "eth0 169.254.3.4/16"
    shown = laptop_has(*interfaces, "wlan0 10.0.0.7/24", "wlan0 fe80::1/64", default_route="10.8.0.2")
    assert shown == ["10.0.0.7", "169.254.3.4", "10.8.0.2", "172.17.0.1"]


def test_the_interface_of_the_default_route_comes_first(laptop_has):
    shown = laptop_has("eth0 192.168.7.1/24", "wlan0 10.0.0.7/24", default_route="10.0.0.7")
    assert shown == ["10.0.0.7", "192.168.7.1"]


def test_an_unplugged_port_is_not_shown_even_if_the_default_route_still_names_it(laptop_has):
    shown = laptop_has("eth0 192.168.7.1/24", "wlan0 10.0.0.7/24", default_route="192.168.7.1", unplugged="eth0")
    assert shown == ["10.0.0.7"]


def test_ipv4_comes_before_ipv6_and_of_several_ipv6_addresses_in_one_network_the_shortest_is_shown(laptop_has):
    ipv6 = "wlan0 2a02:1:2:3:aaaa:bbbb:cccc:dddd/64", "wlan0 2a02:1:2:3::7/128", "wlan0 fd31::1234:5678:9abc/64"
    assert laptop_has(*ipv6, "wlan0 10.0.0.7/24") == ["10.0.0.7", "fd31::1234:5678:9abc", "2a02:1:2:3::7"]


def test_the_stand_in_for_ipv4_on_an_ipv6_network_comes_last(laptop_has):
    assert laptop_has("en0 192.0.0.2/32", "en0 fd31::1/64", default_route="192.0.0.2") == ["fd31::1", "192.0.0.2"]


def test_an_interface_must_be_one_of_this_laptops_addresses(laptop_has):
    laptop_has("wlan0 10.0.0.7/24", "wlan0 fd31::1/64")
    for address in ("10.0.0.7", "FD31:0::1", "127.0.0.1", "::1"):
        check_interface(address)
    with pytest.raises(BadInputError, match=r"10\.0\.0\.8 is not an address of this laptop, which has 10\.0\.0\.7"):
        check_interface("10.0.0.8")
    with pytest.raises(BadInputError, match="takes one of this laptop's addresses, not 'wlan0'"):
        check_interface("wlan0")


def test_an_address_is_written_as_a_browser_takes_it():
    assert [str(Endpoint(host, 3131)) for host in ("10.0.0.7", "fd31::1")] == ["10.0.0.7:3131", "[fd31::1]:3131"]


def test_only_addresses_on_a_private_or_our_own_network_are_near():
    campus = [Adapter("wlan0", ip_interface(text)) for text in ("128.1.2.3/16", "2a02:1:2:3::7/64")]
    near = ["128.1.9.9", "192.168.0.4", "2a02:1:2:3::8", "fd31::1"]
    far = ["128.2.0.1", "224.0.0.251", "0.0.0.0", "169.254.0.9", "2a02:1:2:4::8", "fe80::1", "ff02::fb", "::"]
    assert [address for address in near + far if is_near(address, campus)] == near


@pytest.mark.parametrize(("ours", "dialled"), [("10.0.0.8/24", ("10.0.0.7",)), ("fd31::2/64", ("10.0.0.7", "fd31::1"))])
def test_ipv6_is_dialled_only_where_no_ipv4_network_is_shared(ours, dialled):
    assert worth_dialling(("10.0.0.7", "fd31::1"), [Adapter("wlan0", ip_interface(ours))]) == dialled


def test_a_public_ipv6_address_outside_our_own_networks_is_the_internet(laptop_has):
    laptop_has("wlan0 2a02:1:2:3::7/128")
    peers = "2a02:1:2:3::8", "fd00::9", "::1", "::ffff:128.2.0.1", "2a02:1:2:4::8"
    assert [peer for peer in peers if is_from_internet(peer)] == ["2a02:1:2:4::8"]
