"""The questions about sharing the league with other laptops, and the menu in which the answers can be changed."""

from collections.abc import Callable
from functools import partial

from thirtyone_protocol import Choice
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import date
from thirtyone_tui.presenter.core.actions import Action, Dialog, Effect, Menu, goes_back, one_of
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.reader import Reader, back, becomes, notice, saves, shows
from thirtyone_tui.records.selection import LeagueGame
from thirtyone_tui.records.sharing.consents import Laptop, looks_solo, old_games
from thirtyone_tui.records.sharing.neighbour import Neighbour


def sharing_questions(league: SavedLeague, device: Device) -> dict[str, Callable[[], Menu | None]]:
    """The questions that are due, by name. Each person is asked about once, however often their key changes."""
    if not (consents := league.consents):
        return {}
    questions: dict[str, Callable[[], Menu | None]] = {
        f"share:{each.person}": partial(_offer, league, each.key)
        for each in league.neighbours
        if each.key not in consents.laptops and (each.is_worth_asking or each.has_agreed)
    }
    reader = Reader(league, device)
    if any(consents.shares_with(each.key) for each in league.neighbours) and _undecided(reader):
        questions["old_games"] = partial(_old_games, reader)
    return questions


def sharing_menu(reader: Reader) -> Dialog:
    league, consents = reader.league, reader.league.consents
    if consents is None:
        return notice("sharing", _("Sharing"), league.sharing_trouble)
    here = {each.key: each for each in league.neighbours}
    items = [_laptop(league, key, consents.laptops.get(key), here.get(key)) for key in {**here, **consents.laptops}]
    if old := old_games(reader.library.games):
        about = _("Games that an earlier version saved are sent only once you have seen them listed.")
        count = _("{some} of {all}", some=sum(map(consents.may_send, old)), all=len(old))
        items.append(Action("old_games", _("Older games"), shows(partial(_every_old_game, reader)), about, value=count))
    text = filter(None, [_("Laptops that sit at one table can share their leagues."), league.sharing_trouble])
    return Menu(id="sharing", title=_("Sharing"), text=(*text, _what_is_shared()), items=(back(), *items))


def _what_is_shared() -> str:
    return _("Each gets the games that it lacks, and the merged names. Solo practice is never sent.")


def _offer(league: SavedLeague, key: str) -> Menu | None:
    neighbour, consents = next((each for each in league.neighbours if each.key == key), None), league.consents
    if not (neighbour and consents) or key in consents.laptops:
        return None
    name = neighbour.name
    text = [_("Share your league with {name}'s laptop?", name=name), _what_is_shared()]
    if any(laptop.name.casefold() == name.casefold() for laptop in consents.laptops.values()):
        text.append(_("This is not the laptop that {name} had before.", name=name))

    def answer(*, share: bool) -> Effect:
        laptop = Laptop(name, share)
        return saves(lambda _: league.change_consents(lambda old: old.with_laptop(key, laptop)), then_back=True)

    remembered = _("This is remembered. You can change it under League, Sharing.")
    items = (
        Action("not_now", _("Not now"), goes_back, _("You are asked again another time.")),
        Action("share", _("Yes, share with {name}", name=name), answer(share=True), remembered),
        Action("never", _("No, and do not ask again"), answer(share=False), remembered),
    )
    return Menu(id=f"share:{key}", title=_("One league"), text=tuple(text), items=items, is_question=True)


def _laptop(league: SavedLeague, key: str, known: Laptop | None, here: Neighbour | None) -> Action:
    name, shares = known.name if known else here.name if here else "", bool(known and known.share)
    choices = (Choice("no", _("not shared")), Choice("yes", _("shared")))

    def change(value: str) -> None:
        laptop = Laptop(name, one_of(choices, value) == "yes")
        league.change_consents(lambda consents: consents.with_laptop(key, laptop))

    label, chosen = _("{name}'s laptop", name=name), choices[shares]
    about = _progress(here) if here and shares else "" if here else _("It is not at this table.")
    return Action(
        f"laptop:{key}", label, saves(change), about, value=chosen.label, choices=choices, chosen=chosen.value
    )


def _progress(neighbour: Neighbour) -> str:
    if not neighbour.has_agreed:
        return _("{name} has not said yes.", name=neighbour.name)
    so_far = ngettext("{count} game has come from it.", "{count} games have come from it.", neighbour.received)
    return f"{so_far} {_('More are on their way.')}" if neighbour.is_fetching else so_far


def _undecided(reader: Reader) -> list[LeagueGame]:
    consents = reader.league.consents
    return [game for game in old_games(reader.library.games) if consents and game.saved.key not in consents.old_games]


def _old_games(reader: Reader, changed: frozenset[str] = frozenset()) -> Menu | None:
    """A page of those not yet decided. Only what is listed can be sent; then the next page takes its place."""
    undecided = _undecided(reader)[::-1]
    games, _turns = reader.page(undecided, 0, lambda _page: None)
    if not games:
        return None
    sent = {game.saved.key: looks_solo(game) == (game.saved.key in changed) for game in games}

    def decide(decided: dict[str, bool]) -> Effect:
        return saves(lambda _value: reader.league.change_consents(lambda consents: consents.with_old_games(decided)))

    def toggled(key: str) -> Effect:
        return becomes(partial(_old_games, reader, changed ^ {key}))

    count = sum(sent.values())
    send = ngettext("Send the {count} game marked below", "Send the {count} games marked below", count)
    items = (
        Action("not_now", _("Not now"), goes_back, _("You are asked again another time.")),
        Action("send_old", send, decide(sent), _("The others in this list stay on this laptop.")),
        Action("keep_old", _("Send none of these"), decide(dict.fromkeys(sent, False))),
        *(_old_game(game, toggled(game.saved.key), sent=sent[game.saved.key]) for game in games),
    )
    text = _("These older games do not say whether they were solo practice. Which may go to the other laptops?")
    status = _("{some} of {all}", some=len(games), all=len(undecided))
    return Menu(id="old_games", title=_("Older games"), status=status, text=(text,), items=items, is_question=True)


def _every_old_game(reader: Reader, page: int = 0) -> Dialog | None:
    """Until all are decided, the question itself."""
    consents = reader.league.consents
    if consents is None or _undecided(reader):
        return _old_games(reader)
    games, turns = reader.page(old_games(reader.library.games)[::-1], page, partial(_every_old_game, reader))

    def item(game: LeagueGame) -> Action:
        decided = {game.saved.key: not consents.may_send(game)}
        effect = saves(lambda _value: reader.league.change_consents(lambda old: old.with_old_games(decided)))
        return _old_game(game, effect, sent=consents.may_send(game))

    items = (back(), *map(item, games))
    return Menu(id=f"every_old_game:{page}", title=_("Older games"), items=items, shortcuts=tuple(turns))


def _old_game(game: LeagueGame, toggle: Effect, *, sent: bool) -> Action:
    label = (_("Send: {date}") if sent else _("Keep here: {date}")).format(date=date(game.saved.started))
    about = _("{result}. Choose it to change whether it is sent.", result=wording.result(game))
    return Action(f"old:{game.saved.key}", label, toggle, about, value=wording.players(game))
