"""What a table says about the bill, and about games that were played at another table."""

from thirtyone_tui.i18n.template import PluralTemplate, Template

HAD_ENDED = Template("bye_had_ended", "This evening has ended already. This is its bill.")
ENDED_ALREADY = Template("evening_ended_already", "This evening has ended already, so the table closes.")
GAMES_ARRIVED = PluralTemplate(
    "games_arrived",
    "{count} game from another table is now in the totals.",
    "{count} games from another table are now in the totals.",
)
HANDS_ARRIVED = PluralTemplate(
    "hands_arrived",
    "{count} more hand was played at another table. The game goes on from there.",
    "{count} more hands were played at another table. The game goes on from there.",
)
FINISHED_ELSEWHERE = Template("finished_elsewhere", "This game was finished at another table: {names} won.")
DECIDED_ELSEWHERE = Template("decided_elsewhere", "This game's pot was won at another table.")
JOURNAL_CUT_SHORT = Template(
    "journal_cut_short",
    "The saved game has lost its end. Its finished games still count, and any guest's laptop brings the later hands.",
)
NOT_COUNTED = Template("game_not_counted", "{name} has marked a game from another table as not counting.")
COUNTED_AGAIN = Template("game_counted_again", "{name} has put a game from another table back in the totals.")
STAKE_HELD = Template("stake_held", "{name} pays the stake of {amount} to {holder}, who owes it to the pot's winner.")
TICKED = Template("line_ticked", "{payer} has paid {payee} {amount}.")
UNTICKED = Template("line_unticked", "{payer} has not paid {payee} {amount} after all.")

BILL_CHANGED = Template("bill_changed", "The bill has changed since you saw it. Look again.")
NOT_YOUR_LINE = Template("not_your_line", "Only the payer, the payee or whoever is in charge can tick that line.")
NO_SUCH_GAME = Template("no_such_other_game", "No such game has come from another table.")
