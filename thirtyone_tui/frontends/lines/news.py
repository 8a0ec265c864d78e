"""What is new in each scene, so that a line is said once."""

from collections.abc import Hashable, Iterator

from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.questions import sentences
from thirtyone_tui.presenter.scene import Hand, Lobby, Remark, Results, Scene, Showdown


class News:
    def __init__(self) -> None:
        self._part: Hashable = None
        self._step: Hashable = None
        self._facts: tuple[str, ...] = ()
        self._talk: tuple[Remark, ...] | None = None
        self._standing: list[str] = []
        """What is so, and was said when it came to be."""

    def of(self, scene: Scene) -> list[str]:
        """Give it every scene, since each tells only of the latest move."""
        part = type(scene.body), scene.body.number if isinstance(scene.body, Hand | Showdown) else 0
        is_new_part, self._part = part != self._part, part
        standing = list(_standing(scene))
        lines = [
            *self._remarks(scene),
            self._new_facts(scene),
            scene.latest if scene.step != self._step else "",
            *([_verdict(scene)] if is_new_part or _verdict(scene) not in self._standing else []),
            *(_opening(scene) if is_new_part else ()),
            *(line for line in standing if line not in self._standing),
        ]
        self._standing, self._step = standing, scene.step
        return list(dict.fromkeys(filter(None, lines)))

    def _remarks(self, scene: Scene) -> Iterator[str]:
        """Not what was said before this player came."""
        before, self._talk = self._talk, scene.talk
        heard = {(each.number, each.kind, each.by) for each in (scene.talk if before is None else before)}
        if not scene.talk and before:  # a reconnection empties it for a moment
            self._talk = before
        yield from (descriptions.remark(each) for each in scene.talk if (each.number, each.kind, each.by) not in heard)

    def _new_facts(self, scene: Scene) -> str:
        """Such as the hand's number and the pot. A game's first hand has them all."""
        if isinstance(scene.body, Lobby | Results):
            self._facts = ()
        if not isinstance(scene.body, Hand):
            return ""
        before, self._facts = self._facts, (scene.title, *scene.facts)
        return sentences(*(fact for fact in self._facts if fact not in before))


def _opening(scene: Scene) -> Iterator[str]:
    """On the player's own turn, its question has the cards."""
    match body := scene.body:
        case Lobby():
            yield scene.title
        case Hand() if not scene.your_turn:
            yield from descriptions.my_cards(scene)
        case Showdown():
            yield from descriptions.showdown(scene, body)
        case Results():
            yield from descriptions.results(scene, body)


def _verdict(scene: Scene) -> str:
    """What a showdown means for this player comes before the rest of it, and not with its question."""
    return scene.prompt.heading if isinstance(scene.body, Showdown) else ""


def _standing(scene: Scene) -> Iterator[str]:
    yield scene.banner
    yield _verdict(scene)
    if isinstance(scene.body, Lobby):
        yield from descriptions.tonights_game(scene.body)
        yield from descriptions.attendees(scene.body)
        yield from list(descriptions.how_to_join(scene.body))[:1]
    yield scene.guide
