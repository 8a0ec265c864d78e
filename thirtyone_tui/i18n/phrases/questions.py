"""What a table asks, and the answers that it offers."""

from thirtyone_tui.i18n.template import PluralTemplate, Template

ARE_YOU = Template("ask_same_person", "Are you {name}, who was at this table earlier?")
SAME_DEVICE = Template("ask_same_device", "{name} played on this device earlier. Are you the same person?")
SOMEBODY_ELSE = Template("answer_somebody_else", "No, I am somebody else")
THAT_IS_ME = Template("answer_that_is_me", "Yes, I am {name}")

IS_IT = Template(
    "ask_confirm_person",
    "Somebody has joined as {name} from another device. Is it really {name}? If so, they get {name}'s seat and totals.",
)
IS_IT_REMOVED = Template(
    "ask_confirm_removed", "Somebody has joined as {name}, who was removed. Let {name} back in, with their totals?"
)
NOT_THEM = Template("answer_not_them", "No")
IT_IS_THEM = Template("answer_it_is_them", "Yes, it is {name}")

AGREE = Template("ask_stake", "The game has started. {stake} Do you play for that? You see your cards once you agree.")
JOIN = Template("ask_join_stake", "You can join this game at the next hand, on the fewest lives. {stake} Do you play?")
SIT_OUT = Template("answer_sit_out", "No, I sit out and pay nothing")
NEXT_GAME_FOR_ME = Template("answer_next_game_for_me", "No, I wait for the next game")
I_PLAY = Template("answer_i_play", "Yes, I play")

AWAY_AT_DEAL = PluralTemplate(
    "ask_away_at_deal",
    "The game is about to start, but {names} is away.",
    "The game is about to start, but {names} are away.",
)
WAIT = Template("answer_wait", "Wait for {names}")
DEAL_WITH_STAND_IN = Template("answer_deal_with_stand_in", "Deal {names} in: the computer plays until they are back")
START_WITHOUT = Template("answer_start_without", "Start without {names}")

NOT_READY = PluralTemplate("ask_not_ready", "{names} is not ready. Deal anyway?", "{names} are not ready. Deal anyway?")
NOT_READY_FOR_STAKE = PluralTemplate(
    "ask_not_ready_for_stake",
    "{names} is not ready. {stake} If you deal now, they can still say no to it.",
    "{names} are not ready. {stake} If you deal now, they can still say no to it.",
)
DEAL_NOW = Template("answer_deal_now", "Deal now")

AWAY_ON_TURN = Template(
    "ask_away_on_turn",
    "It is {name}'s turn, but their device does not answer. "
    "If you choose nothing, the computer plays for them after a minute.",
)
CUT_OFF_ON_TURN = Template(
    "ask_cut_off_on_turn",
    "It is {name}'s turn, but no other device reaches this laptop. Check its Wi-Fi. "
    "The game waits, and every seat is kept.",
)
STAND_IN = Template("answer_stand_in", "Let the computer play until {name} is back")

SEAT = Template("ask_seat", "{name} is watching, and would like to play. Give {name} a seat?")
NOT_NOW = Template("answer_not_now", "Not now")
GIVE_SEAT = Template("answer_give_seat", "Yes, give {name} a seat")

LATECOMER = Template("ask_latecomer", "{name} is here, but not in this game. Deal {name} in, on the fewest lives?")
NEXT_GAME = Template("answer_next_game", "No, from the next game")
NEXT_HAND = Template("answer_next_hand", "Yes, at the next hand")

ONLY_ROBOTS = Template("ask_only_robots", "Only robots are left in this game. What would you like to do?")
WATCH_QUICKLY = Template("answer_watch_quickly", "Watch them finish quickly")
RESULT_NOW = Template("answer_result_now", "See the result now")
NEW_GAME = Template("answer_new_game", "Play a new game")
