"""Chat, the log and the rules."""

import pytest

from tests.presenter.players import Evening
from tests.presenter.test_turn import HOUSE
from thirtyone_tui.presenter.wording.text import CARD_MARK


def paragraphs(player):
    sections = player.scene.dialog.sections
    return [paragraph.text.replace(CARD_MARK, "") for section in sections for paragraph in section.paragraphs]


def test_chat_is_unread_until_the_chat_is_opened_and_my_own_never_is():
    ann, ben = Evening("scat", 2)
    ann.choose("chat")
    ann.choose("say", value="hello {name}")
    ann.choose("react:clap")
    assert [(each.by, each.text) for each in ben.scene.talk[-2:]] == [
        ("Ann", "hello {name}"),
        ("Ann", "Ann applauds 👏"),
    ]
    assert (ann.scene.unread, ben.scene.unread) == (0, 1)
    ben.choose("chat", "back")
    assert ben.scene.unread == 0


def test_read_chat_does_not_come_back_as_unread_with_the_connection():
    ann, ben = Evening("scat", 2)
    ann.choose("chat", "say", value="hello")
    ben.choose("chat", "back")
    ben.drop()
    ben.connect()
    assert ben.scene.unread == 0


@pytest.mark.parametrize(("show_moves", "swap"), [(False, "Ann swapped a card."), (True, "Ann swapped 7c for Ah.")])
def test_the_log_names_cards_only_if_the_table_shows_moves_and_keeps_earlier_hands(show_moves, swap):
    evening = Evening("house", 3, HOUSE).deal(show_moves=show_moves).play("keep", "swap 7c for Ah")
    ben = evening.play_the_hand().next_hand().players[1]
    ben.choose("log")
    assert [section.heading for section in ben.scene.dialog.sections] == ["Hand 1", "Hand 2"]
    assert swap in paragraphs(ben)


def test_the_rules_start_with_what_differs_tonight():
    _, ben = Evening("scat lives=2", 2)
    ben.choose("help")
    assert paragraphs(ben)[0] == "Lives: 2 (usually 4)"


def test_the_log_gives_a_draw_and_its_discard_one_line():
    ann = Evening("scat", 2, "Kh 9h 4c  2d 3d 4d  8s  2c").deal().play("draw", "discard 4c").players[0]
    ann.choose("log")
    assert paragraphs(ann)[-1] == "You drew a card and threw one."


def test_in_ascii_a_reaction_has_no_picture():
    ann, ben = Evening("scat", 2)
    ben.use(ascii=True)
    ann.choose("chat", "react:clap")
    assert ben.scene.talk[-1].text == "Ann applauds"
