"""What is new in each scene, so that a line is said once."""

from collections.abc import Iterator

from msgspec.structs import replace

from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.questions import sentences
from thirtyone_tui.i18n import current_language
from thirtyone_tui.presenter.core.scene import Hand, Lobby, Remark, Results, Scene, ShowdownBody


class News:
    def __init__(self) -> None:
        self._before: Scene | None = None
        self._language = current_language()
        self._facts: tuple[str, ...] = ()
        self._talk: tuple[Remark, ...] = ()
        self._standing: list[str] = []
        """What is so, and was said when it came to be."""

    def of(self, scene: Scene) -> list[str]:
        """The lines that are new in a scene. Give it every scene, since each tells only of the latest move."""
        before, self._before = self._before, scene
        is_new = before is None or _part(before) != _part(scene) or _is_dealt_again(before, scene)
        has_moved = before is None or before.step != scene.step or _is_dealt_again(before, scene)
        standing = list(_standing(scene))
        remarks = self._remarks(scene, is_first=before is None)
        said = [*self._standing, *_just_noticed(scene, remarks)]
        follows_showdown = is_new and isinstance(scene.body, ShowdownBody | Results)  # as who has won the pot does
        lines = [
            *(() if follows_showdown else remarks),
            self._new_facts(scene),
            scene.latest if has_moved else "",
            _verdict(scene) if is_new or _verdict(scene) not in self._standing else "",
            *(_opening(scene) if is_new else ()),
            descriptions.new_cards(scene) if _has_new_cards(None if is_new else before, scene) else "",
            *(remarks if follows_showdown else ()),
            *(line for line in standing if line not in said),
            scene.prompt.heading if scene.dialog and scene.your_turn and not (before and before.your_turn) else "",
        ]
        self._standing = standing
        return list(dict.fromkeys(filter(None, lines)))

    def _remarks(self, scene: Scene, *, is_first: bool) -> list[str]:
        """The new remarks, without what was said before this player came, or in another language."""
        heard = scene.talk if is_first or self._language != current_language() else self._talk
        self._talk = scene.talk or self._talk  # a reconnection empties it for a moment
        self._language = current_language()
        return [descriptions.remark(each) for each in scene.talk if each not in heard]

    def _new_facts(self, scene: Scene) -> str:
        """The facts that are new, such as the hand's number and the pot. A game's first hand has them all."""
        if isinstance(scene.body, Lobby | Results):
            self._facts = ()
        if not isinstance(scene.body, Hand):
            return ""
        before, self._facts = self._facts, (scene.title, *scene.facts)
        return sentences(*(fact for fact in self._facts if fact not in before))


def _just_noticed(scene: Scene, remarks: list[str]) -> Iterator[str]:
    """The lobby's line for each person whom a new notice names: "Ben sat down." needs no "Ben: not ready"."""
    notices = [each.text for each in scene.talk if each.kind == "notice" and each.text in remarks]
    if isinstance(scene.body, Lobby):
        for each in (*scene.body.players, *scene.body.watchers):
            if any(f" {each.who.name} " in f" {notice}" for notice in notices):
                yield descriptions.named(each.who.name, each.note)


def _part(scene: Scene) -> tuple[type, int]:
    return type(scene.body), scene.body.number if isinstance(scene.body, Hand | ShowdownBody) else 0


def _is_dealt_again(before: Scene, scene: Scene) -> bool:
    """Whether the same hand starts over, as after a takeover, or when somebody says no to the stake."""
    if not (isinstance(scene.body, Hand) and isinstance(before.body, Hand) and _part(before) == _part(scene)):
        return False
    old, new = ({slot.card for slot in hand.mine.slots} if hand.mine else {None} for hand in (before.body, scene.body))
    return scene.step < before.step or (scene.step == before.step and old != new and None not in old | new)


def _has_new_cards(before: Scene | None, scene: Scene) -> bool:
    """Whether the player has new cards: after a deal, a switch, a swap of all three or passing the laptop."""
    held = set(descriptions.held_cards(scene))
    return bool(held) and (before is None or held.isdisjoint(descriptions.held_cards(before)))


def _opening(scene: Scene) -> Iterator[str]:
    match body := scene.body:
        case Lobby():
            yield scene.title
        case ShowdownBody():
            yield from descriptions.showdown_in_brief(body)
        case Results():
            yield from descriptions.results(scene, body)


def _verdict(scene: Scene) -> str:
    """What a showdown means for this player comes before the rest of it, and not with its question."""
    return scene.prompt.heading if isinstance(scene.body, ShowdownBody) else ""


def _standing(scene: Scene) -> Iterator[str]:
    yield scene.banner
    yield _verdict(scene)
    if isinstance(scene.body, Lobby):
        yield from descriptions.tonights_game(scene.body)
        # Whether this player is ready is the prompt's to say.
        others = tuple(each for each in scene.body.players if not each.who.you)
        yield from descriptions.attendees(replace(scene.body, players=others))
        yield from list(descriptions.how_to_join(scene.body))[:1]
    yield scene.guide
