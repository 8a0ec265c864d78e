"""Keeps the records of play that was set aside, where the league does not count them."""

import logging

from thirtyone_protocol.takeover import Progress
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.takeover.log import REPLAY_ERRORS, read_log
from thirtyone_tui.records import RecordWriter
from thirtyone_tui.records.saved_games import set_aside
from thirtyone_tui.rules import preset

_log = logging.getLogger(__name__)


def records_beyond(log: bytes, kept: Progress) -> dict[str, str]:
    """The text of each game that went further than `kept`, by its id."""
    evening = Evening("", preset("scat"), ())
    writers: dict[str, RecordWriter] = {}
    for entry in read_log(log).entries:
        before = evening.guest_log.progress
        evening.apply(entry)
        after = evening.guest_log.progress
        if evening.match and after != before and (after.hands > kept.hands or after.games > kept.games):
            writers[evening.match.id] = evening.match.writer
    return {game: writer.text() for game, writer in writers.items()}


def set_records_aside(log: bytes, kept: Progress) -> None:
    """The same game may yet be finished at the table that goes on, and is then saved under its id as usual."""
    try:
        for game, text in records_beyond(log, kept).items():
            if game.isalnum():  # the log came from another laptop, and this names a file
                set_aside(game, text.encode())
    except REPLAY_ERRORS as error:
        _log.info("Play that was set aside could not be saved: %s", type(error).__name__)
