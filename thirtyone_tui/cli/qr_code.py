"""The phones' QR code as lines to print."""

from typing import TextIO

from thirtyone_tui.net.invitation import Invitation

_FOREGROUND = {True: 30, False: 97}
_BACKGROUND = {True: 40, False: 107}


def qr_rows(invitation: Invitation, stream: TextIO) -> list[str]:
    """The code's rows: black on white where the stream takes colours, and in ASCII where its encoding has no blocks."""
    blocks = len("▀▄█".encode(stream.encoding, "ignore").decode(stream.encoding)) == 3
    if not stream.isatty():
        return (
            list(invitation.qr)
            if blocks
            else ["".join("##" if dark else "  " for dark in row) for row in invitation.modules]
        )
    if blocks:
        rows = [
            [f"\x1b[{_BACKGROUND[upper]};{_FOREGROUND[lower]}m▄" for upper, lower in row] for row in invitation.cells
        ]
    else:
        rows = [[f"\x1b[{_BACKGROUND[dark]}m  " for dark in row] for row in invitation.modules]
    return ["".join(row) + "\x1b[0m" for row in rows]
