import re
import shutil
import sys

import pytest

from scripts import single_file
from tests.packaging import installing
from tests.packaging.installing import ROOT, UV, run

pytestmark = installing.SLOW_ON_POSIX


def test_the_single_file_hosts_and_joins_a_game_with_no_python_beside_it(tmp_path, monkeypatch):
    thirtyone = run(sys.executable, "scripts/single_file.py", tmp_path, cwd=ROOT).splitlines()[-1]
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # where it unpacks itself

    installing.check_that_it_plays(thirtyone, tmp_path)
    installing.check_that_it_speaks_every_language(thirtyone, tmp_path)
    installing.check_that_it_draws(thirtyone, tmp_path)
    installing.check_that_it_draws_german_in_ascii(thirtyone, tmp_path)
    assert "baseline" in run(thirtyone, "simulate", "--games", "200", "--seats", "baseline,baseline", cwd=tmp_path)


@pytest.mark.parametrize("machine", ["arm64", "x86_64"])
def test_the_file_for_macs_is_built_from_wheels_that_run_on_macos_12(machine, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "15.0")  # the builder's
    options = [*single_file.wheel_options("macos", machine), "--python-version", "3.13", "--python", sys.executable]
    wanted = ["pyproject.toml", "--constraint", "constraints.txt", "--only-binary", ":all:", "--no-binary", "zeroconf"]
    usable = run(*UV, "pip", "compile", *wanted, *options, "--format", "pylock.toml", cwd=ROOT)
    versions = re.findall(r"numpy-[^/]*?-macosx_(\d+)_", usable)
    assert 10 <= max(map(int, versions)) <= 12
