"""What a table says: its refusals, its notices and its goodbyes."""

from thirtyone_tui.i18n.template import PluralTemplate, Template

# Goodbyes
REPLACED = Template("bye_replaced", "Your seat has been opened in another window.")
YOU_LEFT = Template("bye_left", "You have left the table.")
YOU_WERE_REMOVED = Template("bye_removed", "The host has removed you from the table.")
STILL_REMOVED = Template("bye_still_removed", "The host has removed you from this table.")
LOCKED_OUT = Template("bye_locked", "This table is locked. Ask the host to unlock it.")
NO_SEAT = Template("bye_full", "This table is full: {game} seats {most}. You can still watch.")
SUSPENDED = Template("bye_suspended", "The host has left. The game goes on when they open it again.")
CLOSED = Template("bye_closed", "The table has closed. Thanks for playing!")

# Refusals
NO_ROOM = Template("no_room", "This table has no room for anyone else.")
TABLE_FULL = Template("table_full", "The table is full: {game} seats {most}.")
ALREADY_HERE = Template("already_here", "You are at the table already.")
NOT_LET_IN = Template("not_let_in", "This table is locked. Wait until you are let in.")
NOT_IN_CHARGE = Template("not_in_charge", "Only the host can do that.")
CLOSING = Template("closing", "That was the last game, and the table is closing.")
PAUSED = Template("paused", "The game is paused.")
NO_GAME = Template("no_game", "No game is being played just now.")
NOT_STARTED = Template("not_started", "The game has not started yet.")
GAME_NOT_OVER = Template("game_not_over", "That has to wait until this game is over.")
HAND_IN_PLAY = Template("hand_in_play", "This hand is still being played.")
MAY_BUY_BACK = Template("may_buy_back", "{name} may still buy back in.")
ALREADY_DEALT = Template("already_dealt", "The cards have been dealt already.")
TOO_FEW_PLAYERS = Template("too_few_players", "{game} needs at least {fewest} players, not {players}.")
MOVED_ON = Template("moved_on", "The table has moved on since you chose that.")
WATCHING_THIS_GAME = Template("watching_this_game", "You are watching this game.")
ONLY_WATCHING = Template("only_watching", "You are watching. The host can give you a seat.")
AGREE_FIRST = Template("agree_first", "First say whether you agree to the stake.")
STAKE_CHANGED = Template("stake_changed", "The stake has just changed. Look at it, and say again that you are ready.")
NO_SUCH_CHOICE = Template("no_such_choice", "That is not one of the answers.")
NO_COACH = Template("no_coach", "The coach is off at this table. The host can allow it.")
TOO_MUCH_TALK = Template("too_much_talk", "That is a lot at once. Give the others a moment to read.")
NOBODY_TO_NUDGE = Template("nobody_to_nudge", "There is nobody to nudge just now.")
NUDGED_JUST_NOW = Template("nudged_just_now", "There was a nudge just now. Give them a moment.")
GUESSER_IN_HAND = Template("guesser_in_hand", "Only those who are not in the hand can guess.")
GUESSES_CLOSED = Template("guesses_closed", "Guesses close at the knock. Try the next hand.")
NOT_IN_HAND = Template("not_in_hand", "That player is not in this hand.")
NO_SUCH_RECORD = Template("no_such_record", "The table has no finished game by that name.")
RULES_IN_LOBBY = Template("rules_in_lobby", "The rules can be changed in the lobby, between games.")
BAD_RULES = Template("bad_rules", "{reason}")
TOO_MANY_FOR_RULES = Template(
    "too_many_for_rules", "{game} has cards for {most} players, and {seated} are at the table."
)
TOO_MANY_UNITS = Template("too_many_units", "Tonight's totals are in {most} units already. Play for one of those.")
NO_SUCH_LEVEL = Template("no_such_level", "A computer player is one of: {levels}.")
PERSON_GONE = Template("person_gone", "That person is no longer at the table.")
PERSON_HERE = Template("person_here", "{name} is here.")
PERSON_WATCHES = Template("person_watches", "{name} is only watching.")
HOST_STAYS = Template("host_stays", "The host cannot be removed.")
HOST_DECIDES = Template("host_decides", "That is for the host to decide.")
HOSTS_SEAT_STAYS = Template("hosts_seat_stays", "The host's seat stays on the host's laptop.")
ROBOT_CANNOT_WATCH = Template("robot_cannot_watch", "A computer player does not watch. Remove it instead.")
ALL_IN_NEXT_GAME = Template("all_in_next_game", "Everyone at the table is dealt into the next game.")
HAS_HAD_SEAT = Template("has_had_seat", "{name} has had a seat in this game, and is dealt into the next.")
NOT_WAITING = Template("not_waiting", "{name} is not waiting for a seat.")
IS_LAST_HAND = Template("is_last_hand", "This is the last hand.")
CANNOT_TAKE_SEAT = Template(
    "cannot_take_seat", "A seat can go only to somebody who is here and has not played tonight."
)
TAKING_A_SEAT = Template("taking_a_seat", "{name} is taking over a seat already.")
CANNOT_BE_IN_CHARGE = Template("cannot_be_in_charge", "Only a person who is here can be put in charge.")
NOT_REMOVED = Template("not_removed", "That person has not been removed.")

