from hypothesis import given
from hypothesis import strategies as st

from thirtyone_protocol import Person, Room, TableSettings
from thirtyone_tui.net.discovery.listing import Listing, describe_table, read_listing
from thirtyone_tui.rules import preset, rulebook

KEY = bytes(range(32))
PEOPLE = (
    Person(0, "Zoë"),
    Person(1, "李", presence="away"),
    Person(2, "Leo", robot="easy"),
    Person(3, "Gone", presence="left"),
    Person(4, "Telly", role="watcher"),
)


def record(room, *, password=False):
    fields = describe_table(KEY, room, rulebook(preset("scat"), 3), 4, password=password)
    return {name.encode(): value for name, value in fields.items()}


def test_a_listing_says_what_the_find_screen_shows():
    room = Room("Bob.", "playing", PEOPLE, settings=TableSettings(locked=True))
    assert read_listing(record(room), ("10.0.0.7",), 3131) == Listing(
        KEY, "Bob.", ("10.0.0.7",), 3131, rules="Scat", stake=100, unit="$", phase="playing", hand=4,
        players=3, robots=1, names=("Zoë", "李"), locked=True, sent_title="Bob.",
    )  # fmt: skip


def test_a_table_with_a_password_does_not_broadcast_who_is_there():
    assert b"Zo" not in b"".join(record(Room("Ours", "lobby", PEOPLE), password=True).values())


def test_the_longest_names_still_fit_a_txt_entry():
    room = Room("🂡" * 40, "lobby", tuple(Person(number, "🂡" * 24) for number in range(12)))
    assert all(len(name) + 1 + len(value) <= 255 for name, value in record(room).items())
    assert read_listing(record(room), ("10.0.0.7",), 1).title == "🂡" * 40


def test_escape_codes_in_a_record_never_reach_a_terminal():
    forged = record(Room("x", "lobby", ())) | {b"title": "\x1b[2JEvil\u202e".encode(), b"names": b"\x1b]0;x\x07Ann"}
    listing = read_listing(forged, ("10.0.0.7",), 1)
    assert (listing.title, listing.names) == ("Evil", ("Ann",))


@given(st.data())
def test_any_bytes_in_any_field_give_a_sane_listing_or_none(data):
    honest = record(Room("x", "lobby", PEOPLE))
    nonsense = st.none() | st.binary(max_size=250) | st.integers().map(lambda number: str(number).encode())
    listing = read_listing(
        honest | data.draw(st.dictionaries(st.sampled_from(list(honest)), nonsense)), ("10.0.0.7",), 1
    )
    if listing:
        assert 0 <= listing.players <= 12
        assert listing.phase in ("lobby", "playing", "over")
        assert 0 < len(listing.title) <= 40
        assert "\x1b" not in listing.title + listing.rules + listing.unit + "".join(listing.names)
