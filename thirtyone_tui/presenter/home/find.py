"""The ways to another laptop's table: the list of those nearby, a typed address, and a password."""

from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import PROTOCOL_VERSION, clean_text
from thirtyone_tui.app.commands import ChangeSetting, JoinTable
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.presenter.core.actions import (
    Action,
    AppCall,
    Field,
    Menu,
    Outcome,
    Waiting,
    does_nothing,
    goes_back,
)
from thirtyone_tui.presenter.core.dialogs import entry
from thirtyone_tui.presenter.home.situation import Home, how_to_play, own_name, with_name
from thirtyone_tui.presenter.wording import listings

_LONGEST_ADDRESS, _LONGEST_PASSWORD = 100, 200


class TableList(Menu, frozen=True, kw_only=True, tag="menu"):
    """The tables nearby. They are looked for while this dialog is on top."""

    details: tuple[str, ...]
    """For each table, its game and players."""
    verbs: tuple[str, ...]
    """For each table, what choosing it does."""
    obvious: str
    """The id of the table to sit down at without asking, if there is one."""
    is_settled: bool
    """A table has been found, and no other is about to be listed."""
    heading: str
    """The heading of the box that says what to do."""
    progress: str
    """How the search is going, while it has found nothing."""
    how_to_host: str
    """The words that come before the command `thirtyone host`."""
    advice: tuple[str, ...]
    """What to try when a table is not listed. `{key}` stands for the key that opens the address field."""


def join(home: Home) -> Outcome:
    """Goes to the table that the command line named, or else to the list."""
    if named := home.start.table:
        return with_name(home, lambda: _sit_down(home, named, watch=home.start.watch))
    return find(home)


def find(home: Home) -> Outcome:
    picks = replace(home.picks, has_tried_a_table=False)
    return with_name(home, lambda: Outcome(opens=_table_list, picks=picks))


def _table_list(home: Home) -> TableList:
    search, watching, is_eager = home.app.search, home.start.watch, not home.picks.has_tried_a_table
    tables, address = search.tables, _address(home)
    items = tuple(_table(home, each) for each in tables)
    waiting = _("No table yet. You will be seated as soon as one opens.") if is_eager else _("No table yet.")
    text: tuple[str, ...] = () if tables else (_("Nobody has opened a table yet."),)
    if home.is_spoken and not tables:
        text = search.trouble or _("No table has been found yet."), _("You can type the address on the host's screen.")
        items = (Action("keep_waiting", _("Keep looking"), does_nothing),)
    ask_address = Outcome(opens=lambda home: entry(_address(home)), picks=replace(home.picks, has_tried_a_table=True))
    rename = own_name(home.app.name, lambda name: Outcome(command=AppCall(ChangeSetting("name", name))))
    shortcuts = (
        replace(rename, id="rename", label=_("Change my name"), key="rename"),
        Action("type_address", _("Type an address"), lambda _value: ask_address, key="type_address"),
        how_to_play(_("Help")),
    )
    return TableList(
        id="tables",
        title=_("Which table?") if home.is_spoken else _("Tables on this Wi-Fi"),
        status="" if home.is_spoken else _("You are {name}", name=home.name),
        text=text,
        items=items,
        shortcuts=(address,) if home.is_spoken else shortcuts,
        is_question=True,
        typed=address.id,
        details=tuple(map(listings.game_and_players, tables)),
        verbs=tuple(listings.verb(each, watching=watching) for each in tables),
        obvious=_id(only) if is_eager and (only := _only_table(home)) else "",
        is_settled=bool(tables) and not search.unsettled,
        heading=_("CHOOSE A TABLE") if tables else _("LOOKING FOR A TABLE"),
        progress=_("Looking for tables.") if home.is_spoken else search.trouble or waiting,
        how_to_host=_("One of you types:"),
        advice=(
            _("Not listed? Check you are on the host's Wi-Fi, not the guest one."),
            _("Or press [{key}] and type the address shown on the host's screen.", key="{key}"),
        ),
    )


