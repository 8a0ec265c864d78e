"""Before and after a table, the terminal and `--plain` do the same things."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.moments import INTERRUPTED, TABLES
from tests.frontends.terminal.services import ADDRESS, FakeServices, listing
from tests.frontends.users import in_both_front_ends
from tests.presenter.players import Evening
from thirtyone_tui.app.commands import PlaySolo
from thirtyone_tui.app.settings import LastTable, setting_rows
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.app.unfinished import SavedList
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.errors import PlainError
from thirtyone_tui.ledger.entries import EveningEnd, entry_id
from thirtyone_tui.presenter.core.actions import Waiting
from thirtyone_tui.presenter.core.controller import ChoiceResult, Controller
from thirtyone_tui.presenter.home.menu import ENTRIES
from thirtyone_tui.rules import preset

pytestmark = in_both_front_ends

TWO_EVENINGS = (INTERRUPTED, replace(INTERRUPTED, id="b2"))
LAST_DIALOGS = ("league", "empty_league", "nothing_listed", "rules", "still_to_pay")  # other tests go on from these


class NeverSeated(FakeServices):
    """A laptop that reaches no table, so that every dialog on the way to one comes up."""

    async def host(self, *_arguments, **_options):
        raise PlainError("No table opens.")

    solo = lesson = host

    async def join(self, _name, table, *, password=None, watch=False):
        raise TurnedAwayError(wire.Goodbye("full" if password else "password", "No."))

    def delete_evening(self, evening, *, solo=False):
        """The same evenings are offered each time."""


@contextmanager
def only_noting_choices():
    chosen = []

    def note(_controller, action, _values):
        chosen.append(action.id)
        return ChoiceResult(done=True)

    with patch.object(Controller, "_try", note):
        yield chosen


async def walk(user, reached):
    """Has the user choose each kind of action in the dialog on top, and walks each dialog that one opens."""
    controller, dialog = user.runtime.controller, user.scene.dialog
    if dialog is None or dialog.id in LAST_DIALOGS:
        return
    if dialog.id == "tables":
        await user.finds(*TABLES)
    source, place = controller._source, dialog.id.partition(":")[0]
    opened = source.opened

    async def come_back():
        source.opened = opened
        controller.hear(None)
        user.runtime.follow()
        await user.settle()

    for action in list(user.scene.actions()):
        if (kind := (place, action.id.partition(":")[0])) in reached or action.barred:
            continue
        reached.add(kind)
        with only_noting_choices() as chosen:
            await user.choose(action.id, "Zed")
        assert chosen == [action.id], (kind, user)
        await come_back()
        if action.id not in ("quit", "rename", "yes") and not action.choices and place != "settings":
            user.runtime.carry_out(controller.choose(action.id, "Zed").command)
            await user.settle()
            if not isinstance(user.scene.dialog, Waiting) and source.opened not in (opened, opened[:-1]):
                await walk(user, reached)
            await come_back()
            if dialog.id == "tables":
                await user.finds(*TABLES)


async def test_every_action_before_a_table_can_be_chosen(opened):
    reached = set()
    async with opened("menu", NeverSeated(saved=SavedList(TWO_EVENINGS)), name=None) as user:
        await walk(user, reached)
        user.laptop.saved, reached = SavedList(), reached - {("main_menu", "play"), ("main_menu", "share")}
        await walk(user, reached)
    assert {action for place, action in reached if place == "main_menu"} > {entry.id for entry in ENTRIES}
    rows = {row.key for row in setting_rows(user.runtime.controller.device.input)}
    assert {action for place, action in reached if place == "settings"} > rows
    assert {action for place, action in reached if place == "entry"} >= {"name", "other_name", "password"}
    places = {place for place, _action in reached}
    assert places >= {"resume", "delete", "confirm", "tables", "no_seat", "solo", "lesson"}


async def test_every_action_about_phones_can_be_chosen(opened):
    reached = set()
    async with opened("host", FakeServices(password="figs")) as user:
        await user.choose("phones")
        await walk(user, reached)
    assert {place for place, _action in reached} == {"allow_phones", "phones", "phones_off"}


async def test_every_action_after_a_table_can_be_chosen(opened):
    evening, reached = Evening("scat lives=1 free_life=no").deal().play_the_game(), set()
    payments = [payment.text for payment in evening.players[1].scene.totals.payments]
    async with opened("menu", FakeServices(evening, seated=evening.players[1:2])) as user:
        await user.choose("join")
        await user.finds(listing())
        evening.carry_out(evening.table.close(evening.now))
        await user.settle()
        assert (len(payments), all(map(user.is_told, payments))) == (2, True)
        user.laptop.join = NeverSeated().join
        await walk(user, reached)
    assert {action for place, action in reached if place == "farewell"} == {"main_menu", "still_to_pay", "join", "quit"}


async def test_a_host_whose_evening_had_ended_is_shown_its_bill_and_offered_a_new_one_with_the_same_rules(opened):
    evening = Evening("schwimmen lives=1 free_life=no stake=2").deal().play_the_game()
    payments = [payment.text for payment in evening.players[0].scene.totals.payments]
    end = EveningEnd(evening.table.room.evening, evening.table.evening.guest_log.hand_ids.decode())
    async with opened("host", FakeServices(evening)) as user:
        evening.carry_out(evening.table.learn(evening.now, {entry_id(end): end}))
        evening.wait(2)
        await user.settle()
        assert all(map(user.is_told, ["This evening has ended already", *payments]))
        user.laptop.host = (next_week := FakeServices()).host
        await user.choose("new_evening")
        assert next_week.evening.table.rulebook.title == "Schwimmen"


async def test_with_a_seat_held_and_two_tables_open_join_goes_back_to_the_seat(opened):
    async with opened("join", FakeServices(Evening(players=1))) as user:
        await user.finds(listing("Theirs"), listing("Ours", seat_held=True))
        assert user.laptop.calls[-1] == ("join", "Ann", "Ours", False)
        assert not user.is_told("Which table?")


async def test_somebody_who_has_chosen_a_table_is_no_longer_said_to_be_looking_for_one(opened):
    async with opened("join", FakeServices(Evening(players=1), password="figs")) as user:
        await user.finds(listing(password=True))
        assert (user.is_told("has a password"), user.laptop.is_looking) == (True, False)


async def test_the_port_for_phones_stays_shut_until_the_host_has_read_that_it_is_not_encrypted(opened):
    async with opened("host") as user:
        await user.choose("phones")
        assert (user.is_told("not encrypted"), user.laptop.phones) == (True, None)
        await user.choose("not_now")
        assert user.laptop.phones is None
        await user.choose("phones")
        await user.choose("let_phones_join")
        assert user.is_told(f"{ADDRESS}:3180")


async def test_a_saved_evening_is_deleted_only_after_a_yes(opened):
    async with opened("host", FakeServices(saved=SavedList(TWO_EVENINGS))) as user:
        for action_id in ("delete", "delete:b2", "no", "delete:b2"):
            await user.choose(action_id)
        assert user.laptop.saved.evenings == TWO_EVENINGS
        await user.choose("yes")
        assert (user.laptop.saved.evenings, user.is_told("Go on with it")) == ((INTERRUPTED,), True)


async def test_two_people_can_share_the_laptop(opened):
    async with opened() as user:
        await user.choose("share")
        await user.choose("other_name", "Ben")
        assert [seat.state.me.name for seat in user.laptop.seats] == ["Ann", "Ben"]


async def test_a_game_against_the_computer_starts_from_the_last_rules(opened):
    SettingsFile().change(last_table=LastTable("schwimmen", "Schwimmen", {"lives": "1"}))
    async with opened() as user:
        await user.choose("play")
        assert user.is_told("Schwimmen, as last time")
        await user.choose("deal")
        book = user.laptop.seats[0].state.rulebook
        assert (book.preset, book.changes) == ("schwimmen", {"lives": "1"})


@pytest.mark.parametrize(("is_over", "title"), [(True, "The evening is over"), (False, "You have left the table")])
async def test_a_host_who_leaves_is_told_whether_that_ended_the_evening(opened, is_over, title):
    evening = Evening("scat lives=1 free_life=no").deal().play_the_game()
    if not is_over:
        evening.players[0].request(wire.ToLobby())
        evening.deal()
    async with opened("host", FakeServices(evening)) as user:
        user.runtime._leave(by_choice=True)
        await user.settle()
        assert (user.scene.dialog.title, user.is_told(title)) == (title, True)


@pytest.mark.parametrize(("answer", "is_changed"), [("deal", False), ("deal_shorter", True)])
async def test_play_offers_the_short_form_of_a_game_that_may_pass_an_hour(opened, answer, is_changed):
    async with opened("play", solo_game=PlaySolo(preset("house"), ("easy",) * 3)) as user:
        assert user.is_told("House may take more than an hour.")
        await user.choose(answer)
        book = user.laptop.seats[0].state.rulebook
        assert (book.preset, bool(book.changes)) == ("house", is_changed)


async def test_play_deals_a_shorter_game_at_once(opened):
    async with opened("play", solo_game=PlaySolo(preset("scat"), ("easy",) * 3)) as user:
        assert (user.scene.dialog, user.scene.title) == (None, "Scat")
