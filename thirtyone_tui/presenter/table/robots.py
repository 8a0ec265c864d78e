"""The levels of robot, and adding one."""

from thirtyone_protocol import AddRobot, Remove
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.actions import Action, Menu, sends
from thirtyone_tui.presenter.table.situation import Situation, players

LEVELS = {
    "easy": (N_("easy"), N_("Plays gently. A child can beat it.")),
    "normal": (N_("normal"), N_("Plays like a sensible person.")),
    "hard": (N_("hard"), N_("Plays to win, and remembers what everyone took. It sees no hidden card.")),
}
"""The name of each level of robot, and what it is like."""


def robot_label(level: str) -> str:
    return _("robot, {level}", level=_(LEVELS[level][0]) if level in LEVELS else level)


def robots_menu(now: Situation) -> Menu | None:
    if not now.in_charge:
        return None
    items = [
        Action(f"add_robot:{level}", _(name).capitalize(), sends(AddRobot(level), closes="dialog"), _(about))
        for level, (name, about) in LEVELS.items()
    ]
    for robot in [person for person in players(now.room) if person.robot][-1:]:
        label = _("One fewer: {name} leaves", name=robot.name)
        items.append(Action(f"remove:{robot.id}", label, sends(Remove(robot.id), closes="dialog"), _("Frees a seat.")))
    return Menu(id="robots", title=_("Add a robot"), text=(_("How well should it play?"),), items=tuple(items), first=1)
