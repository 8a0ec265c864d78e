"""Letting phones join, showing them the way, and turning them off."""

from thirtyone_tui.client.services import Services
from thirtyone_tui.frontends.terminal.base_app import BaseApp, dialog_for
from thirtyone_tui.frontends.terminal.questions import Choice, ChoiceQuestion
from thirtyone_tui.frontends.terminal.screens.phones import PhonesScreen
from thirtyone_tui.i18n import _


async def show_phones(app: BaseApp, services: Services) -> None:
    """Phones are off until the host has read what plain HTTP means."""
    if services.phones is None:
        if not await app.push_screen_wait(dialog_for(_may_they_join())):
            return
        await services.invite_phones()
    while services.phones and services.seats:
        match await app.push_screen_wait(PhonesScreen(services.phones, services.seats[0].state)):
            case "new_code":
                await services.invite_phones(new_code=True)
            case "phones_off":
                if await app.push_screen_wait(dialog_for(_turn_them_off())):
                    await services.dismiss_phones()
            case _:
                return


def _may_they_join() -> ChoiceQuestion[bool]:
    text = _(
        "Phones talk to this laptop in plain HTTP, which is not encrypted. On a Wi-Fi that you trust, that is fine."
    )
    yes = Choice(_("Let phones join"), _("They need no app and no internet, only this Wi-Fi."), True)
    return ChoiceQuestion(_("Phones"), text, [yes, Choice(_("Not now"), _("Phones stay off."), False)])


def _turn_them_off() -> ChoiceQuestion[bool]:
    no = Choice(_("Keep phones on"), _("Nothing changes."), False)
    yes = Choice(_("Turn phones off"), _("Their seats are kept, and shown as away."), True)
    return ChoiceQuestion(_("Phones off?"), _("Anyone playing on a phone is cut off."), [no, yes])
