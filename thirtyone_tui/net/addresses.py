"""This laptop's IPv4 addresses, and the addresses that people type."""

import re
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

from thirtyone_tui.errors import BadInputError

DEFAULT_PORT = 3131
LOOPBACK = "127.0.0.1"
NO_NETWORK = "This laptop is not on a network. Join the Wi-Fi, or a phone's hotspot."

_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec|nordlynx)|vpn|tailscale|wireguard|zerotier", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|virbr|vmnet|vboxnet|lx[cd]|podman|cni)|virtual|vmware|hyper-v", re.IGNORECASE
)
_HOST_NAME = re.compile(r"[A-Za-z0-9-]{1,63}(\.[A-Za-z0-9-]{1,63}){0,6}\.?")


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        """As it would be typed after `thirtyone join`."""
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


class Adapter(NamedTuple):
    name: str
    interface: IPv4Interface

    @property
    def address(self) -> str:
        return str(self.interface.ip)

    @property
    def is_tunnel(self) -> bool:
        return bool(_TUNNEL.search(self.name))

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name))


def adapters(only: str | None = None) -> list[Adapter]:
    """Likeliest to be the home Wi-Fi first. Loopback is left out unless it is the one asked for."""
    if only and IPv4Address(only).is_loopback:
        return [Adapter("loopback", IPv4Interface(f"{only}/8"))]
    import ifaddr

    try:
        found = [
            Adapter(adapter.nice_name, IPv4Interface(f"{ip.ip}/{ip.network_prefix}"))
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if ip.is_IPv4 and only in (None, ip.ip)
        ]
    except OSError:
        return []
    return sorted((adapter for adapter in found if not adapter.interface.is_loopback), key=_unlikeliness)


def check_interface(address: str | None) -> None:
    if address is None:
        return
    if not is_address(address):
        raise BadInputError(f"--interface takes one of this laptop's IPv4 addresses, not {address!r}.")
    if not adapters(address):
        ours = ", ".join([*(adapter.address for adapter in adapters()), LOOPBACK])
        raise BadInputError(f"{address} is not an address of this laptop, which has {ours}.")


def is_address(text: str) -> bool:
    try:
        IPv4Address(text)
    except ValueError:
        return False
    return True


def is_near(address: str, ours: list[Adapter]) -> bool:
    """Whether a table could be there. A record that names a machine on the internet must not send us to it."""
    ip = IPv4Address(address)
    if any(ip in adapter.interface.network for adapter in ours):
        return True
    return not (ip.is_global or ip.is_multicast or ip.is_unspecified or ip.is_reserved or ip.is_link_local)


def typed_endpoint(text: str) -> Endpoint | None:
    """What `HOST[:PORT]` says; None when the text can only be a table's name."""
    host, colon, port = text.strip().partition(":")
    if re.fullmatch(r"[0-9]+(\.[0-9]*)+", host):
        if not is_address(host):
            raise BadInputError(f"{host} is not an address. One looks like 192.168.1.23.")
        if colon and not _is_port(port):
            raise BadInputError(f"{port!r} is not a port. One is a number from 1 to 65535.")
    elif not _HOST_NAME.fullmatch(host) or host.isdecimal() or (colon and not _is_port(port)):
        return None
    return Endpoint(host, int(port) if colon else DEFAULT_PORT)


def _is_port(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,5}", text)) and 0 < int(text) < 2**16


def _unlikeliness(adapter: Adapter) -> tuple[bool, bool, bool, IPv4Interface]:
    unusual = adapter.is_tunnel or adapter.is_virtual
    return unusual, adapter.interface.is_link_local, not adapter.address.startswith("192.168."), adapter.interface
