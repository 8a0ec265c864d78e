"""What becomes of a player's picks when the table speaks."""

from msgspec.structs import replace

from thirtyone_protocol import Advice, PastShowdown, Refused, Reply, Update, View, Welcome
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import received
from thirtyone_tui.presenter.table.situation import Picks, Situation, cleared
from thirtyone_tui.presenter.table.talk import last_line
from thirtyone_tui.presenter.wording.payments import has_fallen


def after_hearing(before: Situation, situation: Situation, reply: Reply | None) -> Picks:
    picks = (
        _after_a_step(before, situation)
        if _step(before.view) != _step(situation.view)
        else _after_no_step(before, situation)
    )
    picks = replace(picks, showdown=_showdown_in_sight(before, situation))
    if 0 < last_line(situation) < picks.lines_read:  # a host that resumes numbers its lines afresh
        picks = replace(picks, lines_read=0)
    match reply:
        case Refused():
            return replace(picks, sent=False, problem=received(reply.phrase, reply.reason, situation.voice.card))
        case Advice() if reply.number == situation.number and situation.can_move:
            return _following(picks, reply)
        case Welcome():
            return cleared(picks)
        case Update() if reply.rulebook is None:  # a complete update repeats old lines
            mine = (line for line in reply.lines[-1:] if line.to == situation.me.id and line.kind in ("clock", "nudge"))
            return replace(picks, reminder=next(mine, picks.reminder))
        case Update() if picks.sent:
            return replace(picks, sent=False, problem=_("Your move did not arrive. Make it again."))
    return picks


def _step(view: View | None) -> tuple[object, ...]:
    """A value that changes with each step of the game. Its first two items tell one deal from another."""
    return (view.hand, view.seat, view.stage, view.history, view.offers) if view else ()


def _after_a_step(before: Situation, situation: Situation) -> Picks:
    picks = situation.picks
    # A draw answers a nudge, but does not stop the clock.
    is_ticking = picks.reminder is not None and picks.reminder.kind == "clock" and before.my_turn and situation.my_turn
    is_over = situation.view is not None and situation.view.stage == "over"
    return replace(
        cleared(picks),
        sent=False,
        problem="",
        reminder=picks.reminder if is_ticking else None,
        results=picks.results and is_over,
    )


def _after_no_step(before: Situation, situation: Situation) -> Picks:
    picks = situation.picks
    if before.room.settings.paused != situation.room.settings.paused:
        picks = cleared(picks)
    if before.number != situation.number:
        picks = replace(picks, sent=False)
    if situation.view is None and before.room.people != situation.room.people:
        picks = replace(picks, problem="")  # such as too few players, which may have just been put right
    return picks


def _showdown_in_sight(before: Situation, situation: Situation) -> PastShowdown | None:
    """The showdown to keep in sight.

    One that put this player out stays until they go on; none hides a turn or a deal.
    """
    view = situation.view
    if view is None or situation.my_turn or (situation.in_hand and _step(before.view)[:2] != _step(view)[:2]):
        kept = None
    else:
        kept = situation.picks.showdown
    if (
        view
        and view.showdown
        and view.seat is not None
        and has_fallen(view.showdown, view.seat)
        and not situation.my_turn
    ):
        is_out = view.players[view.seat].status == "out" and view.stage != "over"
        stays = (
            is_out and not situation.together and situation.device.input != "lines"
        )  # lines stay where they were written
        return situation.state.showdown if stays else None
    return kept


def _following(picks: Picks, advice: Advice) -> Picks:
    """Picks the coach's move, for the player to confirm or not."""
    move = advice.move
    cards = move.give + move.take
    return replace(picks, advice=advice, cards=cards, asked=None if cards and not move.knock else move, problem="")
