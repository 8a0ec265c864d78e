"""This laptop's settings as a menu, made from the table of settings. It opens at home and at a table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import asdict, replace

from thirtyone_protocol import Choice
from thirtyone_tui.app.commands import ChangeSetting
from thirtyone_tui.app.settings import SettingRow, colour_is_forbidden, setting_rows
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.i18n.catalogues import available_languages, language_codes
from thirtyone_tui.presenter.core.actions import Action, AppCall, Menu, Outcome, setting
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.home.situation import own_name, tell

if TYPE_CHECKING:
    from thirtyone_tui.app.application import Application


class _Anywhere(Protocol):
    """The situation at home, or at a table."""

    @property
    def device(self) -> Device: ...


def open_settings(app: Application) -> Outcome:
    return Outcome(opens=partial(_settings_menu, app))


def language(device: Device) -> Action:
    """The setting for the language.

    Each is under its own name; a screen shows only the one in use, and loads no other.
    """
    code = device.language.code
    names = dict(available_languages()) if device.input == "lines" else dict.fromkeys(language_codes(), "")
    names[code] = pgettext("the name of this catalogue's language, in that language", "English")
    about = _("Each player at a table can have their own.")
    action = Action("language", _("Language"), partial(_change, "language"), about)
    return setting(action, tuple(Choice(*each) for each in names.items()), code)


def _settings_menu(app: Application, situation: _Anywhere) -> Menu:
    device, values = situation.device, asdict(app.settings)
    name = replace(
        own_name(app.name, partial(_change, "name")),
        label=_("My name"),
        about=_("Used from the next table that you sit at."),
        value=app.name or _("not set"),
    )
    items = (
        name,
        language(device),
        *(_row(row, values[row.key], device) for row in setting_rows(device.input)),
        *([_keys(app)] if device.input == "keys" else []),
    )
    damaged = _("Damaged file: changes last for tonight") if app.settings_file.damage else ""
    return Menu(id="settings", title=_("Settings"), status=damaged, items=items)


def _row(row: SettingRow, value: str | bool, device: Device) -> Action:
    if isinstance(value, str):
        choices = tuple(Choice(*each) for each in row.choices.items())
        return setting(Action(row.key, row.label, partial(_change, row.key), row.about), choices, value)
    off, on = Choice("off", pgettext("a setting", "off")), Choice("on", pgettext("a setting", "on"))
    switch = Action(row.key, row.label, lambda _value: _change(row.key, not value), row.about)
    if row.key == "colour" and colour_is_forbidden():
        why = _("NO_COLOR is set in this terminal.")
        return replace(switch, about=why, barred=why, value=off.label)
    if device.input == "lines":  # choosing a switch turns it over, with no second question
        return replace(switch, about="", value=(on if value else off).label)
    return setting(switch, (off, on), "on" if value else "off")


def _change(key: str, value: str | bool) -> Outcome:
    return Outcome(command=AppCall(ChangeSetting(key, value)))


def _keys(app: Application) -> Action:
    how = (
        _("Keys are remapped in the settings file:"),
        str(app.settings_file.path),
        "",
        _("Under {section}, add a line such as: {line}", section="[keys]", line='knock = ["z"]'),
        _("The Keys page of the help names the actions. Then start thirtyone again."),
    )
    count = len(app.settings.keys)
    value = _("{count} remapped", count=count) if count else _("none remapped")
    about = _("Any action can have other keys.")
    return Action("keys", _("Keys"), lambda _value: tell(_("Keys"), how), about, value=value)
