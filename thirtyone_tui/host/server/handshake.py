"""Checks the table's password, and limits how fast anybody can guess it."""

import asyncio
import time
from collections.abc import Callable

from thirtyone_protocol import Challenge, Confirm, Hello, Proof, encode
from thirtyone_tui.host.server.connection import Connection, DisconnectError, goodbye
from thirtyone_tui.i18n.phrases import server as phrases
from thirtyone_tui.net import limits
from thirtyone_tui.net.password import PasswordExchange

_NEEDED = goodbye("password", phrases.PASSWORD_NEEDED())
_NOT_NEEDED = goodbye("no_password", phrases.NO_PASSWORD())
_WRONG = goodbye("wrong_password", phrases.WRONG_PASSWORD())
_TOO_MANY = goodbye("guesses", phrases.TOO_MANY_GUESSES())


class PasswordCheck:
    def __init__(self, table_key: bytes, secret: bytes | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._table_key, self._secret, self._clock = table_key, secret, clock
        self._wrong: list[tuple[float, str | None]] = []
        # One sum at a time: each takes the interpreter for some milliseconds, which the game would feel.
        self._working = asyncio.Lock()

    async def check(self, connection: Connection, hello: Hello, *, known: bool) -> None:
        """Returns if the guest may come in, and otherwise raises. One whose token is `known` needs no password."""
        if hello.spake is None:
            if self._secret and not known:
                raise DisconnectError(_NEEDED)
            return
        if self._secret is None:
            raise DisconnectError(_NOT_NEEDED)
        async with self._working:
            self._limit(connection.address)
            exchange = await asyncio.to_thread(PasswordExchange, "host", self._secret, self._table_key)
            our_proof = await asyncio.to_thread(exchange.finish, hello.spake)
        connection.link.write(encode(Challenge(exchange.opening)))
        answer = await connection.request()
        self._limit(connection.address)  # again, or many connections at once would each get a guess
        if not (our_proof and isinstance(answer, Proof) and exchange.accepts(answer.mac)):
            self._wrong.append((self._clock(), connection.address))
            raise DisconnectError(_WRONG)
        connection.link.write(encode(Confirm(our_proof)))

    def _limit(self, address: str | None) -> None:
        self._wrong = [(when, who) for when, who in self._wrong if self._clock() - when < limits.GUESS_SECONDS]
        theirs = sum(who == address for _, who in self._wrong)
        if theirs >= limits.GUESSES_PER_ADDRESS or len(self._wrong) >= limits.GUESSES_IN_ALL:
            raise DisconnectError(_TOO_MANY)
