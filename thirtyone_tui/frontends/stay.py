"""One stay at a table, for either front end of a laptop: it joins the laptop's seats to a controller."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from thirtyone_protocol import Advice, PersonId, Refused, Reply, Request, SetRules, Update
from thirtyone_tui.app.application import Application
from thirtyone_tui.app.rule_sets import change_rule_sets, saved_rule_sets
from thirtyone_tui.app.seating import Seating
from thirtyone_tui.client.session import Session
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Command, CommandName, Device
from thirtyone_tui.presenter.table.at_table import AtTable

_HOST_COMMANDS: frozenset[CommandName] = frozenset({"phones", "next_address"})
LAPTOP_COMMANDS = frozenset(get_args(CommandName)) - _HOST_COMMANDS - {"hide", "recount", "learn"}
"""What every laptop can do. Hiding and recounting need a screen, and lessons are in the main menu."""


class Stay:
    def __init__(self, app: Application, device: Callable[[], Device], changed: Callable[[], None]) -> None:
        """`device` describes the front end, and `changed` is called after each reply."""
        self._app, self._front_end_device, self._changed = app, device, changed
        self.seating = Seating(app.laptop.seats[0])
        self.is_answered = asyncio.Event()
        """An event that is unset from the sending of a request until the table's reply."""
        self.is_answered.set()
        self._rule_sets: tuple[SetRules, ...] | None = None
        self._listening: dict[Session, Callable[[], None]] = {}
        self.source = AtTable(self.seating.shown.state, self._send, self._device())
        self.controller = Controller(self.source)

    def follow(self) -> bool:
        """Brings the controller up to date with the laptop's seats. Returns whether any is left."""
        seats = [seat for seat in self._app.laptop.seats if seat.status != "ended"]
        if not seats:
            return False
        for seat in seats:
            if seat not in self._listening:
                self._listening[seat] = seat.subscribe(partial(self._hear, seat))
        self.seating.follow(seats)
        if self.source.state is not self.seating.shown.state:  # the laptop has been passed on
            self.source.state = self.seating.shown.state
            self.controller.hear(None)
        self.controller.device = self._device()
        return True

    def carry_out(self, command: Command) -> Awaitable[object] | None:
        """Does a command that keeps this laptop at the table. A slow one is returned, to be awaited."""
        laptop, book = self._app.laptop, self.seating.shown.state.rulebook
        match command.name:
            case "hide":
                self.seating.hide_cards(not self.controller.device.cards_hidden)
            case "next_address":
                return laptop.show_next_address()
            case "add_seat":
                return laptop.add_seat(command.value)
            case "take_over":
                return laptop.take_over(command.value)
            case "save_rules" | "rename_rules" | "delete_rules" if book:
                self._rule_sets = None
                change_rule_sets(command.name, command.value, command.subject, book)
        return None

    def remember_table(self) -> None:
        self._app.remember_table(self.seating.shown.state)

    def close(self) -> None:
        while self._listening:
            self._listening.popitem()[1]()
        self.is_answered.set()
        self.remember_table()

    def _hear(self, seat: Session, reply: Reply | None) -> None:
        is_shown = seat is self.seating.shown
        if is_shown or isinstance(reply, Refused):  # an order goes through the seat that is in charge
            self.controller.hear(reply)
        self._changed()
        if is_shown and isinstance(reply, Update) and self._listening:
            self.seating.share_readiness()
        if reply is None or isinstance(reply, Refused) or (is_shown and isinstance(reply, Update | Advice)):
            self.is_answered.set()

    def _send(self, request: Request, sender: PersonId) -> bool:
        if was_sent := (self.seating.seat_of(sender) or self.seating.shown).send(request):
            self.is_answered.clear()
        return was_sent

    def _device(self) -> Device:
        device, laptop, room = self._front_end_device(), self._app.laptop, self.seating.shown.state.room
        if self._rule_sets is None and room and room.phase == "lobby":
            self._rule_sets = saved_rule_sets()
        hides_by_itself = "hide" in device.commands and device.settings.hide_cards
        return replace(
            device,
            commands=device.commands | LAPTOP_COMMANDS | (_HOST_COMMANDS if laptop.hosting else frozenset()),
            cards_hidden=self.seating.cards_hidden(between_turns=hides_by_itself),
            people=self.seating.people if self.seating.shared else (),
            table="hosted" if laptop.hosting else "solo" if laptop.is_solo else "remote",
            lesson=laptop.is_lesson,
            saved_rules=self._rule_sets or (),
        )
