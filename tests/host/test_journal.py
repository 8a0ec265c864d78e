import errno
import io
import os
import random
import shutil
import stat
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.host.party import Party, lasting
from thirtyone_protocol import Deal
from thirtyone_tui.host.journal.entries import Forgotten
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.journal.format import DamageError, Keys, Mark, encode_step, read_steps
from thirtyone_tui.host.table.state.effects import Effects
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n.phrases.server import CANNOT_SAVE
from thirtyone_tui.i18n.template import in_english
from thirtyone_tui.rules import preset

FLUSH = "thirtyone_tui.host.journal.file.flush_to_disk"

SAMPLE = Path(__file__).parents[1] / "samples" / "journal-1.journal"
SETUP = Setup("Any", preset("house"), headless=True)
WHOLE = SAMPLE.read_bytes()


def steps(data):
    return [step for step, _ in read_steps(io.BytesIO(data))]


def reopened(path):
    journal = Journal(path)
    return journal, list(journal.past())


class JournalledParty(Party):
    """Notes the journal's size at each step, with what the players had then been shown."""

    def __init__(self, path):
        self.file, self.seated, self.truths = Journal(path), [], {}
        super().__init__(changes={"lives": "1", "free_life": "no", "welfare": "no"}, headless=True)

    def carry_out(self, effects):
        if effects.save:
            self.file.append(effects.save)
        super().carry_out(effects)
        self.truths[self.file.path.stat().st_size] = lasting(self.table.room), [guest.view for guest in self.seated]

    def reopened_from(self, data):
        past = [entry for step in steps(data) for entry in step]
        table = Table(SETUP, random.Random(1), past)
        room, views = lasting(table.room), []
        for peer, guest in enumerate(self.seated):
            if table.knows(guest.hello.token):
                views.append(table.greet(peer, guest.hello, self.now).send[-1][1].view)
        return room, views


def test_cut_at_any_byte_a_journal_opens_to_the_table_as_it_was_after_the_last_whole_step(tmp_path):
    party = JournalledParty(tmp_path / "whole.journal")
    for name in ("Ann", "Ben"):
        party.seated.append(party.join(name))
        party.carry_out(Effects())
    party.seated[0].send(Deal(0))
    party.play_game(party.seated)
    party.seated[0].send(Deal(party.seated[0].number))
    party.file.close()
    whole, first = party.file.path.read_bytes(), min(party.truths)
    assert (party.table.room.games, len(party.truths)) == (1, whole.count(b"\n") - 1)
    for size in range(first):
        assert steps(whole[:size]) == []
    for size in range(first, len(whole) + 1):
        assert party.reopened_from(whole[:size]) == party.truths[max(end for end in party.truths if end <= size)], size


def test_a_journal_with_a_torn_end_opens_and_can_be_added_to(tmp_path):
    path, hands = tmp_path / "cut.journal", []
    for end in (place for place, byte in enumerate(WHOLE) if byte == ord("\n")):
        path.write_bytes(WHOLE[: end + 5])
        journal, past = reopened(path)
        hands.append(Table(SETUP, random.Random(1), past).hand)
        journal.append([Forgotten(99)])
        journal.close()
        assert steps(path.read_bytes()) == [*steps(WHOLE[: end + 1]), [Forgotten(99)]]
    assert hands == sorted(hands)
    assert set(hands) == {0, 1, 2}


def test_zeros_left_by_a_power_cut_are_a_torn_end():
    assert steps(WHOLE + bytes(4096)) == steps(WHOLE)
    assert steps(WHOLE[:-30] + bytes(20) + WHOLE[-10:]) == steps(WHOLE)[:-1]


@given(st.integers(0, WHOLE.rindex(b"\n", 0, -1) - 1), st.integers(1, 255))
def test_any_changed_byte_before_the_last_step_is_reported(place, flip):
    with pytest.raises(DamageError):
        steps(WHOLE[:place] + bytes([WHOLE[place] ^ flip]) + WHOLE[place + 1 :])


