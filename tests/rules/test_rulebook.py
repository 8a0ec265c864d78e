"""The rules as the screens get them."""

import re
import tomllib
from gettext import NullTranslations
from statistics import median

import pytest
from hypothesis import example, given, settings

from tests.engine.strategies import any_rules, any_table
from tests.records.games import played
from thirtyone_protocol import Choice, ReplyDecoder, Update, encode
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import Language
from thirtyone_tui.rules import build, changes, from_rulebook, load, preset, revise, rulebook
from thirtyone_tui.rules.files import rules_file
from thirtyone_tui.rules.prose import sections


def prose(rules):
    return " ".join(paragraph for section in sections(rules) for paragraph in section.paragraphs)


@given(any_table)
def test_a_rulebook_crosses_the_wire_and_gives_back_its_rules(table):
    rules, players = table
    (update,) = ReplyDecoder().feed(encode(Update(rulebook=rulebook(rules, players))))
    assert from_rulebook(update.rulebook) == rules
    assert update.rulebook.changes == changes(rules)


@given(any_rules)
@settings(max_examples=40)
def test_every_choice_of_every_option_in_force_changes_the_prose(rules):
    before = prose(rules)
    for row in rulebook(rules, 4).options:
        for choice in row.choices:
            try:
                revised = build(rules.preset, revise(rules.preset, changes(rules), row.key, choice.value))
            except BadInputError as error:
                assert str(error).startswith(("Three aces cannot", "31 cannot"))  # noqa: PT017 - the contradictions
            else:
                assert (prose(revised) == before) == (choice.value == row.value), (row.key, choice.value)


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("scat", "A knocker who is lowest alone loses 2 corners."),
        ("scat welfare=yes", "and still in. After another loss you are on welfare. One more loss puts you out."),
        ("scat stake=0,25", "Everyone stakes $0.25"),
        ("house", "The lowest hand pays the best a counter"),
        ("house lives=1 free_life=no", "Everyone gets 1 counter at the start. Losing them all puts you out."),
        ("zombies direction=right", "Play goes to the right"),
        ("scat lives_name=Bohne/Bohnen", "A knocker who is lowest alone loses 2 Bohnen."),
        ("scat stake_per=life", "Whenever you lose a corner, you pay $1 into the pot."),
        ("house three_of_a_kind=31.5", "Three aces are worth 31½."),
        ("petrangola ties=suits", "best first: batons, swords, cups, coins."),
        ("petrangola", "A sequence beats three of a kind."),
        ("petrangola sets_beat_sequences=yes", "Three of a kind beats a sequence."),
        ("schwimmen", "Three aces stop play and cost every other player a life."),
    ],
)
def test_the_prose_says_what_is_in_force(rules, sentence):
    name, *settings = rules.split()
    assert sentence in prose(load(name, settings))


def test_idle_options_have_no_row_and_a_typed_value_joins_its_choices_in_order():
    rows = {row.key: row for row in rulebook(build("scat", {"stake": "3 sweets"}), 4).options}
    assert "swap_two" not in rows
    assert rows["stake"].choices[4:7] == (Choice("1", "1 sweet"), Choice("2", "2 sweets"), Choice("3", "3 sweets"))


def test_the_ranking_is_spelt_out_only_when_points_do_not_decide():
    assert rulebook(preset("house"), 4).ranking == ""
    assert rulebook(preset("petrangola"), 4).ranking == "three Aces > sequence > three alike (low wins) > points"


@pytest.mark.parametrize(
    ("pay", "players", "hands"),
    [("winner", 2, 12), ("winner", 4, 70), ("winner", 6, 160), ("pot", 2, 6), ("pot", 4, 14), ("pot", 6, 23)],
)
def test_the_expected_length_of_house_is_near_its_known_median(pay, players, hands):
    assert rulebook(build("house", {"pay": pay}), players).expected_hands == pytest.approx(hands, rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 6, 9])
