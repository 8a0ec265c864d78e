"""One browser's channel, joined to one session at the table.

The page sends what `messages` defines. It is sent `scene` with the parts that changed, an `answer` to each choice,
`ping`, and at last `goodbye`.
"""

import asyncio
import logging
from contextlib import suppress
from typing import TypeVar

import msgspec

from thirtyone_protocol import SetRules
from thirtyone_tui.frontends.web import limits
from thirtyone_tui.frontends.web.channel import Channel
from thirtyone_tui.frontends.web.final_bill import FinalBill, bill_in
from thirtyone_tui.frontends.web.messages import Choose, FromPage, GotBill, PageHello, Preferences
from thirtyone_tui.frontends.web.phone import Phone
from thirtyone_tui.frontends.web.table_access import LessonFactory, RefusedError, TableAccess
from thirtyone_tui.i18n import ENGLISH, _
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.i18n.received import received
from thirtyone_tui.net.limits import TokenBucket
from thirtyone_tui.presenter.core.scene import Totals
from thirtyone_tui.rules import changes, saved_rules

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
_HELLOS = msgspec.json.Decoder(PageHello)
_MESSAGES: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


class PhoneConnection:
    def __init__(
        self,
        channel: Channel,
        table: TableAccess,
        final_bill: FinalBill,
        phones: dict[str, Phone],
        lessons: LessonFactory | None,
    ) -> None:
        """`phones` holds the latest of each token, and is shared by all connections."""
        self._channel, self._table, self._final_bill = channel, table, final_bill
        self._phones, self._lessons = phones, lessons
        self._bill: Totals | None = None
        """The final totals, for somebody who leaves or whose evening ends."""
        self._language = ENGLISH
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._ended = asyncio.Event()
        self._allowance = TokenBucket(limits.MESSAGES_A_SECOND, limits.BURST, self._loop.time())

    async def run(self) -> None:
        hello = None
        try:
            await self._channel.send({"type": "channel", "id": self._channel.id})
            try:
                await self._serve(hello := await self._receive(_HELLOS, limits.HELLO_SECONDS))
            except RefusedError as refusal:
                await self._say_goodbye(refusal, hello)
        except (TimeoutError, ConnectionError, RefusedError):
            _log.debug("a phone went quiet")
        finally:
            self._ended.set()

    async def end(self) -> None:
        """Gives a goodbye that is on its way from the table a moment to arrive."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), limits.FAREWELL_SECONDS)

    async def _say_goodbye(self, refusal: RefusedError, hello: PageHello | None) -> None:
        seats = self._table.seats
        person = seats.person(bytes.fromhex(hello.token), hello.standby) if hello and refusal.code == "closed" else None
        if person is not None:
            self._bill = self._final_bill.of(person, self._language)
        with self._language.active():
            goodbye = {"type": "goodbye", "code": refusal.code, "reason": refusal.reason(), "bill": self._bill}
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            await self._channel.send(goodbye)
            if person is not None and person in self._final_bill.awaited:
                # Sending is not enough: a phone that has just lost the Wi-Fi still looks connected.
                while not isinstance(await self._receive(_MESSAGES, limits.SILENCE_SECONDS), GotBill):
                    pass
                self._final_bill.note_delivered(person)

    async def _serve(self, hello: PageHello) -> None:
        self._language = best_language([hello.preferences.language])
        saved = await asyncio.to_thread(_saved_rules)
        session = self._table.admit(hello, self._loop.time())
        phone = Phone(session, hello, saved, can_learn=self._lessons is not None)
        self._remember(hello.token, phone)
        stop_hearing = session.subscribe(phone.hear)
        session.subscribe(lambda _reply: self._changed.set())
        session.subscribe(lambda _reply: self._table.seats.note_phone(session.ticket.token))
        # A session would dial again after some goodbyes. Here that is left to the page, which outlives the host.
        jobs = (session.run(), session.until(lambda: session.goodbye), self._read(phone), self._write(phone, hello))
        tasks = [asyncio.create_task(job) for job in (*jobs, self._give_lessons(phone))]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            goodbye = session.goodbye
        finally:
            if session.goodbye is None:
                stop_hearing()  # it has not left the table, and may be back
            for task in tasks:
                task.cancel()
            session.close()
            await asyncio.gather(*tasks, return_exceptions=True)
        if goodbye is not None:
            await self._send_updates(phone, hello)
            if goodbye.new_host:
                raise RefusedError("moved", _moving_notice)
            if goodbye.code == "closed" and not self._table.seats.has_ended:
                raise ConnectionResetError  # the table was suspended or moved just as this phone came
            if goodbye.code == "left" and session.state.room:
                self._bill = bill_in(session.state, self._language)
            raise RefusedError(goodbye.code, lambda: received(goodbye.phrase, goodbye.reason))
        for task in done:
            task.result()

    def _remember(self, token: str, phone: Phone) -> None:
        if earlier := self._phones.pop(token, None):
            phone.go_on_from(earlier)
        self._phones[token] = phone
        if len(self._phones) > limits.PHONES_REMEMBERED:
            del self._phones[next(iter(self._phones))]

    async def _read(self, phone: Phone) -> None:
        while True:
            match await self._receive(_MESSAGES, limits.SILENCE_SECONDS):
                case Choose() as choice:
                    phone.choose(choice)
                    self._changed.set()
                case Preferences() as preferences:
                    phone.prefer(preferences)
                    self._language = phone.language
                    self._changed.set()

    async def _give_lessons(self, phone: Phone) -> None:
        while True:
            name, game = await phone.lessons_wanted.get()
            assert self._lessons is not None
            async with self._lessons(name, game) as lesson:
                phone.begin_lesson(lesson)
                lesson.subscribe(lambda _reply: self._changed.set())
                await lesson.run()

    async def _write(self, phone: Phone, hello: PageHello) -> None:
        """Sends the page its updates. Only the latest scene is ever sent, so a slow phone builds up no backlog."""
        ping_at = self._loop.time()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(ping_at):
                    await self._changed.wait()
            if self._changed.is_set():
                self._changed.clear()
                await self._send_updates(phone, hello)
            if self._loop.time() >= ping_at:
                ping_at = self._loop.time() + limits.PING_SECONDS
                await self._channel.send({"type": "ping"})

    async def _send_updates(self, phone: Phone, hello: PageHello) -> None:
        invitation = self._table.invitation_for(hello) if hello.television and phone.sees_free_seats else None
        for message in phone.updates(successors=self._table.successors(), invitation=invitation):
            await self._channel.send(message)

    async def _receive(self, decoder: msgspec.json.Decoder[_T], seconds: float) -> _T:
        async with asyncio.timeout(seconds):
            message = await self._channel.receive()
        if not self._allowance.spend(1, self._loop.time()):
            raise RefusedError("too_fast", lambda: _("This phone sent too much at once. Its seat is kept."))
        try:
            return decoder.decode(message)
        except (msgspec.MsgspecError, RecursionError, UnicodeError):
            raise RefusedError("nonsense", lambda: _("The table did not understand. Reload the page.")) from None


def _moving_notice() -> str:
    return _("The table is moving to another laptop. You will be back at it in a moment.")


def _saved_rules() -> tuple[SetRules, ...]:
    """The host's saved rule sets, since a phone keeps none."""
    return tuple(SetRules(rules.preset, changes(rules), rules.title) for rules in saved_rules())
