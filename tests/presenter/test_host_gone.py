"""What a guest reads in the half minute after the host has vanished."""

import pytest
from msgspec.structs import replace

from tests.presenter.players import LAPTOP, PHONE, Evening
from thirtyone_protocol.takeover import Hosts

CAN_HOST = replace(LAPTOP, commands=type(LAPTOP.commands)([*LAPTOP.commands, "take_over"]))


@pytest.mark.parametrize(
    ("device", "laptops", "what_comes_next"),
    [
        (CAN_HOST, (1, 2), "After half a minute, this laptop can take the table over."),
        (CAN_HOST, (2,), "After half a minute, another laptop can take the table over."),
        (PHONE, (2,), "After half a minute, another laptop can take the table over."),
        (PHONE, (), "The game goes on as soon as the host's laptop answers."),
    ],
)
def test_a_guest_is_told_that_the_host_may_have_gone_and_what_comes_next(device, laptops, what_comes_next):
    _ann, ben, _cy = Evening("scat", 3, device=device).deal()
    ben.state.room = replace(ben.state.room, hosts=Hosts(0, laptops))
    ben.drop()
    assert ben.scene.prompt.text == ("The host may have gone, or this device may be off the Wi-Fi.", what_comes_next)
    assert "Check the Wi-Fi" not in ben.scene.banner
