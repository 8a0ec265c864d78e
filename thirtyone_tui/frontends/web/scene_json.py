"""A scene as the page reads it: the presenter's own structs as JSON, in parts."""

from hashlib import blake2s
from typing import TypeAlias

import msgspec
from msgspec.structs import asdict

from thirtyone_protocol import RANKS, SUITS, Card
from thirtyone_tui.presenter.core.actions import Action, Menu
from thirtyone_tui.presenter.core.scene import Hand, Lobby, Scene, ShowdownBody
from thirtyone_tui.presenter.wording.cards import CardNames

Parts: TypeAlias = dict[str, msgspec.Raw]

_ENCODER = msgspec.json.Encoder(enc_hook=lambda _effect: None)  # an action's effect is all that has no JSON form


class _Face(msgspec.Struct):
    rank: str
    suit: str
    figure: str
    name: str


def encoded(**parts: object) -> Parts:
    return {name: msgspec.Raw(_ENCODER.encode(part)) for name, part in parts.items()}


def scene_parts(scene: Scene) -> Parts:
    """The scene's parts as JSON, in the current language, which must be the scene's."""
    parts = asdict(scene)
    del parts["card_names"], parts["dialogs"]
    return encoded(**parts, dialog=scene.dialog, faces=_faces(scene.card_names), meanings=meanings(scene))


def meanings(scene: Scene) -> dict[str, str]:
    """For each action on offer, a digest of what choosing it would mean to somebody who looks at this scene.

    A tap quotes it, and so cannot do what the same id has come to mean since.
    """
    digests = {action.id: _digest(_meaning(scene, action)) for action in scene.actions()}
    if scene.dialog:
        digests["back"] = _digest(scene.dialog.id)
    return digests


def _meaning(scene: Scene, action: Action) -> object:
    if dialog := scene.dialog:
        question = (dialog.title, dialog.text) if isinstance(dialog, Menu) and dialog.is_question else None
        return dialog.id, question, action.label, action.chosen
    if action in scene.shortcuts:
        return action.id
    if action in scene.prompt.actions:
        return _moment(scene), action.move  # not its label, which may count who else is ready
    return action.chosen if isinstance(scene.body, Lobby) else _moment(scene)


def _moment(scene: Scene) -> object:
    """What a player agrees to by a tap. Other people's moves are no part of it."""
    match scene.body:
        case Lobby() as lobby:
            return lobby.game, lobby.house_rules, [setting.value for setting in lobby.settings]
        case Hand() | ShowdownBody() if not scene.your_turn:
            return type(scene.body).__name__, scene.body.number
        case _:
            return scene.number


def _digest(meaning: object) -> str:
    return blake2s(_ENCODER.encode(meaning), digest_size=4).hexdigest()


def _faces(names: CardNames) -> dict[Card, _Face]:
    deck = (rank + suit for rank in RANKS for suit in SUITS)
    return {card: _Face(names.rank(card), names.suit_id(card), names.figure(card), names.full(card)) for card in deck}
