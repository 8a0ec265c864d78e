from ipaddress import ip_interface
from types import SimpleNamespace

from thirtyone_tui.host.server import announce
from thirtyone_tui.net.addresses import Adapter


def test_the_host_steps_through_its_addresses_and_the_phones_list_follows(monkeypatch):
    ours = [Adapter("wlan0", ip_interface(text)) for text in ("10.0.0.7/24", "10.8.0.2/24", "fd31::1/64")]
    monkeypatch.setattr(announce, "adapters", lambda interface: ours)
    shown = []
    server = SimpleNamespace(describe=lambda addresses, nearby, trouble: shown.append(addresses[0]))
    announcer = announce.Announcer(server, None, 3131)
    for_phones = announcer.addresses
    announcer.tell_table()
    for _ in range(4):
        announcer.prefer_next_address()
    assert shown == ["10.0.0.7:3131", "10.8.0.2:3131", "[fd31::1]:3131", "10.0.0.7:3131", "10.8.0.2:3131"]
    assert for_phones[0] == "10.8.0.2"
