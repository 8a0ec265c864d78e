"""Which names are one person's."""

import pytest

from tests.host.party import Party
from thirtyone_tui.ledger.keys import name_key

ALIKE = {
    "an iPhone's apostrophe": ("O'Neil", "O\u2019Neil"),
    "a German keyboard's accent": ("D'Anna", "D\u00b4Anna"),
    "a backtick": ("D'Anna", "D`Anna"),
    "an okina": ("Ka'iulani", "Ka\u02bbiulani"),
    "curled quotes": ('Jo "Ace"', "Jo \u201eAce\u201c"),
    "a dash": ("Anna-Lena", "Anna\u2013Lena"),
    "a hyphen that does not break": ("Anna-Lena", "Anna\u2011Lena"),
    "a dead key": ("Zo\u00eb", "Zoe\u0308"),
    "Cyrillic with an accent": ("Zo\u00eb", "Z\u043e\u0451"),
    "Greek with an accent": ("T\u00f3ni", "T\u03ccni"),
    "a Turkish capital": ("\u0130pek", "ipek"),
    "a Turkish small letter": ("I\u015f\u0131l", "I\u015eIL"),
    "Romanian on an old keyboard": ("\u0218tefan", "\u015etefan"),
    "a stroked D": ("\u0110uro", "\u00d0uro"),
    "Persian and Arabic": ("\u0639\u0644\u06cc", "\u0639\u0644\u064a"),
    "full width": ("Ken", "\uff2b\uff45\uff4e"),
}


@pytest.mark.parametrize("keyboards", ALIKE)
def test_names_that_look_alike_are_one_person_at_the_table_whichever_keyboard_typed_them(keyboards):
    one, other = ALIKE[keyboards]
    party = Party(asks=True)
    party.seat("Ann", one)[1].drop()
    assert (name_key(one), party.join(other).asked) == (name_key(other), "ask_same_person")


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("Ian", "lan"), ("Arnie", "Amie"), ("Jo 1", "Jo 2")])
def test_names_that_people_tell_apart_stay_apart(one, other):
    assert name_key(one) != name_key(other)
