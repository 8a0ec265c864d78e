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


def shortcuts(situation: Situation) -> Iterator[Action]:
    """The actions that are always at hand, the most wanted last."""
    if situation.view is None:
        yield from _in_the_lobby(situation)
    else:
        yield from _during_a_game(situation, situation.view)
    if situation.room.games or situation.room.debts:
        yield Action("totals", _("Totals"), opens(totals_page), key="totals")
    yield Action("chat", _("Chat"), opens(chat), key="chat")
    yield Action("help", _("Help") if situation.device.input == "keys" else _("Rules"), opens(rules_page), key="help")
    yield Action("menu", _("Menu"), opens(table_menu), key="menu")


def table_menu(situation: Situation) -> Menu:
    """The table's menu, of at most eight entries. The first is one that a stray Enter cannot regret."""
    if situation.device.lesson:
        return Menu(id="menu", title=_("Menu"), items=(*learn(situation), *_my_settings(situation), end_lesson()))
    is_running_a_game = situation.in_charge and situation.room.phase == "playing"
    items = [
        Action("totals", _("Totals"), opens(totals_page), _("Who has won what, and who pays whom.")),
        Action("people", _("People"), opens(_people_menu), _("Who is here, and how others join.")),
        *_last_showdown(situation),
        *([pause(situation)] if is_running_a_game and not situation.room.settings.paused else []),
        *_league(situation),
        *(learn(situation) if situation.in_charge else ()),
        *(_settings(situation) if situation.in_charge else _my_settings(situation)),
        *(_stopping(situation) if is_running_a_game else _ways_to_stop(situation)),
        *way_to_quit(situation),
    ]
    return Menu(id="menu", title=_("Menu"), items=tuple(items))


def _people_menu(situation: Situation) -> Menu | None:
    room, offered = situation.room, situation.device.commands
    items = [*people.people_rows(situation), *own_seat.add_seat(situation, _("Add a player on this laptop"))]
    if "phones" in offered:
        items.append(Action("phones", _("Phones"), commands("phones"), _("The address and QR code for phones.")))
    if "next_address" in offered and len(room.addresses) > 1:
        about = _("This laptop is on several networks. If nobody can join by this address, try the next.")
        items.append(Action("next_address", _("Address"), commands("next_address"), about, value=room.addresses[0]))
    if situation.in_charge and room.phase == "over":
        items.append(Action("move_seats", _("Move seats"), opens(people.seats_menu), _("To match the room.")))
    items += (action for action in takeover.offer_hosting(situation) if not action.barred)
    text = (_("To join: thirtyone join {address}", address=room.addresses[0]),) if room.addresses else ()
    return Menu(id="people", title=_("People"), text=text, items=tuple(items)) if items else None


def _settings(situation: Situation) -> Iterator[Action]:
    about = _("Your own, and the table's: turn clock, coach, lock, pace.")
    yield Action("table_settings", _("Settings"), opens(_settings_menu), about)


def _settings_menu(situation: Situation) -> Menu:
    return Menu(id="table_settings", title=_("Settings"), items=(*_my_settings(situation), *table_settings(situation)))


def _stopping(situation: Situation) -> Iterator[Action]:
    about = ", ".join(action.label for action in _ways_to_stop(situation))
    yield Action("stop", _("End or leave"), opens(_stop_menu), about)


def _stop_menu(situation: Situation) -> Menu | None:
    """The submenu of ways to stop. During a game, whoever is in charge has too many for the menu itself."""
    if not (situation.in_charge and situation.room.phase == "playing"):
        return None
    return Menu(id="stop", title=_("End or leave"), items=tuple(_ways_to_stop(situation)))


def _ways_to_stop(situation: Situation) -> Iterator[Action]:
    """The ways to stop playing. After a game, sitting out and playing again are in the prompt instead."""
    if situation.in_charge:
        yield from ways_to_end(situation)
    if situation.me.role == "player" and situation.room.phase != "over":
        yield own_seat.sit_out(situation, situation.me)
    if situation.room.phase != "over":
        yield from own_seat.ask_for_a_seat(situation, situation.me)
    yield from way_to_leave(situation)


