"""The rules as they travel to every screen, and back."""

from decimal import Decimal
from functools import lru_cache
from typing import Literal, cast

from thirtyone_protocol import Choice, OptionRow, Rulebook
from thirtyone_tui.i18n import Language, current_language
from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.rules.building import build, in_force, preset_file
from thirtyone_tui.rules.length import expected_hands, expected_minutes, shorter_game, usual_length
from thirtyone_tui.rules.options import RuleOption, number_label, worded_options
from thirtyone_tui.rules.prose import sections, summary
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.spelling import spelt
from thirtyone_tui.rules.worth import ranking


def rulebook(rules: Rules, players: int) -> Rulebook:
    """The rulebook in the current language. Its length is for the nearest number of players that can play."""
    return _rulebook(rules, max(rules.fewest_players, min(players, rules.most_players)), current_language())


def from_rulebook(book: Rulebook) -> Rules:
    """The rules that a rulebook describes. Raises `BadInputError` for an unknown preset or option."""
    return build(book.preset, book.changes, book.title)


@lru_cache(maxsize=32)
def _rulebook(rules: Rules, players: int, _language: Language) -> Rulebook:
    return Rulebook(
        title=rules.title,
        preset=rules.preset,
        options=tuple(_row(key, rules) for key in in_force(rules)),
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
        lives_name=cast(
            Literal["corners", "counters", "tokens", "lives"], "lives" if rules.own_lives_name else rules.lives_name
        ),
        lives=rules.lives,
        free_life=rules.free_life and rules.free_life_for != "first",
        welfare=rules.welfare,
        failed_knock=rules.failed_knock,
        stake=rules.stake_hundredths,
        stake_unit=rules.stake_unit,
        length=usual_length(rules, players),
        shorter=shorter_game(rules, players),
        own_lives_name=rules.own_lives_name,
        free_life_for_first=rules.free_life_for == "first",
        pass_is_final=rules.pass_is_final,
        stake_per_life=rules.stake_per == "life",
    )


def _row(key: str, rules: Rules) -> OptionRow:
    option = worded_options()[key]
    value, preset_value = spelt(rules, key), spelt(preset_file(rules.preset), key)
    values = list(dict.fromkeys([*option.choices, preset_value, value]))
    if option.free not in (None, "unit", "word"):
        values.sort(key=lambda each: 0 if each == "none" else float(each))
    choices = tuple(Choice(each, _label(option, each, rules)) for each in values)
    return OptionRow(key, option.label, option.help, value, choices, preset_value, option.free is not None)


def _label(option: RuleOption, value: str, rules: Rules) -> str:
    if option.free == "amount" and value != "none":
        unit = rules.stake_unit if rules.stake else preset_file(rules.preset).stake_unit
        return amount(int(Decimal(value) * 100), unit)
    if isinstance(option.free, range):
        return number_label(option.key, int(value))
    return option.choices.get(value, value)
