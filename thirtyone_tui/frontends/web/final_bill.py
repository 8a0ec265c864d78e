"""Each phone's bill once the evening has ended, and which phones have yet to get theirs."""

import asyncio

from thirtyone_protocol import PersonId
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.web.seats import Seats
from thirtyone_tui.i18n import Language
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.scene import Totals
from thirtyone_tui.presenter.table.situation import Picks, Situation
from thirtyone_tui.presenter.table.totals import totals


class FinalBill:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._delivered: set[PersonId] = set()
        self._changed = asyncio.Event()

    @property
    def awaited(self) -> dict[PersonId, str]:
        """The names of those on phones who have totals, and have not had the final ones."""
        waiting = set(self._seats.on_phones) - self._delivered if self._seats.has_ended else ()
        people = (each for each in self._seats.room.people if each.id in waiting)
        return {each.id: each.name for each in people if each.games or each.balance}

    def of(self, person: PersonId, language: Language) -> Totals:
        state = SessionState()
        state.status, state.you, state.room, state.rulebook = "ended", person, self._seats.room, self._seats.rulebook
        return bill_in(state, language)

    def note_delivered(self, person: PersonId) -> None:
        self._delivered.add(person)
        self._changed.set()

    async def until_delivered(self) -> None:
        while self.awaited:
            self._changed.clear()
            await self._changed.wait()


def bill_in(state: SessionState, language: Language) -> Totals:
    with language.active():
        return totals(Situation.of(state, Picks(), Device(language=language)))