def test_a_missing_step_is_reported():
    lines = WHOLE.splitlines(keepends=True)
    with pytest.raises(DamageError, match="line 6"):
        steps(b"".join(lines[:5] + lines[6:]))


@given(st.integers(0, len(WHOLE)), st.integers(0, 300), st.binary(max_size=40))
def test_whatever_is_spliced_in_no_false_step_is_ever_read(start, cut, noise):
    read = []
    try:
        read += (step for step, _ in read_steps(io.BytesIO(WHOLE[:start] + noise + WHOLE[start + cut :])))
    except DamageError:
        assert start < len(WHOLE) or b"\n" in noise
    assert read == steps(WHOLE)[: len(read)]


@given(
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=5,
    )
)
def test_a_well_checksummed_line_of_nonsense_is_reported(nonsense):
    with pytest.raises(DamageError, match="makes no sense"):
        steps(encode_step([nonsense], Mark())[0])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_a_journal_is_flushed_at_every_step_and_readable_by_its_owner_alone(tmp_path, monkeypatch):
    journal, flushed = Journal(tmp_path / "evenings" / "a.journal"), []
    journal.append(Keys(port=1))
    monkeypatch.setattr(FLUSH, lambda _: flushed.append(steps(journal.path.read_bytes())[-1]))
    journal.append([Forgotten(1), Forgotten(2)])
    assert flushed == [[Forgotten(1), Forgotten(2)]]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (journal.path, journal.path.parent)] == [0o600, 0o700]
    journal.close()


def test_a_full_disk_is_announced_and_caught_up_with_once_there_is_room(tmp_path, monkeypatch):
    def half_written(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 7)
        raise OSError(errno.ENOSPC, "No space left on device")

    journal = Journal(tmp_path / "a.journal")
    journal.append([Forgotten(1)])
    with monkeypatch.context() as full:
        full.setattr(FLUSH, half_written)
        journal.append([Forgotten(2)])
        journal.append([Forgotten(3)])
    assert "the disk is full" in in_english(journal.trouble)
    journal.append([Forgotten(4)])
    assert journal.trouble is None
    assert steps(journal.path.read_bytes()) == [[Forgotten(number)] for number in (1, 2, 3, 4)]
    journal.close()


def test_a_folder_that_cannot_be_made_is_announced_and_caught_up_with_too(tmp_path):
    (tmp_path / "home").touch()
    journal = Journal(tmp_path / "home" / "evenings" / "a.journal")
    journal.append([Forgotten(1)])
    assert journal.trouble.code == CANNOT_SAVE.code
    (tmp_path / "home").unlink()
    journal.close()
    assert reopened(shutil.copy(journal.path, tmp_path / "copy"))[1] == [Forgotten(1)]


def test_an_evening_of_the_first_release_keeps_its_totals_and_goes_on_as_the_current_version(tmp_path):
    path = tmp_path / "old.journal"
    path.write_bytes(SAMPLE.with_name("journal-1-robot-won.journal").read_bytes())
    journal, past = reopened(path)
    table = Table(SETUP, random.Random(1), past)
    journal.append(table.open(1e9).save)
    journal.close()
    assert path.read_bytes().startswith(b"thirtyone journal 3\n")
    room = Table(SETUP, random.Random(1), [entry for step in steps(path.read_bytes()) for entry in step]).room
    assert {person.name: person.balance["$"] for person in room.people} == {"Leo": 1000, "Ann": -500, "Ben": -500}
    assert (room.phase, room.pot.amount, room.person(room.in_charge).name) == ("playing", 1000, "Ann")


def test_the_sample_of_version_2_opens_with_its_charge_pace_pot_and_totals():
    past = [entry for step in steps(SAMPLE.with_name("journal-2.journal").read_bytes()) for entry in step]
    room = Table(SETUP, random.Random(1), past).room
    assert {person.name: sum(person.balance.values()) for person in room.people} == {
        "Ann": 1000,
        "Ben": -500,
        "Cy": -500,
    }
    assert (room.person(room.in_charge).name, room.pace, room.pot.amount, room.ending) == ("Ben", 250, 1000, True)
