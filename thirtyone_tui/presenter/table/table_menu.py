"""The menu at a table, and the shortcuts that are always at hand."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from thirtyone_protocol import AskCoach, Nudge, SetTable, View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import (
    Action,
    Effect,
    Menu,
    Outcome,
    commands,
    opens,
    picking,
    sends,
)
from thirtyone_tui.presenter.table import own_seat, people, readiness, takeover
from thirtyone_tui.presenter.table.bill import totals_page
from thirtyone_tui.presenter.table.ending import ways_to_end
from thirtyone_tui.presenter.table.house_rules import house_rules_menu
from thirtyone_tui.presenter.table.leaving import way_to_leave, way_to_quit
from thirtyone_tui.presenter.table.lessons.menus import end_lesson, learn
from thirtyone_tui.presenter.table.pages import log_page, rules_page
from thirtyone_tui.presenter.table.robots import robots_menu
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.table.table_settings import table_settings
from thirtyone_tui.presenter.table.talk import chat


def shortcuts(now: Situation) -> Iterator[Action]:
    """The most wanted last."""
    if now.view is None:
        yield from _in_the_lobby(now)
    else:
        yield from _during_a_game(now, now.view)
    if now.room.games or now.room.debts:
        yield Action("totals", _("Totals"), opens(totals_page), key="totals")
    yield Action("chat", _("Chat"), opens(chat), key="chat")
    yield Action("help", _("Help") if now.device.input == "keys" else _("Rules"), opens(rules_page), key="help")
    yield Action("menu", _("Menu"), opens(table_menu), key="menu")


def table_menu(now: Situation) -> Menu:
    """At most eight entries. The first is one that a stray Enter cannot regret."""
    if now.device.lesson:
        return Menu(id="menu", title=_("Menu"), items=(*learn(now), *_my_settings(now), end_lesson()))
    is_running_a_game = now.in_charge and now.room.phase == "playing"
    items = [
        Action("totals", _("Totals"), opens(totals_page), _("Who has won what, and who pays whom.")),
        Action("people", _("People"), opens(_people_menu), _("Who is here, and how others join.")),
        *_last_showdown(now),
        *([pause(now)] if is_running_a_game and not now.room.settings.paused else []),
        *_league(now),
        *(learn(now) if now.in_charge else ()),
        *(_settings(now) if now.in_charge else _my_settings(now)),
        *(_stopping(now) if is_running_a_game else _ways_to_stop(now)),
        *way_to_quit(now),
    ]
    return Menu(id="menu", title=_("Menu"), items=tuple(items))


def _people_menu(now: Situation) -> Menu | None:
    room, offered = now.room, now.device.commands
    items = [*people.people_rows(now), *own_seat.add_seat(now, _("Add a player on this laptop"))]
    if "phones" in offered:
        items.append(Action("phones", _("Phones"), commands("phones"), _("The address and QR code for phones.")))
    if "next_address" in offered and len(room.addresses) > 1:
        about = _("This laptop is on several networks. If nobody can join by this address, try the next.")
        items.append(Action("next_address", _("Address"), commands("next_address"), about, value=room.addresses[0]))
    if now.in_charge and room.phase == "over":
        items.append(Action("move_seats", _("Move seats"), opens(people.seats_menu), _("To match the room.")))
    items += (action for action in takeover.hand_over(now) if not action.barred)
    text = (_("To join: thirtyone join {address}", address=room.addresses[0]),) if room.addresses else ()
    return Menu(id="people", title=_("People"), text=text, items=tuple(items)) if items else None


def _settings(now: Situation) -> Iterator[Action]:
    about = _("Your own, and the table's: turn clock, coach, lock, pace.")
    yield Action("table_settings", _("Settings"), opens(_settings_menu), about)


def _settings_menu(now: Situation) -> Menu:
    return Menu(id="table_settings", title=_("Settings"), items=(*_my_settings(now), *table_settings(now)))


def _stopping(now: Situation) -> Iterator[Action]:
    about = ", ".join(action.label for action in _ways_to_stop(now))
    yield Action("stop", _("End or leave"), opens(_stop_menu), about)


def _stop_menu(now: Situation) -> Menu | None:
    """During a game, whoever is in charge has too many ways to stop for the menu itself."""
    if not (now.in_charge and now.room.phase == "playing"):
        return None
    return Menu(id="stop", title=_("End or leave"), items=tuple(_ways_to_stop(now)))


def _ways_to_stop(now: Situation) -> Iterator[Action]:
    """After a game, sitting out and playing again are in the prompt instead."""
    if now.in_charge:
        yield from ways_to_end(now)
    if now.me.role == "player" and now.room.phase != "over":
        yield own_seat.sit_out(now, now.me)
    if now.room.phase != "over":
        yield from own_seat.ask_for_a_seat(now, now.me)
    yield from way_to_leave(now)


SUBMENUS: dict[str, Callable[[Situation], Menu | None]] = {
    "people": _people_menu,
    "table_settings": _settings_menu,
    "stop": _stop_menu,
}
"""By the id of the menu's entry that opens each."""


