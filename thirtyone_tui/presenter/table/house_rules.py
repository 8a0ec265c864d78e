"""Choosing tonight's game and its options. `rules` is imported late, since a guest's first paint needs none of it."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from thirtyone_protocol import Choice, OptionRow, Rulebook, SetRules
from thirtyone_protocol.room import Length
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Field, Menu, Outcome, one_of, sends
from thirtyone_tui.presenter.table.pages import choice_label
from thirtyone_tui.presenter.table.saved_rules import managing, saving
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.table.table_settings import changing, only_the_host, table_settings
from thirtyone_tui.presenter.wording.lives import counted_lives

_STAKE = ("stake", "stake_unit", "stake_per")
"""These belong to the evening, and not to its game."""
_MOST_TYPED = 40


def house_rules_menu(now: Situation) -> Menu | None:
    if now.room.phase != "lobby":
        return None
    items = (
        game_setting(now),
        *(option_setting(now, option) for option in now.book.rows),
        *table_settings(now),
        *managing(now),
    )
    shortcuts = tuple(_shortcuts(now))
    return Menu(id="house_rules", title=_("House rules"), status=length(now.book), items=items, shortcuts=shortcuts)


def house_rules(book: Rulebook) -> dict[str, str]:
    return {key: value for key, value in book.changes.items() if key not in _STAKE}


def length(book: Rulebook) -> str:
    """A range, since games vary so much. An older host gives only the middle of it."""
    if book.length is None:
        time = _time(book.expected_minutes)
        return ngettext("About {count} hand, {time}.", "About {count} hands, {time}.", book.expected_hands, time=time)
    return _range(book.length)


def shorter_game(now: Situation) -> Iterator[Action]:
    shorter = now.book.shorter
    if shorter and now.in_charge:
        about = f"{shorter.how} {_range(shorter.length)}"
        yield Action("shorter", _("A shorter game"), lambda _value: _revised(now, shorter.key, shorter.value), about)


def _range(length: Length) -> str:
    if length.most_minutes >= 120:
        time = _("up to {time}", time=_time(length.most_minutes))
    else:
        time = _("{least}-{most} min", least=length.fewest_minutes, most=length.most_minutes)
    return _("{least} to {most} hands, {time}.", least=length.fewest_hands, most=length.most_hands, time=time)


def _time(minutes: int) -> str:
    if minutes < 60:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def _revised(now: Situation, key: str, value: str) -> Outcome:
    from thirtyone_tui.rules import revise

    book = now.book
    return changing(
        now, f"option:{key}", SetRules(book.preset, revise(book.preset, book.changes, key, value), book.title)
    )


def game_setting(now: Situation) -> Action:
    book = now.book
    here = SetRules(book.preset, house_rules(book), book.title)
    games = _games(now, here) if now.in_charge else {}
    choices = tuple(Choice(key, game.title) for key, game in games.items())

    def change(key: str) -> Outcome:
        tried = (*(game for game in now.picks.games_tried if _key(game) != _key(here)), here)
        request = _with_tonights_stake(book, games[one_of(choices, key)])
        return Outcome(requests=(request,), picks=replace(now.picks, games_tried=tried))

    return Action(
        "game", _("Game"), change, book.summary,
        barred=only_the_host(now), value=book.title, choices=choices, chosen=_key(here),
    )  # fmt: skip


def option_setting(now: Situation, option: OptionRow) -> Action:
    book, action_id = now.book, f"option:{option.key}"

    is_changed = option.value != option.preset_value and option.key not in _STAKE
    usually = _("Usually: {value}.", value=choice_label(option, option.preset_value)) if is_changed else ""
    return Action(
        action_id,
        option.label,
        partial(_revised, now, option.key),
        f"{option.help} {usually}".strip(),
        barred=only_the_host(now),
        value=counted_lives(book, book.lives) if option.key == "lives" else choice_label(option, option.value),
        marked=is_changed,
        choices=option.choices,
        chosen=option.value,
        field=Field(_MOST_TYPED) if option.free else None,
    )


def _key(game: SetRules) -> str:
    """A family's rules are told apart by the name that the family gave them."""
    return f"{game.preset}:{game.title}"


def _usual_games(now: Situation) -> dict[str, SetRules]:
    """The standard games, then the saved ones."""
    from thirtyone_tui.rules import PRESETS, preset

    standard = (SetRules(name, title=preset(name).title) for name in PRESETS)
    return {_key(game): game for game in (*standard, *now.device.saved_rules)}


def _games(now: Situation, here: SetRules) -> dict[str, SetRules]:
    """Those that have cards for everyone, each as it was last set up tonight."""

    games = _usual_games(now) | {_key(game): game for game in (*now.picks.games_tried, here)}
    seated = len(players(now.room))
    return {
        key: game
        for key, game in games.items()
        if game is here or _most_players(game.preset, tuple(game.changes.items())) >= seated
    }


@lru_cache(maxsize=64)
def _most_players(preset: str, changes: tuple[tuple[str, str], ...]) -> int:
    from thirtyone_tui.rules import build

    try:
        return build(preset, dict(changes)).most_players
    except BadInputError:  # a newer host's
        return 0


def _with_tonights_stake(book: Rulebook, game: SetRules) -> SetRules:
    """Unless the game was saved with a stake of its own."""
    if "stake" in game.changes:
        return game
    stake = {option.key: option.value for option in book.rows if option.key in _STAKE}
    return replace(game, changes={key: value for key, value in game.changes.items() if key not in _STAKE} | stake)


def _shortcuts(now: Situation) -> Iterator[Action]:
    book = now.book
    usual = _usual_games(now).get(f"{book.preset}:{book.title}", SetRules(book.preset)) if now.in_charge else None
    if usual and {key: value for key, value in usual.changes.items() if key not in _STAKE} != house_rules(book):
        yield Action("usual_rules", _("Undo the changes"), sends(_with_tonights_stake(book, usual)), key="usual_rules")
    yield from saving(now)
