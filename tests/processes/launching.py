"""Starts thirtyone on loopback with a home of its own, and reads what Linux knows of a process."""

import os
import socket
import sys
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

THIRTYONE = (sys.executable, "-m", "thirtyone_tui")

# Systems hand out ports from 32768 up. Below that, test workers keep apart by their process ids.
_PORTS_EACH = 100
_FIRST_PORT = 20000 + os.getpid() % 120 * _PORTS_EACH
_PORTS = cycle(range(_FIRST_PORT, _FIRST_PORT + _PORTS_EACH))


def environment(home: Path, interface: str = "127.0.0.1") -> dict[str, str]:
    return os.environ | {"THIRTYONE_HOME": str(home), "THIRTYONE_INTERFACE": interface}


def free_port() -> int:
    """One that the system will not hand to another process before the caller's has opened it."""
    for port in islice(_PORTS, _PORTS_EACH):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError(f"None of the {_PORTS_EACH} ports from {_FIRST_PORT} can be opened on 127.0.0.1.")


def cpu_seconds(pid: int) -> float:
    """Of the threads that are still alive, to the nanosecond."""
    return sum(int(path.read_bytes().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def resident_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text(encoding="ascii", errors="replace")
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024
