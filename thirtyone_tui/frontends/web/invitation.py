"""What a host shows so that a phone can find the table."""

import secrets
from dataclasses import dataclass
from functools import cached_property

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily read as another
_CODE_LENGTH = 8
_QUIET_ZONE = 2  # the standard's four would not fit 24 rows beside a title and a prompt
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def new_code() -> str:
    """Stands in for the table's password, which must never cross plain HTTP."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass(frozen=True)
class Invitation:
    address: str
    """To type into a browser, such as 192.168.1.23:3180."""
    code: str | None = None

    @property
    def url(self) -> str:
        """The code follows a #, which a browser keeps out of its requests."""
        return f"http://{self.address}/" + (f"#{self.code}" if self.code else "")

    @cached_property
    def qr(self) -> tuple[tuple[bool, ...], ...]:
        """The URL's modules, true for dark, with their quiet zone: at most 33 by 33."""
        import segno

        rows = segno.make_qr(self.url, error="l").matrix_iter(border=_QUIET_ZONE)
        return tuple(tuple(map(bool, row)) for row in rows)

    def rows(self) -> list[str]:
        """The QR code at two modules to a character, to be drawn black on white."""
        modules = [*self.qr, (False,) * len(self.qr)]
        pairs = zip(modules[::2], modules[1::2], strict=False)
        return ["".join(_HALF_BLOCKS[both] for both in zip(upper, lower, strict=True)) for upper, lower in pairs]
