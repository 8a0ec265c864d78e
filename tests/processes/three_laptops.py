"""Ann, Ben and Cy, each a process on a laptop of their own."""

from tests.takeover.person_process import wait_until

ANN, BEN, CY = 1, 2, 3
NAMES = {ANN: "Ann", BEN: "Ben", CY: "Cy"}
SHORT_GAMES = "--set", "lives=1", "--set", "stake=5", "--bots", "1", "--pace", "0"


def all_sit_at(table, *people):
    """All at once, since one of them may not yet have heard of the last change."""
    while any(each.latest("table") != table for each in people):
        for each in people:
            each.sits_at(table)


def all_do(wish, *people):
    for each in people:
        each.does(wish)


def end_together(host, *guests):
    """Everyone leaves with the same totals, and with the same games in their ledgers."""
    people = host, *guests
    wait_until(lambda: host.latest("phase") == "over")
    wait_until(lambda: all(each.games() == host.games() for each in guests))
    host.does("end")
    assert [each.exit_code() for each in people] == [0] * len(people)
    (totals,) = {each.output.rpartition("goodbye: closed")[2] for each in people}
    assert f"after {len(host.games())} game" in totals
    assert [
        path for each in people for path in (*each.home.glob("seats/*.sqlite3"), *each.home.glob("evenings/*l"))
    ] == []
