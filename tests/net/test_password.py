import asyncio

import pytest

from tests.net.loopback import RawGuest, false_table, hello, hosted, laptop
from thirtyone_protocol import Challenge, Confirm, Goodbye, Proof, RequestDecoder, Welcome, encode
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.net import limits
from thirtyone_tui.net.password import PasswordExchange, password_secret
from thirtyone_tui.net.sockets import dial


async def refusal(where, password):
    async with laptop() as guest:
        with pytest.raises(TurnedAwayError) as refused:
            await guest.join("Mia", str(where), password=password)
    return refused.value.code


async def test_only_the_right_password_gets_a_seat_however_its_accent_is_typed(home):
    async with hosted("--password", "caf\u00e9") as host:
        assert [await refusal(host.endpoint, tried) for tried in (None, "tea")] == ["password", "wrong_password"]
        assert host.table.room.people == ()
        assert not list(home.glob("seats/*.json"))
        async with laptop() as guest:
            assert (await guest.join("Mia", str(host.endpoint), password="cafe\u0301")).state.me.name == "Mia"
        async with laptop() as restarted:  # the token is enough now
            assert (await restarted.join("Mia", str(host.endpoint))).state.me.name == "Mia"
        assert not any("café".encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


async def test_a_guest_with_a_password_does_not_sit_down_at_a_table_without_one():
    async with hosted() as host:
        assert await refusal(host.endpoint, "sesame") == "no_password"


@pytest.mark.parametrize("bluff", [[], [Challenge(b"B" + bytes(32))], [Confirm(bytes(32))]])
async def test_a_false_table_cannot_skip_or_fake_its_proof(bluff):
    async def welcome_anybody(link):
        link.write(b"".join(map(encode, [*bluff, Welcome(0)])))

    async with false_table(welcome_anybody) as endpoint:
        assert await refusal(endpoint, "sesame") == "unproven"


async def test_a_relay_with_its_own_certificate_fails_even_with_the_right_password():
    async def copy(source, sink):
        while data := await source.read():
            sink.write(data)

    async def relay(link):
        onward = (await dial(host.endpoint)).link
        try:
            await asyncio.gather(copy(link, onward), copy(onward, link))
        finally:
            onward.abort()

    async with hosted("--password", "sesame") as host, false_table(relay) as middle:
        assert await refusal(middle, "sesame") == "wrong_password"


async def test_guesses_are_limited_even_when_made_all_at_once_and_the_limit_passes(monkeypatch):
    async with hosted("--password", "sesame") as host:
        opening = PasswordExchange("guest", password_secret("wrong", host.key), host.key).opening
        guessers = [await RawGuest.at(host.endpoint) for _ in range(7)]
        for guesser in guessers:
            guesser.say(hello(spake=opening))
            await guesser.hear(Challenge)
        for guesser in guessers:
            guesser.say(Proof(bytes(32)))
        codes = await asyncio.gather(*(guesser.last_word() for guesser in guessers))
        assert sorted(codes) == ["guesses"] * 2 + ["wrong_password"] * 5
        assert await refusal(host.endpoint, "sesame") == "guesses"
        monkeypatch.setattr(limits, "GUESS_SECONDS", 0)
        async with laptop() as guest:
            assert (await guest.join("Mia", str(host.endpoint), password="sesame")).status == "seated"


@pytest.mark.parametrize("opening", [bytes(16), b"A" + bytes(32), b"A" + b"\xff" * 32, b"B" + bytes(32), b"A" * 64])
def test_a_nonsense_opening_proves_nothing(opening):
    exchange = PasswordExchange("host", b"secret", bytes(32))
    assert exchange.finish(opening) is None
    assert not exchange.accepts(bytes(32))


@pytest.mark.parametrize(
    "then",
    ["hangs up", Goodbye("too_slow", ""), Goodbye("suspended", ""), Goodbye("password", ""), "challenges again"],
    ids=str,
)
async def test_a_false_table_gets_three_guesses_at_most(then):
    proofs = []

    async def guess(link):
        decoder = RequestDecoder()
        while data := await link.read():
            for request in decoder.feed(data):
                proofs.extend([request] if isinstance(request, Proof) else [])
                if not isinstance(request, Proof) or then == "challenges again":
                    link.write(encode(Challenge(PasswordExchange("host", bytes(32), bytes(32)).opening)))
                elif then == "hangs up":
                    link.abort()
                else:
                    link.write(encode(then))

    async with false_table(guess) as endpoint:
        assert await refusal(endpoint, "sesame") in ("unproven", "password", "nonsense")
    assert 1 <= len(proofs) <= 3
