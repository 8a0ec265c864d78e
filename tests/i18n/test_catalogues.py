import os
import plistlib
import weakref
from types import SimpleNamespace

import pytest

from scripts import translations
from tests.i18n.pseudo import english_words, pseudo
from thirtyone_tui.cli import main
from thirtyone_tui.i18n import ENGLISH, _, catalogues, ngettext
from thirtyone_tui.i18n.catalogues import available_languages, best_language, load_language, system_language

HEADER = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
DUTCH = """
msgctxt "the name of this catalogue's language, in that language"
msgid "English"
msgstr "Nederlands"

msgid "options"
msgstr "opties"

msgid "your name"
msgstr "je naam"

msgid "{count} hand"
msgid_plural "{count} hands"
msgstr[0] "één hand"
msgstr[1] "{count} handen"
"""


@pytest.fixture
def dutch(tmp_path, monkeypatch):
    folder = tmp_path / "locales"
    folder.mkdir()
    monkeypatch.setattr(catalogues, "LOCALES", folder)
    (folder / "nl.po").write_text(HEADER + DUTCH, encoding="utf-8")
    return folder / "nl.po"


def test_one_po_file_adds_a_language(dutch):
    assert available_languages() == [("en", "English"), ("nl", "Nederlands")]
    with load_language("nl").active():
        assert [ngettext("{count} hand", "{count} hands", count) for count in (1, 2)] == ["één hand", "2 handen"]


def test_a_checkout_compiles_a_catalogue_again_when_it_changes_and_a_wheel_needs_no_source(dutch):
    def word():
        with load_language("nl").active():
            return _("options")

    assert word() == "opties"
    os.utime(dutch.with_suffix(".mo"), (0, 0))
    dutch.write_text(HEADER + DUTCH.replace("opties", "keuzes"), encoding="utf-8")
    assert word() == "keuzes"
    dutch.unlink()
    assert word() == "keuzes"


@pytest.mark.parametrize(
    ("wanted", "code"), [(["fr", "nl-BE", "en"], "nl"), (["en-GB", "nl"], "en"), (["../nl", "", "*"], "en"), ([], "en")]
)
def test_the_first_of_a_browsers_languages_that_exists_is_taken(dutch, wanted, code):
    assert best_language(wanted).code == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [({"LANG": "nl_NL.UTF-8@euro"}, "nl"), ({"LANG": "nl_NL", "LC_ALL": "C"}, "en"), ({"LANGUAGE": "fy:nl"}, "nl")],
)
def test_the_systems_language_comes_from_the_usual_variables(dutch, monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(catalogues, "sys", SimpleNamespace(platform="linux"))
    assert system_language().code == code


@pytest.mark.parametrize(
    ("preferences", "lang", "code"),
    [
        (plistlib.dumps({"AppleLanguages": ["gsw-CH", "de-CH", "en"]}, fmt=plistlib.FMT_BINARY), "", "de"),
        (plistlib.dumps({"AppleLanguages": ["de-DE"]}), "it_IT.UTF-8", "it"),
        (plistlib.dumps({}), "", "en"),
        (b"bplist00 and no more", "", "en"),
    ],
    ids=["the first that we have", "LANG first", "none", "damaged"],
)
def test_a_mac_without_those_variables_speaks_the_language_of_its_menus(tmp_path, monkeypatch, preferences, lang, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, lang)
    monkeypatch.setattr(catalogues, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(preferences)
    assert system_language().code == code


def test_english_needs_no_catalogue(monkeypatch):
    monkeypatch.setattr(catalogues, "LOCALES", None)
    assert system_language() is load_language("en") is ENGLISH


def help_text(argv, capsys):
    with pytest.raises(SystemExit):
        main(argv.split())
    return capsys.readouterr().out


@pytest.mark.parametrize("argv", ["--language nl play -h", "play -h --language=NL", "play --language nederlands -h"])
def test_the_flag_works_on_either_side_of_the_command_and_on_argparses_own_words(dutch, argv, capsys):
    text = help_text(argv, capsys)
    assert "je naam" in text
    assert "opties:" in text


def test_the_flag_outranks_the_setting_which_outranks_the_system(dutch, home, capsys):
    home.mkdir()
    (home / "settings.toml").write_text('language = "nl"\n')
    assert "je naam" in help_text("play -h", capsys)
    assert "your name" in help_text("play -h --language en", capsys)


def test_an_unknown_language_names_those_that_there_are(dutch, capsys):
    assert main(["--language", "xx", "rules"]) == 2
    assert "Choose from: en (English), nl (Nederlands)." in capsys.readouterr().err


def test_the_pseudo_language_is_longer_by_two_fifths_and_keeps_its_placeholders():
    text = pseudo("{name} sat down at the table.")
    assert len(text.format(name="")) == 32  # 23 * 1.4
    assert english_words(text.format(name="Ann")) == ["Ann"]


CODE = """
_("{name} knocks.", name=and_list([_("you")]))
ngettext("{count} hand", "{count} hands", n)
"""


@pytest.mark.parametrize(
    ("before", "after", "fault"),
    [
        ("", "", None),
        ('"jij"', '""', "missing: 'you'"),
        ('msgid "you"', '#, fuzzy\nmsgid "you"', "fuzzy: 'you'"),
        ('msgid "you"', 'msgid "me"\nmsgstr "ik"\n\nmsgid "you"', "stale: 'me'"),
        ('_plural "{count} hands"', '_plural "{count} deals"', "stale: '{count} hand'"),
        ("{name} klopt", "{naam} klopt", "mismatched placeholders: '{name} knocks.'"),
        ("{name} klopt", "Hij klopt", "mismatched placeholders: '{name} knocks.'"),
        ("{name} klopt", "{name klopt", "mismatched braces: '{name} knocks.'"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, before, after, fault):
    (tmp_path / "code.py").write_text(CODE)
    entries = '\nmsgid "you"\nmsgstr "jij"\n\nmsgid "{name} knocks."\nmsgstr "{name} klopt."\n\n'
    text = HEADER + entries + DUTCH[DUTCH.index('msgid "{count}') :]
    (tmp_path / "nl.po").write_text(text.replace(before, after), encoding="utf-8")
    template, _faults = translations.extract(tmp_path)
    assert list(translations.check(template, tmp_path / "nl.po")) == ([f"nl.po: {fault}"] if fault else [])


def test_updating_keeps_translations_adds_new_messages_and_drops_old_ones(dutch, tmp_path):
    (tmp_path / "code.py").write_text(CODE)
    template, _faults = translations.extract(tmp_path)
    translations.update(template, dutch)
    assert list(translations.check(template, dutch)) == ["nl.po: missing: '{name} knocks.'", "nl.po: missing: 'you'"]


def test_a_message_that_is_glued_or_lacks_a_value_is_a_fault_in_the_source(tmp_path):
    (tmp_path / "code.py").write_text('_(f"{name} knocks.")\n_("{name} knocks.", who=name)\n')
    assert translations.extract(tmp_path)[1] == [
        "code.py:1: a message must be one literal, with named placeholders",
        "code.py:2: no value is given for {name}",
    ]


def test_a_catalogue_is_shared_and_is_kept_only_while_it_is_in_use(dutch):
    language = load_language("nl")
    catalogue = weakref.ref(language.catalogue)
    assert load_language("nl") == language
    del language
    assert catalogue() is None
