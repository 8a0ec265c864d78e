import asyncio
import json
import re
import socket
from importlib.resources import files

import aiohttp
import msgspec
import pytest

import thirtyone_protocol as wire
from tests.frontends.web.serving import LOOPBACK, close, dial, next_taps, open_channel, served
from tests.takeover.lineages import Host, seat_of
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends import web
from thirtyone_tui.frontends.web import connection, gateway, limits
from thirtyone_tui.frontends.web.channel import Channel
from thirtyone_tui.frontends.web.page_files import join_modules
from thirtyone_tui.net.lineage.proofs import prove_seat
from thirtyone_tui.rules import build

CODE = "ABCD2345"


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as client:
        yield client


@pytest.fixture
async def table():
    async with served() as opened:
        opened.anna = await opened.sit("Anna", owner=True)
        yield opened


def person(session, name):
    return next((each for each in session.state.room.people if each.name == name), None)


async def sees(session, name, presence):
    return await session.until(lambda: person(session, name) and person(session, name).presence == presence)


async def test_the_page_may_load_nothing_from_elsewhere_and_run_no_script_but_its_own(http, table):
    async with http.get(table.origin) as page:
        policy = dict(rule.split(" ", 1) for rule in page.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert all(source.startswith("'sha256-") for source in f"{policy['script-src']} {policy['style-src']}".split())
    assert policy["connect-src"] == "http:"  # it asks other laptops whether they have taken the table over


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_one_response_holds_every_script_and_style_of_the_page(http, table, encoding):
    async with http.get(table.origin, headers={"Accept-Encoding": encoding}) as response:
        assert response.headers.get("Content-Encoding", "identity") == encoding
        page = await response.text()
    assert re.findall(r'<\w+ [^>]*(?:href|src)="([^"#]+)"', page) == ["icon.svg"]
    for file in files("thirtyone_tui.frontends.web").joinpath("page").iterdir():
        if file.name.endswith((".js", ".css")):
            assert file.read_text(encoding="utf-8").splitlines()[0] in page, file.name


@pytest.mark.parametrize("line", ["export let count = 0;", 'import * as all from "./dom.js";', "export default 1;"])
def test_a_module_in_a_form_that_cannot_be_joined_is_refused_by_name(line):
    with pytest.raises(ValueError, match=r"main\.js"):
        join_modules("main", {"main": line}.get)


@pytest.mark.parametrize(
    ("method", "path", "status"), [("GET", "/gateway.py", 404), ("GET", "/..%2fgateway.py", 404), ("POST", "/", 405)]
)
async def test_nothing_but_the_page_is_served(http, table, method, path, status):
    async with http.request(method, table.origin + path) as response:
        assert response.status == status


@pytest.mark.parametrize("origin", [None, "null", "http://cards.example", "http://127.0.0.1:1"])
async def test_another_origin_can_neither_open_a_channel_nor_speak_on_one(http, table, origin):
    headers = {"Origin": origin} if origin else {"Accept": "*/*"}
    assert await (await dial(http, table)).post('{"type": "pong"}', **headers) == 403
    if origin:
        async with http.get(f"{table.origin}/table", headers=headers) as response:
            assert response.status == 403


async def test_a_request_for_another_host_gets_neither_the_page_nor_a_channel(http, table):
    host = f"cards.example:{table.gateway.port}"
    for path in ("/", "/table"):
        async with http.get(table.origin + path, headers={"Host": host}) as response:
            assert response.status == 421
    assert await (await dial(http, table)).post('{"type": "pong"}', Host=host, Origin=f"http://{host}") == 421


async def test_messages_count_once_each_and_in_the_order_in_which_they_were_sent(http, table):
    phone = await dial(http, table)
    numbers = {name: next(phone.numbers) for name in ("first", "second", "third")}
    for name in ("second", "first", "first", "second", "third"):
        await phone.post(json.dumps({"type": "choose", "id": name, "meaning": ""}), number=numbers[name])
    await phone.until(lambda: "third" in str(phone.answers))
    assert [answer["id"] for answer in phone.answers] == ["first", "second", "third"]


async def test_a_message_that_is_numbered_far_ahead_is_not_kept_waiting(http, table):
    phone = await dial(http, table)
    await phone.post('{"type": "pong"}', number=1000)
    assert await phone.hung_up() is None


async def test_a_malformed_request_is_refused_and_prints_nothing_over_the_hosts_screen(table, caplog):
    reader, writer = await asyncio.open_connection(LOOPBACK, table.gateway.port)
    writer.write(b"\x16\x03\x01 a phone that tried HTTPS first\r\n\r\n")
    assert b" 400 " in await reader.read()
    writer.close()
    assert not [record for record in caplog.records if record.levelname in ("WARNING", "ERROR")]


async def test_a_phone_keeps_its_seat_by_token_and_never_by_name(http, table):
    first = await dial(http, table)
    first.events.close()
    assert await sees(table.anna, "Mia", "away")
    await dial(http, table, "Mia")
    await table.anna.until(lambda: len(table.anna.state.room.people) == 3)
    assert person(table.anna, "Mia").presence == "away"
    await dial(http, table, "Anyone", token=first.token)
    assert await sees(table.anna, "Mia", "here")


async def test_a_second_tab_takes_the_seat_and_the_first_is_told(http, table):
    first = await dial(http, table)
    await dial(http, table, token=first.token)
    assert await first.hung_up() == "replaced"


@pytest.mark.parametrize("noticed", [True, False], ids=["after its drop was noticed", "before"])
async def test_a_phone_that_comes_back_has_its_sheet_open_and_its_chat_read(http, table, noticed):
    first = await dial(http, table)
    table.anna.send(wire.Chat("Hello"))
    await first.until(lambda: first.scene["unread"])
    for action in ("chat", "back", "help"):
        await first.choose(action)
    if noticed:
        first.events.close()
        await sees(table.anna, "Mia", "away")
    again = await dial(http, table, token=first.token)
    assert (again.scene["dialog"]["id"], again.scene["unread"]) == ("rules", 0)


async def test_a_phone_that_stops_answering_is_away(http, table, monkeypatch):
    phone = await dial(http, table)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.05)
    await phone.send(type="pong")
    assert await sees(table.anna, "Mia", "away")