@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("scat", {}),
        ("scat", {"losers": "all_but_best"}),
        ("zombies", {}),
        ("petrangola", {}),
        ("schwimmen", {"lives": 6}),
    ],
)
def test_the_expected_length_is_near_that_of_games_among_baselines(name, changed, players):
    lengths = [played(name, "ABCDEFGHI"[:players], seed, **changed).count("[[hands]]") for seed in range(31)]
    book = rulebook(build(name, changed), players)
    assert book.expected_hands == pytest.approx(median(lengths), rel=0.3)
    assert sum(book.length.fewest_hands <= hands <= book.length.most_hands for hands in lengths) >= 0.6 * len(lengths)


def test_a_set_number_of_hands_caps_the_expected_length():
    assert rulebook(build("house", {"hands": 10}), 6).expected_hands == 10


@given(any_rules)
@example(build("zombies", {"lives": 1, "losers": "all_but_best"}))
def test_more_players_never_make_a_game_quicker(rules):
    minutes = [rulebook(rules, players).expected_minutes for players in range(13)]
    assert minutes == sorted(minutes)


@pytest.mark.parametrize("name", ["scat", "house", "zombies", "petrangola", "schwimmen"])
@pytest.mark.parametrize("changes", [{}, {"lives": 2}, {"lives": 3}, {"lives": 9}])
def test_a_game_that_may_pass_an_hour_has_a_short_form(name, changes):
    rules = build(name, changes)
    books = [rulebook(rules, players) for players in range(rules.fewest_players, rules.most_players + 1)]
    assert [book.length for book in books if book.length.most_minutes > 60 and not book.shorter] == []


def test_the_range_for_house_is_wide_and_the_shorter_way_takes_counters_out_of_play():
    book = rulebook(preset("house"), 4)
    assert (book.length.fewest_hands, book.length.most_hands) == pytest.approx((22, 193), rel=0.4)
    assert (book.shorter.key, book.shorter.value) == ("pay", "pot")
    assert book.shorter.length == rulebook(build("house", {"pay": "pot"}), 4).length


def test_another_long_game_is_shortened_by_half_its_lives_and_a_short_one_not_at_all():
    assert rulebook(preset("scat"), 8).shorter.how == "Everyone gets 2 corners at the start."
    assert rulebook(preset("scat"), 2).shorter is None
    assert rulebook(build("house", {"hands": 3}), 4).shorter is None


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def ngettext(self, singular, plural, count):
        return f"<{plural}>"

    def pgettext(self, context, message):
        return f"<{message}>"


@given(any_rules)
@settings(max_examples=40)
def test_a_rulebook_is_wholly_in_the_current_language_but_its_values_are_not(rules):
    english, file = rulebook(rules, 4), tomllib.loads(rules_file(rules))
    with Language("xx", Bracketed()).active():
        book = rulebook(from_rulebook(english), 4)
        assert (from_rulebook(book), tomllib.loads(rules_file(rules))) == (rules, file)
    texts = [book.summary, *(text for section in book.sections for text in (section.heading, *section.paragraphs))]
    texts += [text for row in book.options for text in (row.label, row.help)]
    for text in texts:
        while "<" in text:
            text = re.sub("<[^<>]*>", "", text)
        assert not text.strip()
    assert rulebook(rules, 4) == english


def test_the_options_are_exactly_the_rules_in_force():
    changed = {"three_of_a_kind": "31", "lives_name": "bean/beans", "free_life_for": "first", "stake_per": "life"}
    options = {row.key: row.value for row in rulebook(build("scat", changed), 4).options}
    assert changed.items() <= options.items()


@pytest.mark.parametrize(
    ("suits", "order"), [("german", "acorns, leaves, hearts, bells"), ("french", "clubs, spades, hearts, diamonds")]
)
def test_the_order_of_the_suits_is_given_in_those_that_the_reader_sees(suits, order):
    worded = sections(build("petrangola", {"ties": "suits"}), suits)
    assert any(f"best first: {order}." in paragraph for section in worded for paragraph in section.paragraphs)
