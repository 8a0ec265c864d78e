"""A player's lives, as data and in words."""

from typing import Literal

from thirtyone_protocol import Rulebook, Standing
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.scene import Lives
from thirtyone_tui.presenter.wording.lives import counted_lives, counters, is_last_life

_Spare = Literal["", "bare_bill", "donkey", "free_life", "swimming", "welfare"]

_FREE_LIFE: dict[str, _Spare] = {
    "corners": "bare_bill",
    "counters": "donkey",
    "tokens": "free_life",
    "lives": "swimming",
}
# In full, and in brief.
_WORDS = {
    "donkey": (N_("on the donkey"), N_("donkey")),
    "free_life": (N_("on a free life"), N_("free life")),
    "swimming": (N_("swimming"), N_("swimming")),
    "welfare": (N_("on welfare"), N_("welfare")),
    "zombie": (N_("zombie"), N_("zombie")),
    "out": (N_("out"), N_("out")),
    "left": (N_("left"), N_("left")),
}


def lives(book: Rulebook, player: Standing) -> Lives:
    held, last = counters(book, player), is_last_life(player)
    kind = "tokens" if book.own_lives_name else book.lives_name
    spare: _Spare = ""
    if player.status == "in" and not held:
        spare = "welfare" if book.welfare and player.lives == 1 and not player.free_life else _FREE_LIFE[kind]
    both = _WORDS.get(spare or player.status)
    words, brief = map(_, both) if both else [counted_lives(book, held)] * 2
    if player.loot:
        words = _("zombie, {count} loot", count=player.loot)
    return Lives(
        kind=kind,
        status=player.status,
        held=held,
        start=book.lives,
        spare=spare,
        last=last,
        loot=player.loot,
        words=_("{lives}, last life", lives=words) if last else words,
        brief=brief,
    )
