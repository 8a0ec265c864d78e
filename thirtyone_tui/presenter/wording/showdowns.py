"""Explains a showdown."""

from collections.abc import Iterator
from unicodedata import east_asian_width

from msgspec.structs import replace

from thirtyone_protocol import Attack, Seat, Showdown, View, card_points, clean_text
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.wording.payments import bites, bonuses, fates, losses, shown_by
from thirtyone_tui.presenter.wording.text import Text, split_cards
from thirtyone_tui.presenter.wording.voice import Voice

_MOST_NAMED = 3
_SHORT_NAME = 10
_CARD_COLUMNS = 3
_ENDINGS = {
    "thirty_one": N_("Thirty-one stops the hand at once."),
    "three_aces": N_("Three Aces stop the hand at once."),
    "no_cards": N_("Everyone passed, and too few cards were left to turn up new ones."),
}
_SPLITS = {
    "card": N_("Level on {score}: {card} ({winner}) beats {beaten} ({loser})."),
    "set": N_("Level on {score}: three of a kind with {card} ({winner}) beats the hand with {beaten} ({loser})."),
    "suit": N_("Level on {score}: the suit of {card} ({winner}) beats that of {beaten} ({loser})."),
}


def winners(showdown: Showdown) -> list[Seat]:
    """Everyone level with the best hand, unless a rule has given it to one of them."""
    if showdown.best is None:
        return []
    if showdown.attack or any(
        payment.payee == showdown.best and not payment.free_life for payment in showdown.payments
    ):
        return [showdown.best]
    return _level_with(showdown, showdown.best)


def headline(voice: Voice, showdown: Showdown) -> str:
    """Who won the hand, and with what."""
    if showdown.best is None:
        return _("Everyone ties on {score}.", score=voice.score(showdown.hands[0].value))
    best, value = showdown.best, shown_by(showdown, showdown.best).value
    if showdown.ending == "three_aces":
        return voice.about(best, _("Feuer! You have three Aces."), _("Feuer! {name} has three Aces."))
    if showdown.attack:
        return voice.about(
            best, _("You win with {hand}."), _("Zombie {name} wins with {hand}."), hand=voice.worth(value)
        )
    if showdown.ending == "thirty_one" and value.kind == "points":
        you, other, several = (
            _("Thirty-one! You have it."),
            _("Thirty-one! {name} has it."),
            _("Thirty-one! {names} have it."),
        )
        return voice.about_all(winners(showdown), you, other, several, _MOST_NAMED)
    you, other, several = (
        _("You win with {hand}."),
        _("{name} wins with {hand}."),
        _("{names} share the best hand, {score}."),
    )
    hand = voice.score(value) if voice.spoken and value.kind == "points" else voice.worth(value)
    return voice.about_all(winners(showdown), you, other, several, _MOST_NAMED, hand=hand, score=voice.score(value))


def explanation(voice: Voice, view: View, showdown: Showdown) -> list[Text]:
    """The whole showdown, a sentence or two each: how it ended, ties, who pays whom, the attack, who fell."""
    return [
        *_ending(voice, view, showdown),
        *_ties(voice, showdown),
        *losses(voice, view, showdown),
        *(counting(voice, showdown, showdown.attack) if showdown.attack else ()),
        *bites(voice, showdown),
        *bonuses(voice, showdown),
        *fates(voice, view, showdown),
        *_after_the_last_hand(voice, view),
    ]


def summary(voice: Voice, view: View, showdown: Showdown, columns: int) -> tuple[Text, Text]:
    """What matters most, in two lines. Nothing in it repeats the headline.

    To fit in everyone who pays, long names are cut short first, and then players are counted instead of named.
    """
    short = replace(voice, names=[shortened(name) for name in voice.names])
    for speaker, most_named in ((voice, _MOST_NAMED), (short, _MOST_NAMED), (short, 1)):
        payments = [*losses(speaker, view, showdown, most_named), *bites(speaker, showdown)]
        if _fill(payments, columns)[2]:
            break
    if _columns(payments[0]) > columns:  # it takes both lines
        return payments[0], ""
    rest = [*_ties(speaker, showdown), *bonuses(speaker, showdown), *fates(speaker, view, showdown)]
    return _fill([*payments, *_after_the_last_hand(speaker, view), *rest, *_ending(speaker, view, showdown)], columns)[
        :2
    ]


