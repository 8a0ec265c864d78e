"""The ways to a table on this laptop, each of which first offers the evenings that can be resumed."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.app.commands import DeleteEvening, HostTable, PlaySolo, ReadSavedEvenings, ResumeEvening, ShareLaptop
from thirtyone_tui.app.unfinished import Unfinished
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import date_and_time
from thirtyone_tui.presenter.core.actions import Action, AppCall, Confirmation, Field, Menu, Outcome, goes_back, opens
from thirtyone_tui.presenter.core.dialogs import entry
from thirtyone_tui.presenter.home.situation import Home, Next, tell, typed_name, with_name

if TYPE_CHECKING:
    from thirtyone_tui.rules import Rules

_MOST_DAMAGED = 3


def host(home: Home) -> Outcome:
    return resume_or(home, lambda: home.call(HostTable(home.start.rules_given)), solo=False)


def play_at_once(home: Home) -> Outcome:
    game = home.start.solo_game
    if game and game.rules and game.robots is not None:
        return resume_or(home, partial(deal_solo, home, game.rules, game.robots), solo=True)
    return resume_or(home, lambda: home.call(PlaySolo()), solo=True)


def deal_solo(home: Home, rules: "Rules", robots: tuple[str, ...]) -> Outcome:
    """Deals against these robots. A game that may pass an hour first offers its short form."""
    from thirtyone_tui.presenter.table.game_length import short_form, short_form_question
    from thirtyone_tui.rules import rulebook
    from thirtyone_tui.rules.building import amended, read_settings

    book, in_full = rulebook(rules, len(robots) + 1), home.call(PlaySolo(rules, robots))
    if not (shorter := short_form(book)):
        return in_full
    shortened = home.call(PlaySolo(amended(rules, read_settings({shorter.key: shorter.value})), robots))
    question = short_form_question(book, shorter, lambda _value: in_full, lambda _value: shortened)
    return Outcome(opens=lambda _home: question)


def share(home: Home) -> Outcome:
    about = _("Who else plays on this laptop? Between turns a curtain hides the cards while you pass it on.")
    other = Action(
        "other_name",
        _("Another player"),
        lambda typed: home.call(ShareLaptop(typed_name(typed))),
        about,
        field=Field(MAX_NAME),
    )
    return resume_or(home, lambda: Outcome(opens=lambda _home: entry(other)), solo=True)


def resume_or(home: Home, afresh: Next, *, solo: bool) -> Outcome:
    """Resumes an evening if the player wants to, and otherwise asks for their name and goes on `afresh`."""
    if home.start.resume:
        return home.call(ResumeEvening(home.start.resume, solo))
    return _read_and_offer(home, partial(with_name, home, afresh), solo=solo)


def _read_and_offer(home: Home, afresh: Next, *, solo: bool) -> Outcome:
    def offer() -> Outcome:
        return Outcome(opens=partial(_offer, afresh, solo)) if home.app.saved_evenings.evenings else afresh()

    def after_reading() -> Outcome:
        damaged = home.app.saved_evenings.damaged[:_MOST_DAMAGED]
        return tell(_("A saved game cannot be read"), damaged, offer) if damaged else offer()

    return home.call(ReadSavedEvenings(solo), after_reading)


def _offer(afresh: Next, solo: bool, home: Home) -> Menu:
    saved = home.app.saved_evenings

    def resume(evening: Unfinished, label: str, about: str) -> Action:
        about = f"{about} --resume {evening.id}" if home.is_spoken else about
        return Action(f"resume:{evening.id}", label, lambda _value: home.call(ResumeEvening(evening.id, solo)), about)

    if len(saved.evenings) > 1:
        title, text = _("Unfinished evenings"), _("Go on with one of them?")
        resumes = [resume(each, _label(each), each.description) for each in saved.evenings]
    else:
        only = saved.evenings[0]
        title, text = _("A game was interrupted") if only.hand else _("The evening was interrupted"), only.description
        about = _("Everyone gets back their seat, their cards and the evening's totals.")
        resumes = [resume(only, _("Go on with it"), about)]
    items = (
        *resumes,
        Action("afresh", _("Start afresh"), lambda _value: replace(afresh(), closes="all"), saved.note),
        Action("delete", _("Delete a saved game"), opens(partial(_deleting, afresh, solo))),
    )
    return Menu(id="resume", title=title, text=(text,), items=items, is_question=True)


def _deleting(afresh: Next, solo: bool, home: Home) -> Menu:
    def offer_the_rest() -> Outcome:
        return replace(_read_and_offer(home, afresh, solo=solo), closes="all")

    def delete(evening: Unfinished) -> Action:
        outcome = Outcome(command=AppCall(DeleteEvening(evening.id, solo), offer_the_rest))
        question = Confirmation(
            _("Delete it for good? Its finished games stay in the league."), evening.description, _("Yes, delete it")
        )
        return Action(
            f"delete:{evening.id}", _label(evening), lambda _value: outcome, evening.description, confirm=question
        )

    no = Action("no", _("No, go back"), goes_back, _("Nothing changes."))
    return Menu(id="delete", title=_("Delete a saved game"), items=(no, *map(delete, home.app.saved_evenings.evenings)))


def _label(evening: Unfinished) -> str:
    return f"{date_and_time(evening.stopped)}  ·  {evening.rules}"
