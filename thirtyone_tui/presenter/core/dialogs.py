"""The dialogs that are open, one over another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import (
    Action,
    AppCall,
    Dialog,
    DialogBuilder,
    Entry,
    Menu,
    Outcome,
    actions_in,
    goes_back,
)


class Confirming(NamedTuple):
    """The question before an action that is offered just underneath."""

    action_id: str


class Entering(NamedTuple):
    """The entry for the field of an action that is offered just underneath."""

    action_id: str


Opened: TypeAlias = DialogBuilder | Confirming | Entering


def open_dialogs(
    situation: object, opened: Iterable[Opened], offered: Callable[[], Iterable[Action]]
) -> tuple[Dialog, ...]:
    """The open dialogs, made afresh so that each says what is so now. One that is moot closes those over it."""
    dialogs: list[Dialog] = []
    for each in opened:
        if isinstance(each, Confirming | Entering):
            under = actions_in(dialogs[-1]) if dialogs else offered()
            action = next((action for action in under if action.id == each.action_id), None)
            dialog = _confirmation(action) if isinstance(each, Confirming) else _entry_for(action)
        else:
            dialog = each(situation)
        if dialog is None:
            break
        dialogs.append(dialog)
    return tuple(dialogs)


def entry(action: Action, *others: Action) -> Entry:
    """A dialog that asks for the text of this action's field."""
    items = action, *others
    return Entry(id=f"entry:{action.id}", title=action.label, text=(action.about,), items=items, typed=action.id)


def _entry_for(action: Action | None) -> Dialog | None:
    if action is None or action.field is None or action.barred:
        return None

    def effect(value: str) -> Outcome:
        outcome = action.effect(value)
        if isinstance(call := outcome.command, AppCall) and outcome == Outcome(command=call):
            # The entry stays open until the call has worked, so that what was typed can be put right.
            return Outcome(command=replace(call, then=lambda: replace(call.then(), confirmed=True)))
        return replace(outcome, confirmed=True)

    return entry(replace(action, effect=effect))


def _confirmation(action: Action | None) -> Dialog | None:
    if action is None or action.confirm is None or action.barred:
        return None
    question, effect = action.confirm, action.effect
    no = Action("no", _("No, go back"), goes_back)
    yes = Action("yes", question.yes, lambda value: replace(effect(value), confirmed=True), primary=True)
    return Menu(
        id=f"confirm:{action.id}",
        title=question.title,
        text=(question.text,),
        items=(yes, no) if action.primary or question.yes_first else (no, yes),
        is_question=True,
    )
