"""One stay at a table: passes its replies to the presenter, and carries out what is the device's own to do."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from thirtyone_protocol import Advice, PersonId, Refused, Reply, Request, Update
from thirtyone_tui.client.session import Session
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends import saved_rules
from thirtyone_tui.frontends.last_table import remember_table
from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.commands import command_in
from thirtyone_tui.frontends.lines.console import QuitError
from thirtyone_tui.frontends.lines.dialogue import Dialogue
from thirtyone_tui.frontends.lines.laptop import Laptop
from thirtyone_tui.frontends.lines.questions import Answer, Question
from thirtyone_tui.frontends.lines.settings import change_settings
from thirtyone_tui.frontends.shared_seats import Seating
from thirtyone_tui.i18n import _, current_language
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Command, CommandName, Device

_REPLY_SECONDS = 2.0
COMMANDS: frozenset[CommandName] = frozenset(
    {
        "settings",
        "add_seat",
        "save_rules",
        "rename_rules",
        "delete_rules",
        "leave",
        "leave_for_good",
        "quit",
        "take_over",
    }
)


class _TableEndedError(Exception):
    pass


class TableStay:
    def __init__(self, laptop: Laptop) -> None:
        self._laptop, self._console, self._services = laptop, laptop.console, laptop.services
        self._seating = Seating(self._services.seats[0])
        self._listening: dict[Session, Callable[[], None]] = {}
        self._saved_rules = saved_rules.saved_games()
        self._replied = asyncio.Event()
        self._replied.set()
        self._was_my_turn, self._status = False, self._session.status
        self._controller = Controller(self._session.state, self._send, self._device())
        self.dialogue = Dialogue(self._controller, self._console.say)

    @property
    def _session(self) -> Session:
        """Of whoever is being spoken to, if several people share this laptop."""
        return self._seating.shown

    async def run(self) -> bool:
        """Returns whether the table ended it. Raises `QuitError` when the player quits."""
        try:
            with self._ctrl_c_as_quit():
                self._follow()
                self._console.ask_again()
                while await self._take_a_line():
                    pass
        except _TableEndedError:
            prompt = self.dialogue.scene.prompt
            self._console.say(prompt.heading, *prompt.text)
            return True
        finally:
            for unsubscribe in self._listening.values():
                unsubscribe()
            if self._services.hosting:
                remember_table(self._laptop.settings_file, self._session.state)
        return False

    async def _take_a_line(self) -> bool:
        """False once the player has left."""
        line = await self._console.read(self._question)
        if self._seating.awaited and not self.dialogue.scene.dialog and command_in(line) is None:
            self._seating.uncover()
            self._follow()
            return True
        command = self.dialogue.take(line)
        if command and command.name in ("leave", "leave_for_good"):
            await self._services.leave(for_good=command.name == "leave_for_good")
            return False
        if command:
            try:
                await self._carry_out(command)
            except PlainError as error:
                self._console.say(str(error))
        with suppress(TimeoutError):  # or the question would be asked again while its answer is on the way
            await asyncio.wait_for(self._replied.wait(), _REPLY_SECONDS)
        self._replied.set()
        if self.dialogue.is_waiting:
            self._console.put_aside()
        elif self.dialogue.has_answered or command:
            self._console.ask_again()
        return True

    async def _carry_out(self, command: Command) -> None:
        match command.name:
            case "quit":
                raise QuitError
            case "settings":
                await change_settings(self._laptop)
            case "add_seat":
                await self._services.add_seat(command.value)
            case "next_address":
                await self._services.show_next_address()
            case "phones":
                await self._phones()
            case "take_over":
                await self._services.take_over(command.value)
            case "save_rules" | "rename_rules" | "delete_rules" if self._session.state.rulebook:
                saved_rules.carry_out(command, self._session.state.rulebook)
                self._saved_rules = saved_rules.saved_games()
                self._console.say(_("Done."))
        self._follow()

    async def _phones(self) -> None:
        invitation = self._services.phones or await self._services.invite_phones()
        answers = [
            Answer("back", _("Back")),
            Answer("new_code", _("Revoke the code, make a new one")),
            Answer("stop", _("Turn phones off"), _("Anyone playing on a phone is cut off.")),
        ]
        text = [_("On a phone, open {url}", url=invitation.url), invitation.warning]
        match (await self._console.choose(text, answers)).id:
            case "new_code":
                invitation = await self._services.invite_phones(new_code=True)
                self._console.say(_("On a phone, open {url}", url=invitation.url))
            case "stop":
                await self._services.dismiss_phones()

    def _question(self) -> Question | None:
        if self._session.status == "ended":
            raise _TableEndedError
        if (awaited := self._seating.awaited) and awaited.state.me and not self.dialogue.scene.dialog:
            name = awaited.state.me.name
            answer = Answer("uncover", _("I am {name}: show my cards", name=name))
            return Question((_("Pass the laptop to {name}", name=name),), (answer,), name)
        return self.dialogue.question()

    def _hear(self, seat: Session, reply: Reply | None) -> None:
        is_shown = seat is self._session
        if is_shown or isinstance(reply, Refused):  # an order goes through the seat that is in charge
            self._controller.hear(reply)
        self._follow()
        if is_shown and isinstance(reply, Update):
            self._seating.share_readiness()
        if reply is None or isinstance(reply, Refused) or (is_shown and isinstance(reply, Update | Advice)):
            self._replied.set()

    def _follow(self) -> None:
        seats = [seat for seat in self._services.seats if seat.status != "ended"] or [self._session]
        for seat in seats:
            if seat not in self._listening:
                self._listening[seat] = seat.subscribe(partial(self._hear, seat))
        self._seating.follow(seats)
        self._controller.show(self._session.state)
        self._controller.device = self._device()
        before, self._status = self._status, self._session.status
        if (before, self._status) == ("reconnecting", "seated"):
            self._console.say(_("Back at the table."))
        self.dialogue.tell_news()
        if (before, self._status) == ("seated", "reconnecting") and self._is_suspended():
            self._console.say(*descriptions.payments(self.dialogue.scene))
        is_my_turn = self.dialogue.scene.your_turn
        if is_my_turn and not self._was_my_turn and self._laptop.settings.bell:
            self._console.ring()
        self._was_my_turn = is_my_turn
        self._console.wake()

    def _is_suspended(self) -> bool:
        goodbye = self._session.goodbye
        return goodbye is not None and goodbye.code == "suspended" and not goodbye.new_host

    def _send(self, request: Request, sender: PersonId) -> bool:
        if was_sent := (self._seating.seat_of(sender) or self._session).send(request):
            self._replied.clear()
        return was_sent

    def _device(self) -> Device:
        hosting, suits = self._services.hosting, self._laptop.settings.suits
        return Device(
            input="lines",
            language=current_language(),
            suits=None if suits == "game" else suits,
            ascii=self._laptop.settings.ascii_only,
            commands=COMMANDS | {"phones", "next_address"} if hosting else COMMANDS,
            table="hosted" if hosting else "solo" if self._services.is_solo else "remote",
            lesson=self._services.is_lesson,
            saved_rules=self._saved_rules,
            cards_hidden=self._seating.cards_hidden(between_turns=False),
            people=self._seating.people if self._seating.shared else (),
        )

    @contextmanager
    def _ctrl_c_as_quit(self) -> Iterator[None]:
        """So that a host is warned first, as on the screen."""
        if not self._console.input.is_live:
            yield
            return
        loop = asyncio.get_running_loop()
        before = signal.signal(signal.SIGINT, lambda *_args: loop.call_soon_threadsafe(self._console.interrupt))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)
