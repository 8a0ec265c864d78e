"""scripts/run.py says in one sentence why it cannot start."""

import ast
import os
import platform
import shutil
import subprocess
import sys

import pytest

from scripts.run import cause_of
from tests.packaging.installing import ROOT
from tests.processes.launching import free_port

SCRIPT = ROOT / "scripts" / "run.py"


def test_an_old_python_is_told_that_it_is_too_old():
    ast.parse(SCRIPT.read_bytes(), feature_version=(3, 6))
    assert not [node for node in ast.walk(ast.parse(SCRIPT.read_bytes())) if "list[" in annotation(node)]
    pretend = "import platform, runpy, sys; sys.version_info = 3, 8; platform.python_version = lambda: '3.8.10'; "
    command = [sys.executable, "-c", f"{pretend}runpy.run_path(sys.argv[1], run_name='__main__')", SCRIPT]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "thirtyone needs Python 3.11 or later, and this is Python 3.8.10.\n")


def annotation(node):
    """Before 3.9, `list[str]` fails as the file is loaded."""
    written = getattr(node, "annotation", None) or getattr(node, "returns", None)
    return ast.unparse(written) if written else ""


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("Error: [Errno 13] Permission denied: '/opt/thirtyone/.venv'", "cannot be written"),
        ("The virtual environment was not created successfully because ensurepip is not", "install python3-venv"),
        (
            "WARNING: Retrying after connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n"
            "ERROR: No matching distribution found for hatchling>=1.27",
            "Install Certificates",
        ),
        ("ERROR: No matching distribution found for numpy>=1.26", f"no numpy for Python {platform.python_version()}"),
        ("The conflict is caused by:\n    The user requested (constraint) cffi==2.1.1", "no cffi for Python"),
        ("Collecting rich\nERROR: Something that nobody foresaw.\nhint: see above", "Something that nobody foresaw"),
    ],
)
def test_a_failed_install_names_its_cause(output, cause):
    assert cause in cause_of(output)


@pytest.mark.slow
def test_without_the_internet_the_first_run_says_so_and_keeps_the_details(tmp_path):
    (tmp_path / "scripts").mkdir()
    for name in ("scripts/run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / name)
    nowhere = {"PIP_INDEX_URL": f"http://127.0.0.1:{free_port()}/", "PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1"}
    settings = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")} | nowhere
    command = [sys.executable, tmp_path / "scripts/run.py", "play"]
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    log = tmp_path / ".venv" / "install.log"
    assert done.stderr.splitlines()[1:] == [
        f"thirtyone could not be installed: the first run needs the internet; the details are in {log}."
    ]
    assert "hatchling" in log.read_text()
