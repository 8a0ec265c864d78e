"""Keeps the host's laptop from falling asleep while others play at its table. A closed lid still sleeps."""

import logging
import threading
from concurrent.futures import Future, wait

_log = logging.getLogger(__name__)


def keep_awake_until(finished: Future[None]) -> None:
    """In a thread, because wakepy is slow to import and waits for the desktop's answer."""

    def keep_awake() -> None:
        from wakepy import keep

        with keep.running(on_fail="pass") as mode:  # a server has no desktop to ask, and does not sleep
            _log.info("Keeping this laptop awake: %s", mode.active)
            wait([finished])

    threading.Thread(target=keep_awake, name="keep awake", daemon=True).start()