async def test_a_phone_cannot_give_the_hosts_orders(http, table):
    phone = await dial(http, table)
    assert not await phone.choose("deal", meaning="any")
    assert not await phone.choose("option:lives", "1")
    assert (table.anna.state.room.phase, table.anna.state.rulebook.changes) == ("lobby", {})


async def test_a_tap_on_ready_does_not_agree_to_a_stake_that_was_raised_under_it(http, table):
    phone = await dial(http, table)
    seen = phone.scene["meanings"]["ready"]
    table.anna.send(wire.SetRules("scat", {"stake": "50"}))
    await phone.until(lambda: phone.scene["meanings"]["ready"] != seen)
    assert not await phone.choose("ready", meaning=seen)
    assert "moved on" in phone.scene["problem"]
    assert not person(table.anna, "Mia").ready


async def test_a_tap_on_ready_counts_though_somebody_else_has_just_tapped_theirs(http):
    async with served(headless=True, start_at=2, rules=build("scat", {"knock_at_once": "yes"})) as table:
        phones = [await dial(http, table, name) for name in ("Mia", "Dad")]
        await phones[0].until(lambda: phones[0].body["kind"] == "hand")
        for phone in sorted(phones, key=lambda phone: not phone.scene["your_turn"]):
            await phone.until(lambda phone=phone: phone.scene["your_turn"])
            for action in next_taps(phone.scene):
                assert await phone.choose(action)
        mia, dad = phones
        await dad.until(lambda: dad.offers("ready"))
        seen = dad.scene["meanings"]["ready"]
        await mia.choose("ready")
        await dad.until(lambda: "1 of 2" in str(dad.scene["prompt"]))
        assert await dad.choose("ready", meaning=seen)


async def test_long_chat_is_cut_and_the_phone_stays(http, table):
    phone = await dial(http, table)
    assert await phone.choose("chat")
    assert await phone.choose("say", "x" * 1500)
    assert await phone.until(lambda: phone.scene["talk"][-1]["text"] == "x" * 200)


async def test_a_phone_is_offered_the_rules_that_its_host_has_saved(http, monkeypatch):
    monkeypatch.setattr(connection, "saved_rules", lambda: [build("house", {"lives": "7"}, "Sunday")])
    async with served(headless=True) as table:
        phone = await dial(http, table)
        assert await phone.choose("game", "house:Sunday")
        assert await phone.until(lambda: phone.body["game"] == "Sunday")
        assert "7 counters" in [setting["value"] for setting in phone.body["settings"]]


