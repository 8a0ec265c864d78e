"""Whole games at small, middling and full tables, stopped wherever a screen has something new to lay out."""

from tests.presenter.players import Evening
from thirtyone_tui.presenter.core.scene import Hand, Results, ShowdownBody

NAMES = ("Anna", "Maximiliane", "Dad", "Grandpa Joe", "Nonna", "Leo", "Giulia", "Paolo", "Sofia", "Luca", "Rosa", "Bo")
GAMES = {
    "scat": "scat lives=1 free_life=no stake=12.5",
    "zombies": "zombies deck=52 lives=1 free_life=no stake=2",
    "petrangola": "petrangola lives=1 buy_backs=none",
}
SEATS = (3, 6, 12)


def table_for(game, seats, **options):
    return Evening(GAMES[game], seats, names=NAMES, seed=2, **options)


def stages(evening, viewer, choose):
    """Plays one game, and yields a name whenever the viewer's scene is of a kind that it has not been before."""
    seen = set()
    yield "lobby"
    evening.deal()
    while True:
        if (name := _name(viewer.scene)) not in seen:
            seen.add(name)
            yield name
        if isinstance(viewer.scene.body, Results):
            return
        if onward := [each.id for each in viewer.scene.actions() if each.id in ("go_on", "see_results")]:
            choose(onward[0])
        elif evening.on_turn:
            evening.play_a_move()
        else:
            evening.next_hand()


def _name(scene):
    body = scene.body
    words = [body.__struct_config__.tag, *(highlight.kind for highlight in body.highlights)]
    if isinstance(body, Hand):
        words += ["turn"] * scene.your_turn + [str(len(body.mine.slots)) if body.mine else "watching"]
    elif isinstance(body, ShowdownBody):
        words += [hand.outcome for hand in body.hands if hand.who.you and hand.outcome == "lost"]
    return "-".join(words)
