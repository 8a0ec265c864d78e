import segno

from thirtyone_tui.net.invitation import Invitation, new_code

LONGEST = Invitation("192.168.100.100:65535", "ABCD2345")


def test_the_longest_address_makes_a_qr_code_that_leaves_room_on_an_80_by_24_screen():
    assert [len(row) for row in LONGEST.qr] == [33] * 17


def test_the_rows_are_the_qr_code_of_the_url_inside_a_blank_margin():
    halves = [[[char in "▀█" for char in row], [char in "▄█" for char in row]] for row in LONGEST.qr]
    modules = [row for pair in halves for row in pair]
    expected = segno.make_qr("http://192.168.100.100:65535/#ABCD2345", error="l").matrix
    assert [row[2:-2] for row in modules[2:31]] == [list(map(bool, row)) for row in expected]
    assert sum(map(sum, modules)) == sum(map(sum, expected))


def test_codes_differ_and_hold_no_letter_that_looks_like_another():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert not set("".join(codes)) & set("01ILO")
