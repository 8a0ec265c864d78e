"""The longest things that a takeover says, whole at 80x24."""

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import at_a_table
from thirtyone_protocol.room import Debt
from thirtyone_protocol.takeover import Progress
from thirtyone_tui.client.takeover.status import Move
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.i18n.phrases.takeover import DEALT_AGAIN


@pytest.mark.parametrize("language", ["en", "de", "it"])
async def test_what_was_set_aside_is_shown_whole(language):
    set_default_language(best_language([language]))
    async with at_a_table("scat", 4, place=1) as laptop:
        state = laptop.state
        debts = tuple(Debt(payer, 0, 1250, "$") for payer in (1, 2, 3))
        state.lines.append(wire.Line(99, "notice", "", phrase=DEALT_AGAIN(name="Cy")))
        state.takeover.move = Move(1, Progress(12, 2), replace(state.room, debts=debts, games=2), True, False)
        laptop.evening.players[0].request(wire.React("wow"))
        await laptop.settle()
        dialog = laptop.scene.dialog
        assert (dialog.id, len(dialog.text)) == ("table_moved", 7)
        assert (dialog.title == "The table has moved") == (language == "en")
        assert all(map(laptop.says, (*dialog.text, dialog.items[0].label)))
