"""What the lobby shows in the smallest window."""

from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import seated
from tests.frontends.terminal.services import ADDRESS
from tests.presenter.players import NAMES, Evening
from thirtyone_tui.rules import PRESETS


async def test_every_games_summary_is_shown_to_its_end():
    async with seated(Evening().players[0]) as ann:
        for game in PRESETS:
            book = ann.state.rulebook
            beside_the_people = " ".join(word for line in ann.text.splitlines() for word in line[40:].split())
            assert (book.preset, book.summary in beside_the_people) == (game, True)
            await ann.press("right")


async def test_the_phones_address_covers_no_heading():
    async with seated(Evening().players[0]) as ann:
        await ann.press("p", "enter", "enter")
        assert ann.says("To join from a laptop")
        assert ann.says(f"Phones, in plain HTTP: {ADDRESS}:3180")


async def test_all_twelve_players_are_named():
    async with seated(Evening(players=12).players[0]) as ann:
        assert [name for name in NAMES if not ann.says(name)] == []


async def test_the_last_games_notices_do_not_follow_into_the_lobby():
    evening = Evening("scat lives=1 free_life=no", 2).deal().play_the_game()
    async with seated(evening.players[1]) as ben:
        ann = evening.players[0]
        ann.request(wire.SetTable(replace(ann.state.room.settings, coach=True)))
        await ben.until("The coach is on")
        ann.request(wire.ToLobby())
        await ben.until("Tonight's game")
        assert not ben.says("The coach is on")
