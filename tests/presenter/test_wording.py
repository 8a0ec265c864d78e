"""The sentences about cards, moves and showdowns."""

import random

import pytest
from msgspec.structs import replace

from tests.presenter.players import PHONE, Evening
from thirtyone_protocol import Advice, Event, Move
from thirtyone_tui import bots, engine
from thirtyone_tui.engine.payments import settle
from thirtyone_tui.presenter.game.showdown import showdown
from thirtyone_tui.presenter.wording import events, showdowns
from thirtyone_tui.presenter.wording.text import CARD_MARK, split_cards
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.rules import PRESETS, build, preset, rulebook, score

NAMES = ("Ann", "Ben", "Cy", "Dee")


def rules_of(text):
    name, *settings = text.split()
    return build(name, dict(setting.split("=") for setting in settings))


def voice(rules="scat", you=None, **style):
    return Voice(rulebook(rules_of(rules), 4), NAMES, you, **style)


def plain(text):
    return text.replace(CARD_MARK, "")


def position(rules, deal, lives=None, **hand):
    cards = tuple(tuple(held.split()) for held in deal.split(" / "))
    game = engine.new_game(rules_of(rules), len(cards), lives)
    fields = {"stock": ("2c",) * 9, "stage": "turn", "turn": 0, "turns": 9} | hand
    return replace(game, hands_dealt=1, hand=engine.HandInPlay(tuple(range(len(cards))), cards, **fields))


def shown(rules, deal, *, knocker=0, ending="knock", lives=None, you=None):
    game = position(rules, deal, lives, stage="shown", knocker=knocker, ending=ending)
    return voice(rules, you), engine.view_for(settle(game, game.hand), you)


def verdicts_of(speaking, view):
    rows = sorted(showdown(speaking, view).hands, key=lambda row: row.seat)
    return [", ".join(filter(None, (row.verdict, *row.fates))) for row in rows]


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
    names = voice(rules, **style).card_names
    assert f"{names.short('Th')} {names.short('Qc')}" == short
    assert names.full("Qc") == full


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
    assert (voice(rules).worth(value), voice(rules).score(value)) == (full, short)


def test_an_older_hosts_advice_has_its_cards_marked():
    advice = Advice(1, Move("pass"), "Throw the {Th}, not {Zz}.")
    assert split_cards(voice().advice(advice)) == ["Throw the ", "Th", ", not {Zz}."]


@pytest.mark.parametrize(
    ("event", "named", "unnamed"),
    [
        (Event("take", 0, took=("2d",)), "Ann took the 2d.", "Ann took the discard."),
        (Event("discard", 1, ("8c",)), "You threw the 8c.", "You threw a card."),
        (Event("knock", 0, knock=True), "Ann knocked!", "Ann knocked!"),
        (Event("turn_up", gave=("7s",)), "The 7s was turned up.", "A card was turned up."),
        (
            Event("swap", 0, ("7s", "8s"), ("9h", "Kh"), knock=True),
            "Ann swapped 7s 8s for 9h Kh. Ann knocked!",
            "Ann swapped two cards. Ann knocked!",
        ),
    ],
)
def test_a_move_is_told_with_its_cards_or_without(event, named, unnamed):
    assert plain(events.turn(voice(you=1), [event])) == named
    assert events.turn(voice(you=1), [event], cards=False) == unnamed


def test_a_draw_and_its_discard_are_one_sentence_even_across_a_new_stock():
    history = [Event("draw", 2), Event("restock"), Event("discard", 2, ("8c",))]
    assert [plain(events.turn(voice(), turn)) for turn in events.turns(history)] == [
        "The pile was shuffled into a new deck.",
        "Cy drew a card and threw the 8c.",
    ]


