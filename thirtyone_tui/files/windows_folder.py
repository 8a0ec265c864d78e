"""The data folder on Windows, and the migration of saved data into it.

Python from the Microsoft Store keeps a private copy of AppData, which no other Python sees and which Windows deletes
with it. So the data lives in Saved Games, and whatever is found in AppData or in those copies is brought there.
"""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

_STORE_COPIES = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/thirtyone"
_LOCKS = shutil.ignore_patterns("*.lock")


@cache
def data_folder(profile: Path, app_data: Path) -> Path:
    """The folder to use, given the user's own folder and `%LOCALAPPDATA%`."""
    folder, former = profile / "Saved Games" / "thirtyone", app_data / "thirtyone"
    if os.path.lexists(folder):
        return folder
    with suppress(OSError):
        former.readlink()
        return former  # its owner has linked it to a place of their own choosing
    if found := [each for each in (former, *app_data.glob(_STORE_COPIES)) if each.is_dir()]:
        try:
            _migrate(sorted(found, key=lambda each: each.stat().st_mtime), folder)
        except OSError:
            return folder if folder.exists() else former  # another app was quicker, or else the next start tries again
    return folder


def _migrate(sources: list[Path], folder: Path) -> None:
    """Makes `folder` from the files of all sources, or not at all. Of two files with one name, the later one wins."""
    draft = folder.with_name(f".thirtyone-{os.getpid()}.draft")
    try:
        for source in sources:
            shutil.copytree(source, draft, ignore=_LOCKS, copy_function=_copy, dirs_exist_ok=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    for source in sources:
        with suppress(OSError):
            source.rename(source.with_name("thirtyone (copied to Saved Games)"))


def _copy(source: str, target: str) -> None:
    """Copies a file and its time, which dates a record without a date. A read-only mark would block a later source."""
    shutil.copyfile(source, target)
    status = Path(source).stat()
    os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))
