"""The prompt at a showdown and at the end of a game."""

from collections.abc import Iterator

from msgspec.structs import replace

from thirtyone_protocol import Deal, Ready, SitOut, ToLobby, View
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.presenter.core.actions import Action, Confirmation, picking, sends
from thirtyone_tui.presenter.core.scene import Prompt
from thirtyone_tui.presenter.game.showdown import outcome
from thirtyone_tui.presenter.table import readiness, totals
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.table.turn import turn_prompt
from thirtyone_tui.presenter.table.waiting import standing_by
from thirtyone_tui.presenter.wording import offers, showdowns
from thirtyone_tui.presenter.wording.text import Text
from thirtyone_tui.presenter.wording.voice import some_names

_MOST_NAMED = 2


def showdown_prompt(situation: Situation, view: View) -> Prompt:
    heading, text = _heading(situation, view), _summary(situation, view)
    if view.number != situation.number:
        back = Action(
            "go_on",
            _("Back to the game"),
            picking(replace(situation.picks, showdown=None)),
            key="confirm",
            primary=True,
        )
        return _with_countdown(situation, Prompt(heading, text, (back,), "lit"))
    if view.stage == "over":
        effect = picking(replace(situation.picks, results=True))
        see = Action("see_results", _("That ends the game: see who won"), effect, key="confirm", primary=True)
        return Prompt(heading, text, (see,), "lit", otherwise=_("The game is over."))
    if situation.my_turn:
        offer = turn_prompt(situation, view)
        return replace(offer, text=(*text[:1], *offer.text))
    if view.turn is not None:
        return Prompt(heading, text, note=offers.waiting_on(view, situation.voice.name(view.turn)))
    ready = tuple(_ready(situation, _("Ready")))
    return _with_countdown(situation, _waiting_to_deal(situation, heading, text, ready, _("The hand is over.")))


def game_over_prompt(situation: Situation, view: View) -> Prompt:
    """The prompt that names the game's winner to somebody who still looks at an earlier showdown."""
    effect = picking(replace(situation.picks, showdown=None))
    go_on = Action("go_on", _("See how it ended"), effect, key="confirm", primary=True)
    return Prompt(
        situation.heading(_("The game is over")), (totals.results(situation, view).headline,), (go_on,), "lit"
    )


def results_prompt(situation: Situation) -> Prompt:
    me = situation.me
    if me.sitting_out:
        effect = sends(SitOut(out=False), readiness.ready(situation))
        actions = [Action("play_again", _("Deal me in after all"), effect, key="confirm", primary=True)]
    else:
        actions = list(_ready(situation, _("I'm in")))
    if me.role == "player" and not me.sitting_out and (actions or not situation.in_charge):
        about = _("From the next game you watch, until you choose Play again.")
        confirm = _after_a_key(situation, Confirmation(_("Sit out?"), about, _("Sit out")))
        actions.append(Action("sit_out", _("Sit this one out"), sends(SitOut()), key="sit_out", confirm=confirm))
    prompt = _waiting_to_deal(
        situation, situation.heading(_("One more?")), (_next_game(situation),), tuple(actions), _("The game is over.")
    )
    if not situation.in_charge:
        return prompt
    return replace(prompt, actions=(*prompt.actions, _different_game(situation)))


def deal_now(situation: Situation, label: str) -> Action:
    """The action that deals at once. It asks first if anybody is not ready; before a new game the table does that."""
    late, is_new_game = readiness.who_is_late(situation, in_full=True), situation.room.phase != "playing"
    barred = _needs(situation, missing) if is_new_game and (missing := readiness.missing_players(situation)) else ""
    confirm = Confirmation(_("Deal now?"), late, _("Deal the cards")) if late and not is_new_game else None
    effect = sends(Deal(situation.number, ask=is_new_game), closes="all")
    return Action("deal", label, effect, _("Even if somebody is not ready."), barred=barred, confirm=confirm)


def _different_game(situation: Situation) -> Action:
    about = _("Everyone goes back to the lobby. Tonight's totals are kept.")
    confirm = _after_a_key(situation, Confirmation(_("A different game?"), about, _("Choose a different game")))
    effect = sends(ToLobby(), closes="all")
    return Action("different_game", _("Different game"), effect, about, "different_game", confirm=confirm)


def _after_a_key(situation: Situation, confirm: Confirmation) -> Confirmation | None:
    """A question for keys alone.

    What can be undone needs none, but one letter may be a slip, so a key waits for Enter.
    """
    return replace(confirm, yes_first=True) if situation.device.input == "keys" else None


