"""What the coach says: one sentence for the move that it advises, then one for the reason or the risk."""

from thirtyone_tui.i18n.template import PluralTemplate, Template

KEEP = Template("coach.keep", "Keep these cards.")
KEEP_AS_KNOCK = Template("coach.keep_as_knock", "Keep these cards, which is your knock.")
SWITCH = Template("coach.switch", "Switch to the unseen hand.")
DRAW = Template("coach.draw", "Draw a card.")
TAKE = Template("coach.take", "Take {card}.")
THROW = Template("coach.throw", "Throw {card}.")
THROW_AND_KNOCK = Template("coach.throw_and_knock", "Throw {card} and knock.")
SWAP = Template("coach.swap", "Swap {give} for {take}.")
SWAP_AND_KNOCK = Template("coach.swap_and_knock", "Swap {give} for {take} and knock.")
SWAP_ALL = Template("coach.swap_all", "Swap all three.")
SWAP_ALL_AND_KNOCK = Template("coach.swap_all_and_knock", "Swap all three and knock.")
SWAP_ALL_AS_KNOCK = Template("coach.swap_all_as_knock", "Swap all three, which is your knock.")
REPLACE = Template("coach.replace", "Replace the three cards on the table.")
PASS = Template("coach.pass", "Pass.")
STAND = Template("coach.stand", "Keep your hand as it is.")
KNOCK = Template("coach.knock", "Knock.")
BUY_BACK = Template("coach.buy_back", "Buy back in if you want to play on.")

# A hand that is not named by its points, for the placeholders {hand} and {before}.
THREE_OF_A_KIND = Template("coach.three_of_a_kind", "three of a kind")
SEQUENCE = Template("coach.sequence", "a sequence")
THREE_ACES = Template("coach.three_aces", "three aces")

ENDS_THE_HAND = Template("coach.ends_the_hand", "That makes {hand}, which stops play.")
IS_ANNOUNCED = Template("coach.is_announced", "That makes {hand}, which leaves the others one last turn.")
GOOD_START = Template("coach.good_start", "You hold {hand}, a better start than you can expect from unseen cards.")
POOR_START = Template("coach.poor_start", "You hold {hand}, and unseen cards should serve you better.")
NEW_CARDS = Template("coach.new_cards", "Three new cards should suit you better.")
WAITS = Template("coach.waits", "Hold on to {hand} and see what the others leave.")
IMPROVES = Template("coach.improves", "That lifts you from {before} to {hand}.")
KEEPS_A_PAIR = Template("coach.keeps_a_pair", "You hold {hand} and a pair, which can become three of a kind.")
SETTLES = Template("coach.settles", "You settle for {hand} for now, but your chances are better.")
SPARE_CARD = Template("coach.spare_card", "You keep {hand}, and can best spare that card.")
BEST_CHANCES = Template("coach.best_chances", "You still hold {hand}, with the best chances from here.")
BUY_BACK_TERMS = Template("coach.buy_back_terms", "Another stake brings as many lives as the poorest player has.")

DRAW_IMPROVES = PluralTemplate(
    "coach.draw_improves",
    "It improves your hand about {count} time in {total}.",
    "It improves your hand about {count} times in {total}.",
)
LOWEST = PluralTemplate(
    "coach.lowest",
    "You will be lowest about {count} time in {total}.",
    "You will be lowest about {count} times in {total}.",
)
BEATEN = PluralTemplate(
    "coach.beaten",
    "You will be beaten about {count} time in {total}.",
    "You will be beaten about {count} times in {total}.",
)
LOWEST_IF_KNOCKING = PluralTemplate(
    "coach.lowest_if_knocking",
    "If you knocked now, you would be lowest about {count} time in {total}.",
    "If you knocked now, you would be lowest about {count} times in {total}.",
)
BEATEN_IF_KNOCKING = PluralTemplate(
    "coach.beaten_if_knocking",
    "If you knocked now, you would be beaten about {count} time in {total}.",
    "If you knocked now, you would be beaten about {count} times in {total}.",
)
