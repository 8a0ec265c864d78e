from types import SimpleNamespace

from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.browse import NearbyGuests
from thirtyone_tui.net.discovery.mdns import Heard


def test_a_record_is_announced_eight_times_with_doubling_gaps_and_then_never():
    schedule, times = AnnouncementSchedule(), []
    schedule.record_changed(0)
    while schedule.due is not None:
        times.append(schedule.due)
        schedule.record_sent(schedule.due)
    assert times == [0, 1, 3, 7, 15, 31, 63, 127]


def test_a_record_that_changes_every_second_is_announced_ten_times_a_minute():
    schedule, times = AnnouncementSchedule(), []
    for now in range(60):
        schedule.record_changed(now)
        if schedule.due <= now:
            times.append(now)
            schedule.record_sent(now)
    assert times == [0, 6, 12, 18, 24, 30, 36, 42, 48, 54]


def test_a_host_stops_asking_for_guests_unless_a_record_is_running_out():
    heard, questions = [], []
    guests = NearbyGuests(SimpleNamespace(heard=lambda kind: heard, ask=questions.append), 0)
    for now in range(600):
        guests.names(now)
    assert len(questions) == 8
    for age, asked in ((11, 8), (12, 9)):
        heard[:] = [Heard({b"name": b"Mia"}, (), 9, age)]
        assert (guests.names(600), len(questions)) == (("Mia",), asked)
