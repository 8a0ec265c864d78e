"""Moving the table to another laptop: taking it over from a host that has gone, and handing it over."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol import Deal, Person
from thirtyone_protocol.requests import AnswerOffer, OfferTable
from thirtyone_tui.client.state import HostChange, what_happened
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.presenter.core.actions import (
    Action,
    Confirmation,
    DialogBuilder,
    Effect,
    Field,
    Menu,
    commands,
    goes_back,
    opens,
    sends,
)
from thirtyone_tui.presenter.core.scene import Prompt
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.wording.voice import some_names

_LONGEST_PASSWORD = 200
_MOST_NAMED = 3


def questions(situation: Situation) -> Iterator[tuple[str, DialogBuilder]]:
    if situation.device.television:
        return
    if _can_take_over(situation):
        yield "take_over", _take_over_question
    if _is_asked_to_host(situation) and not situation.can_move:
        yield "host_the_table", _host_question


def moved_notices(situation: Situation) -> Iterator[tuple[str, DialogBuilder]]:
    """The notice that tells the old host of a move. The others have the table's own line, and nothing to answer."""
    move = situation.state.takeover.move
    if move and move.was_host:
        yield f"table_moved:{move.number}", partial(_moved_notice, move)


def is_moving(situation: Situation) -> bool:
    """While there is no connection: whether that is only because the table is on its way to another laptop."""
    goodbye = situation.state.goodbye
    is_expected = situation.device.table == "hosted" or bool(goodbye and goodbye.new_host)
    return is_expected and not situation.state.takeover.offered


def lost_table_prompt(situation: Situation) -> Prompt:
    """The prompt while there is no connection."""
    if is_moving(situation):
        text = _("The table is moving to another laptop. You will be back at it in a moment.")
        return Prompt(situation.heading(_("The table is moving")), (text,), otherwise=text)
    if _can_take_over(situation):
        text = _("The host has not answered for half a minute. You can wait, or go on with this laptop as the host.")
        action = Action("go_on_here", _("Go on from here"), opens(_take_over_question), key="confirm", primary=True)
        return Prompt(situation.heading(_("The host has gone")), (text,), (action,), tone="lit", otherwise=text)
    text = _("The host may have gone, or this device may be off the Wi-Fi.")
    return Prompt(situation.heading(_("Waiting for the table")), (text, _what_comes_next(situation)), otherwise=text)


def _what_comes_next(situation: Situation) -> str:
    laptops = _laptops(situation)
    if situation.state.takeover.copy_is_damaged:
        return _("This laptop's copy of the evening is damaged. Go on from another laptop.")
    if "take_over" in situation.device.commands and any(each.id in situation.ours for each in laptops):
        return _("After half a minute, this laptop can take the table over.")
    if laptops:
        return _("After half a minute, another laptop can take the table over.")
    return _("The game goes on as soon as the host's laptop answers.")


def regathering_prompt(situation: Situation) -> Prompt:
    """The prompt at a table that has just moved, while it waits for the people who were playing."""
    names = [person.name for person in situation.room.people if person.id in situation.room.regathering]
    text = ngettext(
        "The game goes on when {names} is back.",
        "The game goes on when {names} are back.",
        len(names),
        names=some_names(names, _MOST_NAMED),
    )
    label, about = _("Go on without waiting"), _("Their seats are kept. The computer can play until they are back.")
    confirm = Confirmation(_("Go on without waiting?"), about, _("Go on"))
    go_on = Action(
        "go_on_without", label, sends(Deal(situation.number), closes="all"), about, "confirm", confirm=confirm
    )
    may_go_on = situation.in_charge and not situation.device.television
    return Prompt(situation.heading(_("The table has moved")), (text,), (go_on,) if may_go_on else (), otherwise=text)


