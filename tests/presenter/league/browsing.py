"""The league's dialogs with no event loop: what would run in the background is done at once, or when the test says."""

from tests.presenter.players import worked
from thirtyone_tui.app.application import Application
from thirtyone_tui.app.commands import Start
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.saved_league import Neighbour, SavedLeague
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.home.at_home import AtHome

BEN = Neighbour(1, "Ben", "b" * 64, has_agreed=False, is_worth_asking=True, received=0, percent=None)
CY, DEE = (BEN._replace(person=n, name=name, key=str(n) * 64) for n, name in ((2, "Cy"), (3, "Dee")))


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
    """The league, the list of replays or one replay, as from the command line."""

    def __init__(self, start="league", device=None, held=()):
        start = Start(start) if isinstance(start, str) else Start("replays", replay=start)
        app = Application(None, start, SettingsFile(), lambda: None)
        source = AtHome(app, device or Device())
        self.controller = Controller(source)
        self.background = app.league.background = AtOnce(lambda: self.controller.hear(None), held=held)
        worked(self.controller, self.controller.apply(source.begin()))

    @property
    def dialog(self):
        self.controller.hear(None)
        return self.controller.scene.dialog

    @property
    def listed(self):
        return [f"{item.label} {item.value}".strip() for item in self.dialog.items]

    def choose(self, *action_ids, value=""):
        for action_id in action_ids:
            result = worked(self.controller, self.controller.choose(action_id, value))
            assert result.done, (action_id, self.controller.scene.problem, self.dialog)
        return self

    def refusal(self, action_id, value=""):
        assert not worked(self.controller, self.controller.choose(action_id, value)).done
        return self.controller.scene.problem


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
