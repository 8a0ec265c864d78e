"""What a host shows so that a phone can find the table."""

import secrets
from functools import cached_property

from msgspec import Struct

from thirtyone_tui.i18n import _

PHONES_PORT = 3180
"""A host serves phones on the first free port from this one, unless it is given another."""

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily read as another
_CODE_LENGTH = 8
_QUIET_ZONE = 2  # the standard's four would not fit 24 rows beside a title and a prompt
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def new_code() -> str:
    """A random code for phones to use instead of the table's password, which must never cross plain HTTP."""
    return "".join(secrets.choice(_CODE_LETTERS) for _place in range(_CODE_LENGTH))


class Invitation(Struct, frozen=True, dict=True):
    address: str
    """The address to type into a browser, such as 192.168.1.23:3180."""
    code: str | None = None
    """The phones' stand-in for the password. The QR code holds it; with a typed address the page asks for it."""

    @property
    def url(self) -> str:
        """The URL for phones. The code follows a #, which a browser keeps out of its requests."""
        return f"http://{self.address}/" + (f"#{self.code}" if self.code else "")

    @property
    def warning(self) -> str:
        return _("Phones use plain HTTP: somebody snooping on this Wi-Fi could see a phone's cards or take its seat.")

    @cached_property
    def modules(self) -> tuple[tuple[bool, ...], ...]:
        """The QR code's squares, true for dark, with their blank border: at most 33 by 33."""
        import segno

        rows = segno.make_qr(self.url, error="l").matrix_iter(border=_QUIET_ZONE)
        return tuple(tuple(map(bool, row)) for row in rows)

    @cached_property
    def cells(self) -> tuple[tuple[tuple[bool, bool], ...], ...]:
        """Rows of character cells: whether the upper and the lower module of each is dark.

        Draw each as "▄" with the upper module as its background. Some terminals leave gaps between rows of blocks.
        """
        modules = [*self.modules, (False,) * len(self.modules)]
        pairs = zip(modules[::2], modules[1::2], strict=False)
        return tuple(tuple(zip(upper, lower, strict=True)) for upper, lower in pairs)

    @cached_property
    def qr(self) -> tuple[str, ...]:
        """The QR code as lines of half blocks, for output without colour."""
        return tuple("".join(_HALF_BLOCKS[cell] for cell in row) for row in self.cells)
