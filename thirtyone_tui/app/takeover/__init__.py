"""Taking a table over: a guest's copy becomes a table, and a table that has moved becomes a guest's copy."""
