"""Builds thirtyone as one file that runs without Python, for the system that builds it.

python scripts/single_file.py [FOLDER]        the default is dist/; it needs uv, which the dev extra has
"""

import os
import platform
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
NAME = f"thirtyone-{SYSTEM}-{platform.machine().lower()}"

# `simulate` starts its workers by running this same file again.
ENTRY = """\
import multiprocessing
import runpy

multiprocessing.freeze_support()
runpy.run_module("thirtyone_tui", run_name="__main__")
"""
# Each imports some of its own modules by name, which PyInstaller cannot follow, or reads files of its own.
WHOLE_PACKAGES = (
    "thirtyone_tui", "anyascii", "chardet", "rich", "shellingham", "textual", "wakepy", "wcwidth", "zeroconf",
)  # fmt: skip
OLDEST_MACOS = "12.0"


def wheel_options(system: str, machine: str) -> list[str]:
    """uv's options for wheels that run on `OLDEST_MACOS`. Left alone, it takes those for the builder's own macOS."""
    if system != "macos":
        return []
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    return ["--python-platform", f"{machine.replace('arm64', 'aarch64')}-apple-darwin"]


def build(folder: Path) -> Path:
    """Builds in a new environment, so that the file holds compiled catalogues and nothing of the developer's."""
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        _run(ROOT, sys.executable, "-m", "uv", "venv", "--quiet", "--python", sys.executable, work / "venv")
        wanted = ["--constraint", "constraints.txt", "--refresh-package", "thirtyone", ".", "pyinstaller"]
        wanted += wheel_options(SYSTEM, platform.machine())
        _run(ROOT, sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", python, *wanted)
        (work / "entry.py").write_text(ENTRY, encoding="ascii")
        options = ["--onefile", "--noupx", "--log-level=ERROR", f"--name={NAME}", f"--distpath={folder}"]
        options += [f"--collect-{part}={package}" for package in WHOLE_PACKAGES for part in ("submodules", "data")]
        # mypyc puts a compiled library's code, such as tomli's, in a top-level module that only C code imports.
        compiled = (work / "venv").glob("**/site-packages/*__mypyc.*")
        options += [f"--hidden-import={path.name.partition('.')[0]}" for path in compiled]
        _run(work, python, "-I", "-m", "PyInstaller", *options, "--exclude-module=tkinter", "entry.py")
    return folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def _run(folder: Path, *command: str | Path) -> None:
    if code := subprocess.call(command, cwd=folder):
        sys.exit(code)


if __name__ == "__main__":
    print(build(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist"))
