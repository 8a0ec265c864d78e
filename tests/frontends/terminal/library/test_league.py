"""The league's screen."""

from tests.frontends.terminal.library.shelf import showing
from tests.frontends.terminal.scenery import text
from tests.frontends.terminal.shell.stage import staged
from tests.records.games import ANN_WINS, BEN_WINS, save
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen


def row(app, start):
    return next(line.split() for line in text(app).splitlines() if start in line)


async def test_the_table_and_the_chart_follow_the_chosen_player():
    for day, game in enumerate([ANN_WINS, ANN_WINS, BEN_WINS], start=1):
        save(str(day), game, day)
    async with showing(LeagueScreen) as press:
        assert row(press.app, "1 Ann") == ["►", "1", "Ann", "3", "2", "0", "0", "2", "0", "(2)", "+$2"]
        assert "Won 2 of 3 games (67%). Longest streak: 2 wins. Winnings: +$2, -3 sweets." in text(press.app)
        assert ["1", "1", "2"] in [line.split() for line in text(press.app).splitlines()]
        await press("down", "down")
        assert "Ben's place in the last 3 games" in text(press.app)
        assert ["2", "2", "1"] in [line.split() for line in text(press.app).splitlines()]


async def test_a_long_league_scrolls():
    for number in range(20):
        save(str(number), ANN_WINS.replace("Ben", f"Guest{number:02}"))
    async with showing(LeagueScreen) as press:
        assert "Guest19" not in text(press.app)
        await press("end")
        assert row(press.app, "Guest19")[0] == "►"


async def test_the_chart_needs_nothing_but_ascii():
    save("a", ANN_WINS)
    save("b", BEN_WINS)
    SettingsFile().change(ascii_only=True)
    async with showing(LeagueScreen) as press:
        assert text(press.app).isascii()
        assert ("?" in text(press.app), row(press.app, "last   ")[2:4]) == (False, ["##", "##"])


async def test_a_damaged_file_is_counted_and_explained():
    save("good", ANN_WINS)
    save("torn", ANN_WINS[:-9])
    async with showing(LeagueScreen) as press:
        assert "1 saved game  ·  1 damaged file" in text(press.app)
        await press("l")
        assert "torn.toml: It is not TOML" in text(press.app)


async def test_the_menu_opens_both_screens_and_escape_comes_back():
    async with staged() as stage:
        for label in ("Replays", "League"):
            await stage.choose(label)
            await stage.until(lambda: "No finished games yet" in text(stage.app))
            await stage.press("enter", "down", "escape")
            assert "Host a table" in text(stage.app)
