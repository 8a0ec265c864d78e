"""Saving tonight's rules under a name, and renaming and deleting those that were saved."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import SetRules
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Closing, Confirmation, Field, Menu, Outcome, goes_back, opens
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.table.situation import Situation


def saving(situation: Situation) -> Iterator[Action]:
    if "save_rules" in situation.device.commands:
        about = _("What does your family call this game? From now on it is listed with the others on this laptop.")
        field = Field(MAX_TITLE, situation.book.title if _saved_as(situation, situation.book.title) else "")
        yield Action("save_rules", _("Save under a name"), partial(_save, situation), about, "save_rules", field=field)


def managing(situation: Situation) -> Iterator[Action]:
    if situation.device.saved_rules and {"rename_rules", "delete_rules"} <= situation.device.commands:
        about = _("Rename or delete the rules that are saved on this laptop.")
        yield Action(
            "saved_rules", _("Saved rules"), opens(_saved_menu), about, value=str(len(situation.device.saved_rules))
        )


def _saved_as(situation: Situation, title: str) -> SetRules | None:
    from thirtyone_tui.files.typed_words import folded

    return next((game for game in situation.device.saved_rules if folded(game.title) == folded(title)), None)


def _save(situation: Situation, typed: str) -> Outcome:
    from thirtyone_tui.rules.saved import new_title

    title = new_title(typed)
    return (
        Outcome(opens=partial(_replace_question, title))
        if _saved_as(situation, title)
        else _saved(situation, title, "nothing")
    )


def _saved(situation: Situation, title: str, closes: Closing) -> Outcome:
    renamed = (SetRules(situation.book.preset, situation.book.changes, title),) if situation.in_charge else ()
    return Outcome(requests=renamed, command=Command("save_rules", title), closes=closes)


def _replace_question(title: str, situation: Situation) -> Menu:
    keep = Action("no", _("No, go back"), goes_back, _("Nothing changes."))
    replace = Action("yes", _("Replace them"), lambda _value: _saved(situation, title, "dialog"))
    text = _("There are saved rules called {name} already.", name=title)
    return Menu(id="replace_rules", title=_("Replace them?"), text=(text,), items=(keep, replace), is_question=True)


def _saved_menu(situation: Situation) -> Menu | None:
    items = tuple(
        Action(f"saved:{place}", game.title, opens(partial(_one_saved, game.title)), _("Rename or delete them."))
        for place, game in enumerate(situation.device.saved_rules)
    )
    return Menu(id="saved_rules", title=_("Saved rules"), items=items) if items else None


def _one_saved(title: str, situation: Situation) -> Menu | None:
    if all(game.title != title for game in situation.device.saved_rules):
        return None
    gone = _("Games that were played by them stay in the league.")
    items = (
        Action("no_change", _("Back"), goes_back, _("Change nothing.")),
        Action(
            "rename_rules",
            _("Rename"),
            lambda typed: Outcome(command=Command("rename_rules", typed, title)),
            _("What does your family call this game?"),
            field=Field(MAX_TITLE, title),
        ),
        Action(
            "delete_rules",
            _("Delete"),
            lambda _value: Outcome(command=Command("delete_rules", subject=title)),
            gone,
            confirm=Confirmation(_("Delete {name}?", name=title), gone, _("Delete")),
        ),
    )
    return Menu(id="one_saved", title=title, items=items)
