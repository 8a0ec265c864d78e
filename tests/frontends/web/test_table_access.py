from thirtyone_tui.frontends.web.messages import PAGE_VERSION, PageHello, Preferences
from thirtyone_tui.frontends.web.table_access import RefusedError, TableAccess

CODE = "ABCD2345"
SEATED, NEW = "5e" * 32, "00" * 32


class OneSeat:
    has_ended, connect = False, None
    laptops, removed = ("10.0.0.7", "127.0.0.1"), ()

    def person(self, token, standby):
        return 0 if token.hex() == SEATED else None


def table(code=CODE):
    return TableAccess(OneSeat(), lambda: "10.0.0.2:3180", code)


def hello(token=NEW, **fields):
    return PageHello("Mia", token, **{"version": PAGE_VERSION} | fields)


def refusal(access, now=0, **fields):
    try:
        access.admit(hello(**fields), now)
    except RefusedError as error:
        return f"{error.code}: {error.reason()}"
    return None


def test_a_code_may_be_typed_in_any_case_and_with_gaps():
    assert refusal(table(), code=" abcd-2345 ") is None
    assert refusal(table(), code="abcd-2345é").startswith("code")


def test_after_ten_wrong_codes_even_the_right_one_waits_a_minute_but_no_seated_phone_does():
    access = table()
    for second in range(10):
        assert "not the table's code" in refusal(access, second, code="WRONG")
    assert "Wait a minute" in refusal(access, 59, code=CODE)
    assert refusal(access, 59, token=SEATED) is None
    assert refusal(access, 60, code=CODE) is None


def test_a_seat_that_an_earlier_release_stored_is_taken_up_only_where_it_is_known():
    assert refusal(table(None), only_if_known=True).startswith("gone")
    assert refusal(table(None), only_if_known=True, token=SEATED) is None


def test_a_phone_is_told_to_look_for_a_guest_on_loopback_at_the_hosts_own_address():
    assert table().successors().addresses == [f"10.0.0.{laptop}:318{port}" for laptop in "27" for port in "012"]


def test_a_tab_of_another_release_is_told_to_reload():
    assert refusal(table(None), version=1).startswith("old_page")


def test_a_television_shows_the_code_only_while_the_one_that_it_gave_is_in_force():
    access = table()
    assert access.invitation_for(hello(code=CODE)).code == CODE
    access.code = "EFGH6789"
    assert access.invitation_for(hello(code=CODE)).code is None


def test_a_blank_name_becomes_guest_in_the_phones_language():
    blank = PageHello(" \u00a0", NEW, PAGE_VERSION, preferences=Preferences(language="it"))
    assert table(None).admit(blank, 0).ticket.name == "Ospite"
