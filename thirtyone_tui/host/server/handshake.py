"""Checks the table's password, and limits how fast anybody can guess it."""

import asyncio
import time
from collections.abc import Callable

from thirtyone_protocol import Challenge, Confirm, Goodbye, Hello, Proof, encode
from thirtyone_tui.host.server.connection import Connection, DismissedError
from thirtyone_tui.net import limits
from thirtyone_tui.net.password import Exchange

_NEEDED = Goodbye("password", "This table has a password. Ask the host for it, and join with --password.")
_NOT_NEEDED = Goodbye("no_password", "This table has no password. If it is the one you mean, join without one.")
_WRONG = Goodbye("wrong_password", "That is not this table's password. Ask the host for it.")
_TOO_MANY = Goodbye("guesses", "There have been too many wrong passwords. Try again in a minute.")


class PasswordCheck:
    def __init__(self, table_key: bytes, secret: bytes | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._table_key, self._secret, self._clock = table_key, secret, clock
        self._wrong: list[tuple[float, str | None]] = []
        # One sum at a time: each takes the interpreter for some milliseconds, which the game would feel.
        self._working = asyncio.Lock()

    async def check(self, connection: Connection, hello: Hello, *, known: bool) -> None:
        """Returns if the guest may come in. One whose token is `known` need not have the password."""
        if hello.spake is None:
            if self._secret and not known:
                raise DismissedError(_NEEDED)
            return
        if self._secret is None:
            raise DismissedError(_NOT_NEEDED)
        async with self._working:
            self._limit(connection.address)
            exchange = await asyncio.to_thread(Exchange, "host", self._secret, self._table_key)
            our_proof = await asyncio.to_thread(exchange.finish, hello.spake)
        connection.link.write(encode(Challenge(exchange.opening)))
        answer = await connection.request()
        self._limit(connection.address)  # again, or many connections at once would each get a guess
        if not (our_proof and isinstance(answer, Proof) and exchange.accepts(answer.mac)):
            self._wrong.append((self._clock(), connection.address))
            raise DismissedError(_WRONG)
        connection.link.write(encode(Confirm(our_proof)))

    def _limit(self, address: str | None) -> None:
        self._wrong = [(when, who) for when, who in self._wrong if self._clock() - when < limits.GUESS_SECONDS]
        theirs = sum(who == address for _, who in self._wrong)
        if theirs >= limits.GUESSES_PER_ADDRESS or len(self._wrong) >= limits.GUESSES_IN_ALL:
            raise DismissedError(_TOO_MANY)
