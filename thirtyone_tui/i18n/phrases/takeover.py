"""What a table says when it moves to another laptop."""

from thirtyone_tui.i18n.template import Template

TAKEN_OVER = Template("taken_over", "{name}'s laptop is the host now.")
DEALT_AGAIN = Template("taken_over_mid_hand", "{name}'s laptop is the host now. The hand in play is dealt again.")
HOST_ASKED = Template("host_asked", "{name} is asked to host the table.")
HOST_AGREED = Template("host_agreed", "The table moves to {name}'s laptop at the end of the hand.")
HOST_DECLINED = Template("host_declined", "{name} will not host the table, so it stays where it is.")
TABLE_STAYS = Template("table_stays", "The table stays where it is.")
HANDED_OVER = Template(
    "table_handed_over",
    "The table has moved to {name}'s laptop. If you are not taken there, join it again and ask for your seat.",
)
GAVE_WAY = Template(
    "table_gave_way",
    "The evening goes on at another laptop. If you are not taken there, join it again and ask for your seat.",
)
MAY_NOT_OFFER = Template("may_not_offer_table", "Only the host, or whoever is in charge, can hand the table over.")
CANNOT_HOST = Template("cannot_host", "That person's device cannot host the table.")
NOT_ASKED = Template("not_asked_to_host", "You are not being asked to host the table.")
