"""Who wins the people's stakes, and when."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import starmap

from msgspec.structs import replace

from thirtyone_protocol import Amount, PersonId, Phrase, Seat
from thirtyone_protocol.room import Pot, Share
from thirtyone_tui import engine
from thirtyone_tui.engine.payments import counters_held
from thirtyone_tui.host.journal.entries import Member, PotWon, StakeAnswered, StakeReturned
from thirtyone_tui.host.table.state.changes import Changes, notice
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.match import Match
from thirtyone_tui.i18n.phrases import table as say
from thirtyone_tui.rules import Rules


def stake_of(rules: Rules) -> Amount:
    return Amount(rules.stake_hundredths, rules.stake_unit)


def stake_sentence(rules: Rules) -> Phrase:
    return say.STAKE_PER[rules.stake_per](stake=stake_of(rules))


def shown(evening: Evening) -> Pot | None:
    match = evening.match
    if match and (won := evening.pots.get(match.id)):
        return Pot(sum(share.amount for share in won.shares), won.unit, won.shares)
    if not (match and match.pot_is_open):
        return None
    held: Counter[PersonId] = Counter()
    for stake in evening.totals.bill.left_stakes.values():
        if stake.game == match.id and (holder := evening.named(stake.holder)):
            held[holder.id] += stake.amount
    return Pot(sum(match.paid().values()), match.game.rules.stake_unit, held=tuple(starmap(Share, held.items())))


def cost_of_leaving(evening: Evening) -> dict[PersonId, int]:
    """What each person would give up, beyond what their total has already."""
    match = evening.match
    if match is None or not match.pot_is_open:
        return {}
    game, costs = match.game, match.paid()
    if game.rules.stake_per == "life":
        for seat in match.staked:
            if game.players[seat].status != "out":
                costs[match.seats[seat]] += game.rules.stake_hundredths * counters_held(game.players[seat], game.rules)
    for stake in evening.totals.bill.left_stakes.values():
        if stake.game == match.id and (payer := evening.named(stake.payer)):
            costs.pop(payer.id, None)
    return {person: max(cost, 0) for person, cost in costs.items() if person not in match.unconfirmed}


def award_if_decided(evening: Evening, match: Match) -> Changes:
    """Awards the pot if it has been decided. Call it between hands."""
    if match.unconfirmed and _winners(match):
        for person in sorted(match.unconfirmed):  # they neither win nor lose what they never agreed to
            yield StakeAnswered(person, agreed=False)
    if winners := _winners(match):
        yield from award(evening, match, winners)


def award(evening: Evening, match: Match, winners: Collection[Seat]) -> Changes:
    game, paid = match.game, match.paid()
    assert game.hand is not None
    dealer, step = game.hand.dealer, 1 if game.rules.direction == "left" else -1
    people = [match.seats[seat] for seat in sorted(winners, key=lambda seat: step * (seat - dealer) % len(match.seats))]
    total, unit = sum(paid.values()), game.rules.stake_unit
    yield PotWon(match.id, unit, tuple(Share(*each) for each in paid.items()), _split(total, people))
    if total and game.winner is None:  # once the game is over, its results say who has the pot
        names = tuple(evening.members[person].name for person in people)
        yield notice(say.POT_WON(names=names, count=len(names), amount=Amount(total, unit)))


def leaders(game: engine.Game, seats: Collection[Seat]) -> list[Seat]:
    """Of these seats, those that lasted longest and then have the most lives."""

    def merit(seat: Seat) -> tuple[bool, bool, int, int]:
        player = game.players[seat]
        return player.status == "in", player.status != "left", player.out_in_hand or 0, player.lives

    best = max(map(merit, seats), default=None)
    return [seat for seat in seats if merit(seat) == best]


def refund(evening: Evening, member: Member) -> Changes:
    """Gives back what being removed cost them, also out of a pot that has been won since."""
    forfeit, match = evening.removed.get(member.id), evening.match
    if forfeit is None or forfeit.amount <= 0:
        return
    if won := evening.pots.get(forfeit.game):
        if any(share.person == member.id for share in won.shares):
            return
        paid = tuple(
            Share(each.person, each.amount - forfeit.amount) if each.person == member.id else each for each in won.paid
        )
        shares = _split(sum(each.amount for each in paid), [share.person for share in won.shares])
        yield replace(won, paid=paid, shares=shares)
        unit = won.unit
    elif match and match.id == forfeit.game:
        yield StakeReturned(member.id, forfeit.amount)
        unit = match.game.rules.stake_unit
    else:
        return  # that game was called off
    yield notice(say.STAKE_RETURNED(name=member.name, amount=Amount(forfeit.amount, unit)))


def _winners(match: Match) -> list[Seat]:
    """Who wins the pot: nobody while it is still being played for."""
    game, staked = match.game, match.staked
    if not match.pot_is_open:
        return []
    if game.winner is not None:
        return [game.winner] if game.winner in staked else leaders(game, staked)
    if len(staked.intersection(game.living)) > 1 or staked.intersection(game.may_buy_back):
        return []
    return leaders(game, staked)


def _split(total: int, people: Sequence[PersonId]) -> tuple[Share, ...]:
    """Splits an amount evenly. The hundredths that are left over go one each to the first."""
    each, over = divmod(total, len(people))
    return tuple(Share(person, each + (place < over)) for place, person in enumerate(people))
