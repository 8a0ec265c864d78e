"""The scenes before and after a table: the main menu, the ways to a table, settings, phones and the farewell."""
