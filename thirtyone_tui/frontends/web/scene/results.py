"""The showdown, and the end of a game."""

from thirtyone_protocol import Person, Seat, Shown, View, card_order
from thirtyone_tui.frontends.web.scene.hand import standing
from thirtyone_tui.frontends.web.scene.parts import Json, Moment, face, who
from thirtyone_tui.presenter import narration as say


def showdown(now: Moment, view: View) -> Json:
    assert view.showdown is not None
    hands, attack = view.showdown.hands, view.showdown.attack
    if attack is not None and attack.counted:
        counted = list(dict.fromkeys([*attack.counted, *view.order]))
        rows = sorted(hands, key=lambda shown: (shown.seat == attack.zombie, _place(counted, shown.seat)))
    else:
        rows = sorted(hands, key=lambda shown: -shown.value.strength)
    me = now.me
    tally = [f"Your guesses: {me.guesses_right} right of {me.guesses}."] if me.guesses and not view.cards else []
    return {
        "headline": say.headline(now.voice, view),
        "rows": [_row(now, view, shown) for shown in rows],
        "explanation": say.explanation(now.voice, view) + tally,
    }


def _place(seats: list[Seat], seat: Seat) -> int:
    return seats.index(seat) if seat in seats else len(seats)


def _row(now: Moment, view: View, shown: Shown) -> Json:
    assert view.showdown is not None
    voice, seat, scoring = now.voice, shown.seat, shown.value.scoring
    others = sorted((card for card in shown.cards if card not in scoring), key=card_order, reverse=True)
    counted = view.showdown.attack.counted if view.showdown.attack else ()
    paid = any(payment.payer == seat for payment in view.showdown.payments)
    before, after = say.lives_change(voice, view, seat)
    return {
        "who": who(now, now.room.seated(seat), voice.own_name(seat)),
        "cards": [{**face(voice, card), "idle": card in others} for card in (*scoring, *others)],
        "score": voice.score(shown.value).removeprefix("a "),
        "ranked": shown.value.ranked,
        "verdict": say.verdict(voice, view, seat).removesuffix(", last life"),  # the standing beside it says so
        "outcome": "won" if seat == view.showdown.best else "lost" if paid else "",
        "standing": standing(voice.rulebook, view.players[seat]),
        "change": after - before,
        "counts": [count for count, reached in enumerate(counted, 1) if reached == seat],
        "countsTo": len(counted),
    }


def ending(now: Moment, view: View) -> Json:
    room = now.room
    title, how = say.victory(now.voice, view)
    places = {placing.seat: placing.label for placing in say.placings(view)}
    seated = [person for seat in places if (person := room.seated(seat))]
    earlier = [person for person in room.people if person.games and person not in seated]
    return {
        "title": title,
        "how": say.sentence(how),
        "winner": who(now, room.seated(view.winner)),
        "tonight": f"Tonight, after {say.plural(room.games, 'game')}",
        "totals": [
            {
                "who": who(now, person),
                "place": "" if person.seat is None else places.get(person.seat, ""),
                "wins": person.wins,
                "balance": _balance(person),
            }
            for person in seated + earlier
        ],
        "debts": [say.debt(room, debt, now.me.id) for debt in room.debts],
    }


def _balance(person: Person) -> str:
    return ", ".join(say.money(amount, unit, signed=True) for unit, amount in person.balance.items())
