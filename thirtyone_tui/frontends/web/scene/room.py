"""The parts of a scene that outlast a hand: the title, the rules, the lobby and the talk."""

from thirtyone_protocol import OptionRow, Person, Rulebook
from thirtyone_tui.frontends.web.scene.parts import Json, Moment, who
from thirtyone_tui.presenter import narration as say

_LINES_SHOWN = 60


def title(now: Moment) -> Json:
    view, room = now.state.view, now.room
    if view is None:
        facts = ["Waiting to start"]
    elif view.stage == "over":
        facts = [say.plural(view.hand, "hand"), say.plural(max(round(room.seconds / 60), 1), "minute")]
    else:
        pot = say.pot(now.voice, view)
        facts = ["Last hand" if view.last_hand else f"Hand {view.hand}", f"Playing for {pot}" if pot else ""]
    facts.append("Coach on" if room.settings.coach else "")
    return {
        "name": now.voice.rulebook.title if view else room.title,
        "facts": " · ".join(filter(None, facts)),
        "warning": "The game is paused." if room.settings.paused else room.trouble,
    }


def rules(book: Rulebook) -> Json:
    return {
        "title": book.title,
        "summary": book.summary,
        "ranking": book.ranking,
        "facts": [
            {"label": "Each starts with", "value": say.lives(book, book.lives)},
            {"label": "Stake", "value": say.money(book.stake, book.stake_unit) if book.stake else "for fun"},
            {"label": "A game takes", "value": f"about {book.expected_minutes} min"},
        ],
        "changes": [f"{row.label}: {_in_force(row)}" for row in book.options if row.key in book.changes],
        "sections": [{"heading": section.heading, "paragraphs": section.paragraphs} for section in book.sections],
    }


def _in_force(row: OptionRow) -> str:
    return next((choice.label for choice in row.choices if choice.value == row.value), row.value)


def lobby(now: Moment) -> Json:
    present = [person for person in now.room.people if person.presence != "left"]
    return {
        "people": [
            {"who": who(now, person), "note": _note(now, person), "ready": person.ready or person.robot is not None}
            for person in sorted(present, key=lambda person: person.role != "player")
        ]
    }


def _note(now: Moment, person: Person) -> str:
    if person.presence == "away":
        return "away"
    if person.role == "watcher":
        return "watching"
    if person.robot is not None:
        return f"computer, {person.robot}"
    if person.sitting_out:
        return "sitting out"
    if person.id == now.room.in_charge:
        return "host"
    return "ready" if person.ready else "not ready yet"


def talk(now: Moment) -> list[Json]:
    me = now.me
    return [
        {
            "number": line.number,
            "kind": line.kind,
            "by": line.by,
            "text": line.text if line.kind == "chat" else say.line(line, now.room, me.id),
            "mine": line.by == me.name,
            "urgent": line.to == me.id,
        }
        for line in list(now.state.lines)[-_LINES_SHOWN:]
    ]
