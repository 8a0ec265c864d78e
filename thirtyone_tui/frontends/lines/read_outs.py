"""The commands that only tell something about the table."""

from collections.abc import Iterable

from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.commands import CommandName, help_lines
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.scene import Hand, Scene, ShowdownBody
from thirtyone_tui.presenter.table.bill import totals_page
from thirtyone_tui.presenter.table.pages import rules_page


def read_out(command: CommandName, controller: Controller[Scene]) -> Iterable[str]:
    scene = controller.scene
    match command, scene.body:
        case "hand", ShowdownBody(hands=hands):
            mine = (descriptions.shown_hand(scene, hand) for hand in hands if hand.who.you)
            return _or_else(mine, _("You hold no cards just now."))
        case "hand", _:
            return _or_else(descriptions.my_cards(scene), _("You hold no cards just now."))
        case "table", _:
            return descriptions.whole_table(scene)
        case "lives", _:
            return _or_else(descriptions.lives(scene), _("No game is being played just now."))
        case "last", body:
            return _or_else([body.news if isinstance(body, Hand) else scene.latest], _("Nobody has moved."))
        case "totals", _:
            return descriptions.page(controller.peek(totals_page))
        case "rules", _:
            return descriptions.page(controller.peek(rules_page))
    return help_lines()


def _or_else(lines: Iterable[str], otherwise: str) -> list[str]:
    return list(filter(None, lines)) or [otherwise]
