"""This laptop's addresses, and which of them guests are likeliest to reach."""

import re
import socket
import struct
import sys
from ipaddress import IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, ip_address, ip_interface
from typing import NamedTuple

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.i18n.formats import and_list

DEFAULT_PORT = 3131
LOOPBACK = "127.0.0.1"
NO_NETWORK = N_("This laptop is not on a network. Join the Wi-Fi, or a phone's hotspot.")

_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec|nordlynx)|vpn|tailscale|wireguard|zerotier", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|virbr|vmnet|vboxnet|lx[cd]|podman|cni)|virtual|vmware|hyper-v", re.IGNORECASE
)
_TRANSLATED = IPv4Network("192.0.0.0/29")  # RFC 7335: a laptop's own stand-in for IPv4 on an IPv6 network
_ELSEWHERE = ("198.51.100.1", "2001:db8::1")  # reserved for documentation, so only the default route leads there
_IPV6_LAN_PREFIX = 64  # DHCPv6 hands out addresses as /128
_SIOCGIFFLAGS, _IFF_RUNNING = 0x8913, 0x40


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        """The address as it is typed after `thirtyone join` or into a browser, always with its port."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Adapter(NamedTuple):
    name: str
    interface: IPv4Interface | IPv6Interface
    system_index: int | None = None
    """The system's number for the adapter, which changes when it is unplugged and comes back."""

    @property
    def address(self) -> str:
        return str(self.interface.ip)

    @property
    def is_tunnel(self) -> bool:
        return bool(_TUNNEL.search(self.name))

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name)) or self.interface.ip in _TRANSLATED

    def shares_network_with(self, address: str) -> bool:
        return ip_address(address) in self.interface.network


def adapters(only: str | None = None) -> list[Adapter]:
    """The connected adapters, likeliest to be the home Wi-Fi first.

    With `only`, the one with that address, which may be loopback.
    """
    if only and ip_address(only).is_loopback:
        return [Adapter("loopback", ip_interface(only if ":" in only else f"{only}/8"))]
    if only:
        return [adapter for adapter in _configured() if adapter.interface.ip == ip_address(only)]
    connected = [adapter for adapter in _configured() if _is_connected(adapter)]
    sources = _default_route_sources()
    routed = {adapter.name for adapter in connected if adapter.address in sources}

    def unlikeliness(adapter: Adapter) -> tuple[object, ...]:
        return (
            adapter.is_tunnel or adapter.is_virtual,
            adapter.interface.is_link_local,
            adapter.name not in routed,
            adapter.interface.version,
            not adapter.address.startswith(("192.168.", "fd")),
            len(adapter.address),
            adapter.address,
        )

    # IPv6 gives an interface several addresses in one network. The shortest is enough.
    kept: dict[object, Adapter] = {}
    for adapter in sorted(connected, key=unlikeliness):
        is_ipv6 = adapter.interface.version == 6
        kept.setdefault((adapter.name, adapter.interface.network) if is_ipv6 else adapter, adapter)
    return list(kept.values())


def check_interface(address: str | None) -> None:
    if address is None:
        return
    if not is_address(address):
        raise BadInputError(_("--interface takes one of this laptop's addresses, not {typed}.", typed=repr(address)))
    if not adapters(address):
        ours = and_list([*(adapter.address for adapter in adapters()), LOOPBACK])
        raise BadInputError(
            _("{address} is not an address of this laptop, which has {ours}.", address=address, ours=ours)
        )


def is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def plain_address(address: str) -> str:
    """The address without the ::ffff: that a socket for both families puts before an IPv4 one."""
    ip = ip_address(address)
    return str(ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else address


def is_near(address: str, ours: list[Adapter]) -> bool:
    """Whether a table could be there. A record that names a machine on the internet must not send us to it."""
    if any(adapter.shares_network_with(address) for adapter in ours):
        return True
    ip = ip_address(address)
    return not (ip.is_global or ip.is_multicast or ip.is_unspecified or ip.is_reserved or ip.is_link_local)


def worth_dialling(addresses: tuple[str, ...], ours: list[Adapter]) -> tuple[str, ...]:
    """Those of a table's announced addresses that could lead to it.

    IPv6 is used only where no IPv4 network is shared.
    """
    near = [address for address in addresses if is_near(address, ours)]
    ipv4 = [address for address in near if ":" not in address]
    real = [adapter for adapter in ours if not (adapter.is_virtual or adapter.is_tunnel)]
    shares_ipv4 = any(adapter.shares_network_with(address) for adapter in real for address in ipv4)
    return tuple(ipv4 if shares_ipv4 else near)


def is_from_internet(peer: str) -> bool:
    """Whether a peer is on the internet. A home router keeps those out over IPv4, but not always over IPv6."""
    ip = ip_address(plain_address(peer))
    return ip.version == 6 and ip.is_global and not is_near(str(ip), _configured())


def _configured() -> list[Adapter]:
    """Every adapter's addresses, except loopback and IPv6's link-local ones, which another laptop cannot type."""
    import ifaddr

    try:
        listed = [(adapter.nice_name, adapter.index, ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    except OSError:
        return []
    found = []
    for name, index, ip in listed:
        if isinstance(ip.ip, str):
            found.append(Adapter(name, IPv4Interface((ip.ip, ip.network_prefix)), index))
        elif not IPv6Address(ip.ip[0]).is_link_local:
            found.append(Adapter(name, IPv6Interface((ip.ip[0], min(ip.network_prefix, _IPV6_LAN_PREFIX))), index))
    return [adapter for adapter in found if not adapter.interface.ip.is_loopback]


def _is_connected(adapter: Adapter) -> bool:
    """Whether the adapter is plugged in. If it is not, Windows refuses to bind to it, and Linux clears a flag."""
    try:
        with _udp_socket(adapter.address) as probe:
            probe.bind((adapter.address, 0))
            if sys.platform == "linux":
                import fcntl

                reply = fcntl.ioctl(probe, _SIOCGIFFLAGS, struct.pack("40s", adapter.name.encode()))
                return bool(struct.unpack_from("16xH", reply)[0] & _IFF_RUNNING)
    except PermissionError:  # a sandbox may forbid the question
        return True
    except OSError:
        return False
    return True


def _default_route_sources() -> set[str]:
    sources = set()
    for address in _ELSEWHERE:
        try:
            with _udp_socket(address) as probe:
                probe.connect((address, 9))  # chooses a route, and sends nothing
                sources.add(probe.getsockname()[0])
        except OSError:
            continue
    return sources


def _udp_socket(address: str) -> socket.socket:
    return socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_DGRAM)
