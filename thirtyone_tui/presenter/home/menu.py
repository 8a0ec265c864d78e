"""The main menu, and where the command line leads instead of it.

What an entry leads to is imported when it is chosen, since the first paint waits for every import.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.actions import Action, Menu, Outcome
from thirtyone_tui.presenter.home import own_table
from thirtyone_tui.presenter.home.situation import Home, HomePicks, how_to_play, quit_action


class MenuEntry(NamedTuple):
    id: str
    label: str
    about: str
    begin: Callable[[Home], Outcome]


def _join(home: Home) -> Outcome:
    from thirtyone_tui.presenter.home.find import join

    return join(home)


def _play(home: Home) -> Outcome:
    from thirtyone_tui.presenter.home.solo import play_the_computer

    return play_the_computer(home)


def _learn(home: Home) -> Outcome:
    from thirtyone_tui.presenter.home.solo import learn

    return learn(home)


def _replays(home: Home) -> Outcome:
    from thirtyone_tui.ledger.league.selection import Selection
    from thirtyone_tui.presenter.league.past_games import games_menu
    from thirtyone_tui.presenter.league.reader import Reader
    from thirtyone_tui.presenter.league.replay import open_replay

    if home.start.replay:
        return open_replay(home.device, home.app.league.background, home.start.replay)
    return Reader(home.app.league, home.device, Selection("all")).start(games_menu)


def _league(home: Home) -> Outcome:
    from thirtyone_tui.presenter.league.reader import Reader
    from thirtyone_tui.presenter.league.standings import standings

    return Reader(home.app.league, home.device).start(standings)


# fmt: off
ENTRIES = (
    MenuEntry("host", N_("Host a table"), N_("Open a table on this Wi-Fi, for other laptops and phones to join."),
              own_table.host),
    MenuEntry("join", N_("Join a table"), N_("Sit down at a table that somebody on this Wi-Fi has opened."), _join),
    MenuEntry("play", N_("Play the computer"), N_("Any of the games, against robots, with a coach at your side."),
              _play),
    MenuEntry("share", N_("Share this laptop"), N_("Two or more people, one laptop, no network. Pass it round."),
              own_table.share),
    MenuEntry("learn", N_("Learn"), N_("Three guided hands of any game. It takes about five minutes."), _learn),
    MenuEntry("replays", N_("Replays"), N_("Step through a finished game with every card face up."), _replays),
    MenuEntry("league", N_("League"), N_("Wins, knocks and winnings, from the games saved on this laptop."), _league),
)
# fmt: on


def as_asked(home: Home) -> Outcome:
    """The first step of what the command line asked for."""
    if home.start.kind == "play":
        return own_table.play_at_once(home)
    return next((each.begin(home) for each in ENTRIES if each.id == home.start.kind), Outcome())


def main_menu(home: Home) -> Menu:
    from thirtyone_tui.presenter.home import settings

    def action(entry: MenuEntry) -> Action:
        chosen = replace(home, picks=HomePicks(entry.id))
        about = "" if home.is_spoken else _(entry.about)
        return Action(entry.id, _(entry.label), lambda _value: replace(entry.begin(chosen), picks=chosen.picks), about)

    # In lines of text the first answer always leads to a game, with nobody else needed.
    entries = sorted(ENTRIES, key=lambda entry: home.is_spoken and entry.id != "play")
    about = N_("Your name, colours, suits, the bell and more.")
    own_settings = MenuEntry("settings", N_("Settings"), about, lambda home: settings.open_settings(home.app))
    items = (*map(action, entries), settings.language(home.device), action(own_settings), quit_action())
    return Menu(
        id="main_menu",
        title=_("Main menu"),
        status=_("You are {name}", name=home.app.name) if home.app.name and not home.is_spoken else "",
        items=items,
        first=next((index for index, item in enumerate(items) if item.id == home.picks.menu_entry), 0),
        shortcuts=(how_to_play(_("How to play")),),
        is_question=True,
    )
