"""Building rules from a preset and changes."""

import pytest
from hypothesis import given

from tests.engine.strategies import any_rules
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.rules import PRESETS, Rules, build, changes, check_players, load, preset, revise
from thirtyone_tui.rules.options import OPTIONS


def test_every_field_of_the_rules_is_an_option():
    assert set(OPTIONS) == set(Rules.__struct_fields__) - {"preset", "title"}


def test_the_presets_have_their_decks_seats_lives_and_stakes():
    facts = [(r.deck, r.fewest_players, r.most_players, r.starting_lives, r.stake) for r in map(preset, PRESETS)]
    assert facts == [(52, 2, 12, 5, 1), (32, 2, 9, 4, 0), (32, 3, 9, 4, 0), (40, 3, 12, 3, 1), (32, 2, 9, 4, 0)]
    assert [changes(preset(name)) for name in PRESETS] == [{}] * 5


@given(any_rules)
def test_changes_and_build_undo_each_other(rules):
    assert build(rules.preset, changes(rules)) == rules
    assert not any(OPTIONS[key].why_idle(rules) for key in changes(rules))


@pytest.mark.parametrize(
    ("setting", "field", "value"),
    [
        ("Welfare=YES", "welfare", True),
        ("free life = off", "free_life", False),
        ("welfare=1", "welfare", True),
        ("three-of-a-kind=30,5", "three_of_a_kind", "30.5"),
        ("three_of_a_kind=30½", "three_of_a_kind", "30.5"),
        ("three_of_a_kind=30.0", "three_of_a_kind", "30"),
        ("three_of_a_kind=no", "three_of_a_kind", "nothing"),
        ("three_of_a_kind=Beats points", "three_of_a_kind", "beats_points"),
        ("pay=“winner”", "pay", "winner"),
        ("pay=to the best hand", "pay", "winner"),
        ("ｐａｙ=ｗｉｎｎｅｒ", "pay", "winner"),
        ("buy_backs=1", "buy_backs", "one"),
        ("buy_backs=0", "buy_backs", "none"),
        ("hands=none", "hands", 0),
        ("lives=10", "lives", 10),
        ("lives=99", "lives", 99),
        ("failed_knock=1", "failed_knock", 1),
        ("three_of_a_kind=31½", "three_of_a_kind", "31.5"),
        ("lives_name=Tokens", "lives_name", "tokens"),
        ("lives_name=gummy bear, gummy bears", "lives_name", "gummy bear/gummy bears"),
        ("deck=36", "deck", 36),
    ],
)
def test_a_setting_is_read_as_people_type_it(setting, field, value):
    found = getattr(load(None, [setting]), field)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("0,50", "€0.50"), ("+1.5", "€1.50"), (".5", "€0.50"), ("$2", "$2"), ("2,50 £", "£2.50"), ("2 sweets", "2 sweets"),
     ("1 sweets", "1 sweet"), ("1 matches", "1 match"), ("CHF 5", "5 CHF"), ("none", "$0"), ("0 sweets", "$0")],
)  # fmt: skip
def test_a_stake_is_an_amount_in_any_unit(typed, shown):
    rules = build("petrangola", {"stake": typed})
    assert amount(int(rules.stake * 100), rules.stake_unit) == shown


def test_a_gain_or_a_loss_has_its_sign_in_front():
    assert [amount(n, "$", signed=True) for n in (-150, 0, 300)] == ["-$1.50", "$0", "+$3"]
    assert [amount(n, "sweets", signed=True) for n in (-300, 100)] == ["-3 sweets", "+1 sweet"]


@pytest.mark.parametrize(
    ("name", "setting", "message"),
    [
        ("scat", "welfair=yes", "'welfair' is not an option. Did you mean 'welfare'?"),
        ("scat", "xyz=1", "'xyz' is not an option. See them all"),
        ("scat", "pay=winer", "pay cannot be 'winer'. Did you mean 'winner'? Use pot or winner."),
        ("scat", "welfare=maybe", "Use no or yes."),
        ("scat", "welfare", "--set takes KEY=VALUE"),
        ("scat", "stake=", "stake has no value. For example,"),
        ("scat", "lives=0", "Use a whole number from 1 to 99."),
        ("scat", "lives=yes", "Use a whole number from 1 to 99."),
        ("scat", "lives=2.5", "Use a whole number from 1 to 99."),
        ("scat", "hands=1.000", "Use a whole number from 0 to 9999."),
        ("scat", "deck=48", "Use 32, 36, 40 or 52."),
        ("scat", "stake=-1", "stake cannot be '-1'."),
        ("scat", "stake=1,000", "at most two decimals"),
        ("scat", "stake=$2 each", "stake cannot be"),
        ("scat", "stake=nan", "stake cannot be"),
        ("scat", "stake_unit=10p", "stake_unit cannot be '10p'"),
        ("scat", "swap_two=yes", "swap_two means nothing here, because this game has a discard pile and no middle."),
        ("scat", "ace_low=yes", "because sequences do not count"),
        ("scat", "suits=italian", "only the deck of 40 cards"),
        ("house", "all_tie=all_pay", "because lives go to the best hand"),
        ("house", "three_aces_gain_a_life=yes", "a game might never end"),
        ("zombies", "buy_backs=one", "nobody leaves the table"),
        ("petrangola", "replace_789=yes", "no eights or nines"),
        ("petrangola", "thirty_one_costs_knocker_two=yes", "31 does not stop play"),
        ("petrangola", "three_aces=31", "Three aces cannot be worth 31"),
        ("scat", "pass_is_final=yes", "no middle"),
        ("scat", "first_turn_knock_ends_hand=yes", "nobody may knock on the first turn"),
        ("house", "stake_per=life", "there is no stake"),
        ("petrangola", "free_life_for=first", "there is no free life"),
        ("scat", "lives_name=beans", "your own singular and plural"),
        ("scat", "lives_name=a/b/c", "your own singular and plural"),
        ("zombis", "lives=3", "'zombis' is not a game or a file. Did you mean 'zombies'?"),
    ],
)
def test_a_bad_setting_is_refused_with_its_reason(name, setting, message):
    with pytest.raises(BadInputError) as refusal:
        load(name, [setting])
    assert message in str(refusal.value)


def test_switching_off_what_is_not_there_is_harmless():
    assert load("scat", ["swap_two=no"]) == preset("scat")


def test_an_inherited_option_goes_idle_quietly():
    rules = build("petrangola", {"three_of_a_kind": "30.5", "deck": "52"})
    assert (rules.best_set, rules.suits) == ("high", "french")


def test_an_option_wakes_with_its_presets_value():
    assert build("house", {"pay": "pot"}).all_tie == "nobody_pays"
    assert revise("schwimmen", {}, "stake", "2") == {"stake": "2"}
    assert build("schwimmen", {"stake": "2"}).stake_unit == "€"


def test_the_order_of_settings_does_not_matter():
    assert load("scat", ["swap_two=yes", "table=middle"]).swap_two


def test_revising_drops_changes_that_stop_meaning_anything_or_return_to_the_preset():
    so_far = {"lives": "2", "sequence": "30", "ace_low": "yes"}
    assert revise("scat", so_far, "sequence", "nothing") == {"lives": "2"}


@pytest.mark.parametrize(
    ("name", "players", "message"),
    [("zombies", 2, "at least 3 players"), ("house", 10, "32 cards serves at most 9"), ("scat", 13, "12 seats")],
)
def test_a_table_that_the_game_cannot_serve_is_refused(name, players, message):
    with pytest.raises(BadInputError, match=message):
        check_players(preset(name), players)
