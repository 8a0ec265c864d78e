"""The settings that matter without a screen."""

from collections.abc import Mapping

from thirtyone_tui.frontends.lines.descriptions import named
from thirtyone_tui.frontends.lines.laptop import Laptop
from thirtyone_tui.frontends.lines.questions import Answer
from thirtyone_tui.i18n import _, current_language, set_default_language
from thirtyone_tui.i18n.catalogues import available_languages, load_language


async def change_settings(laptop: Laptop) -> None:
    while True:
        settings, switch = laptop.settings, {False: _("off"), True: _("on")}
        languages = dict(available_languages())
        suits = {"game": _("each game's own"), "french": _("French"), "italian": _("Italian")}
        answers = [
            Answer("back", _("Back")),
            Answer("language", named(_("Language"), languages.get(current_language().code, ""))),
            Answer("name", named(_("My name"), laptop.name)),
            Answer("plain", named(_("Plain lines"), switch[settings.plain])),
            Answer("bell", named(_("Bell"), switch[settings.bell])),
            Answer("suits", named(_("Suits"), suits[settings.suits])),
        ]
        match (chosen := await laptop.console.choose([_("Settings")], answers)).id:
            case "language":
                if code := await _one_of(laptop, chosen.label, languages):
                    set_default_language(load_language(code))
                    laptop.change(language=code)
            case "name":
                await laptop.ask_name()
            case "plain":
                laptop.change(plain=not settings.plain)
            case "bell":
                laptop.change(bell=not settings.bell)
            case "suits":
                laptop.change(suits=await _one_of(laptop, chosen.label, suits) or settings.suits)
            case _:
                return


async def _one_of(laptop: Laptop, title: str, labels: Mapping[str, str]) -> str:
    """Empty for no change."""
    answers = [Answer("", _("No change")), *(Answer(value, label) for value, label in labels.items())]
    return (await laptop.console.choose([title], answers)).id
