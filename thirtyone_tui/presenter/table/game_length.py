"""How long a game will take, and the offer of its short form."""

from thirtyone_protocol.room import Length, Rulebook, ShorterGame
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.presenter.core.actions import Action, Effect, Menu

_LONG_GAME_MINUTES = 60
_TOO_LONG_FOR_A_RANGE = 120


def length_in_words(length: Length | None) -> str:
    """How long a game takes, as a range, since games vary so much."""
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


def short_form(book: Rulebook) -> ShorterGame | None:
    """The shorter way to play a game that may pass an hour."""
    return book.shorter if book.length and book.length.most_minutes > _LONG_GAME_MINUTES else None


def short_form_question(book: Rulebook, shorter: ShorterGame, deal: Effect, deal_shorter: Effect) -> Menu:
    items = (
        Action("deal", _("Play it in full"), deal, length_in_words(book.length)),
        Action(
            "deal_shorter", _("Play a shorter game"), deal_shorter, f"{length_in_words(shorter.length)} {shorter.how}"
        ),
    )
    text = _("{game} may take more than an hour.", game=book.title)
    return Menu(id="short_form", title=_("A long game?"), text=(text,), items=items, is_question=True)


def _time(minutes: int) -> str:
    if minutes < 60:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
