import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes.launching import free_port
from tests.seeded import THIRTYONE

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "protocol" / "example_player.py"


@pytest.mark.parametrize("preset", ["scat", pytest.param("petrangola", marks=pytest.mark.slow)])
def test_the_example_player_plays_a_whole_game(preset, tmp_path):
    port, record = str(free_port()), tmp_path / "game.toml"
    flags = ["--headless", "--bots", "2", "--start-at", "3", "--games", "1", "--pace", "0", "--rules", preset]
    with subprocess.Popen(
        [*THIRTYONE, "host", *flags, "--port", port, "--record", record], stdout=subprocess.PIPE
    ) as host:
        try:
            host.stdout.readline()
            said = subprocess.check_output([sys.executable, EXAMPLE, "127.0.0.1", port], text=True)
            assert host.wait() == 0
        finally:
            host.kill()
    assert "The table has closed" in said
    outcome = json.loads(subprocess.check_output([*THIRTYONE, "replay", record, "--json"]))
    assert "Sam" in outcome["hands"][0]["lives"]
    assert outcome["winner"] is not None