SHOWDOWNS = {
    "a failed knock": (
        ("scat", "Kh 9h 2c / Kd Qd 9d / As Ts 3c", {"you": 0}),
        "Ben wins with 29 in diamonds.",
        "Knocked, but lowest with 19: You fold two corners.",
        ["failed knock", "wins", ""],
    ),
    "a tie for lowest": (
        ("scat", "Kd Qd 9d / Kh 9h 2c / Ks 9s 3c", {"lives": [5, 5, 1], "you": 1}),
        "Ann wins with 29 in diamonds.",
        "Ann knocked. Lowest with 19: You fold a corner. Lowest with 19: Cy loses the last life. Cy is out.",
        ["wins", "lowest", "lowest, out"],
    ),
    "a tie for best is nobody's win": (
        ("scat", "Kd Qd 9d / Kh Qh 9h / Ks 9s 3c", {}),
        "Ann and Ben share the best hand, 29.",
        "Ann knocked. Lowest with 19: Cy folds a corner.",
        ["tied best", "tied best", "lowest"],
    ),
    "a tie that a rule decides says which": (
        ("house", "Kd Qd 7c / Kh Qh 7s / Ks 9s 8c", {}),
        "Ann wins with 20 in diamonds.",
        "Ann knocked. Of the equal best hands, Ann wins as the first in turn order. "
        "Lowest with 19: Cy pays Ann a counter.",
        ["wins", "", "lowest"],
    ),
    "a safe knocker": (
        ("scat knocker_tie=safe", "Kh 9h 2c / Kd Qd 9d / Ks 9s 3c", {}),
        "Ben wins with 29 in diamonds.",
        "Ann knocked. Lowest with 19: Cy folds a corner. Ann is safe: a knocker who ties does not pay.",
        ["lowest, safe", "wins", "lowest"],
    ),
    "thirty-one": (
        ("scat", "Ah Kh Qh / Kd Qd 9d / Ks 9s 3c", {"knocker": None, "ending": "thirty_one"}),
        "Thirty-one! Ann has it.",
        "Thirty-one stops the hand at once. For the 31: Ben and Cy each fold a corner.",
        ["wins", "pays for 31", "pays for 31"],
    ),
    "a void hand": (
        ("scat", "Kh 9h 2c / Ks 9s 3c", {"lives": [1, 1]}),
        "Everyone ties on 19.",
        "Ann knocked. That would put everyone out, so the hand is void and nobody pays.",
        ["tied", "tied"],
    ),
    "a card splits a tie": (
        ("house", "Th Jh Kh / Td Jd Qd", {"lives": [4, 2], "you": 1}),
        "Ann wins with 30 in hearts.",
        "Ann knocked. Level on 30: Kh (Ann) beats Qd (Ben). Lowest with 30: You pay Ann a counter. "
        "You are on the last life.",
        ["wins", "lowest, last life"],
    ),
    "Feuer": (
        ("schwimmen", "Ah As Ac / Kd Qd 9d / Ks 9s 7c", {"knocker": None, "ending": "three_aces"}),
        "Feuer! Ann has three Aces.",
        "Three Aces stop the hand at once. For the three Aces: Ben and Cy each lose a life.",
        ["wins", "burnt", "burnt"],
    ),
    "Petrangolone": (
        ("petrangola", "Ah As Ac / Kd Qd 2d / Ks 2s 7c", {}),
        "Ann wins with Petrangolone.",
        "Ann knocked. Lowest with 12: Cy loses a token. Ann gains a token for three Aces.",
        ["wins, gains one", "", "lowest"],
    ),
    "zombies without loot": (
        ("zombies", "Ac Kc 8c / Kh 9d 7c / Kd 9s 7h / Ks 8s 7d", {"lives": [4, 0, 0, 4]}),
        "Ann wins with 29 in clubs.",
        "Ann knocked. Lowest with 10: Ben and Cy have no loot to pay.",
        ["wins", "lowest", "lowest", ""],
    ),
    # Eight from Ann, among four, ends on Ann herself; Ben is the next who lives.
    "a zombie's attack": (
        ("zombies", "Ac Kc 8c / Kd Qd 7s / Kh 9d 7c / Ks 8s 7h", {"lives": [0, 1, 4, 4]}),
        "Zombie Ann wins with 29 in clubs.",
        "Ann knocked. Lowest with 10: Cy pays Ann a counter. The lowest card, 8c, counts 8. "
        "It lands on Ann, a zombie, and moves on. Bitten: Ben loses the donkey. Ben is undead now.",
        ["wins", "bitten, now a zombie", "lowest", ""],
    ),
}


