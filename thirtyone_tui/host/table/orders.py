"""What only the person in charge may ask for."""

from thirtyone_protocol import (
    AddRobot,
    Deal,
    DealIn,
    HandOver,
    LastHand,
    MoveSeat,
    Order,
    PersonId,
    Remove,
    SetRole,
    SetRules,
    SetTable,
    StandIn,
    TableSettings,
    ToLobby,
    clean_text,
)
from thirtyone_protocol.room import Role
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui import bots, engine
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Cleared, Member, Reordered, Stepped
from thirtyone_tui.host.table import admission, dealing, timers
from thirtyone_tui.host.table.table_state import TableState
from thirtyone_tui.host.table.totals import MOST_UNITS
from thirtyone_tui.rules import build

_SWITCHES = {
    "paused": ("The game is paused.", "The game goes on."),
    "locked": ("The table is locked.", "The table is open to newcomers."),
    "coach": ("The coach is on, for everyone.", "The coach is off."),
    "show_moves": ("Everyone's last move stays in view.", "Only the latest move is shown."),
}


def obey(sitting: TableState, member: Member, order: Order) -> None:
    _may_give_orders(sitting, member)
    match order:
        case Deal():
            _deal(sitting, order.number)
        case SetRules():
            _set_rules(sitting, order)
        case SetTable():
            _set_table(sitting, order.settings)
        case AddRobot():
            _add_robot(sitting, order.level)
        case Remove():
            admission.remove(sitting, _guest(sitting, order.person, member))
        case MoveSeat():
            _move_seat(sitting, _member(sitting, order.person), order.place)
        case SetRole():
            _set_role(sitting, _member(sitting, order.person), order.role, member)
        case StandIn():
            timers.stand_in(sitting, _away(sitting, order.person))
        case DealIn():
            _deal_in(sitting, _member(sitting, order.person))
        case HandOver():
            _hand_over(sitting, _away(sitting, order.person), _member(sitting, order.to))
        case LastHand():
            _last_hand(sitting)
        case ToLobby():
            _to_lobby(sitting)


def _may_give_orders(sitting: TableState, member: Member) -> None:
    if member != sitting.in_charge():
        raise BadInputError("Only the host can do that.")
    if sitting.has_played_its_games:
        raise BadInputError("That was the last game, and the table is closing.")


def _member(sitting: TableState, person: PersonId) -> Member:
    member = sitting.evening.members.get(person)
    if member is None or member.left:
        raise BadInputError("That person is no longer at the table.")
    return member


def _guest(sitting: TableState, person: PersonId, in_charge: Member) -> Member:
    member = _member(sitting, person)
    if sitting.is_hosting(member) or member == in_charge:
        raise BadInputError("The host cannot be removed.")
    return member


def _away(sitting: TableState, person: PersonId) -> Member:
    member = _member(sitting, person)
    if sitting.is_available(member):
        raise BadInputError(f"{member.name} is here.")
    if member.role == "watcher":
        raise BadInputError(f"{member.name} is only watching.")
    return member


def _between_games(sitting: TableState) -> None:
    if sitting.evening.game:
        raise BadInputError("That has to wait until this game is over.")


def _deal(sitting: TableState, number: int) -> None:
    if not sitting.is_current(number):
        raise BadInputError("The cards have been dealt already.")
    if sitting.evening.settings.paused:
        raise BadInputError("The game is paused.")
    dealing.deal_next(sitting)


def _set_rules(sitting: TableState, order: SetRules) -> None:
    evening = sitting.evening
    if evening.phase != "lobby":
        raise BadInputError("The rules can be changed in the lobby, between games.")
    rules = build(order.preset, order.changes, clean_text(order.title, MAX_TITLE))
    if len(evening.players) > rules.most_players:
        seated = len(evening.players)
        raise BadInputError(f"{rules.title} has cards for {rules.most_players} players, and {seated} are at the table.")
    if rules.stake and not evening.ledger.can_count(rules.stake_unit):
        raise BadInputError(f"Tonight's totals are in {MOST_UNITS} units already. Play for one of those.")
    if rules != evening.rules:
        evening.arrange(rules, evening.settings)
        sitting.company.ready.clear()  # nobody is ready for rules that they have not seen


