"""Records that say who was a robot, which evening it was and what it cost."""

import random
from pathlib import Path

import pytest

from tests.records.games import written
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.reading import WrittenSeat, parse_record, read_record
from thirtyone_tui.records.replaying import outcome, summarise
from thirtyone_tui.records.summary import Result
from thirtyone_tui.rules import build

SAMPLE = Path(__file__).parents[1] / "samples" / "record-3.toml"
SEATS = (WrittenSeat("Ivy", robot=True), WrittenSeat('Zoë "Z"', money=0.1), WrittenSeat("Ivy", money=-0.1))


def finished(**changes):
    _steps, writer = written(build("scat", {"lives": "1", **changes}), [seat.name for seat in SEATS], random.Random(1))
    return writer, writer.finished("e1", SEATS)


def test_the_sample_opens_whole():
    summary = summarise(read_record(SAMPLE))
    assert (summary.evening, summary.winner) == ("7d793037a0760186", "Ivy")
    assert summary.results == (
        Result("Ivy", 1, 0, 0, 2, 0, robot=True),
        Result("Ann", 2, 0, 0, 0, 150, robot=False),
        Result("Ben", 3, 0, 0, 0, -150, robot=False),
    )


def test_a_finished_record_holds_its_seats_and_the_same_hands():
    writer, record = finished()
    read = parse_record(record)
    assert (read.evening, read.seats) == ("e1", SEATS)
    assert outcome(read) == outcome(parse_record(writer.text()))


@pytest.mark.parametrize(
    ("was", "now", "complaint"),
    [
        ('  { name = "Ben", money = -1.50 },\n', "", "seats needs one entry for each of Ivy, Ann and Ben."),
        ('name = "Ben", ', "", "seats cannot be read."),
        ('name = "Ben"', 'name = " "', "Each of the seats needs a name."),
        ("robot =", "robto =", "seats cannot be read."),
        ("-1.50", "nan", "seats cannot be read."),
        ("-1.50", "1e99", "seats cannot be read."),
        ('evening = "7d793037a0760186"', "evening = []", "evening cannot be read."),
    ],
)
def test_seats_that_are_wrong_are_named(was, now, complaint):
    with pytest.raises(BadInputError, match=complaint):
        outcome(parse_record(SAMPLE.read_text(encoding="utf-8").replace(was, now)))
