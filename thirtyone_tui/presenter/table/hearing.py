"""What becomes of a player's picks when the table speaks."""

from msgspec.structs import replace

from thirtyone_protocol import Advice, PastShowdown, Refused, Reply, Update, View, Welcome
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import received
from thirtyone_tui.presenter.table.picks import Picks, cleared
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.talk import last_line
from thirtyone_tui.presenter.wording.payments import has_fallen


def after_hearing(before: Situation, now: Situation, reply: Reply | None) -> Picks:
    picks = _after_a_step(before, now) if _step(before.view) != _step(now.view) else _after_no_step(before, now)
    picks = replace(picks, showdown=_showdown_in_sight(before, now))
    if 0 < last_line(now) < picks.lines_read:  # a host that resumes numbers its lines afresh
        picks = replace(picks, lines_read=0)
    match reply:
        case Refused():
            return replace(picks, sent=False, problem=received(reply.phrase, reply.reason, now.voice.card))
        case Advice() if reply.number == now.number and now.can_move:
            return _following(picks, reply)
        case Welcome():
            return cleared(picks)
        case Update() if reply.rulebook is None:  # a complete update repeats old lines
            mine = (line for line in reply.lines[-1:] if line.to == now.me.id and line.kind in ("clock", "nudge"))
            return replace(picks, reminder=next(mine, picks.reminder))
        case Update() if picks.sent:
            return replace(picks, sent=False, problem=_("Your move did not arrive. Make it again."))
    return picks


def _step(view: View | None) -> tuple[object, ...]:
    """The first two tell one deal from another."""
    return (view.hand, view.seat, view.stage, view.history, view.offers) if view else ()


def _after_a_step(before: Situation, now: Situation) -> Picks:
    picks = now.picks
    # A draw answers a nudge, but does not stop the clock.
    is_ticking = picks.reminder is not None and picks.reminder.kind == "clock" and before.my_turn and now.my_turn
    is_over = now.view is not None and now.view.stage == "over"
    return replace(
        cleared(picks),
        sent=False,
        problem="",
        reminder=picks.reminder if is_ticking else None,
        results=picks.results and is_over,
    )


def _after_no_step(before: Situation, now: Situation) -> Picks:
    picks = now.picks
    if before.room.settings.paused != now.room.settings.paused:
        picks = cleared(picks)
    if before.number != now.number:
        picks = replace(picks, sent=False)
    if now.view is None and before.room.people != now.room.people:
        picks = replace(picks, problem="")  # such as too few players, which may have just been put right
    return picks


def _showdown_in_sight(before: Situation, now: Situation) -> PastShowdown | None:
    """The one that put this player out stays until they go on. None is in the way of a turn or of new cards."""
    view = now.view
    if view is None or now.my_turn or (now.in_hand and _step(before.view)[:2] != _step(view)[:2]):
        kept = None
    else:
        kept = now.picks.showdown
    if view and view.showdown and view.seat is not None and has_fallen(view.showdown, view.seat) and not now.my_turn:
        is_out = view.players[view.seat].status == "out" and view.stage != "over"
        stays = is_out and not now.together and now.device.input != "lines"  # lines stay where they were written
        return now.state.showdown if stays else None
    return kept


def _following(picks: Picks, advice: Advice) -> Picks:
    """Picks the coach's move, for the player to confirm or not."""
    move = advice.move
    cards = move.give + move.take
    return replace(picks, advice=advice, cards=cards, asked=None if cards and not move.knock else move, problem="")
