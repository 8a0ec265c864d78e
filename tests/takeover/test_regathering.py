"""After a takeover the game waits for the people who were playing."""

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.presenter.players import LAPTOP, PHONE
from tests.takeover.laptops import Home, play_hands
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.table.at_table import AtTable


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, "scat", {"lives": "3", "stake": "5"}, robots=("easy",))


def ben_takes_over(home, *, hands=0, **setup):
    ann, ben, cy, dee = home.start("Ann", "Ben", "Cy", "Dee")
    play_hands(ann.table, hands)
    ann.crash()
    home.setup = replace(home.setup, **setup)
    return ben.take_over(), ben, cy, dee


def test_nobody_sees_a_card_or_is_played_for_until_all_but_the_lost_host_are_back(home):
    table, ben, cy, dee = ben_takes_over(home)
    number = ben.number
    cy.sit_at(table)
    home.wait(600)
    assert (ben.room.regathering, ben.room.questions, ben.number) == ((dee.you,), (), number)
    assert (ben.view.cards, cy.view.cards, cy.send(wire.Play(number, wire.Move("draw")))) == ((), (), "regathering")
    dee.sit_at(table)
    assert ben.room.regathering == ()
    assert [len(laptop.view.cards) for laptop in (ben, cy, dee)] == [3, 3, 3]
    assert not any(person.stand_in for person in ben.room.people)


def test_a_takeover_at_a_showdown_holds_the_next_deal(home):
    _table, ben, _cy, _dee = ben_takes_over(home, hands=1)
    ben.send(wire.Ready(ben.number))
    home.wait(600)
    assert (ben.view.hand, ben.view.stage, ben.room.countdown) == (1, "showdown", 0)


def test_whoever_is_in_charge_is_told_whom_the_game_waits_for_and_can_go_on(home):
    table, ben, cy, _dee = ben_takes_over(home)
    cy.sit_at(table)
    ben.status = cy.status = "seated"
    bens = Controller(AtTable(ben, lambda request, _by: ben.send(request) is None, LAPTOP))
    cys = Controller(AtTable(cy, lambda _request, _by: False, PHONE))
    assert [each.scene.prompt.text[0] for each in (bens, cys)] == ["The game goes on when Dee is back."] * 2
    assert cys.scene.prompt.actions == ()
    bens.choose("go_on_without")
    bens.choose("yes")
    assert (cy.room.regathering, len(cy.view.cards)) == ((), 3)


def test_somebody_who_comes_back_by_name_gets_the_seat_at_once_and_plays_the_hand(home):
    table, ben, cy, dee = ben_takes_over(home)
    cy.sit_at(table)
    phone = home.laptop("dee").sit_at(table)
    for laptop in (phone, ben):
        (question,) = laptop.room.questions
        laptop.send(wire.Answer(question.id, "yes"))
    assert (phone.you, len(phone.view.cards), phone.me.stand_in) == (dee.you, 3, False)


@pytest.mark.parametrize("setup", [{"games": 1}, {"headless": True}], ids=["--games", "nobody in charge"])
def test_a_table_with_nobody_to_say_go_on_waits_half_a_minute(home, setup):
    _table, ben, _cy, _dee = ben_takes_over(home, **setup)
    home.wait(29)
    assert ben.view.cards == ()
    home.wait(1)
    assert len(ben.view.cards) == 3
