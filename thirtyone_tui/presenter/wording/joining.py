"""What a lobby says about who is there, and how others join: from a laptop, from a phone, or by sharing this one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from thirtyone_tui.i18n import _


class LaptopSteps(NamedTuple):
    heading: str
    steps: tuple[tuple[str, str], ...]
    """The steps to join from a laptop. Each is some words, and the command that they lead to."""


class PhoneSteps(NamedTuple):
    heading: str
    steps: tuple[str, ...]
    """The steps to join from a phone, which lead to the address."""
    code: str
    """The words that give the table's code, if it has one."""
    note: str


class Curtain(NamedTuple):
    """What is said while a shared laptop changes hands."""

    heading: str
    request: str
    explanation: str
    answer: str


def about_the_people(
    direction: Literal["left", "right"], watchers: Sequence[str], nearby: Sequence[str]
) -> tuple[str, str, str]:
    """The notes under a lobby's players: the order of play, who watches, and who is looking for a table."""
    return (
        _("Play goes down this list.") if direction == "left" else _("Play goes up this list."),
        _("Watching: {names}", names=", ".join(watchers)) if watchers else "",
        _("Looking for a table: {names}", names=", ".join(nearby)) if nearby else "",
    )


def from_a_laptop(address: str, *, phones_are_on: bool) -> LaptopSteps:
    heading = _("To join from a laptop") if phones_are_on else _("To join, on any laptop on this Wi-Fi")
    by_address = [(_("No table listed? Type"), f"thirtyone join {address}")] if address else []
    return LaptopSteps(heading, ((_("Type"), "thirtyone join"), *by_address))


def from_a_phone(code: str | None, *, has_qr_code: bool) -> PhoneSteps:
    if has_qr_code:
        second = _("2. Point its camera at the code, or type into its browser:")
    else:
        second = _("2. Open its browser at:")
    if code:
        note = _("The code stands in for the table's password, which no phone sends.")
    else:
        note = _("There is nothing to install, and no need for the internet.")
    steps = _("1. Put the phone on this Wi-Fi."), second
    return PhoneSteps(_("Play on a phone"), steps, _("with the code {code}", code=code) if code else "", note)


def phones_address(address: str) -> str:
    return _("Phones, in plain HTTP: {address}", address=address)


def on_one_laptop() -> tuple[str, str, str]:
    """The heading and the two sentences that a table with no network has in place of the way to join."""
    return (
        _("On this laptop"),
        _("Everyone plays here, and passes the laptop on."),
        _("A curtain hides the cards between turns."),
    )


def curtain(name: str) -> Curtain:
    return Curtain(
        _("PASS THE LAPTOP"),
        _("Pass the laptop to {name}", name=name),
        _("No card shows until {name} presses Enter.", name=name),
        _("I am {name}: show my cards", name=name),
    )
