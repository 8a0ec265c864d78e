"""The dialogs that are open, one over another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Dialog, DialogBuilder, Menu, actions_in, goes_back
from thirtyone_tui.presenter.table.situation import Situation


class Confirming(NamedTuple):
    """The question before an action that is offered just underneath."""

    action_id: str


Opened: TypeAlias = DialogBuilder | Confirming


def open_dialogs(
    now: Situation, opened: Iterable[Opened], offered: Callable[[], Iterable[Action]]
) -> tuple[Dialog, ...]:
    """Each is made afresh, so that a question always says what is so now. One that is moot closes those over it."""
    dialogs: list[Dialog] = []
    for each in opened:
        if isinstance(each, Confirming):
            under = actions_in(dialogs[-1]) if dialogs else offered()
            dialog = _confirmation(next((action for action in under if action.id == each.action_id), None))
        else:
            dialog = each(now)
        if dialog is None:
            break
        dialogs.append(dialog)
    return tuple(dialogs)


def _confirmation(action: Action | None) -> Dialog | None:
    if action is None or action.confirm is None or action.barred:
        return None
    question, effect = action.confirm, action.effect
    no = Action("no", _("No, go back"), goes_back, _("Nothing changes."))
    yes = Action("yes", question.yes, lambda value: replace(effect(value), confirmed=True), action.about, primary=True)
    return Menu(
        id=f"confirm:{action.id}",
        title=question.title,
        text=(question.text,),
        items=(yes, no) if action.primary or question.yes_first else (no, yes),
        is_question=True,
    )
