"""Choosing tonight's game, and the stake that goes with it. `rules` is imported late, to spare a first paint."""

from decimal import Decimal
from functools import lru_cache

from msgspec.structs import replace

from thirtyone_protocol import Choice, Rulebook, SetRules
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Outcome, one_of
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.table.table_settings import only_the_host

STAKE_KEYS = ("stake", "stake_unit", "stake_per")
"""These options belong to the evening, and not to its game."""


def house_rules(game: Rulebook | SetRules) -> dict[str, str]:
    """The options that differ from the preset, but for the stake."""
    return {key: value for key, value in game.changes.items() if key not in STAKE_KEYS}


def game_setting(situation: Situation) -> Action:
    book = situation.book
    here = SetRules(book.preset, house_rules(book) | _stake_in(_usual_game(situation)), book.title)
    games = _games(situation, here) if situation.in_charge else {}
    choices = tuple(Choice(key, game.title) for key, game in games.items())

    def change(key: str) -> Outcome:
        tried = (*(game for game in situation.picks.games_tried if _key(game) != _key(here)), here)
        request = _with_the_evenings_stake(situation, games[one_of(choices, key)])
        return Outcome(requests=(request,), picks=replace(situation.picks, games_tried=tried))

    return Action(
        "game", _("Game"), change, book.summary,
        barred=only_the_host(situation), value=book.title, choices=choices, chosen=_key(here),
    )  # fmt: skip


def without_changes(situation: Situation) -> SetRules | None:
    """Tonight's game as it is usually played or was saved, for the stake in force. None if that is how it is set."""
    usual = _usual_game(situation)
    if house_rules(usual) == house_rules(situation.book):
        return None
    return replace(usual, changes=house_rules(usual) | _stake_in(situation.book))


def _stake_in(game: Rulebook | SetRules) -> dict[str, str]:
    return {key: value for key, value in game.changes.items() if key in STAKE_KEYS}


def _key(game: Rulebook | SetRules) -> str:
    """What tells one game from another. A family's rules are told apart by the name that the family gave them."""
    return f"{game.preset}:{game.title}"


def _usual_games(situation: Situation) -> dict[str, SetRules]:
    """The standard games, then the saved ones. Only whoever is in charge needs them."""
    if not situation.in_charge:
        return {}
    from thirtyone_tui.rules import PRESETS, preset

    standard = (SetRules(name, title=preset(name).title) for name in PRESETS)
    return {_key(game): game for game in (*standard, *situation.device.saved_rules)}


def _usual_game(situation: Situation) -> SetRules:
    return _usual_games(situation).get(_key(situation.book), SetRules(situation.book.preset))


def _games(situation: Situation, here: SetRules) -> dict[str, SetRules]:
    """The games that have cards for everyone, each as it was last set up tonight."""
    games = _usual_games(situation) | {_key(game): game for game in (*situation.picks.games_tried, here)}
    seated = len(players(situation.room))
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
    except BadInputError:  # rules that this release does not know
        return 0


def _with_the_evenings_stake(situation: Situation, game: SetRules) -> SetRules:
    """The rules with the evening's stake, if it has one. Rules that were saved with a stake keep their own."""
    from thirtyone_tui.rules.spelling import figure

    stake = situation.room.stake
    if stake is None or game.changes.get("stake") == "none":
        return game
    if "stake" in game.changes:
        return replace(game, changes={"stake_unit": stake.unit} | game.changes)
    if not stake.amount:
        return replace(game, changes=house_rules(game) | {"stake": "none"})
    amount, per = figure(Decimal(stake.amount) / 100), "life" if stake.per_life else "game"
    return replace(game, changes=house_rules(game) | {"stake": amount, "stake_unit": stake.unit, "stake_per": per})
