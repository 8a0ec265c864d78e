import random

import pytest
from msgspec.structs import replace

from thirtyone_protocol import Debt, Event, Line, Move, Person, Room, Standing
from thirtyone_tui import bots, engine
from thirtyone_tui.engine.payments import settle
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.rules import PRESETS, build, preset, rulebook, score

NAMES = ("Ann", "Ben", "Cy", "Dee")
ROOM = Room("Ours", "playing", (Person(1, "Ann"), Person(2, "Ben")))


def rules_of(text):
    name, *settings = text.split()
    return build(name, dict(setting.split("=") for setting in settings))


def voice(rules="scat", you=None, **style):
    return say.Voice(rulebook(rules_of(rules), 4), NAMES, you, say.Style(**style))


def position(rules, deal, lives=None, **hand):
    cards = tuple(tuple(held.split()) for held in deal.split(" / "))
    game = engine.new_game(rules_of(rules), len(cards), lives)
    fields = {"stock": ("2c",) * 9, "stage": "turn", "turn": 0, "turns": 9} | hand
    return replace(game, hands_dealt=1, hand=engine.Hand(tuple(range(len(cards))), cards, **fields))


def shown(rules, deal, *, knocker=0, ending="knock", lives=None, you=None):
    game = position(rules, deal, lives, stage="shown", knocker=knocker, ending=ending)
    return voice(rules, you), engine.view_for(settle(game, game.hand), you)


def asked(rules, deal, move, lives=None, **hand):
    view = engine.view_for(position(rules, deal, lives, **hand), 0)
    return say.question(voice(rules, 0), view, next(offer for offer in view.offers if offer.move == move))


@pytest.mark.parametrize(
    ("rules", "style", "short", "full"),
    [
        ("scat", {}, "10♥ Q♣", "Queen of clubs"),
        ("scat", {"ascii": True}, "10h Qc", "Queen of clubs"),
        ("scat", {"suits": "italian"}, "10Ψ Q¦", "Queen of batons"),
        ("petrangola", {}, "10Ψ H¦", "Horse of batons"),
        ("petrangola", {"suits": "french"}, "10♥ H♣", "Horse of clubs"),
        ("petrangola", {"ascii": True}, "10u Hb", "Horse of batons"),
    ],
)
def test_the_suits_are_the_laptops_choice_and_the_horse_is_the_games(rules, style, short, full):
    speaking = voice(rules, **style)
    assert speaking.cards(["Th", "Qc"]) == short
    assert speaking.card_names.full("Qc") == full


@pytest.mark.parametrize(
    ("rules", "cards", "full", "short"),
    [
        ("scat", "Kh 9h Ah", "30 in hearts", "30"),
        ("scat", "Kh Ks Kc", "three Kings, 30½", "30½"),
        ("house", "Ah As Ac", "three Aces, 31", "31"),
        ("scat sequence=30", "4h 5h 6h", "a sequence, 30", "30"),
        ("petrangola", "7d Jd Qd", "a sequence to the Horse", "a sequence"),
        ("petrangola", "2d 2h 2c", "three 2s", "three 2s"),
        ("petrangola", "Ad Ah Ac", "Petrangolone", "Petrangolone"),
    ],
)
def test_a_value_is_named_by_what_makes_it(rules, cards, full, short):
    value = score(tuple(cards.split()), rules_of(rules))
    assert (voice(rules).value(value), voice(rules).score(value)) == (full, short)


def test_you_come_first_and_take_the_plural_verb():
    speaking = voice(you=1)
    assert speaking.does(0, "have") == "Ann has"
    assert speaking.does(1, "have") == "You have"
    assert speaking.does([0, 1, 2], "are") == "You, Ann and Cy are"


def test_advice_has_its_cards_written_in_the_laptops_style():
    assert voice(ascii=True).advice("Throw the {Th}, not {Zz}.") == "Throw the 10h, not {Zz}."


@pytest.mark.parametrize(
    ("event", "named", "unnamed", "brief"),
    [
        (Event("take", 0, took=("2d",)), "Ann took the 2♦.", "Ann took the discard.", "took 2♦"),
        (Event("discard", 1, ("8c",)), "You threw the 8♣.", "You threw a card.", "threw 8♣"),
        (Event("knock", 0, knock=True), "Ann knocked!", "Ann knocked!", "knocked"),
        (Event("turn_up", gave=("7s",)), "The 7♠ was turned up.", "A card was turned up.", ""),
        (
            Event("swap", 0, ("7s", "8s"), ("9h", "Kh"), knock=True),
            "Ann swapped 7♠ 8♠ for 9♥ K♥ and knocked!",
            "Ann swapped two cards and knocked!",
            "knocked",
        ),
    ],
)
def test_a_move_is_told_with_its_cards_or_without(event, named, unnamed, brief):
    speaking = voice(you=1)
    assert say.event(speaking, event) == named
    assert say.event(speaking, event, cards=False) == unnamed
    assert say.event_brief(speaking, event) == brief