def _only_table(home: Home) -> Listing | None:
    """The one table that holds a seat for this laptop, or else the one table that there is, if it can be joined."""
    search = home.app.search
    match [table for table in search.tables if table.seat_held] or search.tables:
        case [table] if table.seat_held or not search.unsettled:
            return None if listings.obstacle(table, watching=home.start.watch) else table
    return None


def _id(table: Listing) -> str:
    return f"table:{table.key.hex()}"


def _table(home: Home, table: Listing) -> Action:
    watching = home.start.watch
    obstacle = listings.obstacle(table, watching=watching)

    def effect(_value: str) -> Outcome:
        if table.protocol != PROTOCOL_VERSION:
            raise BadInputError(listings.who_must_update(table))
        return _sit_down(home, table, watch=watching or (table.full and not table.seat_held))

    state, about = listings.state(table, watching=watching)
    if home.is_spoken:
        return Action(_id(table), listings.in_one_line(table), effect, about if obstacle == "full" else "")
    return Action(_id(table), table.title, effect, about, value=state, marked=bool(obstacle))


def _address(home: Home) -> Action:
    def effect(typed: str) -> Outcome:
        # People copy the whole command from the host's screen.
        if address := clean_text(typed, _LONGEST_ADDRESS).removeprefix("thirtyone join").strip():
            return replace(_sit_down(home, address, watch=home.start.watch), confirmed=not home.is_spoken)
        raise BadInputError(_("Type the address first."))

    about = _("The host's screen shows it under 'To join', such as 192.168.1.23.")
    return Action("address", _("The table's address"), effect, about, field=Field(_LONGEST_ADDRESS))


def _sit_down(home: Home, table: Listing | str, *, watch: bool, typed_password: str = "") -> Outcome:
    """Calls the table, under a dialog that lets the player give up."""
    start, title = home.start, table if isinstance(table, str) else table.title
    password, is_named = typed_password or start.password, table == start.table

    def refused(error: PlainError) -> Outcome:
        code = error.code if isinstance(error, TurnedAwayError) else ""
        is_scripted = is_named and start.password is not None and not typed_password
        if code in ("password", "wrong_password") and not is_scripted:
            ask = partial(_password, table, title, watch)
            return Outcome(closes="dialog", opens=ask, problem=str(error) if password else "")
        if is_named:
            return home.fails(error)
        if code == "full" and not watch:
            return Outcome(closes="dialog", opens=partial(_no_seat, table, typed_password, str(error)))
        return Outcome(closes="dialog", problem=str(error))

    calling = _("Calling {table}…", table=title)
    give_up = Action("give_up", _("Give up"), goes_back, calling)
    return Outcome(
        picks=replace(home.picks, has_tried_a_table=True),
        opens=lambda _home: Waiting(id="calling", title=_("One moment"), text=(calling,), items=(give_up,)),
        command=AppCall(JoinTable(table, home.name, password, watch), otherwise=refused),
    )


def _password(table: Listing | str, title: str, watch: bool, home: Home) -> Menu:
    def effect(typed: str) -> Outcome:
        if not typed:
            raise BadInputError(_("Type the password first."))
        return replace(_sit_down(home, table, watch=watch, typed_password=typed), confirmed=True)

    about = _("{table} has a password. Ask the host for it.", table=title)
    return entry(Action("password", _("Password"), effect, about, field=Field(_LONGEST_PASSWORD, secret=True)))


def _no_seat(table: Listing | str, typed_password: str, reason: str, home: Home) -> Menu:
    def watch(_value: str) -> Outcome:
        return replace(_sit_down(home, table, watch=True, typed_password=typed_password), confirmed=True)

    items = (
        Action("watch", _("Watch"), watch, _("The host can give you a seat when one is free.")),
        Action("other_table", _("Find another table"), goes_back, _("Back to the list.")),
    )
    return Menu(id="no_seat", title=_("No seat is free"), text=(reason,), items=items, is_question=True)
