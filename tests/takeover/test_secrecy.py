"""What a guest is sent so that it can take over gives nothing away."""

import base64
import hashlib
import shutil
from random import Random

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.takeover.laptops import Home, OpenTable, play_hands, quick_move, step
from thirtyone_protocol.replies import Transferred
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member, Stepped
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.guest_log import read_log
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.rules import PRESETS


def with_cards_swapped(journal, swapped):
    """In the latest hand."""

    def swap(value):
        return tuple(map(swap, value)) if isinstance(value, tuple) else swapped.get(value, value)

    def changed(happening):
        match happening:
            case engine.Dealt(dealer, hands, blind, stock):
                return engine.Dealt(dealer, swap(hands), swap(blind), swap(stock))
            case engine.Restocked(stock):
                return engine.Restocked(swap(stock))
        return happening

    steps = [at for at, entry in enumerate(journal) if isinstance(entry, Stepped)]
    deal = max(at for at in steps if isinstance(journal[at].input, engine.Dealt))
    return [replace(e, input=changed(e.input)) if at >= deal and at in steps else e for at, e in enumerate(journal)]


def bytes_sent(host, journal, guest):
    """To a guest by a table that is resumed from the journal: its messages, and all that their sealed boxes hold."""
    for laptop in (host, guest):  # or they would bring the table the true hands and games
        shutil.rmtree(laptop.machine.folder)
        laptop.read_copy()
    table = OpenTable(host, Table(host.home.setup, Random(0), journal), journal, host.table.credentials)
    guest.heard = []
    guest.sit_at(table)
    assert guest.copy.whole.tip == table.term.log.tip
    unsealed = [reply for reply in guest.heard if not isinstance(reply, Transferred)]
    return b"".join(map(wire.encode, unsealed)), guest.copy.lines()


@pytest.mark.parametrize("preset", PRESETS)
def test_reshuffling_what_a_guest_cannot_see_leaves_all_its_bytes_the_same_with_the_copy(preset, tmp_path):
    home, rng, compared = Home(tmp_path, preset), Random(2), []
    ann, _, cy = home.start("Ann", "Ben", "Cy")
    table, journals = ann.table, []
    while len(table.hands) < 2:
        journals.append(list(table.journal))
        step(table)
    for journal in journals:
        game = Evening("", home.setup.rules, journal).match.game
        view = engine.view_for(game, 2)
        seen = {*view.cards, *(card for event in view.history for card in event.gave + event.took)}
        seen |= {card for shown in view.showdown.hands for card in shown.cards} if view.showdown else set()
        hidden = [card for card in home.setup.rules.cards if card not in seen]
        hidden = [card for card in hidden if card in game.hand.stock] if view.showdown else hidden
        twin = with_cards_swapped(journal, dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True)))
        try:
            twin_game = Evening("", home.setup.rules, twin).match.game
        except ValueError:  # the new cards made a 31, which ended the hand early
            continue
        if twin != journal and engine.view_for(twin_game, 2) == view:
            assert bytes_sent(ann, twin, cy) == bytes_sent(ann, journal, cy)
            compared.append(bool(view.showdown))
    assert compared.count(False) >= 4
    assert True in compared


def test_a_move_within_a_hand_adds_nothing_to_the_copy(tmp_path):
    ann, ben = laptops = Home(tmp_path, "scat").start("Ann", "Ben")
    before = ben.copy.whole
    mover = next(laptop for laptop in laptops if laptop.view.offers)
    mover.send(wire.Play(mover.number, wire.Move("draw")))
    mover.send(wire.Play(mover.number, quick_move(mover.view, Random(0))))
    assert (ben.copy.whole, ann.view.showdown) == (before, None)


def test_a_copy_holds_no_token_and_nothing_that_passes_for_one_at_any_later_host(tmp_path):
    home = Home(tmp_path)
    ann, ben, cy, _ = laptops = home.start("Ann", "Ben", "Cy", "Dee")
    first = ann.table
    play_hands(first, 1)
    tokens = [laptop.ticket.token_for(first.key) for laptop in laptops]
    known = [*tokens, *(hashlib.sha256(token).digest() for token in tokens)]
    log = b"".join(cy.copy.lines())
    assert not any(base64.b64encode(secret)[:20] in log or secret.hex().encode() in log for secret in tokens)
    assert not any(base64.b64encode(secret)[:24] in log for secret in known)
    known += [entry.key for entry in read_log(cy.copy.lines()).entries if isinstance(entry, Member)]
    ann.crash()
    cy.sit_at(second := ben.take_over())
    assert not any(map(second.table.knows, known))
    assert not first.table.knows(cy.ticket.token_for(second.key))
    known += [entry.key for entry in read_log(cy.copy.lines()).entries if isinstance(entry, Member)]
    ben.crash()
    assert not any(map(cy.take_over().table.knows, known))
