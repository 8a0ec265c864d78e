"""The rules as they travel to every screen, and back."""

from decimal import Decimal
from functools import lru_cache

from thirtyone_protocol import Choice, OptionRow, Rulebook
from thirtyone_tui.rules.building import as_written, build, in_force
from thirtyone_tui.rules.length import expected_hands, expected_minutes
from thirtyone_tui.rules.options import Option
from thirtyone_tui.rules.prose import sections, summary
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import spelt
from thirtyone_tui.rules.stakes import money
from thirtyone_tui.rules.worth import ranking


@lru_cache(maxsize=32)
def rulebook(rules: Rules, players: int) -> Rulebook:
    """The expected length is for the nearest number of players that can play."""
    players = max(rules.fewest_players, min(players, rules.most_players))
    return Rulebook(
        title=rules.title,
        preset=rules.preset,
        options=tuple(_row(option, rules) for option in in_force(rules)),
        summary=summary(rules),
        sections=sections(rules),
        ranking=ranking(rules),
        expected_hands=expected_hands(rules, players),
        expected_minutes=expected_minutes(rules, players),
        fewest_players=rules.fewest_players,
        most_players=rules.most_players,
        table=rules.table,
        direction=rules.direction,
        suits=rules.suits,
        middle_name=rules.middle_name,
        lives_name=rules.lives_name,
        lives=rules.lives,
        free_life=rules.free_life,
        welfare=rules.welfare,
        failed_knock=rules.failed_knock,
        stake=int(rules.stake * 100),
        stake_unit=rules.stake_unit,
    )


def from_rulebook(book: Rulebook) -> Rules:
    """Raises `BadInputError` for a preset or an option that this version does not know."""
    return build(book.preset, book.changes, book.title)


def _row(option: Option, rules: Rules) -> OptionRow:
    value, preset_value = spelt(rules, option.key), spelt(as_written(rules.preset), option.key)
    values = list(dict.fromkeys([*option.choices, preset_value, value]))
    if option.free not in (None, "unit"):
        values.sort(key=lambda each: 0 if each == "none" else float(each))
    choices = tuple(Choice(each, _label(option, each, rules)) for each in values)
    return OptionRow(option.key, option.label, option.help, value, choices, preset_value, option.free is not None)


def _label(option: Option, value: str, rules: Rules) -> str:
    if option.free == "amount" and value != "none":
        return money(Decimal(value), rules.stake_unit if rules.stake else as_written(rules.preset).stake_unit)
    return option.choices.get(value, value)
