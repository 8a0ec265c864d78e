"""The ways to a table of this laptop's own."""

from thirtyone_tui.client.services import SavedList
from thirtyone_tui.frontends.last_table import host_like_last_time, last_rules
from thirtyone_tui.frontends.lines.laptop import Laptop, WentBackError
from thirtyone_tui.frontends.lines.questions import Answer
from thirtyone_tui.i18n import _


async def host(laptop: Laptop) -> None:
    if not await _resumed(laptop, solo=False):
        name, last = await laptop.player_name(), laptop.settings.last_table
        await host_like_last_time(laptop.services, name, last, rules_given=laptop.start.rules_given)
    if invitation := laptop.services.phones:
        laptop.console.say(_("On a phone, open {url}", url=invitation.url), invitation.warning)


async def play_at_once(laptop: Laptop) -> None:
    if not await _resumed(laptop, solo=True):
        session = await laptop.services.solo(await laptop.player_name())
        await session.until(lambda: session.state.view)  # its lobby lasts only an instant


async def play(laptop: Laptop) -> None:
    """The game and the robots are chosen in a lobby."""
    if not await _resumed(laptop, solo=True):
        rules = last_rules(laptop.settings.last_table)
        await laptop.services.solo(await laptop.player_name(), rules=rules, lobby=True)


async def learn(laptop: Laptop) -> None:
    from thirtyone_tui.presenter.lessons.introductions import introductions  # the rules' prose is slow to load

    name, games = await laptop.player_name(), {each.game: each for each in introductions()}
    answers = [Answer(game, each.title, each.rulebook.summary) for game, each in games.items()]
    chosen = await laptop.console.choose([_("Learn a game")], [*answers, Answer("", _("Back"))])
    if not chosen.id:
        raise WentBackError
    laptop.console.say(*games[chosen.id].points)
    await laptop.services.lesson(name, chosen.id)


async def _resumed(laptop: Laptop, *, solo: bool) -> bool:
    """No name is asked for: the resumed table remembers its owner's."""
    if wanted := laptop.start.resume or await _evening_to_resume(laptop, solo=solo):
        await (laptop.services.solo if solo else laptop.services.host)(laptop.name or _("Host"), resume=wanted)
    return bool(wanted)


async def _evening_to_resume(laptop: Laptop, *, solo: bool) -> str:
    """Its id, or nothing for a new one."""
    while True:
        saved = laptop.services.saved_evenings(solo=solo)
        laptop.console.say(*saved.damaged)
        if not saved.evenings:
            return ""
        answers = [
            *(Answer(each.id, _("Go on with it"), f"{each.description} --resume {each.id}") for each in saved.evenings),
            Answer("", _("Start afresh"), saved.note),
            Answer("delete", _("Delete a saved game")),
        ]
        chosen = await laptop.console.choose([_("Unfinished evenings")], answers)
        if chosen.id != "delete":
            return chosen.id
        await _delete_one(laptop, saved, solo=solo)


async def _delete_one(laptop: Laptop, saved: SavedList, *, solo: bool) -> None:
    no = Answer("", _("No, go back"))
    answers = [no, *(Answer(each.id, _("Delete {name}", name=each.id), each.description) for each in saved.evenings)]
    chosen = await laptop.console.choose([_("Delete a saved game")], answers)
    question = [chosen.about, _("Delete it, and its totals, for good?")]
    if chosen.id and (await laptop.console.choose(question, [no, Answer("yes", _("Yes, delete it"))])).id:
        laptop.services.delete_evening(chosen.id, solo=solo)
