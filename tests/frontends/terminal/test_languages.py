"""Every screen, in every language."""

from tests.frontends.terminal.laptop import seated, started
from tests.frontends.terminal.layout import cut_off, in_every_language
from tests.frontends.terminal.moments import FAMILY, MOMENTS, SAID
from tests.i18n.pseudo import PSEUDO, english_words
from tests.presenter.players import Evening
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS
from thirtyone_tui.i18n import catalogues, set_default_language
from thirtyone_tui.rules import PRESETS

NEVER_TRANSLATED = (
    *FAMILY,
    *SAID,
    *PRESETS,
    *(action for scope in DEFAULT_KEYS.values() for action in scope),
    "Our table, THIRTY-ONE, thirtyone host join --plain, K7MX2PDA",
    "Ivy, Max",  # robots
    "Grand",  # a name, shortened
)


@in_every_language
async def test_no_screen_is_cut_off_or_has_a_word_that_missed_the_catalogue(language, tmp_path, monkeypatch):
    set_default_language(language)
    faults = {}
    for name, moment in MOMENTS.items():
        if name.endswith(("-large", "-ascii", "-plain")):
            continue
        monkeypatch.setenv("THIRTYONE_HOME", str(tmp_path / name))
        async with moment.open() as laptop:
            found = cut_off(laptop, FAMILY) if name != "too-small" else []
            found += english_words(laptop.text, NEVER_TRANSLATED) if language is PSEUDO else []
            faults |= {f"{name}: {found}": laptop.text} if found else {}
    assert not faults, "\n".join(f"{fault}\n{text}" for fault, text in faults.items())


GERMAN = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "the name of this catalogue's language, in that language"
msgid "English"
msgstr "Deutsch"

msgid "Host a table"
msgstr "Einen Tisch eröffnen"

msgid "Queen"
msgstr "Dame"
"""


def only_german(folder, monkeypatch):
    (folder / "de.po").write_text(GERMAN, encoding="utf-8")
    monkeypatch.setattr(catalogues, "LOCALES", folder)


async def test_the_menu_changes_the_language_at_once_and_remembers_it(tmp_path, monkeypatch):
    only_german(tmp_path, monkeypatch)
    async with started() as laptop:
        await laptop.go_to("language")
        await laptop.press("right")
        assert laptop.says("◄ Deutsch ►")
        assert laptop.says("Einen Tisch eröffnen")
    assert SettingsFile().settings.language == "de"


async def test_a_language_chosen_in_the_middle_of_a_hand_changes_the_letters_on_the_cards(tmp_path, monkeypatch):
    only_german(tmp_path, monkeypatch)
    async with seated(Evening("scat", 2, "Qh 2c 3d").deal().players[0]) as laptop:
        assert laptop.says("Q♥")
        await laptop.press("escape")
        await laptop.choose("table_settings", "settings", "language")
        await laptop.press("escape", "escape", "escape")
        assert laptop.says("D♥")