def _with_countdown(situation: Situation, prompt: Prompt) -> Prompt:
    """The prompt with the countdown in it. Lines say once that it has begun, where a screen counts."""
    if not (seconds := situation.room.countdown):
        return prompt
    if situation.device.input == "lines":
        note = _("The next hand is dealt in a moment.")
    else:
        note = _("Next hand in {seconds}…", seconds=seconds)
    if situation.device.television:
        return replace(prompt, heading=situation.heading(note), note="")
    hold = Action("hold", _("Wait"), sends(Ready(situation.number, ready=False)), key="hold")
    return replace(prompt, actions=(*prompt.actions, hold), note=note)


def _ready(situation: Situation, label: str) -> Iterator[Action]:
    """The action that says this player is ready.

    With no person left among the players, those who watch set the pace.
    """
    people = readiness.asked_to_be_ready(situation)
    if people and situation.me not in people:
        if situation.me.id in situation.room.held_by:
            yield Action("ready", _("Go on"), sends(readiness.ready(situation)), key="confirm", primary=True)
        return
    if situation.me.ready:
        return
    if ready := sum(each.ready for each in people):
        label = _("{label} ({ready} of {count})", label=label, ready=ready, count=len(people))
    yield Action(
        "ready", label if people else _("Next"), sends(readiness.ready(situation)), key="confirm", primary=True
    )


def _waiting_to_deal(
    situation: Situation, heading: str, text: tuple[Text, ...], actions: tuple[Action, ...], otherwise: str
) -> Prompt:
    no_hurry = (
        _("First say that you are ready.") if situation.in_charge else _("Only whoever is in charge can deal early.")
    )
    if actions and actions[0].primary:
        return Prompt(heading, text, actions, "lit", otherwise=otherwise, reasons={"deal_now": no_hurry})
    slow = [showdowns.shortened(person.name) for person in readiness.holding_up_the_deal(situation)]
    if slow:
        note = _("Waiting for {names}.", names=some_names(slow, _MOST_NAMED)).replace("….", "…")
    elif late := readiness.who_is_late(situation):
        note = late
    elif situation.device.input == "lines":
        return Prompt(heading, text, actions, otherwise=otherwise)  # the deal follows at once, and is the news
    else:
        note = _("Waiting for the deal.")
    if not situation.in_charge:
        return Prompt(heading, text, actions, note=note, otherwise=otherwise, reasons={"deal_now": no_hurry})
    hurry = replace(deal_now(situation, _("Deal now")), key="deal_now")
    return Prompt(heading, text, (hurry, *actions), note=note, otherwise=otherwise)


def _heading(situation: Situation, view: View) -> str:
    me = situation.me
    if situation.together or view.showdown is None:
        return situation.heading(_("Showdown"))
    if view.seat is None or view.seat not in view.order:
        tally = situation.heading(_("Your guesses: {right} right of {count}"), right=me.guesses_right, count=me.guesses)
        return standing_by(situation) if me.guess is None else tally
    if situation.voice.spoken:
        return ""  # who won and who pays are the next things said
    match outcome(view.showdown, view.seat):
        case "lost":
            return situation.heading(_("You lose this hand"))
        case "won":
            return situation.heading(_("You win this hand"))
        case _:
            return situation.heading(_("You are safe"))


def _summary(situation: Situation, view: View) -> tuple[Text, ...]:
    """The showdown in brief. A device with room shows the whole explanation instead."""
    if not (situation.device.columns and view.showdown):
        return ()
    return tuple(filter(None, showdowns.summary(situation.voice, view, view.showdown, situation.device.columns)))


def _needs(situation: Situation, missing: int) -> str:
    game = situation.book.title
    return ngettext("{game} needs {count} more player.", "{game} needs {count} more players.", missing, game=game)


def _next_game(situation: Situation) -> str:
    if missing := readiness.missing_players(situation):
        return (
            readiness.who_is_late(situation)
            if len(readiness.away(situation)) >= missing
            else _needs(situation, missing)
        )
    new = [person.name for person in readiness.to_be_dealt(situation) if person.seat is None]
    out = [person.name for person in players(situation.room) if person.sitting_out]
    sentences = [_("Same rules.") if new or out else _("Same seats, same rules."), readiness.stake_sentence(situation)]
    if new:
        sentences.append(
            ngettext("{names} will be dealt in.", "{names} will be dealt in.", len(new), names=and_list(new))
        )
    if out:
        sentences.append(ngettext("{names} will sit out.", "{names} will sit out.", len(out), names=and_list(out)))
    return " ".join(filter(None, sentences))
