"""Which question a line is for, and what becomes of typing when news arrives."""

import asyncio
import os

import pyte
import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from tests.net.loopback import eventually
from thirtyone_tui.frontends.lines import console as console_module
from thirtyone_tui.frontends.lines import line_input, output
from thirtyone_tui.frontends.lines.console import WAIT, Console, QuitError
from thirtyone_tui.frontends.lines.keyboard import key_names
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, NumberedQuestion

DRAW = NumberedQuestion(
    ("Your turn",), (NumberedAnswer("draw", "Draw"),), "draw", is_pressing=True, full_text=("Your turn", "You hold 20")
)
READY = NumberedQuestion(("You are safe",), (NumberedAnswer("ready", "Ready"),), "ready")
LOBBY = NumberedQuestion(("You are the host",), (NumberedAnswer(WAIT, "Wait"),), "lobby")
LEFT, RIGHT, UP, DOWN, HOME, END, DELETE = (f"\x1b[{key}" for key in (*"DCABHF", "3~"))
TOO_EARLY = "That was typed before this question"


class Desk:
    """A console whose question the test changes, and that notes each line with the question that it went to."""

    def __init__(self, *, live):
        self.output, self.question, self.taken, self.has_reader = "", None, [], True
        self.console = Console(self.write, is_live=live)
        self.task = asyncio.create_task(self.take_lines())

    def write(self, text):
        self.output += text
        return self.has_reader

    async def take_lines(self):
        while True:
            line = await self.console.read(lambda: self.question)
            self.taken.append((line, self.question and self.question.identity))
            self.question = None

    async def ask(self, question):
        self.question = question
        self.console.wake()
        await self.settle()

    async def type(self, characters):
        if self.console.input.is_live:
            Vt100Parser(lambda press: [*map(self.console.input.press, key_names(press))]).feed(characters)
        else:
            self.console.input.feed(characters)
        await self.settle()

    async def until(self, text):
        await eventually(lambda: self.output.endswith(text))

    async def settle(self):
        for _turn in range(20):
            await asyncio.sleep(0)


@pytest.fixture
async def desk():
    desks = []
    yield lambda *, live: desks.append(Desk(live=live)) or desks[-1]
    for each in desks:
        each.task.cancel()


async def test_news_waits_for_the_end_of_the_line_that_is_being_typed(desk):
    live = desk(live=True)
    await live.type("say hel")
    live.console.say("Mia knocked!")
    live.console.say("Leo passed.")
    await live.settle()
    await live.type("lo\n")
    assert live.output == "say hello\nMia knocked!\nLeo passed.\n"
    assert live.taken == [("say hello", None)]


async def test_news_comes_in_a_pause_and_the_half_typed_line_is_written_again_only_at_the_next_key(desk, monkeypatch):
    monkeypatch.setattr(output, "_TYPING_PAUSE_SECONDS", 0.01)
    live = desk(live=True)
    await live.type("say hel")
    live.console.say("Mia knocked!")
    await live.until("Mia knocked!\n")
    live.console.say("Leo passed.")
    await live.type("lo\n")
    assert live.output == "say hel\nMia knocked!\nLeo passed.\nsay hello\n"


@pytest.mark.parametrize("is_asked_first", [True, False])
async def test_a_question_that_typing_may_have_cut_off_is_asked_after_the_line(desk, is_asked_first):
    live = desk(live=True)
    await live.ask(DRAW if is_asked_first else None)
    await live.type("say hel")
    await live.ask(DRAW)
    await live.type("lo\n")
    await live.ask(DRAW)
    assert live.output.endswith("say hello\nYour turn.\n1. Draw.\n")


async def test_a_question_that_news_has_buried_is_asked_again_once_the_table_is_quiet(desk, monkeypatch):
    monkeypatch.setattr(console_module, "_QUIET_SECONDS", 0.01)
    live = desk(live=True)
    await live.ask(DRAW)
    live.console.say("Mia says: one.", "Mia says: two.", "Mia says: three.")
    await live.until("three.\nYour turn.\n1. Draw.\n")
    await live.type("1\n")
    assert live.taken == [("1", "draw")]


async def test_more_than_fits_in_the_window_comes_a_window_at_a_time(desk, monkeypatch):
    monkeypatch.setattr(output, "window_size", lambda: os.terminal_size((10, 7)))
    live = desk(live=True)
    live.console.say("One.", "Two, on two rows.", "Three.", "Four.", "Five.")
    await live.until("rest.\n")
    assert live.output == "One.\nTwo, on two rows.\nThree.\nPress Enter to hear the rest.\n"
    await live.type("\n")
    await live.until("rest.\n\nFour.\nFive.\n")


