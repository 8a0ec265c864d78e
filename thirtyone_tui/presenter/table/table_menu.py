"""The menu at a table, and the shortcuts that are always at hand."""

from collections.abc import Iterator

from msgspec.structs import replace

from thirtyone_protocol import AskCoach, Nudge, SetTable, View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import (
    Action,
    Effect,
    Menu,
    Outcome,
    commands,
    goes_back,
    opens,
    picking,
    sends,
)
from thirtyone_tui.presenter.lessons.menus import end_lesson, learn
from thirtyone_tui.presenter.table import between_hands, own_seat, people, takeover
from thirtyone_tui.presenter.table.ending import ways_to_end
from thirtyone_tui.presenter.table.house_rules import house_rules_menu
from thirtyone_tui.presenter.table.leaving import ways_out
from thirtyone_tui.presenter.table.pages import log_page, rules_page
from thirtyone_tui.presenter.table.robots import robots_menu
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.table_settings import table_settings_menu
from thirtyone_tui.presenter.table.talk import chat
from thirtyone_tui.presenter.table.totals import totals_page


def shortcuts(now: Situation) -> Iterator[Action]:
    """The most wanted last."""
    if now.view is None:
        yield from _in_the_lobby(now)
    else:
        yield from _during_a_game(now, now.view)
    if now.room.games:
        yield Action("totals", _("Totals"), opens(totals_page), key="totals")
    yield Action("chat", _("Chat"), opens(chat), key="chat")
    yield Action("help", _("Help") if now.device.input == "keys" else _("Rules"), opens(rules_page), key="help")
    yield Action("menu", _("Menu"), opens(table_menu), key="menu")


def table_menu(now: Situation) -> Menu:
    room, offered = now.room, now.device.commands
    address = _("To join: thirtyone join {address}", address=room.addresses[0]) if room.addresses else ""
    items = [Action("resume", _("Back to the table"), goes_back, address)] if now.device.input == "keys" else []
    if now.device.lesson:
        return Menu(id="menu", title=_("Menu"), items=(*items, *learn(now), *_my_settings(now), end_lesson()))
    if now.in_charge:
        items += _orders(now)
    about = _("Deal a latecomer in, let the computer play for somebody, hand over a seat, remove.")
    items += [
        Action("people", _("People"), opens(people.people_menu), about if now.in_charge else _("Who is here.")),
        Action("totals", _("Tonight's totals"), opens(totals_page), _("Who has won what, and who pays whom.")),
        *_looking_back(now),
        *_league(now),
        Action(
            "table_settings",
            _("Table settings"),
            opens(table_settings_menu),
            _("Turn clock, moves in view, coach, lock, pace."),
        ),
    ]
    if "phones" in offered:
        items.append(Action("phones", _("Phones"), commands("phones"), _("The address and QR code for phones.")))
    if "next_address" in offered and len(room.addresses) > 1:
        about = _("This laptop is on several networks. If nobody can join by this address, try the next.")
        items.append(Action("next_address", _("Address"), commands("next_address"), about, value=room.addresses[0]))
    items += own_seat.add_seat(now, _("Add a player on this laptop"))
    if now.me.role == "player":
        items.append(own_seat.sit_out(now, now.me))
    items += own_seat.ask_for_a_seat(now, now.me)
    items += (*learn(now), *_my_settings(now))
    return Menu(id="menu", title=_("Menu"), items=(*items, *takeover.hand_over(now), *ways_out(now)))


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

            return Outcome(opens=Reader(league, now.device).start(standings))

        yield Action("league", _("League"), effect, _("Who leads, past evenings, and replays."))


def _my_settings(now: Situation) -> Iterator[Action]:
    if "settings" in now.device.commands:
        about = "" if now.device.input == "lines" else _("Language, colours, suits, hiding my cards.")
        yield Action("settings", _("My settings"), commands("settings"), about)


def _in_the_lobby(now: Situation) -> Iterator[Action]:
    yield from own_seat.add_seat(now, _("Add a player here"))
    if now.in_charge:
        yield _short_or_spoken(now, "add_robot", _("Robot"), _("Add a robot"), opens(robots_menu))
        yield _short_or_spoken(now, "move_seats", _("Seats"), _("Move seats"), opens(people.seats_menu))
    label = _("Rules") if now.device.input == "keys" else _("House rules")
    yield Action("house_rules", label, opens(house_rules_menu), _("Every house rule"), "house_rules")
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


def _looking_back(now: Situation) -> Iterator[Action]:
    if now.view:
        yield Action("log", _("What happened"), opens(log_page), _("Every move of the latest hands."))
    last = now.state.last_showdown
    if last and now.view and now.view.showdown is None and not now.my_turn:
        outcome = Outcome(picks=replace(now.picks, showdown=last), closes="all")
        yield Action("last_showdown", _("The last showdown"), lambda _value: outcome, _("See those cards again."))


def _orders(now: Situation) -> Iterator[Action]:
    room, view = now.room, now.view
    if room.settings.paused or room.phase == "playing":
        yield replace(pause(now), key="")
    if view and view.stage in ("showdown", "over") and view.turn is None:
        yield between_hands.deal_now(now, _("Deal without waiting"))
    if room.phase == "over":
        yield between_hands.different_game(_("Choose a different game"))
        yield Action("move_seats", _("Move seats"), opens(people.seats_menu), _("To match the room."))
    yield from ways_to_end(now)
