"""A device's own choice of suits."""

import re
from typing import get_args

import pytest

from tests.presenter.players import Evening
from thirtyone_tui.app.settings import Suits
from thirtyone_tui.frontends.terminal.drawing.pixels import LARGE_SUITS, RANKS, SMALL_SUITS
from thirtyone_tui.frontends.web.page_files import _read
from thirtyone_tui.i18n.catalogues import language_codes, load_language
from thirtyone_tui.lessons.hands import LESSONS
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.introductions import introductions


def test_german_suits_rename_the_cards_on_that_device_alone():
    ann, ben, _cy = Evening("schwimmen", 3, "Qs Js 7d  Qc Jc 8h").deal()
    ann.use(suits="german", language=load_language("de"))
    with load_language("de").active():
        names = [ann.scene.card_names.full(card) for card in ("Qs", "Jc", "7d", "Ah")]
    assert names == ["Grün Ober", "Eichel Unter", "Schellen 7", "Herz Ass"]
    assert (ann.scene.body.worth, ben.scene.body.worth) == ("20 in Grün", "20 in clubs")


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("suits", get_args(Suits))
def test_every_suit_and_rank_has_a_picture_and_a_letter_of_its_own(suits, code):
    names = CardNames(suits, horse=suits == "italian")
    with load_language(code).active():
        ranks = {names.rank(rank + "c") for rank in "23456789TJQKA"}
    assert (len(ranks), ranks - set(RANKS)) == (13, set())
    for suit in (names.suit_id("2" + suit) for suit in "cdhs"):
        assert (suit in SMALL_SUITS, suit in LARGE_SUITS, f'id="{suit}"' in _read("index.html")) == (True, True, True)


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [("schwimmen ties=suits", "acorns, leaves, hearts, bells", "clubs"), ("petrangola", "The Horse ranks", "coins")],
)
def test_the_rules_name_the_cards_as_the_device_shows_them(game, said, unsaid):
    ann, _ben, _cy = Evening(game, 3).deal()
    ann.use(suits="german")
    ann.choose("help")
    text = " ".join(each.text for section in ann.scene.dialog.sections for each in section.paragraphs)
    assert (said in text, [word for word in (unsaid, "Jack", "Queen") if word in text]) == (True, [])


def test_no_lesson_names_a_suit_that_a_device_may_call_something_else():
    said = repr([LESSONS, [(each.worth, each.points) for each in introductions()]])
    assert "Only one suit counts" in said
    assert re.findall("clubs|diamonds|hearts|spades", said) == []
