"""This laptop's saved rules, for any front end: what the presenter is told of them, and its commands for them."""

from thirtyone_protocol import Rulebook, SetRules
from thirtyone_tui import rules
from thirtyone_tui.presenter.core.device import Command


def saved_games() -> tuple[SetRules, ...]:
    """For `Device.saved_rules`."""
    return tuple(SetRules(each.preset, rules.changes(each), each.title) for each in rules.saved_rules())


def carry_out(command: Command, book: Rulebook) -> None:
    """Raises `PlainError`."""
    if command.name == "save_rules":
        rules.save_rules(command.value, rules.from_rulebook(book))
    elif command.name == "rename_rules":
        rules.rename_rules(command.subject, command.value)
    elif command.name == "delete_rules":
        rules.delete_rules(command.subject)
