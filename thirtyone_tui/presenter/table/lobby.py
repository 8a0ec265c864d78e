"""Before the deal: who is here, and tonight's game."""

from msgspec.structs import replace

from thirtyone_protocol import Person, Ready, SitOut
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Menu, Outcome, opens, sends
from thirtyone_tui.presenter.core.scene import Attendee, Lobby, Prompt
from thirtyone_tui.presenter.table import game_choice, house_rules, readiness
from thirtyone_tui.presenter.table.between_hands import deal_now
from thirtyone_tui.presenter.table.game_length import length_in_words, short_form, short_form_question
from thirtyone_tui.presenter.table.lessons.menus import learn_tonights_game
from thirtyone_tui.presenter.table.own_seat import ask_for_a_seat
from thirtyone_tui.presenter.table.robots import robot_label, robots_menu, robots_setting
from thirtyone_tui.presenter.table.situation import Situation, players, present_people
from thirtyone_tui.presenter.table.table_settings import table_settings
from thirtyone_tui.presenter.table.who import who


def lobby(situation: Situation) -> Lobby:
    room, book, seated = situation.room, situation.book, players(situation.room)
    watchers = (person for person in present_people(room) if person.role == "watcher" and person.presence == "here")
    changes = len(game_choice.house_rules(book))
    return Lobby(
        heading=_("At the table: {count}", count=len(seated)),
        players=tuple(_attendee(situation, person) for person in seated),
        watchers=tuple(Attendee(who(situation, person), "watching", _("watching")) for person in watchers),
        nearby=room.nearby,
        direction=book.direction,
        game=book.title,
        summary=book.summary,
        settings=_settings(situation),
        house_rules=ngettext("{count} house rule", "{count} house rules", changes) if changes else "",
        length=length_in_words(book.length),
        addresses=room.addresses,
    )


def lobby_prompt(situation: Situation) -> Prompt:
    if situation.in_charge:
        return _hosts_prompt(situation)
    prompt = _guests_prompt(situation)
    return replace(prompt, actions=(*prompt.actions, *learn_tonights_game(situation)))


def _guests_prompt(situation: Situation) -> Prompt:
    me, host = situation.me, situation.room.person(situation.room.in_charge)
    deals = (
        _("{name} deals when everyone is ready.", name=host.name)
        if host
        else _("The host deals when everyone is ready.")
    )
    if me.role == "watcher":
        asking = (replace(action, key="confirm") for action in ask_for_a_seat(situation, me))
        return Prompt(situation.heading(_("You are watching")), (deals,), tuple(asking))
    if me.sitting_out:
        effect = sends(SitOut(out=False), readiness.ready(situation))
        back = Action("play_again", _("Deal me in after all"), effect, key="confirm", primary=True)
        return Prompt(situation.heading(_("You are sitting out")), (deals,), (back,))
    if me.ready:
        wait = Action("not_ready", _("Wait, not yet"), sends(Ready(0, ready=False)), key="confirm")
        return Prompt(situation.heading(_("You are ready")), (deals,), (wait,))
    text = readiness.stake_sentence(situation) or deals
    ready = Action("ready", _("I'm ready"), sends(readiness.ready(situation)), key="confirm", primary=True)
    return Prompt(situation.heading(_("You have a seat")), (text,), (ready,), "lit")


def _hosts_prompt(situation: Situation) -> Prompt:
    heading = situation.heading(_("You are in charge") if situation.guest_in_charge else _("You are the host"))
    deal = replace(deal_now(situation, _("Deal the cards")), key="confirm", primary=True, about="")
    if deal.barred:
        away = readiness.who_is_late(situation) if readiness.away(situation) else ""
        robot = Action("add_robot", _("Add a robot"), opens(robots_menu), key="add_robot")
        return Prompt(
            heading, (f"{deal.barred} {away or _('Wait for them, or add a robot.')}",), (robot,), otherwise=deal.barred
        )
    if short_form(situation.book) and situation.book.title not in situation.picks.short_forms_offered:
        picks = replace(
            situation.picks, short_forms_offered=situation.picks.short_forms_offered | {situation.book.title}
        )
        deal = replace(deal, effect=lambda _value: Outcome(picks=picks, opens=_offer_short_form))
    return Prompt(heading, (readiness.who_is_late(situation) or _("Everyone is ready."),), (deal,), "lit")


def _offer_short_form(situation: Situation) -> Menu | None:
    shorter, deal = short_form(situation.book), deal_now(situation, "")
    if shorter is None or situation.room.phase != "lobby" or deal.barred or not situation.in_charge:
        return None

    def deal_shorter(value: str) -> Outcome:
        change, dealing = house_rules.revised(situation, shorter.key, shorter.value), deal.effect(value)
        return replace(dealing, requests=(*change.requests, *dealing.requests))

    return short_form_question(situation.book, shorter, deal.effect, deal_shorter)


def _settings(situation: Situation) -> tuple[Action, ...]:
    """The lobby's short list of settings. A phone's is shorter, since it lacks room and has the game as a heading."""
    shown = {"option:lives", "option:stake", *situation.picks.settings_changed}
    if situation.in_charge and situation.device.input != "touch":
        shown.add("table:turn_clock")
    shown |= {f"option:{key}" for key in game_choice.house_rules(situation.book)}
    shown -= {"option:stake"} if situation.stake_is_idle else set()
    options = (
        house_rules.option_setting(situation, each) for each in situation.book.options if f"option:{each.key}" in shown
    )
    table = (setting for setting in table_settings(situation) if setting.id in shown or setting.marked)
    game = [game_choice.game_setting(situation)] if situation.in_charge or situation.device.input != "touch" else []
    return *game, *([robots_setting(situation)] if situation.in_charge else []), *options, *table


def _attendee(situation: Situation, person: Person) -> Attendee:
    whom = who(situation, person)
    if person.presence == "away":
        return Attendee(whom, "away", _("away"))
    if person.learning:
        return Attendee(whom, "learning", _("in a lesson"))
    if person.sitting_out:
        return Attendee(whom, "sitting_out", _("sitting out"))
    if person.id == situation.room.in_charge:
        return Attendee(whom, "host", _("in charge") if situation.guest_in_charge else _("host"))
    if person.robot:
        return Attendee(whom, "robot", robot_label(person.robot))
    if person.id in situation.ours[1:]:
        return Attendee(whom, "here", _("on this laptop"))
    return Attendee(whom, "ready", _("ready")) if person.ready else Attendee(whom, "not_ready", _("not ready"))