def pause(now: Situation) -> Action:
    settings = now.room.settings
    effect = sends(SetTable(replace(settings, paused=not settings.paused)), closes="all")
    if settings.paused:
        return Action("unpause", _("Go on with the game"), effect, _("End the pause."), "confirm", primary=True)
    return Action("pause", _("Pause the game"), effect, _("Nobody can move, and the turn clock stops."))


def _league(now: Situation) -> Iterator[Action]:
    if league := now.state.league:

        def effect(_value: str) -> Outcome:
            from thirtyone_tui.presenter.league.reader import Reader  # only now are the records needed
            from thirtyone_tui.presenter.league.standings import standings

            return Reader(league, now.device).start(standings)

        is_stranger = now.device.is_visitor and now.me.seat is None and not now.me.games
        barred = _("The league opens once you have been dealt in.") if is_stranger else ""
        yield Action("league", _("League"), effect, _("Who leads, past evenings, and replays."), barred=barred)


def _my_settings(now: Situation) -> Iterator[Action]:
    if "settings" in now.device.commands:
        about = "" if now.device.input == "lines" else _("Language, colours, suits, hiding my cards.")
        yield Action("settings", _("My settings"), commands("settings"), about)


def _in_the_lobby(now: Situation) -> Iterator[Action]:
    yield from own_seat.add_seat(now, _("Add a player here"))
    if now.in_charge and not readiness.missing_players(now):  # until then the prompt offers one
        yield _short_or_spoken(now, "add_robot", _("Robot"), _("Add a robot"), opens(robots_menu))
    if now.in_charge and len(players(now.room)) > 1:
        yield _short_or_spoken(now, "move_seats", _("Seats"), _("Move seats"), opens(people.seats_menu))
    label = _("Rules") if now.device.input == "keys" else _("House rules")
    yield Action("house_rules", label, opens(house_rules_menu), _("House rules"), "house_rules")
    if "phones" in now.device.commands:
        yield Action("phones", _("Phones"), commands("phones"), _("Let phones join"), "phones")


def _short_or_spoken(now: Situation, name: str, short: str, full: str, effect: Effect) -> Action:
    if now.device.input == "lines":
        return Action(name, full, effect, key=name)
    return Action(name, short, effect, full, name)


def _during_a_game(now: Situation, view: View) -> Iterator[Action]:
    offered, shown = now.device.commands, now.showdown.view.showdown if now.showdown else None
    if now.at_results and view.showdown and not shown:
        effect = picking(replace(now.picks, results=False))
        yield Action("last_showdown", _("See the cards"), effect, key="last_showdown")
    elif shown and shown.attack and shown.attack.counted and "recount" in offered:
        yield Action("recount", _("Count again"), commands("recount"), key="recount")
    if now.in_hand and not shown and view.stage != "over" and "hide" in offered:
        yield Action(
            "hide", _("Show cards") if now.device.cards_hidden else _("Hide cards"), commands("hide"), key="hide"
        )
    if now.can_move and now.room.settings.coach:
        yield Action("coach", _("Coach"), sends(AskCoach(view.number)), _("Picks a move for you to confirm."), "coach")
    yield Action("log", _("Log"), opens(log_page), _("What happened"), "log")
    slow = now.awaited
    if slow and slow.presence == "here" and not (slow.robot or slow.stand_in or now.halted or slow.id in now.ours):
        yield Action("nudge", _("Nudge"), sends(Nudge()), _("Nudge a slow player"), "nudge")


def _last_showdown(now: Situation) -> Iterator[Action]:
    last = now.state.last_showdown
    if last and now.view and now.view.showdown is None and not now.my_turn:
        outcome = Outcome(picks=replace(now.picks, showdown=last), closes="all")
        yield Action("last_showdown", _("The last showdown"), lambda _value: outcome, _("See those cards again."))
