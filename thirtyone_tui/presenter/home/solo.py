"""Choosing a game to play against the computer, or to learn."""

from functools import partial
from itertools import cycle, islice

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Choice, Rulebook
from thirtyone_tui.app.commands import ReadRuleSets, StartLesson
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.presenter.core.actions import Action, DialogBuilder, Menu, Outcome, goes_back, setting
from thirtyone_tui.presenter.home.own_table import deal_solo, resume_or
from thirtyone_tui.presenter.home.situation import Home, tell, with_name
from thirtyone_tui.presenter.table.game_length import length_in_words
from thirtyone_tui.presenter.table.robots import LEVELS
from thirtyone_tui.presenter.wording.introductions import Introduction, introductions
from thirtyone_tui.rules import PRESETS, Rules, preset, rulebook

_MIXED = ("normal", "easy", "hard")


class SetupMenu(Menu, frozen=True, kw_only=True, tag="menu"):
    """Settings for a game that is about to start. The one shortcut starts it, from any row."""

    rulebook: Rulebook
    introduction: Introduction | None = None


class _SoloGame(Struct, frozen=True):
    rules: Rules
    opponents: int = 3
    level: str = "normal"


def play_the_computer(home: Home) -> Outcome:
    def choose_game() -> Outcome:
        return Outcome(opens=partial(_solo_menu, _SoloGame(home.app.last_rules or preset(next(iter(PRESETS))))))

    return resume_or(home, lambda: home.call(ReadRuleSets(), choose_game), solo=True)


def learn(home: Home) -> Outcome:
    return with_name(home, lambda: Outcome(opens=_lessons_list if home.is_spoken else partial(_lesson_menu, 0)))


def _solo_menu(game: _SoloGame, home: Home) -> Menu:
    rules, level, last = game.rules, game.level, home.app.last_rules
    games = list(dict.fromkeys([*map(preset, PRESETS), *home.app.rule_sets, *([last] if last else [])]))
    counts = range(rules.fewest_players - 1, rules.most_players)
    opponents = max(counts[0], min(game.opponents, counts[-1]))
    book = rulebook(rules, opponents + 1)
    levels = {each: _(name) for each, (name, _about) in LEVELS.items()} | {"mixed": pgettext("levels", "mixed")}
    about_level = _(LEVELS[level][1]) if level in LEVELS else _("A normal robot, an easy one and a hard one, in turn.")

    def change(**changes: object) -> Outcome:
        return _instead(partial(_solo_menu, replace(game, **changes)))

    settings = (
        setting(
            Action("game", _("Game"), lambda value: change(rules=games[int(value)]), book.summary),
            tuple(Choice(str(index), _title(each)) for index, each in enumerate(games)),
            str(games.index(rules)),
        ),
        setting(
            Action(
                "opponents", _("Opponents"), lambda value: change(opponents=int(value)), length_in_words(book.length)
            ),
            tuple(Choice(str(count), str(count)) for count in counts),
            str(opponents),
        ),
        setting(
            Action("level", _("Level"), lambda value: change(level=value), about_level),
            tuple(Choice(*each) for each in levels.items()),
            level,
        ),
    )
    robots = tuple(islice(cycle([level] if level in LEVELS else _MIXED), opponents))
    deal = Action("deal", _("Deal the cards"), lambda _value: deal_solo(home, rules, robots), primary=True)
    title = _("Play the computer")
    if home.is_spoken:
        return Menu(id="solo", title=title, items=(deal, *settings, _back()), is_question=True)
    return SetupMenu(id="solo", title=title, items=settings, shortcuts=(deal,), rulebook=book)


def _title(rules: Rules) -> str:
    """The title of a game's rules, in which a standard game with house rules does not pass for the standard game."""
    standard = preset(rules.preset)
    is_disguised = rules != standard and rules.title == standard.title
    return _("{game}, as last time", game=rules.title) if is_disguised else rules.title


def _lesson_menu(index: int, home: Home) -> SetupMenu:
    lessons = introductions()
    shown, about = lessons[index], _("Three short hands with a guide, at a table of your own.")
    game = setting(
        Action("game", _("Game"), lambda value: _instead(partial(_lesson_menu, int(value))), about),
        tuple(Choice(str(place), each.title) for place, each in enumerate(lessons)),
        str(index),
    )
    start = Action("start", _("Start the lesson"), lambda _value: home.call(StartLesson(shown.game)), primary=True)
    return SetupMenu(
        id="lesson",
        title=_("Learn a game"),
        items=(game,),
        shortcuts=(start,),
        rulebook=shown.rulebook,
        introduction=shown,
    )


def _lessons_list(home: Home) -> Menu:
    """The list of lessons for lines of text, which say a game's introduction only once it is chosen."""

    def lesson(each: Introduction) -> Action:
        outcome = tell(each.title, each.points, lambda: home.call(StartLesson(each.game)))
        return Action(f"learn:{each.game}", each.title, lambda _value: outcome, each.rulebook.summary)

    return Menu(id="lesson", title=_("Learn a game"), items=(*map(lesson, introductions()), _back()), is_question=True)


def _instead(dialog: DialogBuilder) -> Outcome:
    return Outcome(closes="dialog", opens=dialog)


def _back() -> Action:
    return Action("no_change", _("Back"), goes_back)
