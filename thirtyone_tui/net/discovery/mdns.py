"""mDNS, through zeroconf. It never raises for the network's sake: where mDNS fails, nothing is heard."""

import asyncio
import logging
import secrets
import time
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

from thirtyone_tui.net.addresses import LOOPBACK, Adapter
from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.listing import GUESTS, NO_PORT, TABLES

_log = logging.getLogger(__name__)
_QUERY, _PTR, _INTERNET = 0, 12, 1
_MOST_SERVICES = 32
_MOST_ADDRESSES = 8
_SLEEP_SECONDS = 10


class Heard(NamedTuple):
    record: Mapping[bytes, bytes | None]
    addresses: tuple[str, ...]
    port: int
    age: float
    """Seconds since it was last heard."""


class Mdns(RecordUpdateListener):
    def __init__(self, *, asks: bool = False) -> None:
        """With `asks`, questions are sent from a separate port, and not from mDNS's 5353.

        Answers come straight back to that port, which is quicker, and works where 5353 cannot be shared.
        """
        self.news = asyncio.Event()
        """Set when a table has been heard."""
        self._asks = asks
        self._addresses: tuple[str, ...] | None = None
        self._adapters: set[Adapter] = set()
        self._followed_at = time.time()  # `monotonic` stands still during sleep
        # One instance for each family: a socket for both does not receive multicast on every system.
        self._responders: list[AsyncZeroconf] = []
        self._askers: list[AsyncZeroconf] = []
        self._ours: ServiceInfo | None = None
        self._schedule = AnnouncementSchedule()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def works(self) -> bool:
        return any(each.zeroconf.engine.senders for each in self._instances)

    @property
    def _instances(self) -> list[AsyncZeroconf]:
        return self._responders + self._askers

    async def follow(self, adapters: Sequence[Adapter]) -> None:
        """Call this every second or so. It binds afresh when the adapters have changed, or the laptop has slept.

        An adapter that comes back with the same address has left the multicast group, and nothing reports that.
        """
        has_slept = time.time() - self._followed_at > _SLEEP_SECONDS
        if has_slept or self._addresses is None or set(adapters) != self._adapters:
            await self.bind([adapter.address for adapter in adapters])
        self._adapters, self._followed_at = set(adapters), time.time()

    async def bind(self, addresses: Sequence[str]) -> None:
        """Opens new sockets on these addresses. The record is forgotten, and must be announced again."""
        await self.close()
        self._addresses = tuple(addresses)
        ipv4 = [address for address in addresses or [LOOPBACK] if ":" not in address]
        ipv6 = [address for address in addresses if ":" in address]
        for family, ours in ((IPVersion.V4Only, ipv4), (IPVersion.V6Only, ipv6)):
            if ours:
                await self._start(self._responders, ours, family, unicast=False)
            if ours and self._asks:
                await self._start(self._askers, ours, family, unicast=True)

    def announce(self, kind: str, record: Mapping[str, bytes], port: int, *, ttl: int = 120) -> None:
        """Answers questions with this record from now on, and announces it a few times if it is new."""
        # A random name cannot clash, be too long or hold a dot, so it needs none of mDNS's slow probing either.
        name = self._ours.get_name() if self._ours else secrets.token_hex(8)
        service = ServiceInfo(
            kind,
            f"{name}.{kind}",
            port,
            properties=dict(record),
            server=f"{name}.local.",
            parsed_addresses=list(self._addresses or [LOOPBACK])[:_MOST_ADDRESSES],
            host_ttl=ttl,
            other_ttl=ttl,
        )
        if self._ours and (self._ours.text, self._ours.port) == (service.text, service.port):
            return
        self._ours = service
        for each in self._responders:
            each.zeroconf.registry.async_update(service)
        self._schedule.record_changed(asyncio.get_running_loop().time())
        self._plan_announcement()

    def ask(self, kind: str) -> None:
        """Sends one question. zeroconf's own browser would back off for minutes, and suppress answers that it knows."""
        for each in self._askers or self._responders:
            question = DNSOutgoing(_QUERY, multicast=False, id_=secrets.randbits(16))  # an id, or it is a duplicate
            question.add_question(DNSQuestion(kind, _PTR, _INTERNET))
            each.zeroconf.async_send(question)

    def heard(self, kind: str) -> list[Heard]:
        """The services of this kind that have been heard, the latest first."""
        latest: dict[str, tuple[float, Zeroconf]] = {}
        now = current_time_millis()
        for zeroconf in (each.zeroconf for each in self._instances):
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
                addresses = tuple(service.parsed_addresses()[:_MOST_ADDRESSES])
                heard.append(Heard(service.properties, addresses, service.port or 0, age))
        return heard

    async def close(self) -> None:
        instances, self._responders, self._askers = self._instances, [], []
        self._ours, self._addresses, self._schedule = None, None, AnnouncementSchedule()
        self._plan_announcement()
        for each in instances:
            # One goodbye and no waiting for more: a table that misses it fails its probe, and a guest soon lapses.
            if goodbye := each.zeroconf.generate_unregister_all_services():
                each.zeroconf.async_send(goodbye)
        await asyncio.gather(*(each.async_close() for each in instances))

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        # A goodbye is multicast, so the instances that hear only answers to their own port must be told.
        for gone in (update.new for update in records if update.new.ttl == 0):
            for cache in (each.zeroconf.cache for each in self._askers if each.zeroconf is not zc):
                cache.async_remove_records([record for record in cache.entries_with_name(gone.name) if record == gone])
        if any(update.new.name.endswith(TABLES) for update in records):
            self.news.set()

    async def _start(
        self, instances: list[AsyncZeroconf], addresses: list[str], family: IPVersion, *, unicast: bool
    ) -> None:
        try:
            instances.append(AsyncZeroconf(addresses, unicast, family))
            await instances[-1].zeroconf.async_wait_for_start()
            instances[-1].zeroconf.async_add_listener(self, None)
        except (OSError, RuntimeError, Error) as error:
            _log.info("mDNS did not start: %s", error)

    def _plan_announcement(self) -> None:
        if self._timer:
            self._timer.cancel()
        due = self._schedule.due
        self._timer = None if due is None else asyncio.get_running_loop().call_at(due, self._send_announcement)

    def _send_announcement(self) -> None:
        assert self._ours is not None
        for each in self._responders:
            each.zeroconf.async_send(each.zeroconf.generate_service_broadcast(self._ours, None))
        self._schedule.record_sent(asyncio.get_running_loop().time())
        self._plan_announcement()


async def hears_itself(addresses: Sequence[str]) -> bool:
    """Whether multicast leaves one socket of this laptop and arrives at another. A firewall or a VPN can stop it."""
    sender, listener, token = Mdns(), Mdns(), secrets.token_hex(4).encode()
    try:
        await sender.bind(addresses)
        await listener.bind(addresses)
        sender.announce(GUESTS, {"echo": token}, NO_PORT, ttl=2)
        for _ in range(10):  # long enough for a second announcement
            await asyncio.sleep(0.15)
            if any(each.record.get(b"echo") == token for each in listener.heard(GUESTS)):
                return True
        return False
    finally:
        await sender.close()
        await listener.close()
