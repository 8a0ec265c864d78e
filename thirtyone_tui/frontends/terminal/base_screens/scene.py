"""The base of the screens that lay out the presenter's scene. They turn a key into an action, and decide nothing."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.events import Key
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.context import Alarm, ChooseAction
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.qr_code import draw_beside_qr_code
from thirtyone_tui.frontends.terminal.drawing.talk import draw_guide, draw_talk
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span
from thirtyone_tui.frontends.terminal.guards import TurnGuard
from thirtyone_tui.frontends.terminal.keys import ARROWS, EVERYWHERE, PICKS, assign_keys
from thirtyone_tui.frontends.terminal.recent_talk import RecentTalk
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n import _
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import Lobby, Scene

_FRAME_SECONDS = 1 / 25
_HARMLESS = ("help", "log", "chat", "menu", "hide")
"""The actions that can cost nothing, and so need not wait for a turn to be drawn."""
_NO_MOVE = ("coach", "hide", "nudge", "totals", "recount", "log")


class Local(NamedTuple):
    """What this laptop knows and a scene does not."""

    talk: RecentTalk
    phones: Invitation | None = None
    networked: bool = True
    television: bool = False
    ways_in: Sequence[str] = ()
    """How to join, for a television to show while there are seats."""
    watching: bool = False
    next_player: str = ""
    """Whom the curtain is down for."""


class SceneScreen(FramedScreen[None]):
    """A screen for a scene. One of each kind serves the whole evening, and binds its keys with `bind_scope`."""

    SCOPE: ClassVar[str] = EVERYWHERE
    SPARE_KEYS: ClassVar[Sequence[str]] = PICKS
    """The keys for actions that have none of their own."""
    NARROWEST: ClassVar[int] = 80
    """The columns that `draw` needs. A television shows its QR code where more are left."""

    scene: Scene
    local: Local

    def __init__(self) -> None:
        super().__init__()
        self.turn_guard = TurnGuard()
        self.cursor = ""
        """The id of the action that the arrows are on."""
        self._animation = (0.0, 0.0)
        self._alarm: Alarm | None = None

    def show(self, scene: Scene, local: Local, *, fresh: bool) -> None:
        """Shows a scene, which is `fresh` when another screen showed the one before."""
        before = None if fresh else self.scene
        self.scene, self.local = scene, local
        if before is None or (scene.your_turn and not before.your_turn):
            self.cursor = self.problem = ""
            self.hold_keys()
        self.changed(before)
        if fresh or not self.context.is_handling_key:
            self.redraw()

    def changed(self, before: Scene | None) -> None:
        """Called with each new scene, to start animations."""

    @property
    def faces(self) -> CardFaces:
        return CardFaces.of(self.context.appearance, self.scene.card_names)

    # Keys

    def actions(self) -> Iterable[Action]:
        return self.scene.actions()

    @property
    def keyed(self) -> dict[str, Action]:
        return assign_keys(self.actions(), self.SCOPE, self.SPARE_KEYS)

    def stops(self) -> list[Action]:
        """The actions that the arrow keys go round."""
        return [action for action in self.scene.prompt.actions if not action.barred]

    @property
    def pointed(self) -> Action | None:
        stops = () if self.scene.prompt.is_asking else self.stops()
        return next((action for action in stops if action.id == self.cursor), None)

    def enter_action(self) -> Action | None:
        return self.pointed or self.keyed.get("confirm")

    def enter_meaning(self) -> object:
        action = self.enter_action()
        return action and (action.id, action.move, action.value)

    def hold_keys(self) -> None:
        """Drops game keys until what is new has been on the screen for a moment."""
        self.turn_guard.close()
        self.call_after_refresh(lambda: self.turn_guard.drawn(self.context.clock.now()))

    def on_screen_resume(self) -> None:
        self.hold_keys()

    def admits(self, event: Key, pressed: float) -> bool:
        super().admits(event, pressed)
        if self.local.television:
            return False
        guard, keymap = self.turn_guard, self.context.keymap
        guard.note_key(pressed)
        key = keymap.action(event, self.SCOPE)
        is_stray = key is None and (event.character or "").isalpha() and not keymap.action(event, "table")
        if guard.rest_left(pressed) and key == "menu":
            guard.wake()
        elif guard.rest_left(pressed) or is_stray:
            guard.rest(pressed)
            self._decline()
        elif self.scene.prompt.is_asking and not self._answers(key):
            self._decline()
        else:
            return key in _HARMLESS or not guard.is_early(pressed)
        return False

    def on_paste(self) -> None:
        self._decline()
        self.problem = _("Nothing can be pasted here. To say something, open the chat first.")

    def action_key(self, key: str) -> None:
        if key in ARROWS and self.stops():
            self.steer(key)
        elif key == "menu" and self.pointed and not self._can_cancel:
            self.cursor = ""
        elif action := self.enter_action() if key == "confirm" else self.keyed.get(key):
            self.choose(action, by_enter=key == "confirm")
        else:
            prompt = self.scene.prompt
            otherwise = _("That key does nothing just now.") if key in _NO_MOVE else prompt.otherwise
            self.problem = prompt.reasons.get(key, otherwise)

    def steer(self, arrow: str) -> None:
        ids, by = [action.id for action in self.stops()], 1 if arrow in ("right", "down") else -1
        here = self.enter_action()
        self.cursor = ids[(ids.index(here.id) + by) % len(ids) if here and here.id in ids else min(by, 0)]

    def choose(self, action: Action, *, by_enter: bool = False) -> None:
        if action.grave and by_enter and not self.turn_guard.deliberate:
            self.problem = _("Take a moment, then confirm again.")
            return
        self.cursor = ""
        self.post_message(ChooseAction(action.id))

    @property
    def _can_cancel(self) -> bool:
        return any(action.id == "cancel" for action in self.scene.prompt.actions)

    def _answers(self, key: str | None) -> bool:
        return any(action.key == key and not action.barred for action in self.scene.prompt.actions)

    def _decline(self) -> None:
        if self.scene.prompt.is_asking:
            self.post_message(ChooseAction("cancel"))

    # What is shown

    def frame(self) -> Frame:
        scene = self.scene
        keys = self.hints(scene.shortcuts) or [Hint("", way) for way in self.local.ways_in]
        return Frame(scene.title, scene.facts, self._resting_box() or self.box(), keys)

    def box(self) -> Box:
        prompt = self.scene.prompt
        text = [span for line in prompt.text for span in (*self.faces.sentence(line), BREAK)]
        if self.scene.problem:
            text = self.faces.sentence(self.scene.problem)
        return Box(prompt.heading, text, self.box_hints(), prompt.tone)

    def box_hints(self) -> list[Hint]:
        prompt = self.scene.prompt
        if self.local.television:
            return []
        if prompt.is_asking:
            answers = [action for action in prompt.actions if action.id != "cancel"]
            return [*self.hints(answers), Hint("", _("Any other key: no"))]
        return ([Hint("", prompt.note)] if prompt.note else []) + self.hints(prompt.actions)

    def hints(self, actions: Iterable[Action]) -> list[Hint]:
        """The hints for those of the actions that are on offer. One without a key is reached with the arrows."""
        keys = {action.id: key for key, action in self.keyed.items()}
        unread = {"chat": f" ({self.scene.unread})"} if self.scene.unread else {}
        pointed = self.pointed
        if pointed and pointed is self.enter_action():  # Enter is for one action only
            keys = {action_id: key for action_id, key in keys.items() if key != "confirm"}
        return [
            Hint("confirm", action.label, chosen=True)
            if pointed and action.id == pointed.id
            else Hint(
                keys.get(action.id, "left right"), action.label + unread.get(action.key, ""), lit=action.key in unread
            )
            for action in actions
            if not action.barred and (action.id in keys or action in self.stops())
        ]

    def compose_body(self) -> ComposeResult:
        yield Picture(self._draw_with_way_in, id="body")

    def _draw_with_way_in(self, canvas: Canvas) -> None:
        """Draws the body beside a television's QR code. The television's lobby draws its own."""
        if self.local.television and self.local.phones and not isinstance(self.scene.body, Lobby):
            draw_beside_qr_code(canvas, self.local.phones, self.draw, self.NARROWEST)
        else:
            self.draw(canvas)

    def draw_talk(self, canvas: Canvas, area: Region) -> None:
        """Draws the talk, or a lesson's words in its place."""
        if self.scene.guide:
            keys = (
                self.context.keymap.label(key)
                for key, each in self.keyed.items()
                if each.id == self.scene.guided_action
            )
            press = [_("Press {key}.", key=f"[{key}]") for key in keys][:1]
            draw_guide(canvas, area, self.faces.sentence(" ".join([self.scene.guide, *press])))
        else:
            draw_talk(canvas, area, list(self.local.talk.in_view(self.context.clock.now())))

    def _resting_box(self) -> Box | None:
        if not self.turn_guard.rest_left(self.context.clock.now()):
            return None
        text = [Span(_("The chat is closed, so the keys are resting until you stop typing."))]
        return Box(_("ARE YOU TYPING?"), text, [Hint("menu", _("Back to the game")), Hint("menu chat", _("Chat"))])

    # Time

    def animate_for(self, seconds: float) -> None:
        """Starts an animation, if this laptop wants any. With no seconds, ends one."""
        self._animation = (self.context.clock.now(), seconds if self.context.appearance.animation else 0)

    def animate_again(self) -> None:
        self.changed(None)

    @property
    def progress(self) -> float:
        """How far the latest animation has got, from 0 to 1."""
        started, seconds = self._animation
        return min((self.context.clock.now() - started) / seconds, 1) if seconds else 1

    def redraw(self) -> None:
        """Redraws the screen, and sets a timer only if the picture will change by itself."""
        now = self.context.clock.now()
        waits = [self.turn_guard.rest_left(now), *self.local.talk.in_view(now).values()]
        # Asked first: an animation that ends during the drawing still gets its last frame.
        wait = _FRAME_SECONDS if self.progress < 1 else min(filter(None, waits), default=None)
        super().redraw()
        if self._alarm:
            self._alarm.stop()
        self._alarm = self.context.clock.after(wait, self, self.redraw) if wait and self.is_active else None


class SkippableScreen(SceneScreen):
    """A screen that opens with an animation, which any key skips."""

    def admits(self, event: Key, pressed: float) -> bool:
        """Lets a key only end the animation while that runs. One that was meant for the screen before is dropped."""
        if self.progress >= 1:
            return super().admits(event, pressed)
        if not self.turn_guard.is_early(pressed):
            self.animate_for(0)
            self.hold_keys()
        return False
