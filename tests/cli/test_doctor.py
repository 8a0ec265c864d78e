import pytest

from thirtyone_tui.cli.doctor import remedies


@pytest.mark.parametrize(("terminal", "needs_permission"), [("Apple_Terminal", False), ("iTerm.app", True)])
def test_only_a_terminal_that_needs_the_local_network_permission_is_sent_to_it(terminal, needs_permission, monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", terminal)
    assert any("Local Network" in remedy for remedy in remedies("darwin", 3131)) == needs_permission


def test_the_firewall_is_to_be_opened_for_the_port_that_was_checked():
    assert any("TCP port 4000" in remedy for remedy in remedies("linux", 4000))
