"""Keeps the host's laptop from falling asleep while others play at its table. A closed lid still sleeps."""

import logging
import sys
import threading
from concurrent.futures import Future, wait

_log = logging.getLogger(__name__)


def keep_awake_until(finished: Future[None]) -> None:
    """Keeps the laptop awake from a thread, since wakepy is slow to import and waits for the desktop.

    Returns at once.
    """

    def keep_awake() -> None:
        from wakepy import keep

        # On battery, Windows' Modern Standby ends a request after five minutes unless the display stays on too.
        stay_awake = keep.presenting if sys.platform == "win32" else keep.running
        with stay_awake(on_fail="pass") as mode:  # a server has no desktop to ask, and does not sleep
            _log.info("Keeping this laptop awake: %s", mode.active)
            wait([finished])

    threading.Thread(target=keep_awake, name="keep awake", daemon=True).start()
