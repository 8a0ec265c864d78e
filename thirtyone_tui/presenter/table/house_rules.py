"""The sheet of house rules: the few that families change, and the rest in groups."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import Choice, OptionRow, SetRules
from thirtyone_tui.errors import BadInputError, BadValueError
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Confirmation, Field, Menu, Outcome, goes_back, opens, sends
from thirtyone_tui.presenter.table.game_choice import STAKE_KEYS, house_rules, without_changes
from thirtyone_tui.presenter.table.game_length import length_in_words
from thirtyone_tui.presenter.table.pages import choice_label
from thirtyone_tui.presenter.table.saved_rules import managing, saving
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.table_settings import changing, only_the_host, table_settings_menu
from thirtyone_tui.presenter.wording.lives import counted_lives

COMMONEST = ("lives", "welfare", "stake", "pay", "three_of_a_kind")
GROUPS = {
    "winning": (N_("Stakes and winning"),
                "stake_unit stake_per hands buy_backs free_life free_life_for zombies all_out"),
    "worth": (N_("What a hand is worth"), "three_aces sequence ace_low sets_beat_sequences best_set ties"),
    "turns": (N_("Dealing and turns"),
              "dealer dealer_choice direction passing pass_is_final swap_two swap_all replace_789"),
    "knocking": (N_("Knocking"), "knock_at_once first_turn_knock_ends_hand knock_minimum knock_after_swap "
                                 "swap_all_knocks last_chance failed_knock knocker_tie"),
    "showdown": (N_("The showdown"), "losers all_tie thirty_one thirty_one_costs_knocker_two "
                                     "three_aces_cost_everyone three_aces_gain_a_life"),
    "cards": (N_("Cards and names"), "table deck suits fewest_players lives_name middle_name"),
}  # fmt: skip
"""The title of each group, and the keys of its options."""
_MOST_TYPED = 40


def house_rules_menu(situation: Situation) -> Menu | None:
    if situation.room.phase != "lobby":
        return None
    items = [
        *(option_setting(situation, option) for option in situation.book.options if option.key in COMMONEST),
        *shorter_game(situation),
        *(_group_row(situation, name, options) for name in GROUPS if (options := _options_in(situation, name))),
        Action("table_settings", _("Table settings"), opens(table_settings_menu), _("Turn clock, coach, lock, pace.")),
        *managing(situation),
    ]
    shortcuts = [*saving(situation), *_done(situation)]
    # A key needs a shortcut. Elsewhere it is the last row, away from where a thumb expects Done.
    (shortcuts if situation.device.input == "keys" else items).extend(_reset(situation))
    status = length_in_words(situation.book.length)
    return Menu(id="house_rules", title=_("House rules"), status=status, items=tuple(items), shortcuts=tuple(shortcuts))


def option_setting(situation: Situation, option: OptionRow) -> Action:
    book, action_id = situation.book, f"option:{option.key}"
    is_changed = option.value != option.preset_value and option.key not in STAKE_KEYS
    usually = _("Usually: {value}.", value=choice_label(option, option.preset_value)) if is_changed else ""
    return Action(
        action_id,
        option.label,
        partial(revised, situation, option.key),
        f"{option.help} {usually}".strip(),
        barred=only_the_host(situation),
        value=counted_lives(book, book.lives) if option.key == "lives" else choice_label(option, option.value),
        marked=is_changed,
        choices=_stakes(situation, option.choices) if option.key == "stake" else option.choices,
        chosen=option.value,
        field=Field(_MOST_TYPED) if option.free else None,
    )


def shorter_game(situation: Situation) -> Iterator[Action]:
    shorter = situation.book.shorter
    if shorter and situation.in_charge:
        about = f"{shorter.how} {length_in_words(shorter.length)}"
        yield Action(
            "shorter", _("A shorter game"), lambda _value: revised(situation, shorter.key, shorter.value), about
        )


def revised(situation: Situation, key: str, value: str) -> Outcome:
    """Sets one option. `rules` is imported late, since a guest's first paint needs none of it."""
    from thirtyone_tui.rules import revise
    from thirtyone_tui.rules.spelling import read_setting

    book, stake = situation.book, situation.room.stake
    try:
        changes, typed = revise(book.preset, book.changes, key, value), read_setting(key, value)
    except BadValueError as error:
        raise BadInputError(error.on_screen) from None
    if stake and not book.stake and typed.get("stake") and "stake_unit" not in typed:
        changes["stake_unit"] = stake.unit
    return changing(situation, f"option:{key}", SetRules(book.preset, changes, book.title))


def _stakes(situation: Situation, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """The stakes on offer. They are in the evening's unit, which a game with no stake does not know."""
    if situation.book.stake or (stake := situation.room.stake) is None:
        return choices
    return tuple(
        each
        if each.value == "none"
        else replace(each, label=situation.voice.money(int(Decimal(each.value) * 100), stake.unit))
        for each in choices
    )


def _options_in(situation: Situation, group: str) -> list[OptionRow]:
    in_force = {option.key: option for option in situation.book.options}
    return [in_force[key] for key in GROUPS[group][1].split() if key in in_force]


def _group_row(situation: Situation, group: str, options: list[OptionRow]) -> Action:
    changed = sum(option.key in house_rules(situation.book) for option in options)
    return Action(
        f"rules:{group}",
        _(GROUPS[group][0]),
        opens(partial(_group_menu, group)),
        "" if situation.device.input == "lines" else ", ".join(option.label for option in options[:3]) + "…",
        value=ngettext("{count} house rule", "{count} house rules", changed) if changed else "",
        marked=bool(changed),
    )


def _group_menu(group: str, situation: Situation) -> Menu | None:
    items = tuple(option_setting(situation, option) for option in _options_in(situation, group))
    menu = Menu(id=f"rules:{group}", title=_(GROUPS[group][0]), items=items, shortcuts=tuple(_done(situation)))
    return menu if items else None


def _done(situation: Situation) -> Iterator[Action]:
    """The Done button, for a phone alone: a keyboard has Esc, and lines have Back."""
    if situation.device.input == "touch":
        yield Action("done", _("Done"), goes_back, primary=True)


def _reset(situation: Situation) -> Iterator[Action]:
    if situation.in_charge and (usual := without_changes(situation)):
        label, about = _("Back to the usual rules"), _("Every change to the rules is undone. The stake stays.")
        confirm = Confirmation(_("Back to the usual rules?"), about, _("Undo the changes"))
        yield Action("usual_rules", label, sends(usual), about, "usual_rules", confirm=confirm)