def test_a_draw_and_its_discard_are_one_sentence():
    assert say.turn(voice(), [Event("draw", 2), Event("discard", 2, ("8c",))]) == "Cy drew a card and threw the 8♣."


def test_a_discard_is_previewed():
    question = asked(
        "scat", "Kh 9h 4c Ah / 2d 3d 4d", Move("discard", ("4c",)), stage="discard", history=(Event("draw", 0),)
    )
    assert question == ("Throw?", "Throw the 4♣ and keep K♥ 9♥ A♥ = 30?", "Throw it")


@pytest.mark.parametrize(
    ("rules", "lives", "risk"),
    [
        ("scat", 5, "you fold TWO corners."),
        ("scat", 2, "you lose BOTH your last lives."),
        ("scat", 1, "you lose your last life."),
        ("scat welfare=yes", 3, "you lose TWO lives."),
        ("scat failed_knock=1", 5, "you fold a corner."),
    ],
)
def test_a_knock_states_its_risk(rules, lives, risk):
    question = asked(rules, "Kh 9h 5h / 2d 3d 4d", Move("knock"), [lives, 3], pile=("2s",))
    assert question.text == f"You keep 24 in hearts. If that is lowest, {risk}"


def test_a_move_that_counts_as_a_knock_says_so():
    question = asked("petrangola", "Kh 2s 5h / 2d 3d 4d / 2h 3h 4h", Move("swap_all"), middle=("5c", "6c", "7c"))
    assert question.text == (
        "Swap all three and hold 5¦ 6¦ 7¦ = a sequence? That is a knock. If that is lowest, you lose a token."
    )
    assert question.yes == "Swap all three and knock"


def test_buying_back_names_its_price_and_what_it_brings():
    game = position("petrangola", "Kh 2s 5h / 2d 3d 4d / 2h 3h 4h", [0, 2, 3], stage="shown")
    view = engine.view_for(replace(game, may_buy_back=(0,)), 0)
    assert say.prompt(voice("petrangola", 0), view) == "Buy back in for €1, with 2 tokens?"


def test_the_prompt_lists_only_what_is_on_offer():
    early = position("scat", "Kh 9h 5h / 2d 3d 4d", pile=("2s",), turns=0)
    last = position("scat", "Kh 9h 5h / 2d 3d 4d", pile=("2s",), knocker=1)
    assert say.prompt(voice(you=0), engine.view_for(early, 0)) == "Draw a card or take the 2♠."
    assert say.prompt(voice(you=0), engine.view_for(last, 0)) == "Draw a card, take the 2♠ or stand."
    assert say.prompt(voice(you=1), engine.view_for(last, 1)) == "Ann has one last turn."


@pytest.mark.parametrize(
    ("rules", "player", "words"),
    [
        ("scat", Standing(4), "3 corners"),
        ("scat", Standing(2), "1 corner"),
        ("scat", Standing(1), "0 corners, last life"),
        ("scat welfare=yes", Standing(2), "0 corners"),
        ("scat welfare=yes", Standing(1), "on welfare, last life"),
        ("house", Standing(1), "on the donkey, last life"),
        ("schwimmen", Standing(1), "swimming, last life"),
        ("petrangola", Standing(1), "1 token, last life"),
        ("zombies", Standing(0, "zombie", loot=2), "zombie, 2 loot"),
        ("scat", Standing(0, "out"), "out"),
    ],
)
def test_lives_go_by_the_games_own_names(rules, player, words):
    assert say.standing(voice(rules).rulebook, player, mark_last=True) == words