def counting(voice: Voice, showdown: Showdown, attack: Attack) -> list[Text]:
    """How a zombie's attack is counted and, if it is, where it lands."""
    if attack.card is None or not attack.counted:
        return [_("Three Aces: three bites, going round the table.")]
    landed = attack.counted[-1]
    start = _("The lowest card, {card}, counts {count}.", card=voice.card(attack.card), count=card_points(attack.card))
    if any(payment.reason == "attack" and payment.payer == landed for payment in showdown.payments):
        return [start, voice.about(landed, _("It lands on you."), _("It lands on {name}."))]
    you, other = _("It lands on you, a zombie, and moves on."), _("It lands on {name}, a zombie, and moves on.")
    return [start, voice.about(landed, you, other)]


def shortened(name: str) -> str:
    return name if len(name) <= _SHORT_NAME else clean_text(name, _SHORT_NAME - 1) + "…"


def _level_with(showdown: Showdown, seat: Seat) -> list[Seat]:
    strength = shown_by(showdown, seat).value.strength
    return [shown.seat for shown in showdown.hands if shown.value.strength == strength]


def _ending(voice: Voice, view: View, showdown: Showdown) -> Iterator[str]:
    if showdown.all_passed:
        yield _("All but one had passed, so the cards were shown.")
    elif showdown.first_turn_knock:
        yield _("A knock on the very first turn ends the hand at once.")
    elif showdown.ending != "knock" or view.knocker is None:
        yield _(_ENDINGS.get(showdown.ending, N_("Nobody would knock, so the cards were shown.")))
    elif voice.spoken:
        return  # the knock was heard when it was made
    elif view.knocker in view.announced:
        yield voice.about(view.knocker, _("Your 31 was the knock."), _("{name} had 31, which was the knock."))
    elif not any(payment.reason == "failed_knock" for payment in showdown.payments):
        yield voice.about(view.knocker, _("You knocked."), _("{name} knocked."))


def _ties(voice: Voice, showdown: Showdown) -> Iterator[Text]:
    for split in showdown.splits:
        yield _(
            _SPLITS[split.by],
            score=voice.score(shown_by(showdown, split.winner).value),
            card=voice.card(split.card),
            winner=voice.name(split.winner),
            beaten=voice.card(split.beaten),
            loser=voice.name(split.loser),
        )
    if showdown.best is not None and len(_level_with(showdown, showdown.best)) > len(winners(showdown)):
        you = _("Of the equal best hands, yours wins as the first in turn order.")
        yield voice.about(showdown.best, you, _("Of the equal best hands, {name} wins as the first in turn order."))


def _after_the_last_hand(voice: Voice, view: View) -> Iterator[str]:
    living = [seat for seat, player in enumerate(view.players) if player.status == "in"]
    if not view.last_hand or len(living) < 2:
        return
    if view.winner is None:
        yield voice.about_all(living, "", "", _("{names} are level in the lead, and play on."), _MOST_NAMED)
    else:
        you = _("That was the last hand, and you have the most left.")
        yield voice.about(view.winner, you, _("That was the last hand, and {name} has the most left."))


def _fill(sentences: list[Text], columns: int) -> tuple[Text, Text, bool]:
    """Two lines of whole sentences in their order, and whether none had to be left out."""
    first, second, is_all = "", "", True
    for text in sentences:
        if not second and _columns(joined := f"{first} {text}".strip()) <= columns:
            first = joined
        elif first and _columns(joined := f"{second} {text}".strip()) <= columns:
            second = joined
        else:
            is_all = False
    return first, second, is_all


def _columns(text: Text) -> int:
    parts = split_cards(text)
    words = "".join(parts[::2])
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in words) + _CARD_COLUMNS * len(parts[1::2])


def victory(voice: Voice, view: View, prize: str = "") -> str:
    if view.winner is None:
        return _("The game is over")
    if prize:
        return voice.about(view.winner, _("You win {amount}"), _("{name} wins {amount}"), amount=prize)
    return voice.about(view.winner, _("You win the game"), _("{name} wins the game"))