def _set_table(sitting: TableState, settings: TableSettings) -> None:
    before = sitting.evening.settings
    if settings == before:
        return
    sitting.evening.arrange(sitting.evening.rules, settings)
    for switch, (on, off) in _SWITCHES.items():
        if getattr(settings, switch) != getattr(before, switch):
            sitting.talk.announce(on if getattr(settings, switch) else off)
    if settings.turn_clock != before.turn_clock:
        seconds = settings.turn_clock
        sitting.talk.announce(f"A turn may take {seconds} seconds." if seconds else "The turn clock is off.")
    if (settings.paused, settings.turn_clock) != (before.paused, before.turn_clock):
        sitting.restart_clock()


def _add_robot(sitting: TableState, level: str) -> None:
    if level not in bots.LEVELS:
        raise BadInputError(f"A computer player is one of: {', '.join(bots.LEVELS)}.")
    admission.add_robot(sitting, level)


def _move_seat(sitting: TableState, member: Member, place: int) -> None:
    _between_games(sitting)
    evening = sitting.evening
    if member.role == "watcher":
        raise BadInputError(f"{member.name} is only watching.")
    players = [each.id for each in evening.players if each != member]
    players.insert(place, member.id)
    evening.write(Reordered((*players, *(person for person in evening.members if person not in players))))


def _set_role(sitting: TableState, member: Member, role: Role, in_charge: Member) -> None:
    if role == member.role:
        return
    if member.is_tables_robot:
        raise BadInputError("A computer player does not watch. Remove it instead.")
    if sitting.is_hosting(member) and member != in_charge:
        raise BadInputError("That is for the host to decide.")
    if role == "player":
        admission.require_place(sitting)
    sitting.evening.amend(member.id, role=role, sitting_out=False, joining=False, replacement=None)
    sitting.talk.announce(f"{member.name} is now a {role}.")


def _deal_in(sitting: TableState, member: Member) -> None:
    evening, game = sitting.evening, sitting.evening.game
    if game is None:
        raise BadInputError("Everyone at the table is dealt into the next game.")
    if evening.seat_of(member.id) is not None:
        raise BadInputError(f"{member.name} has had a seat in this game, and is dealt into the next.")
    if member.sitting_out or evening.is_taking_over(member.id):
        raise BadInputError(f"{member.name} is not waiting for a seat.")
    if len(game.players) + sum(each.joining for each in evening.players if each != member) >= game.rules.most_players:
        raise BadInputError(f"This game has room for {game.rules.most_players} players.")
    if game.in_play_off:
        raise BadInputError("This is the last hand.")
    if member.role == "watcher":
        admission.require_place(sitting)
    evening.amend(member.id, role="player", joining=True)
    sitting.talk.announce(f"{member.name} is dealt into the next hand, on the fewest lives.")


def _hand_over(sitting: TableState, member: Member, laptop: Member) -> None:
    evening = sitting.evening
    if sitting.is_hosting(member):
        raise BadInputError("The host's seat stays on the host's laptop.")
    if evening.has_played(laptop.id) or laptop.owner or laptop.robot or not sitting.company.is_here(laptop.id):
        raise BadInputError("A seat can go only to somebody who is here and has not played tonight.")
    for each in (laptop, member):
        if evening.is_taking_over(each.id):
            raise BadInputError(f"{each.name} is taking over a seat already.")
    evening.amend(laptop.id, joining=False)
    evening.amend(member.id, replacement=laptop.id)
    sitting.talk.announce(f"From the next deal, {member.name}'s seat is played from {laptop.name}'s laptop.")


def _last_hand(sitting: TableState) -> None:
    sitting.evening.write(Stepped(engine.CallLastHand()))
    game = sitting.evening.game
    which = "The next hand" if game and game.showdown else "This hand"
    sitting.talk.announce(f"{which} is the last. The most lives wins, and level leaders play on.")


def _to_lobby(sitting: TableState) -> None:
    _between_games(sitting)
    if sitting.evening.phase == "over":
        sitting.evening.write(Cleared())
        sitting.company.ready.clear()
        sitting.company.guesses.clear()
