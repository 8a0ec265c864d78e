"""The file of `--record`."""

import errno
import os
from itertools import islice
from random import Random

import pytest

from tests.engine.strategies import random_steps
from thirtyone_tui import engine
from thirtyone_tui.host.record_file import RecordFile
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules import preset


def hands(game="petrangola", seed=1):
    """Yields the game's writer before its first hand, and then at each step of each showdown."""
    rules, names = preset(game), ["Ann", "Ben", "Cy", "Dee"]
    writer = RecordWriter(rules, names, f"{seed:016x}", 0)
    yield writer
    for step in random_steps(engine.new_game(rules, len(names)), Random(seed)):
        writer.note(*step, newcomer="Late")
        if step[2].showdown:
            yield writer


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.mark.parametrize("game", ["scat", "petrangola"])
def test_the_file_always_holds_the_whole_record_and_is_replaced_only_once(path, game):
    file, inodes = RecordFile(path), set()
    for writer in islice(hands(game), 1, 12):
        file.update(writer)
        assert path.read_bytes() == writer.text().encode()
        inodes.add(path.stat().st_ino)
    assert len(inodes) == 1
    assert path.read_text().count("[[hands]]") > 3


def test_the_last_game_stays_until_the_next_has_a_finished_hand(path):
    path.write_text("last week's")
    file, game = RecordFile(path), hands()
    file.update(None)
    file.update(next(game))
    assert path.read_text() == "last week's"
    file.update(writer := next(game))
    assert path.read_text() == writer.text()


@pytest.mark.parametrize("meddle", [lambda path: path.unlink(), lambda path: path.write_text("# mine now")])
def test_a_file_that_was_deleted_or_edited_is_written_whole_again(path, meddle):
    file, game = RecordFile(path), islice(hands(), 1, None)
    file.update(next(game))
    meddle(path)
    file.update(writer := next(game))
    assert path.read_text() == writer.text()


def test_a_full_disk_leaves_the_earlier_hands_whole_and_the_rest_follows_when_there_is_room(path, monkeypatch):
    file, game = RecordFile(path), islice(hands("scat"), 1, None)
    file.update(next(game))
    before = path.read_text()

    def full(descriptor):
        if os.fstat(descriptor).st_size > len(before):
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("thirtyone_tui.host.record_file.flush_to_disk", full)
        file.update(writer := next(game))
    assert (path.read_text(), file.trouble is not None) == (before, True)
    file.update(None)
    assert (path.read_text(), file.trouble) == (writer.text(), None)
