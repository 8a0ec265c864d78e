"""`--plain` in a real terminal, as the screen reader Orca speaks it."""

import re
from contextlib import contextmanager

import pytest

from tests.frontends.lines.orca import clauses, desktop, needs_orca
from tests.seeded import THIRTYONE

pytestmark = [pytest.mark.slow, needs_orca]

PLAY = (*THIRTYONE, "play", "--plain", "--name", "Ann", "--seed", "7", "--pace", "0", "--bots", "3")
AFTER_ENTER = ("sh", "-c", 'read _; exec "$@"', "-")


@contextmanager
def playing_scat(home, rows):
    terminal = ("xfce4-terminal", "--disable-server", f"--geometry=80x{rows}", "--execute")
    with desktop(home, (*terminal, *AFTER_ENTER, *PLAY, "--level", "baseline")) as ann:
        ann.until_in_a_terminal()
        ann.press("Return")
        yield ann


def test_orca_speaks_a_whole_hand_with_every_move_and_each_answer_apart_from_the_next_number(tmp_path):
    """The hand fits in the window, because on a busy machine Orca misreads lines that scroll before it gets to them."""
    with playing_scat(tmp_path, rows=200) as ann:
        first_turn = ann.hears(r"2\. Take .*\.")
        assert "You hold 6 of clubs, Ace of diamonds, Queen of spades." in first_turn
        answers = first_turn[first_turn.index("1. Draw") :]
        assert clauses(answers)[:3] == [*clauses("1"), *clauses("Draw"), *clauses("2")]
        lines = []
        while "1. Ready." not in lines:
            ann.press("1", "Return")
            ann.hears(r"You drew (?s:.*?)4\. Throw .*\.")
            ann.press("1", "Return")
            circuit = ann.hears(r"You threw (?s:.*?)(3\. (Knock|Stand)|1\. Ready)\.")
            lines += dict.fromkeys(circuit.splitlines())  # an Orca that has fallen behind says some lines twice
    hand = "\n".join(filter(None, lines))
    movers = re.findall(r"^(\w+) (?:threw|drew, threw|took it, threw|knocked)", hand, re.MULTILINE)
    assert len(movers) >= 8
    assert movers == [("You", "Leo", "Ivy", "Max")[turn % 4] for turn in range(len(movers))]
    assert re.search(r"wins? with .*\n.*folds? a corner\.\n1\. Ready\.$", hand)


def test_orca_speaks_the_rules_from_their_first_line_after_a_slip_is_mended_with_an_arrow(tmp_path):
    with playing_scat(tmp_path, rows=24) as ann:
        ann.hears(r"2\. Take .*\.")
        ann.press(*"ruls", "Left", "e", "Return")
        first_window = ann.hears("Press Enter to hear the rest")
        assert "How to play Scat." in first_window
        assert "Three of a kind is worth 30.5." in first_window
        ann.press("Return")
        ann.hears("The last player left wins")
