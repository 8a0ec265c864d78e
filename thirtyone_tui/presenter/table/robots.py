"""The levels of robot, and how many play."""

from thirtyone_protocol import AddRobot, Choice, Remove
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.actions import Action, Field, Menu, Outcome, sends
from thirtyone_tui.presenter.table.situation import Situation, players

LEVELS = {
    "easy": (N_("easy"), N_("Plays gently. A child can beat it.")),
    "normal": (N_("normal"), N_("Plays like a sensible person.")),
    "hard": (N_("hard"), N_("Plays to win, and remembers what everyone took. It sees no hidden card.")),
}
"""The name of each level of robot, and what it is like."""


def robot_label(level: str) -> str:
    return _("robot, {level}", level=_(LEVELS[level][0]) if level in LEVELS else level)


def robots_setting(situation: Situation) -> Action:
    """The setting for the number of robots. New ones play like the last one, and the last to come go first."""
    seated = players(situation.room)
    robots = [person for person in seated if person.robot]
    most = situation.book.most_players - len(seated) + len(robots)
    level = next((each.robot for each in robots[-1:] if each.robot in LEVELS and each.robot), "normal")
    advice = _("Use a whole number from {least} to {most}.", least=0, most=most)

    def change(typed: str) -> Outcome:
        if not (typed.strip().isdecimal() and len(typed) < 10 and (wanted := int(typed)) <= most):
            raise BadInputError(advice)
        leaving = (Remove(robot.id) for robot in robots[wanted:])
        return Outcome(requests=(*leaving, *[AddRobot(level)] * (wanted - len(robots))))

    count, is_typed = (
        str(len(robots)),
        situation.device.input == "lines",
    )  # a list of numbers would have numbers of its own
    return Action(
        "robots",
        _("Robots"),
        change,
        advice if is_typed else _("How many computer players? New ones are {level}.", level=_(LEVELS[level][0])),
        value=count,
        choices=() if is_typed else tuple(Choice(str(number), str(number)) for number in range(most + 1)),
        chosen="" if is_typed else count,
        field=None if situation.device.input == "touch" else Field(2),
    )


def robots_menu(situation: Situation) -> Menu | None:
    if not situation.in_charge:
        return None
    items = [
        Action(f"add_robot:{level}", _(name).capitalize(), sends(AddRobot(level), closes="dialog"), _(about))
        for level, (name, about) in LEVELS.items()
    ]
    for robot in [person for person in players(situation.room) if person.robot][-1:]:
        label = _("One fewer: {name} leaves", name=robot.name)
        items.append(Action(f"remove:{robot.id}", label, sends(Remove(robot.id), closes="dialog"), _("Frees a seat.")))
    return Menu(id="robots", title=_("Add a robot"), text=(_("How well should it play?"),), items=tuple(items), first=1)
