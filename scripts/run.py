"""Runs thirtyone from a checkout, in a virtual environment that it makes when needed.

python3 scripts/run.py host        any thirtyone command
python3 scripts/run.py test        the tests; further arguments go to pytest

It keeps to the syntax of Python 3.6, so that an old Python gets as far as saying that it is too old.
"""

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOG = VENV / "install.log"

# What venv or pip says, and what it means. The first that matches wins, since one failure leads to others.
CAUSES = (
    (r"No space left|not enough space|Disk quota", "the disk is full"),
    (r"Permission denied|Read-only file system|Access is denied", "this folder cannot be written to"),
    (r"ensurepip|No module named venv", "this Python lacks venv (on Debian or Ubuntu: sudo apt install python3-venv)"),
    (r"CERTIFICATE_VERIFY_FAILED", "Python distrusts the network (on a Mac, run its Install Certificates.command)"),
    (r"connection broken by|ConnectionError|ProxyError|timed out", "the first run needs the internet"),
    (
        r"(?:No matching distribution found for|requested \(constraint\)|Failed building wheel for) ([\w.-]+)",
        "there is no {package} for Python {version} on {machine} (Python 3.11 to 3.15 on a Mac or a PC has one)",
    ),
)


def cause_of(output: str) -> str:
    for pattern, cause in CAUSES:
        found = re.search(pattern, output)
        if found:
            package = "".join(found.groups())
            return cause.format(package=package, version=platform.python_version(), machine=platform.machine())
    errors = [line for line in output.splitlines() if line.lower().startswith("error")]
    return (errors or output.strip().splitlines() or ["it stopped without a reason"])[-1].rstrip(".")


def set_up(*command: str) -> None:
    settings = dict(os.environ, SKIP_CYTHON="1")  # zeroconf then builds without looking for a compiler
    done = subprocess.run(command, cwd=ROOT, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        cause = cause_of(done.stdout.decode(errors="replace"))
        try:
            LOG.write_bytes(done.stdout)
        except OSError:
            sys.exit(f"thirtyone could not be installed: {cause}.")
        sys.exit(f"thirtyone could not be installed: {cause}; the details are in {LOG}.")


def prepare(target: str) -> None:
    """Installs again only when the dependencies, the Python or the checkout's place have changed."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(inputs + f"{sys.version}{ROOT}".encode()).hexdigest()
    stamp = VENV / "thirtyone-installed"
    installed = stamp.read_text(encoding="utf-8").split() if stamp.exists() and PYTHON.exists() else []
    if installed[:1] == [wanted] and installed[-1].startswith(target):
        return
    print("Setting up in .venv. This happens once, and takes a minute.", file=sys.stderr)
    set_up(sys.executable, "-m", "venv", str(VENV))
    pinned_wheels = ["--constraint", "constraints.txt", "--only-binary", "cffi,cryptography,msgspec,numpy"]
    set_up(str(PYTHON), "-m", "pip", "install", "--no-input", *pinned_wheels, "--editable", target)
    stamp.write_text(f"{wanted} {target}", encoding="utf-8")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"thirtyone needs Python 3.11 or later, and this is Python {platform.python_version()}.")
    if sys.argv[1:2] == ["test"]:
        prepare(".[dev]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[2:]]
    else:
        prepare(".")
        command = [str(PYTHON), "-m", "thirtyone_tui", *sys.argv[1:]]
    if sys.platform == "win32":  # exec would hand the console back to the shell while the game runs
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as stop:
        if sys.platform == "win32" and isinstance(stop.code, str) and not sys.argv[1:] and sys.stdin.isatty():
            input(f"{stop.code}\nPress Enter.")  # after a double click, the window closes with the program
            sys.exit(1)
        raise
