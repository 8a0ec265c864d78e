"""Who may come in at a table with a code. No I/O."""

import hmac
from collections import deque
from collections.abc import Callable

from thirtyone_protocol import Goodbye
from thirtyone_tui.i18n import _

WRONG_CODES_A_MINUTE = 10


class CodeCheck:
    def __init__(self, code: str | None, knows: Callable[[bytes], bool]) -> None:
        self.code = code
        self._knows = knows
        self._wrong_at: deque[float] = deque(maxlen=WRONG_CODES_A_MINUTE)

    def refusal(self, token: bytes, code: str, now: float) -> Goodbye | None:
        """A phone that has a seat needs no code, so neither a new code nor a stranger's guessing shuts it out."""
        if self.code is None or self._knows(token):
            return None
        typed = "".join(filter(str.isalnum, code)).upper()
        if not typed:
            return Goodbye("code", _("This table needs a code. It is beside the QR code on the host's screen."))
        if len(self._wrong_at) == WRONG_CODES_A_MINUTE and now - self._wrong_at[0] < 60:
            return Goodbye("code", _("Too many wrong codes have been tried. Wait a minute, then try again."))
        if hmac.compare_digest(typed.encode(), self.code.encode()):
            return None
        self._wrong_at.append(now)
        return Goodbye("code", _("That is not the table's code now. Scan the host's screen again."))
