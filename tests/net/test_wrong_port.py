import asyncio
from http.client import HTTPConnection

import pytest

from tests.net.loopback import hosted, laptop
from thirtyone_tui.cli.gateway import open_gateway
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.phones import PhoneAccess
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint
from thirtyone_tui.net.sockets import listen
from thirtyone_tui.net.wrong_port import table_port_beside


def open_in_browser(endpoint):
    browser = HTTPConnection(*endpoint)
    browser.request("GET", "/")
    with browser.getresponse() as response:
        return response.status, dict(response.headers), response.read().decode()


async def test_a_browser_at_the_laptops_address_is_told_what_to_do_and_sent_on_once_phones_may_join():
    async with hosted() as host:
        status, headers, page = await asyncio.to_thread(open_in_browser, host.endpoint)
        assert (status, headers["Refresh"]) == (200, "3")
        assert f"thirtyone join {host.endpoint}" in page

        invitation = await PhoneAccess(host, open_gateway, 0).turn_on(new_code=True)
        status, headers, _ = await asyncio.to_thread(open_in_browser, host.endpoint)
        assert (status, headers["Location"]) == (302, f"http://{invitation.address}/")  # and not the code


async def test_the_address_for_phones_typed_into_join_gives_a_seat():
    async with hosted() as host, laptop() as guest:
        invitation = await PhoneAccess(host, open_gateway, 0).turn_on()
        session = await guest.join("Mia", invitation.url)
        assert session.state.room.title == host.table.room.title


async def test_a_gateway_that_names_no_port_has_its_table_at_the_usual_one():
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.0 200 OK\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(answer, LOOPBACK, 0) as server:
        assert await table_port_beside(Endpoint(*server.sockets[0].getsockname())) == 3131


@pytest.mark.slow
async def test_an_address_with_the_wrong_port_is_told_the_right_one():
    async with hosted() as host, laptop() as guest:
        with listen(LOOPBACK, 0) as silent, pytest.raises(PlainError, match="No table answers") as error:
            await guest.join("Mia", str(Endpoint(*silent.getsockname())))
        assert f"{host.table.room.title} at {host.endpoint}" in str(error.value)
