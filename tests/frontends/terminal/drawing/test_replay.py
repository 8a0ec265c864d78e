import pytest

from tests.frontends.terminal.moments import FAMILY
from tests.presenter.league.test_replay import watching
from tests.records.games import played
from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.replay import draw_open_table
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.rules import PRESETS, preset


@pytest.mark.parametrize("game", PRESETS)
def test_every_card_and_name_is_in_sight_at_every_size_of_table(game):
    for players in range(preset(game).fewest_players, preset(game).most_players + 1):
        names = FAMILY[:players]
        page = watching(played(game, names, 1, most_hands=1), Device(), held=["replay"]).choose("next_move").dialog
        canvas = Canvas(80, 17, Appearance())
        draw_open_table(canvas, canvas.region, page.table, CardFaces.of(canvas.appearance, page.card_names))
        drawn = "\n".join("".join(row[0]) for row in canvas.rows)
        cards = [card for hand in page.table.hands for card in hand.cards]
        cards += [slot.card for group in page.table.groups for slot in group.slots if slot.card]
        suits = [page.card_names.suit(card) for card in cards]
        assert all(drawn.count(suit) >= suits.count(suit) for suit in suits), drawn
        assert all(name in drawn for name in names), drawn
