"""The address and the QR code that a phone joins by."""

from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.qr_code import draw_joining_by_phone
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.home.phones import PhonesPage


class PhonesScreen(SceneDialog[PhonesPage]):
    SCOPE = "phones"
    BINDINGS = [bind("confirm", "back"), *(bind(key, f"shortcut({key!r})") for key in ("new_code", "phones_off"))]

    def frame(self) -> Frame:
        return self.framed(Box(self.dialog.note_heading, self.dialog.note, [Hint("confirm", _("Done"))]))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        draw_joining_by_phone(canvas, canvas.region, self.dialog.invitation)
