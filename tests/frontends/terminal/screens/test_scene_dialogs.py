"""The chat, the pages and the menus."""

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import at_a_table, seated
from tests.frontends.terminal.moments import until_turn_of
from tests.presenter.players import Evening
from thirtyone_tui.host.table.seating import regathering
from thirtyone_tui.rules import saved_rules


def guest(**options):
    return seated(Evening(players=2).players[1], **options)


def said(laptop):
    return [line.text for line in laptop.evening.players[0].state.lines if line.by == "Ben"]


async def test_chat_and_reactions_reach_the_others():
    async with guest() as ben:
        await ben.press("c")
        await ben.type("hello, 31 club!")
        await ben.press("enter", "right", "right", "enter", "enter")
        assert said(ben) == ["hello, 31 club!", "laugh"]


async def test_an_open_chat_keeps_the_keys_through_the_deal_and_my_turn():
    async with guest() as ben:
        await ben.press("c", "o")
        until_turn_of(ben.evening.deal().players[1])
        await ben.settle()
        assert ben.says("YOUR TURN. Press Esc to go back to the table.")
        await ben.press("k", "5", "enter")
        assert (said(ben), ben.moves) == (["ok5"], [])
        await ben.press("escape")
        assert ben.says("YOUR HAND")
        assert not ben.says("go back to the table")


async def test_words_that_arrive_in_one_burst_with_the_chat_key_are_not_lost():
    async with guest() as ben:
        await ben.type("cbrb")
        await ben.press("enter")
        assert said(ben) == ["brb"]


async def test_a_message_is_kept_while_there_is_no_connection_and_while_the_chat_is_closed():
    async with guest() as ben:
        await ben.type("cstill there?")
        ben.evening.players[1].drop()
        await ben.press("enter")
        assert ben.says("There is no connection")
        ben.evening.players[1].connect()
        await ben.press("escape", "c", "enter")
        assert said(ben) == ["still there?"]


async def test_a_paste_is_one_line_of_text_and_editing_keeps_letters_whole():
    async with guest() as ben:
        await ben.press("c")
        await ben.paste("one\ntwo\x1b[2J 👩‍👩‍👧e\u0301!\n")
        await ben.press("left", "backspace", "backspace", "home", "delete", "O", "enter")
        assert said(ben) == ["One two !"]


async def test_the_terminals_cursor_is_at_the_caret_where_an_input_method_opens():
    async with guest() as ben:
        await ben.press("c")
        empty = ben.app.cursor_position
        assert ben.text.splitlines()[empty.y][empty.x :].startswith("Type a message")
        await ben.type("李a")
        assert ben.app.cursor_position == (empty.x + 3, empty.y)


async def test_help_scrolls_through_tonights_rules_and_shows_remapped_keys():
    async with guest(settings={"keys": {"knock": ("z",)}}) as ben:
        await ben.press("?")
        first, *_, last = ben.state.rulebook.sections
        assert ben.says(first.paragraphs[0][:40])
        await ben.press("pagedown", "end")
        await ben.until(last.paragraphs[-1][:40])
        await ben.press("right")
        assert ben.says("[Z] Knock")
        await ben.press("h")
        assert ben.says("Waiting to start")


async def test_the_log_opens_at_its_end():
    evening = Evening().deal()
    for _ in range(3):
        evening.play_the_hand().next_hand()
    async with seated(evening.players[0]) as ann:
        await ann.press("l")
        await ann.until("HAND 4")
        assert not ann.says("HAND 1")


async def test_old_talk_does_not_come_back_with_the_connection():
    async with at_a_table(place=1) as ben:
        ben.evening.players[0].request(wire.Chat("Good luck"))
        await ben.wait(0)
        assert ben.says("Ann: Good luck")
        await ben.wait(60)
        ben.evening.players[1].drop()
        ben.evening.players[1].connect()
        await ben.settle()
        assert ben.says("YOUR HAND")
        assert not ben.says("Good luck")


async def test_a_typed_value_that_cannot_be_used_is_explained_and_kept():
    async with seated(Evening().players[0]) as ann:
        await ann.press("r")
        await ann.choose("option:lives")
        await ann.press("ctrl+u", *"9x", "enter")
        assert ann.says("9x")
        assert ann.app.screen.problem
        await ann.press("backspace", "enter")
        assert ann.says("◄ 9 corners * ►")


async def test_rules_can_be_saved_renamed_and_deleted_on_this_laptop():
    async with seated(Evening("scat lives=2").players[0]) as ann:
        await ann.press("r", "s")
        await ann.type("Ours")
        await ann.press("enter", "end")
        assert [each.title for each in saved_rules()] == ["Ours"]
        await ann.choose("saved_rules", "saved:0", "rename_rules")
        await ann.press("!", "enter")
        assert [each.title for each in saved_rules()] == ["Ours!"]
        await ann.choose("saved:0", "delete_rules", "yes")
        assert saved_rules() == []


async def test_the_deal_closes_the_house_rules_that_a_guest_was_reading():
    async with guest() as ben:
        await ben.press("r")
        ben.evening.deal()
        await ben.settle()
        assert ben.says("YOUR HAND")


async def test_it_is_nobodys_turn_before_they_have_agreed_to_the_stake():
    evening = Evening(players=2)
    ann, ben = evening
    async with seated(ben) as laptop:
        ann.request(wire.MoveSeat(ben.id, 0))
        ann.choose("deal", "answer:deal")
        await laptop.settle()
        assert (ann.state.view.turn, laptop.says("Yes, I play")) == (0, True)
        assert not laptop.says("YOUR TURN")


async def test_nobody_is_told_that_it_is_their_turn_while_the_game_waits_for_people_after_a_takeover():
    async with guest() as ben:
        await ben.press("c")
        evening = ben.evening.deal()
        until_turn_of(evening.players[1])
        evening.players[0].drop()
        evening.carry_out(evening.table.change(lambda state: regathering.begin(state, ()), evening.now))
        await ben.settle()
        assert (ben.says("YOUR TURN"), ben.scene.prompt.text) == (False, ("The game goes on when Ann is back.",))
