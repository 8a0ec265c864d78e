"""The questions about sharing the league with other laptops, and the menu in which the answers can be changed."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import Choice
from thirtyone_tui.client.league.saved_league import Neighbour, SavedLeague
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list, date
from thirtyone_tui.ledger.keys import name_key
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.ledger.league.sharing import looks_solo, may_send
from thirtyone_tui.ledger.transfer.consents import Consent
from thirtyone_tui.presenter.core.actions import Action, Closing, Dialog, Effect, Menu, Outcome, goes_back, setting
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.reader import Reader, back, notice


def new_laptops(saved: SavedLeague) -> list[Neighbour]:
    """The laptops at the table that the owner has not answered for, and with which there is something to share."""
    consents = saved.consents
    unknown = (each for each in saved.neighbours if consents and each.key not in consents.laptops)
    return [each for each in unknown if each.is_worth_asking or each.has_agreed]


def sharing_question(reader: Reader) -> Menu | None:
    """One question for all the new laptops. Its id names them, so that a yes never covers one that was not shown."""
    laptops, consents = new_laptops(reader.saved), reader.saved.consents
    if not (laptops and consents):
        return None
    names = and_list([each.name for each in laptops])
    text = [_("Share your league with {names}?", names=names), _what_is_shared()]
    known = {name_key(each.name) for each in consents.laptops.values()}
    for each in (each for each in laptops if name_key(each.name) in known):
        text.append(_("This is not the laptop that {name} had before.", name=each.name))

    def answer(*, share: bool) -> Effect:
        return _answers(reader, {each.key: Consent(each.name, share) for each in laptops}, closes="dialog")

    remembered = _("This is remembered. You can change it for each laptop under League, Sharing.")
    items = (
        Action("not_now", _("Not now"), goes_back, _("You are asked again another time.")),
        Action("share", _("Yes, share with {name}", name=names), answer(share=True), remembered),
        Action("never", _("No, and do not ask again"), answer(share=False), remembered),
    )
    dialog_id = ":".join(["share", *(each.key[:16] for each in laptops)])
    return Menu(id=dialog_id, title=_("One league"), text=tuple(text), items=items, is_question=True)


def has_old_games_to_ask_about(saved: SavedLeague) -> bool:
    consents = saved.consents
    if not (consents and saved.league and any(consents.shares_with(each.key) for each in saved.neighbours)):
        return False
    return not saved.league.old_games.keys() <= consents.old_games.keys()


def old_games_question(reader: Reader, changed: frozenset[str] = frozenset()) -> Menu | None:
    """A page of the old games that are not decided. Only what is listed can be sent; the next page then follows."""
    undecided = _undecided(reader)
    games, _turns = reader.page(undecided, 0, lambda _page: None)
    if not games:
        return None
    sent = {game.ending.game: looks_solo(game) == (game.ending.game in changed) for game in games}

    def item(game: LeagueGame) -> Action:
        toggled = reader.shows(partial(old_games_question, reader, changed ^ {game.ending.game}), closes="dialog")
        return _old_game(game, toggled, sent=sent[game.ending.game])

    count = sum(sent.values())
    send = ngettext("Send the {count} game marked below", "Send the {count} games marked below", count)
    items = (
        Action("not_now", _("Not now"), goes_back, _("You are asked again another time.")),
        Action("send_old", send, _decides(reader, sent), _("The others in this list stay on this laptop.")),
        Action("keep_old", _("Send none of these"), _decides(reader, dict.fromkeys(sent, False))),
        *map(item, games),
    )
    text = _("These older games do not say whether they were solo practice. Which may go to the other laptops?")
    status = _("{some} of {all}", some=len(games), all=len(undecided))
    return Menu(id="old_games", title=_("Older games"), status=status, text=(text,), items=items, is_question=True)


def sharing_menu(reader: Reader) -> Dialog:
    saved, consents = reader.saved, reader.saved.consents
    if consents is None:
        return notice("sharing", _("Sharing"), saved.sharing_trouble)
    here = {each.key: each for each in saved.neighbours}
    items = [_laptop(reader, key, consents.laptops.get(key), here.get(key)) for key in {**here, **consents.laptops}]
    if old := reader.league.old_games.values():
        about = _("Games that an earlier version saved are sent only once you have seen them listed.")
        count = _("{some} of {all}", some=sum(may_send(game, consents) for game in old), all=len(old))
        listed = reader.shows(partial(_every_old_game, reader))
        items.append(Action("old_games", _("Older games"), listed, about, value=count))
    text = filter(None, [_("Laptops that sit at one table can share their leagues."), saved.sharing_trouble])
    return Menu(id="sharing", title=_("Sharing"), text=(*text, _what_is_shared()), items=(back(), *items))


def _what_is_shared() -> str:
    return _("Each gets the games and bills that it lacks, and the merged names. Solo practice is never sent.")


def _answers(reader: Reader, answers: Mapping[str, Consent], closes: Closing = "nothing") -> Effect:
    return reader.consents_to(lambda old: replace(old, laptops={**old.laptops, **answers}), closes)


def _decides(reader: Reader, sent: Mapping[str, bool]) -> Effect:
    return reader.consents_to(lambda old: replace(old, old_games={**old.old_games, **sent}))


def _laptop(reader: Reader, key: str, known: Consent | None, here: Neighbour | None) -> Action:
    name, shares = known.name if known else here.name if here else "", bool(known and known.share)

    def change(value: str) -> Outcome:
        return _answers(reader, {key: Consent(name, value == "yes")})(value)

    about = _progress(here) if here and shares else "" if here else _("It is not at this table.")
    action = Action(f"laptop:{key}", _("{name}'s laptop", name=name), change, about)
    return setting(action, (Choice("no", _("not shared")), Choice("yes", _("shared"))), "yes" if shares else "no")


def _progress(neighbour: Neighbour) -> str:
    if not neighbour.has_agreed:
        return _("{name} has not said yes.", name=neighbour.name)
    so_far = ngettext("{count} game has come from it.", "{count} games have come from it.", neighbour.received)
    if neighbour.percent is None:
        return so_far
    return f"{so_far} {_('More are on their way: {percent}% so far.', percent=neighbour.percent)}"


def _undecided(reader: Reader) -> list[LeagueGame]:
    consents = reader.saved.consents
    return [game for key, game in reader.league.old_games.items() if consents and key not in consents.old_games]


def _every_old_game(reader: Reader, page: int = 0) -> Dialog | None:
    """The list of old games in which an answer can be changed. Until all are decided, it is the question itself."""
    consents = reader.saved.consents
    if consents is None or _undecided(reader):
        return old_games_question(reader)
    games, turns = reader.page(list(reader.league.old_games.values()), page, partial(_every_old_game, reader))

    def item(game: LeagueGame) -> Action:
        sent = may_send(game, consents)
        return _old_game(game, _decides(reader, {game.ending.game: not sent}), sent=sent)

    items = (back(), *map(item, games))
    return Menu(id=f"every_old_game:{page}", title=_("Older games"), items=items, shortcuts=tuple(turns))


def _old_game(game: LeagueGame, toggle: Effect, *, sent: bool) -> Action:
    label = (_("Send: {date}") if sent else _("Keep here: {date}")).format(date=date(game.started))
    about = _("{result}. Choose it to change whether it is sent.", result=wording.result(game))
    return Action(f"old:{game.ending.game}", label, toggle, about, value=wording.players(game))
