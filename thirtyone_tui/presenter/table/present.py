"""Turns what a session knows into what its player sees and may do."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from thirtyone_protocol import PastShowdown
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.i18n.received import received, table_title
from thirtyone_tui.presenter.core.actions import Page
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.dialogs import Opened, open_dialogs
from thirtyone_tui.presenter.core.scene import Body, Prompt, Scene
from thirtyone_tui.presenter.game.showdown import showdown
from thirtyone_tui.presenter.table import hand, takeover, talk, totals
from thirtyone_tui.presenter.table.between_hands import game_over_prompt, results_prompt, showdown_prompt
from thirtyone_tui.presenter.table.lobby import lobby, lobby_prompt
from thirtyone_tui.presenter.table.questions import awaited_answer, question_prompt
from thirtyone_tui.presenter.table.situation import Picks, Situation
from thirtyone_tui.presenter.table.table_menu import pause, shortcuts
from thirtyone_tui.presenter.table.turn import turn_prompt
from thirtyone_tui.presenter.table.waiting import waiting_prompt
from thirtyone_tui.presenter.table.who import who_is
from thirtyone_tui.presenter.wording.showdowns import shortened

_FAREWELLS = {
    "closed": N_("The evening is over"),
    "suspended": N_("The host has left"),
    "removed": N_("You were removed"),
    "replaced": N_("Your seat is played elsewhere"),
}


def present(state: SessionState, picks: Picks, device: Device, opened: Iterable[Opened] = ()) -> Scene:
    """The scene for a state that has had its first update. It is a pure function."""
    with device.language.active():
        situation = Situation.of(state, picks, device)
        body, prompt = _body_and_prompt(situation)
        scene = Scene(
            number=situation.number,
            title=situation.book.title if situation.view else table_title(situation.room),
            facts=tuple(_facts(situation)),
            banner=_banner(situation),
            body=body,
            prompt=_most_pressing(situation, prompt),
            problem=picks.problem,
            shortcuts=() if device.television else tuple(shortcuts(situation)),
            dialogs=(),
            your_turn=situation.can_move,
            latest=hand.latest(situation, situation.view) if situation.view else "",
            step=(situation.view.hand, len(situation.view.history)) if situation.view else (0, 0),
            guide="",
            talk=talk.talk(situation),
            unread=talk.unread(situation),
            totals=totals.totals(situation),
            card_names=situation.voice.card_names,
            stake_unit=situation.book.stake_unit,
        )
        if device.lesson:
            from thirtyone_tui.presenter.table.lessons.guided_scene import guided  # only a lesson needs the robots

            scene = guided(scene, situation)
        if not (dialogs := open_dialogs(situation, opened, scene.actions)):
            return scene
        own_cards = dialogs[-1].card_names if isinstance(dialogs[-1], Page) else None
        return replace(scene, dialogs=dialogs, card_names=own_cards or scene.card_names)


def _body_and_prompt(situation: Situation) -> tuple[Body, Prompt]:
    view = situation.view
    if view is None:
        return lobby(situation), lobby_prompt(situation)
    if situation.showdown:
        return _showdown_and_prompt(situation, situation.showdown)
    if situation.at_results:
        return totals.results(situation, view), results_prompt(situation)
    return hand.hand(situation, view), turn_prompt(situation, view) if situation.my_turn else waiting_prompt(
        situation, view
    )


def _showdown_and_prompt(situation: Situation, shown: PastShowdown) -> tuple[Body, Prompt]:
    """An earlier showdown and its prompt, with the seats as they were then, which may have been in an earlier game."""
    people = [who_is(situation, person) for person in shown.people]
    view = replace(shown.view, seat=shown.people.index(situation.me.id) if situation.me.id in shown.people else None)
    voice = replace(
        situation.voice, names=[each.name for each in people], you=None if situation.together else view.seat
    )
    body = showdown(voice, view, people.__getitem__)
    if situation.view and view.number != situation.number:
        body = replace(body, headline=_("Back in hand {number}: {headline}", number=view.hand, headline=body.headline))
        if situation.room.phase == "over":
            return body, game_over_prompt(situation, situation.view)
    return body, showdown_prompt(replace(situation, voice=voice), view)


def _most_pressing(situation: Situation, prompt: Prompt) -> Prompt:
    status, goodbye, reminder = situation.state.status, situation.state.goodbye, situation.picks.reminder
    if status == "ended":
        heading = _(_FAREWELLS.get(goodbye.code if goodbye else "", N_("You have left the table")))
        return Prompt(heading, (received(goodbye.phrase, goodbye.reason),) if goodbye else ())
    if status != "seated":
        return takeover.lost_table_prompt(situation)
    if situation.room.regathering and not situation.room.settings.paused:
        return question_prompt(
            situation, replace(takeover.regathering_prompt(situation), note=awaited_answer(situation))
        )
    if situation.room.settings.paused:
        text, actions = _("Nobody can move until the game goes on."), (pause(situation),) if situation.in_charge else ()
        paused = Prompt(situation.heading(_("Paused")), (text,), actions, otherwise=_("The game is paused."))
        return question_prompt(situation, paused)
    if situation.device.television:
        return replace(prompt, actions=tuple(action for action in prompt.actions if action.id == "see_results"))
    if reminder and situation.can_move and not prompt.is_asking:
        hurry = situation.heading(_("Hurry: the computer is about to move for you"))
        return replace(
            prompt, heading=hurry if reminder.kind == "clock" else talk.remark(situation, reminder).text, tone="alarm"
        )
    return question_prompt(situation, replace(prompt, note=awaited_answer(situation) or prompt.note))


def _facts(situation: Situation) -> Iterator[str]:
    view, room = situation.view, situation.room
    if situation.state.status == "ended":
        return
    if room.settings.locked:
        yield _("Locked")
    neighbours = situation.state.league.neighbours if situation.state.league else ()
    if percents := [each.percent for each in neighbours if each.percent is not None]:
        yield _("League {percent}%", percent=min(percents))
    if room.ending:
        yield _("Last game")
    if room.deputy_for is not None and (deputy := room.person(room.in_charge)):
        yield _("{name} is in charge for now", name=shortened(deputy.name))
    if view is None:
        yield _("Waiting to start")
    elif situation.picks.showdown:
        yield _("Hand {number}", number=situation.picks.showdown.view.hand)
        yield _("Showdown")
    elif situation.at_results:
        yield _("Game {number} is over", number=room.games)
        yield ngettext("{count} hand", "{count} hands", view.hand)
        yield ngettext("{count} minute", "{count} minutes", max(round(room.seconds / 60), 1))
    else:
        if room.settings.coach:
            yield _("Coach on")
        yield situation.heading(_("Last hand")) if view.last_hand else _("Hand {number}", number=view.hand)
        if view.showdown:
            yield _("Showdown")
        if amount := totals.pot(situation):
            yield _("Pot {amount}", amount=amount)


def _banner(situation: Situation) -> str:
    goodbye = situation.state.goodbye
    if situation.state.status != "reconnecting":
        return received(situation.room.trouble_phrase, situation.room.trouble)
    if takeover.is_moving(situation):
        return ""
    if goodbye and goodbye.code == "suspended" and not goodbye.new_host:
        return received(goodbye.phrase, goodbye.reason)
    if not situation.seat_is_kept:
        return _("No contact with the table. Trying again…")
    return _("No contact with the table. Your seat is kept. Trying again…")
