"""From the command line or the menu to a table, and back. A screen is imported when it is reached."""
