"""The base of the screens that show one of the presenter's dialogs."""

from typing import ClassVar, Generic, TypeVar, cast

from textual.screen import ModalScreen

from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.keys import PICKS, assign_keys, bind
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, ChatDialog, Menu, Page
from thirtyone_tui.presenter.core.scene import DialogScene, Scene

Kind = TypeVar("Kind", bound=Menu | Page | ChatDialog)

_SHORTCUT_KEYS = ("save_rules", "usual_rules", *PICKS)


def back_hint() -> Hint:
    return Hint("menu", _("Back"))


class SceneDialog(FramedScreen[None], ModalScreen[None], Generic[Kind], inherit_bindings=False):
    """Shows one of the scene's open dialogs, and leaves its closing to the presenter."""

    SCOPE: ClassVar[str] = "house_rules"
    """The part of the key map in which the shortcuts' keys are looked up."""
    BINDINGS = [bind("menu", "back"), bind("help"), *(bind(key, f"shortcut({key!r})") for key in _SHORTCUT_KEYS)]

    scene: Scene | DialogScene
    dialog: Kind

    def show(self, scene: Scene | DialogScene, depth: int) -> None:
        self.scene, self.dialog = scene, cast(Kind, scene.dialogs[depth])
        self.problem = scene.problem
        self.redraw()

    @property
    def faces(self) -> CardFaces:
        return CardFaces.of(self.context.appearance, self.scene.card_names)

    @property
    def shortcuts(self) -> dict[str, Action]:
        return assign_keys(self.dialog.shortcuts, self.SCOPE, PICKS)

    def framed(self, box: Box, *keys: Hint) -> Frame:
        hints: list[Hint] = [Hint(key, action.label) for key, action in self.shortcuts.items() if not action.barred]
        status = [self.dialog.status] if self.dialog.status else []
        return Frame(self.dialog.title, status, box, [*hints, *keys, back_hint()])

    def action_shortcut(self, key: str) -> None:
        if action := self.shortcuts.get(key):
            self.post_message(ChooseAction(action.id))

    def action_back(self) -> None:
        self.post_message(ChooseAction("back"))

    def action_help(self) -> None:
        self.action_shortcut("help")
