"""The wheel and a git URL, installed outside the checkout by each installer that the README names."""

import sys
from pathlib import Path

import pytest

from tests.packaging import installing
from tests.packaging.installing import ROOT, UV, run

pytestmark = installing.SLOW_ON_POSIX


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    if request.param == "git":
        # The pip that comes with Python 3.11 takes no URL without a host.
        return f"thirtyone @ git+{ROOT.as_uri().replace('file://', 'file://localhost', 1)}"
    run(*UV, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
    return f"thirtyone @ {next(tmp_path.glob('*.whl')).as_uri()}"


def install(installer, source, folder):
    """Returns the command."""
    programs = str(folder / "bin")
    if installer == "pip":
        run(sys.executable, "-m", "venv", folder, cwd=folder)
        run(folder / "bin" / "pip", "install", "--no-compile", source, cwd=folder)
    elif installer == "pipx":
        places = {"PIPX_HOME": str(folder / "pipx"), "PIPX_BIN_DIR": programs, "PIPX_MAN_DIR": str(folder / "man")}
        command = [sys.executable, "-m", "pipx", "install", "--pip-args=--no-compile", source]
        run(*command, cwd=folder, PIPX_DEFAULT_BACKEND="pip", **places)
    else:
        places = {"UV_TOOL_DIR": str(folder / "uv"), "UV_TOOL_BIN_DIR": programs}
        run(*UV, "tool", "install", "--python", sys.executable, source, cwd=folder, **places)
    return folder / "bin" / "thirtyone"


@pytest.mark.parametrize("installer", ["pip", "pipx", "uv"])
def test_an_installed_copy_is_complete_and_hosts_a_game(installer, source, tmp_path):
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    thirtyone = install(installer, source, folder)

    installed = next(folder.rglob("site-packages/thirtyone_tui")).parent
    tracked = run("git", "ls-files", "thirtyone_tui", ":!*/locales/README.md", cwd=ROOT).split()
    needed = [Path(name).with_suffix(".mo") if name.endswith(".po") else Path(name) for name in tracked]
    assert {".toml", ".html", ".js", ".npy", ".mo"} <= {path.suffix for path in needed}
    assert [path for path in needed if not (installed / path).is_file()] == []
    installing.check_that_it_plays(thirtyone, folder)


def test_the_oldest_declared_version_of_every_library_works(tmp_path):
    """The GitHub workflow runs all the default tests with them."""
    run(*UV, "venv", "--python", sys.executable, cwd=tmp_path)
    oldest = ["--resolution", "lowest-direct", "--only-binary", "numpy", "--requirement", ROOT / "pyproject.toml"]
    run(*UV, "pip", "install", "--python", ".venv", *oldest, cwd=tmp_path)
    run(*UV, "pip", "install", "--python", ".venv", "--no-deps", ROOT, cwd=tmp_path)
    assert "msgpack==1.1.0" in run(*UV, "pip", "freeze", "--python", ".venv", cwd=tmp_path)
    installing.check_that_it_plays(tmp_path / ".venv/bin/thirtyone", tmp_path)
    installing.check_that_it_draws(tmp_path / ".venv/bin/thirtyone", tmp_path)
