"""One browser at the table: the presenter's controller for it, and the messages that bring its page up to date."""

import asyncio
from collections import deque

from msgspec.structs import replace

from thirtyone_protocol import Learning, Leave, Reply, SetRules
from thirtyone_tui.app.commands import WorkOnLeague
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.web import limits
from thirtyone_tui.frontends.web.messages import Choose, PageHello, Preferences
from thirtyone_tui.frontends.web.scene_json import Parts, encoded, meanings, scene_parts
from thirtyone_tui.i18n import Language, _
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.presenter.core.actions import AppCall
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.scene import Scene
from thirtyone_tui.presenter.table.at_table import AtTable

DEVICE = Device(input="touch", commands=frozenset({"hide", "recount", "settings", "leave_for_good"}), is_visitor=True)
_MOVES_KEPT = 12


class PhoneLesson:
    """A lesson that a phone takes at a table of its own, while it keeps its seat in the real lobby."""

    def __init__(self, session: Session, device: Device) -> None:
        self._session = session
        self.controller: Controller[Scene] | None = None
        """The lesson's controller, from the first deal until the lesson ends."""
        self.use(device)
        session.subscribe(self._hear)

    def use(self, device: Device) -> None:
        self._device = replace(device, table="solo", lesson=True)
        if self.controller:
            self.controller.device = self._device

    def end(self) -> None:
        self._session.close()

    def _hear(self, reply: Reply | None) -> None:
        session = self._session
        if session.status == "ended":
            self.controller = None
        elif self.controller:
            self.controller.hear(reply)
        elif session.state.view:
            source = AtTable(session.state, lambda request, _by: session.send(request), self._device)
            self.controller = Controller(source)


def is_needed_at(table: SessionState) -> bool:
    """Whether the real table has dealt, or has a question for this player."""
    questions = table.room.questions if table.room else ()
    return table.view is not None or any(question.to == table.you for question in questions)


class Phone:
    def __init__(
        self, session: Session, hello: PageHello, saved_rules: tuple[SetRules, ...], *, can_learn: bool
    ) -> None:
        self._session = session
        self._device = replace(DEVICE, saved_rules=saved_rules, television=hello.television)
        if can_learn:
            self._device = replace(self._device, commands=DEVICE.commands | {"learn"})
        self._controller: Controller[Scene] | None = None
        self._source: AtTable | None = None
        self.lessons_wanted: asyncio.Queue[tuple[str, str]] = asyncio.Queue(1)
        """The lessons that the player has asked for, each as the player's name and the game."""
        self._lesson: PhoneLesson | None = None
        self._sent: Parts = {}
        self._step: tuple[int, int] | None = None
        self._moves: deque[dict[str, object]] = deque(maxlen=_MOVES_KEPT)
        self._answers: deque[dict[str, object]] = deque(maxlen=limits.BURST)
        self.prefer(hello.preferences)

    @property
    def language(self) -> Language:
        return self._device.language

    @property
    def sees_free_seats(self) -> bool:
        room, book = self._session.state.room, self._session.state.rulebook
        if room is None or book is None or room.settings.locked:
            return False
        return sum(person.role == "player" and person.presence != "left" for person in room.people) < book.most_players

    def go_on_from(self, earlier: "Phone") -> None:
        """Goes on from the same browser's last connection, so that a lock or a reload closes nothing that was open."""
        if earlier._session.goodbye is None:
            self._source = earlier._source
            if league := earlier._session.state.league:  # its open dialogs go on reading this one
                self._session.state.league, league.background.changed = league, self._session.notify

    def hear(self, reply: Reply | None) -> None:
        if self._controller:
            self._controller.hear(reply)
        elif self._session.status == "seated":
            self._source = AtTable(
                self._session.state, lambda request, _by: self._session.send(request), self._device, self._source
            )
            self._controller = Controller(self._source)
        if is_needed_at(self._session.state):
            self._end_lesson()
        self._note_move()

    def begin_lesson(self, session: Session) -> None:
        self._lesson = PhoneLesson(session, self._device)
        session.subscribe(lambda _reply: self._note_move())
        if is_needed_at(self._session.state):
            self._end_lesson()

    def prefer(self, preferences: Preferences) -> None:
        language = best_language([preferences.language])
        self._device = replace(
            self._device,
            language=language,
            settings=preferences.settings,
            suits=preferences.settings.chosen_suits,
            cards_hidden=preferences.cards_hidden,
        )
        if self._controller:
            self._controller.device = self._device
        if self._lesson:
            self._lesson.use(self._device)

    def choose(self, choice: Choose) -> None:
        """Chooses an action. Every choice is answered, so that the page can tell which did not arrive."""
        controller, done, command = self._shown, False, None
        if controller and meanings(controller.scene).get(choice.id) == choice.meaning:
            done, command = controller.choose(choice.id, choice.value)
        elif controller:
            with self.language.active():
                controller.report(_("The table moved on just then, so that did nothing."))
        if isinstance(command, AppCall):  # a phone's dialogs ask only to have the league or a replay read
            assert isinstance(command.command, WorkOnLeague)
            command.command.work()
            command = None
        if command and command.name == "leave_for_good":
            self._session.send(Leave())
        elif command and command.name == "leave":
            self._end_lesson()
        elif command and command.name == "learn":
            if self._lesson:
                self._lesson.end()
            if (me := self._session.state.me) and self.lessons_wanted.empty():
                self.lessons_wanted.put_nowait((me.name, command.value))
        self._answers.append({"type": "answer", "id": choice.id, "done": done, "command": command and command.name})

    def updates(self, **extras: object) -> list[dict[str, object]]:
        """The parts of the scene and of `extras` that have changed since the last call, and then the answers."""
        messages: list[dict[str, object]] = []
        if self._controller and self._shown:
            real = self._controller.scene  # whose talk and totals go on during a lesson
            me = self._session.state.me
            tonight = real.totals if real.totals.rows or (me and me.at_stake) else None  # for the page to keep
            with self.language.active():
                parts = scene_parts(self._shown.scene) | encoded(talk=real.talk, tonight=tonight, **extras)
            if changed := {name: part for name, part in parts.items() if part != self._sent.get(name)}:
                messages.append({"type": "scene", "parts": changed, "moves": list(self._moves)})
                self._moves.clear()
            self._sent = parts
        messages += self._answers
        self._answers.clear()
        return messages

    @property
    def _shown(self) -> Controller[Scene] | None:
        return (self._lesson and self._lesson.controller) or self._controller

    def _end_lesson(self) -> None:
        """Ends the lesson for good, and tells the real table so."""
        if self._lesson:
            lesson, self._lesson = self._lesson, None
            lesson.end()
            self._session.send(Learning(learning=False))

    def _note_move(self) -> None:
        """Keeps a scene's move for a screen reader, which must hear it even if a later scene is sent instead."""
        if self._shown and (scene := self._shown.scene).step != self._step:
            self._step = scene.step
            if scene.latest:
                self._moves.append({"step": scene.step, "text": scene.latest})
