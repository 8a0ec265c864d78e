"""The lessons. Seat 0 is the learner, and the other two are robots."""

from thirtyone_tui.i18n import N_
from thirtyone_tui.lessons.script import Lesson, ScriptedHand, cards, step

_KNOCK = N_("This is hardly the lowest hand. After a knock the others get one last turn.")
_WATCH = N_("Only cards of one suit add up. Watch which suit the others take.")

_SCAT_KNOCK = ScriptedHand(
    topic=_WATCH,
    dealer=2,
    hands=(cards("Ah 9h 4c"), cards("8s 5s 3d"), cards("7d 6c 2h")),
    rest=cards("2s 8h 2d 9c 4s 5c"),
    steps=(
        step(0, "draw", N_("Only one suit counts, and an ace is 11: you have 20. The pile is no help.")),
        step(0, "discard 4c", N_("Another heart makes 28. You may keep only three cards.")),
        *(step(1, "draw"), step(1, "discard 2d"), step(2, "draw"), step(2, "discard 2h")),
        step(0, "knock", _KNOCK),
        *(step(1, "draw"), step(1, "discard 3d"), step(2, "draw"), step(2, "discard 7d")),
    ),
)
_SCAT_FAILED_KNOCK = ScriptedHand(
    topic=N_("The deal moves left, and the dealer plays last. Nobody may knock before all have had a turn."),
    dealer=0,
    hands=(cards("7c 7d Ks"), cards("9h 6h 2c"), cards("Qd Jd 7s")),
    rest=cards("3c 4d 5d 3s"),
    steps=(
        *(step(1, "draw"), step(1, "discard 2c"), step(2, "draw"), step(2, "discard 7s")),
        step(0, "take", N_("Any three of a kind is worth 30½, and a third 7 lies on the pile.")),
        step(0, "discard Ks", N_("Keep your three 7s. Only 31 beats them.")),
        *(step(1, "knock"), step(2, "draw"), step(2, "discard 3s")),
        step(0, "pass", N_("After a knock you get one last turn, and may also do nothing.")),
    ),
)
_SCAT_31 = ScriptedHand(
    topic=N_("The best hand of all is 31: an ace and two cards worth 10, in one suit."),
    dealer=1,
    hands=(cards("As Ks 5d"), cards("Jh 7h 3c"), cards("Qs 9c 8c")),
    rest=cards("2d 4c"),
    steps=(
        *(step(2, "draw"), step(2, "discard Qs")),
        step(0, "take", N_("An ace and two cards worth 10, in one suit, make 31, the best hand.")),
        step(0, "discard 5d", N_("With 31 you need not knock.")),
    ),
)

_HOUSE_KNOCK = ScriptedHand(
    topic=_WATCH,
    dealer=2,
    hands=(cards("Ks Ts 7d"), cards("7h 9c 8d"), cards("Qd Jd 8h")),
    rest=cards("9s 7c Jh"),
    steps=(
        step(2, "keep"),
        step(0, "swap 7d 9s", N_("Only one suit counts: you have 20. A third card of it makes 29.")),
        *(step(1, "swap 9c Jh"), step(2, "swap 8h 7d")),
        step(0, "knock", _KNOCK),
        *(step(1, "swap 8d 8h"), step(2, "swap 7d 8d")),
        step(0, "pass", N_("A knocker gets a last chance to swap, but nothing helps your 29.")),
    ),
)


def _switching_to_31(topic: str, third_hand: str) -> ScriptedHand:
    """Seat 1 ends on 25, and `third_hand` decides whether that is the lowest."""
    return ScriptedHand(
        topic=topic,
        dealer=0,
        hands=(cards("7c 8d 9h"), cards("Qh Tc 8c"), cards(third_hand)),
        rest=cards("Ah Kh 8s"),
        steps=(
            step(0, "switch", N_("You deal, so you may keep these or take a hand unseen. 9 is poor.")),
            *(step(1, "swap Qh 7c"), step(2, "swap 7s 8d")),
            step(0, "swap 8s Qh", N_("An ace and two cards worth 10, in one suit, make 31, the best hand.")),
        ),
    )


_WINNER_DEALS = N_("Whoever wins a hand deals the next. The hand that the dealer does not choose becomes the middle.")
_DEAL_MOVES_LEFT = N_("The deal moves to the left. The hand that the dealer does not choose becomes the middle.")
_FAIR_START = N_("It is your deal, and 19 is a fair start.")

