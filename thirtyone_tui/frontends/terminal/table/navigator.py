"""While this laptop is at a table: tells the presenter what is heard and chosen, and has its scene shown."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import get_args

from thirtyone_protocol import PersonId, Refused, Reply, Request, SetRules, Update
from thirtyone_tui.client.services import Services
from thirtyone_tui.client.session import Session
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends import saved_rules
from thirtyone_tui.frontends.last_table import remember_table
from thirtyone_tui.frontends.shared_seats import Seating
from thirtyone_tui.frontends.terminal.base_app import BaseApp, dialog_for
from thirtyone_tui.frontends.terminal.base_screens.scene import Local
from thirtyone_tui.frontends.terminal.drawing.frame import text_width
from thirtyone_tui.frontends.terminal.messages import OpenSettings
from thirtyone_tui.frontends.terminal.questions import TextQuestion
from thirtyone_tui.frontends.terminal.table.attention import Attention
from thirtyone_tui.frontends.terminal.table.recent_talk import RecentTalk
from thirtyone_tui.frontends.terminal.table.screen_stack import ScreenStack
from thirtyone_tui.i18n import current_language
from thirtyone_tui.presenter.core.controller import Controller, Result
from thirtyone_tui.presenter.core.device import Command, CommandName, Device
from thirtyone_tui.presenter.core.scene import Lobby, Scene

_COMMANDS = frozenset(get_args(CommandName)) - {"learn"}  # lessons are in the main menu


class Navigator:
    def __init__(self, app: BaseApp, services: Services, *, television: bool = False) -> None:
        self._app, self._services, self._television = app, services, television
        self.seating = Seating(services.seats[0])
        self.left = False
        """It was this laptop's own idea to go."""
        self._saved_rules: tuple[SetRules, ...] | None = None
        self.controller = Controller(self.seating.shown.state, self._send, self._device())
        self._stack, self._attention = ScreenStack(app), Attention(app, self.seating)
        self._talk = RecentTalk(self.scene.talk)
        self._listening: dict[Session, Callable[[], None]] = {}
        self._over = asyncio.Event()
        self._for_good = self._was_in_lobby = False

    @property
    def scene(self) -> Scene:
        return self.controller.scene

    async def attend(self) -> None:
        """Until this laptop has no seat left. The scene then has the last totals."""
        try:
            self.follow()
            if self._services.phones and isinstance(self.scene.body, Lobby):
                self._show_phones()
            await self._over.wait()
        finally:
            self._attention.rest()
            for stop in self._listening.values():
                stop()
            self._remember_table()
        await self._services.leave(for_good=self._for_good)
        self.controller.hear(None)

    def follow(self) -> None:
        """Brings the screen up to date: after a seat has heard something, or a dialog has come or gone."""
        if not self._follow_seats():
            return
        self.controller.show(self.seating.shown.state)
        self.controller.device = self._device()
        scene = self.scene
        in_lobby = isinstance(scene.body, Lobby)
        if in_lobby and not self._was_in_lobby:
            self._talk.hide_notices()  # they were about the last game
        news = self._talk.hear(scene.talk, self._app.clock.now())
        self._attention.follow(scene, news, covered=self._stack.is_covered)
        if self._was_in_lobby and not in_lobby:
            self._app.call_after_refresh(self._remember_table)
            self._app.close_dialog("phones")
        self._was_in_lobby = in_lobby
        self._stack.show(scene, self._local())

    def _local(self) -> Local:
        state, awaited = self.seating.shown.state, self.seating.awaited
        me = state.me
        phones, ways_in = self._services.phones, list[str]()
        if self._television:
            from thirtyone_tui.frontends.terminal.table.television import ways_to_join

            phones, ways_in = ways_to_join(state)
        return Local(
            self._talk,
            phones=phones,
            ways_in=ways_in,
            networked=not self._services.is_solo,
            television=self._television,
            watching=me is not None and me.role == "watcher",
            next_player=awaited.state.me.name if awaited and awaited.state.me else "",
        )

    def _follow_seats(self) -> bool:
        """Says whether there is still a table to show."""
        seats = [seat for seat in self._services.seats if seat.status in ("seated", "reconnecting")]
        if not seats:
            self._over.set()
        if self._over.is_set() or not self._app.is_running:
            return False
        for seat in seats:
            if seat not in self._listening:
                self._listening[seat] = seat.subscribe(partial(self._hear, seat))
        self.seating.follow(seats)
        return True

    def _hear(self, seat: Session, reply: Reply | None) -> None:
        is_shown = seat is self.seating.shown
        if is_shown or isinstance(reply, Refused):  # an order goes through the seat that is in charge
            self.controller.hear(reply)
        self.follow()
        if is_shown and isinstance(reply, Update) and not self._over.is_set():
            self.seating.share_readiness()

    def _send(self, request: Request, sender: PersonId) -> bool:
        return (self.seating.seat_of(sender) or self.seating.shown).send(request)

    def _device(self) -> Device:
        appearance, room = self._app.appearance, self.seating.shown.state.room
        assert room is not None
        if self._saved_rules is None and room.phase == "lobby":
            self._saved_rules = saved_rules.saved_games()
        return Device(
            language=current_language(),
            suits=appearance.suits,
            ascii=appearance.ascii_only,
            columns=text_width(self._app.size.width),
            commands=_COMMANDS if self._services.hosting else _COMMANDS - {"phones", "next_address"},
            cards_hidden=self.seating.cards_hidden(between_turns=self._app.settings.hide_cards),
            people=self.seating.people if self.seating.shared else (),
            table="hosted" if self._services.hosting else "solo" if self._services.is_solo else "remote",
            lesson=self._services.is_lesson,
            saved_rules=self._saved_rules or (),
            television=self._television,
        )

    def _remember_table(self) -> None:
        if self._services.hosting:
            remember_table(self._app.settings_file, self.seating.shown.state)

    # What the player asks for

    def choose(self, action_id: str, value: str | None = None) -> None:
        action = next((action for action in self.scene.actions() if action.id == action_id), None)
        if action and action.field and value is None and not action.barred:
            submit, field = partial(self._submit, action_id), action.field
            question = TextQuestion(action.label, action.about, submit, field.limit, field.text, field.secret)
            self._app.open(dialog_for(question))
            return
        result = self.controller.choose(action_id, value or "")
        if result.done and value:
            self._app.clear_field()
        self._finish(result)

    def step(self, action_id: str, by: int) -> None:
        self._finish(self.controller.step(action_id, by))

    def quit(self) -> None:
        while self._stack.is_covered:  # the host's warning must be seen
            self._app.pop_screen()
        self._finish(self.controller.quit())

    def lift_curtain(self) -> None:
        self.seating.uncover()
        self.follow()

    def clear_problem(self) -> None:
        if self.scene.problem:
            self.controller.report("")
            self.follow()

    def _submit(self, action_id: str, typed: str) -> str:
        """Raises what is wrong with it, so that the field stays open."""
        result = self.controller.choose(action_id, typed)
        if problem := self.scene.problem:
            self.controller.report("")
            raise PlainError(problem)
        if result.command:
            self._carry_out(result.command)
        return typed

    def _finish(self, result: Result) -> None:
        self.follow()
        if result.command:
            try:
                self._carry_out(result.command)
            except PlainError as error:
                self.controller.report(str(error))
            self.follow()

    # What this laptop itself carries out

    def _carry_out(self, command: Command) -> None:
        match command.name:
            case "hide":
                self.seating.hide_cards(not self.controller.device.cards_hidden)
            case "recount":
                if self._stack.body:
                    self._stack.body.animate_again()
            case "settings":
                self._app.post_message(OpenSettings())
            case "phones":
                self._show_phones()
            case "next_address":
                self._start(self._services.show_next_address())
            case "add_seat":
                self._start(self._services.add_seat(command.value))
            case "take_over":
                self._start(self._services.take_over(command.value))
            case "save_rules" | "rename_rules" | "delete_rules":
                self._saved_rules = None
                if book := self.seating.shown.state.rulebook:
                    saved_rules.carry_out(command, book)
            case "leave" | "leave_for_good":
                self.left, self._for_good = True, command.name == "leave_for_good"
                self._over.set()
            case "quit":
                self._app.exit()

    def _show_phones(self) -> None:
        from thirtyone_tui.frontends.terminal.flows.phones import show_phones

        self._start(show_phones(self._app, self._services))

    def _start(self, work: Awaitable[object]) -> None:
        async def attempt() -> None:
            try:
                await work
            except PlainError as error:
                self.controller.report(str(error))
            self.follow()

        self._app.run_worker(attempt())
