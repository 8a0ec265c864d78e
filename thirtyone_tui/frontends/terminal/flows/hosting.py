"""The ways to a table of this laptop's own."""

from thirtyone_tui.client.services import SavedList, Unfinished
from thirtyone_tui.frontends.last_table import host_like_last_time, last_rules
from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.flows.steps import Steps
from thirtyone_tui.frontends.terminal.questions import Choice, ChoiceQuestion
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import date_and_time


async def host(steps: Steps) -> None:
    if not await _resumed(steps, solo=False):
        name, last = await steps.player_name(), steps.app.settings.last_table
        await host_like_last_time(steps.services, name, last, rules_given=steps.start.rules_given)


async def play_at_once(steps: Steps) -> None:
    if not await _resumed(steps, solo=True):
        await steps.services.solo(await steps.player_name())


async def play(steps: Steps) -> None:
    from thirtyone_tui.frontends.terminal.screens.solo import SoloScreen

    if not await _resumed(steps, solo=True):
        name, (rules, robots) = await steps.player_name(), await steps.answer(SoloScreen())
        await steps.services.solo(name, rules=rules, robots=robots)


async def share(steps: Steps) -> None:
    if not await _resumed(steps, solo=True):
        name, other = await steps.player_name(), await steps.answer(questions.other_name())
        await steps.services.solo(name, rules=last_rules(steps.app.settings.last_table), robots=(), lobby=True)
        await steps.services.add_seat(other)


async def learn(steps: Steps) -> None:
    from thirtyone_tui.frontends.terminal.screens.learn import LearnScreen

    await steps.services.lesson(await steps.player_name(), await steps.answer(LearnScreen()))


async def _resumed(steps: Steps, *, solo: bool) -> bool:
    """No name is asked for: the resumed table remembers its owner's."""
    if wanted := steps.take_resume_flag() or await _evening_to_resume(steps, solo=solo):
        open_table = steps.services.solo if solo else steps.services.host
        await open_table(steps.app.player_name or _("Host"), resume=wanted)
    return bool(wanted)


async def _evening_to_resume(steps: Steps, *, solo: bool) -> str:
    """Its id, or nothing for a new one."""
    saved = steps.services.saved_evenings(solo=solo)
    if saved.damaged:
        await steps.tell(questions.notice(_("A saved game cannot be read"), "\n".join(saved.damaged[:3])))
    return await steps.answer(_offer(saved)) if saved.evenings else ""


def _offer(saved: SavedList) -> ChoiceQuestion[str]:
    afresh = Choice(_("Start afresh"), saved.note, "")
    if len(saved.evenings) > 1:
        choices = [Choice(_label(evening), evening.description, evening.id) for evening in saved.evenings]
        return ChoiceQuestion(_("Unfinished evenings"), _("Go on with one of them?"), [*choices, afresh])
    evening = saved.evenings[0]
    about = _("Everyone gets back their seat, their cards and the evening's totals.")
    heading = _("A game was interrupted") if evening.hand else _("The evening was interrupted")
    return ChoiceQuestion(heading, evening.description, [Choice(_("Go on with it"), about, evening.id), afresh])


def _label(evening: Unfinished) -> str:
    return f"{date_and_time(evening.stopped)}  ·  {evening.rules}"