_HOUSE_ALL_THREE = ScriptedHand(
    topic=N_("On a turn you swap one card, swap all three, pass or knock."),
    dealer=0,
    hands=(cards("Kd 9d 7c"), cards("Kh Jh Tc"), cards("Qs 7s Kc")),
    rest=cards("Qc 8h 9s"),
    steps=(
        step(0, "keep", _FAIR_START),
        *(step(1, "swap Tc 8h"), step(2, "swap Kc 9s")),
        step(0, "swap_all", N_("The middle is worth 30. All three is a knock, with no last chance.")),
        *(step(1, "pass"), step(2, "pass")),
    ),
)
_ZOMBIE_ATTACK = ScriptedHand(
    topic=N_("A zombie is still dealt in. It cannot win the game, but if it wins a hand it attacks."),
    dealer=0,
    hands=(cards("Kd 9d 7c"), cards("Ah Kh 9c"), cards("Qs Tc 8d")),
    rest=cards("8h 7d Js"),
    steps=(
        step(0, "keep", _FAIR_START),
        *(step(1, "swap 9c 8h"), step(2, "swap 8d Js")),
        step(0, "swap 7c 8d", N_("A zombie that wins attacks, so try to beat it. A third diamond makes 27.")),
        *(step(1, "knock"), step(2, "pass")),
        step(0, "pass", N_("After a knock you get one last turn, but nothing helps your 27.")),
        step(1, "pass"),
    ),
)

_PETRANGOLA_ORDER = ScriptedHand(
    topic=N_("Three aces are best, then a sequence, then three of a kind, then points. No hand stops play."),
    dealer=1,
    hands=(cards("5d Kh 2c"), cards("6d 7d Js"), cards("2h 2s Qd")),
    rest=cards("As Ks 3h"),
    steps=(
        step(1, "switch"),
        step(0, "swap Kh 2c 6d 7d", N_("Swap one card or two. Three in a row in one suit beat any points.")),
        *(step(2, "swap Qd 2c"), step(1, "swap 3h Js")),
        step(0, "knock", N_("There is no passing. After a knock the others get one last turn.")),
        *(step(2, "pass"), step(1, "pass")),
    ),
)
_PETRANGOLA_BUYING_BACK = ScriptedHand(
    topic=N_("Points are counted in one suit: an ace is 11, and a picture is 10. Play goes to the right."),
    dealer=0,
    hands=(cards("Kc Qc 4h"), cards("Jh 5h 2s"), cards("Kd 5d 3s")),
    rest=cards("Ad 7h 6s"),
    steps=(
        step(0, "keep", N_("You deal: keep these, or take a hand unseen. 20 is a risk. Try it.")),
        *(step(2, "swap 3s Ad"), step(1, "swap 2s 7h")),
    ),
)
_PETRANGOLONE = ScriptedHand(
    topic=N_("Of two sequences the higher wins. Of two threes of a kind the lower wins, but three aces beat them all."),
    dealer=2,
    hands=(cards("Ah As 6c"), cards("Ks 7s 2d"), cards("Ac 4d 5s")),
    rest=cards("Kh Qh 3c"),
    steps=(
        *(step(2, "switch"), step(1, "swap 2d 5s")),
        step(0, "swap 6c Ac", N_("Three aces are the petrangolone, the best hand of all.")),
        *(step(2, "knock"), step(1, "pass")),
        step(0, "pass", N_("Only on the last turn, after a knock, may you swap nothing.")),
    ),
)

_SCHWIMMEN_ALL_THREE = ScriptedHand(
    topic=_WATCH,
    dealer=2,
    hands=(cards("7c 8d 9s"), cards("Tc 8s Jh"), cards("Qd Jd 7h")),
    rest=cards("Kh Qh 9h"),
    steps=(
        step(2, "keep"),
        step(0, "swap_all", N_("Only one suit counts: you have 9, and the middle has 29.")),
        *(step(1, "swap Jh 9s"), step(2, "swap 7h 8d")),
        step(0, "knock", _KNOCK),
        *(step(1, "pass"), step(2, "pass")),
    ),
)
_FEUER = ScriptedHand(
    topic=N_("Three of a kind is worth 30½, but three aces are Feuer, which costs everyone else a life."),
    dealer=1,
    hands=(cards("Ah Ac 8d"), cards("Kc Qc 7d"), cards("Ks Ts 7c")),
    rest=cards("Ad 8s 9h"),
    steps=(
        *(step(1, "keep"), step(2, "swap 7c 8s")),
        step(0, "swap 8d Ad", N_("Three of a kind is worth 30½, but three aces are Feuer, the best hand.")),
    ),
)

LESSONS = {
    lesson.game: lesson
    for lesson in (
        Lesson("scat", (_SCAT_KNOCK, _SCAT_FAILED_KNOCK, _SCAT_31)),
        Lesson("house", (_HOUSE_KNOCK, _switching_to_31(_WINNER_DEALS, "Td Jc 7s"), _HOUSE_ALL_THREE), one_life=True),
        Lesson("zombies", (_HOUSE_KNOCK, _switching_to_31(_WINNER_DEALS, "Td 9d 7s"), _ZOMBIE_ATTACK), one_life=True),
        Lesson("petrangola", (_PETRANGOLA_ORDER, _PETRANGOLA_BUYING_BACK, _PETRANGOLONE), one_life=True),
        Lesson(
            "schwimmen", (_SCHWIMMEN_ALL_THREE, _switching_to_31(_DEAL_MOVES_LEFT, "Td Jc 7s"), _FEUER), one_life=True
        ),
    )
}