def offer_hosting(situation: Situation) -> list[Action]:
    """The actions for handing the table over: for the host, whoever is in charge, and whoever has been asked."""
    hosts = situation.room.hosts
    if _is_asked_to_host(situation):
        return [Action("host_the_table", _("Host the table?"), opens(_host_question), _("You have yet to answer."))]
    if hosts is None or not (situation.in_charge or hosts.host in situation.ours):
        return []
    if asked := situation.room.person(hosts.asked):
        about = (
            _("The table moves to {name}'s laptop when this hand is over.", name=asked.name)
            if hosts.agreed
            else _("{name} has been asked, and has not answered yet.", name=asked.name)
        )
        return [Action("keep_table", _("Call the hand-over off"), _offer(situation, None), about)]
    about = _("Another laptop becomes the host, and the evening goes on there.")
    barred = "" if _laptops(situation) else _("No other laptop here can host the table.")
    return [Action("move_table", _("Hand the table over"), opens(_laptops_menu), about, barred=barred)]


def _laptops(situation: Situation) -> list[Person]:
    return [
        person for person in situation.room.people if situation.room.hosts and person.id in situation.room.hosts.laptops
    ]


def _laptops_menu(situation: Situation) -> Menu | None:
    items = tuple(
        Action(f"move_table:{each.id}", each.name, _offer(situation, each), _("{name} is asked first.", name=each.name))
        for each in _laptops(situation)
    )
    text = _("The table moves at the end of the hand. The old host can then quit, or play on as a guest.")
    title = _("Whose laptop is to host?")
    return Menu(id="move_table", title=title, text=(text,), items=items) if items else None


def _offer(situation: Situation, person: Person | None) -> Effect:
    sender = situation.room.in_charge if situation.in_charge else situation.host
    return sends(OfferTable(person.id if person else None), closes="all", sender=sender)


def _can_take_over(situation: Situation) -> bool:
    return (
        situation.state.takeover.offered
        and situation.state.status == "reconnecting"
        and "take_over" in situation.device.commands
    )


def _is_asked_to_host(situation: Situation) -> bool:
    hosts = situation.room.hosts
    return (
        situation.state.status == "seated" and hosts is not None and hosts.asked in situation.ours and not hosts.agreed
    )


def _take_over_question(situation: Situation) -> Menu | None:
    if not _can_take_over(situation):
        return None
    text = [_("This laptop can become the host. The other laptops follow by themselves, and the totals are kept.")]
    if situation.view and situation.view.stage not in ("showdown", "over"):
        text.append(_("The hand in play is dealt again."))
    wait = Action("wait", _("Keep waiting"), goes_back, _("The host may still come back."))
    yes = _yes(situation, _("Go on from here"))
    items = (yes, wait) if situation.device.input == "lines" else (wait, yes)  # answer 1 always moves the game on
    return Menu(id="take_over", title=_("The host has gone"), text=tuple(text), items=items, is_question=True)


def _host_question(situation: Situation) -> Menu | None:
    if not (_is_asked_to_host(situation) and situation.room.hosts):
        return None
    text = _("You are asked to host the table on this laptop, from the end of the hand. It must then stay open.")
    refusal = sends(AnswerOffer(yes=False), closes="dialog", sender=situation.room.hosts.asked)
    no = Action("decline", _("No"), refusal, _("The table stays where it is."))
    items = (no, _yes(situation, _("Yes, host it here"))) if "take_over" in situation.device.commands else (no,)
    return Menu(id="host_the_table", title=_("Host the table?"), text=(text,), items=items, is_question=True)


def _yes(situation: Situation, label: str) -> Action:
    effect = commands("take_over", "all")
    if situation.state.takeover.needs_password:
        about = _("Type the table's password, so that newcomers still need it.")
        return Action("take_over", label, effect, about, field=Field(_LONGEST_PASSWORD, secret=True))
    return Action("take_over", label, effect, _("This laptop becomes the host."))


def _moved_notice(move: HostChange, situation: Situation) -> Menu:
    text = what_happened(move, situation.state.lines)
    items = (Action("understood", _("Back to the table"), goes_back),)
    return Menu(id="table_moved", title=_("The table has moved"), text=tuple(text), items=items, is_question=True)
