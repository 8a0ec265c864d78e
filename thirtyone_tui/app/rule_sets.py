"""The rules that this laptop has saved under a title, in the form in which a lobby offers them."""

from thirtyone_protocol import Rulebook, SetRules
from thirtyone_tui import rules


def saved_rule_sets() -> tuple[SetRules, ...]:
    return tuple(SetRules(each.preset, rules.changes(each), each.title) for each in rules.saved_rules())


def change_rule_sets(change: str, new_title: str, old_title: str, tonight: Rulebook) -> None:
    """Carries out "save_rules", "rename_rules" or "delete_rules". Raises `PlainError`."""
    match change:
        case "save_rules":
            rules.save_rules(new_title, rules.from_rulebook(tonight))
        case "rename_rules":
            rules.rename_rules(old_title, new_title)
        case "delete_rules":
            rules.delete_rules(old_title)