SUBMENUS: dict[str, Callable[[Situation], Menu | None]] = {
    "people": _people_menu,
    "table_settings": _settings_menu,
    "stop": _stop_menu,
}
"""Each submenu, by the id of the menu's entry that opens it."""


def pause(situation: Situation) -> Action:
    settings = situation.room.settings
    effect = sends(SetTable(replace(settings, paused=not settings.paused)), closes="all")
    if settings.paused:
        return Action("unpause", _("Go on with the game"), effect, _("End the pause."), "confirm", primary=True)
    return Action("pause", _("Pause the game"), effect, _("Nobody can move, and the turn clock stops."))


def _league(situation: Situation) -> Iterator[Action]:
    if league := situation.state.league:

        def effect(_value: str) -> Outcome:
            from thirtyone_tui.presenter.league.reader import Reader  # only now are the records needed
            from thirtyone_tui.presenter.league.standings import standings

            return Reader(league, situation.device).start(standings)

        is_stranger = situation.device.is_visitor and situation.me.seat is None and not situation.me.games
        barred = _("The league opens once you have been dealt in.") if is_stranger else ""
        yield Action("league", _("League"), effect, _("Who leads, past evenings, and replays."), barred=barred)


def _my_settings(situation: Situation) -> Iterator[Action]:
    if "settings" in situation.device.commands:
        about = "" if situation.device.input == "lines" else _("Language, colours, suits, hiding my cards.")
        yield Action("settings", _("My settings"), commands("settings"), about)


def _in_the_lobby(situation: Situation) -> Iterator[Action]:
    yield from own_seat.add_seat(situation, _("Add a player here"))
    if situation.in_charge and not readiness.missing_players(situation):  # until then the prompt offers one
        yield _short_or_spoken(situation, "add_robot", _("Robot"), _("Add a robot"), opens(robots_menu))
    if situation.in_charge and len(players(situation.room)) > 1:
        yield _short_or_spoken(situation, "move_seats", _("Seats"), _("Move seats"), opens(people.seats_menu))
    label = _("Rules") if situation.device.input == "keys" else _("House rules")
    yield Action("house_rules", label, opens(house_rules_menu), _("House rules"), "house_rules")
    if "phones" in situation.device.commands:
        yield Action("phones", _("Phones"), commands("phones"), _("Let phones join"), "phones")


def _short_or_spoken(situation: Situation, name: str, short: str, full: str, effect: Effect) -> Action:
    if situation.device.input == "lines":
        return Action(name, full, effect, key=name)
    return Action(name, short, effect, full, name)


def _during_a_game(situation: Situation, view: View) -> Iterator[Action]:
    offered, shown = situation.device.commands, situation.showdown.view.showdown if situation.showdown else None
    if situation.at_results and view.showdown and not shown:
        effect = picking(replace(situation.picks, results=False))
        yield Action("last_showdown", _("See the cards"), effect, key="last_showdown")
    elif shown and shown.attack and shown.attack.counted and "recount" in offered:
        yield Action("recount", _("Count again"), commands("recount"), key="recount")
    if situation.in_hand and not shown and view.stage != "over" and "hide" in offered:
        yield Action(
            "hide", _("Show cards") if situation.device.cards_hidden else _("Hide cards"), commands("hide"), key="hide"
        )
    if situation.can_move and situation.room.settings.coach:
        yield Action("coach", _("Coach"), sends(AskCoach(view.number)), _("Picks a move for you to confirm."), "coach")
    yield Action("log", _("Log"), opens(log_page), _("What happened"), "log")
    slow = situation.awaited
    if (
        slow
        and slow.presence == "here"
        and not (slow.robot or slow.stand_in or situation.halted or slow.id in situation.ours)
    ):
        yield Action("nudge", _("Nudge"), sends(Nudge()), _("Nudge a slow player"), "nudge")


def _last_showdown(situation: Situation) -> Iterator[Action]:
    last = situation.state.last_showdown
    if last and situation.view and situation.view.showdown is None and not situation.my_turn:
        outcome = Outcome(picks=replace(situation.picks, showdown=last), closes="all")
        yield Action("last_showdown", _("The last showdown"), lambda _value: outcome, _("See those cards again."))
