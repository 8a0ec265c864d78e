"""Saves a table's finished games on the host's own laptop, whether or not anybody sits at it."""

import logging
import threading
from collections.abc import Mapping

_log = logging.getLogger(__name__)


class GameSaver:
    def __init__(self) -> None:
        self._seen: Mapping[str, bytes] = {}
        self._unsaved: dict[str, bytes] = {}

    def update(self, records: Mapping[str, bytes], *, closing: bool) -> None:
        """`records` is replaced when a game ends. One that the disk refuses is tried again then, and on closing."""
        if not records or (records is self._seen and not closing):
            return
        from thirtyone_tui.records.saved_games import keep, remember

        self._unsaved |= {game: record for game, record in records.items() if game not in self._seen}
        self._seen = records
        for game, record in list(self._unsaved.items()):
            try:
                path = keep(game, record)
            except OSError as error:
                _log.info("A finished game could not be saved: %s", error.strerror)
                continue
            del self._unsaved[game]
            if path:  # replaying a long game here would hold the table up
                threading.Thread(target=remember, args=(path,)).start()
