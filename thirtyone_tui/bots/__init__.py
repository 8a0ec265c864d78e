"""Computer players and the coach: a view in, a move out."""
