"""How much there is to read and to tap before a player gets what they came for."""

import pytest
from msgspec.structs import replace

from tests.presenter.players import LAPTOP, LINES, PHONE, Evening
from thirtyone_protocol import Ready, SitOut
from thirtyone_tui.presenter.core.actions import Menu
from thirtyone_tui.presenter.table.house_rules import COMMONEST, GROUPS
from thirtyone_tui.presenter.table.table_menu import table_menu
from thirtyone_tui.rules import PRESETS
from thirtyone_tui.rules.options import OPTIONS

EVERYTHING = frozenset({"settings", "phones", "next_address", "add_seat", "leave", "leave_for_good", "quit"})
HOSTS = [
    replace(LAPTOP, commands=EVERYTHING, table="hosted"),
    replace(LINES, commands=EVERYTHING, table="hosted"),
    replace(LAPTOP, commands=EVERYTHING - {"phones", "next_address"}, table="solo"),
    replace(PHONE, commands=frozenset({"settings", "learn", "leave_for_good"})),
]


def through_an_evening(device):
    """Yields each person at each kind of moment, with a league, a watcher, somebody away and somebody sitting out."""
    evening = Evening("scat lives=1", 4, device=replace(device, table="remote"))
    ann, _ben, _cy, dee = evening
    ann.use(table=device.table)
    evening.join("Wu", watch=True)
    yield from evening
    yield from evening.deal()
    yield from evening.play_the_hand()
    yield from evening.next_hand()
    dee.drop()
    yield from (each for each in evening if each is not dee)
    dee.connect()
    dee.request(SitOut())
    yield from evening
    yield from evening.play_the_game()


def within_reach(player, depth=0):
    """Yields each action under the open dialog, with the number of lists that were opened below the menu for it."""
    for action in list(player.scene.actions()):
        yield action.id.partition(":")[0], depth
        if not (action.barred or action.choices or action.field or action.confirm) and action.effect("").opens:
            before = len(player.scene.dialogs)
            player.controller.choose(action.id)
            if isinstance(dialog := player.scene.dialog, Menu) and len(player.scene.dialogs) > before:
                yield from within_reach(player, depth + 1) if dialog.id != "introduction" else ()
            while len(player.scene.dialogs) > before:
                player.controller.choose("back")


@pytest.mark.parametrize("device", HOSTS, ids=lambda device: f"{device.input} {device.table}")
def test_the_menu_has_at_most_eight_entries_and_all_of_them_apply(device):
    sizes = set()
    for player in through_an_evening(device):
        player.state.league = object()
        items = player.controller.peek(table_menu).items
        player.state.league = None
        assert {"totals", "league"} <= {item.id for item in items}
        assert not any(item.barred for item in items)
        sizes.add(len(items))
    assert max(sizes) <= 8


def test_all_that_a_host_can_do_is_at_most_two_levels_below_the_menu():
    depths = {}
    for player in through_an_evening(HOSTS[0]):
        while player.scene.dialog:
            player.choose("back")
        player.choose("menu")
        for kind, depth in within_reach(player):
            depths[kind] = min(depth, depths.get(kind, depth))
        player.choose("back")
    wanted = """totals last_showdown pause settings table phones add_seat move_seats seat last_hand call_off end_evening
    sit_out play_again ask_for_seat go_and_watch stand_in hand_over make_watcher make_player pass_charge remove
    step_away leave_for_good leave quit"""
    assert set(wanted.split()) - depths.keys() == set()
    assert max(depths.values()) == 2


def test_a_guest_reads_how_the_table_is_set_with_the_rules():
    _, ben = Evening("scat", 2).deal(turn_clock=30)
    ben.choose("help")
    assert [each.text for each in ben.scene.dialog.sections[-1].paragraphs] == ["Turn clock: 30 seconds"]


def test_every_option_has_one_place_in_the_house_rules():
    placed = [*COMMONEST, *(key for _title, keys in GROUPS.values() for key in keys.split())]
    assert sorted(placed) == sorted(OPTIONS)


@pytest.mark.parametrize("game", PRESETS)
def test_the_house_rules_are_five_options_and_then_groups_of_at_most_eight(game):
    ann, *_ = Evening(game, 4)
    ann.choose("house_rules")
    rows = ann.offered
    assert [row.startswith("option:") for row in rows[:6]] == [True] * 5 + [False]
    assert len(rows) <= 13
    for group in (row for row in rows if row.startswith("rules:")):
        ann.choose(group)
        assert len(ann.offered) <= 8
        ann.choose("back")


