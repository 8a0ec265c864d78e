"""Apps on loopback that lose their host or are handed the table."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from pathlib import Path

import msgspec
import pytest

import thirtyone_protocol as wire
from tests.net.loopback import RawGuest, eventually, false_table, hello, hosted, laptop, unique
from tests.takeover.lineages import Host
from thirtyone_protocol.codec import RELEASE_PROTOCOL
from thirtyone_protocol.replies import NewHead
from thirtyone_protocol.requests import AnswerOffer, Enquire, OfferTable
from thirtyone_protocol.takeover import Standby
from thirtyone_tui.client import seats
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.client.reconnect import NetworkRoute
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net import limits
from thirtyone_tui.net.lineage.proofs import Signer, prove_seat
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.table.at_table import AtTable

NO_EARLY_SHOWDOWN = "--set", "thirty_one=plays_on"  # a dealt 31 would leave no hand in play
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(limits, "TAKEOVER_SECONDS", 0.1)


class App:
    """Acts through the presenter, as a front end does."""

    def __init__(self, services, session):
        self.services, self.session, self.state = services, session, session.state
        self.controller = Controller(AtTable(self.state, lambda request, _by: session.send(request), self._device()))
        session.subscribe(self._hear)

    async def choose(self, *action_ids, value=""):
        for action_id in action_ids:
            await eventually(lambda: action_id in [action.id for action in self.controller.scene.actions()])  # noqa: B023
            done, command = self.controller.choose(action_id, value)
            assert done, self.controller.scene.problem
        if command:
            await self.services.take_over(command.value)

    async def hears(self, code):
        await eventually(lambda: self.session.status == "seated" and code in self.notices)

    @property
    def notices(self):
        return [line.phrase.code for line in self.state.lines if line.phrase]

    @property
    def address(self):
        return self.state.room.addresses[0]

    def _hear(self, reply):
        self.controller.device = self._device()
        self.controller.hear(reply)

    def _device(self):
        return Device(
            commands=frozenset({"take_over", "leave", "quit"}), table="hosted" if self.services.hosting else "remote"
        )


class Apps:
    def __init__(self, stack):
        self._stack = stack

    async def host(self, name, *flags, resume=False):
        services = await self._stack.enter_async_context(laptop("host", "--port", "0", "--table", unique(), *flags))
        app = App(services, await services.host(name, resume=resume))
        await eventually(lambda: app.state.room.addresses)
        return app

    async def join(self, name, address, **how):
        services = await self._stack.enter_async_context(laptop("join", "--name", name))
        app = App(services, await services.join(name, address, **how))
        await eventually(lambda: services.state.table.copy.whole)
        return app


@pytest.fixture
async def apps():
    async with AsyncExitStack() as stack:
        yield Apps(stack)


async def test_one_yes_moves_the_table_with_its_password_and_everyone_at_each_laptop(apps):
    async with hosted(*NO_EARLY_SHOWDOWN, "--start-at", "4", "--password", "pear") as first:
        ben, cy = [await apps.join(name, str(first.endpoint), password="pear") for name in ("Ben", "Cy")]
        extra = [await app.services.add_seat(name) for app, name in ((ben, "Bea"), (cy, "Cat"))]
        await eventually(lambda: cy.state.view)
        dealer = cy.state.view.dealer
    await ben.choose("take_over")
    await cy.hears("taken_over_mid_hand")
    await eventually(lambda: [person.presence for person in cy.state.room.people] == ["here"] * 4)
    assert [seat.state.me.name for seat in (ben.session, cy.session, *extra)] == ["Ben", "Cy", "Bea", "Cat"]
    assert (cy.state.view.dealer, ben.services.hosting) == (dealer, True)
    assert cy.controller.scene.dialogs == ()
    assert "Ben's laptop is the host now. The hand in play is dealt again." in [
        each.text for each in cy.controller.scene.talk
    ]
    with pytest.raises(TurnedAwayError, match="has a password"):
        await apps.join("Eve", cy.address)
    assert (await apps.join("Eve", cy.address, password="pear")).state.me.name == "Eve"


async def test_quitting_offers_a_hand_over_after_which_the_old_host_is_a_guest_and_can_be_handed_it_back(apps, home):
    ann = await apps.host("Ann")
    ben = await apps.join("Ben", ann.address)
    for giver, taker in ((ann, ben), (ben, ann)):
        await eventually(lambda: giver.state.room.hosts.laptops)  # noqa: B023
        giver.controller.quit()
        await giver.choose("move_table", f"move_table:{taker.state.you}")
        await taker.choose("take_over")
        await eventually(lambda: giver.state.room.hosts.host == taker.state.you)  # noqa: B023
        assert (giver.services.hosting, taker.services.hosting) == (False, True)
        await eventually(lambda: giver.controller.scene.dialog)  # noqa: B023
        assert "This laptop is a guest now" in giver.controller.scene.dialog.text[1]
        await giver.choose("understood")
        assert [person.name for person in giver.state.room.people] == ["Ann", "Ben"]
        assert len(list(home.glob("evenings/*.journal"))) == 1


async def test_an_old_host_who_joins_instead_of_resuming_has_the_seat_and_no_stale_evening(apps, home, monkeypatch):
    ann = await apps.host("Ann", *NO_EARLY_SHOWDOWN, "--start-at", "2", "--password", "pear")
    monkeypatch.setenv("THIRTYONE_HOME", str(home / "ben"))
    ben = await apps.join("Ben", ann.address, password="pear")
    await eventually(lambda: ben.state.view)
    await ann.services.leave()
    await ben.choose("take_over")
    await ben.hears("taken_over_mid_hand")
    monkeypatch.setenv("THIRTYONE_HOME", str(home))
    back = await apps.join("Ann", ben.address)
    assert (back.state.you, back.state.view.seat, list(home.glob("evenings/*.journal"))) == (ann.state.you, 0, [])


async def test_a_laptop_that_has_no_secret_asks_for_the_password(apps, monkeypatch):
    async with hosted(*NO_EARLY_SHOWDOWN, "--start-at", "2", "--bots", "1", "--password", "pear") as first:
        with monkeypatch.context() as patch:
            patch.setattr(seats.Spare, "for_password", lambda password: None)
            ben = await apps.join("Ben", str(first.endpoint), password="pear")
        await eventually(lambda: ben.state.view)  # a table that closes in its lobby is over for good
    with pytest.raises(PlainError, match="password first"):
        await ben.choose("take_over")
    await ben.choose("go_on_here", "take_over", value="plum")
    await ben.hears("taken_over_mid_hand")
    assert (await apps.join("Eve", ben.address, password="plum")).state.me.name == "Eve"


async def test_a_host_cannot_make_a_laptop_host_unasked(apps):
    ann = await apps.host("Ann")
    ben = await apps.join("Ben", ann.address)
    await eventually(lambda: ann.state.room.hosts.laptops)
    ann.session.send(OfferTable(ben.state.you))
    await eventually(lambda: ben.state.room.hosts.asked is not None)
    ben.session.send(AnswerOffer(yes=True))  # not by way of `take_over`
    await eventually(lambda: ben.state.takeover.offered and ann.state.takeover.offered)
    assert not ben.services.hosting
    await ann.choose("take_over")
    await ben.hears("taken_over")


async def test_a_laptop_whose_copy_is_damaged_turns_the_table_down(apps, home):
    ann = await apps.host("Ann")
    ben = await apps.join("Ben", ann.address)
    await eventually(lambda: ann.state.room.hosts.laptops)
    (copy,) = home.glob("seats/*.sqlite3")
    copy.write_bytes(copy.read_bytes().replace(b'"previous":null', b'"previous":NULL'))
    ann.session.send(OfferTable(ben.state.you))
    with pytest.raises(PlainError, match="no copy"):
        await ben.choose("take_over")
    await ann.hears("host_declined")


async def test_a_stranger_at_the_hosts_address_is_only_asked_which_evening_it_holds(tmp_path):
    ann, heard = Host("Ann"), []
    copy = TableCopy(tmp_path / "copy")
    copy.set_head(ann.head())

    async def repeat_the_lineage(link):
        heard.append(await link.read())
        link.write(wire.encode(Host("Ben", ann).status()))

    async with false_table(repeat_the_lineage) as endpoint:
        route = NetworkRoute(ann.key, endpoint, "127.0.0.1", copy=copy)
        route.is_handed_over = True
        connecting = asyncio.create_task(route.connect())
        await eventually(lambda: len(heard) > 2)
        connecting.cancel()
    assert (set(heard), route.key) == ({wire.encode(Enquire()), b""}, ann.key)


async def test_a_proof_made_for_another_table_takes_no_seat_and_gets_no_copy(apps):
    async with hosted() as table:
        ben, thief = await apps.join("Ben", str(table.endpoint)), await RawGuest.at(table.endpoint)
        stolen = prove_seat(Signer(ben.session.ticket.seed), bytes(32), token := bytes(16))
        thief.say(
            hello(
                "Eve",
                protocol=RELEASE_PROTOCOL,
                token=token,
                standby=Standby(stolen.seat_key, stolen.proof, keeps_copy=True),
            )
        )
        assert (await thief.hear(wire.Welcome)).you != ben.state.you
        thief.say(wire.Chat("Hello"))
        while not (heard := await thief.hear(NewHead | wire.Update)).lines or heard.lines[-1].kind != "chat":
            assert isinstance(heard, wire.Update)
        thief.link.abort()


async def test_nothing_that_a_guest_stores_holds_the_password_or_the_hosts_secrets(apps, home):
    async with hosted("--password", "quince") as table:
        await apps.join("Ben", str(table.endpoint), password="quince")
        stored = b"".join(path.read_bytes() for path in home.glob("seats/*"))
        keys = msgspec.to_builtins(table.keys)
    private_key = keys["certificate"].partition("PRIVATE KEY-----")[2].split()[1]
    assert b"SQLite format 3" in stored
    assert not any(secret.encode() in stored for secret in ("quince", keys["password"], private_key, *keys["seeds"]))


async def test_a_guest_whose_seat_cannot_be_saved_is_not_told_that_it_is_kept(apps, home):
    async with hosted(*NO_EARLY_SHOWDOWN, "--start-at", "2", "--bots", "1") as table:
        (home / "seats").write_text("A file is in the folder's way.")
        ben = await apps.join("Ben", str(table.endpoint))
        await eventually(lambda: ben.state.view)
        await ben.choose("menu", "stop", "leave")
        assert "may not be kept" in ben.controller.scene.dialog.items[1].about
    await eventually(lambda: ben.session.status == "reconnecting")
    await ben.services.leave()
    assert ben.services.parting_lines() == [
        "This laptop could not save your seat. To get it back, join again under the same name."
    ]


async def test_the_sample_of_what_a_guest_stores_resumes_with_its_game_its_totals_and_its_password(apps, home):
    shutil.copytree(SAMPLES / "guest-1", home / "seats", copy_function=shutil.copyfile)
    ben = await apps.host("Somebody", resume=True)
    room = ben.state.room
    assert (ben.state.me.name, room.games, ben.state.view.hand, room.debts[0].amount) == ("Ben", 1, 2, 500)
    assert (await apps.join("Eve", ben.address, password="pear")).state.me.name == "Eve"


async def test_the_sample_of_a_successors_journal_resumes_and_knows_the_sample_guests_seat(apps, home):
    shutil.copytree(SAMPLES / "guest-1", home / "seats", copy_function=shutil.copyfile)
    (home / "evenings").mkdir()
    shutil.copyfile(SAMPLES / "journal-2-taken-over.journal", home / "evenings" / "0123456789abcdef.journal")
    async with hosted(resume=True) as table:
        ben = await apps.join("Ben", str(table.endpoint))
        assert (len(table.keys.lineage), ben.state.me.name, ben.state.room.debts[0].amount) == (2, "Ben", 500)
