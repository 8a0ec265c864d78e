"""The end of a game, tonight's totals, and who pays whom."""

from collections.abc import Iterator

from msgspec.structs import replace

from thirtyone_protocol import Debt, Person, Seat, View
from thirtyone_tui.client.state import debts_to_show
from thirtyone_tui.i18n import _, ngettext, pgettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.presenter.core.scene import Highlight, PaymentLine, Results, Total, Totals
from thirtyone_tui.presenter.game.lives import lives
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.table.who import guessers, who, who_is, who_sits
from thirtyone_tui.presenter.wording.lives import counted_lives, counters
from thirtyone_tui.presenter.wording.showdowns import victory
from thirtyone_tui.presenter.wording.voice import Voice


def pot(situation: Situation) -> str:
    """The amount that is still being played for; nothing in a game for fun."""
    counted = situation.room.pot
    return (
        situation.voice.money(counted.amount, counted.unit) if counted and counted.amount and not counted.shares else ""
    )


def open_stake(situation: Situation) -> Iterator[str]:
    """What this person has in a pot that is not yet won, and so is in nobody's total."""
    if situation.room.pot and situation.me.at_stake and not situation.together:
        amount = situation.voice.money(situation.me.at_stake, situation.room.pot.unit)
        yield _("Not yet counted: the {amount} that you have at stake in this game.", amount=amount)


def _held_stakes(situation: Situation) -> Iterator[str]:
    """Says who has been paid a leaver's stake, and owes it to whoever wins the pot."""
    if counted := situation.room.pot:
        for share in counted.held:
            holder, amount = who_is(situation, share.person), situation.voice.money(share.amount, counted.unit)
            if holder.you:
                yield _("You hold {amount} for the pot's winner.", amount=amount)
            else:
                yield _("{name} holds {amount} for the pot's winner.", name=holder.name, amount=amount)


def results(situation: Situation, view: View) -> Results:
    winners = _winners(situation, view)
    winner = winners[0] if len(winners) == 1 else None
    prize, others = _prize(situation, winner)
    if len(winners) > 1:
        headline = _("{names} share the win", names=and_list([situation.voice.name(seat) for seat in winners]))
    else:
        headline = victory(situation.voice, replace(view, winner=winner), prize)
    return Results(
        headline=headline,
        how=" ".join(filter(None, [_how(situation.voice, view) if winner == view.winner else "", *others])),
        winner=None if winner is None else who_sits(situation, winner),
        lives=None if winner is None else lives(situation.book, view.players[winner]),
        highlights=(Highlight("win", headline),) if winners else (),
        guessers=guessers(situation),
        guessers_heading=_("Who guessed the loser"),
    )


def totals(situation: Situation) -> Totals:
    room, view, me = situation.room, situation.view, situation.me
    places = _places(view, _winners(situation, view)) if view and view.stage == "over" else {}
    placed = [person for seat in places if (person := room.seated(seat))]
    others = [person for person in room.people if (person.games or person.balance) and person not in placed]
    debts = sorted(debts_to_show(room, situation.ours), key=lambda debt: me.id not in (debt.payer, debt.payee))
    for_money = bool(room.debts) or any(person.balance for person in room.people)
    if me.presence == "left":
        people, note = [person for person in placed + others if person.id in situation.ours], ""
    else:
        people, note = placed + others, _note(situation, for_money=for_money)
    heading = ngettext("Tonight, after {count} game", "Tonight, after {count} games", room.games)
    return Totals(
        heading=heading if room.games else _("Totals"),
        rows=tuple(_total(situation, person, places) for person in people),
        for_money=for_money,
        payments_heading=_("Who pays whom") if situation.state.status == "ended" else _("If you stop now"),
        payments=tuple(payment(situation, debt) for debt in debts),
        note=note,
    )


def _note(situation: Situation, *, for_money: bool) -> str:
    if stakes := " ".join([*_held_stakes(situation), *open_stake(situation)]):
        return stakes
    if situation.room.debts:
        return _("Then everyone is even.")
    return _("Everyone is even.") if for_money else _("Nobody owes anything.")