# Notices: coming and going
SAT_DOWN = Template("sat_down", "{name} sat down.")
WATCHES = Template("watches", "{name} is watching.")
LEFT = Template("left", "{name} left.")
REMOVED = Template("removed", "{name} was removed from the table.")
RESTORED = Template("restored", "{name} may come back, and only has to join again.")
ROBOT_RENAMED = Template("robot_renamed", "The robot {name} is now called {new}.")
RENAMED = Template("renamed", "{name} is back, and is now called {new}.")
NOW_IN_ROLE = {
    "player": Template("now_player", "{name} is now a player."),
    "watcher": Template("now_watcher", "{name} is now a watcher."),
}
WANTS_SEAT = Template("wants_seat", "{name} asks for a seat.")
NO_SEAT_GIVEN = Template("no_seat_given", "{name} goes on watching for now.")
SITS_OUT = Template("sits_out", "{name} is sitting out.")
PLAYS_AGAIN = Template("plays_again", "{name} is playing again.")
STAND_IN = Template("stand_in", "The computer plays for {name} until they are back.")
SEAT_MOVES = Template("seat_moves", "From the showdown, {name}'s seat is played from {device}'s device.")
SEAT_MOVES_SOON = Template("seat_moves_soon", "{name} is back on another device, and plays from the showdown.")
SEAT_MOVED = Template("seat_moved", "{name} now plays from another device.")
BACK_ON_NEW_DEVICE = Template("back_on_new_device", "{name} is back, on another device.")
REGATHERING = Template("regathering", "The game goes on when everyone is back at the table.")
CUT_OFF = Template("trouble_cut_off", "All the other devices dropped out together. Check this laptop's Wi-Fi.")
SEAT_KEPT = Template("seat_kept", "{name} is back, and keeps the seat.")
CLAIMS_SEAT = Template("claims_seat", "{newcomer} says that they are {name}. Whoever is in charge has to agree.")
CLAIM_DENIED = Template("claim_denied", "{newcomer} does not get {name}'s seat.")

# Notices: who is in charge
IN_CHARGE = Template("in_charge", "{name} is now in charge.")
DEPUTY = Template("deputy", "{name} is in charge until {away} is back.")
IN_CHARGE_AGAIN = Template("in_charge_again", "{name} is back, and in charge again.")

# Notices: dealing and playing
LEFT_OUT = PluralTemplate(
    "left_out", "This game starts without {names}, who is away.", "This game starts without {names}, who are away."
)
DEALT_IN = Template("dealt_in", "{name} is dealt into the next hand, on the fewest lives.")
NOT_DEALT_IN = Template("not_dealt_in", "{name} waits for the next game. {reason}")
PLAYS_NEXT_GAME = Template("plays_next_game", "{name} plays from the next game.")
LESSON_OVER = Template("lesson_over", "The real game has begun, so {name}'s lesson is over.")
BOUGHT_BACK = Template("bought_back", "{name} bought back in.")
NUDGE = Template("nudge", "{name} nudges {slow}.")
CLOCK_WARNING = PluralTemplate(
    "clock_warning",
    "{name} has {count} second before the computer moves.",
    "{name} has {count} seconds before the computer moves.",
)
TIME_UP = Template("time_up", "Time is up, so the computer moves for {name}.")
THIS_HAND_IS_LAST = Template(
    "this_hand_is_last", "This hand is the last. The most lives wins, and level leaders play on."
)
NEXT_HAND_IS_LAST = Template(
    "next_hand_is_last", "The next hand is the last. The most lives wins, and level leaders play on."
)
CALLED_OFF = Template("called_off", "The game was called off. Nobody pays for it.")
CALLED_OFF_POT_WON = Template(
    "called_off_pot_won", "The game was called off. Its pot had been won already, and that stands."
)
LAST_GAME = Template("last_game", "The table closes after this game.")

# Notices: money
STAKE_PER = {
    "game": Template("stake_per_game", "The stake is {stake} each."),
    "life": Template("stake_per_life", "The stake is {stake} for each life lost."),
}
STAKE_NOW = {
    "game": Template("stake_now_per_game", "The stake is now {stake} each."),
    "life": Template("stake_now_per_life", "The stake is now {stake} for each life lost."),
}
NO_STAKE_NOW = Template("no_stake_now", "There is no stake now.")
JOINING_COSTS = Template("joining_costs", "{name} is dealt in next. {stake} To pay nothing, sit out now.")
NOT_AGREED = Template("not_agreed", "{name} has not agreed to the stake, pays nothing and sits out.")
DEALT_AGAIN = Template("dealt_again", "The cards are dealt again.")
TOO_FEW_LEFT = Template("too_few_left", "Too few players are left, so the game is off. Nobody pays for it.")
POT_WON = PluralTemplate("pot_won", "{names} wins the pot of {amount}.", "{names} share the pot of {amount}.")
STAKE_RETURNED = Template("stake_returned", "{name} gets {amount} back.")

# Notices: the table's settings
GOES_ON = Template("goes_on", "The game goes on.")
LOCKED = Template("locked", "The table is locked.")
UNLOCKED = Template("unlocked", "The table is open to newcomers.")
COACH_ON = Template("coach_on", "The coach is on, for everyone.")
COACH_OFF = Template("coach_off", "The coach is off.")
MOVES_SHOWN = Template("moves_shown", "Everyone's last move stays in view.")
MOVES_HIDDEN = Template("moves_hidden", "Only the latest move is shown.")
CLOCK_SET = PluralTemplate("clock_set", "A turn may take {count} second.", "A turn may take {count} seconds.")
CLOCK_OFF = Template("clock_off", "The turn clock is off.")
