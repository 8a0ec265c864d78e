"""What a table is called on each device."""

import pytest

from tests.presenter.players import Evening
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.rules import preset


@pytest.mark.parametrize(("title", "in_german"), [("", "Einunddreißig"), ("Kitchen", "Kitchen")])
def test_only_a_table_without_a_title_is_called_by_the_games_name_in_each_language(title, in_german):
    (ann,) = Evening("scat", 1, setup=Setup(title, preset("scat")))
    ann.use(language=best_language(["de"]))
    assert ann.scene.title == in_german
