"""Locks between apps on one laptop. The system releases them however their holder dies."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


def try_lock(path: Path, *, patience: float = 0) -> "BaseFileLock | None":
    """Locks `path` through a `.lock` file beside it. Returns None if another app holds it. Raises `OSError`."""
    from filelock import FileLock, Timeout

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(path.with_suffix(".lock"), mode=0o600, thread_local=False)
    try:
        lock.acquire(timeout=patience, poll_interval=0.01)
    except Timeout:
        return None
    return lock


def remove_locked(path: Path, lock: "BaseFileLock") -> None:
    """Removes the file for good, and then its lock. Raises `OSError`."""
    try:
        path.unlink(missing_ok=True)
    finally:
        lock.release()
    path.with_suffix(".lock").unlink(missing_ok=True)
