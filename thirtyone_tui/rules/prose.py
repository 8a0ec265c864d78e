"""The rules in force, in words. Every sentence comes from an option, so none can go out of date."""

from thirtyone_protocol import Section
from thirtyone_tui.i18n import _, ngettext, pgettext
from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.rules.lives import a_life, lives, plural_name
from thirtyone_tui.rules.rules import MOST_CIRCUITS, Rules
from thirtyone_tui.rules.worth import sets_and_sequences, ties


def summary(rules: Rules) -> str:
    """The game in three short sentences: the aim, who pays, and who wins."""
    aim = {
        (False, False): _("Collect one suit, as near to 31 as you can."),
        (True, False): _("Collect a sequence or points in one suit."),
        (False, True): _("Collect three of a kind or points in one suit."),
        (True, True): _("Collect a sequence, three of a kind or points in one suit."),
    }[rules.sequence == "beats_points", rules.three_of_a_kind == "beats_points"]
    end = _("The dead play on as zombies; last one alive wins.") if rules.zombies else _("Last one left wins.")
    if rules.hands:
        end = ngettext(
            "Most {lives} after {count} hand wins.",
            "Most {lives} after {count} hands wins.",
            rules.hands,
            lives=plural_name(rules),
        )
    return _paragraph(aim, _who_pays(rules), end)


def sections(rules: Rules, suits: str | None = None) -> tuple[Section, ...]:
    """`suits` are those that the reader sees, if they are not the game's own."""
    suits = suits or rules.suits
    points = _("Add up the cards of your best suit. An ace is 11, a picture card 10, and any other card its number.")
    parts = [
        (_("The deal"), [_cards(rules, suits), _table(rules)]),
        (_("What a hand is worth"), [points, sets_and_sequences(rules), ties(rules, suits)]),
        (_("Your turn"), _turn_with_pile(rules) if rules.table == "pile" else _turn_with_middle(rules)),
        (_("Passing"), _final_passes(rules)) if rules.pass_is_final else (_("Knocking"), _knocking(rules)),
        (_("The showdown"), [_paying(rules), _stopping(rules)]),
        (pgettext("the undead, not the game's name", "Zombies"), _zombies(rules) if rules.zombies else []),
        (_("Winning"), [_going_out(rules), _end(rules), _stake(rules)]),
    ]
    return tuple(Section(heading, tuple(filter(None, texts))) for heading, texts in parts if texts)


def _paragraph(*sentences: str | bool) -> str:
    """Joins the sentences, leaving out each `False` that stands for one that does not apply."""
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def _who_pays(rules: Rules) -> str:
    one = a_life(rules)
    if rules.losers == "all_but_best":
        if rules.pay == "winner":
            return _("Every hand but the best pays the best {a_life}.", a_life=one)
        return _("Every hand but the best loses {a_life}.", a_life=one)
    if rules.pay == "winner":
        return _("The lowest hand pays the best {a_life}.", a_life=one)
    if rules.lives_name == "corners":
        return _("The lowest hand folds a corner.")
    return _("The lowest hand loses {a_life}.", a_life=one)


def _cards(rules: Rules, suits: str) -> str:
    return _paragraph(
        _("The game is for {fewest} to {most} players.", fewest=rules.fewest_players, most=rules.most_players),
        {
            52: _("It uses a full deck of 52 cards."),
            40: _("It uses 40 cards, with no 8, 9 or 10."),
            36: _("It uses 36 cards, 6 to ace."),
            32: _("It uses 32 cards, 7 to ace."),
        }[rules.deck],
        suits == "italian" and _("The suits are coins, cups, swords and batons."),
        rules.suits == "italian" and _("The Horse ranks just below the King."),
        _("Everyone gets three cards. Play goes to the left, starting beside the dealer.")
        if rules.direction == "left"
        else _("Everyone gets three cards. Play goes to the right, starting beside the dealer."),
        {
            "rotate": _("The deal moves the same way."),
            "winner": _("The winner of a hand deals the next."),
            "loser": _("The lowest hand deals the next; if that player is out, the next one who is in deals."),
        }[rules.dealer],
    )


def _table(rules: Rules) -> str:
    if rules.table == "pile":
        return _("One card is turned up to start the discard pile. The rest are the deck.")
    keeping = (
        _("Keeping is not a knock here, because nobody knocks.")
        if rules.pass_is_final
        else _("Keeping counts as the dealer's knock: the others get one turn each, and the dealer none.")
    )
    return _paragraph(
        _("Three more cards are turned up.")
        if rules.dealer_choice == "none"
        else _(
            "The dealer looks at three cards, and either keeps them or switches to three others, unseen. "
            "The three not chosen are turned up."
        ),
        rules.preset in ("house", "zombies")
        and rules.dealer_choice != "none"
        and _("The unseen hand is called the old maid."),
        _("These face-up cards are the middle.")
        if rules.middle_name == "middle"
        else _("These face-up cards are the monte."),
        rules.dealer_choice == "keeping_knocks" and keeping,
    )