@pytest.mark.parametrize(("hands", "headline", "explanation", "verdicts"), SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_a_showdown_explains_itself(hands, headline, explanation, verdicts):
    speaking, view = shown(*hands[:2], **hands[2])
    body = showdown(speaking, view)
    assert (body.headline, plain(" ".join(body.explanation))) == (headline, explanation)
    assert verdicts_of(speaking, view) == verdicts


def test_a_zombies_count_reads_down_the_rows_and_ends_on_the_zombie():
    body = showdown(*shown("zombies", "Ac Kc 8c / Kd Qd 7s / Kh 9d 7c / Ks 8s 7h", lives=[0, 1, 4, 4]))
    assert [(row.who.name, row.counts) for row in body.hands] == [
        ("Ben", (1, 5)),
        ("Cy", (2, 6)),
        ("Dee", (3, 7)),
        ("Ann", (4, 8)),
    ]


def test_the_summary_counts_losers_when_there_are_too_many_to_name():
    _, view = shown("scat", " / ".join(["Ah Kh Qh", *["Kd Qd 9d"] * 11]), knocker=None, ending="thirty_one")
    assert showdowns.summary(voice(), view, view.showdown, 76) == (
        "For the 31: 11 players each fold a corner.",
        "Thirty-one stops the hand at once.",
    )


@pytest.mark.parametrize("name", PRESETS)
def test_every_summary_of_a_full_table_of_long_names_is_whole_sentences_in_two_lines(name):
    rules, rng = preset(name), random.Random(3)
    names = [f"{seat:02} Great-aunt Wilhelmina" for seat in range(rules.most_players)]
    speaking, game = Voice(rulebook(rules, len(names)), names, 0), engine.new_game(rules, len(names))
    while game.winner is None and game.hands_dealt < 40:
        if game.turn is None:
            game = engine.apply(game, engine.chance(game, rng))
        else:
            move = bots.choose("baseline", engine.view_for(game, game.turn), rules, rng)
            game = engine.apply(game, engine.Moved(game.turn, move))
        if game.showdown:
            first, second = showdowns.summary(speaking, engine.view_for(game, 0), game.showdown, 76)
            payers = [payment.payer for payment in game.showdown.payments if payment.payer is not None]
            if len(payers) == 1 and payers != [0]:
                assert names[payers[0]][:8] in first
            assert max(len(first), len(second)) <= 76
            assert first.endswith(".")
            assert second.endswith(".") or not second


def last_showdown(lives):
    """Ann knocks, and Cy, who is lowest, folds a corner."""
    game = replace(position("scat", "Kd Qd 9d / Kh 9h 2c / 2s 3h 4c", lives), final_hand=1)
    for seat, kind in enumerate(("knock", "pass", "pass")):
        game = engine.apply(game, engine.Moved(seat, Move(kind)))
    return engine.view_for(game, None)


def test_the_last_hand_says_why_the_game_ends_with_several_still_in():
    view = last_showdown((3, 4, 4))
    assert (
        "That was the last hand, and Ben has the most left." in showdowns.summary(voice(), view, view.showdown, 76)[1]
    )


def test_the_last_hand_says_who_plays_on_and_who_does_not():
    view = last_showdown((4, 4, 4))
    assert "Ann and Ben are level in the lead, and play on." in showdown(voice(), view).explanation
    assert verdicts_of(voice(), view)[2] == "lowest, out"


def test_among_several_the_listener_is_named_first():
    speaking, view = shown("scat", "Ah Kh Qh / Kd Qd 9d / Ks 9s 3c", knocker=None, ending="thirty_one", you=2)
    assert "For the 31: Cy and Ben each fold a corner." in showdown(speaking, view).explanation


def test_a_showdown_row_says_last_life_once():
    cy = showdown(*shown("scat", "Kd Qd 9d / Kh 9h 2c / 2s 3h 4c", lives=[5, 5, 2])).hands[-1]
    assert (cy.lives.brief, cy.verdict, cy.fates) == ("0 corners", "lowest", ("last life",))


def test_house_has_its_old_maid_and_schwimmen_has_none():
    said = {}
    for game in ("house", "schwimmen"):
        dealer = Evening(game, 3).deal().on_turn
        said[game] = [dealer.scene.body.table[0].heading, dealer.says]
        dealer.choose("switch", "confirm")
        said[game].append(dealer.scene.body.news)
    assert ["old maid" in each.lower() for each in (*said["house"], *said["schwimmen"])] == [True] * 3 + [False] * 3


def test_petrangola_names_the_petrangolone_and_tells_a_phone_that_two_cards_may_go():
    player = Evening("petrangola", 3, device=PHONE).deal().play("switch").on_turn
    assert player.says == "To swap, tap one or two cards of yours and as many on the table."
    player.choose("help")
    assert "petrangolone" in str(player.scene.dialog.sections)
