"""A lesson that a phone takes at a table of its own, while it keeps its seat in the real lobby."""

from msgspec.structs import replace

from thirtyone_protocol import Reply
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.scene import Scene
from thirtyone_tui.presenter.table.at_table import AtTable


class PhoneLesson:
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