def _passing(rules: Rules) -> str:
    return _("You may pass instead.") if rules.passing else _("You may not pass until somebody has knocked.")


def _turn_with_pile(rules: Rules) -> list[str]:
    drawing = _(
        "Draw from the deck or take the top discard, then discard one of your four cards. "
        "A card taken from the pile cannot go straight back."
    )
    return [
        _paragraph(drawing, _passing(rules)),
        _("When somebody draws and the deck is empty, the pile, but for its top card, is shuffled into a new one."),
    ]


def _turn_with_middle(rules: Rules) -> list[str]:
    swapping = _paragraph(
        {
            (False, False): _("Swap one card with the face-up cards. You may never swap all three."),
            (True, False): _("Swap one card or two with the face-up cards. You may never swap all three."),
            (False, True): _("Swap one card or all three with the face-up cards."),
            (True, True): _("Swap one card, two or all three with the face-up cards."),
        }[rules.swap_two, rules.swap_all],
        rules.swap_all_knocks and _("Swapping all three counts as a knock, unless somebody has knocked already."),
        _passing(rules),
    )
    renewing = _paragraph(
        rules.passing
        and not rules.pass_is_final
        and _(
            "If everyone passes in a row before a knock, the face-up cards are replaced from the deck; "
            "with fewer than three cards left there is a showdown instead."
        ),
        rules.replace_789
        and _("If the face-up cards are a 7, an 8 and a 9, you may have them replaced, and then take your turn."),
    )
    return [swapping, renewing]


def _final_passes(rules: Rules) -> list[str]:
    return [
        _paragraph(
            _(
                "Nobody knocks. Pass when you think that your hand is good enough: you then take no more turns in "
                "this hand."
            ),
            rules.swap_all and _("Swapping all three is also a pass."),
        ),
        _(
            "When all but one have passed, that player gets one more turn, and then the hands are shown. "
            "After {circuits} circuits they are shown anyway.",
            circuits=MOST_CIRCUITS,
        ),
    ]


def _knocking(rules: Rules) -> list[str]:
    least = rules.knock_minimum
    when = _paragraph(
        _("Knock when you think that your hand is good enough."),
        _("You may change cards and knock in the same turn.")
        if rules.knock_after_swap
        else _("Knocking takes your turn."),
        _("You may knock from the first turn.") if rules.knock_at_once else _("Everyone must have had a turn first."),
        least > 0
        and ngettext("You need at least {count} point to knock.", "You need at least {count} points to knock.", least),
    )
    then = _paragraph(
        _("Everyone else gets one last turn, on which they may pass."),
        _("Then the knocker gets a last chance too.") if rules.last_chance else _("The knocker gets no further turn."),
        rules.last_chance and rules.swap_all_knocks and _("A knock by swapping all three earns no last chance."),
        rules.first_turn_knock_ends_hand
        and _("But a knock on the very first turn ends the hand at once, and nobody gets another turn."),
        _("If nobody has knocked after {circuits} circuits, the hands are shown anyway.", circuits=MOST_CIRCUITS),
    )
    return [when, then]


def _paying(rules: Rules) -> str:
    lowest_only, two = rules.losers == "lowest", lives(rules, 2)
    return _paragraph(
        _who_pays(rules),
        lowest_only and _("So does each hand tied with it."),
        (rules.pay == "winner" or rules.dealer == "winner" or rules.zombies)
        and _("Of equal best hands, the first in turn order wins."),
        not (lowest_only and rules.pay == "pot" and rules.all_tie == "all_pay") and _("If all hands tie, nobody pays."),
        rules.failed_knock == 2 and _("A knocker who is lowest alone loses {two_lives}.", two_lives=two),
        rules.knocker_tie == "safe" and _("A knocker who ties for lowest is safe."),
        rules.knocker_tie == "pays_alone" and _("A knocker who ties for lowest pays alone."),
        rules.knocker_tie == "pays_two" and _("A knocker who ties for lowest loses {two_lives}.", two_lives=two),
    )


