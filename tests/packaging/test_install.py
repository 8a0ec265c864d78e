"""The wheel and a git URL, installed outside the checkout by each installer that the README names."""

import os
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from benchmarks.processes import free_port

ROOT = Path(__file__).parents[2]
pytestmark = [pytest.mark.slow, pytest.mark.timeout(600), pytest.mark.skipif(os.name == "nt", reason="POSIX layout")]


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    if request.param == "git":
        # The pip that comes with Python 3.11 takes no URL without a host.
        return f"thirtyone[web] @ git+{ROOT.as_uri().replace('file://', 'file://localhost', 1)}"
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=ROOT)
    return f"thirtyone[web] @ {next(tmp_path.glob('*.whl')).as_uri()}"


def install(installer, source, folder):
    """Returns the command."""
    programs = str(folder / "bin")
    if installer == "pip":
        run(sys.executable, "-m", "venv", folder, cwd=folder)
        run(folder / "bin" / "pip", "install", source, cwd=folder)
    elif installer == "pipx":
        places = {"PIPX_HOME": str(folder / "pipx"), "PIPX_BIN_DIR": programs, "PIPX_MAN_DIR": str(folder / "man")}
        run(sys.executable, "-m", "pipx", "install", source, cwd=folder, PIPX_DEFAULT_BACKEND="pip", **places)
    else:
        places = {"UV_TOOL_DIR": str(folder / "uv"), "UV_TOOL_BIN_DIR": programs, "UV_NATIVE_TLS": "1"}
        run(sys.executable, "-m", "uv", "tool", "install", "--python", sys.executable, source, cwd=folder, **places)
    return folder / "bin" / "thirtyone"


@pytest.mark.parametrize("installer", ["pip", "pipx", "uv"])
def test_an_installed_copy_is_complete_and_hosts_a_game(installer, source, tmp_path):
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    thirtyone = install(installer, source, folder)

    installed = next(folder.rglob("site-packages/thirtyone_tui")).parent
    needed = run("git", "ls-files", "thirtyone_tui", cwd=ROOT).split()
    assert {".tcss", ".toml", ".html", ".js"} <= {Path(name).suffix for name in needed}
    assert [name for name in needed if not (installed / name).is_file()] == []

    port = str(free_port())
    flags = ["--headless", "--bots", "2", "--level", "hard", "--start-at", "3", "--games", "1", "--pace", "0"]
    command = [thirtyone, "host", *flags, "--port", port, "--web", "0", "--record", "game.toml"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as host:
        try:
            url = next(found[0] for line in host.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"<title>" in page.read()
            run(thirtyone, "join", f"127.0.0.1:{port}", "--bot", "baseline", cwd=folder)
            assert host.wait() == 0
        finally:
            host.kill()
    assert '"winner": "' in run(thirtyone, "replay", "game.toml", "--json", cwd=folder)
