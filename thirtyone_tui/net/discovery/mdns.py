"""mDNS, through zeroconf. It never raises for the network's sake: where mDNS fails, nothing is heard."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zeroconf import (  # type: ignore[attr-defined]  # the DNS classes are re-exported, but not in __all__
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSText,
    Error,
    IPVersion,
    RecordUpdate,
    RecordUpdateListener,
    ServiceInfo,
    Zeroconf,
    current_time_millis,
)
from zeroconf.asyncio import AsyncZeroconf

from thirtyone_tui.net.addresses import LOOPBACK

TABLES = "_thirtyone._tcp.local."
GUESTS = "_thirtyone-seek._tcp.local."
NO_PORT = 9  # a guest listens on none, but mDNS wants one; this is "discard"

_log = logging.getLogger(__name__)
_QUERY, _PTR, _INTERNET = 0, 12, 1
_MOST_SERVICES = 32
_MOST_ADDRESSES = 8


class Heard(NamedTuple):
    record: Mapping[bytes, bytes | None]
    addresses: tuple[str, ...]
    port: int
    age: float
    """Seconds since it was last heard."""


class Mdns(RecordUpdateListener):
    def __init__(self, *, asks: bool = False) -> None:
        """One that `asks` does so from a port of its own as well.

        Answers come straight back to that port, which is quicker, and works where 5353 cannot be shared.
        """
        self.news = asyncio.Event()
        """Set when a table has been heard."""
        self._modes = (False, True) if asks else (False,)
        self._addresses: Sequence[str] | None = None
        self._tuned: list[AsyncZeroconf] = []
        self._ours: ServiceInfo | None = None

    @property
    def works(self) -> bool:
        return any(each.zeroconf.engine.senders for each in self._tuned)

    async def tune(self, addresses: Sequence[str]) -> None:
        """Starts afresh whenever the addresses have changed: sockets and records would keep to the old ones."""
        if addresses == self._addresses:
            return
        await self.close()
        self._addresses = addresses
        for unicast in self._modes:
            try:
                self._tuned.append(AsyncZeroconf(list(addresses or [LOOPBACK]), unicast, IPVersion.V4Only))
                await self._tuned[-1].zeroconf.async_wait_for_start()
                self._tuned[-1].zeroconf.async_add_listener(self, None)
            except (OSError, RuntimeError, Error) as error:
                _log.info("mDNS did not start: %s", error)

    def announce(self, kind: str, record: Mapping[str, bytes], port: int, *, lasts: int = 120) -> None:
        """Says it now, and again to whoever asks. Listeners forget it after `lasts` seconds."""
        if not self._tuned:
            return
        zeroconf = self._tuned[0].zeroconf
        # A random name cannot clash, be too long or hold a dot, so it needs none of mDNS's slow probing either.
        name = self._ours.get_name() if self._ours else secrets.token_hex(8)
        self._ours = ServiceInfo(
            kind,
            f"{name}.{kind}",
            port,
            properties=dict(record),
            server=f"{name}.local.",
            parsed_addresses=list(self._addresses or [LOOPBACK])[:_MOST_ADDRESSES],
            host_ttl=lasts,
            other_ttl=lasts,
        )
        zeroconf.registry.async_update(self._ours)
        zeroconf.async_send(zeroconf.generate_service_broadcast(self._ours, None))

    def ask(self, kind: str) -> None:
        """zeroconf's own browser backs off for minutes, and lists what it knows so that nobody repeats it."""
        if self._tuned:
            question = DNSOutgoing(_QUERY, multicast=False, id_=secrets.randbits(16))  # an id, or it is a duplicate
            question.add_question(DNSQuestion(kind, _PTR, _INTERNET))
            self._tuned[-1].zeroconf.async_send(question)

    def heard(self, kind: str) -> list[Heard]:
        """The latest first."""
        latest: dict[str, tuple[float, Zeroconf]] = {}
        now = current_time_millis()
        for zeroconf in (each.zeroconf for each in self._tuned):
            pointers = zeroconf.cache.entries_with_name(kind)
            for name in {pointer.alias for pointer in pointers if isinstance(pointer, DNSPointer)}:
                for text in zeroconf.cache.entries_with_name(name):
                    age = (now - text.created) / 1000
                    if isinstance(text, DNSText) and age < text.ttl and (name not in latest or age < latest[name][0]):
                        latest[name] = age, zeroconf
        heard = []
        for name, (age, zeroconf) in sorted(latest.items(), key=lambda item: item[1][0])[:_MOST_SERVICES]:
            try:
                service = ServiceInfo(kind, name)
            except Error:  # not a name of this kind of service
                continue
            if service.load_from_cache(zeroconf):
                addresses = tuple(service.parsed_addresses(IPVersion.V4Only)[:_MOST_ADDRESSES])
                heard.append(Heard(service.properties, addresses, service.port or 0, age))
        return heard

    async def close(self) -> None:
        tuned, self._tuned, self._ours, self._addresses = self._tuned, [], None, None
        for each in tuned:
            # One goodbye and no waiting for more: a table that misses it fails its probe, and a guest soon lapses.
            if goodbye := each.zeroconf.generate_unregister_all_services():
                each.zeroconf.async_send(goodbye)
        await asyncio.gather(*(each.async_close() for each in tuned))

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        if any(update.new.name.endswith(TABLES) for update in records):
            self.news.set()


async def hears_itself(addresses: Sequence[str]) -> bool:
    """Whether multicast leaves one socket of this laptop and arrives at another. A firewall or a VPN can stop it."""
    speaker, listener, word = Mdns(), Mdns(), secrets.token_hex(4).encode()
    try:
        await speaker.tune(addresses)
        await listener.tune(addresses)
        for _ in range(10):
            speaker.announce(GUESTS, {"echo": word}, NO_PORT, lasts=2)
            await asyncio.sleep(0.15)
            if any(each.record.get(b"echo") == word for each in listener.heard(GUESTS)):
                return True
        return False
    finally:
        await speaker.close()
        await listener.close()
