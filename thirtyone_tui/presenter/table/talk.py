"""Chat, reactions, nudges and the table's notices."""

import thirtyone_protocol as wire
from thirtyone_protocol import Line, React, clean_text
from thirtyone_protocol.room import Reaction
from thirtyone_protocol.text import MAX_CHAT
from thirtyone_tui.client.league.saved_league import Arrival
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.i18n.received import received
from thirtyone_tui.presenter.core.actions import Action, ChatDialog, Field, Outcome, sends
from thirtyone_tui.presenter.core.scene import Remark
from thirtyone_tui.presenter.table.situation import Situation

# The picture, the button's label, and what the table is told.
_REACTIONS: dict[Reaction, tuple[str, str, str]] = {
    "clap": ("👏", N_("Clap"), N_("{name} applauds")),
    "laugh": ("😄", N_("Laugh"), N_("{name} laughs")),
    "wow": ("😮", N_("Wow"), N_("{name} gasps")),
    "groan": ("😩", N_("Groan"), N_("{name} groans")),
}
_ANY_REACTION = ("", "", N_("{name} reacts"))
_LINES_SHOWN = 60


def talk(situation: Situation) -> tuple[Remark, ...]:
    """What was said at the table, and among it the news of games that have come to this laptop."""
    said = [(line.number, remark(situation, line)) for line in list(situation.state.lines)[-_LINES_SHOWN:]]
    arrivals = enumerate(situation.state.league.arrivals if situation.state.league else ())
    said += [(arrival.after_line, _news_of(arrival, -1 - index)) for index, arrival in arrivals]
    return tuple(each for _line, each in sorted(said, key=lambda each: each[0]))


def remark(situation: Situation, line: Line) -> Remark:
    return Remark(
        number=line.number,
        kind=line.kind,
        by=line.by,
        text=_text(situation, line),
        mine=line.by == situation.me.name,
        urgent=line.to in situation.ours,
    )


def last_line(situation: Situation) -> int:
    return situation.state.lines[-1].number if situation.state.lines else 0


def unread(situation: Situation) -> int:
    new = (line for line in situation.state.lines if line.number > situation.picks.lines_read)
    return sum(line.kind == "chat" and line.by != situation.me.name for line in new)


def chat(situation: Situation) -> ChatDialog:
    say = Action("say", _("Send"), _say, _("Everyone at the table will see it."), "confirm", field=Field(MAX_CHAT))
    reactions = tuple(
        Action(f"react:{name}", _(label), sends(React(name)), value=picture if _has_pictures(situation) else "")
        for name, (picture, label, _told) in _REACTIONS.items()
    )
    return ChatDialog(id="chat", title=_("Table talk"), say=say, reactions=reactions)


def _news_of(arrival: Arrival, number: int) -> Remark:
    """News of games as a remark. Its number is below zero, so that it is none of the table's."""
    if arrival.games is None:
        text = _("Games are coming into your league from {name}. You can play meanwhile.", name=arrival.name)
    else:
        text = ngettext(
            "{count} game has come into your league from {name}.",
            "{count} games have come into your league from {name}.",
            arrival.games,
            name=arrival.name,
        )
    return Remark(number=number, kind="notice", by="", text=text, mine=False, urgent=False)


def _has_pictures(situation: Situation) -> bool:
    return not (situation.device.ascii or situation.device.input == "lines")


def _say(typed: str) -> Outcome:
    if text := clean_text(typed, MAX_CHAT):
        return Outcome(requests=(wire.Chat(text),))
    raise BadInputError(_("Type a message first."))


def _text(situation: Situation, line: Line) -> str:
    if line.kind == "reaction":
        picture, _label, told = next((each for name, each in _REACTIONS.items() if name == line.text), _ANY_REACTION)
        return f"{_(told, name=line.by)} {picture if _has_pictures(situation) else ''}".rstrip()
    if line.kind == "nudge" and (line.to,) == situation.ours:
        return _("{name} nudges you: it is your turn.", name=line.by)
    return line.text if line.kind == "chat" else received(line.phrase, line.text)