@pytest.mark.parametrize(
    ("showdown", "headline", "explanation", "verdicts"),
    [
        pytest.param(
            lambda: shown("scat", "Kh 9h 2c / Kd Qd 9d / As Ts 3c", you=0),
            "Ben wins with 29 in diamonds.",
            "You knocked, but are lowest with 19 and fold two corners.",
            ["failed knock", "wins", ""],
            id="a failed knock",
        ),
        pytest.param(
            lambda: shown("scat", "Kd Qd 9d / Kh 9h 2c / Ks 9s 3c", lives=[5, 5, 1], you=1),
            "Ann wins with 29 in diamonds.",
            "Ann knocked. You are lowest with 19 and fold a corner. Cy is lowest with 19 and loses the last life. "
            "Cy is out.",
            ["wins", "lowest", "lowest, out"],
            id="a tie for lowest",
        ),
        pytest.param(
            lambda: shown("scat knocker_tie=safe", "Kh 9h 2c / Kd Qd 9d / Ks 9s 3c"),
            "Ben wins with 29 in diamonds.",
            "Ann knocked. Cy is lowest with 19 and folds a corner. Ann is safe: a knocker who ties does not pay.",
            ["lowest, safe", "wins", "lowest"],
            id="a safe knocker",
        ),
        pytest.param(
            lambda: shown("scat", "Ah Kh Qh / Kd Qd 9d / Ks 9s 3c", knocker=None, ending="thirty_one"),
            "Thirty-one! Ann has it.",
            "Thirty-one stops the hand at once. Ben and Cy fold a corner each for the 31.",
            ["wins", "pays for 31", "pays for 31"],
            id="thirty-one",
        ),
        pytest.param(
            lambda: shown("scat", "Kh 9h 2c / Ks 9s 3c", lives=[1, 1]),
            "Everyone ties on 19.",
            "Ann knocked. That would put everyone out, so the hand is void and nobody pays.",
            ["tied", "tied"],
            id="a void hand",
        ),
        pytest.param(
            lambda: shown("house", "Th Jh Kh / Td Jd Qd", lives=[4, 2], you=1),
            "Ann wins with 30 in hearts.",
            "Ann knocked. Level on 30: Ann's K♥ beats your Q♦. You are lowest with 30 and pay Ann a counter. "
            "You are on the donkey, the last life.",
            ["wins", "lowest, last life"],
            id="a card splits a tie",
        ),
        pytest.param(
            lambda: shown("schwimmen", "Ah As Ac / Kd Qd 9d / Ks 9s 7c", knocker=None, ending="three_aces"),
            "Feuer! Ann has three Aces.",
            "Three Aces stop the hand at once. Ben and Cy lose a life each for the three Aces.",
            ["wins", "burnt", "burnt"],
            id="Feuer",
        ),
        pytest.param(
            lambda: shown("petrangola", "Ah As Ac / Kd Qd 2d / Ks 7s 7c"),
            "Ann wins with Petrangolone.",
            "Ann knocked. Ann gains a token for three Aces. Cy is lowest with 17 and loses a token.",
            ["wins, gains one", "", "lowest"],
            id="the bonus",
        ),
        pytest.param(
            lambda: shown("zombies", "Kd Qd 9d / Kh 9d 7c / Ks 9h 7d / Ac Tc 7s", lives=[4, 0, 0, 4]),
            "Ann wins with 29 in diamonds.",
            "Ann knocked. Ben and Cy are lowest with 10 and have no loot to pay.",
            ["wins", "lowest", "lowest", ""],
            id="zombies without loot",
        ),
        pytest.param(
            # Eight from Ann, among four, ends on Ann herself; Ben is the next who lives.
            lambda: shown("zombies", "Ac Kc 8c / Kd Qd 7s / Kh 9d 7c / Ks 8s 7h", lives=[0, 1, 4, 4]),
            "Zombie Ann wins with 29 in clubs.",
            "Ann knocked. Cy is lowest with 10 and pays Ann a counter. "
            "Ann attacks: the lowest card is the 8♣, so the count is 8. It lands on Ann, a zombie, and moves on. "
            "Ben is bitten and loses the donkey. Ben is undead now.",
            ["wins", "bitten, now a zombie", "lowest", ""],
            id="a zombie's attack",
        ),
    ],
)
def test_a_showdown_explains_itself(showdown, headline, explanation, verdicts):
    speaking, view = showdown()
    assert say.headline(speaking, view) == headline
    assert " ".join(say.explanation(speaking, view)) == explanation
    assert [say.verdict(speaking, view, seat) for seat in view.order] == verdicts


def test_the_summary_counts_losers_when_there_are_too_many_to_name():
    others = " / ".join(["Kd Qd 9d"] * 11)
    _, view = shown("scat", f"Ah Kh Qh / {others}", knocker=None, ending="thirty_one")
    assert say.summary(voice(), view) == (
        "11 players fold a corner each for the 31. Thirty-one stops the hand at once.",
        "",
    )


