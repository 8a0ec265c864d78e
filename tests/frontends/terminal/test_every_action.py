"""Whatever the presenter offers, the terminal shows it whole and has keys that reach it."""

from typing import get_args

import pytest
from msgspec.structs import replace

from tests.frontends.terminal.laptop import running
from tests.frontends.terminal.layout import cut_off, in_every_language
from tests.presenter.players import LAPTOP, Evening
from tests.presenter.scenes import many_scenes
from thirtyone_protocol import SetRules
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.base_screens.scene import Local
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS
from thirtyone_tui.frontends.terminal.recent_talk import RecentTalk
from thirtyone_tui.frontends.terminal.screen_stack import ScreenStack
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.presenter.core.actions import Action, ChatDialog, Menu, does_nothing
from thirtyone_tui.presenter.core.device import CommandName
from thirtyone_tui.presenter.core.scene import Lobby

DEVICE = replace(
    LAPTOP, commands=frozenset(get_args(CommandName)), table="hosted", saved_rules=(SetRules("scat", {}, "Ours"),)
)
KEYS = {action: keys[0] for scope in DEFAULT_KEYS.values() for action, keys in scope.items()}


class SceneApp(BaseApp):
    """Shows the scenes that it is given, and only notes what is chosen."""

    def __init__(self, clock):
        super().__init__(clock)
        self.stack, self.chosen = ScreenStack(self), []

    def on_mount(self):
        self.show(Evening().players[0].scene)

    def show(self, scene):
        self.banner = scene.banner
        self.stack.show(scene, Local(RecentTalk(())))

    def on_choose_action(self, message):
        self.chosen.append(message.action_id)

    def on_step_setting(self, message):
        self.chosen.append(message.action_id)


async def reaches(laptop, scene, action):
    """Shows the scene, presses what the screen says, and returns whether that chose the action."""
    laptop.app.show(scene)
    await laptop.settle()
    screen, dialog = laptop.app.screen, scene.dialog
    rows = dialog.items if isinstance(dialog, Menu) else ()
    rows = scene.body.settings if not dialog and isinstance(scene.body, Lobby) else rows
    laptop.app.chosen.clear()
    if isinstance(dialog, ChatDialog):
        quick = [each.id for each in (*dialog.reactions, *dialog.shortcuts)]
        screen.field.clear()
        await laptop.press(*(["right"] * (quick.index(action.id) + 1) if action.id in quick else "a"), "enter")
    elif action in rows:
        screen.row_list.highlighted = rows.index(action)
        await laptop.settle()
        laptop.app.redraw()
        await laptop.press("right" if action.choices else "enter")
        screen.row_list.highlighted = 0
    elif keys := [key for key, each in (screen.shortcuts if dialog else screen.keyed).items() if each is action]:
        await laptop.press(KEYS[keys[0]])
    elif not dialog:
        for _ in screen.stops():
            await laptop.press("right")
            if screen.pointed is action:
                await laptop.press("enter")
                break
    return action.id in laptop.app.chosen


def is_hidden_for_now(scene, action):
    """While a move waits for a yes, every other key is a no. Esc clears the picks before it opens the menu."""
    prompt = scene.prompt
    if scene.dialog or action in prompt.actions:
        return False
    return prompt.is_asking or any(each.key == action.key != "" and not each.barred for each in prompt.actions)


async def test_every_kind_of_action_is_reached_by_its_keys():
    tried = set()
    async with running(SceneApp) as laptop:
        for player in many_scenes(DEVICE):
            scene = player.scene
            place = scene.dialog.id.partition(":")[0] if scene.dialog else type(scene.body)
            for action in scene.actions():
                kind = place, action.id.partition(":")[0], action.key
                if not (kind in tried or action.barred or is_hidden_for_now(scene, action)):
                    tried.add(kind)
                    assert await reaches(laptop, scene, action), f"{action.id} cannot be chosen:\n{laptop.text}"
    assert len(tried) > 100


async def test_an_action_with_no_key_of_its_own_is_offered_wherever_it_is_put():
    new, places = Action("juggle", "Juggle", does_nothing), set()
    async with running(SceneApp) as laptop:
        for player in many_scenes(DEVICE):
            scene = player.scene
            if (place := type(scene.dialog or scene.body)) in places or scene.prompt.is_asking:
                continue
            places.add(place)
            if scene.dialog:
                scenes = [replace(scene, dialogs=(replace(scene.dialog, shortcuts=(new,)),))]
            else:
                prompt = replace(scene.prompt, actions=(*scene.prompt.actions, new))
                scenes = [replace(scene, prompt=prompt), replace(scene, shortcuts=(new, *scene.shortcuts))]
            for each in scenes:
                assert await reaches(laptop, each, new), laptop.text
                assert laptop.says("Juggle"), laptop.text
            if len(places) == 7:  # four kinds of body, and three of dialog
                return
    pytest.fail(f"only {places} came up")


@in_every_language
async def test_no_scene_is_cut_off_in_the_smallest_window(language):
    set_default_language(language)
    faults = {}
    async with running(SceneApp) as laptop:
        for player in many_scenes(replace(DEVICE, language=language)):
            laptop.app.show(player.scene)
            await laptop.settle()
            faults |= dict.fromkeys(cut_off(laptop, ("Watching Wu", "Late Lil")), laptop.text)
    assert not faults, "\n".join(f"{fault}\n{text}" for fault, text in faults.items())
