"""Which question a line is for, and what becomes of typing when news arrives."""

import asyncio

import pytest

from thirtyone_tui.frontends.lines import console as console_module
from thirtyone_tui.frontends.lines.console import WAIT, Console, QuitError
from thirtyone_tui.frontends.lines.questions import Answer, Question

DRAW = Question(("Your turn",), (Answer("draw", "Draw"),), "draw")
READY = Question(("You are safe",), (Answer("ready", "Ready"),), "ready")
LOBBY = Question(("You are the host",), (Answer(WAIT, "Wait"),), "lobby")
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
        self.console.input.feed(characters)
        await self.settle()

    async def settle(self):
        for _turn in range(20):
            await asyncio.sleep(0)


@pytest.fixture
async def desk():
    desks = []
    yield lambda *, live: desks.append(Desk(live=live)) or desks[-1]
    for each in desks:
        each.task.cancel()


async def test_news_goes_on_its_own_line_and_the_typing_is_written_again_and_kept(desk):
    live = desk(live=True)
    await live.type("say hel")
    live.console.say("Mia knocked!")
    live.console.say("Leo passed.")
    await live.settle()
    await live.type("lo\n")
    assert live.output == "say hel\nMia knocked!\nLeo passed.\nsay hello\n"
    assert live.taken == [("say hello", None)]


@pytest.mark.parametrize(
    ("keys", "line"),
    [("knocx\x7fk\r", "knock"), ("throw 4\x173d\n", "throw 3d"), ("oops\x15pass\r\n", "pass"), ("1\x1b[A\n", "1")],
)
async def test_a_line_can_be_corrected_and_arrow_keys_leave_nothing_in_it(desk, keys, line):
    live = desk(live=True)
    await live.ask(DRAW)
    await live.type(keys)
    assert live.taken == [(line, "draw")]
    assert "\x1b" not in live.output


async def test_a_password_is_not_shown(desk):
    live = desk(live=True)
    await live.ask(Question(("Password?",), takes_text=True, is_secret=True))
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


async def test_a_question_is_said_once_and_again_for_an_empty_line(desk):
    live = desk(live=True)
    await live.ask(DRAW)
    await live.ask(DRAW)
    await live.type("\n")
    assert live.output == "Your turn\n1. Draw\n\nYour turn\n1. Draw\n"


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
    assert pipe.output == "Eve says: hello\n"