async def test_the_lock_keeps_new_phones_out_and_lets_seated_ones_back(http, table):
    mia = await dial(http, table)
    table.anna.send(wire.SetTable(wire.TableSettings(locked=True)))
    await table.anna.until(lambda: table.anna.state.room.settings.locked)
    assert await (await dial(http, table, "Dad")).hung_up() == "locked"
    assert (await dial(http, table, token=mia.token)).scene


@pytest.mark.parametrize(("start_at", "code"), [(None, "closed"), (2, "suspended")])
async def test_a_phone_hears_whether_the_table_closed_for_good(http, start_at, code):
    async with served(headless=True, start_at=start_at) as table:
        await table.sit("Dad")
        phone = await dial(http, table)
        await phone.until(lambda: phone.body["kind"] == "hand" or not start_at)
        table.server.close()
        assert await phone.hung_up() == code


async def test_what_a_phone_shows_one_host_takes_no_seat_at_another(http):
    ann, seat, token = Host("Ann"), seat_of("Mia"), bytes(32)
    ben = Host("Ben", ann)

    def proof(host, token):
        return {"token": token.hex(), "standby": msgspec.to_builtins(prove_seat(seat, host.key, token))}

    async with served(host=ben, code=CODE) as table:
        assert (await dial(http, table, code=CODE, **proof(ben, b"1" * 32))).scene
        assert await (await dial(http, table, **proof(ann, token))).hung_up() == "code"
        assert await (await dial(http, table, **proof(ben, token) | {"token": "ff" * 32})).hung_up() == "code"
        assert len((await dial(http, table, **proof(ben, token))).body["players"]) == 1


@pytest.mark.parametrize(("origin", "status"), [("http://10.0.0.7:3180", 200), ("http://cards.example", 403)])
async def test_only_a_page_at_a_bare_address_may_ask_who_the_host_is(http, table, origin, status):
    async with http.get(f"{table.origin}/host?challenge={'0' * 64}", headers={"Origin": origin}) as response:
        assert (response.status, "Access-Control-Allow-Origin" in response.headers) == (status, status == 200)


async def test_the_final_bill_is_kept_for_a_phone_that_is_away_for_a_limited_time_and_shown_to_no_other(
    http, monkeypatch
):
    rules = build("scat", {"lives": "1", "free_life": "no", "knock_at_once": "yes", "stake": "5"})
    async with served(rules, headless=True, start_at=2) as table:
        phones = [await dial(http, table, name) for name in ("Mia", "Dad")]
        await phones[0].until(lambda: phones[0].body["kind"] == "hand")
        for phone in sorted(phones, key=lambda phone: not phone.scene["your_turn"]):
            await phone.until(lambda phone=phone: phone.scene["your_turn"])
            for action in next_taps(phone.scene):
                await phone.choose(action)
        for phone in phones:
            await phone.until(lambda phone=phone: phone.scene["tonight"]["payments"])
            phone.events.close()
        await close(table)
        assert table.gateway.awaited == ["Mia", "Dad"]
        serving = asyncio.create_task(table.gateway.serve_final_bill())
        await asyncio.sleep(0)
        assert (await dial(http, table, "Mia")).goodbye["bill"] is None
        mia = await dial(http, table, token=phones[0].token)
        assert mia.goodbye["bill"]["payments"] == phones[0].scene["tonight"]["payments"]
        await mia.hung_up()
        assert table.gateway.awaited == ["Dad"]
        serving.cancel()
        await asyncio.wait([serving])
        monkeypatch.setattr(limits, "FINAL_BILL_SECONDS", 0)
        await table.gateway.serve_final_bill()
        with pytest.raises(aiohttp.ClientConnectionError):
            await http.get(table.origin)


async def test_a_code_is_needed_until_a_phone_has_its_seat_and_can_be_revoked(http):
    async with served(code=CODE) as table:
        assert table.gateway.invitation.url == f"{table.origin}/#{CODE}"
        assert await (await dial(http, table)).hung_up() == "code"
        assert await (await dial(http, table, code="ABCD2346")).hung_up() == "code"
        mia = await dial(http, table, code=CODE)
        table.gateway.revoke()
        assert await (await dial(http, table, "Dad", code=CODE)).hung_up() == "code"
        assert (await dial(http, table, "Dad", code=table.gateway.code)).scene
        assert (await dial(http, table, token=mia.token)).scene


