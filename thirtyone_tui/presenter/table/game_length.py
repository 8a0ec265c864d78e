"""How long a game will take, in words."""

from thirtyone_protocol.room import Length
from thirtyone_tui.i18n import _, ngettext

_TOO_LONG_FOR_A_RANGE = 120


def length_in_words(length: Length | None) -> str:
    """A range, since games vary so much."""
    if length is None:
        return ""
    least, most = length.fewest_minutes, length.most_minutes
    if least == most:
        time = _("about {time}", time=_time(most))
    elif most >= _TOO_LONG_FOR_A_RANGE:
        time = _("up to {time}", time=_time(most))
    else:
        time = _("{least}-{most} min", least=least, most=most)
    if length.fewest_hands == length.most_hands:
        return ngettext("{count} hand, {time}.", "{count} hands, {time}.", length.most_hands, time=time)
    return _("{least} to {most} hands, {time}.", least=length.fewest_hands, most=length.most_hands, time=time)


def _time(minutes: int) -> str:
    if minutes < 60:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
