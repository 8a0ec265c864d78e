"""The address and the QR code that a phone joins by."""

from textual.geometry import Region

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import below, panel, paragraph
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.choices import Question
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Dialog

_TEXT_COLUMNS = 42


def open_phones(navigator: Navigator) -> None:
    """Phones are off until the host has read what plain HTTP means."""
    app = navigator.app

    async def invite() -> None:
        await app.services.invite_phones()
        app.ask(PhonesScreen(navigator))

    if not app.services.hosting:
        raise PlainError("Phones join through the laptop that opened the table on the Wi-Fi.")
    if app.services.phones:
        app.ask(PhonesScreen(navigator))
    else:
        answers = [
            ("Let phones join", "They need no app and no internet, only this Wi-Fi.", True),
            ("Not now", "Phones stay off.", None),
        ]
        text = (
            "Phones talk to this laptop in plain HTTP, which is not encrypted. On a Wi-Fi that you trust, that is fine."
        )
        app.ask(Question("Phones", text, answers), lambda _: app.attempt(invite()))


class PhonesScreen(Dialog[None]):
    SCOPE = "phones"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._phase = navigator, navigator.room.phase

    @property
    def is_moot(self) -> bool:
        return self._navigator.room.phase != self._phase

    def usual_frame(self) -> Frame:
        phones = self.shell.services.phones
        keys = [Hint("new_code", "Revoke the code, make a new one")] * bool(phones and phones.code)
        people = sum(person.presence == "here" for person in self._navigator.room.people)
        prompt = Prompt("NOT ENCRYPTED", phones.warning if phones else "", [Hint("confirm", "Done")])
        return Frame("Phones", f"At the table: {people}", prompt, [*keys, Hint("phones_off", "Phones off"), BACK])

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        if (phones := self.shell.services.phones) is None:
            return
        code = () if canvas.look.ascii_only else phones.qr  # in ASCII it would need twice the rows that there are
        wide = len(code[0]) + 2 if code else 0
        left = (canvas.width - wide - _TEXT_COLUMNS) // 2
        for y, row in enumerate(code, start=max((canvas.height - len(code)) // 2, 0)):
            canvas.write(left, y, row, "black", "card")
        area = Region(left + wide, (canvas.height - 14) // 2, _TEXT_COLUMNS, 14)
        rest = below(panel(canvas, area, "Play on a phone"), 1)
        steps = ["1. Put the phone on this Wi-Fi."]
        steps += (
            ["2. Point its camera at the code,", "   or type into its browser:"]
            if code
            else ["2. Open its browser at:"]
        )
        for step in steps:
            rest = paragraph(canvas, rest, step)
        canvas.line(rest, 1, phones.address, "gold", bold=True)
        if phones.code:
            canvas.line(rest, 2, [Span("with the code "), Span(phones.code, "gold", bold=True)])
            paragraph(
                canvas, below(rest, 4), "The code stands in for the table's password, which no phone sends.", "dim"
            )
        else:
            paragraph(canvas, below(rest, 4), "There is nothing to install, and no need for the internet.", "dim")

    def do_confirm(self) -> None:
        self.answer(None)

    def do_new_code(self) -> None:
        async def revoke() -> None:
            await self.shell.services.invite_phones(new_code=True)
            self.redraw()

        self.shell.attempt(revoke())

    def do_phones_off(self) -> None:
        async def dismiss() -> None:
            await self.shell.services.dismiss_phones()
            self.answer(None)

        answers = [
            ("Keep phones on", "Nothing changes.", None),
            ("Turn phones off", "Their seats are kept, and shown as away.", True),
        ]
        question = Question("Phones off?", "Anyone playing on a phone is cut off.", answers)
        self.shell.ask(question, lambda _: self.shell.attempt(dismiss()))
