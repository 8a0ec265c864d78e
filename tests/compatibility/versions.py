"""The last release and the working tree, as two programs that know nothing of each other."""

import io
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from tests.processes.launching import environment

RELEASE = "a54fd30"
ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Version:
    python: tuple[str, ...]
    source: Path
    seeded: tuple[str, ...]
    """What Python is given to run it with the same shuffles every time."""

    @property
    def thirtyone(self):
        return (*self.python, *self.seeded)

    def run_python(self, *arguments, home):
        """Returns what it printed."""
        return _run(*self.python, *arguments, env=environment(home))

    def run(self, *arguments, home):
        return self.run_python("-m", "thirtyone_tui", *arguments, home=home)


WORKING_TREE = Version((sys.executable, "-X", "utf8"), ROOT, ("-m", "tests.seeded"))


def install_release(folder):
    """From git, with the dependencies that it pinned. A finished installation in the folder is used again."""
    source, venv, finished = folder / "source", folder / "venv", folder / "finished"
    python = venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    with FileLock(folder / "lock"):
        if not (finished.exists() and python.exists()):
            archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False)
            assert archive.returncode == 0, f"This clone lacks the commit {RELEASE}. Run: git fetch --unshallow"
            with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
                files.extraction_filter = getattr(tarfile, "data_filter", None)
                files.extractall(source)
            uv = {"cwd": source, "env": os.environ | {"UV_NATIVE_TLS": "1"}}
            _run(sys.executable, "-m", "uv", "venv", "--clear", "--python", sys.executable, venv, **uv)
            install = "pip", "install", "--compile-bytecode", "--constraint", "constraints.txt", ".[web]"
            _run(sys.executable, "-m", "uv", *install, "--python", python, **uv)
            finished.touch()
    # -I keeps PYTHONPATH and the current folder, and so the working tree, out of it.
    return Version((str(python), "-I", "-X", "utf8"), source, (str(Path(__file__).with_name("seeded_release.py")),))


def _run(*command, **options):
    done = subprocess.run(
        [*map(str, command)], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False, **options
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout
