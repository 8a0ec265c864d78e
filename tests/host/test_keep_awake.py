from wakepy import global_modes

from tests.net.loopback import eventually, hosted


def modes_held():
    return [mode.name for mode in global_modes() if mode.active]


async def test_the_laptop_is_kept_awake_for_as_long_as_a_table_is_open():
    await eventually(lambda: not modes_held())
    async with hosted():
        assert await eventually(modes_held) == ["keep.running"]
    await eventually(lambda: not modes_held())
