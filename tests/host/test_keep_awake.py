from types import SimpleNamespace

import pytest
from wakepy import global_modes

from tests.net.loopback import eventually, hosted
from thirtyone_tui.host import keep_awake


def modes_held():
    return [mode.name for mode in global_modes() if mode.active]


@pytest.mark.parametrize(("platform", "mode"), [("linux", "keep.running"), ("win32", "keep.presenting")])
async def test_the_laptop_is_kept_awake_while_a_table_is_open_and_on_windows_lit_too(monkeypatch, platform, mode):
    monkeypatch.setattr(keep_awake, "sys", SimpleNamespace(platform=platform))
    await eventually(lambda: not modes_held())
    async with hosted():
        assert await eventually(modes_held) == [mode]
    await eventually(lambda: not modes_held())
