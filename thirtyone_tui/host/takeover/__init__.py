"""The host's side of a takeover: copies for guests, opening a table from one, and giving way to another."""
