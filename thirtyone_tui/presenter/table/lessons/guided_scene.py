"""What a lesson changes in a scene: it adds the guide, and leaves out what only an evening needs."""

from msgspec.structs import replace

from thirtyone_protocol import Move
from thirtyone_tui.i18n import _
from thirtyone_tui.lessons import LESSONS
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import Hand, Prompt, Scene
from thirtyone_tui.presenter.table.lessons.guide import guidance
from thirtyone_tui.presenter.table.lessons.menus import end_lesson, learn
from thirtyone_tui.presenter.table.situation import Situation

_SHORTCUTS = ("recount", "last_showdown", "log", "help", "menu")


def guided(scene: Scene, situation: Situation) -> Scene:
    view, lesson = situation.view, LESSONS[situation.book.preset]
    if view is None or situation.halted:
        return scene
    text, move = guidance(situation, lesson, view)
    wanted = _SHORTCUTS if lesson.hand(view.hand) else (*_SHORTCUTS, "coach")  # the coach could differ from the guide
    prompt = scene.prompt
    if situation.at_results:
        again = (replace(action, label=_("Play the lesson again")) for action in prompt.actions if action.primary)
        about = _("The rules page has every detail.")
        prompt = Prompt(
            situation.heading(_("The lesson is over")), (about,), (*again, *learn(situation), end_lesson()), "lit"
        )
    elif view.hand == len(lesson.hands) and view.stage == "showdown" and view.turn is None:
        go_on = (replace(action, label=_("Play on alone")) for action in prompt.actions if action.primary)
        heading = situation.heading(_("That was the last guided hand"))
        prompt = replace(prompt, heading=heading, actions=(*go_on, end_lesson()))
    elif move and situation.device.input == "lines":  # so that answer 1 follows the guide
        actions = sorted(prompt.actions, key=lambda action: action.move != move)
        prompt = replace(prompt, actions=tuple(replace(each, primary=each.move == move) for each in actions))
    scene = replace(
        scene,
        title=_("Lesson: {game}", game=situation.book.title),
        facts=tuple(fact for fact in scene.facts if fact != _("Coach on")),
        guide=text,
        prompt=prompt,
        shortcuts=tuple(action for action in scene.shortcuts if action.id in wanted),
    )
    step = _next_action(scene, situation, move) if move else None
    return replace(scene, guided_action=step.id) if step else scene


def _next_action(scene: Scene, situation: Situation, move: Move) -> Action | None:
    """The next key or tap on the way to this move."""
    cards, picked = move.give + move.take, situation.picks.cards
    if whole := next((action for action in scene.actions() if action.move == move), None):
        return whole
    if scene.prompt.is_asking or not {*picked} <= {*cards} or not isinstance(scene.body, Hand):
        return next((action for action in scene.prompt.actions if action.id == "cancel"), None)
    slots = (slot for group in (scene.body.mine, *scene.body.table) if group for slot in group.slots)
    return next((slot.action for slot in slots if slot.card in cards and not slot.picked), None)
