"""Runs thirtyone from a checkout, in a virtual environment that it makes when needed.

python3 scripts/run.py host        any thirtyone command
python3 scripts/run.py test        the tests; further arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(extras: str) -> None:
    """Installs again only when the dependencies, the Python or the checkout's place have changed."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(inputs + f"{sys.version}{ROOT}".encode()).hexdigest()
    stamp = VENV / "thirtyone-installed"
    installed = stamp.read_text(encoding="utf-8").split() if stamp.exists() and PYTHON.exists() else []
    if installed[:1] == [wanted] and installed[-1].startswith(extras):
        return
    print("Setting up in .venv. This happens once, and takes a minute.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "--constraint", "constraints.txt", "--editable", f".[{extras}]"], cwd=ROOT):
        sys.exit("Could not install what thirtyone needs. The first run needs the internet.")
    stamp.write_text(f"{wanted} {extras}", encoding="utf-8")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python may be asked to run
        sys.exit("thirtyone needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        prepare("web,dev")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]]
    else:
        prepare("web")
        command = [str(PYTHON), "-m", "thirtyone_tui", *arguments]
    if sys.platform == "win32":  # exec would hand the console back to the shell while the game runs
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
