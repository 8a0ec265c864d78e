"""The base of the screens that show text to read, and the side of the help that lists the keys."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import Kind, SceneDialog
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, width
from thirtyone_tui.frontends.terminal.keys import Keymap, bind
from thirtyone_tui.frontends.terminal.widgets.panel import Felt, Panel
from thirtyone_tui.frontends.terminal.widgets.scrolling_text import ScrollingText
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.presenter.core.actions import Page, PageSection

_INKS: dict[str, Colour] = {"quiet": "dim", "good": "good", "alarm": "alarm"}
_KEYS = {
    N_("AT THE TABLE"): {
        "pick_1 pick_2 pick_3": N_("Pick your cards"),
        "pick_4 pick_5 pick_6": N_("Pick in the middle; or new card, deck, pile"),
        "confirm": N_("Do what the box says"),
        "knock": N_("Knock; for the dealer, keep these cards"),
        "swap_all": N_("Swap all three; for the dealer, switch"),
        "pass": N_("Pass, or stand on a last turn"),
        "left right": N_("Reach any of these with the arrows"),
        "hide": N_("Hide or show my cards"),
        "coach": N_("Let the coach pick a move"),
        "nudge": N_("Nudge a slow player"),
    },
    N_("AT ANY TIME"): {
        "menu": N_("Clear the picks, go back, or open the menu"),
        "help": N_("This help"),
        "log": N_("What happened"),
        "totals": N_("Tonight's totals"),
        "chat": N_("Chat and quick reactions"),
    },
    N_("IN THE LOBBY"): {
        "add_seat": N_("Add a player on this laptop"),
        "house_rules": N_("Every house rule"),
        "add_robot": N_("Add a robot"),
        "move_seats": N_("Move the seats"),
        "phones": N_("Let phones join"),
    },
}


class PageDialog(SceneDialog[Kind]):
    AUTO_FOCUS = "ScrollingText"

    def __init__(self, *, from_end: bool = False) -> None:
        super().__init__()
        self.panel, self.scroller = Panel(classes="-page"), ScrollingText(from_end=from_end)

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield self.scroller


class PageView(PageDialog[Page]):
    """Shows one of the presenter's pages. The rules have a second side, with this laptop's keys."""

    BINDINGS = [bind("confirm", "back"), bind("left", "turn"), bind("right", "turn")]

    page_box = Box()
    _has_keys = _on_keys = False

    def show_page(self, page: Page, faces: CardFaces) -> None:
        self._has_keys, hints = page.id == "rules", [Hint("up down", _("Scroll"))]
        if self._has_keys:
            hints.append(Hint("left right", _("The rules") if self._on_keys else _("The keys")))
        note = _("No card leaves your hand until you press Enter.") if self._on_keys else page.note
        self.page_box = Box(page.note_heading.upper(), faces.sentence(note), hints)
        self.panel.set_title(_("The keys") if self._on_keys else page.title)
        self.scroller.show(
            list(key_help(self.context.keymap) if self._on_keys else section_texts(page.sections, faces))
        )

    def action_turn(self) -> None:
        if self._has_keys:
            self._on_keys = not self._on_keys
            self.scroller.scroll_home(animate=False)


def heading(text: str) -> list[Span]:
    return [Span(text.upper(), "gold", bold=True)]


def section_texts(sections: Sequence[PageSection], faces: CardFaces) -> Iterator[Text]:
    for index, section in enumerate(sections):
        if index:
            yield ""
        if section.heading:
            yield heading(section.heading)
        for paragraph in section.paragraphs:
            ink, bold = _INKS.get(paragraph.tone), paragraph.tone == "strong"
            yield [span if span.paper else span._replace(ink=ink, bold=bold) for span in faces.sentence(paragraph.text)]


def key_help(keymap: Keymap) -> Iterator[Text]:
    """The lines of the help that list the keys."""
    for place, meanings in _KEYS.items():
        yield [Span(_(place), "gold", bold=True)]
        for ids, meaning in meanings.items():
            labels, words = "".join(f"[{keymap.label(key)}]" for key in ids.split()), _(meaning)
            yield [
                Span(labels + " " * max(11 - width(labels), 1), bold=True),
                Span(words + " " * max(47 - width(words), 1)),
                Span(ids.split()[0], "dim"),
            ]
        yield ""
    yield [Span(_("On the right is each action's name in the settings file. Ctrl+C quits."), "dim")]
