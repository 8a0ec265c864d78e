"""Why a client gave up on a connection by itself, without a goodbye from the table."""

from thirtyone_tui.i18n.template import Template

UNPROVEN = Template("password_unproven", "That table did not prove that it knows the password. It may be a false one.")
NO_WELCOME = Template("no_welcome", "The table was reached but never answered. Try again, or run: thirtyone doctor")
NEW_TABLE = Template("new_table", "The host has opened a new table instead. Join again to sit down at it.")
NONSENSE = Template("table_sent_nonsense", "The table sent something that makes no sense. {detail}")
LOCAL_TABLE_CLOSED = Template("local_table_closed", "The table has closed.")
