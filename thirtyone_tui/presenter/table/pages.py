"""Things to read: tonight's rules, and the log of the latest hands."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from thirtyone_protocol import OptionRow, Rulebook, View
from thirtyone_tui.app.settings import Suits
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Page, PageSection, Paragraph
from thirtyone_tui.presenter.table.situation import Situation, players
from thirtyone_tui.presenter.table.table_settings import table_settings
from thirtyone_tui.presenter.wording import events, showdowns


def rules_page(situation: Situation) -> Page:
    """Tonight's rules, and then whatever is unusual about how the table is set."""
    page = rules_of(_without_stake(situation) if situation.stake_is_idle else situation.book, situation.device.suits)
    unusual = tuple(Paragraph(f"{each.label}: {each.value}") for each in table_settings(situation) if each.marked)
    return replace(page, sections=(*page.sections, PageSection(_("Table settings"), unusual))) if unusual else page


def _without_stake(situation: Situation) -> Rulebook:
    from thirtyone_tui import rules

    changes = {key: value for key, value in situation.book.changes.items() if not key.startswith("stake")}
    unstaked = rules.build(situation.book.preset, changes | {"stake": "none"}, situation.book.title)
    book = rules.rulebook(unstaked, len(situation.view.players) if situation.view else len(players(situation.room)))
    return replace(book, options=tuple(each for each in book.options if not each.key.startswith("stake")))


def _in_suits(book: Rulebook, suits: Suits) -> Rulebook:
    """The rulebook with the suits named as a device shows them. A newer host's rules stay as it worded them."""
    from thirtyone_tui.rules import from_rulebook, prose

    with suppress(BadInputError):
        return replace(book, sections=prose.sections(from_rulebook(book), suits))
    return book


def rules_of(book: Rulebook, suits: Suits | None = None) -> Page:
    if suits and suits != book.suits:
        book = _in_suits(book, suits)
    sections = [PageSection(each.heading, tuple(map(Paragraph, each.paragraphs))) for each in book.sections]
    if changed := [option for option in book.options if option.key in book.changes]:
        sections.insert(0, PageSection(_("House rules tonight"), tuple(map(_house_rule, changed))))
    title = _("How to play {game}", game=book.title)
    return Page(id="rules", title=title, sections=tuple(sections), note_heading=_("In short"), note=book.summary)


def choice_label(option: OptionRow, value: str) -> str:
    return next((choice.label for choice in option.choices if choice.value == value), value)


def log_page(situation: Situation) -> Page:
    """The log of the latest hands. It names cards only if the table shows moves: remembering is part of the game."""
    sections = tuple(
        PageSection(_("Hand {number}", number=view.hand), tuple(_hand_log(situation, view)))
        for view in situation.state.hands.values()
    )
    named = situation.room.settings.show_moves
    return Page(
        id="log",
        title=_("What happened"),
        sections=sections or (PageSection("", (Paragraph(_("No cards have been dealt yet.")),)),),
        note_heading=_("The log"),
        note=_("This table names the cards.")
        if named
        else _("As at a real table, remembering the cards is up to you."),
        from_end=True,
    )


def _house_rule(option: OptionRow) -> Paragraph:
    value, usual = choice_label(option, option.value), choice_label(option, option.preset_value)
    return Paragraph(_("{option}: {value} (usually {usual})", option=option.label, value=value, usual=usual), "strong")


def _hand_log(situation: Situation, view: View) -> Iterator[Paragraph]:
    voice = situation.voice if len(situation.ours) == 1 else replace(situation.voice, you=None)
    yield Paragraph(events.dealt(voice, view.dealer), "quiet")
    for turn in events.turns(view.history):
        yield Paragraph(
            events.turn(voice, turn, cards=situation.room.settings.show_moves),
            "alarm" if turn[-1].knock or turn[-1].announced else "plain",
        )
    if view.showdown:
        sentences = [showdowns.headline(voice, view.showdown), *showdowns.explanation(voice, view, view.showdown)]
        yield from (Paragraph(sentence, "good") for sentence in sentences)
