"""How the table is run, whatever the game."""

from collections.abc import Callable

from msgspec.structs import replace

from thirtyone_protocol import Choice, Request, SetPace, SetTable
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Menu, Outcome, one_of
from thirtyone_tui.presenter.table.situation import Situation

_TURN_CLOCKS = (0, 15, 30, 60, 120)
_USUAL_PACE = 1000
_PACES = {2000: N_("slow"), _USUAL_PACE: N_("steady"), 400: N_("quick"), 0: N_("no pauses")}
"""The name of each pace, by its milliseconds."""


def table_settings_menu(situation: Situation) -> Menu:
    return Menu(id="table_settings", title=_("Table settings"), items=table_settings(situation))


def table_settings(situation: Situation) -> tuple[Action, ...]:
    settings = situation.room.settings
    clocks = {
        seconds: ngettext("{count} second", "{count} seconds", seconds) if seconds else _("off")
        for seconds in sorted({*_TURN_CLOCKS, settings.turn_clock})
    }
    switch = {0: _("off"), 1: _("on")}
    rows = (
        _setting(situation, "turn_clock", _("Turn clock"), _("After a warning, the computer moves for a slow player."),
                 clocks, settings.turn_clock, lambda seconds: SetTable(replace(settings, turn_clock=seconds))),
        _setting(situation, "show_moves", _("Show moves"),
                 _("Keeps each seat's last move in view, and names the cards in the log."),
                 switch, settings.show_moves, lambda on: SetTable(replace(settings, show_moves=bool(on)))),
        _setting(situation, "coach", _("Coach"),
                 _("Anyone may ask for a tip on their turn. Everyone can see that it is on."),
                 switch, settings.coach, lambda on: SetTable(replace(settings, coach=bool(on)))),
        _setting(situation, "locked", _("Locked"),
                 _("Nobody new can join. Those who have a seat can always come back."),
                 switch, settings.locked, lambda on: SetTable(replace(settings, locked=bool(on)))),
        _pace(situation),
    )  # fmt: skip
    return tuple(row for row in rows if row.id != "table:locked" or situation.device.table != "solo")


def _pace(situation: Situation) -> Action:
    pace = situation.room.pace
    labels = {
        each: _(_PACES[each]) if each in _PACES else _("{milliseconds} ms", milliseconds=each)
        for each in sorted({*_PACES, pace}, reverse=True)
    }
    about = _("How long the computer waits before it moves, so that people can follow.")
    return replace(_setting(situation, "pace", _("Pace"), about, labels, pace, SetPace), marked=False)


def only_the_host(situation: Situation) -> str:
    """Why a setting is barred, if it is."""
    return situation.unless_in_charge(_("Only the host can change the game."))


def changing(situation: Situation, action_id: str, *requests: Request) -> Outcome:
    picks = replace(situation.picks, settings_changed=situation.picks.settings_changed | {action_id})
    return Outcome(requests=requests, picks=picks)


def _setting(
    situation: Situation,
    name: str,
    label: str,
    about: str,
    labels: dict[int, str],
    value: int,
    changed: Callable[[int], Request],
) -> Action:
    choices = tuple(Choice(str(number), text) for number, text in labels.items())

    def change(chosen: str) -> Outcome:
        return changing(situation, f"table:{name}", changed(int(one_of(choices, chosen))))

    return Action(
        f"table:{name}", label, change, about,
        barred=only_the_host(situation), value=labels[value], marked=bool(value),
        choices=choices, chosen=str(int(value)),
    )  # fmt: skip
