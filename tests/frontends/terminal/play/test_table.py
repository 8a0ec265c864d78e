"""What the table shows, and what it does not."""

import thirtyone_protocol as wire
from tests.frontends.terminal.play.sofa import Evening, sofa
from thirtyone_tui.frontends.terminal.look import Look

SCAT = "Kh 9h 4c  2s 7d Jc  3d 8s Qc  6d Ah"
CIRCUIT = ("draw", "discard 4c", "take", "discard 2s", "take", "discard 3d")
OWN_CARDS = ("King", "9 ♥", "K♥", "hearts", "30")


async def test_the_box_lights_up_only_on_my_turn():
    evening = Evening("scat", 3, SCAT)
    async with sofa(evening.anna) as anna:
        assert "╔═ YOUR TURN ═" in anna.text
        assert "►Anna (YOU)◄" in anna.text
        evening.play(*CIRCUIT[:2])
        await anna.settle()
        assert "╔" not in anna.text
        assert "►Mia◄" in anna.text


async def test_a_knock_stays_in_view_until_the_hand_ends():
    evening = Evening("scat", 3, SCAT).play(*CIRCUIT, "knock", "pass")
    async with sofa(evening.players[2]) as dad:
        for words in ("* KNOCKED *", "* Anna KNOCKED *", "YOUR LAST TURN: Anna KNOCKED", "[P] Stand"):
            assert words in dad.text


async def test_only_the_move_just_made_is_shown_unless_the_table_keeps_them():
    evening = Evening("scat", 3, SCAT).play(*CIRCUIT)
    async with sofa(evening.anna) as anna:
        assert "Dad took the 2♠ and threw the 3♦." in anna.text
        assert "4♣" not in anna.text
        evening.set(show_moves=True)
        await anna.settle()
        assert "took 4♣" in anna.text


async def test_space_hides_my_cards_score_preview_and_advice_until_pressed_again():
    evening = Evening("scat", 3, SCAT, settings={"coach": True})
    async with sofa(evening.anna) as anna:
        await anna.press("5", "space", "t")
        assert "Coach: Your cards are hidden." in anna.text
        await anna.press("3")
        assert [words for words in (*OWN_CARDS, "4♣", "TIP") if words in anna.text] == []
        await anna.press("space")
        assert all(words in anna.text for words in OWN_CARDS)


async def test_cards_can_lie_face_down_between_turns_and_space_peeks():
    evening = Evening("scat", 3, SCAT)
    async with sofa(evening.anna) as anna:
        anna.app.hide_cards = True
        await anna.press("5", "3")
        assert "King" in anna.text
        await anna.press("enter")
        assert "King" not in anna.text
        await anna.press("space")
        assert "King" in anna.text
        evening.play(*CIRCUIT[2:])
        await anna.settle()
        assert "King" in anna.text


async def test_everyone_sees_that_the_coach_is_on_and_only_the_asker_hears_it():
    evening = Evening("scat", 3, SCAT, settings={"coach": True}).play("draw")  # only the 4♣ is no heart
    async with sofa(evening.anna) as anna:
        await anna.press("t")
        assert "Coach: " in anna.text
        assert "[3] TIP" in anna.text
        assert "{" not in anna.text
    async with sofa(evening.players[1]) as mia:
        assert "Coach on" in mia.text
        assert "Coach: " not in mia.text


async def test_a_lesson_can_put_its_words_under_the_cards():
    async with sofa(Evening("scat", 3, SCAT).anna) as anna:
        anna.app.screen.guide = lambda state: f"You hold {len(state.view.cards)} cards, and {{Kh}} is a good one."
        await anna.press("5")
        assert "You hold 4 cards, and K♥ is a good one." in anna.text


async def test_absence_a_stand_in_a_pause_and_the_last_hand_are_all_shown():
    evening = Evening("scat", 3, SCAT).play(*CIRCUIT[:2])
    mia = evening.players[1]
    async with sofa(evening.anna) as anna:
        mia.drop()
        await anna.settle()
        assert "AWAY" in anna.text
        assert "Mia is away. The table is waiting" in anna.text
        evening.anna.send(wire.LastHand())
        evening.anna.send(wire.StandIn(mia.you))
        evening.set(paused=True)
        await anna.settle()
        for words in ("robot plays", "LAST HAND", "PAUSED"):
            assert words in anna.text


