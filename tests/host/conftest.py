import pytest

from thirtyone_tui import engine

THIRTY_ONES = [("Ac", "Kc", "Qc"), ("Ad", "Kd", "Qd"), ("Ah", "Kh", "Qh"), ("As", "Ks", "Qs")]
POOR_HANDS = [(rank + "c", rank + "d", low) for rank, low in zip("45678", ("2h", "2s", "3h", "3s", "2c"), strict=True)]


@pytest.fixture
def safe(monkeypatch):
    """For Scat. Add a set of seats for each coming hand: they are dealt 31, so everyone else at once loses a life.

    An empty set deals a hand that has to be played. The last seat deals first.
    """
    coming, shuffle = [], engine.chance

    def chance(game, rng):
        if not coming or engine.awaited(game) != "deal":
            return shuffle(game, rng)
        seats, good, poor = coming.pop(0), iter(THIRTY_ONES), iter(POOR_HANDS)
        dealer = len(game.players) - 1 if game.hand is None else engine.next_dealer(game)
        order = engine.turn_order(game, dealer)
        hands = [next(good if seat in seats else poor) if seat in order else () for seat in range(len(game.players))]
        stock = tuple(card for card in game.rules.cards if not any(card in hand for hand in hands))
        return engine.Dealt(dealer, tuple(hands), (), stock)

    monkeypatch.setattr(engine, "chance", chance)
    return coming
