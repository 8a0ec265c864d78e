import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import started
from tests.frontends.terminal.services import ADDRESS, FakeServices
from tests.presenter.players import Evening
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_laptop


def television(evening):
    return started("join", FakeServices(evening), name=None, table=ADDRESS, watch=True, television=True)


async def test_a_television_asks_for_no_name_shows_no_keys_or_hidden_cards_and_takes_no_key():
    async with television(Evening("scat", 3, "Kh Qs Jd  Kc Qd Js  Ks Qh Jc  2c").deal()) as tv:
        table = tv.text
        assert tv.says("Ann's turn")
        assert [words for words in ("[", "♥", "♠", "hearts", "spades", "diamonds", "YOU") if words in table] == []
        await tv.press("escape", "c", "right", "o")
        assert tv.text == table


async def test_a_television_says_how_to_join_only_while_there_are_seats():
    async with television(Evening().deal()) as tv:
        assert tv.says(f"thirtyone join {ADDRESS}")
        tv.evening.players[0].request(wire.SetTable(wire.TableSettings(locked=True)))
        await tv.settle()
        assert not tv.says("thirtyone join")


async def test_a_television_moves_on_to_the_results_by_itself():
    async with television(Evening("scat lives=1").deal()) as tv:
        tv.evening.play_the_game()
        await tv.settle()
        assert tv.says("Showdown")
        await tv.wait(15)
        assert tv.says("Tonight, after 1 game")


async def test_in_the_lobby_a_television_shows_the_qr_code_while_phones_can_join():
    async with television(Evening()) as tv:
        without = tv.text.count("▄ ")
        tv.services.describe(phone_port=3180)
        await tv.settle()
        assert tv.says(f"On a phone: {ADDRESS}:3180")
        assert tv.text.count("▄ ") > without + 30


async def test_during_a_game_a_television_shows_the_qr_code_beside_the_table_even_at_80_by_24():
    async with television(Evening().deal()) as tv:
        tv.services.describe(phone_port=3180)
        await tv.settle()
        code = [line[51:] for line in tv.text.splitlines()[1:-5]]
        assert sum("▄ ▄" in line for line in code) > 8
        assert all(name in "".join(line[:51] for line in tv.text.splitlines()) for name in ("Ann", "Ben", "Cy"))
        tv.evening.players[0].request(wire.SetTable(wire.TableSettings(locked=True)))
        await tv.settle()
        assert "▄ ▄" not in "".join(line[51:] for line in tv.text.splitlines()[4:-8])


async def test_a_host_tells_its_guests_where_phones_join_for_as_long_as_they_can():
    services = build_laptop(parse(["host", "--port", "0", "--web", "0"]))
    async with started("host", services) as ann:
        await ann.until(lambda: ann.app.runtime.stay and ann.state.room.phone_port)
        assert services.phones.address.endswith(f":{ann.state.room.phone_port}")
        await services.dismiss_phones()
        await ann.until(lambda: not ann.state.room.phone_port)
