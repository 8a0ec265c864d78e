import thirtyone_protocol as wire
from tests.host.party import Party, on_turn


def test_chat_reaches_everyone_as_clean_text_and_latecomers_too():
    party = Party()
    ann, ben = party.seat("Ann", "Ben")
    ben.send(wire.Chat("\x1b[2J[b]hi\u202e\nall"))
    assert (ann.lines[-1].by, ann.lines[-1].text) == ("Ben", "[b]hi all")
    assert "[b]hi all" in party.join("Cy").notices


def test_one_person_cannot_flood_the_chat():
    party = Party()
    ann, ben = party.seat("Ann", "Ben")
    assert [ben.send(wire.React("clap")) is None for _ in range(7)] == [True] * 6 + [False]
    assert ann.send(wire.Chat("ok")) is None
    party.wait(10)
    assert ben.send(wire.Chat("sorry")) is None


def test_a_nudge_goes_to_the_slow_player_and_is_rate_limited():
    party = Party()
    guests = party.start("Ann", "Ben", "Cy")
    slow = on_turn(guests)
    one, other = (guest for guest in guests if guest is not slow)
    assert slow.send(wire.Nudge()) == "nobody_to_nudge"
    assert one.send(wire.Nudge()) is None
    assert (slow.lines[-1].kind, slow.lines[-1].to) == ("nudge", slow.you)
    assert other.send(wire.Nudge()) == "nudged_just_now"
    party.wait(15)
    assert other.send(wire.Nudge()) is None


def test_long_chat_is_cut():
    ann, ben = Party().seat("Ann", "Ben")
    ben.send(wire.Chat("x" * 3000))
    assert ann.lines[-1].text == "x" * 200
