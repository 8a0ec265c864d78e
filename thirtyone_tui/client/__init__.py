"""A player's side of the table: the connection, the latest view and saved seats."""