def _winners(situation: Situation, view: View) -> list[Seat]:
    """The game's winners as the table names them, since level leaders who all stop share a win."""
    seats = [
        person.seat
        for each in situation.room.winners
        if (person := situation.room.person(each)) and person.seat is not None
    ]
    return seats or ([] if view.winner is None else [view.winner])


def _prize(situation: Situation, winner: Seat | None) -> tuple[str, list[str]]:
    """The pot, if the game's winner takes it all; or else who does, since a robot never can."""
    counted = situation.room.pot
    if not (counted and counted.shares):
        return pot(situation), []
    shares = [
        (who_is(situation, share.person), situation.voice.money(share.amount, counted.unit))
        for share in counted.shares
        if share.amount
    ]
    shares.sort(key=lambda share: not share[0].you)
    if len(shares) == 1 and winner is not None and shares[0][0].id == who_sits(situation, winner).id:
        return shares[0][1], []
    return "", [
        (_("You take {amount} from the pot.") if each.you else _("{name} takes {amount} from the pot.")).format(
            name=each.name, amount=amount
        )
        for each, amount in shares
    ]


def _how(voice: Voice, view: View) -> str:
    if view.winner is None:
        return ""
    winner = view.players[view.winner]
    if winner.status != "in":
        how = _("As the dealer, when everyone went out together.")
    elif winner.lives == 1 and not counters(voice.rulebook, winner):
        how = _("On the very last life.")
    else:
        how = _("With {lives} left.", lives=counted_lives(voice.rulebook, counters(voice.rulebook, winner)))
    hands = sorted(view.showdown.hands if view.showdown else (), key=lambda hand: hand.seat != view.winner)
    scores = [voice.score(hand.value) for hand in hands]
    if len(set(scores)) == len(hands) == 2 and hands[0].seat == view.winner:
        return f"{how} {_('Last hand: {winner} to {loser}.', winner=scores[0], loser=scores[1])}"
    return how


def _places(view: View, winners: list[Seat]) -> dict[Seat, str]:
    """The places, best first: the winner, those still in by their lives, then the rest by how long they lasted."""

    def merit(seat: Seat) -> tuple[bool, bool, int]:
        player = view.players[seat]
        alive = player.status == "in"
        return seat in winners, alive, player.lives if alive else player.out_in_hand or 0

    def label(seat: Seat) -> str:
        if seat in winners:
            return _("winner")
        if view.players[seat].status == "left":
            return _("left")
        place = 1 + sum(merit(other) > merit(seat) for other in seats)
        return {2: _("2nd"), 3: _("3rd")}.get(place) or pgettext("a place from 4 to 12", "{place}th", place=place)

    seats = sorted(range(len(view.players)), key=merit, reverse=True)
    return {seat: label(seat) for seat in seats}


def _total(situation: Situation, person: Person, places: dict[Seat, str]) -> Total:
    amounts = [(amount, unit) for unit, amount in person.balance.items()]
    first = next((amount for amount, _unit in amounts if amount), 0)
    return Total(
        who=who(situation, person),
        place="" if person.seat is None else places.get(person.seat, ""),
        won=situation.view is not None and person.seat in _winners(situation, situation.view),
        wins=person.wins,
        balance=", ".join(situation.voice.money(amount, unit, signed=True) for amount, unit in amounts),
        trend="up" if first > 0 else "down" if first < 0 else "even",
    )


def payment(situation: Situation, debt: Debt) -> PaymentLine:
    payer, payee = who_is(situation, debt.payer), who_is(situation, debt.payee)
    amount = situation.voice.money(debt.amount, debt.unit)
    if payer.you:
        text = _("You pay {payee} {amount}", payee=payee.name, amount=amount)
    elif payee.you:
        text = _("{payer} pays you {amount}", payer=payer.name, amount=amount)
    else:
        text = _("{payer} pays {payee} {amount}", payer=payer.name, payee=payee.name, amount=amount)
    return PaymentLine(text=text, payer=payer, payee=payee, amount=amount)