async def test_no_move_is_made_during_a_pause():
    async with sofa(Evening().anna) as anna:
        anna.guest.party.set(paused=True)
        await anna.settle()
        await anna.press("5")
        assert "[5]" not in anna.text
        assert anna.moves == []


async def test_the_turn_clock_warns_before_it_acts():
    evening = Evening(settings={"turn_clock": 30})
    async with sofa(evening.anna) as anna:
        evening.wait(21)
        await anna.settle()
        assert "HURRY" in anna.text
        await anna.press("5")
        assert "HURRY" in anna.text


async def test_a_nudge_reaches_the_slow_player_and_is_not_repeated():
    evening = Evening()
    async with sofa(evening.players[1]) as mia:
        await mia.press("!", "!")
        assert "There was a nudge just now." in mia.text
    async with sofa(evening.anna) as anna:
        evening.wait(20)
        evening.players[2].send(wire.Nudge())
        await anna.settle()
        assert "═ Dad nudges you" in anna.text
        await anna.press("5", "4", "enter", gap=2)
        assert "it is your turn" not in anna.text


async def test_talk_covers_no_card_and_fades():
    evening = Evening("scat", 3, SCAT)
    async with sofa(evening.anna) as anna:
        cards = anna.text.splitlines()[:18]
        evening.players[1].send(wire.Chat("[b]hello[/b] {Kh}"))
        evening.players[2].send(wire.React("clap"))
        await anna.settle()
        assert "Mia: [b]hello[/b] {Kh}  ·  Dad applauds" in anna.text
        assert anna.text.splitlines()[:18] == cards
        anna.clock.advance(30)
        await anna.settle()
        assert "hello" not in anna.text


async def test_a_watcher_sees_no_hand_and_can_guess_who_will_lose():
    evening = Evening("scat", 3, SCAT)
    async with sofa(evening.join("TV", watch=True)) as watcher:
        assert "WATCHING" in watcher.text
        assert "YOUR HAND" not in watcher.text
        await watcher.press("5", "right", "right")
        assert "Will Mia lose this hand?" in watcher.text
        await watcher.press("enter")
        assert "You guessed Mia." in watcher.text
        evening.play(*CIRCUIT, "knock")
        await watcher.settle()
        await watcher.press("right")
        assert "Guesses close at the knock." in watcher.text
        evening.play("pass", "pass")  # Mia's clubs make 14, Dad's spades 10
        await watcher.settle()
        assert "YOUR GUESSES: 0 RIGHT OF 1" in watcher.text
        evening.next_hand(evening.players)
        await watcher.settle()
        assert "TV        0 of 1" in watcher.text
        assert watcher.moves == []


async def test_a_latecomer_is_told_when_they_will_play_and_then_does():
    evening = Evening()
    async with sofa(evening.join("Uncle Joe")) as joe:
        assert "YOU ARE IN THE NEXT GAME" in joe.text
        evening.anna.send(wire.DealIn(joe.guest.you))
        evening.play_hand(evening.players)
        await joe.settle()
        assert "YOU ARE IN THE NEXT HAND" in joe.text
        evening.next_hand([*evening.players, joe.guest])
        await joe.settle()
        assert "YOUR HAND" in joe.text


async def test_resizing_keeps_the_picks_and_uses_the_room():
    async with sofa(Evening("scat", 3, SCAT).anna) as anna:
        await anna.press("5", "3")
        small = anna.text
        await anna.pilot.resize_terminal(120, 40)
        await anna.settle()
        assert "╔═══════════╗" in anna.text
        assert "[3] THROW" in anna.text
        await anna.pilot.resize_terminal(80, 24)
        await anna.settle()
        assert anna.text == small


async def test_animations_end_on_the_still_picture_and_leave_no_timer_running():
    evening = Evening("scat", 3, "Ah Kh Qh", "2s 7d Jc  3d 8s Qc  Kh 9h 4c  6d")
    evening.next_hand(evening.players)
    async with sofa(evening.players[1], look=Look()) as mia:
        assert "7 ♦" not in mia.text
        mia.clock.advance(1)
        evening.play("take", "discard 2s", "take")
        await mia.settle()
        moving = mia.text
        mia.clock.advance(60)
        await mia.settle()
        assert moving.count("2♠") == mia.text.count("2♠") + 1
        assert "7 ♦" in mia.text
        assert mia.clock.wishes == []
