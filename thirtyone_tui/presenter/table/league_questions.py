"""When the league's questions may be put at a table: between games, and about new laptops once in each pause."""

from collections.abc import Iterator
from functools import partial

from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.presenter.core.actions import Dialog, DialogBuilder
from thirtyone_tui.presenter.league import sharing
from thirtyone_tui.presenter.league.reader import Reader
from thirtyone_tui.presenter.table.situation import Situation


def sharing_questions(situation: Situation, saved: SavedLeague) -> Iterator[tuple[str, DialogBuilder]]:
    """The questions about sharing the league, each with its name."""
    reader, is_pause = Reader(saved, situation.device), _is_between_games(situation)
    about_laptops = partial(_between_games, reader.kept(partial(sharing.sharing_question, reader)))
    yield from ((name, about_laptops) for name in _names_about_laptops(situation, saved, is_pause=is_pause))
    was_asked = "old_games" in situation.picks.questions_asked
    if was_asked or (is_pause and sharing.has_old_games_to_ask_about(saved)):
        yield "old_games", partial(_between_games, reader.kept(partial(sharing.old_games_question, reader)))


def _names_about_laptops(situation: Situation, saved: SavedLeague, *, is_pause: bool) -> Iterator[str]:
    """The names under which the question about laptops is pending.

    A name is "share", the pause in which it was asked, and the people whom it was about. It lasts for that pause, so
    that latecomers wait for the next, and for as long as one of its people is put off.
    """
    new, pause = {str(each.person) for each in sharing.new_laptops(saved)}, str(situation.room.games)
    unasked, may_ask = set(new), is_pause
    for name in situation.picks.questions_asked:
        match name.split(":"):
            case ["share", asked_in, *people] if asked_in == pause or new.intersection(people):
                unasked.difference_update(people)
                may_ask = may_ask and asked_in != pause
                yield name
    if unasked and may_ask:
        yield ":".join(["share", pause, *sorted(new)])


def _between_games(question: DialogBuilder, situation: Situation) -> Dialog | None:
    return question(situation) if _is_between_games(situation) else None


def _is_between_games(situation: Situation) -> bool:
    """Whether the table is between games. A game's results are left in sight until somebody is ready for the next."""
    has_seen_results = situation.at_results and any(
        person.ready and not person.robot for person in situation.room.people
    )
    return (
        situation.state.status == "seated"
        and (situation.view is None or has_seen_results)
        and not situation.picks.showdown
    )
