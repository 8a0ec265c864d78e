"""The address and the QR code that a phone joins by."""

from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog, back_hint
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.qr_code import draw_joining_by_phone
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.i18n import _
from thirtyone_tui.net.invitation import Invitation


class PhonesScreen(Dialog[str]):
    """Answers "new_code" or "phones_off"."""

    BINDINGS = [bind("confirm", "back"), bind("new_code"), bind("phones_off", "dismiss('phones_off')")]

    def __init__(self, invitation: Invitation, state: SessionState) -> None:
        super().__init__()
        self.id = "phones"
        self._invitation, self._state = invitation, state

    def frame(self) -> Frame:
        keys = [Hint("new_code", _("Revoke the code, make a new one"))] if self._invitation.code else []
        here = sum(person.presence == "here" for person in self._state.room.people) if self._state.room else 0
        box = Box(_("NOT ENCRYPTED"), self._invitation.warning, [Hint("confirm", _("Done"))])
        status = [_("At the table: {count}", count=here)]
        return Frame(_("Phones"), status, box, [*keys, Hint("phones_off", _("Phones off")), back_hint()])

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        draw_joining_by_phone(canvas, canvas.region, self._invitation)

    def action_new_code(self) -> None:
        if self._invitation.code:
            self.dismiss("new_code")
