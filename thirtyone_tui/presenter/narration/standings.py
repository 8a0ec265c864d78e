"""Lives, under whatever name tonight's game gives them."""

from thirtyone_protocol import Rulebook, Standing

_ONE = {"corners": "corner", "counters": "counter", "tokens": "token", "lives": "life"}
_FREE_LIFE = {"corners": "0 corners", "counters": "on the donkey", "tokens": "on a free life", "lives": "swimming"}


def lives(rulebook: Rulebook, count: int) -> str:
    """As in "1 corner" and "3 tokens"."""
    return f"{count} {_ONE[rulebook.lives_name] if count == 1 else rulebook.lives_name}"


def lives_in_words(rulebook: Rulebook, count: int) -> str:
    """As in "a corner" and "two corners"."""
    figure, noun = lives(rulebook, count).split()
    return f"{ {1: 'a', 2: 'two', 3: 'three'}.get(count, figure) } {noun}"


def counters(rulebook: Rulebook, losses_left: int) -> int:
    """The corners, counters or tokens on the table: the donkey, welfare and the like are none."""
    return max(losses_left - rulebook.free_life - rulebook.welfare, 0)


def is_last_life(player: Standing) -> bool:
    return player.status == "in" and player.lives == 1


def standing(rulebook: Rulebook, player: Standing, *, mark_last: bool = False) -> str:
    """As in "3 corners", "on welfare" and "zombie, 2 loot". `mark_last` adds ", last life" where it is."""
    if player.status == "zombie":
        return f"zombie, {player.loot} loot" if player.loot else "zombie"
    if player.status != "in":
        return player.status
    if held := counters(rulebook, player.lives):
        words = lives(rulebook, held)
    elif rulebook.welfare and player.lives == 1:
        words = "on welfare"
    else:
        words = _FREE_LIFE[rulebook.lives_name]
    return f"{words}, last life" if mark_last and is_last_life(player) else words


def losing(rulebook: Rulebook) -> str:
    """The verb for what happens to a life."""
    return "fold" if rulebook.lives_name == "corners" else "lose"