def test_a_phone_has_done_where_a_thumb_expects_it_and_asks_before_undoing_the_rules():
    ann, _ = Evening("scat lives=2 ties=cards stake=5", 2, device=PHONE)
    ann.choose("house_rules")
    assert [action.label for action in ann.scene.dialog.shortcuts] == ["Done"]
    assert (ann.action("rules:worth").value, ann.action("rules:knocking").value) == ("1 house rule", "")
    ann.choose("usual_rules")
    assert (ann.offered, len(ann.state.rulebook.changes)) == (["no", "yes"], 3)
    ann.choose("yes", "done")
    assert (ann.state.rulebook.changes, ann.scene.dialog) == ({"stake": "5"}, None)


@pytest.mark.parametrize(
    ("group", "key", "typed"),
    [(None, "lives", "many"), (None, "stake", "1.500"), (None, "stake", "-1"), ("winning", "stake_unit", "5"),
     ("winning", "hands", "x"), ("knocking", "knock_minimum", "40"), ("cards", "lives_name", "bean")],
)  # fmt: skip
def test_an_error_in_the_sheet_quotes_what_was_typed_and_no_name_from_a_file(group, key, typed):
    ann, _ = Evening("scat", 2)
    ann.choose("house_rules", *([f"rules:{group}"] if group else []))
    problem = ann.refusal(f"option:{key}", typed)
    assert problem.startswith(f"'{typed}' is not possible here. ")
    assert "_" not in problem


def robots(player):
    return [person.robot for person in player.state.room.people if person.robot]


def test_eleven_robots_are_one_choice():
    (ann,) = Evening("scat", 1, device=PHONE, headless=True)
    assert [choice.label for choice in ann.action("robots").choices] == [str(count) for count in range(12)]
    ann.choose("robots", value="11")
    assert robots(ann) == ["normal"] * 11


def test_more_robots_play_like_the_last_one_and_fewer_lose_the_latest():
    (ann,) = Evening("house", 1, robots=("easy", "hard"))
    ann.choose("robots", value="4")
    assert robots(ann) == ["easy", "hard", "hard", "hard"]
    ann.choose("robots", value=" 1 ")
    assert robots(ann) == ["easy"]


@pytest.mark.parametrize("typed", ["9", "-1", "x", "", "²"])
def test_a_number_of_robots_that_cannot_be_says_what_can(typed):
    (ann,) = Evening("house", 1, device=LINES)
    assert ann.refusal("robots", typed) == "Use a whole number from 0 to 8."


def test_one_step_below_no_robots_does_not_fill_the_table():
    (ann,) = Evening("scat", 1)
    assert (ann.step("robots", -1), robots(ann)) == (False, [])


def all_ready(rules, players):
    evening = Evening(rules, players)
    for guest in evening.players[1:]:
        guest.request(Ready(0))
    return evening


def test_a_game_that_may_pass_an_hour_offers_its_short_form_at_the_deal_once():
    ann, *_ = all_ready("house", 4)
    ann.choose("deal")
    assert [(each.label, each.about) for each in ann.scene.dialog.items] == [
        ("Play it in full", "29 to 184 hands, up to 2 h 55 min."),
        ("Play a shorter game", "11 to 17 hands, 10-16 min. Lost lives go out of play, not to the best hand."),
    ]
    ann.choose("back", "deal")
    assert (ann.state.room.phase, ann.state.rulebook.changes) == ("playing", {})


def test_the_short_form_is_dealt_as_soon_as_the_guests_are_ready_for_it():
    ann, *guests = all_ready("house", 4)
    ann.choose("deal", "deal_shorter")
    for guest in guests:
        guest.choose("ready")
    assert (ann.state.room.phase, ann.state.rulebook.changes, ann.scene.dialog) == ("playing", {"pay": "pot"}, None)


def test_a_game_of_under_an_hour_is_dealt_with_one_press():
    ann, *_ = all_ready("scat", 4)
    ann.choose("deal")
    assert ann.state.room.phase == "playing"


def test_a_length_with_no_spread_is_no_range():
    ann, *_ = Evening("scat hands=3", 3)
    assert ann.scene.body.length == "3 hands, about 5 min."


def test_a_lesson_is_two_taps_the_host_sees_who_is_in_it_and_the_deal_says_that_it_is_over():
    ann, ben = evening = Evening("house", 2, device=HOSTS[-1])
    assert "learn" in [action.id for action in ben.scene.prompt.actions]
    assert ben.choose("learn", "start_lesson").value == "house"
    assert (ann.says, ann.scene.body.players[1].note) == ("Ben is in a lesson.", "in a lesson")
    evening.deal()
    told = ben.scene.talk[-1]
    assert (told.text, told.urgent) == ("The real game has begun, so Ben's lesson is over.", True)
