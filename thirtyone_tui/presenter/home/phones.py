"""Letting phones join a hosted table, showing them the way, and turning them off."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_tui.app.commands import DismissPhones, InvitePhones
from thirtyone_tui.i18n import _
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.presenter.core.actions import (
    Action,
    AppCall,
    Menu,
    Outcome,
    Page,
    PageSection,
    Paragraph,
    calls,
    goes_back,
    opens,
)
from thirtyone_tui.presenter.table.situation import Situation, players

if TYPE_CHECKING:
    from thirtyone_tui.app.application import Application


class PhonesPage(Page, frozen=True, kw_only=True, tag="phones"):
    """The page on how phones join. Its section has the address in words; a front end that draws shows a QR code."""

    invitation: Invitation


def open_phones(app: Application, situation: Situation) -> Outcome:
    """Opens the page on how phones join. If they are off, it first asks the host, saying what plain HTTP means."""
    page = Outcome(opens=partial(_page, app, situation.view is None), closes="all")
    return page if app.laptop.phones else Outcome(opens=partial(_may_they_join, page), closes="all")


def show_invitation(app: Application, situation: Situation) -> Outcome:
    """Greets a host whose table has opened with phones on. Lines of text say the address, and ask nothing."""
    if situation.device.input == "lines":
        return Outcome(opens=lambda situation: (page := _page(app, False, situation)) and replace(page, shortcuts=()))
    return open_phones(app, situation) if situation.view is None else Outcome()


def _may_they_join(page: Outcome, _now: Situation) -> Menu:
    text = _(
        "Phones talk to this laptop in plain HTTP, which is not encrypted. On a Wi-Fi that you trust, that is fine."
    )
    invite = Outcome(command=AppCall(InvitePhones(), lambda: page))
    about = _("They need no app and no internet, only this Wi-Fi.")
    items = (
        Action("let_phones_join", _("Let phones join"), lambda _value: invite, about),
        Action("not_now", _("Not now"), goes_back, _("Phones stay off.")),
    )
    return Menu(id="allow_phones", title=_("Phones"), text=(text,), items=items, is_question=True)


def _page(app: Application, until_the_deal: bool, situation: Situation) -> PhonesPage | None:
    invitation = app.laptop.phones
    if invitation is None or (until_the_deal and situation.view):
        return None
    new_code = calls(InvitePhones(new_code=True))
    revoke = Action("new_code", _("Revoke the code, make a new one"), new_code, key="new_code")
    off = Action("phones_off", _("Phones off"), opens(_turn_them_off), key="phones_off")
    seated = len(players(situation.room))
    return PhonesPage(
        id="phones",
        title=_("Phones"),
        status="" if situation.device.input == "lines" else _("At the table: {count}", count=seated),
        sections=(PageSection("", (Paragraph(_("On a phone, open {url}", url=invitation.url)),)),),
        note_heading="" if situation.device.input == "lines" else _("NOT ENCRYPTED"),
        note=invitation.warning,
        shortcuts=(revoke, off) if invitation.code else (off,),
        invitation=invitation,
    )


def _turn_them_off(_now: Situation) -> Menu:
    items = (
        Action("no", _("Keep phones on"), goes_back, _("Nothing changes.")),
        Action("yes", _("Turn phones off"), calls(DismissPhones()), _("Their seats are kept, and shown as away.")),
    )
    text = (_("Anyone playing on a phone is cut off."),)
    return Menu(id="phones_off", title=_("Phones off?"), text=text, items=items, is_question=True)
