import pytest

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.net.typed_address import typed_endpoint


@pytest.mark.parametrize(
    "typed",
    [
        " 192.168.1.23:4000 ",
        "192.168.1.23:4000.",
        "192.168.1.23 : 4000",
        "192.168.1.23 4000",
        "192.168.1.23;4000",
        "192,168,1,23:4000",
        "１９２。１６８。１。２３：４０００",
        "“192.168.1.23:4000”",
        "192.168.1.23:4000/",
        "http://192.168.1.23:4000/#ABCD2345",
        "HTTPS://192.168.1.23:4000",
        "On a phone, open http://192.168.1.23:4000/",
        "join 192.168.1.23:4000",
        "Thirtyone join 192.168.1.23:4000",
        "$ python3 scripts/run.py join 192.168.1.23:4000",
        "To join, type: thirtyone join    Not listed? Type: thirtyone join 192.168.1.23:4000",
    ],
)
def test_an_address_is_read_however_it_was_copied_from_the_hosts_screen(typed):
    assert typed_endpoint(typed) == ("192.168.1.23", 4000)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.23", ("192.168.1.23", 3131)),
        ("[fd31::1]:4000", ("fd31::1", 4000)),
        ("http://[FD31::1]:3180/", ("fd31::1", 3180)),
        ("thirtyone join '[fd31::1]:3131'", ("fd31::1", 3131)),
        ("[fd31::1]", ("fd31::1", 3131)),
        ("fd31::1", ("fd31::1", 3131)),
        ("fd31::1:3131", ("fd31::1", 3131)),
        ("annas-laptop.local:4000", ("annas-laptop.local", 4000)),
        ("kitchen", ("kitchen", 3131)),
        ("Anna's table", None),
        ("Tonight: Scat", None),
        ("Join us", None),
        ("2.0 rematch", None),
        ("[Family]", None),
        ("31", None),
        ("", None),
    ],
)
def test_what_is_typed_is_an_address_a_title_or_either(typed, meant):
    assert typed_endpoint(typed) == meant


@pytest.mark.parametrize("typed", ["192.168.1", "192.168.1.256", "192.168.1.23.3131", "[fd31:1]:3131"])
def test_a_mistyped_address_is_shown_what_one_looks_like(typed):
    with pytest.raises(BadInputError, match="is not an address"):
        typed_endpoint(typed)


@pytest.mark.parametrize("typed", ["10.0.0.1:0", "10.0.0.1:65536", "10.0.0.1:", "[fd31::1]:x"])
def test_a_mistyped_port_is_named(typed):
    with pytest.raises(BadInputError, match="is not a port"):
        typed_endpoint(typed)
