"""Where saved data lives, and how a file is replaced without ever being half written."""

import os
import secrets
from pathlib import Path


def home() -> Path:
    """The folder of all saved data. It may not exist yet."""
    if moved := os.environ.get("THIRTYONE_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path

    return user_data_path("thirtyone", appauthor=False)


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """After a crash the file holds either what it held or all of `data`. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
