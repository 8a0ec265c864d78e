"""A window that changes its size faster than a screen can follow, as when it grows during the start."""

import asyncio

import pytest
from textual.events import Resize
from textual.geometry import Size

from tests.frontends.terminal.laptop import seated
from tests.presenter.players import Evening


@pytest.mark.parametrize("which", [0, -1], ids=["the blank screen", "the lobby"])
async def test_two_sizes_in_a_screens_queue_end_at_the_windows_own(which, monkeypatch):
    async with seated(Evening().players[0]) as ann:
        while which == 0 and len(ann.app.screen_stack) > 1:
            await ann.app.pop_screen()
        screen, layouts = ann.app.screen, []
        lay_out = screen._screen_resized
        monkeypatch.setattr(screen, "_screen_resized", lambda size: len(layouts) < 20 and counted(size))

        def counted(size):
            layouts.append(size)
            lay_out(size)

        with ann.app.batch_update():  # as during the start; each layout then queues a callback
            for size in (Size(71, 20), Size(80, 24)):
                screen.post_message(Resize(size, size))
                screen.call_later(lambda: None)  # Textual merges only neighbouring resizes
            await ann.pilot.pause()
        assert (screen.size, len(layouts) < 20) == ((80, 24), True)


@pytest.mark.slow
async def test_a_small_window_that_grows_as_soon_as_it_is_asked_shows_the_game():
    termios = pytest.importorskip("termios")
    from tests.processes.test_terminal import in_a_terminal, read_until

    with in_a_terminal("play", "--name", "Ann") as (_, terminal, line):
        termios.tcsetwinsize(line, (20, 71))
        await asyncio.wait_for(read_until(terminal, lambda text: b"\x1b[8;24;80t" in text), 60)
        termios.tcsetwinsize(line, (24, 80))
        await asyncio.wait_for(read_until(terminal, lambda text: b"YOUR HAND" in text), 60)