def _stopping(rules: Rules) -> str:
    one, is_special = a_life(rules), rules.thirty_one != "plays_on"
    return _paragraph(
        {
            "others_pay": _("31 ends the hand at once, and everyone who does not hold 31 loses {a_life}.", a_life=one),
            "showdown": _("31 stops play at once, for an ordinary showdown."),
            "last_turns": _(
                "31 is announced, and counts as a knock unless somebody has knocked already: everyone else gets one "
                "last turn. It earns no last chance, and never costs what a failed knock does."
            ),
            "plays_on": _("31 does not stop play."),
        }[rules.thirty_one],
        rules.thirty_one_costs_knocker_two
        and _("After a knock, 31 costs the knocker {two_lives}.", two_lives=lives(rules, 2)),
        is_special and rules.set_points >= 31 and _("Three of a kind counts as 31 for this."),
        _("Three aces stop play and cost every other player {a_life}.", a_life=one)
        if rules.three_aces_cost_everyone
        else is_special and rules.three_aces != "same" and _("Three aces count as 31 for this."),
        rules.three_aces_gain_a_life and _("Whoever shows three aces gains {a_life}.", a_life=one),
    )


def _zombies(rules: Rules) -> list[str]:
    return [
        _paragraph(
            _("A zombie is still dealt in and plays like anyone else, but cannot win the game."),
            _("What a zombie wins is loot. It pays from its loot when it loses, and loot never brings it back.")
            if rules.pay == "winner"
            else _("A zombie has nothing to lose and gains nothing."),
        ),
        _(
            "A zombie that wins a hand then attacks. It takes the points of its lowest card and counts that many seats "
            "in the direction of play, its own included. The player there, or the next living one, loses {a_life}. "
            "With three aces it hits the next living players three times instead. "
            "Attacks stop when only one player is alive.",
            a_life=a_life(rules),
        ),
    ]


def _going_out(rules: Rules) -> str:
    free_for_all = rules.free_life and rules.free_life_for == "all"
    free_life = {
        "corners": _("With none left you are down to the bare bill, and still in."),
        "counters": _("With none left you are on the donkey, and still in."),
        "lives": _("With none left you are swimming, and still in."),
    }.get(rules.lives_name) or _("With none left you are on a free life, and still in.")
    welfare = _("After another loss you are on welfare.") if free_for_all else _("With none left you are on welfare.")
    if rules.spare_lives:
        fate = _("One more loss makes you a zombie.") if rules.zombies else _("One more loss puts you out.")
    else:
        fate = _("Losing them all makes you a zombie.") if rules.zombies else _("Losing them all puts you out.")
    return _paragraph(
        _("Everyone gets {lives} at the start.", lives=lives(rules, rules.lives)),
        free_for_all and free_life,
        rules.welfare and welfare,
        fate,
        rules.free_life_for == "first"
        and _("But the first player to get that far is given one free life; several in the same hand all are."),
        (rules.free_life or rules.welfare)
        and rules.pay == "winner"
        and _("If you lose when you have no {lives}, the best hand gets nothing.", lives=plural_name(rules)),
        rules.buy_backs == "one" and _("Once a game, when you go out, you may buy back in."),
        rules.buy_backs == "any" and _("Whenever you go out, you may buy back in."),
        rules.buy_backs != "none" and bool(rules.stake) and _("That costs another stake."),
        rules.buy_backs != "none"
        and _(
            "You get as many {lives} as the poorest player still in has. It is too late when only one player is left.",
            lives=plural_name(rules),
        ),
    )


def _end(rules: Rules) -> str:
    return _paragraph(
        _("The last player alive wins.") if rules.zombies else _("The last player left wins."),
        rules.hands > 0
        and ngettext(
            "After {count} hand whoever has most {lives} wins; level leaders play on.",
            "After {count} hands whoever has most {lives} wins; level leaders play on.",
            rules.hands,
            lives=plural_name(rules),
        ),
        {
            "void": _("If a hand would put everyone out, it is void and nobody loses."),
            "dealer_wins": _("If a hand would put everyone out, its dealer wins."),
            "everyone_back": _(
                "If a hand would put everyone out, everyone is back in with one life, also those who were out before."
            ),
        }[rules.all_out],
    )


def _stake(rules: Rules) -> str:
    if not rules.stake:
        return _("There is no stake.")
    stake = amount(rules.stake_hundredths, rules.stake_unit)
    if rules.stake_per == "game":
        return _("Everyone stakes {stake}, and the winner takes the pot.", stake=stake)
    return _paragraph(
        _("Whenever you lose {a_life}, you pay {stake} to whoever gets it.", a_life=a_life(rules), stake=stake)
        if rules.pay == "winner"
        else _("Whenever you lose {a_life}, you pay {stake} into the pot.", a_life=a_life(rules), stake=stake),
        (rules.free_life or rules.welfare) and _("A free life or welfare costs nothing."),
        _("Whoever leaves pays into the pot for all that they still hold. The winner takes the pot."),
    )
