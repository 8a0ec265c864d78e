"""The league's dialogs away from any table, as from the main menu. It is to them what `Controller` is to a table."""

from functools import partial
from typing import Literal, TypeAlias

from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.open_replay import OpenReplay
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.presenter.core.actions import Action, Dialog, Outcome, Page, actions_in
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.scene import DialogScene
from thirtyone_tui.presenter.league.past_games import games_menu
from thirtyone_tui.presenter.league.reader import Anywhere, Reader
from thirtyone_tui.presenter.league.replay import replay_page
from thirtyone_tui.presenter.league.standings import standings
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.records.moments import Replay
from thirtyone_tui.records.selection import Selection

Entrance: TypeAlias = Literal["league", "replays"] | Replay


class Browser:
    def __init__(self, background: Background, device: Device, start: Entrance) -> None:
        league = SavedLeague(background)
        if isinstance(start, Replay):
            first = Anywhere(partial(replay_page, device, OpenReplay(background, start)))
        elif start == "replays":
            first = Reader(league, device, Selection("all")).start(games_menu)
        else:
            first = Reader(league, device).start(standings)
        self._opened, self.problem = [first], ""

    def scene(self) -> DialogScene:
        """It has no dialog once the player has gone back from the first."""
        dialogs: list[Dialog] = []
        while len(dialogs) < len(self._opened) and (dialog := self._opened[len(dialogs)]()):
            dialogs.append(dialog)
        del self._opened[len(dialogs) :]
        names = dialogs[-1].card_names if dialogs and isinstance(dialogs[-1], Page) else None
        return DialogScene(tuple(dialogs), self.problem, names or CardNames())

    def action(self, action_id: str) -> Action | None:
        offered = (action for dialog in self.scene().dialogs[-1:] for action in actions_in(dialog))
        return next((action for action in offered if action.id == action_id), None)

    def choose(self, action_id: str, value: str = "") -> bool:
        """Whether it was done. If not, `problem` says why."""
        action, self.problem = self.action(action_id), ""
        try:
            if action and action.barred:
                raise BadInputError(action.barred)
            outcome = action.effect(value) if action else Outcome(closes="dialog" if action_id == "back" else "nothing")
        except BadInputError as error:
            self.problem = str(error)
            return False
        if outcome.closes == "dialog":
            del self._opened[-1:]
        if isinstance(outcome.opens, Anywhere):
            self._opened.append(outcome.opens)
        return True

    def step(self, action_id: str, by: int) -> None:
        """Moves a setting on to its next choice, or with -1 the one before."""
        if (action := self.action(action_id)) and action.choices:
            values = [choice.value for choice in action.choices]
            self.choose(action_id, values[(values.index(action.chosen) + by) % len(values)])
