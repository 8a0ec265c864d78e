"""Writes a one-hand record from a few words and replays it, so that a rule's test is a position and its result."""

import json

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import Playback

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve")


def written_hand(deal, moves="", *, dealer=None, **keys):
    """`deal` is the hands in seat order with `/` between them, `-` for none. The last one dealt in deals."""
    hands = {name: cards for name, cards in zip(NAMES, deal.split(" / "), strict=False) if cards != "-"}
    keys = {"dealer": dealer or list(hands)[-1], "moves": moves.split("; ") if moves else [], **keys}
    return f"[[hands]]\ndeal = {_table(hands)}\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items())


def record(rules, players, *hands, start=()):
    """`rules` is a preset followed by any KEY=VALUE."""
    preset, *settings = rules.split()
    changes = dict(setting.split("=") for setting in settings)
    heading = f'format = 1\nrules = "{preset}"\nplayers = {json.dumps(NAMES[:players])}\n'
    return (
        f"{heading}set = {_table(changes)}\nstart = {_table(dict(zip(NAMES, start, strict=False)))}\n{''.join(hands)}"
    )


def replayed(text):
    playback = Playback(parse_record(text))
    list(playback)
    return playback.game


def play(rules, deal, moves="", *, start=(), **keys):
    return replayed(record(rules, deal.count("/") + 1, written_hand(deal, moves, **keys), start=start))


def refusal(*arguments, **keys):
    try:
        play(*arguments, **keys)
    except BadInputError as error:
        return str(error)
    raise AssertionError("The record was accepted.")


def lives(game):
    return [player.lives for player in game.players]


def _table(values):
    return "{" + ", ".join(f"{key} = {json.dumps(value)}" for key, value in values.items()) + "}"
