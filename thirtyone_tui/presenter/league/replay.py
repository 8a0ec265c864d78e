"""Stepping through one game with every card face up."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from thirtyone_protocol import Rulebook
from thirtyone_tui.app.commands import WorkOnLeague
from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.open_replay import OpenReplay, ReplaySource
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, Language, _, current_language, ngettext
from thirtyone_tui.presenter.core.actions import Action, AppCall, Dialog, Outcome, Page, PageSection, Paragraph
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.scene import ShowdownBody, Tone
from thirtyone_tui.presenter.game.showdown import showdown
from thirtyone_tui.presenter.league.open_table import OpenTable, in_words, open_table
from thirtyone_tui.presenter.league.reader import notice, waiting
from thirtyone_tui.presenter.league.wording import not_counted
from thirtyone_tui.presenter.wording import events, showdowns
from thirtyone_tui.presenter.wording.text import Text
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.records.moments import Moment, Replay
from thirtyone_tui.rules import Rules, rulebook

_HANDS_SKIPPED = 10
_AFTERWARDS = {
    "buy_back": N_("{name} buys back in."),
    "join": N_("{name} is dealt in."),
    "leave": N_("{name} leaves the game."),
}


class ReplayPage(Page, frozen=True, kw_only=True, tag="replay"):
    """One moment of a replay. Its sections say in words all that its other fields hold for a front end that draws."""

    heading: str
    told: tuple[Text, ...]
    tone: Tone
    table: OpenTable | ShowdownBody
    timeline: tuple[Literal["move", "knock", "slip"], ...]
    """The kind of each moment of this hand."""
    at: int
    has_showdown: bool


class _Place(NamedTuple):
    hand: int
    at: int


def open_replay(device: Device, background: Background, source: ReplaySource, *, counts: bool = True) -> Outcome:
    """Shows a game from its first deal, and has it read and reviewed meanwhile."""
    opened = OpenReplay(source, counts=counts)
    work = WorkOnLeague(partial(opened.start, background))
    return Outcome(opens=lambda _now: replay_page(device, opened), command=AppCall(work))


def replay_page(device: Device, opened: OpenReplay, hand: int = 0, at: int = 0) -> Dialog:
    replay = opened.replay
    if replay is None and opened.trouble:
        return notice("no_replay", _("Replay"), opened.trouble)
    if replay is None:
        return waiting(_("Replay"), _("Reading the game…"))
    book = _rulebook(replay.rules, len(replay.names), current_language())
    voice = Voice(book, replay.names, None, device.suits, device.ascii, spoken=device.input == "lines")
    moments, slips = replay.hands[hand].moments, opened.slips.get(hand, {})
    moment = moments[at]
    table = showdown(voice, moment.view) if moment.shown else open_table(voice, replay.rules, moment)
    heading, told, tone = _caption(voice, opened, replay, _Place(hand, at), device.columns)
    count = sum(map(len, opened.slips.values()))
    coach = ngettext("{count} slip", "{count} slips", count) if opened.is_reviewed else _("coach is looking…")
    where = _("Hand {number} of {count}", number=hand + 1, count=len(replay.hands))
    title = _("Replay of {game}", game=replay.rules.title)
    return ReplayPage(
        id="replay",
        title=title if opened.counts else not_counted(title),
        status=where if voice.spoken else f"{where} · {coach}",
        sections=(PageSection(heading, tuple(map(Paragraph, (*told, *in_words(voice, table))))),),
        shortcuts=tuple(_steps(device, opened, replay, _Place(hand, at))),
        card_names=voice.card_names,
        heading=heading,
        told=told,
        tone=tone,
        table=table,
        timeline=tuple(
            "slip" if index in slips else "knock" if _is_knock(each) else "move" for index, each in enumerate(moments)
        ),
        at=at,
        has_showdown=moments[-1].shown,
    )


@lru_cache(maxsize=4)
def _rulebook(rules: Rules, players: int, _language: Language) -> Rulebook:
    return rulebook(rules, players)


def _is_knock(moment: Moment) -> bool:
    return not moment.shown and any(event.knock for event in moment.events)


def _steps(device: Device, opened: OpenReplay, replay: Replay, here: _Place) -> Iterator[Action]:
    """The actions that step through a replay.

    They are always the same, so that none changes its place or its number.
    """
    last = len(replay.hands) - 1

    def start(hand: int) -> _Place:
        return _Place(max(hand, 0), 0) if hand <= last else end(last)

    def end(hand: int) -> _Place:
        return _Place(hand, len(replay.hands[hand].moments) - 1)

    def go(place: _Place, _value: str = "") -> Outcome:
        opened.hand_in_sight = place.hand
        return Outcome(opens=lambda _now: replay_page(device, opened, *place), closes="dialog")

    def to_slip(by: int, _value: str) -> Outcome:
        places = sorted(_Place(hand, at) for hand, slips in opened.slips.items() for at in slips)[::by]
        if found := next((place for place in places if place != here and (place > here) == (by > 0)), None):
            return go(found)
        raise BadInputError(
            _("The coach has found no more slips that way.") if opened.is_reviewed else _("The coach is still looking.")
        )

    onward = start(here.hand + 1) if here == end(here.hand) else _Place(here.hand, here.at + 1)
    backward = _Place(here.hand, here.at - 1) if here.at else end(here.hand - 1) if here.hand else here
    is_over = _("That was the end of the game.") if onward == here else ""
    yield Action("next_move", _("Next move"), partial(go, onward), key="right", primary=True, barred=is_over)
    yield Action("move_before", _("Move before"), partial(go, backward), key="left")
    yield Action("next_hand", _("Next hand"), partial(go, start(here.hand + 1)), key="down")
    # Like a music player: to the start of this hand, and from there to the one before.
    yield Action("hand_before", _("Hand before"), partial(go, start(here.hand - (here.at == 0))), key="up")
    yield Action("next_slip", _("Next slip"), partial(to_slip, 1), key="next_slip")
    yield Action("slip_before", _("Slip before"), partial(to_slip, -1), key="last_slip")
    yield Action("last_showdown", _("The end"), partial(go, end(last)), key="end")
    yield Action("first_deal", _("The start"), partial(go, start(0)), key="home")
    if device.input == "keys":
        yield Action("hands_on", _("Ten hands on"), partial(go, start(here.hand + _HANDS_SKIPPED)), key="pagedown")
        yield Action("hands_back", _("Ten hands back"), partial(go, start(here.hand - _HANDS_SKIPPED)), key="pageup")


def _caption(
    voice: Voice, opened: OpenReplay, replay: Replay, here: _Place, columns: int
) -> tuple[str, tuple[Text, ...], Tone]:
    moments = replay.hands[here.hand].moments
    moment = moments[here.at]
    if moment.shown:
        told = _after_the_hand(voice, replay, here.hand, columns)
        is_over = replay.ending and here.hand == len(replay.hands) - 1
        return (_("Game over"), told, "lit") if is_over else (_("Showdown"), told, "quiet")
    if advice := opened.slips.get(here.hand, {}).get(here.at):
        return (
            _("A slip"),
            (_move(voice, moment), _("The coach says, “{advice}”", advice=voice.advice(advice))),
            "alarm",
        )
    moves = sum(each.mover is not None for each in moments)
    heading = _("Move {number} of {count}", number=here.at, count=moves) if here.at else _("The deal")
    return heading, (_move(voice, moment),), "quiet"


def _after_the_hand(voice: Voice, replay: Replay, hand: int, columns: int) -> tuple[Text, ...]:
    """The showdown's explanation and what followed the hand. With `columns`, it is in two lines."""
    view = replay.hands[hand].moments[-1].view
    assert view.showdown is not None
    then = " ".join(_(_AFTERWARDS[what], name=voice.name(seat)) for seat, what in replay.hands[hand].afterwards)
    if replay.ending and hand == len(replay.hands) - 1:
        prize = voice.money(replay.prize, replay.rules.stake_unit) if replay.prize else ""
        then = showdowns.victory(voice, replay.ending, prize)
    if columns:
        first, second = showdowns.summary(voice, view, view.showdown, columns)
        return first, then or second
    told = (showdowns.headline(voice, view.showdown), *showdowns.explanation(voice, view, view.showdown), then)
    return tuple(filter(None, told))


def _move(voice: Voice, moment: Moment) -> Text:
    sentences = [events.turn(voice, [event]) for event in moment.events]
    if moment.move is None:
        last = [_("This is the last hand.")] if moment.view.last_hand else []
        sentences = [events.dealt(voice, moment.view.dealer), *sentences, *last]
    elif moment.move.move.kind == "draw":  # at the table nobody else saw which card it was
        name, card = voice.name(moment.move.seat), voice.cards(moment.new_cards)
        sentences[-1] = _("{name} drew the {card}.", name=name, card=card)
    return " ".join(sentences)
