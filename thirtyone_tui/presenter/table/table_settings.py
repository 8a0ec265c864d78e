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
"""By milliseconds."""


def table_settings_menu(now: Situation) -> Menu:
    return Menu(id="table_settings", title=_("Table settings"), items=table_settings(now))


def table_settings(now: Situation) -> tuple[Action, ...]:
    settings = now.room.settings
    clocks = {
        seconds: ngettext("{count} second", "{count} seconds", seconds) if seconds else _("off")
        for seconds in sorted({*_TURN_CLOCKS, settings.turn_clock})
    }
    switch = {0: _("off"), 1: _("on")}
    rows = (
        _setting(now, "turn_clock", _("Turn clock"), _("After a warning, the computer moves for a slow player."),
                 clocks, settings.turn_clock, lambda seconds: SetTable(replace(settings, turn_clock=seconds))),
        _setting(now, "show_moves", _("Show moves"),
                 _("Keeps each seat's last move in view, and names the cards in the log."),
                 switch, settings.show_moves, lambda on: SetTable(replace(settings, show_moves=bool(on)))),
        _setting(now, "coach", _("Coach"), _("Anyone may ask for a tip on their turn. Everyone can see that it is on."),
                 switch, settings.coach, lambda on: SetTable(replace(settings, coach=bool(on)))),
        _setting(now, "locked", _("Locked"), _("Nobody new can join. Those who have a seat can always come back."),
                 switch, settings.locked, lambda on: SetTable(replace(settings, locked=bool(on)))),
        _pace(now),
    )  # fmt: skip
    return tuple(row for row in rows if row.id != "table:locked" or now.device.table != "solo")


def _pace(now: Situation) -> Action:
    pace = now.room.pace
    labels = {
        each: _(_PACES[each]) if each in _PACES else _("{milliseconds} ms", milliseconds=each)
        for each in sorted({*_PACES, pace}, reverse=True)
    }
    about = _("How long the computer waits before it moves, so that people can follow.")
    return replace(_setting(now, "pace", _("Pace"), about, labels, pace, SetPace), marked=False)


def only_the_host(now: Situation) -> str:
    """Why a setting is barred, if it is."""
    return now.unless_in_charge(_("Only the host can change the game."))


def changing(now: Situation, action_id: str, *requests: Request) -> Outcome:
    picks = replace(now.picks, settings_changed=now.picks.settings_changed | {action_id})
    return Outcome(requests=requests, picks=picks)


def _setting(
    now: Situation,
    name: str,
    label: str,
    about: str,
    labels: dict[int, str],
    value: int,
    changed: Callable[[int], Request],
) -> Action:
    choices = tuple(Choice(str(number), text) for number, text in labels.items())

    def change(chosen: str) -> Outcome:
        return changing(now, f"table:{name}", changed(int(one_of(choices, chosen))))

    return Action(
        f"table:{name}", label, change, about,
        barred=only_the_host(now), value=labels[value], marked=bool(value), choices=choices, chosen=str(int(value)),
    )  # fmt: skip
