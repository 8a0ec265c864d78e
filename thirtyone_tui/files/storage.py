"""Where saved data lives, how a file is replaced without ever being half written, and locks between apps.

The system releases a lock however its holder dies.
"""

import os
import secrets
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

_WAITS_FOR_A_BUSY_FILE = (0.01, 0.04, 0.15, 0.3)  # seconds


def home() -> Path:
    """The folder of all saved data. It may not exist yet."""
    if chosen := os.environ.get("THIRTYONE_HOME", "").strip().strip('"'):  # cmd's `set` keeps quotes and spaces
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    usual = user_data_path("thirtyone", appauthor=False)
    if sys.platform == "win32":
        from thirtyone_tui.files.windows_folder import data_folder

        return data_folder(Path.home(), app_data=usual.parent)
    return usual


def check_links() -> None:
    """Raises `PlainError` if the data folder, or anything in it, is a link to something that is missing.

    Otherwise a league on an unplugged drive would look empty, and the evening would not be saved.
    """
    folder = home()
    paths = [*folder.parents, folder]
    with suppress(OSError):
        paths += folder.iterdir()
    for path in paths:
        with suppress(OSError):  # `readlink` refuses whatever is not a link
            if not path.exists():
                raise PlainError(
                    _(
                        "{path} is a link to {target}, which is missing. Connect its drive, or remove the link.",
                        path=path,
                        target=path.readlink(),
                    )
                )


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replaces a file, so that after a crash it holds either what it held or all of `data`. Raises `OSError`.

    A link stays a link, and the file keeps its permissions. A `private` file is readable by its owner alone.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if not private:
                with suppress(OSError):  # the file is new, or its drive has no permissions
                    draft.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
            file.write(data)
            file.flush()
            flush_to_disk(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def flush_to_disk(descriptor: int) -> None:
    """Returns when what was written to an open file would survive a power cut. Raises `OSError`."""
    if sys.platform == "darwin":  # where `fsync` stops at the drive's cache
        import fcntl

        with suppress(OSError):  # network drives do not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses to replace a file for the moment that a virus scanner or a sync program has it open."""
    for seconds in _WAITS_FOR_A_BUSY_FILE if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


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
