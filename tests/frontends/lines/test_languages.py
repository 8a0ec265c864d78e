"""What each catalogue says can be typed is understood, and means one thing."""

import pytest
from msgspec.structs import replace

from tests.frontends.lines.typist import Typist
from tests.presenter.players import LINES, Evening
from thirtyone_protocol import RANKS, SUITS, Move, Play
from thirtyone_tui.frontends.lines.commands import command_in, spellings_of_commands
from thirtyone_tui.frontends.lines.questions import NumberedAnswer
from thirtyone_tui.frontends.lines.typed_moves import by_move, spellings_of_moves
from thirtyone_tui.i18n.catalogues import language_codes, load_language
from thirtyone_tui.presenter.wording.cards import CardNames

DECK = [rank + suit for rank in RANKS for suit in SUITS]


@pytest.fixture(params=language_codes())
def language(request):
    with (language := load_language(request.param)).active():
        yield language


def meant(typed, moves, names=None):
    answers = [NumberedAnswer(str(move), str(move), move=move) for move in moves]
    return by_move(typed, answers, names or CardNames(), None, DECK, "").move


def test_every_spelling_of_a_command_is_that_command(language):
    for name, spellings in spellings_of_commands().items():
        assert {command_in(each.upper()).name for each in spellings.split(",")} == {name}


def test_every_spelling_of_a_move_is_that_move_and_no_command(language):
    moves = [Move(kind) for kind in spellings_of_moves()]
    for kind, spellings in spellings_of_moves().items():
        assert {(meant(each, moves).kind, command_in(each)) for each in spellings.split(",")} == {(kind, None)}


@pytest.mark.parametrize(
    "names", [CardNames(), CardNames("german"), CardNames("italian", horse=True)], ids=lambda names: names.suits
)
def test_every_card_can_be_typed_as_it_is_said(language, names):
    moves, throw = [Move("discard", (card,)) for card in DECK], spellings_of_moves()["discard"].split(",")[0]
    assert [meant(f"{throw} {names.full(card)}", moves, names).give[0] for card in DECK] == DECK


def test_the_label_of_every_move_makes_that_move(language):
    def first_turn():
        evening = Evening("house knock_after_swap=yes", 2, device=replace(LINES, language=language))
        return Typist(evening.deal().play("keep").on_turn)

    for answer in first_turn().question.answers:
        (ann := first_turn()).type(answer.label)
        assert [each.move for each in ann.player.sent if isinstance(each, Play)] == [answer.move]
