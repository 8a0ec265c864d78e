"""The league's dialogs with no event loop: what would run in the background is done at once, or when the test says."""

from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.league.browser import Browser
from thirtyone_tui.records.sharing.neighbour import Neighbour

BEN = Neighbour(1, "b" * 64, has_agreed=False, is_worth_asking=True, received=0, is_fetching=False, name="Ben")


class AtOnce(Background):
    def __init__(self, changed=lambda: None, *, held=()):
        """Work with a name that is `held` waits for `finish`."""
        super().__init__(changed)
        self.held = dict.fromkeys(held, ())

    def start(self, name, work):
        if name in self.held:
            self.held[name] = work
        else:
            list(work)

    def finish(self, name):
        list(self.held.pop(name))
        self.changed()


class Browsing:
    def __init__(self, start="league", device=None, held=()):
        self.background = AtOnce(held=held)
        self.browser = Browser(self.background, device or Device(), start)

    @property
    def dialog(self):
        return self.browser.scene().dialogs[-1]

    @property
    def listed(self):
        return [f"{item.label} {item.value}".strip() for item in self.dialog.items]

    def choose(self, *action_ids, value=""):
        for action_id in action_ids:
            assert action_id == "back" or self.browser.action(action_id), (action_id, self.dialog)
            assert self.browser.choose(action_id, value), self.browser.problem
        return self

    def refusal(self, action_id, value=""):
        assert not self.browser.choose(action_id, value)
        return self.browser.problem


def with_league(evening):
    ann = evening.players[0]
    ann.state.league = SavedLeague(AtOnce(held=["replay"]))
    ann.state.league.refresh()
    ann.controller.hear(None)
    return ann


def meets(ann, *neighbours):
    ann.state.league.neighbours = neighbours
    ann.controller.hear(None)
    return ann
