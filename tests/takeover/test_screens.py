"""The longest things that a takeover says, whole at 80x24."""

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import at_a_table
from thirtyone_tui.client.state import HostChange
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.i18n.phrases.takeover import DEALT_AGAIN


@pytest.mark.parametrize("language", ["en", "de", "it"])
async def test_the_news_that_the_table_has_moved_is_shown_whole(language):
    set_default_language(best_language([language]))
    async with at_a_table("scat", 4, place=1) as laptop:
        state = laptop.state
        state.lines.append(wire.Line(99, "notice", "", phrase=DEALT_AGAIN(name="Cy")))
        state.takeover.move = HostChange(1, was_host=True)
        laptop.evening.players[0].request(wire.React("wow"))
        await laptop.settle()
        dialog = laptop.scene.dialog
        assert (dialog.id, len(dialog.text)) == ("table_moved", 2)
        assert (dialog.title == "The table has moved") == (language == "en")
        assert all(map(laptop.says, (*dialog.text, dialog.items[0].label)))