async def test_news_and_the_question_that_follows_it_reach_a_terminal_in_one_piece(monkeypatch):
    monkeypatch.setattr(output, "window_size", lambda: os.terminal_size((80, 24)))
    writes = []
    console = Console(lambda text: writes.append(text) or True, is_live=True)
    console.say("Mia knocked!")
    console.say("Your turn.")
    await eventually(lambda: writes)
    assert writes == ["Mia knocked!\nYour turn.\n"]


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("1. Draw", "1. Draw."),
        ("Mia knocked!", "Mia knocked!"),
        ("Three of a kind is 30½", "Three of a kind is 30.5."),
        ("To join: thirtyone join 10.0.0.7:3131", "To join: thirtyone join 10.0.0.7:3131 ."),
        ("Open http://10.0.0.7:3132/#12", "Open http://10.0.0.7:3132/#12 ."),
    ],
)
async def test_each_line_ends_in_a_stop_that_is_no_part_of_an_address_and_halves_are_decimals(desk, line, written):
    pipe = desk(live=False)
    pipe.console.say(line)
    assert pipe.output == f"{written}\n"


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("knocx\x7fk\r", "knock"),
        ("throw 4\x173d\n", "throw 3d"),
        ("oops\x15pass\r\n", "pass"),
        (f"1{UP}\x1b[15~\r", "1"),
        (f"knck{LEFT * 2}o\r", "knock"),
        (f"xnok{HOME}{DELETE}k{RIGHT * 2}c{END}!\r", "knock!"),
        (f"ja 日本e\u0301{LEFT}\x7f{DELETE}\r", "ja 日"),
        ("swap for ks\x1b[1;5D\x1b[1;5D7h \x1b[1;5C,\r", "swap 7h for, ks"),
    ],
)
async def test_a_line_is_edited_with_the_arrows_and_shown_as_it_is_without_escape_sequences(desk, keys, line):
    live = desk(live=True)
    await live.ask(DRAW)
    await live.type(keys)
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(live.output.replace("\n", "\r\n"))
    assert (live.taken, screen.display[2].rstrip()) == ([(line, "draw")], line)
    assert "\x1b" not in live.output


@pytest.mark.parametrize(
    ("keys", "rows", "line"),
    [
        ("abcdefghijkl", ["abcdefghi", "jkl"], "abcdefghijkl"),
        ("abcdefghijk" + "\x7f" * 4 + "X", ["abcdefghi", "j", "abcdefgX"], "abcdefgX"),
        (f"abcdefghijk{HOME}X", ["abcdefghi", "jk", "Xabcdefgh"], "Xabcdefghijk"),
        ("日本語日本語", ["日本語日", "本語"], "日本語日本語"),
    ],
)
async def test_a_line_wider_than_the_window_is_shown_one_row_at_a_time(desk, monkeypatch, keys, rows, line):
    monkeypatch.setattr(line_input, "window_size", lambda: os.terminal_size((10, 24)))
    live = desk(live=True)
    await live.type(f"{keys}\r")
    screen = pyte.Screen(10, 24)
    pyte.Stream(screen).feed(live.output.replace("\n", "\r\n"))
    assert ([row.rstrip() for row in screen.display if row.strip()], live.taken) == (rows, [(line, None)])


async def test_the_up_arrow_brings_back_earlier_lines_but_no_password(desk):
    live = desk(live=True)
    await live.type("lives\rtable\r")
    await live.ask(NumberedQuestion(("Password?",), takes_text=True, is_secret=True))
    await live.type("1234\r")
    await live.type(f"{UP * 3}{DOWN}\r")
    assert live.taken[-1] == ("table", None)


async def test_a_password_is_not_shown(desk):
    live = desk(live=True)
    await live.ask(NumberedQuestion(("Password?",), takes_text=True, is_secret=True))
    await live.type("1234\x7f\n")
    assert (live.output, live.taken) == ("Password?\n****\b \b\n", [("123", None)])


async def test_a_line_begun_for_one_question_does_not_answer_the_next(desk, monkeypatch):
    monkeypatch.setattr(console_module, "_SLIP_SECONDS", 0)
    live = desk(live=True)
    await live.ask(DRAW)
    await live.type("1")
    await live.ask(READY)
    await live.type("\n")
    assert (live.taken, TOO_EARLY in live.output) == ([], True)
    await live.type("1\n")
    assert live.taken == [("1", "ready")]


async def test_a_line_typed_ahead_does_not_answer_the_next_question_but_a_command_works(desk):
    live = desk(live=True)
    await live.type("1")
    await live.ask(DRAW)
    await live.type("\nhand\n")
    assert live.taken == [("hand", "draw")]


@pytest.mark.parametrize(("first", "taken"), [(DRAW, []), (LOBBY, [("1", "ready")])])
async def test_a_question_that_replaces_one_that_was_due_ignores_answers_for_a_moment(desk, monkeypatch, first, taken):
    monkeypatch.setattr(console_module, "_SLIP_SECONDS", 600)
    live = desk(live=True)
    await live.ask(first)
    await live.ask(READY)
    await live.type("1\n")
    assert live.taken == taken


async def test_a_question_is_said_once_and_in_full_for_an_empty_line(desk):
    live = desk(live=True)
    await live.ask(DRAW)
    await live.ask(DRAW)
    await live.type("\n")
    assert live.output == "Your turn.\n1. Draw.\n\nYour turn.\nYou hold 20.\n1. Draw.\n"


async def test_a_pipe_gives_one_line_to_each_question_however_it_was_saved(desk):
    pipe = desk(live=False)
    await pipe.type("\ufeff1\r\nready")
    await pipe.type("")
    assert pipe.taken == []
    await pipe.ask(DRAW)
    assert pipe.taken == [("1", "draw")]
    await pipe.ask(READY)
    assert pipe.taken == [("1", "draw"), ("ready", "ready")]
    await pipe.ask(DRAW)
    assert isinstance(pipe.task.exception(), QuitError)


async def test_a_piped_command_does_not_wait_for_a_question_that_never_comes(desk, monkeypatch):
    monkeypatch.setattr(console_module, "_PIPE_PATIENCE_SECONDS", 0)
    pipe = desk(live=False)
    await pipe.type("table\n1\nlives\n")
    assert pipe.taken == [("table", None)]


async def test_the_game_quits_when_nobody_reads_it_any_more(desk):
    pipe = desk(live=False)
    pipe.has_reader = False
    await pipe.ask(DRAW)
    assert isinstance(pipe.task.exception(), QuitError)


async def test_other_peoples_text_cannot_carry_an_escape_sequence(desk):
    pipe = desk(live=False)
    pipe.console.say("Eve\x1b[2J says:\rhello")
    assert pipe.output == "Eve says: hello.\n"
