"""The dialogs that open by themselves."""

from collections.abc import Iterator
from functools import partial

from thirtyone_tui.presenter.actions import DialogBuilder
from thirtyone_tui.presenter.people import absence
from thirtyone_tui.presenter.situation import Situation


def pending_questions(now: Situation) -> Iterator[tuple[str, DialogBuilder]]:
    """Each with a name. It opens once for as long as it stays pending under that name."""
    if now.device.television or now.state.status != "seated":
        return
    slow = now.awaited
    if now.in_charge and slow and slow.presence == "away" and not slow.stand_in and not now.room.settings.paused:
        yield f"absence:{slow.id}:{now.number}", partial(absence, slow.id)
