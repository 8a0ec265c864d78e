"""Stepping through a game by keyboard."""

import re
import threading
from pathlib import Path

import pytest

from tests.frontends.terminal.library.scenes import SLIP
from tests.frontends.terminal.library.shelf import FAMILY, replaying, save_evenings, showing
from tests.frontends.terminal.scenery import strips, text
from tests.records.games import played
from thirtyone_protocol import Advice, Move
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.replay import draw_open_table
from thirtyone_tui.frontends.terminal.screens import replay
from thirtyone_tui.frontends.terminal.screens.replays import ReplaysScreen
from thirtyone_tui.frontends.terminal.shell import OneScreen
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.saved_games import games_folder
from thirtyone_tui.rules import PRESETS, preset

SAMPLE = (Path(__file__).parents[3] / "samples" / "record-1.toml").read_text(encoding="utf-8")


@pytest.fixture
def no_coach(monkeypatch):
    monkeypatch.setattr(replay, "review", lambda *_: None)


async def test_arrows_step_forwards_and_back_across_hands(no_coach):
    async with replaying(SAMPLE) as press:
        first = text(press.app)
        assert "Cy dealt." in first
        assert "THE OTHER HAND" in first
        await press(*["right"] * 5)
        assert "Cy passed. The middle was turned up: Q♠ 8♦ 9♦." in text(press.app)
        await press(*["right"] * 3)
        assert "Ben buys back in. Eve is dealt in. Cy leaves the game." in text(press.app)
        await press("enter")
        assert "Dee dealt. This is the last hand." in text(press.app)
        await press(*["left"] * 10)
        assert text(press.app) == first


async def test_up_and_down_go_by_hands_and_stop_at_the_ends(no_coach):
    async with replaying(SAMPLE) as press:
        await press("down", "right", "up")
        assert "Dee dealt." in text(press.app)
        await press("down", "right")
        assert "Ann wins 12 sweets." in text(press.app)
        for keys in (["up", "up", "up"], ["end", "home"], ["pagedown", "pageup"]):
            await press(*keys)
            assert "Cy dealt." in text(press.app)


async def test_the_coach_marks_the_ace_thrown_away_and_keys_jump_to_it():
    async with replaying(SLIP) as press:
        await press("right")
        assert "Anna drew the 8♠." in text(press.app)
        await press(*["right"] * 4, "n")
        assert "A SLIP: Dad threw the A♦." in text(press.app)
        assert re.search("The coach says, .*4♠", text(press.app))
        await press("right", "b")
        assert "A SLIP: Dad threw the A♦." in text(press.app)
        await press("end", "n")
        assert "no slip after this move." in text(press.app)


async def test_a_slow_coach_holds_up_no_key_and_sees_only_the_movers_view(monkeypatch):
    go, seen = threading.Event(), []

    def review(view, rules, move):
        assert go.wait(60)
        seen.append((view.seat, view.cards, move))
        return Advice(view.number, Move("draw"), "Why.")

    monkeypatch.setattr(replay, "review", review)
    app = OneScreen(lambda: replay.ReplayScreen(replay_of(parse_record(SLIP))))
    async with app.run_test() as pilot:
        await pilot.press("right")
        assert "MOVE 1 OF 14" in text(app)
        assert "coach is looking" in text(app)
        go.set()
        await app.workers.wait_for_complete()
        assert "14 slips" in text(app)
    assert seen[0] == (0, ("As", "9s", "3d"), Move("draw"))


async def test_every_card_and_name_is_in_sight_at_every_table_size(no_coach):
    async with replaying(SLIP) as press:
        screen = press.app.screen
        for name in PRESETS:
            for players in range(preset(name).fewest_players, preset(name).most_players + 1):
                screen.story = replay_of(parse_record(played(name, FAMILY[:players], 1, most_hands=1)))
                for moment in [each for each in screen.moments if not each.shown][:3]:
                    canvas = Canvas(80, 17, press.app.look)
                    draw_open_table(canvas, canvas.region, moment, screen.voice, screen.story.rules)
                    drawn = "\n".join("".join(row[0]) for row in canvas.rows)
                    cards = [*sum(moment.hands, moment.blind + moment.view.middle), *filter(None, [moment.view.pile])]
                    suits = [screen.voice.card_names.suit(card) for card in cards]
                    assert all(drawn.count(suit) >= suits.count(suit) for suit in suits), (name, players)
                    assert all(each in drawn for each in FAMILY[:players]), (name, players)


async def test_awkward_names_stay_text_and_ascii_stays_ascii(no_coach):
    names = ["[/x]", "李小龍李小龍李小龍李小龍", "[@click=app.quit]x", "👩‍👩‍👧"]
    async with replaying(played("house", names, 1, most_hands=1)) as press:
        assert "[/x]" in text(press.app)
        assert {strip.cell_length for strip in strips(press.app)} == {80}
    SettingsFile().change(ascii_only=True)
    async with replaying(SLIP) as press:
        await press("right")
        assert text(press.app).isascii()
        assert "?" not in text(press.app)


async def test_the_list_is_newest_first_and_opens_the_chosen_game(no_coach):
    save_evenings(3)
    async with showing(ReplaysScreen) as press:
        listed = text(press.app)
        assert listed.index("9 Jan 2026") < listed.index("2 Jan 2026")
        await press("enter", "enter")
        assert "Replay  ·  Schwimmen" in text(press.app)
        await press("escape")
        assert text(press.app) == listed
        await press("end", "enter")
        assert "Replay  ·  Scat" in text(press.app)


async def test_a_file_that_is_damaged_after_it_was_listed_says_so():
    save_evenings(1)
    async with showing(ReplaysScreen) as press:
        next(games_folder().iterdir()).write_text("torn")
        await press("enter")
        assert "It is not TOML" in text(press.app)
