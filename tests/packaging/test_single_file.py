import shutil
import sys

from tests.packaging import installing
from tests.packaging.installing import ROOT, run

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
    assert "baseline" in run(thirtyone, "simulate", "--games", "200", "--seats", "baseline,baseline", cwd=tmp_path)
