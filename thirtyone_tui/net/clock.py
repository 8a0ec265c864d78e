"""The clock by which a host notices that its laptop has slept."""

import sys
import time


def seconds_since_boot() -> float:
    """This clock runs on during sleep, and nobody can set it. `time.monotonic` stops in sleep except on Windows."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)
