import asyncio
import socket
import ssl
import threading

import pytest

from tests.net.loopback import false_certificate, false_table, hosted
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net import limits
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint
from thirtyone_tui.net.certificate import table_key
from thirtyone_tui.net.link import memory_links
from thirtyone_tui.net.sockets import dial, listen, listen_somewhere, race


async def say_nothing(link):
    pass


async def test_a_link_in_memory_carries_bytes_between_threads_in_order():
    ours, theirs = memory_links()

    def talk():
        for number in range(1000):
            theirs.write(b"%d," % number)
        theirs.close()

    threading.Thread(target=talk).start()
    heard = b""
    while data := await ours.read():
        heard += data
    assert heard == b"".join(b"%d," % number for number in range(1000))


async def test_a_link_in_memory_breaks_when_its_reader_falls_too_far_behind():
    ours, theirs = memory_links()
    ours.write(bytes(limits.MAX_BACKLOG_BYTES))
    ours.write(b"!")
    assert (await theirs.read(), await ours.read()) == (b"", b"")


async def test_writing_to_a_socket_that_is_never_read_breaks_it_instead_of_buffering():
    ended = asyncio.Event()

    async def flood(link):
        for _ in range(1000):  # far more than the kernel and the backlog hold
            link.write(bytes(64 * 1024))
        assert await link.read() == b""
        ended.set()

    async with false_table(flood) as endpoint:
        answer = await dial(endpoint)
        await ended.wait()
        answer.link.abort()


async def test_both_ends_of_a_connection_send_small_messages_at_once_over_tls_1_3():
    links = asyncio.Queue()
    async with false_table(links.put) as endpoint:
        for link in ((await dial(endpoint)).link, await links.get()):
            info = link._writer.get_extra_info
            assert info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            assert info("ssl_object").version() == "TLSv1.3"
            link.abort()


async def test_a_table_refuses_older_tls():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode, context.maximum_version = False, ssl.CERT_NONE, ssl.TLSVersion.TLSv1_2
    async with hosted() as host:
        with pytest.raises((ssl.SSLError, ConnectionError)):
            await asyncio.open_connection(*host.endpoint, ssl=context)


async def test_a_race_is_won_by_the_right_certificate_past_a_silent_address_and_a_wrong_one():
    async with hosted() as host, false_table(say_nothing) as wrong:
        with listen(LOOPBACK, 0) as silent:
            answer = await race([Endpoint(*silent.getsockname()), wrong, host.endpoint], host.key)
        assert answer.endpoint == host.endpoint
        answer.link.abort()
        assert await race([host.endpoint], table_key(false_certificate())) is None


def test_a_taken_port_is_refused_when_asked_for_and_avoided_when_only_preferred():
    with listen(LOOPBACK, 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(PlainError, match=f"Port {port} is taken"):
            listen(LOOPBACK, port)
        with listen_somewhere(LOOPBACK, port) as second:
            assert second.family == socket.AF_INET
            assert second.getsockname()[1] != port