async def test_a_phone_that_left_needs_the_code_again(http):
    async with served(code=CODE) as table:
        mia = await dial(http, table, code=CODE)
        for action in ("menu", "leave", "leave_for_good"):
            await mia.choose(action)
        assert await mia.hung_up() == "left"
        assert await (await dial(http, table, token=mia.token)).hung_up() == "code"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1]",
        '{"type": "play"}',
        '{"type": "choose", "id": true, "meaning": ""}',
        '{"type": "choose", "id": "say", "meaning": "", "value": "\\ud800"}',
        '{"type": "fetch_record", "game": "0123456789abcdef"}',
        '{"type": "pong", "more": ' + "[" * 2000,
    ],
    ids=lambda text: text[:32],
)
async def test_nonsense_ends_that_phones_connection_and_no_other(http, table, text):
    mia, dad = await dial(http, table), await dial(http, table, "Dad")
    await mia.post(text)
    assert await mia.hung_up() == "nonsense"
    await dad.choose("chat")
    await dad.choose("say", "Still here")
    assert await dad.until(lambda: dad.scene["talk"][-1]["text"] == "Still here")


async def test_a_message_may_be_as_long_as_the_limit_and_no_longer(http, table):
    phone = await dial(http, table)
    await phone.post('{"type": "choose", "id": "chat", "meaning": ""}'.ljust(2048))
    assert await phone.until(lambda: phone.answers)
    assert await phone.post('{"type": "pong"}'.ljust(2049)) == 413
    assert await phone.hung_up() is None


async def test_a_phone_that_talks_too_fast_is_hung_up_on(http, table, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    phone = await dial(http, table)
    for _ in range(limits.BURST):
        await phone.send(type="pong")
    assert await phone.hung_up() == "too_fast"


async def test_a_connection_that_asks_for_nothing_is_closed(table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection(LOOPBACK, table.gateway.port)
    assert await reader.read() == b""
    writer.close()


async def test_a_channel_that_says_no_hello_is_closed(http, table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1)
    phone = await open_channel(http, table.origin)
    await phone.hung_up()
    assert [message["type"] for message in phone.heard] == ["channel"]


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_AN_ADDRESS"])
async def test_a_connection_past_the_limit_is_told_so_and_those_seated_play_on(http, table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)  # one for events, and one for messages
    phone = await dial(http, table)
    reader, writer = await asyncio.open_connection(LOOPBACK, table.gateway.port)
    assert (await reader.read()).startswith(b"HTTP/1.1 503")
    writer.close()
    await phone.choose("ready")
    assert await table.anna.until(lambda: person(table.anna, "Mia") and person(table.anna, "Mia").ready)


async def test_a_phone_that_reads_slowly_is_sent_the_latest_scene_and_no_backlog(http, table, monkeypatch):
    phone, reading = await dial(http, table), asyncio.Event()
    send = Channel.send

    async def send_once_read(channel, message):
        await reading.wait()
        await send(channel, message)

    monkeypatch.setattr(Channel, "send", send_once_read)
    for robots in range(1, 9):
        table.anna.send(wire.AddRobot("easy"))
        await table.anna.until(lambda robots=robots: len(table.anna.state.room.people) == 2 + robots)
    phone.heard.clear()
    reading.set()
    assert await phone.until(lambda: len(phone.body["players"]) == 10)
    assert len([message for message in phone.heard if message["type"] == "scene"]) <= 3


async def test_every_move_is_sent_once_however_fast_the_robots_play(http):
    async with served(headless=True, robots=("baseline",) * 3, start_at=4) as table:
        phone = await dial(http, table)
        await phone.until(lambda: phone.scene["your_turn"])
        for action in ("draw", "pick_1", "confirm"):
            assert await phone.choose(action)
        await phone.until(lambda: phone.scene["your_turn"] or phone.body["kind"] == "showdown")
    steps = [move["step"][1] for message in phone.heard for move in message.get("moves", ())]
    assert steps == list(range(steps[0], steps[-1] + 1))
    assert len(steps) > 5


async def test_a_taken_port_is_one_plain_line_unless_any_port_will_do(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(PlainError, match=f"Port {port} is taken.*--web PORT"):
            await web.open_gateway(None, addresses=[], interface=LOOPBACK, port=port)
        monkeypatch.setattr(gateway, "PHONES_PORT", port)
        opened = await web.open_gateway(None, addresses=[], interface=LOOPBACK)
        await opened.close()
    assert port < opened.port < port + 20


async def test_only_the_chosen_interface_is_listened_on(table):
    assert [each.getsockname()[0] for each in table.gateway._listener.sockets] == [LOOPBACK]
