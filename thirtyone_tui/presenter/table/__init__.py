"""The scenes and actions at a table, from the lobby to the end of the evening."""
