"""Chat, the log and help."""

import re

from textual import events

import thirtyone_protocol as wire
from tests.frontends.terminal.shell.stage import hosting, visiting

CARD = re.compile(r"(10|[2-9JQKA])[♣♦♥♠]")


async def test_chat_and_reactions_reach_the_others():
    async with visiting() as stage:
        await stage.press("c")
        await stage.type("hello, 31 club!")
        await stage.press("enter", "right", "right", "enter", "enter")
        assert [(line.kind, line.text) for line in stage.host.lines if line.by == "Mia"] == [
            ("chat", "hello, 31 club!"),
            ("reaction", "laugh"),
        ]


async def test_an_open_chat_keeps_the_keys_through_the_deal_and_my_turn():
    async with visiting() as stage:
        await stage.press("c")
        await stage.type("o")
        stage.host.send(wire.Deal(0))
        stage.table.play_until_turn_of(stage.services.seats[0].guest, [stage.host])
        await stage.settle()
        assert stage.says("YOUR TURN. Press Esc to go back to the table.")
        await stage.press("k", "5", "enter")
        assert stage.services.seats[0].sent == [wire.Chat("ok5")]
        await stage.press("escape")
        assert stage.says("YOUR HAND")
        assert not stage.says("go back to the table")


async def test_words_that_arrive_in_one_burst_with_the_chat_key_are_not_lost():
    async with visiting() as stage:
        await stage.type("cbrb")
        await stage.press("enter")
        assert stage.services.seats[0].sent == [wire.Chat("brb")]


async def test_a_message_is_kept_while_there_is_no_connection():
    async with visiting() as stage:
        await stage.press("c")
        await stage.type("still there?")
        stage.services.seats[0].become("reconnecting")
        await stage.press("enter")
        assert stage.says("There is no connection")
        stage.services.seats[0].become("seated")
        await stage.press("enter")
        assert stage.host.lines[-1].text == "still there?"


async def test_a_paste_is_one_line_of_text_and_editing_keeps_letters_whole():
    async with visiting() as stage:
        await stage.press("c")
        stage.app.post_message(events.Paste("one\ntwo\x1b[2J 👩‍👩‍👧e\u0301!\n"))
        await stage.press("left", "backspace", "backspace", "home", "delete", "O", "enter")
        assert stage.host.lines[-1].text == "One two !"


async def test_the_log_names_cards_only_if_the_table_shows_moves_and_keeps_earlier_hands():
    async with hosting("Mia", size=(80, 60)) as stage:
        anna = stage.services.seats[0]
        players = [anna.guest, *stage.guests]
        await stage.press("enter", "l")
        stage.table.play_hand(players)
        stage.table.next_hand(players)
        await stage.settle()
        assert stage.says("HAND 1")
        assert stage.says("HAND 2")
        assert stage.says("threw a card")
        assert not CARD.search(stage.text)
        anna.send(wire.SetTable(wire.TableSettings(show_moves=True)))
        await stage.settle()
        assert CARD.search(stage.text)


async def test_help_scrolls_through_tonights_rules_and_shows_remapped_keys():
    async with visiting(settings={"keys": {"knock": ("z",)}}) as stage:
        await stage.press("?")
        first, *_, last = stage.state.rulebook.sections
        assert stage.says(first.paragraphs[0][:40])
        await stage.press("pagedown", "end")
        assert stage.says(last.paragraphs[-1][:40])
        await stage.press("right")
        assert stage.says("[Z] Knock")
        await stage.press("h")
        assert stage.says("Waiting to start")


async def test_old_talk_does_not_come_back_with_the_connection():
    async with visiting() as stage:
        stage.host.send(wire.Deal(0))
        stage.host.send(wire.Chat("Good luck"))
        await stage.settle()
        assert stage.says("Anna: Good luck")
        stage.clock.advance(60)
        mia = stage.services.seats[0].guest
        mia.drop()
        mia.connect()
        await stage.settle()
        assert stage.says("YOUR HAND")
        assert not stage.says("Good luck")


async def test_the_log_gives_each_turn_one_line():
    async with visiting() as stage:
        stage.host.send(wire.Deal(0))
        stage.table.play_until_turn_of(stage.services.seats[0].guest, [stage.host])
        await stage.settle()
        await stage.press("5", "4", "enter", "l")
        assert stage.says("You drew a card and threw a card.")
