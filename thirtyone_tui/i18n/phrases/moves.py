"""Why the rules do not allow a move, a deal or a change of players."""

from thirtyone_tui.i18n.template import PluralTemplate, Template

GAME_OVER = Template("game_over", "The game is over.")
HAND_NOT_OVER = Template("hand_not_over", "That has to wait until this hand is over.")
NOT_YOUR_TURN = Template("not_your_turn", "It is not your turn.")
BUY_BACK_FIRST = Template("buy_back_first", "You are out: buy back in, or stay out.")
ALREADY_LAST_HAND = Template("already_last_hand", "This is the last hand already.")
GAME_FULL = Template("game_full", "This game has room for {count} players.")
LEADERS_ONLY = Template("leaders_only", "Only the leaders are playing on.")
NOT_IN_GAME = Template("player_not_in_game", "That player is not in the game.")

WRONG_DEALER = Template("wrong_dealer", "It is not this player's deal.")
WRONG_HANDS = Template("wrong_hands", "Everyone in the hand, and nobody else, gets three cards.")
WRONG_BLIND = Template("wrong_blind", "A game with a middle has three blind cards, and a game with a pile has none.")
WRONG_DECK = Template("wrong_deck", "A deal uses each card of the deck once.")
STOCK_NOT_EMPTY = Template("stock_not_empty", "The stock is shuffled only when a player draws and finds it empty.")
WRONG_STOCK = Template("wrong_stock", "The new stock is the pile without its top card.")

CHOOSE_FIRST = Template("choose_first", "As the dealer, first keep your cards or switch.")
DISCARD_FIRST = Template("discard_first", "You hold four cards: discard one first.")
DRAW_FIRST = Template("draw_first", "Start your turn by drawing a card or taking the discard.")
NAMES_NO_CARDS = Template("names_no_cards", "That move names no cards.")
NO_PASSING = Template("no_passing", "You can pass only after somebody has knocked.")
DISCARD_ONE = Template("discard_one", "Discard exactly one card.")
CARD_NOT_HELD = Template("card_not_held", "You do not hold {card}.")
CARD_JUST_TAKEN = Template("card_just_taken", "A card taken from the pile cannot go straight back.")
SWAP_ONE_OR_ALL = Template("swap_one_or_all", "Swap one card for one, or all three.")
SWAP_ONE_TWO_OR_ALL = Template("swap_one_two_or_all", "Swap one card for one, or two for two, or all three.")
SWAP_ONE = Template("swap_one", "Swap one card for one.")
SWAP_ONE_OR_TWO = Template("swap_one_or_two", "Swap one card for one, or two for two.")
NO_SWAPPING_ALL = Template("no_swapping_all", "These rules do not let you swap all three.")
TOO_FEW_TO_REPLACE = Template("too_few_to_replace", "Too few cards are left to replace it.")

# By the name of the face-up cards, whose article differs in other languages.
SWAP_OR_KNOCK = {
    "middle": Template("swap_with_middle", "On your turn you swap with the middle, or knock."),
    "monte": Template("swap_with_monte", "On your turn you swap with the monte, or knock."),
}
CARD_NOT_ON_TABLE = {
    "middle": Template("card_not_in_middle", "{card} is not in the middle."),
    "monte": Template("card_not_in_monte", "{card} is not in the monte."),
}
NO_REPLACING = {
    "middle": Template("no_replacing_middle", "These rules do not let you replace the middle."),
    "monte": Template("no_replacing_monte", "These rules do not let you replace the monte."),
}
NOT_789 = {
    "middle": Template("middle_not_789", "Only a middle of 7, 8 and 9 can be replaced."),
    "monte": Template("monte_not_789", "Only a monte of 7, 8 and 9 can be replaced."),
}

SWAP_OR_PASS = Template("swap_or_pass", "On your turn you swap cards or pass.")
NO_KNOCKING = Template("no_knocking", "Nobody knocks in this game. Pass when your hand is good enough.")
KNOCK_IS_A_TURN = Template("knock_is_a_turn", "Knocking is a turn of its own.")
SWAP_ALL_IS_A_KNOCK = Template("swap_all_is_a_knock", "Swapping all three is a knock by itself.")
ALREADY_KNOCKED = Template("already_knocked", "Somebody has already knocked.")
KNOCK_TOO_EARLY = Template("knock_too_early", "You can knock once everyone has had a turn.")
KNOCK_TOO_LOW = PluralTemplate(
    "knock_too_low", "You need at least {count} point to knock.", "You need at least {count} points to knock."
)
COUNTS_AS_KNOCK = Template("counts_as_knock", "That counts as a knock. {reason}")