@pytest.mark.parametrize("name", PRESETS)
def test_every_summary_of_a_full_table_of_long_names_is_whole_sentences_in_two_ascii_lines(name):
    rules, rng = preset(name), random.Random(3)
    seats = rules.most_players
    names = [f"{seat:02} Great-aunt Wilhelmina" for seat in range(seats)]
    speaking = say.Voice(rulebook(rules, seats), names, 0, say.Style(ascii=True))
    game = engine.new_game(rules, seats)
    while game.winner is None and game.hands_dealt < 40:
        if game.turn is None:
            game = engine.apply(game, engine.chance(game, rng))
        else:
            move = bots.choose("baseline", engine.view_for(game, game.turn), rules, rng)
            game = engine.apply(game, engine.Moved(game.turn, move))
        if game.showdown:
            first, second = say.summary(speaking, engine.view_for(game, 0))
            payers = [payment.payer for payment in game.showdown.payments if payment.payer is not None]
            if len(payers) == 1 and payers != [0]:
                assert names[payers[0]][:8] in first
            assert max(len(first), len(second)) <= 76
            assert first.endswith(".")
            assert second.endswith(".") or not second
            assert (first + second).isascii()


def test_those_who_went_out_together_share_a_place():
    _, view = shown("scat", "Kd Qd 9d / Kh 9h 2c")
    players = (Standing(0, "out", out_in_hand=4), Standing(2), Standing(0, "out", out_in_hand=4))
    view = replace(view, players=(*players, Standing(0, "out", out_in_hand=7)), winner=1, stakes=4)
    assert say.placings(view) == [(1, 1, "winner"), (3, 2, "2nd"), (0, 3, "3rd"), (2, 3, "3rd")]
    assert say.victory(voice(you=1), view) == ("You win $4", "with 1 corner left. Last hand: 19 to 29.")
    assert [say.ordinal(place) for place in (11, 12, 21)] == ["11th", "12th", "21st"]


@pytest.mark.parametrize(
    ("hundredths", "unit", "written"),
    [
        (150, "$", "+$1.50"),
        (-200, "€", "-€2"),
        (300, "sweets", "+3 sweets"),
        (100, "sweets", "+1 sweet"),
        (0, "$", "$0"),
    ],
)
def test_money_is_written_in_any_unit(hundredths, unit, written):
    assert say.money(hundredths, unit, signed=True) == written


def test_a_debt_is_told_from_where_the_listener_sits():
    owed = Debt(1, 2, 300, "€")
    assert [say.debt(ROOM, owed, you) for you in (None, 1, 2)] == [
        "Ann pays Ben €3",
        "You pay Ben €3",
        "Ann pays you €3",
    ]
    assert say.debt(ROOM, owed, style=say.Style(ascii=True)) == "Ann pays Ben 3 EUR"


def test_table_talk_names_its_speaker():
    assert say.line(Line(1, "chat", "hello", "Ann"), ROOM, 2) == "Ann: hello"
    assert say.line(Line(1, "reaction", "clap", "Ann"), ROOM, 2) == "Ann applauds 👏"
    assert say.line(Line(1, "reaction", "clap", "Ann"), ROOM, 2, say.Style(ascii=True)) == "Ann applauds"
    assert say.line(Line(1, "nudge", "", "Ann", 2), ROOM, 2) == "Ann nudges you: it is your turn."
    assert say.line(Line(1, "nudge", "", "Ann", 2), ROOM, 1) == "Ann nudges Ben."


def last_showdown(lives):
    """Ann knocks, and Cy, who is lowest, folds a corner."""
    hands = "Kd Qd 9d / Kh 9h 2c / 2s 3h 4c"
    game = replace(position("scat", hands, lives), final_hand=1)
    for seat, kind in enumerate(("knock", "pass", "pass")):
        game = engine.apply(game, engine.Moved(seat, Move(kind)))
    return engine.view_for(game, None)


def test_the_last_hand_says_why_the_game_ends_with_several_still_in():
    view = last_showdown((3, 4, 4))
    assert "That was the last hand, and Ben has the most left." in " ".join(say.summary(voice(), view))


def test_the_last_hand_says_who_plays_on_and_who_does_not():
    view = last_showdown((4, 4, 4))
    assert "Ann and Ben are level in the lead, and play on." in " ".join(say.summary(voice(), view))
    assert say.verdict(voice(), view, 2) == "lowest, out"
