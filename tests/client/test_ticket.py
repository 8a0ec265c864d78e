from thirtyone_tui.client.ticket import Ticket


def test_a_ticket_shows_no_secret_in_a_log_or_a_crash_report():
    assert repr(Ticket("Ann")) == "Ticket('Ann')"
