"""A client's side of a connection until it is welcomed: the hello, and the password if there is one."""

import asyncio

from thirtyone_protocol import (
    EVENING,
    LEAGUE,
    Challenge,
    Confirm,
    Goodbye,
    Hello,
    Proof,
    ProtocolError,
    Reply,
    Welcome,
)
from thirtyone_protocol.codec import RELEASE_PROTOCOL
from thirtyone_protocol.takeover import Standby
from thirtyone_tui.client.goodbyes import goodbye
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net.password import PasswordExchange, password_secret

UNPROVEN = goodbye("unproven", phrases.UNPROVEN())


class Handshake:
    def __init__(self, ticket: Ticket, password: str | None, table_key: bytes) -> None:
        self._ticket, self._password, self._table_key = ticket, password, table_key
        self._exchange: PasswordExchange | None = None
        self._proven = password is None
        self._has_sent_proof = False

    @property
    def gave_away_a_guess(self) -> bool:
        """Whether the host has had a proof and given none. A false host can check one password against it."""
        return self._has_sent_proof and not self._proven

    async def hello(self, token: bytes, standby: Standby | None) -> Hello:
        if self._password is not None:
            secret = password_secret(self._password, self._table_key)
            self._exchange = await asyncio.to_thread(PasswordExchange, "guest", secret, self._table_key)
        ticket = self._ticket
        spake = self._exchange.opening if self._exchange else None
        understands = () if ticket.robot else (EVENING, LEAGUE)  # a robot answers no questions, and keeps no games
        return Hello(RELEASE_PROTOCOL, ticket.name, token, ticket.watch, ticket.robot, spake, understands, standby)

    async def receive(self, reply: Reply) -> Proof | Welcome | Goodbye | None:
        """A proof to send, how the handshake ended, or None to go on reading."""
        if isinstance(reply, Goodbye):
            return reply
        if isinstance(reply, Welcome):
            if not self._proven:
                return UNPROVEN
            self._ticket.welcomed, self._ticket.has_left = True, False
            self._ticket.proven |= self._password is not None
            return reply
        if isinstance(reply, Challenge) and self._exchange and not self._has_sent_proof:
            proof = await asyncio.to_thread(self._exchange.finish, reply.spake)
            self._has_sent_proof = True
            return Proof(proof) if proof else UNPROVEN
        if isinstance(reply, Confirm) and self._exchange:
            self._proven = self._exchange.accepts(reply.mac)
            return None if self._proven else UNPROVEN
        raise ProtocolError("The table spoke before it said welcome.")
